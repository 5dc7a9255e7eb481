"""Words around a mention that make it tried, supposed, sought or merely possible."""

from itertools import pairwise

from hfp.case.reader.english import (
    CONTINGENT_WORDS,
    SUPPOSING_WORDS,
    Role,
)
from hfp.case.reader.meanings import Rank
from hfp.case.reader.negation import leading_negation
from hfp.case.reader.sentence import LISTING, Mention, Sentence, UnclearError
from hfp.case.reader.tokens import Token


def read_response(mention: Mention) -> None:
    """A treatment that gave "no relief" was still given."""
    responses = mention.having(Role.RESPONSE)
    if responses and responses[0].position < mention.start:
        cue = leading_negation(mention)
        if all(sense.rank is Rank.HISTORY for sense in mention.senses):
            mention.extras = [one for one in mention.extras if one not in (cue, responses[0])]
            mention.is_negated, mention.was_tried = False, True
            mention.roles.add(Role.TAKING)
        else:
            mention.add_doubt(UnclearError("It does not say what was affected"))


def share_responses(mentions: list[Mention]) -> None:
    """In "no response to a or b", b was given too."""
    for first, second in pairwise(mentions):
        has_response = any(token.role is Role.RESPONSE for token in first.tokens)
        is_item = second.link in LISTING and second.is_history and not second.is_negated
        if (first.was_tried or has_response) and is_item:
            second.was_tried = True


def read_surroundings(sentence: Sentence, mention: Mention) -> None:
    """A state is only supposed after "consistent with", and has ended before "until"."""
    ranks = {sense.rank for sense in mention.senses}
    if ranks.isdisjoint((Rank.HISTORY, Rank.MECHANISM)):
        return
    before = [
        token
        for token in sentence.tokens[: mention.end]
        if (token.counts or token.role is Role.ASIDE) and token not in mention.tokens
    ]
    following = sentence.text_at(mention.end + 1)
    mention.is_supposed = following == "like" or any(
        token.text in SUPPOSING_WORDS for token in before[-2:]
    )
    is_ahead = any(token.text == "before" and token.position for token in before[-2:])
    mention.is_supposed |= is_ahead  # "seen before surgery"
    if _is_sought(before, mention, sentence) and Rank.BEDSIDE not in ranks:
        mention.roles.add(Role.UNSURE)
    if following == "until" and not mention.is_negated:
        mention.roles.add(Role.STOPPED)


def is_contingent(sentence: Sentence, mention: Mention) -> bool:
    """As in "a drug as needed for pain"."""
    at = mention.start - 1 - (sentence.text_at(mention.start - 1) == "for")
    return sentence.text_at(at) in CONTINGENT_WORDS


def _is_sought(before: list[Token], mention: Mention, sentence: Sentence) -> bool:
    """As in "for surgery", "checked for a" and "scan for a"."""
    names = [token for tokens, _ in sentence.prefixes for token in tokens]
    before = [token for token in before if token.position < mention.start]
    is_for = bool(before) and before[-1].text == "for"
    is_treated = any(one.text in ("treatment", "therapy") for one in before)
    return (
        is_for
        and not is_treated
        and all(one.role is Role.FILLER or one.text == "not" or one in names for one in before[:-1])
    )
