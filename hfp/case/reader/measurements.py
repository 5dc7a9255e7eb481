"""What numbers say of a measurement: its values, their units and order, and its baseline."""

from math import isclose

from msgspec.structs import replace

from hfp.case import values
from hfp.case.likelihoods import level
from hfp.case.model import Observation
from hfp.case.reader.amounts import Amount, amounts_of, bound_of, is_change, numbers_of
from hfp.case.reader.english import (
    ADJUSTING_WORDS,
    COMPARING_WORDS,
    HABITUAL_WORDS,
    UNCHANGED_WORDS,
    Role,
)
from hfp.case.reader.lexicon import Lexicon
from hfp.case.reader.meanings import Sense
from hfp.case.reader.scales import implied_unit, in_any_unit, readings_of, value_of
from hfp.case.reader.sentence import Mention, UnclearError
from hfp.knowledge.phrases import Difference
from hfp.knowledge.schema import Measure


def read_amounts(mention: Mention, sense: Sense, lexicon: Lexicon) -> list[tuple[str, Observation]]:
    """What a mention's numbers say of its measurement, or of its pair, oldest first."""
    ids, results = sense.measures, []
    own: list[Amount] = []
    for amount in _comparable(mention):
        if "s" not in lexicon.conversions[ids[0]]:
            amount = _as_tens(amount)
        takers = [
            id for id in (ids[0], *sense.phrase.beside) if amount.unit in lexicon.conversions[id]
        ]
        if takers and takers[0] != ids[0] and amount.unit:
            if own and not sense.is_subject and amount.token.clause != own[-1].token.clause:
                raise UnclearError("It does not say what was measured")
            if amount.token.position < mention.start and amount.is_followed_by("on"):
                raise UnclearError("It does not say what was measured")
            results.append((takers[0], Observation(value=value_of(lexicon, takers[0], amount, 0))))
        elif takers or not amount.unit or (sense.is_subject and not own):
            own.append(amount)
        elif own and not own[-1].unit and amount.says("to"):
            raise UnclearError(f"It is not measured in {amount.unit}")
    if mention.difference and own and (len(own) == 2 or is_change(own[0])):
        own, is_wide = _compared(own, mention.difference)
        results.append((mention.difference.means, Observation(present=is_wide)))
    elif mention.difference and len(own) == 1 and _falls_low(mention, own[0], ids[0], lexicon):
        return [*results, (mention.difference.means, Observation(present=True))]
    if not own:
        return results
    unit = next((amount.unit for amount in own if amount.unit), "")
    unit = unit or implied_unit(mention, own, ids[0], lexicon)
    own = [replace(amount, unit=amount.unit or unit) for amount in own]
    parts = len(own[0].token.numbers)
    allowed = (1, 2) if parts == 1 and ids[0] in lexicon.firsts_of_pairs else (parts,)
    if parts > len(ids) or any(len(amount.token.numbers) not in allowed for amount in own):
        raise UnclearError("It has more numbers than could be placed")
    if parts == 1 and (certain := in_any_unit(mention, own, ids[0], lexicon)):
        return results + certain
    for part, id in enumerate(ids[:parts]):
        series = _series(lexicon, id, own, part)
        if len(own) == 1 and _is_unchanged(own[0]):
            value = series[0].baseline or series[0].value
            series = [replace(series[0], value=value, baseline=value, ago=None)]
        if part == 0 and len(own) == 1:
            _require_value(mention, own[0], lexicon.measures[id], series[0].value)
        results += [(id, observation) for observation in series]
    return results


def _require_value(mention: Mention, amount: Amount, measure: Measure, value: float | None) -> None:
    """The number is a change in "a 3 g drop in a", and in "a increased 35" if 35 is not high."""
    following = [one for one in mention.tokens if one.position == amount.token.position + 1]
    verbs = [one for one in (*mention.tokens, *amount.before) if one.text in ADJUSTING_WORDS]
    is_unlike = value is not None and any(
        verb.position + 1 == amount.token.position and verb.word != level(measure, value)
        for verb in verbs
    )
    is_step = any(  # as in "a dropped 3", where the verb is part of a wording
        one.role is Role.TREND and one.position + 1 == amount.token.position
        for one in mention.tokens
        if not one.text.endswith("ing")
    )
    if is_unlike or is_step or any(one.text in COMPARING_WORDS for one in following):
        raise UnclearError("It gives a change rather than a value")


def _comparable(mention: Mention) -> list[Amount]:
    """Of values with and without support, only the one without."""
    amounts = amounts_of(mention)
    unaided = [one for one in amounts if one.token.clause == mention.unaided]
    return unaided if len(unaided) == 1 and not mention.difference else amounts


def _as_tens(amount: Amount) -> Amount:
    """A plain "130s" is a range, where it cannot be seconds."""
    text = amount.token.text
    is_tens = amount.unit == "s" and text.isdigit() and text.endswith("0")
    if not is_tens or any(token.counts for token in amount.before):
        return amount
    return replace(amount, token=replace(amount.token, numbers=(f"{text}-{text[:-1]}9",)), unit="")


