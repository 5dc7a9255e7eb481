"""An evaluation as plain data, and a miss in words."""

from collections.abc import Iterable, Mapping
from dataclasses import asdict
from typing import Any

from hfp.evaluation.figures import Result, by_disease, calibration, log_loss
from hfp.evaluation.run import Evaluation


def reasons(result: Result) -> dict[str, str]:
    """What went wrong in a case, under a heading each."""
    score = result.score
    also_likely = [id for id in score.false_alarms if id not in score.outranked_by]
    found = {
        "no answer": result.error,
        "required": _listed(score.required, score.required),
        "outranked by": _listed(score.outranked_by[:6], score.wrong),
        "wrongly likely": _listed(also_likely, score.wrong) if score.required else "",
        "not met": "; ".join(score.unmet),
        "unexplained": ", ".join(result.unexplained),
        "unread": " | ".join(result.unread),
    }
    return {heading: text for heading, text in found.items() if text}


def as_data(evaluation: Evaluation) -> dict[str, Any]:
    results = evaluation.results
    return {
        "figures": {
            name: {"value": share.value, **asdict(share), "interval": share.interval}
            for name, share in evaluation.figures.items()
        },
        "log_loss": log_loss(results),
        "calibration": [asdict(one) for one in calibration(results)],
        "diseases": [asdict(one) for one in by_disease(results)],
        "cases": [_case_data(one) for one in results],
    }


def _case_data(result: Result) -> dict[str, Any]:
    score = result.score
    return {
        "case": result.case.name,
        "top_1": score.within(1) if score.required else None,
        "top_3": score.within(3) if score.required else None,
        "first_hypothesis": score.first_hypothesis_right if score.required else None,
        "required": dict(score.required),
        "outranked_by": {id: score.wrong[id] for id in score.outranked_by},
        "false_alarms": {id: score.wrong[id] for id in score.false_alarms},
        "unmet": score.unmet,
        "unexplained": result.unexplained,
        "unread": result.unread,
        "error": result.error,
    }


def _listed(ids: Iterable[str], probabilities: Mapping[str, float]) -> str:
    return ", ".join(f"{id} {probabilities[id]:.1%}" for id in ids)
