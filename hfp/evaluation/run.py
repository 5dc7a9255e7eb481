"""Diagnosing labelled cases and scoring the answers."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from hfp.diagnosis.batch import map_cases
from hfp.diagnosis.diagnose import diagnose
from hfp.errors import Cancelled, CancelledError, HfpError
from hfp.evaluation.figures import Result, figures
from hfp.evaluation.labelled import Labelled
from hfp.evaluation.scoring import Rule, Score, first_hypothesis, score
from hfp.evaluation.shares import Share
from hfp.knowledge.base import Knowledge

Progress = Callable[[float], None]
EVERY_DISEASE = Rule()


@dataclass(frozen=True)
class Evaluation:
    results: tuple[Result, ...]

    @property
    def figures(self) -> dict[str, Share]:
        return figures(self.results)

    @property
    def misses(self) -> list[Result]:
        """The cases with any fault, the worst first."""
        faulty = [one for one in self.results if one.error or not one.score.faultless]
        return sorted(faulty, key=lambda one: (one.score.within(1), one.score.weakest))


def evaluate(
    knowledge: Knowledge,
    cases: Sequence[Labelled],
    rule: Rule = EVERY_DISEASE,
    progress: Progress = lambda share: None,
    cancelled: Cancelled = lambda: False,
) -> Evaluation:
    """Scores every case, on all cores. One that fails is a miss, and the others still run."""

    def result_of(labelled: Labelled, left: Cancelled) -> Result:
        return _result(knowledge, rule, labelled, lambda: left() or cancelled())

    results = []
    for result in map_cases(result_of, cases):
        results.append(result)
        progress(len(results) / len(cases))
    return Evaluation(tuple(results))


def _result(knowledge: Knowledge, rule: Rule, labelled: Labelled, cancelled: Cancelled) -> Result:
    expected = labelled.expected
    unread: tuple[str, ...] = ()
    try:
        case = labelled.read(knowledge)
        expected, unread = case.expected or expected, case.unread
        diagnosis = diagnose(knowledge, case, cancelled=cancelled)
    except CancelledError:
        raise
    except HfpError as error:
        others = expected.listed + expected.unlikely + expected.not_to_miss
        nothing = Score(
            dict.fromkeys(expected.required, 0.0),
            lacking=expected.required,
            unmet=tuple(f"{id} got no answer" for id in others),
        )
        return Result(labelled, nothing, unread, error=str(error))
    unexplained = first_hypothesis(diagnosis).unexplained
    return Result(labelled, score(diagnosis, expected, rule), unread, unexplained)
