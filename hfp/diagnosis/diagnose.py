"""A case into a ranked differential and its hypotheses."""

import math
from collections.abc import Callable, Iterator
from pathlib import Path
from time import perf_counter

from hfp.case.model import Case, Observation
from hfp.diagnosis.explain import explain
from hfp.diagnosis.inference import FULL, QUICK, Inference, explainer_for, settle
from hfp.diagnosis.model import model_of
from hfp.diagnosis.results import Diagnosis, Disease, Hypothesis
from hfp.engine.posterior import Effort
from hfp.engine.search import Check, go_on
from hfp.errors import Cancelled, CancelledError
from hfp.knowledge.base import Knowledge
from hfp.knowledge.load import parse_knowledge

SOME_SUPPORT = 0.15
LAST_SAMPLES = 64
_EVERY_KERNEL = """
states: {a: {diagnostic: true, prior: 0.1, tempo: {days: 1}}, b: {causes: {a: 0.5}}}
findings: {f: {prior: 0.1, causes: {b: 0.5}, specific_to: b}}
"""


def diagnose(
    knowledge: Knowledge,
    case: Case,
    effort: Effort = FULL,
    cancelled: Cancelled = lambda: False,
) -> Diagnosis:
    """Raises ContradictionError if the case's facts cannot hold together."""
    return _stage(knowledge, case, effort, cancelled, final=True)


def diagnose_in_stages(
    knowledge: Knowledge, case: Case, cancelled: Cancelled
) -> Iterator[Diagnosis]:
    """A first answer at once, and then the settled one. Raises CancelledError when asked to."""
    yield _stage(knowledge, case, QUICK, cancelled, final=False)
    yield _stage(knowledge, case, FULL, cancelled, final=True)


def warm_up(progress: Callable[[float], None] = lambda share: None) -> None:
    """Compiles the kernels, or loads them from their cache, by diagnosing a toy case."""
    progress(0.0)
    knowledge = parse_knowledge(Path("toy"), {Path("toy"): _EVERY_KERNEL})
    case = Case(findings={"f": (Observation(present=True, duration="days"),)})
    model_of(knowledge).prepare()
    progress(0.15)
    explainer = explainer_for(knowledge, case)
    progress(0.65)
    explainer.enumeration = None
    next(settle(explainer, QUICK, go_on))
    progress(0.95)
    diagnosis = diagnose(knowledge, case)
    explain(diagnosis, diagnosis.best_explanation)
    progress(1.0)


def _stage(
    knowledge: Knowledge,
    case: Case,
    effort: Effort,
    cancelled: Cancelled,
    final: bool,
) -> Diagnosis:
    def check() -> None:
        if cancelled():
            raise CancelledError

    model_of(knowledge).prepare()
    check()
    start = perf_counter()
    explainer = explainer_for(knowledge, case, effort.thorough, check)
    searched = perf_counter()
    inference = next(
        one for one in settle(explainer, effort, check) if one.posterior.final == final
    )
    check()
    sampled = perf_counter()
    if effort.thorough:
        explainer.search_from(inference.samples[-LAST_SAMPLES:], check)
    search_time = searched - start + perf_counter() - sampled
    return _diagnosis(inference, search_time, start, check)


def _diagnosis(inference: Inference, search_time: float, start: float, check: Check) -> Diagnosis:
    knowledge, posterior, explainer = inference.knowledge, inference.posterior, inference.explainer
    each = posterior.probabilities.tolist()
    probabilities = {id: each[inference.index[id]] for id in knowledge.states}
    probabilities |= {id: inference.probability(id) for id in knowledge.groups}
    known = inference.evidence.known
    diseases = [
        Disease(id, probabilities[id], id in known, _is_background(knowledge, id))
        for id in sorted(knowledge.diseases, key=lambda id: -probabilities[id])
    ]
    shown = explainer.differential(posterior.probabilities, posterior.final, check)
    by_weight = explainer.by_weight(shown)
    shown = explainer.with_others(shown, by_weight, posterior.probabilities)
    hypotheses = tuple(map(inference.hypothesis, shown))
    weighed = tuple(map(inference.hypothesis, by_weight))
    times = {"search": search_time, "posterior": perf_counter() - start - search_time}
    return Diagnosis(
        knowledge=knowledge,
        case=inference.case,
        diseases=tuple(diseases),
        probabilities=probabilities,
        hypotheses=hypotheses,
        by_weight=weighed,
        best_explanation=weighed[0],
        error=posterior.error,
        final=posterior.final,
        converged=posterior.converged,
        caution=_caution(inference, diseases, hypotheses[0]),
        milliseconds={stage: seconds * 1000 for stage, seconds in times.items()},
        inference=inference,
    )


def _is_background(knowledge: Knowledge, id: str) -> bool:
    return (knowledge.states.get(id) or knowledge.groups[id]).background


def _caution(inference: Inference, diseases: list[Disease], first: Hypothesis) -> str:
    knowledge, posterior, wanting = inference.knowledge, inference.posterior, inference.explainers
    unexplained = [id for id in first.unexplained if knowledge.findings[id].importance != "minor"]
    supported = any(one.probability >= SOME_SUPPORT and not one.background for one in diseases)
    if posterior.final and not posterior.converged:
        points = math.ceil(200 * posterior.error)
        return f"The probabilities have not settled, and may be off by {points} points or more."
    if inference.case.unread and len(inference.case.unread) > len(inference.evidence.entered):
        return "Most of this note was not understood: it may be outside the scope of the knowledge."
    if (first.unexplained or inference.case.unread) and not supported and not first.diagnoses:
        return "No disease explains this case: it may be outside the scope of the knowledge."
    if len(unexplained) >= max(2, len(wanting) / 2):
        return "The knowledge explains this case poorly: it may be outside its scope."
    if unexplained and knowledge.findings[unexplained[0]].importance == "grave":
        return f"A grave finding is left unexplained: {knowledge.name(unexplained[0])}."
    return ""
