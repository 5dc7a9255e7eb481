"""Which measurement each of several numbers belongs to."""

from itertools import pairwise

from msgspec.structs import replace

from hfp.case.reader.english import ARRIVAL_WORDS, LATEST_WORDS, Role
from hfp.case.reader.sentence import Mention, Sentence, UnclearError
from hfp.case.reader.tokens import Token


def sort_values(sentence: Sentence) -> None:
    if not sentence.has(Role.NUMBER):
        return
    for first, second in list(pairwise(sentence.mentions)):
        if first.difference and first.difference is second.difference and _is_pair(first, second):
            first.extras += second.extras
            sentence.remove(second)
    for first, second in pairwise(sentence.mentions):
        _deal_out(first, second)
        _continue_series(first, second)
    for index, mention in enumerate(sentence.mentions):
        if mention.takes_numbers and mention.having(Role.NUMBER):
            _reclaim(mention, sentence.mentions[index + 1 :])
            is_shared = index > 0 and mention.link in ("and", "/")
            if not (is_shared and sentence.mentions[index - 1].is_bare):
                _mark_repeats(mention, sentence)
            mention.extras.sort(key=lambda token: token.position)


def _is_pair(*mentions: Mention) -> bool:
    """Whether a measurement is named twice, as in "left pressure 180, right pressure 130"."""
    is_same = len({tuple(sense.measures for sense in one.senses) for one in mentions}) == 1
    return is_same and all(len(one.having(Role.NUMBER)) == 1 for one in mentions)


def _deal_out(first: Mention, second: Mention) -> None:
    """In "a/b 130/5.9", each has its own number."""
    numbers = second.having(Role.NUMBER)
    if second.link != "/" or first.link == "/" or first.extras or len(numbers) != 1:
        return
    is_single = all(
        max((len(sense.measures) for sense in one.senses), default=0) == 1
        for one in (first, second)
    )
    if is_single and first.senses[-1].measures == second.senses[-1].measures:
        first.doubt = second.doubt = UnclearError("It has more numbers than could be placed")
    elif is_single and len(numbers[0].numbers) == 2:
        second.extras.remove(numbers[0])
        for mention, number in zip((first, second), numbers[0].numbers, strict=True):
            mention.extras.append(replace(numbers[0], text=number, word=number, numbers=(number,)))


def _continue_series(first: Mention, second: Mention) -> None:
    """In "88% -> 95% 2 L mask", the 95% is not the mask's."""
    numbers, leading = first.having(Role.NUMBER), second.having(Role.NUMBER)
    awaits = bool(first.extras) and first.extras[-1].word in ("then", "to")
    for token in leading[:1] if awaits and numbers else ():
        if token.position < second.start and token.unit == numbers[-1].unit:
            second.extras.remove(token)
            first.extras.append(token)


def _reclaim(mention: Mention, following: list[Mention]) -> None:
    """In "94% on a mask, 86% on air", both numbers are the measurement's."""
    unit = mention.having(Role.NUMBER)[0].unit
    for other in following[:2]:
        values = [one for one in other.having(Role.NUMBER) if one.unit == unit]
        if other.says_absent and other.is_history and not other.takes_numbers:
            mention.unaided = other.clause
            clauses = {one.clause for one in values} - {other.clause}
            moved = [one for one in other.extras if one in values or one.clause in clauses]
            mention.extras += moved
            other.extras = [one for one in other.extras if one not in moved]
            continue
        if mention.unaided is not None and any(one.position < other.start for one in values):
            other.doubt = UnclearError("Only the value without it is recorded")
        return


def _mark_repeats(mention: Mention, sentence: Sentence) -> None:
    """A number is a later result in "14 and 15", and in "80, 110 after treatment"."""
    for last, token in pairwise(mention.having(Role.NUMBER)):
        between = [one.word for one in sentence.tokens[last.position + 1 : token.position]]
        is_last = token is sentence.clauses[token.clause][-1]
        is_last = is_last and sentence.text_at(last.position - 1) != "between"
        is_after = between[-1:] in ([","], ["and"]) and _is_afterward(last, token, sentence)
        if (between == ["and"] and is_last) or is_after:
            then = Token("then", "then", Role.ASIDE, position=token.position - 1)
            mention.extras.append(replace(then, clause=token.clause, counts=False))


def _is_afterward(last: Token, number: Token, sentence: Sentence) -> bool:
    """As in "35 at home, 72 on arrival", but not "72 today, 35 on arrival"."""
    between = sentence.tokens[last.position + 1 : number.position - 1]
    if any(one.role in (Role.SEPARATOR, Role.PRESENT, Role.TIME) for one in between):
        return False
    following = [one.text for one in sentence.tokens[number.position + 1 : number.position + 3]]
    if following[:1] in (["after"], ["post"]):
        return True
    said = {one.text for one in sentence.tokens[: number.position]}
    is_on_arrival = bool(between) and not ARRIVAL_WORDS.isdisjoint(following)
    return is_on_arrival and said.isdisjoint(LATEST_WORDS)
