"""What a case amounts to: the observations that count, and what its silence implies."""

import math
from collections.abc import Mapping
from functools import cached_property, lru_cache

from msgspec.structs import replace

from hfp.case.likelihoods import interpolate, level
from hfp.case.model import Case, Observation
from hfp.knowledge import conditions, durations
from hfp.knowledge.base import Knowledge
from hfp.knowledge.schema import Chance, Derivation, Finding, Group, Measure, Odds, State

ABSENT = (Observation(present=False),)
DENIAL = 0.9  # how surely a patient would know of a disease that declares nothing
SURE_DENIAL = 0.99  # and of a therapy or a risk factor
SAME_ILLNESS = 48  # hours within which a normal value does not erase an abnormal one
ONSET_SPREAD = 1.5  # an effect that is early by a factor of k is k to this power rarer


class Evidence:
    """Ids that the knowledge lacks are ignored."""

    def __init__(self, knowledge: Knowledge, case: Case) -> None:
        self.knowledge, self.case = knowledge, case
        self.entered = {
            id: observations
            for id, observations in case.findings.items()
            if id in knowledge.findings and observations
        }
        for id, derivation in _derivations(knowledge).items():
            if id not in self.entered and (value := self._derive(derivation)) is not None:
                self.entered[id] = (Observation(value=value),)
        self._met: dict[str, bool] = {}

    @cached_property
    def established(self) -> list[str]:
        """The states and groups that the case gives as true."""
        states, case = self.knowledge.states, self.case
        lapses = [states[id].if_stopped for id in case.stopped if id in states]
        return self._states([*case.known, *case.therapies, *filter(None, lapses)])

    @cached_property
    def known(self) -> set[str]:
        """What is established, with the states and groups that this implies."""
        wholes = map(self.knowledge.wholes, self.established)
        return self._with_groups(set(self.established).union(*wholes))

    @cached_property
    def denied(self) -> dict[str, float]:
        """The states and groups that the history denies, each with the strength of that denial."""
        denied = {id: self._telling(id) for id in self._states([*self.case.denied])}
        denied |= dict.fromkeys(self._states([*self.case.stopped]), SURE_DENIAL)
        return {id: strength for id, strength in denied.items() if id not in self.known}

    @cached_property
    def subjects(self) -> frozenset[str]:
        """The ids that a condition must name for this case to meet it."""
        return conditions.PATIENT_TERMS.union(self.entered, self.known, self.denied, self._family)

    @cached_property
    def reported(self) -> set[str]:
        case = self.case
        ids = [*self.entered, *self._states([*case.known, *case.therapies, *case.denied])]
        sections = {self.knowledge.section_of(id) for id in ids} | set(case.normal)
        return {section for section in self.knowledge.sections if section in sections}

    @cached_property
    def abnormal(self) -> list[str]:
        return [id for id in self.observed if self._is_abnormal(id)]

    @cached_property
    def observed(self) -> dict[str, tuple[Observation, ...]]:
        """The findings that count: those entered, less the masked and the counted twice."""
        findings, dropped = self.knowledge.findings, set()
        for id in self.entered:
            abnormal = self._is_abnormal(id)
            for other in findings[id].replaces:
                symptom = other in self.entered and not findings[other].measure
                if id not in dropped and (abnormal or not (symptom and self._is_abnormal(other))):
                    dropped.add(other)
        dropped |= {id for id in self._masked if id in self.entered and not self._is_abnormal(id)}
        return {id: seen for id, seen in self.entered.items() if id not in dropped}

    @cached_property
    def silent(self) -> dict[str, float]:
        """The findings and states that were not mentioned, each with how surely it is absent."""
        knowledge, case, silent = self.knowledge, self.case, dict[str, float]()
        for section in knowledge.sections:
            if section in case.normal:
                silent |= _silences(knowledge, section, True)
            elif section in self.reported and section not in case.unassumed:
                silent |= _silences(knowledge, section, False)
        spoken = [*self.entered, *self.known, *self.denied, *self._masked, *case.unassumed]
        for id in self.established:
            spoken += knowledge.members(id)
        for id, replaced in _replacements(knowledge).items():
            if id in self.entered:
                spoken += replaced
            elif any(other in self.entered for other in replaced):
                spoken.append(id)
            elif id in silent:
                spoken += replaced
        for id in spoken:
            silent.pop(id, None)
        return silent

    @cached_property
    def illness_hours(self) -> float | None:
        """The longest duration of any finding."""
        every = (one.duration for id in self.abnormal for one in self.observed[id])
        return max((durations.hours(duration) for duration in every if duration), default=None)

    def test_age(self, section: str) -> str | None:
        return self.case.test_ages.get(section) or self.knowledge.sections[section].assumed_age

    def hours_old(self, id: str) -> float:
        """How long ago a finding's test was done. A symptom is never out of date."""
        section, latest = self.knowledge.section_of(id), self.entered.get(id, ABSENT)[-1]
        age = self.test_age(section) if section else None
        if latest.ago and (age or self.knowledge.findings[id].measure):
            age = latest.ago
        return durations.hours(age) if age else 0.0

    def value(self, id: str) -> float | None:
        """The patient's age, or the latest value of a measurement."""
        if id == "age" and id not in self.knowledge.entries:
            return self.case.age
        values = [one.value for one in self.entered.get(id, ()) if one.value is not None]
        return values[-1] if values else None

    def reading(self, id: str) -> Observation:
        """A measure's or a choice's observation that counts, as it is to be looked up."""
        counted, measure = self._counted(id), self.knowledge.findings[id].measure
        value = counted.value
        if not (measure and measure.adjusted) or value is None:
            return counted
        for condition, change in measure.adjusted.items():
            value = value * change.times + change.plus if self.meets(condition) else value
        return replace(counted, value=value)

    def is_present(self, id: str) -> bool:
        seen = self.entered[id]
        counted = seen if self.knowledge.findings[id].repeatable else seen[-1:]
        return any(one.present is not False for one in counted)

    def meets(self, condition: str) -> bool:
        if condition not in self._met:
            is_moot = self.subjects.isdisjoint(conditions.subjects(condition))
            self._met[condition] = not is_moot and conditions.holds(condition, self.meets_term)
        return self._met[condition]

    def probability(self, odds: Odds) -> float:
        """A prior's or a link's probability for this patient."""
        if not isinstance(odds, Chance):
            return odds
        p = odds.p
        if odds.by and (value := self.value(odds.by)) is not None:
            points = sorted(odds.at)
            log_odds = interpolate(value, points, [_log_odds(odds.at[one]) for one in points])
            p = 1 / (1 + math.exp(-log_odds))
            p = round(p) if min(p, 1 - p) < 2e-12 else p
        for condition, times in odds.scaled.items():
            if self.meets(condition):
                p = p * times / (1 - p + p * times)
        if odds.onset and (elapsed := self.illness_hours) is not None:
            early = (durations.hours(odds.onset) / max(elapsed, 0.1)) ** ONSET_SPREAD
            p /= 1 + early / 2
        return p

    @cached_property
    def _masked(self) -> list[str]:
        findings = self.knowledge.findings
        masking = (id for id in self.entered if findings[id].masks and self._is_abnormal(id))
        return [other for id in masking for other in findings[id].masks]

    @cached_property
    def _family(self) -> set[str]:
        return self._with_groups(set(self.case.family))

    def _with_groups(self, ids: set[str]) -> set[str]:
        groups = self.knowledge.groups.items()
        return ids | {id for id, group in groups if not ids.isdisjoint(group.any_of)}

    def _states(self, ids: list[str]) -> list[str]:
        knowledge = self.knowledge
        return [id for id in dict.fromkeys(ids) if id in knowledge.states or id in knowledge.groups]

    def _telling(self, id: str) -> float:
        entry = self.knowledge.entries[id]
        assert not isinstance(entry, Finding)
        telling = _usually_known(entry)
        return DENIAL if telling is None else telling

    def _is_abnormal(self, id: str) -> bool:
        finding, latest = self.knowledge.findings[id], self.entered[id][-1]
        if finding.measure:
            return _is_off(finding.measure, self._counted(id))
        if finding.choice and latest.choice is not None:
            return latest.choice != next(iter(finding.choice.values))
        return self.is_present(id)

    def _counted(self, id: str) -> Observation:
        """The latest, unless it is a measure that was abnormal earlier in this illness."""
        measure, seen = self.knowledge.findings[id].measure, self.entered[id]
        if not measure or len(seen) == 1:
            return seen[-1]
        recent = (one for one in seen[::-1] if durations.hours(one.ago or "now") <= SAME_ILLNESS)
        return next((one for one in recent if _is_off(measure, one)), seen[-1])

    def _derive(self, derivation: Derivation) -> float | None:
        first, other = self.value(derivation.of[0]), self.value(derivation.of[-1])
        if first is not None and len(derivation.of) == 1:
            seen = self.entered[derivation.of[0]]
            earlier = [one.baseline for one in seen if one.baseline is not None][-1:]
            earlier += [one.value for one in seen if one.value is not None][:-1]
            other = earlier[0] if earlier else None
        if first is None or other is None:
            return None
        if derivation.how in ("difference", "rise"):
            return first - other
        return first / other if other else None

    def meets_term(self, term: conditions.Term) -> bool:
        id, test = term.id, term.test
        if test in ("<", ">"):
            value, limit = self.value(id), float(term.operand)
            return value is not None and (value < limit if test == "<" else value > limit)
        if test == "family":
            return id in self._family
        if id not in self.knowledge.entries:
            return self.case.sex is not None and (self.case.sex == id) == (test == "")
        if id not in self.entered:
            return id in (self.denied if test == "not" else self.known)
        if test != "is":
            return self._is_abnormal(id) == (test == "")
        seen = self.entered[id]
        said = [value for one in seen for values in one.details.values() for value in values]
        latest = _level(self.knowledge.findings[id].measure, seen[-1])
        return term.operand in (*said, seen[-1].choice, latest)


