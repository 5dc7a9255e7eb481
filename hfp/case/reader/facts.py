"""What a mention states: the facts that go into the case."""

from dataclasses import dataclass
from typing import Literal

from msgspec.structs import replace

from hfp.case import values
from hfp.case.model import Observation
from hfp.case.reader.amounts import is_present, read_amounts
from hfp.case.reader.english import Role
from hfp.case.reader.history import Status, history_status
from hfp.case.reader.lexicon import CHOICE, Lexicon, Rank, Sense
from hfp.case.reader.senses import choose_sense
from hfp.case.reader.sentence import Mention, UnclearError
from hfp.case.reader.times import Timing
from hfp.knowledge import durations

ABSENT = Observation(present=False)
PAST_AFTER = durations.hours("1 month")  # a bedside finding older than this is not of this illness


@dataclass(frozen=True)
class Fact:
    kind: Status | Literal["finding", "normal"]
    id: str
    observation: Observation = ABSENT
    is_implied: bool = False  # by a general statement, so it yields to anything specific
    continues: bool = False  # it describes the instance last reported, not another
    alternatives: tuple[str, ...] = ()  # it is about whichever of these was last reported
    test_age: str | None = None
    is_borrowed: bool = False  # it was seen on a test other than its own


def facts_of(mention: Mention, timing: Timing, lexicon: Lexicon) -> list[Fact]:
    """Raises UnclearError rather than state anything that the mention may not mean."""
    if mention.doubt:
        raise mention.doubt
    if Role.UNSURE in mention.roles:
        raise UnclearError("It is in doubt, or only planned, so it is not taken as a fact")
    if Role.OTHER_PERSON in mention.roles:
        raise UnclearError("It is about someone else")
    if mention.is_prefix:
        return _section_facts(mention, timing, lexicon)
    if any(token.role is Role.FAMILY for token in mention.tokens) or Role.FAMILY in mention.roles:
        _settle_family(mention, lexicon)
        timing = Timing()
    return _Statement(mention, choose_sense(mention, lexicon), timing, lexicon).facts()


def _settle_family(mention: Mention, lexicon: Lexicon) -> None:
    """A relative's disease is family history, unless it has a wording of its own as such."""
    words = [token.word for token in mention.tokens if token.role is not Role.FAMILY]
    plain, own = lexicon.wordings.exactly(words), lexicon.wordings.exactly([*words, "family"])
    if any(sense.ids and sense.ids == other.ids for sense in own for other in plain):
        mention.roles.add(Role.FAMILY)
    elif own:
        mention.senses, mention.roles = own, set()


def _section_facts(mention: Mention, timing: Timing, lexicon: Lexicon) -> list[Fact]:
    section = mention.sections[0] if mention.sections else None
    levels = [token.word for token in mention.having(Role.LEVEL)]
    if not levels and not mention.is_negated:
        if mention.having(Role.NUMBER, Role.STOPPED):
            raise UnclearError(f"It does not say what '{mention.text}' refers to")
        return []
    if mention.is_negated:
        is_empty = bool(mention.having(Role.ABSENT)) or not lexicon.is_test(section)
        is_normal = levels == ["abnormal"] or (not levels and is_empty)
    else:
        is_normal = set(levels) == {"normal"}
    is_whole = not (_has_side(mention) or mention.roles & {Role.FAMILY, Role.STOPPED})
    if Role.FORMER in mention.roles and not timing.test_age and lexicon.is_test(section):
        raise UnclearError("It is in the past, and has no date")
    if not (section and is_normal and is_whole) or lexicon.is_stand_in(mention.sections):
        raise UnclearError(f"Say which findings '{mention.text}' refers to")
    return [Fact("normal", section, test_age=timing.test_age)]


def _has_side(mention: Mention) -> bool:
    return any(token.word in ("left", "right") for token in mention.extras)


