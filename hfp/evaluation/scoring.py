"""One case's answer against its label."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass, field
from pathlib import Path

from hfp.case.model import Expected
from hfp.case.renaming import renames
from hfp.diagnosis.results import Diagnosis, Hypothesis
from hfp.errors import FileError, HfpError
from hfp.files import read_text
from hfp.knowledge.base import Knowledge
from hfp.wording import nearest

LIKELY = 0.5
LISTED = 0.02
UNLIKELY = 0.2


@dataclass(frozen=True)
class Rule:
    """Which diagnoses can count as wrong."""

    vocabulary: frozenset[str] | None = None  # by default, every disease of the knowledge base
    background: frozenset[str] | None = None  # by default, those that the knowledge base marks


@dataclass(frozen=True)
class Score:
    required: Mapping[str, float]  # each with its probability
    wrong: Mapping[str, float] = field(default_factory=dict)  # the most probable first
    lacking: tuple[str, ...] = ()  # required, and not in the first hypothesis
    unlisted: tuple[str, ...] = ()  # wrong, and in the first hypothesis
    unmet: tuple[str, ...] = ()  # the label's other expectations that failed, in words

    @property
    def weakest(self) -> float:
        return min(self.required.values(), default=1.0)

    @property
    def outranked_by(self) -> list[str]:
        """The wrong diagnoses that are as probable as a required one."""
        return [id for id, probability in self.wrong.items() if probability >= self.weakest]

    def within(self, places: int) -> bool:
        return self.weakest > 0 and len(self.outranked_by) < places

    @property
    def missed(self) -> list[str]:
        return [id for id, probability in self.required.items() if probability < LIKELY]

    @property
    def false_alarms(self) -> list[str]:
        return [id for id, probability in self.wrong.items() if probability >= LIKELY]

    @property
    def first_hypothesis_right(self) -> bool:
        """Long's test: it has every required diagnosis and no unlisted one."""
        return not self.lacking and not self.unlisted

    @property
    def faultless(self) -> bool:
        ranked = self.within(1) and not self.missed and not self.false_alarms
        return not self.unmet and (ranked or not self.required)


def load_rule(knowledge: Knowledge, vocabulary: Path | None, background: str | None) -> Rule:
    """From a file of ids and a text of ids, separated by blanks or commas."""
    scored = _ids(knowledge, read_text(vocabulary)) if vocabulary else None
    if vocabulary and not (scored and scored.intersection(knowledge.diseases)):
        raise FileError(vocabulary, "names no disease of the knowledge base")
    named = None if background is None else _ids(knowledge, background)
    for id in sorted(named or ()):
        if id not in knowledge.diseases:
            raise HfpError(f"There is no disease '{id}'{nearest(id, knowledge.diseases)}")
    return Rule(scored, named)


def _ids(knowledge: Knowledge, text: str) -> frozenset[str]:
    renamed = renames(knowledge, knowledge)
    return frozenset(renamed.get(id, id) for id in text.replace(",", " ").split())


def score(diagnosis: Diagnosis, expected: Expected, rule: Rule) -> Score:
    knowledge, probabilities = diagnosis.knowledge, diagnosis.probabilities
    required = {id: probabilities.get(id, 0.0) for id in expected.required}
    wrong = _wrong(diagnosis, expected, rule)
    first = first_hypothesis(diagnosis)
    return Score(
        required=required,
        wrong=wrong,
        lacking=tuple(id for id in required if not _holds(knowledge, id, first.states)),
        unlisted=_unlisted(knowledge, first, wrong),
        unmet=_unmet(knowledge, probabilities, expected),
    )


def first_hypothesis(diagnosis: Diagnosis) -> Hypothesis:
    return diagnosis.hypotheses[0] if diagnosis.hypotheses else diagnosis.best_explanation


def _wrong(diagnosis: Diagnosis, expected: Expected, rule: Rule) -> dict[str, float]:
    diseases = diagnosis.diseases
    allowed = {*expected.required, *expected.acceptable, *(one.id for one in diseases if one.known)}
    if rule.vocabulary is None:
        allowed = _with_relatives(diagnosis.knowledge, allowed)
    marked = {one.id for one in diseases if one.background}
    allowed |= marked if rule.background is None else rule.background
    return {
        one.id: one.probability
        for one in diseases
        if one.id not in allowed and (rule.vocabulary is None or one.id in rule.vocabulary)
    }


def _with_relatives(knowledge: Knowledge, ids: set[str]) -> set[str]:
    """Where every disease is scored, a label covers its members and the groups that they are in."""
    states = {member for id in ids for member in knowledge.members(id)}
    return ids | states | {id for id in knowledge.groups if _holds(knowledge, id, states)}


def _holds(knowledge: Knowledge, id: str, states: Collection[str]) -> bool:
    return any(member in states for member in knowledge.members(id))


def _unlisted(knowledge: Knowledge, first: Hypothesis, wrong: Collection[str]) -> tuple[str, ...]:
    return tuple(id for id in wrong if _holds(knowledge, id, first.diagnoses))


def _unmet(
    knowledge: Knowledge, probabilities: Mapping[str, float], expected: Expected
) -> tuple[str, ...]:
    limits = [(id, LISTED, 1.0, "should be listed") for id in expected.listed]
    limits += [(id, 0.0, UNLIKELY, "should be unlikely") for id in expected.unlikely]
    for id in expected.not_to_miss:
        entry = knowledge.states.get(id) or knowledge.groups.get(id)
        threshold = entry.danger.threshold if entry and entry.danger else float("inf")
        limits.append((id, threshold, 1.0, "should be flagged as not to be missed"))
    return tuple(
        f"{id} {demand}" if id in probabilities else f"{id} is not in the knowledge base"
        for id, low, high, demand in limits
        if not low <= probabilities.get(id, -1.0) <= high
    )
