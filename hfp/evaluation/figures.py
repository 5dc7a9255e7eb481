"""What the scores of many cases add up to."""

from bisect import bisect_right
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from math import log
from statistics import fmean

from hfp.evaluation.labelled import Labelled
from hfp.evaluation.scoring import Score
from hfp.evaluation.shares import Share

CALIBRATION_LIMITS = (0.01, 0.05, 0.15, 0.3, 0.5, 0.7, 0.85, 0.95)
SMALLEST_PROBABILITY = 1e-4  # so that one impossible answer cannot make the loss infinite


@dataclass(frozen=True)
class Result:
    case: Labelled
    score: Score
    unread: tuple[str, ...] = ()
    unexplained: tuple[str, ...] = ()  # by the first hypothesis
    error: str = ""  # why there is no answer; every required diagnosis then counts as missed


@dataclass(frozen=True)
class Bin:
    probability: float  # the mean of those in the bin
    observed: float  # the share that were required
    count: int


@dataclass(frozen=True)
class DiseaseResult:
    id: str
    required: int
    first: int  # how often it was above every wrong diagnosis
    likely: int
    false_alarms: int
    mean: float | None  # its probability where it was required


def figures(results: Sequence[Result]) -> dict[str, Share]:
    """The headline figures. A case that requires nothing counts only towards the last two."""
    scores = _ranked(results)
    required = sum(len(one.required) for one in scores)
    found = required - sum(len(one.missed) for one in scores)
    notes = [one for one in results if one.case.phrases]
    phrases = sum(one.case.phrases for one in notes)
    labels = [one.case.expected for one in results]
    others = sum(len(one.listed + one.unlikely + one.not_to_miss) for one in labels)
    return {
        "top_1": Share(sum(one.within(1) for one in scores), len(scores)),
        "top_3": Share(sum(one.within(3) for one in scores), len(scores)),
        "sensitivity": Share(found, required),
        "precision": Share(found, found + sum(len(one.false_alarms) for one in scores)),
        "first_hypothesis": Share(sum(one.first_hypothesis_right for one in scores), len(scores)),
        "read": Share(max(0, phrases - sum(len(one.unread) for one in notes)), phrases),
        "expectations": Share(others - sum(len(one.score.unmet) for one in results), others),
    }


def log_loss(results: Sequence[Result]) -> float | None:
    """The mean over cases of the summed loss of required and wrong diagnoses, in nats."""
    scores = _ranked(results)
    chances = [p if true else 1 - p for p, true in _forecasts(scores)]
    total = -sum(log(max(chance, SMALLEST_PROBABILITY)) for chance in chances)
    return total / len(scores) if scores else None


def calibration(results: Sequence[Result]) -> list[Bin]:
    """How often diagnoses of about the same probability were the required ones."""
    bins = defaultdict(list)
    for probability, true in _forecasts(_ranked(results)):
        bins[bisect_right(CALIBRATION_LIMITS, probability)].append((probability, true))
    return [
        Bin(fmean(p for p, _ in pairs), fmean(true for _, true in pairs), len(pairs))
        for _, pairs in sorted(bins.items())
    ]


def by_disease(results: Sequence[Result]) -> list[DiseaseResult]:
    scores = _ranked(results)
    ids = {id for one in scores for id in (*one.required, *one.false_alarms)}
    rows = []
    for id in sorted(ids):
        own = [one for one in scores if id in one.required]
        rows.append(
            DiseaseResult(
                id=id,
                required=len(own),
                first=sum(one.required[id] > max(one.wrong.values(), default=0) for one in own),
                likely=sum(id not in one.missed for one in own),
                false_alarms=sum(id in one.false_alarms for one in scores),
                mean=fmean(one.required[id] for one in own) if own else None,
            )
        )
    return rows


def _ranked(results: Sequence[Result]) -> list[Score]:
    return [one.score for one in results if one.score.required]


def _forecasts(scores: Sequence[Score]) -> list[tuple[float, bool]]:
    right = [(p, True) for one in scores for p in one.required.values()]
    return right + [(p, False) for one in scores for p in one.wrong.values()]
