"""What naming a state says: that it is known, taken, stopped, denied, past or a relative's."""

import re
from typing import Literal

from hfp.case.reader.english import ADJUSTING_WORDS, EVIDENCE_WORDS, INTERVENING_WORDS, Role
from hfp.case.reader.lexicon import Lexicon
from hfp.case.reader.negation import leads_with
from hfp.case.reader.sentence import Mention, UnclearError
from hfp.case.reader.times import Timing
from hfp.knowledge import durations
from hfp.knowledge.schema import State

Status = Literal["known", "therapies", "denied", "stopped", "family"]
STILL_CURRENT = durations.hours("2 days")  # a passing illness dated later than this is not past
HABIT = durations.hours("1 year")  # a risk that lasts this long may go on in spite of "history of"
_TALLY = re.compile(r"x ?\d+|\d+ ?(?:x|times)")


def history_status(
    id: str, mention: Mention, timing: Timing, lexicon: Lexicon, is_denied: bool
) -> tuple[Status, str]:
    """The list of the case that the mention adds to, and the state that it adds."""
    roles, name = mention.roles, lexicon.knowledge.name(id)
    state = lexicon.knowledge.states.get(id, State())
    if Role.FAMILY in roles:
        if state.kind == "therapy" and not state.prior and not is_denied:
            id = next(iter(state.causes), id)  # it is given for nothing else
            state = lexicon.knowledge.states.get(id, state)
        if is_denied or state.kind == "therapy":
            raise UnclearError("It is about a relative, and cannot be recorded")
        return "family", id
    is_therapy = state.kind == "therapy" or (
        not state.kind
        and not state.diagnostic
        and id in lexicon.knowledge.states
        and _is_taken(mention)
        and not any(token.text in INTERVENING_WORDS for token in mention.extras)
    )
    if mention.is_supposed:
        raise UnclearError(f"{name} is only supposed or planned, so it is not taken as a fact")
    doses = ADJUSTING_WORDS if state.kind == "therapy" else ()
    levels = {one.word for one in mention.having(Role.LEVEL) if one.text not in doses}
    levels -= {"positive"}
    levels |= {token.word for token in mention.having(Role.TREND)}
    if levels and not is_denied and not _is_taken(mention):
        raise UnclearError(f"{name} cannot be {levels.pop()}")
    if Role.STOPPED in roles and is_therapy:
        if is_denied:
            raise UnclearError("It denies that something was stopped")
        return "stopped", id
    if is_therapy and is_denied and Role.TAKING in roles and mention.having(Role.TIME):
        return "stopped", id
    id = _episode(id, state, mention, timing, lexicon, is_denied) or ""
    if not id:
        raise UnclearError(f"{name} is in the past, so it is not taken as present")
    return "denied" if is_denied else "therapies" if is_therapy else "known", id


def denies_the_present(id: str, mention: Mention, lexicon: Lexicon) -> bool:
    """Whether a denial that is taken to be of past episodes is of the state itself as well."""
    state = lexicon.knowledge.states.get(id, State())
    if not state.past_episodes or Role.FORMER in mention.roles:
        return False
    return state.kind == "risk" or (lexicon.is_lasting(id) and Role.HISTORY not in mention.roles)


def recent_consequence(id: str, mention: Mention, timing: Timing, lexicon: Lexicon) -> str | None:
    """The state that is true as well where this one is dated recently enough."""
    state = lexicon.if_recent.get(id)
    if not state or mention.roles & {Role.FAMILY, Role.STOPPED}:
        return None
    if timing.ago and state in lexicon.lifetimes:
        return (
            state
            if durations.hours(timing.ago) <= durations.hours(lexicon.lifetimes[state])
            else None
        )
    return state if _is_recent(mention) else None


def _is_recent(mention: Mention) -> bool:
    return any(token.word == "recent" for token in mention.extras + mention.tokens)


