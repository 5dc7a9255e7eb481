"""A finding as a mention reports it: with its details, its time and its test."""

from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

from hfp.case import values
from hfp.case.likelihoods import level
from hfp.case.model import Observation
from hfp.case.reader.english import Role
from hfp.case.reader.history import Status
from hfp.case.reader.lexicon import CHOICE, Lexicon
from hfp.case.reader.meanings import Rank, Sense
from hfp.case.reader.sentence import Mention, UnclearError
from hfp.case.reader.times import Timing
from hfp.knowledge import durations
from hfp.knowledge.schema import Finding, Measure

ABSENT = Observation(present=False)
PAST_AFTER = durations.hours("1 month")  # a bedside finding older than this is not of this illness


class Fact(Struct, frozen=True):
    kind: Status | Literal["finding", "normal"]
    id: str
    observation: Observation = ABSENT
    is_implied: bool = False  # by a general statement, so it yields to anything specific
    continues: bool = False  # it describes the instance last reported, not another
    is_optional: bool = False  # it is about this finding only if that was the last reported
    is_begun: bool = False  # a treatment, which takes the place of one that was stopped
    test_age: str | None = None
    is_share: bool = False  # a count that was given as a percentage of a typical total
    is_borrowed: bool = False  # it was seen on a test other than its own


def normal_result(finding: Finding) -> Observation:
    if finding.choice:
        return Observation(choice=next(iter(finding.choice.values)))
    return Observation(level="normal") if finding.measure else ABSENT


def described(finding: Finding, implied: list[str], written: dict[str, list[str]]) -> Observation:
    """A present finding, with the values that its phrase implies and the details beside it."""
    observation = Observation(present=True)
    details = {name: tuple(chosen) for name, chosen in written.items() if name != CHOICE}
    for text in implied:
        try:
            given = values.parse_value(finding, text)
        except values.BadValueError as error:
            raise UnclearError(f"The knowledge gives it a faulty value: {error}") from error
        for name, chosen in given.details.items():
            details[name] = tuple(dict.fromkeys(chosen + details.get(name, ())))
        observation = observation if given.present else given
    if finding.choice and CHOICE in written:  # of "mild to moderate", the part that is certain
        observation = Observation(choice=min(written[CHOICE], key=[*finding.choice.values].index))
    return replace(observation, details=details)


def dated_fact(
    id: str, observation: Observation, mention: Mention, timing: Timing, lexicon: Lexicon
) -> Fact:
    """Raises UnclearError for what is past in a way that a case cannot hold."""
    section = lexicon.knowledge.section_of(id) or ""
    is_test, is_measure = lexicon.is_test(section), id in lexicon.measures
    is_series = len(mention.having(Role.NUMBER)) > 1 and is_measure
    ago = observation.ago or (None if is_series else timing.ago)
    if is_test:
        ago = ago or timing.test_age
    elif not is_measure and observation != ABSENT:
        observation = replace(observation, duration=timing.duration)
    is_former = Role.FORMER in mention.roles or _is_past_history(id, mention, timing, lexicon)
    is_former |= timing.is_before and is_measure and _is_normal(observation, lexicon.measures[id])
    is_undated_past = is_former and not (ago or is_series)
    lifetime = lexicon.lifetimes.get(id) if observation.present else None
    limit = durations.hours(lifetime) if lifetime else PAST_AFTER
    if is_undated_past and observation.value is not None:
        observation = Observation(baseline=observation.value)
    elif is_undated_past and not (
        lifetime or (is_test and _outlasts(observation, mention, lexicon))
    ):
        raise UnclearError("It is in the past, and has no date")
    elif ago and not (is_test or is_measure) and durations.hours(ago) > limit:
        raise UnclearError("It is in the past, so it is not taken as present")
    is_elsewhere = bool(mention.sections) and lexicon.is_test(mention.sections[0])
    is_own = mention.sections[:1] == (section,) and not lexicon.is_stand_in(mention.sections)
    return Fact(
        "finding",
        id,
        replace(observation, ago=ago),
        test_age=ago if is_test and lexicon.knowledge.sections[section].assumed_age else None,
        is_borrowed=is_test
        and is_elsewhere
        and not is_own
        and bool(lexicon.knowledge.sections[section].silence)
        and not is_measure,
    )


def _is_past_history(id: str, mention: Mention, timing: Timing, lexicon: Lexicon) -> bool:
    """A "history of" a symptom may be this illness's, but that of a level is not today's."""
    is_level = id in lexicon.measures and not mention.having(Role.NUMBER)
    return is_level and Role.HISTORY in mention.roles and not timing.duration


def _is_normal(observation: Observation, measure: Measure) -> bool:
    """A normal value before some event is a baseline. An abnormal one is why it took place."""
    value = observation.value
    return (observation.level if value is None else level(measure, value)) == "normal"


def _outlasts(observation: Observation, mention: Mention, lexicon: Lexicon) -> bool:
    """Whether a test's finding that is itself called old is still there."""
    states = [id for sense in mention.senses if sense.rank is Rank.HISTORY for id in sense.ids]
    is_own = any(
        (one.position < mention.end or one is mention.extras[-1])
        and (not one.text.endswith("ly") or Role.KNOWN in mention.roles)
        for one in mention.having(Role.FORMER)
    )
    is_result = any(one.word == "positive" for one in mention.tokens + mention.extras)
    is_own &= not is_result  # it is the test that was earlier
    return is_own and bool(observation.present) and not any(map(lexicon.is_passing, states))


def outlasts_its_end(mention: Mention, sense: Sense, timing: Timing, lexicon: Lexicon) -> bool:
    """A brief attack or sign is part of this illness, and some illnesses leave a history."""
    if mention.is_negated or not sense.ids:
        return False
    said = {token.text for token in mention.extras}
    if state := lexicon.knowledge.states.get(sense.ids[0]):
        is_dormant = "remission" in said and not lexicon.is_passing(sense.ids[0])
        return (bool(state.past_episodes) or is_dormant) and not timing.ago
    is_brief = any(unit in (timing.duration or "") for unit in ("minute", "hour"))
    if sense.rank is Rank.TEST:
        is_seen = sense.section in mention.sections and not sense.measures
        return is_seen and (is_brief or "later" in said)
    return is_brief and sense.rank is Rank.BEDSIDE and not sense.takes_numbers