def _is_unchanged(amount: Amount) -> bool:
    """As in "2.4, stable" or "2.4, at baseline"."""
    remark = [one.word for one in amount.after if one.clause != amount.token.clause]
    return remark == ["at", "baseline"] or any(one.text in UNCHANGED_WORDS for one in amount.after)


def _falls_low(mention: Mention, amount: Amount, id: str, lexicon: Lexicon) -> bool:
    """In "falls to 85 on walking" the fall is the sign, and the value at rest is not given."""
    falls = any(one.word == "falling" for one in mention.tokens + amount.before)
    if not (falls and amount.says("to")) or amount.has(Role.NEGATION):
        return False
    return level(lexicon.measures[id], value_of(lexicon, id, amount, 0)) == "low"


def _compared(amounts: list[Amount], difference: Difference) -> tuple[list[Amount], bool]:
    """Of two values taken in different ways, the one to keep, and whether they differ enough."""
    firsts = [max(numbers_of(amount.token.numbers[0]), default=0) for amount in amounts]
    if is_change(amounts[-1]):
        return amounts[:-1], firsts[-1] >= difference.by
    kept = amounts[firsts.index(max(firsts) if difference.keeps == "higher" else min(firsts))]
    return [Amount(kept.token, [], [], kept.unit)], max(firsts) - min(firsts) >= difference.by


def _series(lexicon: Lexicon, id: str, amounts: list[Amount], part: int) -> list[Observation]:
    series: list[Observation] = []
    baseline = None
    for index, amount in enumerate(amounts):
        if is_change(amount):
            raise UnclearError("It gives a change rather than a value")
        if amount.has(Role.NEGATION):
            raise UnclearError("It denies a value")
        if bound := bound_of(amount):
            series.append(_bounded(lexicon, id, amount, part, bound))
            continue
        value = value_of(lexicon, id, amount, part)
        if _is_normal_range(lexicon.measures[id], amount.token.numbers[part]):
            raise UnclearError("It gives a reference range but no result")
        if _is_baseline(amount, index, len(amounts)):
            baseline = value
        elif not series or _is_later(amount, series[-1]) or _is_run(amounts):
            series.append(Observation(value=value, ago=amount.ago))
        elif amount.unit == amounts[0].unit or not isclose(
            value, series[-1].value or 0, rel_tol=0.1
        ):
            raise UnclearError("It has more numbers than could be placed")
    if baseline is not None:
        series[-1:] = [replace(series[-1] if series else Observation(), baseline=baseline)]
    return series


def _is_normal_range(measure: Measure, written: str) -> bool:
    """Whether a range spans most of the normal one, and little else."""
    ends = [number for end in written.split("-") for number in values.number_readings(end)]
    if len(ends) != 2 or not measure.normal_range:
        return False
    low, high = measure.normal_range
    return abs(ends[0] - low) + abs(ends[1] - high) <= (high - low) / 4


def _is_run(amounts: list[Amount]) -> bool:
    return (
        len(amounts) > 2
        and not any(amount.before for amount in amounts[1:-1])
        and all(one.word == "then" for one in amounts[-1].before)
    )


def _is_later(amount: Amount, last: Observation) -> bool:
    is_timed = any(
        token.role is Role.TIME or token.text == "later" for token in amount.before + amount.after
    )
    is_next = amount.says("to", "then", "now", "today", "after", "repeated", "second", "third")
    is_next |= amount.has(Role.TREND)
    return (
        is_timed
        or is_next
        or bool(last.ago)
        or any(one.text in ("now", "today") for one in amount.after)
    )


def _is_baseline(amount: Amount, index: int, count: int) -> bool:
    if any(token.role is Role.BASELINE for token in amount.before + amount.after):
        return True
    if amount.says(*HABITUAL_WORDS):
        return True
    if index == 0:
        return (count > 1 and amount.has(Role.FORMER)) or (amount.is_apart and amount.says("was"))
    is_earlier = amount.says("was", "from") or amount.has(Role.FORMER)
    is_earlier |= bool(amount.ago) or any(token.role is Role.FORMER for token in amount.after)
    return is_earlier and not amount.says("to", "then", "now")


def _bounded(lexicon: Lexicon, id: str, amount: Amount, part: int, bound: str) -> Observation:
    """A bound that points away from normal counts as that value; one within it, as normal."""
    measure = lexicon.measures[id]
    low, high = measure.normal_range or measure.plausible
    readings = readings_of(lexicon, id, amount, part)
    is_open = bound == "<" and low <= measure.plausible[0]
    is_open |= bound == ">" and not any(limit >= high for limit in measure.bands)
    if readings and is_open and all(low <= value <= high for value in readings.values()):
        return Observation(level="normal", ago=amount.ago)
    value = value_of(lexicon, id, amount, part)
    if measure.normal_range and (value < low if bound == ">" else value > high):
        raise UnclearError("It gives a limit that leaves the value open")
    if value == (high if bound == ">" else low):
        return Observation(level="raised" if bound == ">" else "low", ago=amount.ago)
    return Observation(value=value, ago=amount.ago)