def _is_over(mention: Mention) -> bool:
    """As in "had an attack" or "attack x2"."""
    said = {token.text for token in mention.extras}
    is_counted = any(text == "twice" or _TALLY.fullmatch(text) for text in said)
    is_had = "had" in said and "been" not in said
    return (is_counted or is_had) and said.isdisjoint(("today", "now", "just", "acute"))


def _has_come_back(mention: Mention) -> bool:
    """As in "recurrent a, treated 4 years ago"."""
    is_apart = any(one.ago and one.clause > mention.tokens[0].clause for one in mention.extras)
    return is_apart and leads_with(mention, "recurrent", "relapsed")


def _is_taken(mention: Mention) -> bool:
    is_on = any(token.text == "on" and token.position < mention.start for token in mention.extras)
    return is_on or bool(mention.roles & {Role.TAKING, Role.STOPPED})


def _is_kept_up(id: str, mention: Mention, lexicon: Lexicon) -> bool:
    """A treatment that comes with a lasting state, as with a transplant, does not lapse."""
    return any(
        id in sense.ids[1:] and sense.ids[0] not in lexicon.lifetimes for sense in mention.senses
    ) and lexicon.is_lasting(id)


def _episode(
    id: str, state: State, mention: Mention, timing: Timing, lexicon: Lexicon, is_denied: bool
) -> str | None:
    """The state itself while it may still hold, or else the one that a history of it means."""
    is_after = any(one.word == "after" and one.position < mention.start for one in mention.extras)
    is_recent = _is_recent(mention) or (is_after and bool(state.past_episodes))
    hours = durations.hours(timing.ago) if timing.ago else None
    is_past = bool(mention.roles & {Role.HISTORY, Role.FORMER, Role.STOPPED, Role.RESOLVED})
    is_past = is_past and not (timing.duration and Role.HISTORY in mention.roles and hours is None)
    is_current = hours is not None and hours <= STILL_CURRENT
    is_ruled_out = Role.ABSENT in mention.roles or any(
        one.role is Role.ABSENT or one.text in EVIDENCE_WORDS for one in mention.extras
    )
    is_dated = is_past or is_recent or hours is not None or (is_denied and not is_ruled_out)
    is_dated |= _is_over(mention) and not timing.duration
    if state.past_episodes and is_dated and not is_current:
        if _has_come_back(mention):
            raise UnclearError("It has come back, so the date may be only its treatment's")
        for episode in state.past_episodes:
            limit = durations.hours(episode.within) if episode.within else None
            if limit is None or (is_recent if hours is None else hours <= limit):
                return episode.state
        return None
    if Role.STOPPED in mention.roles:
        return None
    lifetime = None if _is_kept_up(id, mention, lexicon) else lexicon.lifetimes.get(id)
    if not lifetime and not lexicon.is_passing(id) and lexicon.knowledge.section_of(id):
        return id
    is_habit = state.kind == "risk" and lifetime and durations.hours(lifetime) >= HABIT
    if lifetime and (is_habit or lexicon.is_lasting(id)):
        is_former = Role.FORMER in mention.roles or (is_past and state.diagnostic and not is_denied)
        if state.kind == "therapy" and not (is_denied or is_recent or timing.duration):
            is_former |= leads_with(mention, "had") and _is_over(mention) and not _is_taken(mention)
        is_stale = hours > durations.hours(lifetime) if hours else is_former
        return None if is_stale and Role.KNOWN not in mention.roles else id
    if hours is not None:
        return id if hours <= (durations.hours(lifetime) if lifetime else STILL_CURRENT) else None
    if lifetime:
        is_relatives = any(
            one.role is Role.FAMILY and one.text != "family" for one in mention.tokens
        )
        is_past |= state.diagnostic and any(token.text == "times" for token in mention.extras)
        return id if is_recent or is_denied or not (is_past or is_relatives) else None
    return None if is_past or is_recent else id
