"""Signs that are given as a number, and are present only past a limit."""

import re
from itertools import pairwise

from hfp.case.reader.amounts import Amount, amounts_of, bound_of, numbers_of
from hfp.case.reader.english import Role
from hfp.case.reader.lexicon import Lexicon
from hfp.case.reader.meanings import Rank, Sense
from hfp.case.reader.scales import CONCENTRATIONS
from hfp.case.reader.sentence import Mention, UnclearError
from hfp.knowledge import durations
from hfp.knowledge.phrases import Phrase

NO_SCALE = "Its number cannot be judged; say whether it is positive"
_LOW_TITER = re.compile(r"\b1[:/ ][248]0\b")


def is_present(mention: Mention, phrase: Phrase, lexicon: Lexicon) -> bool:
    """Whether a sign that is given as a number is past its limit."""
    first, *others = amounts_of(mention)
    is_so = _is_past(first, phrase, lexicon)
    if not is_so and any(
        one.unit == first.unit and _is_past(one, phrase, lexicon) for one in others
    ):
        raise UnclearError("It has more numbers than could be placed")
    return is_so


def require_within_limits(mention: Mention, sense: Sense, lexicon: Lexicon) -> None:
    """A sign that is named outright may yet be undone by the number beside it."""
    if not mention.extras or sense.ids[0] not in lexicon.knowledge.findings:
        return
    is_unjudged = sense.rank is Rank.TEST and not mention.having(Role.LEVEL)
    if is_unjudged and _LOW_TITER.search(" ".join(token.text for token in mention.extras)):
        raise UnclearError("A low titer may be positive or negative")
    if not mention.having(Role.NUMBER):
        return
    if is_unjudged and is_assay_value(mention, sense):
        raise UnclearError(NO_SCALE)
    if any(one.word == "<" and after.unit == "%" for one, after in pairwise(mention.extras)):
        raise UnclearError("It gives a limit that leaves the sign open")
    names = [one for match in lexicon.wordings.matches(mention.tokens) for one in match.meanings()]
    limits = [one.phrase for one in names if one.ids[:1] == sense.ids[:1]]
    limits += lexicon.least_differences.get(sense.ids[0], [])
    for amount in amounts_of(mention):
        verdicts = [
            _is_past(amount, phrase, lexicon)
            for phrase in limits
            if amount.unit in map(lexicon.unit, phrase.above or phrase.below)
        ]
        if verdicts and not any(verdicts):
            raise UnclearError(f"{amount.token.text} is too little for '{mention.text}'")


def is_assay_value(mention: Mention, sense: Sense) -> bool:
    """As in "rheumatoid factor 8", where only the laboratory knows what is high."""
    numbers = [one for one in mention.having(Role.NUMBER) if one.position == mention.end + 1]
    is_named = not sense.phrase.values and all(one.role is Role.WORD for one in mention.tokens)
    return is_named and any(
        one.unit.endswith(CONCENTRATIONS)
        or (
            not one.unit
            and one is mention.extras[-1]
            and len(one.numbers) == 1
            and not mention.sections
        )
        for one in numbers
    )


def _is_past(amount: Amount, phrase: Phrase, lexicon: Lexicon) -> bool:
    limits = phrase.above or phrase.below
    by_unit = {lexicon.unit(unit): limit for unit, limit in limits.items()}
    limit = by_unit.get(amount.unit) if amount.unit else next(iter(by_unit.values()))
    numbers, bound = numbers_of(amount.token.numbers[0]), bound_of(amount)
    spans = [one for one in amount.after if one.role is Role.TIME and not one.ago]
    if spans and (hourly := by_unit.get(lexicon.unit(f"{amount.unit}/h"))):
        limit = hourly * durations.hours(spans[0].word)  # as in "200 mL in 8 hours"
    if limit is None or len(numbers) != 1:
        raise UnclearError(f"Give it in {' or '.join(limits)}")
    if (bound == ">" and numbers[0] < limit) or (bound == "<" and numbers[0] > limit + 1):
        raise UnclearError("It gives a limit that leaves the value open")
    if bound:
        return (bound == ">") == bool(phrase.above)
    return numbers[0] > limit if phrase.above else numbers[0] < limit
