"""Values as people type them, and the ones that cannot be true."""

import re
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Literal

from hfp.case.model import Case, Observation
from hfp.errors import HfpError
from hfp.knowledge.base import Knowledge
from hfp.knowledge.schema import Conversion, Finding, Measure
from hfp.wording import nearest

Level = Literal["low", "normal", "raised"]
MAX_AGE = 125
TRUTHS = dict.fromkeys(("true", "yes", "y", "on", "present", "positive", "abnormal"), True)
TRUTHS |= dict.fromkeys(("false", "no", "n", "off", "absent", "negative", "none", "normal"), False)
LEVELS: dict[str, Level] = {
    "low": "low",
    "reduced": "low",
    "decreased": "low",
    "normal": "normal",
    "raised": "raised",
    "high": "raised",
    "elevated": "raised",
    "increased": "raised",
}
_AMOUNT = re.compile(r"([+-]?(?:\d[\d.,]*|[.,]\d+)(?:e[+-]?\d+)?)\s*(.*)", re.I | re.DOTALL)
_THOUSANDS = re.compile(r"[+-]?[1-9]\d{0,2}(,\d{3})+(\.\d+)?")
_UNIT_SIGNS = str.maketrans("µμ²³⁶⁹×*", "uu2369xx", " ^°º.")


class BadValueError(HfpError):
    """A value that cannot be read, or cannot be true."""


@dataclass(frozen=True)
class Doubt:
    id: str  # a finding, or "age"
    message: str


def read_value(knowledge: Knowledge, id: str, text: str) -> Observation:
    """What `no`, `125`, `180 umol/L`, `raised` or a choice says of a finding.

    A bare number is in the finding's own unit. Raises BadValueError, also if it is impossible.
    """
    observation = parse_value(knowledge.findings[id], text)
    if observation.value is not None and (doubt := implausible(knowledge, id, observation.value)):
        raise BadValueError(doubt)
    return observation


def parse_value(finding: Finding, text: str) -> Observation:
    word = text.strip().lower()
    if finding.choice and (choice := named_value(finding.choice.values, text)):
        return Observation(choice=choice)
    if finding.measure and word in LEVELS:
        return Observation(level=LEVELS[word])
    if word in TRUTHS:
        return Observation(present=TRUTHS[word])
    if finding.measure:
        return Observation(value=amount(finding.measure, text))
    if finding.choice:
        raise BadValueError(not_among(text, finding.choice.values))
    for name, detail in finding.details.items():
        if value := named_value(detail.values, text):
            return Observation(present=True, details={name: (value,)})
    raise BadValueError(f"'{text}' should be true or false")


def named_value(values: Mapping[str, list[str]], text: str) -> str | None:
    """The value of a choice or detail that this text names."""
    if text in values:
        return text
    word = text.strip().casefold()
    spellings = ((value, (value, value.replace("_", " "), *more)) for value, more in values.items())
    return next((value for value, ways in spellings if word in map(str.casefold, ways)), None)


def not_among(text: str, values: Mapping[str, object]) -> str:
    return f"'{text}' is not one of {', '.join(values)}{nearest(text, values)}"


def amount(measure: Measure, text: str) -> float:
    """A number and perhaps a unit, in the measure's own unit."""
    match = _AMOUNT.fullmatch(text.strip())
    if not match:
        raise BadValueError(f"'{text}' should be a number, or low, normal or raised")
    conversions = {unit_key(unit): one for unit, one in units(measure).items()}
    conversion = conversions.get(unit_key(match[2] or measure.unit))
    if conversion is None:
        known = ", ".join(filter(None, units(measure))) or "no unit"
        raise BadValueError(f"'{match[2]}' is not one of its units; use {known}")
    return convert(number(match[1]), conversion)


def number(text: str) -> float:
    """A number with a decimal point or comma. `1,234` could be either, and is refused."""
    readings = number_readings(text)
    if len(readings) > 1:
        either = " or ".join(map(number_text, readings))
        raise BadValueError(f"'{text}' could be {either}; write it without the comma")
    if not readings:
        raise BadValueError(f"'{text}' should be a number")
    return readings[0]


def number_readings(text: str) -> list[float]:
    readings = [float(text.replace(",", ""))] if _THOUSANDS.fullmatch(text) else []
    if re.fullmatch(r"[+-]?(\d+[.,]?\d*|[.,]\d+)(e[+-]?\d+)?", text, re.I):
        readings.append(float(text.replace(",", ".")))
    return readings


def number_text(value: float) -> str:
    """A value to the precision worth showing."""
    return f"{value:.0f}" if 1000 <= abs(value) < 1e12 else f"{value:.4g}"


def units(measure: Measure) -> dict[str, Conversion]:
    """Each unit of a measure, its own first, with what turns a value in it into that one."""
    return {measure.unit: Conversion()} | {
        unit: one if isinstance(one, Conversion) else Conversion(times=one)
        for unit, one in measure.other_units.items()
    }


def unit_key(unit: str) -> str:
    """The same text for every way of typing a unit."""
    return unit.lower().translate(_UNIT_SIGNS).removeprefix("x").replace("mcg", "ug")


def convert(value: float, conversion: Conversion) -> float:
    if conversion == Conversion():
        return value
    return float(f"{value * conversion.times + conversion.plus:.6g}")


def is_plausible(measure: Measure, value: float) -> bool:
    return measure.plausible[0] <= value <= measure.plausible[1]


def implausible(knowledge: Knowledge, id: str, value: float) -> str:
    """Why a value cannot be true, or nothing if it can."""
    measure = knowledge.findings[id].measure
    if not measure or is_plausible(measure, value):
        return ""
    low, high = map(number_text, measure.plausible)
    shown = f"{knowledge.name(id)} {number_text(value)} {measure.unit}".strip()
    fits = [
        unit for unit, one in units(measure).items() if is_plausible(measure, convert(value, one))
    ]
    hint = f"; if it is in {fits[0]}, write the unit" if fits else ""
    return f"{shown} is outside the possible range of {low} to {high}{hint}"


def doubts(knowledge: Knowledge, case: Case) -> list[Doubt]:
    """The values of a case that cannot be true."""
    found = []
    if case.age is not None and not 0 <= case.age <= MAX_AGE:
        found.append(Doubt("age", f"An age of {case.age:g} is not between 0 and {MAX_AGE}"))
    for id, observations in case.findings.items():
        if id in knowledge.findings:
            values = [x for one in observations for x in (one.value, one.baseline) if x is not None]
            messages = [implausible(knowledge, id, value) for value in values]
            messages.append(_exceeded(knowledge, case, id))
            found += [Doubt(id, message) for message in messages if message]
    return found


def _exceeded(knowledge: Knowledge, case: Case, id: str) -> str:
    measure = knowledge.findings[id].measure
    if not measure or not measure.below:
        return ""
    value, limit = (_latest(case, one) for one in (id, measure.below))
    if value is None or limit is None or value <= limit:
        return ""
    return (
        f"{knowledge.name(id)} {number_text(value)} cannot be above "
        f"{knowledge.name(measure.below)} {number_text(limit)}"
    )


def _latest(case: Case, id: str) -> float | None:
    observations = case.findings.get(id)
    return observations[-1].value if observations else None
