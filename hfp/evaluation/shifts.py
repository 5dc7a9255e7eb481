"""Diseases whose priors are shifted by exclusions, or by correctors that lie on loops.

Both throw weight away. Each disease's probability in an empty case is therefore compared with its
probability once they are taken out.
"""

from collections import defaultdict
from collections.abc import Callable, Collection
from dataclasses import replace

import numpy as np
from msgspec import structs

from hfp.case.model import Case
from hfp.diagnosis.inference import infer
from hfp.engine.compiled import Floats
from hfp.engine.posterior import Effort
from hfp.errors import CancelledError
from hfp.knowledge.base import Knowledge
from hfp.knowledge.checks import influences, reach
from hfp.knowledge.faults import Fault

TOLERANCE = 0.1
RUNS = 8  # independent ones, whose spread gives the sampling error
ROUNDS = (2, 12)  # of each run: a first look, and a closer one if that leaves doubt
CERTAINTY = 3.5  # standard errors
Link = tuple[str, str]


def shifted_priors(
    knowledge: Knowledge, cancelled: Callable[[], bool] = lambda: False
) -> list[Fault]:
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
    knowledge: Knowledge, relaxed: Knowledge, ids: list[str], cancelled: Callable[[], bool]
) -> list[tuple[str, float, float]]:
    for rounds in ROUNDS:
        runs = np.array([_runs(one, ids, rounds, cancelled) for one in (relaxed, knowledge)])
        was, now = runs.mean(axis=1)
        doubt = CERTAINTY * np.sqrt(runs.var(axis=1, ddof=1).sum(axis=0) / RUNS)
        shift, allowed = abs(now - was), TOLERANCE * was
        if np.all(abs(shift - allowed) >= doubt):
            break
    shifted = np.flatnonzero((shift > allowed) & (shift > doubt))
    return [(ids[index], was[index], now[index]) for index in shifted]


def _runs(
    knowledge: Knowledge, ids: list[str], rounds: int, cancelled: Callable[[], bool]
) -> Floats:
    rows = []
    for seed in range(RUNS):
        if cancelled():
            raise CancelledError
        inference = infer(knowledge, Case(), Effort(tolerance=0.0, most_rounds=rounds, seed=seed))
        rows.append([inference.probability(id) for id in ids])
    return np.array(rows)