class _Statement:
    def __init__(self, mention: Mention, sense: Sense, timing: Timing, lexicon: Lexicon) -> None:
        self.mention, self.sense, self.timing, self.lexicon = mention, sense, timing, lexicon
        self.knowledge, self.phrase = lexicon.knowledge, sense.phrase
        self.levels = {token.word for token in mention.having(Role.LEVEL)}

    def facts(self) -> list[Fact]:
        mention, phrase, sense = self.mention, self.phrase, self.sense
        if Role.RESOLVED in mention.roles:
            raise UnclearError("It has resolved, so it is not taken as present")
        if sense.rank not in (Rank.HISTORY, Rank.MECHANISM):
            if Role.FAMILY in mention.roles:
                raise UnclearError("It is about a relative")
            if Role.STOPPED in mention.roles:
                raise UnclearError("It has stopped, so it is not taken as present")
        if mention.having(Role.NUMBER) and sense.takes_numbers:
            return self._measured()
        if phrase.absent or phrase.normal:
            if mention.is_negated or self.levels - {"normal"}:
                raise UnclearError("It denies that something is normal, without saying how")
            return self._affirmed()
        if sense.is_subject:
            return self._judged()
        if "normal" in self.levels:
            return self._called_normal()
        return self._denied() if mention.is_negated else self._affirmed()

    def _measured(self) -> list[Fact]:
        mention, sense = self.mention, self.sense
        has_limit = self.phrase.above or self.phrase.below
        is_so = is_present(mention, self.phrase, self.lexicon) if has_limit else not mention.is_negated
        is_denied = mention.is_negated and not mention.having(Role.ABSENT)
        if is_denied and not self.levels and (has_limit or sense.is_subject):
            raise UnclearError("It denies a value")
        amounts = read_amounts(mention, sense, self.lexicon) if sense.measures else []
        facts = [self._finding(id, observation) for id, observation in amounts]
        signs = [id for id in sense.ids if id not in self.lexicon.measures or not amounts]
        if is_so:
            facts += [fact for id in signs for fact in self._present(id)]
        return facts + self._absent([*self.phrase.absent, *([] if is_so else signs)], False)

    def _judged(self) -> list[Fact]:
        """A measurement or an organ, which says nothing without "normal", "raised" or "no"."""
        mention, ids = self.mention, self.sense.measures
        levels = self.levels - {"abnormal"} if len(self.levels) > 1 else self.levels
        if levels == {"normal"} and not mention.is_negated:
            return self._called_normal()
        if mention.is_negated and not levels and self.phrase.denies:
            return self._denied()
        is_negative = any(
            one.text.startswith(("neg", "-", "(-")) for one in mention.having(Role.ABSENT)
        )
        is_unchanged = bool(levels - {"normal"} or mention.having(Role.TREND))
        if mention.is_negated and (
            is_negative or (is_unchanged and (ids or levels == {"abnormal"}))
        ):
            return self._called_normal()
        if not ids or mention.is_negated or len(levels) != 1:
            if not (levels or mention.is_negated or mention.having(Role.NUMBER, Role.DESCRIPTIVE)):
                raise NoVerdictError(f"It does not say what was found of '{mention.text}'")
            raise UnclearError(f"It does not say what was found of '{mention.text}'")
        level = values.LEVELS.get(levels.pop().replace("positive", "raised"))
        observation = Observation(level=level) if level else Observation(present=True)
        return [self._finding(ids[0], observation)]

    def _called_normal(self) -> list[Fact]:
        mention, sense = self.mention, self.sense
        if sense.is_subject:
            ids = self.phrase.covers or sense.measures
        else:
            verdict = next(token for token in mention.extras if token.word == "normal")
            is_near = (
                verdict.clause in (mention.clause, mention.clause + 1) and not mention.is_narrowed
            )
            has_rival = mention.is_negated or any(one.role is Role.LEVEL for one in mention.tokens)
            is_sign = sense.rank in (Rank.BEDSIDE, Rank.TEST) and is_near and not self.phrase.values
            ids = () if has_rival else self.phrase.covers or (sense.ids if is_sign else ())
        if not ids:
            raise UnclearError(f"It is not clear what is normal about '{mention.text}'")
        self._require_whole()
        return self._absent(ids, is_implied=bool(self.phrase.covers))

    def _denied(self) -> list[Fact]:
        phrase = self.phrase
        self._require_whole()
        if phrase.denies:
            return self._absent(phrase.denies, is_implied=len(phrase.denies) > 1)
        is_level = all(id in self.lexicon.measures for id in phrase.values)
        if not is_level or not self.sense.ids:
            raise UnclearError("It denies only one kind, which cannot be recorded")
        return self._absent(self.sense.ids, is_implied=bool(phrase.values))

    def _require_whole(self) -> None:
        """Denying one kind of a thing, as in "no severe pain", does not deny the thing."""
        mention = self.mention
        roles = [Role.DESCRIPTIVE, Role.STOPPED, Role.RESPONSE]
        is_narrowed = mention.is_narrowed or mention.having(*roles)
        is_narrowed = is_narrowed or (mention.having(Role.TREND) and not self.sense.measures)
        is_timed = self.timing.duration and self.sense.rank is Rank.BEDSIDE
        if _has_side(mention) or (mention.is_negated and (is_narrowed or is_timed)):
            raise UnclearError("It denies only one kind, which cannot be recorded")

    def _absent(self, ids: list[str] | tuple[str, ...], is_implied: bool) -> list[Fact]:
        facts = []
        for id in ids:
            finding = self.knowledge.findings.get(id)
            if not finding:
                status, state = history_status(id, self.mention, self.timing, self.lexicon, True)
                facts.append(Fact(status, state, is_implied=is_implied))
            elif finding.choice:
                first = Observation(choice=next(iter(finding.choice.values)))
                facts.append(self._finding(id, first, is_implied))
            else:
                observation = Observation(level="normal") if finding.measure else ABSENT
                facts.append(self._finding(id, observation, is_implied))
        return facts

    def _affirmed(self) -> list[Fact]:
        phrase = self.phrase
        facts = self._absent(phrase.absent, is_implied=True)
        facts += [Fact("normal", id, test_age=self.timing.test_age) for id in phrase.normal]
        ids = (*self.sense.ids, *phrase.refers_to)
        return facts + [fact for id in ids for fact in self._present(id)]

    def _present(self, id: str) -> list[Fact]:
        finding = self.knowledge.findings.get(id)
        if not finding:
            return [Fact(*history_status(id, self.mention, self.timing, self.lexicon, False))]
        observation = Observation(present=True)
        details = {name: tuple(one) for name, one in self.mention.details.get(id, {}).items()}
        choices = details.pop(CHOICE, ())
        for text in self.phrase.values.get(id, ()):
            if duration := self.lexicon.duration(text):
                observation = replace(observation, duration=duration)
                continue
            given = values.parse_value(finding, text)
            for name, chosen in given.details.items():
                details[name] = tuple(dict.fromkeys(chosen + details.get(name, ())))
            observation = given if given.present is not True else observation
        if choices and finding.choice:
            least = min(choices, key=list(finding.choice.values).index)
            observation = Observation(choice=least)
        return [self._finding(id, replace(observation, details=details))]

    def _finding(self, id: str, observation: Observation, is_implied: bool = False) -> Fact:
        mention, timing = self.mention, self.timing
        section = self.knowledge.section_of(id)
        is_test, is_measure = self.lexicon.is_test(section), id in self.lexicon.measures
        ago = observation.ago or (None if mention.having(Role.NUMBER)[1:] else timing.ago)
        if is_test:
            ago = ago or timing.test_age
        elif not is_measure and observation != ABSENT:
            observation = replace(observation, duration=timing.duration or observation.duration)
        is_old = bool(ago and durations.hours(ago) > PAST_AFTER)
        is_former = Role.FORMER in mention.roles and not mention.having(Role.NUMBER)[1:]
        if is_former and not ago and is_measure and observation.value is not None:
            observation = Observation(baseline=observation.value)
        elif is_former and not ago and is_measure:
            raise UnclearError("It is in the past, and has no date")
        elif (not is_measure and not is_test and (is_old or (is_former and not ago))) or (
            is_former and not ago and is_test and (mention.is_negated or self._names_an_illness())
        ):
            raise UnclearError("It is in the past, so it is not taken as present")
        is_dated_test = bool(section and self.knowledge.sections[section].assumed_age)
        is_elsewhere = bool(mention.sections) and self.lexicon.is_test(mention.sections[0])
        is_own = mention.sections[:1] == (section,) and not self.lexicon.is_stand_in(
            mention.sections
        )
        return Fact(
            "finding",
            id,
            replace(observation, ago=ago),
            is_implied,
            continues=bool(mention.twin or self.phrase.refers_to),
            alternatives=tuple(self.phrase.refers_to)
            if id in self.phrase.refers_to and observation.present
            else (),
            test_age=ago if is_dated_test else None,
            is_borrowed=is_test and is_elsewhere and not is_own and not is_measure,
        )

    def _names_an_illness(self) -> bool:
        states = [id for one in self.mention.senses if one.rank is Rank.HISTORY for id in one.ids]
        return any(self.lexicon.is_passing(id) for id in states)


class NoVerdictError(UnclearError):
    """A subject of which nothing is said. It may only be a heading for what follows."""
