"""Which labelled cases a change to the knowledge made better or worse."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial
from pathlib import Path

from hfp.errors import Cancelled
from hfp.evaluation.figures import Result
from hfp.evaluation.labelled import Labelled
from hfp.evaluation.run import EVERY_DISEASE, Evaluation, Progress, evaluate
from hfp.evaluation.scoring import Rule
from hfp.knowledge.base import Knowledge
from hfp.knowledge.merging import under_ids_of

NOTICEABLE = 0.1  # well above the sampling error of a probability


@dataclass(frozen=True)
class Change:
    name: str
    path: Path
    better: bool
    summary: str


@dataclass(frozen=True)
class Comparison:
    before: Evaluation
    after: Evaluation
    changes: tuple[Change, ...]  # the worse ones first


def compare(
    before: Knowledge,
    after: Knowledge,
    cases: Sequence[Labelled],
    rule: Rule = EVERY_DISEASE,
    progress: Progress = lambda share: None,
    cancelled: Cancelled = lambda: False,
) -> Comparison:
    before = under_ids_of(before, after)
    old = evaluate(before, cases, rule, lambda share: progress(share / 2), cancelled)
    new = evaluate(after, cases, rule, lambda share: progress((1 + share) / 2), cancelled)
    changes = filter(None, map(partial(change, name=after.name), old.results, new.results))
    return Comparison(old, new, tuple(sorted(changes, key=lambda one: one.better)))


def change(old: Result, new: Result, name: Callable[[str], str] = str) -> Change | None:
    """A change of verdict decides; failing that, the sum of the noticeable moves."""
    was, now = old.score, new.score
    moves = [
        (id, earlier[id], later[id], sign)
        for earlier, later, sign in ((was.required, now.required, 1), (was.wrong, now.wrong, -1))
        for id in earlier
        if id in later and abs(later[id] - earlier[id]) >= NOTICEABLE
    ]
    if not moves and _verdict(old) == _verdict(new):
        return None
    gain = sum(sign * (later - earlier) for _, earlier, later, sign in moves)
    words = [f"{name(id)} {earlier:.0%} to {later:.0%}" for id, earlier, later, _ in moves]
    if _standing(old) != _standing(new):
        words.insert(0, f"was {_standing(old)}, now {_standing(new)}")
    words += [f"now met: {one}" for one in was.unmet if one not in now.unmet]
    words += [f"no longer met: {one}" for one in now.unmet if one not in was.unmet]
    better = (_verdict(new), gain) > (_verdict(old), 0)
    return Change(new.case.name, new.case.path, better, "; ".join(words))


def _verdict(result: Result) -> tuple[bool, bool, bool, int]:
    score = result.score
    return not result.error, score.within(1), score.within(3), -len(score.unmet)


def _standing(result: Result) -> str:
    if result.error:
        return f"without an answer ({result.error})"
    if result.score.within(1):
        return "ranked first"
    return "in the top 3" if result.score.within(3) else "outside the top 3"
