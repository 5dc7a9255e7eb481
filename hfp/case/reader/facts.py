"""What a mention states: the facts that go into the case."""

from collections.abc import Sequence

from msgspec.structs import replace

from hfp.case import values
from hfp.case.model import Observation
from hfp.case.reader.english import DIRECTIONS, Role
from hfp.case.reader.history import denies_the_present, history_status, recent_consequence
from hfp.case.reader.lexicon import CHOICE, Lexicon
from hfp.case.reader.limits import NO_SCALE, is_assay_value, is_present, require_within_limits
from hfp.case.reader.meanings import Rank, Sense
from hfp.case.reader.measurements import read_amounts
from hfp.case.reader.narrowing import (
    ONLY_ONE_KIND,
    denied_by,
    denies_a_change,
    has_side,
    require_normal_otherwise,
    require_telling_grade,
    require_whole,
    require_whole_wording,
)
from hfp.case.reader.negation import leads_with
from hfp.case.reader.observations import (
    Fact,
    dated_fact,
    described,
    normal_result,
    outlasts_its_end,
)
from hfp.case.reader.senses import choose_sense
from hfp.case.reader.sentence import Mention, UnclearError
from hfp.case.reader.sources import site_of_value
from hfp.case.reader.times import Timing


class NoVerdictError(UnclearError):
    """A subject of which nothing is said. It may only be a heading for what follows."""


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
    if Role.FAMILY in mention.roles or any(token.role is Role.FAMILY for token in mention.tokens):
        _settle_family(mention, lexicon)
    if mention.is_negated and not mention.extras:
        _take_denial_as_wording(mention, lexicon)
    if not mention.is_negated and Role.FAMILY not in mention.roles:
        _take_past_as_wording(mention, lexicon)
    return _Statement(mention, choose_sense(mention, lexicon), timing, lexicon).facts()


def _take_denial_as_wording(mention: Mention, lexicon: Lexicon) -> None:
    """The end of "no fever or energy" means what "no energy" means."""
    words = ("no", *(token.word for token in mention.tokens))
    wording = lexicon.wordings.by_words.get(tuple(sorted(words)))
    meanings = wording.meanings if wording else []
    if senses := [
        one for order, one in meanings if order == words and one.ids and not one.phrase.under
    ]:
        mention.senses, mention.is_negated = senses, False


def _take_past_as_wording(mention: Mention, lexicon: Lexicon) -> None:
    """A habit "in college" means what "former" and that habit means, if that is one word."""
    said = mention.tokens + mention.extras
    if mention.is_history and any(token.role is Role.FORMER for token in said):
        names = [token.text for token in mention.tokens if token.role is Role.WORD]
        words = [token.word for token in lexicon.tokenizer.tokens(" ".join(["former", *names]))]
        if names and len(words) == 1:
            mention.senses = lexicon.wordings.exactly(words) or mention.senses


def _settle_family(mention: Mention, lexicon: Lexicon) -> None:
    """A relative's disease is family history, unless it has a wording of its own as such."""
    words = [token.word for token in mention.tokens if token.role is not Role.FAMILY]
    plain, own = lexicon.wordings.exactly(words), lexicon.wordings.exactly([*words, "family"])
    is_event = any(lexicon.lifetimes.keys() & sense.ids for sense in own)
    if is_event and mention.tokens[0].text == "family" and not mention.roles:
        return  # it only says where the patient's own trouble lies
    if any(sense.ids and sense.ids == other.ids for sense in own for other in plain):
        mention.roles.add(Role.FAMILY)
    elif own and len(words) < len(mention.tokens):
        mention.roles.discard(Role.FAMILY)
    elif own and any(not lexicon.lifetimes.keys() & sense.ids for sense in own):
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
    is_whole = not (has_side(mention) or mention.roles & {Role.FAMILY, Role.STOPPED})
    if Role.FORMER in mention.roles and not timing.test_age and lexicon.is_test(section):
        raise UnclearError("It is in the past, and has no date")
    if not (section and is_normal and is_whole) or lexicon.is_stand_in(mention.sections):
        raise UnclearError(f"Say which findings '{mention.text}' refers to")
    return [Fact("normal", section, test_age=timing.test_age)]


def _has_two_verdicts(mention: Mention) -> bool:
    """As in "negative, then positive", "normal but later rose" and "not high but low"."""
    verdicts = mention.having(Role.LEVEL, Role.ABSENT, Role.TREND)
    is_normal = {one.word == "normal" or one.role is Role.ABSENT for one in verdicts}
    if mention.having(Role.NEGATION):
        return len({one.clause for one in mention.having(Role.LEVEL)}) > 1
    return len(is_normal) > 1


