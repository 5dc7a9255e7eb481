"""Denials of one kind of a thing, or of something about it, which do not deny the thing."""

from hfp.case.reader.english import (
    COUNTING_WORDS,
    INTERVENING_WORDS,
    WORSENING_WORDS,
    Role,
)
from hfp.case.reader.lexicon import Lexicon, Rank, Sense
from hfp.case.reader.negation import leading_negation
from hfp.case.reader.sentence import Mention, UnclearError
from hfp.case.reader.tokens import Token

ONLY_ONE_KIND = "It denies only one kind, which cannot be recorded"


def require_whole(mention: Mention, sense: Sense, lexicon: Lexicon) -> None:
    if has_side(mention):
        raise UnclearError(ONLY_ONE_KIND)
    if not mention.is_negated:
        return
    if sense.rank in (Rank.HISTORY, Rank.MECHANISM) and _denies_another_noun(mention):
        raise UnclearError(f"It denies something about '{mention.text}', and not the thing itself")
    if (
        mention.is_narrowed
        or _narrowing_words(mention, sense)
        or is_for_a_time(mention, sense, lexicon)
        or _names_a_worse_kind(mention, sense, lexicon)
    ):
        raise UnclearError(ONLY_ONE_KIND)


def has_side(mention: Mention) -> bool:
    return any(token.word in ("left", "right") for token in mention.extras)


def _narrowing_words(mention: Mention, sense: Sense) -> list[Token]:
    roles = [Role.DESCRIPTIVE, Role.STOPPED, Role.RESPONSE, Role.BOUND]
    roles += [] if sense.measures else [Role.TREND]
    words = [one for one in mention.having(*roles) if one.text not in COUNTING_WORDS]
    words += [
        one for one in mention.extras[-1:] if one.text == "then" and one.position > mention.end
    ]
    if sense.rank is Rank.BEDSIDE:
        words += [one for one in mention.extras if one.text == "before"]
    if not (sense.is_subject or sense.takes_numbers):
        words += [one for one in mention.having(Role.LEVEL) if one.word in ("raised", "low")]
    return words


def is_for_a_time(mention: Mention, sense: Sense, lexicon: Lexicon) -> bool:
    """One who has "not smoked for a year" once did. An event may be denied for a time."""
    times = mention.having(Role.TIME)
    if not times or sense.rank is not Rank.HISTORY or Role.TAKING in mention.roles:
        return bool(times) and sense.rank is Rank.BEDSIDE
    ids = (*sense.ids, *sense.phrase.denies, *sense.phrase.absent)
    states = [lexicon.knowledge.states.get(id) for id in ids]
    is_event = any(one and one.past_episodes for one in states) or lexicon.lifetimes.keys() & ids
    return not is_event


def _denies_another_noun(mention: Mention) -> bool:
    """As in "no treatment for a" and "no symptoms of her a"."""
    cue = leading_negation(mention)
    between = [one for one in mention.extras if cue and cue.position < one.position < mention.start]
    is_governed = (bool(between) and between[-1].role is not Role.FILLER) or mention.link == "with"
    has_noun = any(token.text in INTERVENING_WORDS for token in between)
    is_owned = any(token.text in ("his", "her", "their", "from") for token in between[1:])
    return (has_noun and is_governed) or (is_owned and Role.TAKING not in mention.roles)


def _names_a_worse_kind(mention: Mention, sense: Sense, lexicon: Lexicon) -> bool:
    """A synonym such as "asthma attack" affirms its entry, but cannot deny it."""
    rest = [token.word for token in mention.tokens if token.text not in WORSENING_WORDS]
    if len(rest) == len(mention.tokens) or sense.phrase.denies:
        return False
    return any(set(other.ids) & set(sense.ids) for other in lexicon.wordings.exactly(rest))
