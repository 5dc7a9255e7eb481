"""Putting facts into a case, so that they add to what is there."""

from msgspec.structs import replace

from hfp.case.likelihoods import level
from hfp.case.model import Case, Observation
from hfp.case.reader.observations import Fact, normal_result
from hfp.case.reader.sentence import UnclearError
from hfp.case.values import LEVELS, doubts
from hfp.knowledge import durations
from hfp.knowledge.base import Knowledge
from hfp.knowledge.schema import Conversion, Finding, Measure

_RIVALS = {
    "known": ("denied",),
    "therapies": ("denied", "stopped"),
    "denied": ("known", "therapies"),
    "stopped": ("therapies",),
    "family": (),
    "normal": (),
}


class AwaitedError(UnclearError):
    """A baseline that came before its measurement. It is settled if the note goes on to give it."""

    def __init__(self, id: str) -> None:
        super().__init__("It gives a baseline, but no present value")
        self.id = id


class Record:
    """A case being added to. The note overrules the case that it is read onto, but not itself."""

    def __init__(self, knowledge: Knowledge, case: Case) -> None:
        self.knowledge, self.onto = knowledge, case
        self.age, self.sex = case.age, case.sex
        self.lists = {name: list(getattr(case, name)) for name in _RIVALS}
        self.findings = {id: list(observations) for id, observations in case.findings.items()}
        self.stated: list[str] = []  # by this note, in order, and not merely implied
        self.implied: set[str] = set()
        self.ages: dict[str, set[str | None]] = {}  # of each test's reports in this note
        self.borrowed: dict[str, bool] = {}  # whether all of a test's findings were seen on another
        self.baselines: dict[str, float] = {}  # that await their measurement

    def add(self, facts: list[Fact]) -> list[Fact]:
        """Adds the facts of one mention and returns those that applied, or raises UnclearError."""
        self._require_possible(facts)
        facts = self._referred(facts)
        for fact in facts:
            if fact.kind == "finding":
                self._add_finding(fact)
            else:
                self._add_to_list(fact)
            if not fact.is_implied:
                self.stated.append(fact.id)
        return facts

    def is_settled(self, problem: UnclearError) -> bool:
        return isinstance(problem, AwaitedError) and problem.id not in self.baselines

    def case(self, unread: list[str]) -> Case:
        test_ages = dict(self.onto.test_ages)
        for section, ages in self.ages.items():
            if len(ages) == 1 and (age := next(iter(ages))):
                test_ages[section] = age
                for id in self.findings.keys() & self.knowledge.menus.get(section, ()):
                    self.findings[id] = [
                        replace(one, ago=None) if one.ago == age else one
                        for one in self.findings[id]
                    ]
        entered = {
            self.knowledge.section_of(id)
            for id in self.onto.findings
            if id in self.knowledge.findings
        }
        unseen = [one for one, is_so in self.borrowed.items() if is_so and one not in entered]
        return replace(
            self.onto,
            age=self.age,
            sex=self.sex,
            findings={id: tuple(observations) for id, observations in self.findings.items()},
            test_ages=test_ages,
            unassumed=tuple(dict.fromkeys([*self.onto.unassumed, *unseen])),
            unread=(*self.onto.unread, *unread),
            **{name: tuple(ids) for name, ids in self.lists.items()},
        )

    def _require_possible(self, facts: list[Fact]) -> None:
        measured: dict[str, tuple[Observation, ...]] = {
            fact.id: (fact.observation,) for fact in facts if fact.observation.value is not None
        }
        if len(measured) > 1:
            for doubt in doubts(self.knowledge, Case(findings=measured)):
                raise UnclearError(doubt.message)

    def _referred(self, facts: list[Fact]) -> list[Fact]:
        """Of the findings that a mention may be about, the one that was last reported."""
        options = {fact.id: fact for fact in facts if fact.is_optional}
        for id in [*self.findings, *self.stated][::-1] if options else ():
            if id in options and any(one.present for one in self.findings.get(id, [])[-1:]):
                return [options[id]]
        others = [fact for fact in facts if not fact.is_optional]
        if options and not others:
            names = " or ".join(map(self.knowledge.name, options))
            raise UnclearError(f"It describes something not yet reported, such as {names}")
        counts = [len(fact.observation.details) for fact in facts]
        is_telling = options and counts.count(max(counts)) == 1  # only one kind has those details
        return [facts[counts.index(max(counts))]] if is_telling else others

    def _add_to_list(self, fact: Fact) -> None:
        for rival in _RIVALS[fact.kind]:
            if fact.id in self.lists[rival]:
                is_lapsed = rival == "stopped" and fact.id in self.stated and not fact.is_begun
                if fact.is_implied or is_lapsed:
                    return
                if "denied" in (fact.kind, rival):
                    self._require_unstated(fact.id)
                self.lists[rival].remove(fact.id)
        if fact.id not in self.lists[fact.kind]:
            self.lists[fact.kind].append(fact.id)
        if fact.kind == "normal":
            self._note_test(fact.id, fact)

    def _require_unstated(self, id: str) -> None:
        if id in self.stated:
            raise UnclearError(f"It contradicts what the note says of {self.knowledge.name(id)}")

    def _note_test(self, section: str, fact: Fact) -> None:
        self.ages.setdefault(section, set()).add(fact.test_age)
        self.borrowed[section] = self.borrowed.get(section, True) and fact.is_borrowed

    def _add_finding(self, fact: Fact) -> None:
        id, new = fact.id, fact.observation
        finding, earlier = self.knowledge.findings[id], self.findings.get(id, [])
        if fact.is_implied and earlier:
            return
        if id in self.implied:
            earlier = []
        if finding.measure:
            new = self._share_as_count(finding.measure, new) if fact.is_share else new
            observations = self._with_result(id, finding.measure, earlier, new)
        elif not earlier or new in earlier:
            observations = earlier or [new]
        elif new.ago != earlier[-1].ago and self.knowledge.section_of(id) in self.ages:
            observations = _oldest_first([*earlier, new])
        elif _is_normal(finding, new) != _is_normal(finding, earlier[-1]):
            self._require_unstated(id)
            observations = [new]
        elif finding.repeatable and new.details and earlier[-1].details and not fact.continues:
            observations = [*earlier, new]
        else:
            observations = [*earlier[:-1], _merged(earlier[-1], new, id in self.stated)]
        self.findings[id] = observations
        (self.implied.add if fact.is_implied else self.implied.discard)(id)
        self._note_test(self.knowledge.section_of(id) or "", fact)

    def _share_as_count(self, part: Measure, share: Observation) -> Observation:
        """A percentage gives a count where the note gave the total, and otherwise only a level."""
        per_cent, value = part.other_units["%"], share.value or 0
        typical = 100 * (per_cent.times if isinstance(per_cent, Conversion) else per_cent)
        for id in self.stated[::-1]:
            whole = self.knowledge.findings[id].measure if id in self.findings else None
            is_total = whole and whole.unit == part.unit and level(whole, typical) == "normal"
            if is_total and (total := self.findings[id][-1].value):
                return replace(share, value=round(value * total / typical, 2))
        return Observation(level=LEVELS[level(part, value)], ago=share.ago)

    def _with_result(
        self, id: str, measure: Measure, earlier: list[Observation], new: Observation
    ) -> list[Observation]:
        """A later result does not erase an earlier, but a number takes the place of "raised"."""
        if new.baseline is not None and new.value is None and not new.level:
            if not earlier:
                self.baselines[id] = new.baseline
                raise AwaitedError(id)
            return [*earlier[:-1], replace(earlier[-1], baseline=new.baseline)]
        if id in self.baselines and new.value is not None:
            new = replace(new, baseline=self.baselines.pop(id))
        if not earlier or earlier[-1].ago != new.ago:
            return _oldest_first([*earlier, new])
        last = earlier[-1]
        if last.value is not None and new.level == level(measure, last.value):
            return earlier
        is_restated = last.value is None and (new.value is not None or id not in self.stated)
        if is_restated or replace(last, baseline=new.baseline) == new:
            return [*earlier[:-1], replace(new, baseline=new.baseline or last.baseline)]
        return [*earlier, new]


def _is_normal(finding: Finding, observation: Observation) -> bool:
    normal = normal_result(finding).choice
    return observation.choice == normal if observation.choice else not observation.present


def _oldest_first(observations: list[Observation]) -> list[Observation]:
    return sorted(observations, key=lambda one: -durations.hours(one.ago or "now"))


def _merged(old: Observation, new: Observation, adds: bool) -> Observation:
    """Within a note, details add up and the first duration stands. A later note overrules."""
    details = old.details | {
        name: tuple(dict.fromkeys((old.details.get(name, ()) if adds else ()) + chosen))
        for name, chosen in new.details.items()
    }
    first, second = (old, new) if adds else (new, old)
    choice = new.choice or old.choice
    return Observation(
        present=None if choice else new.present,
        choice=choice,
        duration=first.duration or second.duration,
        ago=old.ago and new.ago,
        details=details,
    )
