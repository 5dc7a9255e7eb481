"""Which unit a number is in, and what is certain of it where that is not."""

import re

from msgspec.structs import replace

from hfp.case import values
from hfp.case.likelihoods import level
from hfp.case.model import Observation
from hfp.case.reader.amounts import Amount, is_change, numbers_of
from hfp.case.reader.english import Role
from hfp.case.reader.lexicon import Lexicon
from hfp.case.reader.sentence import Mention, UnclearError
from hfp.knowledge.schema import Conversion

CONCENTRATIONS = ("/l", "/dl", "/ml")
_DOTTED_THOUSANDS = re.compile(r"[1-9]\d{0,2}\.\d{3}")


def implied_unit(mention: Mention, amounts: list[Amount], id: str, lexicon: Lexicon) -> str:
    """The one unit that fits all of a series, or in which "2.4 (raised)" is what it is called."""
    said = {token.word for token in mention.having(Role.LEVEL)}
    if not said and len(amounts) == 1:
        return ""
    options = [readings_of(lexicon, id, amount, 0) for amount in amounts]
    if all(len(readings) < 2 for readings in options):
        return ""
    shared = set.intersection(*({text.partition(" ")[2] for text in one} for one in options))
    if len(shared) == 1:
        return lexicon.unit(shared.pop())
    fitting = {
        round(value, 9): unit
        for unit in lexicon.conversions[id]
        for value in readings_of(lexicon, id, replace(amounts[-1], unit=unit), 0).values()
        if {level(lexicon.measures[id], value)} == said
    }
    return fitting.popitem()[1] if len(fitting) == 1 and len(options[-1]) > 1 else ""


def in_any_unit(
    mention: Mention, amounts: list[Amount], id: str, lexicon: Lexicon
) -> list[tuple[str, Observation]]:
    """Of numbers whose unit is in doubt: the verdict that they are given or all imply."""
    said, last = {token.word for token in mention.having(Role.LEVEL)}, amounts[-1]
    is_course = len(amounts) > 1 and all(one.says("to", "then", "now") for one in amounts[1:])
    if not (is_course or said) or mention.having(Role.NEGATION, Role.BASELINE, Role.FORMER):
        return []
    if any(is_change(one) or one.has(Role.BOUND) or one.token.sign == "+" for one in amounts):
        return []
    readings = readings_of(lexicon, id, last, 0).values()
    levels = {level(lexicon.measures[id], value) for value in readings}
    is_foreign = last.unit not in lexicon.conversions[id] and last.unit.endswith(CONCENTRATIONS)
    verdicts = {one.replace("positive", "raised") for one in said} or levels
    is_credible = is_foreign or (len(readings) > 1 and verdicts <= levels)
    if not is_credible or verdicts not in ({"raised"}, {"low"}):
        return []
    verdict = Observation(level=values.LEVELS[verdicts.pop()], ago=last.ago)
    return [(id, verdict), *(_change(amounts, id, lexicon) if is_course else [])]


def _change(amounts: list[Amount], id: str, lexicon: Lexicon) -> list[tuple[str, Observation]]:
    """The ratio of the last number to the first, which is the same in every unit."""
    first, last = (numbers_of(one.token.numbers[0]) for one in (amounts[0], amounts[-1]))
    if len(first) != 1 or len(last) != 1 or not first[0] or amounts[0].unit != amounts[-1].unit:
        return []
    ratio = round(last[0] / first[0], 2)
    return [
        (other, Observation(value=ratio))
        for other, measure in lexicon.measures.items()
        if measure.derived and measure.derived.how == "change" and [*measure.derived.of] == [id]
        if values.is_plausible(measure, ratio)
    ]


def value_of(lexicon: Lexicon, id: str, amount: Amount, part: int) -> float:
    readings = readings_of(lexicon, id, amount, part)
    name, written = lexicon.knowledge.name(id), amount.token.text
    measure = lexicon.measures[id]
    if amount.token.sign == "-" and measure.plausible[0] < -1:
        raise UnclearError(f"{name} {written} could be above or below zero")
    is_height = measure.unit.startswith("cm")  # as in "JVP +3"
    if amount.token.sign == "+" and not (measure.plausible[0] < -1 or is_height):
        raise UnclearError("It gives a change rather than a value")
    if len(readings) == 1:
        return next(iter(readings.values()))
    if readings:
        edits = tuple((written, text) for text in readings)
        raise UnclearError(f"{name} {written} could be {' or '.join(readings)}", edits)
    conversions = lexicon.conversions[id]
    if amount.unit and amount.unit not in conversions:
        known = ", ".join(filter(None, values.units(measure))) or "no unit"
        raise UnclearError(f"{name} is not measured in {amount.unit}; use {known}")
    conversion = conversions[amount.unit][1] if amount.unit else Conversion()
    numbers = numbers_of(amount.token.numbers[part])
    doubt = numbers and values.implausible(
        lexicon.knowledge, id, values.convert(numbers[0], conversion)
    )
    raise UnclearError(doubt or f"{name} {written} is unusual; write its unit")


def readings_of(lexicon: Lexicon, id: str, amount: Amount, part: int) -> dict[str, float]:
    """Each distinct value that a number could be, by how to write it beyond doubt."""
    measure, conversions = lexicon.measures[id], lexicon.conversions[id]
    ranges = {} if amount.unit else lexicon.bare_ranges.get(id, {})
    written = amount.token.numbers[part]
    is_dotted = bool(_DOTTED_THOUSANDS.fullmatch(written))
    readings: dict[str, float] = {}
    for key, (unit, conversion) in conversions.items():
        if key != amount.unit and (amount.unit or (ranges and key not in ranges)):
            continue
        low, high = ranges.get(key, (-float("inf"), float("inf")))
        top = (measure.normal_range or measure.plausible)[1] / conversion.times
        numbers = numbers_of(written)
        if top >= 10:  # 5,026 and 5.026 have too many decimals
            numbers = [numbers[0], numbers[0] * 1000] if is_dotted else numbers[:1]
        for number in numbers:
            value = values.convert(number, conversion)
            is_new = not any(abs(value - one) <= 0.02 * abs(one) for one in readings.values())
            if is_new and low <= number <= high and values.is_plausible(measure, value):
                readings[f"{number:g} {unit}".strip()] = value
    return readings
