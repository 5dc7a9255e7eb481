"""A mention's numbers, each with the words around it: its bound, its change and its range."""

from msgspec import Struct

from hfp.case import values
from hfp.case.reader.english import CHANGING_WORDS, COMPARING_WORDS, Role
from hfp.case.reader.sentence import Mention, UnclearError
from hfp.case.reader.tokens import Token, dated


class Amount(Struct, frozen=True):
    """A number, with the words before and after it in its clause."""

    token: Token
    before: list[Token]
    after: list[Token]
    unit: str
    is_apart: bool = False  # it is in a later clause than its mention

    def says(self, *words: str) -> bool:
        return any(token.word in words or token.text in words for token in self.before)

    def is_followed_by(self, word: str) -> bool:
        return any(token.text == word for token in self.after[:1])

    def has(self, *roles: Role) -> bool:
        return any(token.role in roles for token in self.before)

    @property
    def ago(self) -> str | None:
        return next((one.word for one in self.before + self.after if one.ago), None)


def is_change(amount: Amount) -> bool:
    has_trend = amount.has(Role.TREND) or amount.says("up", "down")
    following = amount.after[0] if amount.after else None
    if following and (
        following.text.split()[0] in COMPARING_WORDS or following.text.endswith("than")
    ):
        return True
    if following and following.text.split()[0] in ("above", "below", "over"):
        is_height = amount.unit == "cm" or any(one.role is Role.TIME for one in amount.after)
        is_beside = following.clause == amount.token.clause and not is_height
        return is_beside or any(token.role is Role.BASELINE for token in amount.after)
    has_trend |= any(token.text in CHANGING_WORDS for token in amount.before[-2:])
    return amount.says("by") or (has_trend and not amount.says("to", "from", "at"))


def amounts_of(mention: Mention) -> list[Amount]:
    amounts: list[Amount] = []
    before: list[Token] = []
    for token in mention.extras:
        if token.role is not Role.NUMBER:
            before.append(token)
            continue
        if amounts:
            trailing = [
                one for one in before if one.clause == amounts[-1].token.clause != token.clause
            ]
            amounts[-1].after.extend(trailing)
            before = before[len(trailing) :]
        if amounts and any(one.text == "in" for one in before[-1:]) and (time := dated(token.text)):
            before.append(time)
            continue
        amounts.append(
            Amount(token, before, [], token.unit, token.clause > mention.tokens[-1].clause)
        )
        before = []
    amounts[-1].after.extend(before)
    results = [one for index, one in enumerate(amounts) if not _is_reference(one, index)]
    if not results:
        raise UnclearError("It gives a reference range but no result")
    return results


def _is_reference(amount: Amount, index: int) -> bool:
    is_range = "-" in amount.token.word or amount.has(Role.BOUND)
    is_bracketed = index > 0 and is_range and not any(one.counts for one in amount.before[:-1])
    is_bare = all(one.role is Role.BOUND for one in amount.before)
    return (
        amount.has(Role.REFERENCE)
        or (index > 0 and amount.says("normal", "n") and not amount.says("normally"))
        or (is_bracketed and is_bare)
    )


def bound_of(amount: Amount) -> str:
    last = amount.before[-1] if amount.before else None
    if last and last.role is Role.FUNCTION and len(amount.before) > 1 and last.text == "=":
        last = amount.before[-2]
    return "" if not last else ">" if last.text == "over" else last.word * (last.role is Role.BOUND)


def numbers_of(written: str) -> list[float]:
    """The readings of a number, or the middle of a range."""
    first, _, last = written[1:].partition("-")
    starts = values.number_readings(written[0] + first)
    if not last:
        return starts
    pairs = zip(starts, values.number_readings(last), strict=False)
    middles = [(low + high) / 2 for low, high in pairs if _is_narrow(low, high)]
    if not middles:
        raise UnclearError(f"{written} is too wide a range to stand for one value")
    return middles


def _is_narrow(low: float, high: float) -> bool:
    """A range such as 25-30 or 2-4 is one value, but "1.1 to 2.4" may be a change."""
    return low < high <= low * (2 if low.is_integer() and high - low <= 10 else 1.5)