def _level(measure: Measure | None, observation: Observation) -> str | None:
    if measure and observation.value is not None:
        return level(measure, observation.value)
    return observation.level or ("normal" if observation.present is False else None)


def _is_off(measure: Measure, observation: Observation) -> bool:
    return _level(measure, observation) not in ("normal", None) or bool(observation.present)


def _log_odds(p: float) -> float:
    p = min(max(p, 1e-12), 1 - 1e-12)
    return math.log(p / (1 - p))


def _usually_known(entry: State | Group) -> float | None:
    if entry.usually_known is None and isinstance(entry, State) and entry.kind:
        return SURE_DENIAL
    return entry.usually_known


@lru_cache(maxsize=128)
def _silences(knowledge: Knowledge, section: str, normal: bool) -> Mapping[str, float]:
    usual, silences = 1.0 if normal else knowledge.sections[section].silence, {}
    for id in knowledge.menus.get(section, ()):
        entry = knowledge.entries[id]
        if not isinstance(entry, Finding):
            silences[id] = usual * (_usually_known(entry) or 0.0)
        elif not entry.measure:
            own = usual if entry.silence is None else entry.silence
            # "Normal" is less sure of a sign that reports seldom mention.
            silences[id] = own if not normal else 1.0 if entry.silence is None else own**0.25
    return {id: strength for id, strength in silences.items() if strength}


@lru_cache(maxsize=4)
def _derivations(knowledge: Knowledge) -> Mapping[str, Derivation]:
    measures = ((id, finding.measure) for id, finding in knowledge.findings.items())
    return {id: measure.derived for id, measure in measures if measure and measure.derived}


@lru_cache(maxsize=4)
def _replacements(knowledge: Knowledge) -> Mapping[str, list[str]]:
    return {id: one.replaces for id, one in knowledge.findings.items() if one.replaces}
