"""Denials and verdicts of normal that are made with an exception."""

from itertools import pairwise, takewhile, zip_longest

from hfp.case.reader.english import EXCEPTING_WORDS, QUALIFYING_WORDS, Role
from hfp.case.reader.sentence import Mention, Sentence, UnclearError


def doubt_exceptions(sentence: Sentence) -> None:
    """A denial such as "no swelling except at night" is not a whole one."""
    _doubt_what_is_normal(sentence)
    for mention, following in zip_longest(sentence.mentions, sentence.mentions[1:]):
        if mention.is_negated and following and _is_exception(following, mention, sentence):
            mention.add_doubt(UnclearError("It is denied with an exception"))
        elif mention.is_negated and mention.link != "but":
            clauses = {token.clause for token in mention.tokens + mention.extras} - {mention.clause}
            is_unknown = following and following.link == "but" and not following.senses
            if is_unknown or any(sentence.opener(clause) == "but" for clause in clauses):
                negation = next(iter(mention.having(Role.NEGATION)), None)
                if is_unknown or not negation or negation.clause <= mention.clause:
                    mention.add_doubt(UnclearError("It is denied with an exception"))


def _is_exception(item: Mention, denied: Mention, sentence: Sentence) -> bool:
    """One of what was denied, as in "no murmur other than a soft one", or its cause."""
    ids = {id for sense in item.senses for id in sense.ids}
    is_cause = item.is_history and denied.is_bedside
    return sentence.clauses[item.clause][0].text in EXCEPTING_WORDS and (
        is_cause or any(ids.intersection([*one.ids, *one.phrase.denies]) for one in denied.senses)
    )


def _doubt_what_is_normal(sentence: Sentence) -> None:
    """Nothing is surely normal beside an exception of which too little is said or known."""
    for item, following in zip_longest(sentence.mentions, sentence.mentions[1:]):
        if not item.doubt and _is_normal(item):
            if _is_qualified(item, following, sentence):
                item.doubt = UnclearError("It is called normal only in part")
            elif _is_called_normal_apart(item, sentence):
                item.doubt = UnclearError("It is not clear what is normal")
        is_excepted = sentence.clauses[item.clause][0].text in EXCEPTING_WORDS
        if is_excepted and (item.is_bare or not (item.senses or item.is_prefix)):
            for other in filter(_is_normal, sentence.mentions):
                other.add_doubt(UnclearError("It is called normal with an exception"))


def _is_qualified(mention: Mention, following: Mention | None, sentence: Sentence) -> bool:
    """As in "barely awake", "oriented to person but not place" and "crackles that clear"."""
    start = sentence.clauses[mention.clause][0].position
    end = sentence.clauses[following.clause][0].position if following else len(sentence.tokens)
    tokens = [one for one in sentence.tokens[start:end] if one not in mention.tokens]
    if any(one.numbers for one in tokens) or any(
        one.ids for one in mention.senses if one.phrase.absent
    ):
        return False
    beside = takewhile(lambda one: one.position == start or one.role is not Role.SEPARATOR, tokens)
    words = [one.text for one in beside if (one.text, one.position) != ("only", mention.end + 1)]
    return not QUALIFYING_WORDS.isdisjoint(words) or any(
        (first.word == "but" and second.text == "not")
        or (first.text in ("that", "which") and second.word == "normal")
        for first, second in pairwise(tokens)
    )


def _is_normal(mention: Mention) -> bool:
    return mention.says_normal or any(one.word == "normal" for one in mention.extras)


def _is_called_normal_apart(mention: Mention, sentence: Sentence) -> bool:
    """In "cardiomegaly, clear", it is something else that is clear."""
    if mention.says_normal or mention.takes_numbers or mention.is_prefix:
        return False
    return not any(one.is_subject for one in mention.senses) and any(
        one.position > mention.end and sentence.clauses[one.clause][0].text == ","
        for one in mention.extras
        if one.word == "normal"
    )
