"""Denials of one kind of a thing, or of something about it, which do not deny the thing."""

from hfp.case.likelihoods import band_values, level
from hfp.case.reader.english import (
    COUNTING_WORDS,
    INTERVENING_WORDS,
    PARTIAL_WORDS,
    WORSENING_WORDS,
    Role,
)
from hfp.case.reader.history import HABIT
from hfp.case.reader.lexicon import CHOICE, Lexicon
from hfp.case.reader.meanings import Rank, Sense
from hfp.case.reader.negation import leading_negation
from hfp.case.reader.sentence import Mention, UnclearError
from hfp.case.reader.tokens import Token
from hfp.knowledge import durations

OFTEN = 0.1  # of the results that have no cause
COMMON_GRADE = 0.05  # of the same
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
        or _is_for_a_time(mention, sense, lexicon)
        or _names_one_kind(mention, sense, lexicon)
    ):
        raise UnclearError(ONLY_ONE_KIND)


def require_whole_wording(mention: Mention, sense: Sense, lexicon: Lexicon) -> None:
    """The same for a wording that denies by itself, such as "never smoked"."""
    is_narrowed = mention.is_narrowed or mention.having(Role.DESCRIPTIVE, Role.ASIDE)
    is_denial = mention.tokens[0].role is Role.NEGATION and not sense.ids
    is_partial = is_denial and (
        (sense.rank is Rank.BEDSIDE and mention.is_narrowed)
        or (sense.rank is Rank.HISTORY and _is_for_a_time(mention, sense, lexicon))
        or any(_is_partial(token, mention, sense) for token in mention.extras)
    )
    if has_side(mention) or (sense.phrase.normal and is_narrowed) or is_partial:
        raise UnclearError(ONLY_ONE_KIND)


def require_normal_otherwise(levels: set[str], id: str, lexicon: Lexicon) -> None:
    """A result that is "not low" is not thereby normal, if it is often high in health."""
    finding = lexicon.knowledge.findings[id]
    if not (finding.measure and levels & {"low", "raised"}):
        return
    bands = [level(finding.measure, value) for value in band_values(finding.measure)]
    shares = zip(bands, finding.measure.normal or (), strict=False)
    if sum(share for band, share in shares if band not in ("normal", *levels)) >= OFTEN:
        raise UnclearError("It denies one level, and the other may hold; give the value")


def require_telling_grade(mention: Mention, lexicon: Lexicon) -> None:
    """A state is not known from a grade of its test's finding that is normal, or often seen."""
    for id, details in mention.details.items():
        choice = lexicon.knowledge.findings[id].choice
        shares = dict(zip(choice.values, choice.normal or (), strict=False)) if choice else {}
        if CHOICE in details and all(shares.get(one, 0) >= COMMON_GRADE for one in details[CHOICE]):
            raise UnclearError(f"'{mention.text}' of that grade is seen in health too")


def denied_by(mention: Mention, sense: Sense, lexicon: Lexicon) -> list[str]:
    """Of a wording's several meanings, not those of its parts: "no extra digoxin" allows some."""
    if len(sense.ids) < 2:
        return list(sense.ids)
    parts = [
        one for one in lexicon.wordings.matches(mention.tokens) if one.tokens != mention.tokens
    ]
    named = {one.ids[0] for part in parts for one in part.meanings() if len(one.ids) == 1}
    return [id for id in sense.ids if id not in named]


def has_side(mention: Mention) -> bool:
    return any(token.word in ("left", "right") for token in mention.extras)


def _narrowing_words(mention: Mention, sense: Sense) -> list[Token]:
    roles = [Role.DESCRIPTIVE, Role.STOPPED, Role.RESPONSE, Role.BOUND, Role.BASELINE]
    roles += [] if sense.measures else [Role.TREND]
    words = [one for one in mention.having(*roles) if one.text not in COUNTING_WORDS]
    words += [
        one for one in mention.extras[-1:] if one.text == "then" and one.position > mention.end
    ]
    words += [one for one in mention.extras if _is_partial(one, mention, sense)]
    if sense.rank is Rank.BEDSIDE:
        words += [one for one in mention.extras if one.text == "before"]
    if not (sense.is_subject or sense.takes_numbers):
        words += [one for one in mention.having(Role.LEVEL) if one.word in ("raised", "low")]
    return words


def _is_partial(token: Token, mention: Mention, sense: Sense) -> bool:
    """As in "no further a", and "no a, now 4 L"."""
    if token.numbers:
        return token.position > mention.end and token.clause != mention.tokens[-1].clause
    is_general = not sense.ids or len(sense.phrase.denies) > 1  # and yields to what was named
    return token.text in PARTIAL_WORDS and token.position < mention.start and not is_general


def _is_for_a_time(mention: Mention, sense: Sense, lexicon: Lexicon) -> bool:
    """One who has "not smoked for a year" once did. An event may be denied for a time."""
    times = mention.having(Role.TIME)
    if not times or sense.rank is not Rank.HISTORY or Role.TAKING in mention.roles:
        return bool(times) and sense.rank is Rank.BEDSIDE
    ids = (*sense.ids, *sense.phrase.denies, *sense.phrase.absent)
    states = [lexicon.knowledge.states.get(id) for id in ids]
    spans = [durations.hours(lexicon.lifetimes[id]) for id in ids if id in lexicon.lifetimes]
    is_long = any("year" in time.word for time in times)
    is_event = any(span < HABIT or not is_long for span in spans)
    return not (is_event or any(one and one.past_episodes for one in states))


def _denies_another_noun(mention: Mention) -> bool:
    """As in "no treatment for a" and "no symptoms of her a"."""
    cue = leading_negation(mention)
    between = [one for one in mention.extras if cue and cue.position < one.position < mention.start]
    is_governed = (bool(between) and between[-1].role is not Role.FILLER) or mention.link == "with"
    has_noun = any(token.text in INTERVENING_WORDS for token in between)
    is_owned = any(token.text in ("his", "her", "their", "from") for token in between[1:])
    return (
        (has_noun and is_governed)
        or any(one.word == "symptom" and one.clause == mention.clause for one in mention.extras)
        or denies_a_change(mention)
        or (is_owned and Role.TAKING not in mention.roles)
    )


def denies_a_change(mention: Mention) -> bool:
    return any(
        one.text in ("change", "changes") and one.position == mention.end + 1
        for one in mention.extras
    )


def _names_one_kind(mention: Mention, sense: Sense, lexicon: Lexicon) -> bool:
    """A synonym such as "breast cancer" affirms its entry, but cannot deny it."""
    if len(mention.tokens) < 2 or sense.phrase.denies or not sense.ids:
        return False
    words = [token.word for token in mention.tokens if token.text not in WORSENING_WORDS]
    if sense.rank is Rank.HISTORY:
        name = {one.word for one in lexicon.tokenizer.tokens(lexicon.knowledge.name(sense.ids[0]))}
        words = [word for word in words if word in name or word not in lexicon.tokenizer.sites]
    return len(words) < len(mention.tokens) and any(
        set(other.ids) & set(sense.ids) for other in lexicon.wordings.exactly(words)
    )
