"""Diseases whose priors are shifted by exclusions, or by correctors that lie on loops.

Both throw weight away. Each disease's probability in an empty case is therefore compared with its
probability once they are taken out.
"""

from collections import defaultdict
from collections.abc import Callable, Collection, Iterator
from dataclasses import replace

import numpy as np
from msgspec import structs

from hfp.case.model import Case
from hfp.diagnosis.inference import Inference, infer
from hfp.engine.posterior import Effort
from hfp.errors import Cancelled, CancelledError
from hfp.knowledge.base import Knowledge
from hfp.knowledge.checks import influences, reach
from hfp.knowledge.faults import Fault

TOLERANCE = 0.1
RUNS, ROUNDS = 8, 2  # of the first look: independent runs, whose spread gives the sampling error
SUSPICION = 2.5  # standard errors
CLOSER_LOOKS = (Effort(tolerance=0.04, most_rounds=40), Effort(tolerance=0.015, most_rounds=120))
BEYOND_DOUBT = 0.3  # a shift that needs no second of those looks
Link = tuple[str, str]


def shifted_priors(knowledge: Knowledge, cancelled: Cancelled = lambda: False) -> list[Fault]:
    effects = defaultdict(list)
    for source, target in influences(knowledge):
        effects[source].append(target)
    states = knowledge.states
    corrected = {id: reach([id], effects) for id, state in states.items() if state.corrected_by}
    looped = {(by, id) for id in corrected for by in states[id].corrected_by if by in corrected[id]}
    # A corrector is meant to change what lies downstream, so there only exclusions are judged.
    downstream = reach({id for _, id in looped}, effects)
    diseases = [id for id, state in states.items() if state.diagnostic]
    found = []
    for links, is_downstream in ((looped, False), (set(), True)):
        ids = [id for id in diseases if (id in downstream) == is_downstream]
        culprits = ["exclusions"] * any(state.excludes for state in states.values())
        culprits += [_correctors(knowledge, links)] * bool(links)
        if ids and culprits:
            for id, was, now in _shifts(knowledge, _without(knowledge, links), ids, cancelled):
                message = (
                    f"in an empty case its probability is {now:.2g}, but would be {was:.2g} "
                    f"without {' or '.join(culprits)}"
                )
                found.append(Fault("states", id, ("prior",), message))
    return found


def _correctors(knowledge: Knowledge, links: Collection[Link]) -> str:
    named = [f"{knowledge.name(by)} on {knowledge.name(id)}" for by, id in sorted(links)]
    return f"correctors on loops ({', '.join(named[:3])}{', …' if named[3:] else ''})"


def _without(knowledge: Knowledge, links: Collection[Link]) -> Knowledge:
    states = {
        id: structs.replace(
            state,
            excludes=[],
            corrected_by={by: p for by, p in state.corrected_by.items() if (by, id) not in links},
        )
        for id, state in knowledge.states.items()
    }
    return replace(knowledge, document=structs.replace(knowledge.document, states=states))


def _shifts(
    knowledge: Knowledge, relaxed: Knowledge, ids: list[str], cancelled: Cancelled
) -> Iterator[tuple[str, float, float]]:
    """A rough look at all the diseases finds suspects. Each closer look at one may clear it."""

    def check() -> None:
        if cancelled():
            raise CancelledError

    before, after = (list(_runs(one, check)) for one in (relaxed, knowledge))
    for id in ids:
        runs = np.array([[run.probability(id) for run in side] for side in (before, after)])
        was, now = runs.mean(axis=1)
        error = np.sqrt(runs.var(axis=1, ddof=1).sum() / RUNS)
        if abs(now - was) <= max(TOLERANCE * was, SUSPICION * error):
            continue
        for effort in CLOSER_LOOKS:
            check()
            was, now = _closer(before[0], id, was, effort), _closer(after[0], id, now, effort)
            if not TOLERANCE * was < abs(now - was) < BEYOND_DOUBT * was:
                break
        if abs(now - was) > TOLERANCE * was:
            yield id, was, now


def _runs(knowledge: Knowledge, check: Callable[[], None]) -> Iterator[Inference]:
    for seed in range(RUNS):
        check()
        yield infer(knowledge, Case(), Effort(tolerance=0, most_rounds=ROUNDS, seed=seed))


def _closer(inference: Inference, id: str, rough: float, effort: Effort) -> float:
    """Tilted to about even odds, a rare disease is measured as well as a common one."""
    tilted = inference.variant(assume={id: 1 - rough}, effort=effort) if 0 < rough < 1 else None
    if tilted is None:
        return rough
    share = tilted.probability(id)
    return share * rough / (share * rough + (1 - share) * (1 - rough))
