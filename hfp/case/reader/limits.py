"""Signs that are given as a number, and are present only past a limit."""

from hfp.case.reader.amounts import amounts_of, bound_of, numbers_of
from hfp.case.reader.lexicon import Lexicon
from hfp.case.reader.sentence import Mention, UnclearError
from hfp.knowledge.phrases import Phrase


def is_present(mention: Mention, phrase: Phrase, lexicon: Lexicon) -> bool:
    """Whether a sign that is given as a number is past its limit."""
    amount, limits = amounts_of(mention)[0], phrase.above or phrase.below
    by_unit = {lexicon.unit(unit): limit for unit, limit in limits.items()}
    limit = by_unit.get(amount.unit) if amount.unit else next(iter(by_unit.values()))
    numbers, bound = numbers_of(amount.token.numbers[0]), bound_of(amount)
    if limit is None or len(numbers) != 1:
        raise UnclearError(f"Give it in {' or '.join(limits)}")
    if (bound == ">" and numbers[0] < limit) or (bound == "<" and numbers[0] > limit + 1):
        raise UnclearError("It gives a limit that leaves the value open")
    if bound:
        return (bound == ">") == bool(phrase.above)
    return numbers[0] > limit if phrase.above else numbers[0] < limit