class _Statement:
    def __init__(self, mention: Mention, sense: Sense, timing: Timing, lexicon: Lexicon) -> None:
        self.mention, self.sense, self.timing, self.lexicon = mention, sense, timing, lexicon
        self.phrase = sense.phrase
        self.levels = {token.word for token in mention.having(Role.LEVEL)}

    def facts(self) -> list[Fact]:
        mention, phrase, sense = self.mention, self.phrase, self.sense
        if Role.RESOLVED in mention.roles and not outlasts_its_end(
            mention, sense, self.timing, self.lexicon
        ):
            edits = tuple((cue.text, "") for cue in mention.having(Role.RESOLVED))
            raise UnclearError("It has resolved, so it is not taken as present", edits)
        if sense.rank in (Rank.HISTORY, Rank.MECHANISM):
            require_telling_grade(mention, self.lexicon)
        else:
            if Role.FAMILY in mention.roles:
                raise UnclearError("It is about a relative")
            if Role.STOPPED in mention.roles:
                raise UnclearError("It has stopped, so it is not taken as present")
        if mention.having(Role.NUMBER) and sense.takes_numbers:
            return self._measured()
        if any(token.numbers[0] == "0" for token in mention.having(Role.NUMBER)):
            raise UnclearError("It is given as zero")
        if mention.tokens[0].role is Role.NEGATION and denies_a_change(mention):
            raise UnclearError(f"It denies a change, and does not say '{mention.text}'")
        if self._drops_a_value():
            raise UnclearError("It has more numbers than could be placed")
        if sense.ids and not mention.is_negated:
            require_within_limits(mention, sense, self.lexicon)
        if phrase.absent or phrase.normal:
            if mention.is_negated or self.levels - {"normal"}:
                raise UnclearError("It denies that something is normal, without saying how")
            require_whole_wording(mention, sense, self.lexicon)
            return self._affirmed()
        if sense.is_subject:
            return self._judged()
        if "normal" in self.levels:
            return self._called_normal()
        return self._denied() if mention.is_negated else self._affirmed()

    def _drops_a_value(self) -> bool:
        """As "afebrile, then 38.6 C" or "a drug 5 mg, level 3.2" would."""
        numbers = self.mention.having(Role.NUMBER)
        is_level = any(token.text == "level" for token in self.mention.extras)
        is_counted = any(token.numbers for token in self.mention.tokens)
        is_denial = self.phrase.absent and not self.sense.ids
        return bool(numbers and is_level and self.mention.takes_numbers) or bool(
            is_denial and (any(token.unit for token in numbers) or (numbers and is_counted))
        )

    def _measured(self) -> list[Fact]:
        mention, sense, phrase = self.mention, self.sense, self.phrase
        has_limit = phrase.above or phrase.below
        is_denied = mention.is_negated and all(one.word != "negative" for one in mention.extras)
        if is_denied and not self.levels and (has_limit or sense.is_subject):
            raise UnclearError("It denies a value")
        is_so = is_present(mention, phrase, self.lexicon) if has_limit else not mention.is_negated
        amounts = read_amounts(mention, sense, self.lexicon) if sense.measures else []
        signs = [id for id in sense.ids if id not in self.lexicon.measures or not amounts]
        if not (amounts or has_limit or self.levels) and is_assay_value(mention, sense):
            raise UnclearError(NO_SCALE)
        if site := site_of_value(mention, sense, self.lexicon):
            if not (is_so and signs):
                raise UnclearError(f"A value for '{site.text}' is not the usual measurement")
            amounts = []
        facts = [self._fact(id, observation) for id, observation in amounts]
        if all(token.unit == "%" for token in mention.having(Role.NUMBER)):
            facts = [replace(fact, is_share=self._is_count(fact)) for fact in facts]
        if is_so:
            return facts + self._present(signs) + self._absent(phrase.absent, is_implied=True)
        return facts + self._absent(signs, is_implied=bool(has_limit))

    def _is_count(self, fact: Fact) -> bool:
        measure = self.lexicon.measures.get(fact.id)
        if not measure or fact.observation.value is None:
            return False
        return measure.unit.endswith("/L") and "%" in measure.other_units

    def _judged(self) -> list[Fact]:
        """A measurement or an organ, which says nothing without "normal", "raised" or "no"."""
        mention, measures = self.mention, self.sense.measures
        cannot_be_low = self.sense.rank is Rank.TEST and self._cannot_be_low()
        levels = self.levels - {"abnormal", "positive"} or self.levels
        if measures and len(mention.extras) == 1 and mention.extras[0].text in DIRECTIONS:
            levels = {DIRECTIONS[mention.extras[0].text]}
        if _has_two_verdicts(mention):
            raise UnclearError("It gives two results, without saying which is the last")
        if mention.is_negated:
            if not levels and self.phrase.denies:
                return self._denied()
            is_negative = any(one.word == "negative" for one in mention.having(Role.ABSENT))
            is_changed = bool(levels - {"normal"}) or self._denies_any_rise()
            is_scaled = self.sense.takes_numbers or levels == {"abnormal"}
            if is_negative or (is_changed and is_scaled):
                for id in measures[:1]:
                    require_normal_otherwise(levels, id, self.lexicon)
                return self._called_normal()
        elif levels == {"normal"} or (levels == {"low"} and cannot_be_low):
            return self._called_normal()
        elif len(levels) == 1 and measures and (levels != {"positive"} or self._cannot_be_low()):
            level = values.LEVELS.get(levels.pop().replace("positive", "raised"))
            return [
                self._fact(measures[0], Observation(level=level, present=None if level else True))
            ]
        elif levels == {"raised" if self.phrase.above else "low"} and self.sense.takes_numbers:
            return self._affirmed()
        is_bare = not (
            levels or mention.is_negated or mention.having(Role.NUMBER, Role.DESCRIPTIVE)
        )
        error = NoVerdictError if is_bare else UnclearError
        raise error(f"It does not say what was found of '{mention.text}'")

    def _denies_any_rise(self) -> bool:
        """With "no rise", what starts from nothing is normal. The rest is merely steady."""
        trends = [token.text for token in self.mention.having(Role.TREND)]
        if not self.sense.measures:
            return bool(trends)
        return trends == ["rise"] and self._cannot_be_low()

    def _cannot_be_low(self) -> bool:
        measures = [self.lexicon.measures[id] for id in self.sense.measures[:1]]
        return any(one.normal_range and one.normal_range[0] <= one.plausible[0] for one in measures)

    def _called_normal(self) -> list[Fact]:
        mention, sense = self.mention, self.sense
        ids: Sequence[str] = self.phrase.covers or sense.measures
        if not sense.is_subject:
            verdict = next(token for token in mention.extras if token.word == "normal")
            is_near = verdict.clause <= mention.clause + 1 and not mention.is_narrowed
            is_near &= not mention.start < verdict.position < mention.end
            has_rival = mention.is_negated or any(one.role is Role.LEVEL for one in mention.tokens)
            is_sign = sense.rank in (Rank.BEDSIDE, Rank.TEST) and not self.phrase.values
            ids = sense.ids if is_near and is_sign and not has_rival else ()
        if not ids:
            raise UnclearError(f"It is not clear what is normal about '{mention.text}'")
        require_whole(self.mention, self.sense, self.lexicon)
        return self._absent(ids, is_implied=sense.is_subject and bool(self.phrase.covers))

    def _denied(self) -> list[Fact]:
        phrase = self.phrase
        require_whole(self.mention, self.sense, self.lexicon)
        if phrase.denies:
            return self._absent(phrase.denies, is_implied=len(phrase.denies) > 1)
        ids = denied_by(self.mention, self.sense, self.lexicon)
        if not ids or not self.lexicon.measures.keys() >= phrase.values.keys():
            raise UnclearError(ONLY_ONE_KIND)
        for id, levels in phrase.values.items():
            require_normal_otherwise(set(levels), id, self.lexicon)
        return self._absent(ids, is_implied=bool(phrase.values))

    def _affirmed(self) -> list[Fact]:
        phrase = self.phrase
        facts = self._absent(phrase.absent, is_implied=True)
        facts += [Fact("normal", id, test_age=self.timing.test_age) for id in phrase.normal]
        facts += self._present([id for id in self.sense.ids if id not in phrase.refers_to])
        referring = self._present(phrase.refers_to)
        return facts + [replace(fact, continues=True, is_optional=True) for fact in referring]

    def _absent(self, ids: Sequence[str], is_implied: bool) -> list[Fact]:
        facts = []
        for id in ids:
            if finding := self.lexicon.knowledge.findings.get(id):
                fact = self._fact(id, normal_result(finding))
            else:
                fact = Fact(*history_status(id, self.mention, self.timing, self.lexicon, True))
                if fact.id != id and denies_the_present(id, self.mention, self.lexicon):
                    facts.append(replace(fact, is_implied=True))
                    fact = Fact("denied", id)
            facts.append(replace(fact, is_implied=True) if is_implied else fact)
        return facts

    def _present(self, ids: Sequence[str]) -> list[Fact]:
        mention, facts = self.mention, []
        for id in ids:
            if finding := self.lexicon.knowledge.findings.get(id):
                implied, written = self.phrase.values.get(id, []), mention.details.get(id, {})
                if len(self.phrase.values) > 1 and implied:  # the wording gives each its grade
                    written = {name: one for name, one in written.items() if name != CHOICE}
                fact = self._fact(id, described(finding, implied, written))
                facts.append(replace(fact, continues=True) if mention.twin else fact)
            else:
                status = history_status(id, mention, self.timing, self.lexicon, False)
                facts.append(Fact(*status, is_begun=leads_with(mention, "started")))
                if recent := recent_consequence(id, mention, self.timing, self.lexicon):
                    facts.append(Fact("known", recent))
        return facts

    def _fact(self, id: str, observation: Observation) -> Fact:
        return dated_fact(id, observation, self.mention, self.timing, self.lexicon)
