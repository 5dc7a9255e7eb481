"""How likely an observed value, duration or description is, under each state that bears on it."""

import math
from bisect import bisect
from collections.abc import Mapping, Sequence
from itertools import pairwise

from hfp.case.model import Observation
from hfp.knowledge.schema import Detail, Finding, Measure, Tempo

LEAST_SHARE = 1e-4
LEAST_DETAIL_SHARE = 0.01
BLUR = 0.35  # bands blend over this part of the narrower one, on each side of their limit
TEMPO_HOURS: dict[Tempo, float] = {
    "minutes": 0.25, "hours": 5, "days": 72, "weeks": 504, "months": 3650, "years": 35000,
}  # fmt: skip
USUAL_TEMPO: dict[Tempo, float] = {
    "minutes": 0.08, "hours": 0.2, "days": 0.3, "weeks": 0.2, "months": 0.15, "years": 0.07,
}  # fmt: skip


def rows(finding: Finding) -> list[list[float]]:
    """A measure's or a choice's shares under each of its ordered states, and then under none."""
    table = finding.measure or finding.choice
    return [*table.given.values(), table.normal] if table and table.normal else []


def level(measure: Measure, value: float) -> str:
    low, high = measure.normal_range or (-math.inf, math.inf)
    return "low" if value < low else "raised" if value > high else "normal"


def band_values(measure: Measure) -> list[float]:
    """A typical value of each band, clear of the blending at its limits."""
    limits = measure.bands
    if not limits:
        return []
    inner = [(low + high) / 2 for low, high in pairwise(limits)]
    first = max(limits[0] - 1.5 * _blur(measure, 0), (measure.plausible[0] + limits[0]) / 2)
    last = limits[-1] + 1.5 * _blur(measure, len(limits) - 1)
    return [first, *inner, min(last, (measure.plausible[1] + limits[-1]) / 2)]


def value_likelihoods(finding: Finding, observation: Observation) -> list[float]:
    """For each of `rows`."""
    table = [[max(share, LEAST_SHARE) for share in row] for row in rows(finding)]
    measure = finding.measure
    if measure and observation.value is not None:
        band, other, blend = _blended_band(measure, observation.value)
        return [row[band] ** (1 - blend) * row[other] ** blend for row in table]
    if measure:
        levels = [level(measure, value) for value in band_values(measure)]
        wanted = ("low", "raised") if observation.present else ("normal",)
        fits = [one in ((observation.level,) if observation.level else wanted) for one in levels]
    else:
        values = list(finding.choice.values) if finding.choice else []
        fits = [value == observation.choice for value in values]
        if observation.choice is None:
            fits = [(place > 0) == bool(observation.present) for place in range(len(values))]
    if not any(fits):
        return [1.0] * len(table)
    return [sum(share for share, fit in zip(row, fits, strict=True) if fit) for row in table]


def tempo_likelihood(tempo: Mapping[Tempo, float], hours: float) -> float:
    names, points = list(TEMPO_HOURS), [math.log(point) for point in TEMPO_HOURS.values()]
    shares = [math.log(max(tempo.get(name, 0), LEAST_DETAIL_SHARE)) for name in names]
    return math.exp(interpolate(math.log(max(hours, 1e-3)), points, shares))


def description_ratio(
    finding: Finding, observation: Observation, typical: Mapping[str, Mapping[str, float]]
) -> float:
    """How much likelier a description is under a cause with these details than it usually is."""
    ratio = 1.0
    for name, values in observation.details.items():
        if name in typical and (detail := finding.details.get(name)):
            ratios = [
                detail_share(detail, typical[name], value)
                / detail_share(detail, detail.usual, value)
                for value in values
                if value in detail.values
            ]
            ratio *= max(ratios, default=1.0)
    return ratio


def interpolate(x: float, xs: Sequence[float], ys: Sequence[float]) -> float:
    """Straight between the points, and level beyond them."""
    right = bisect(xs, x)
    if right in (0, len(xs)):
        return ys[min(right, len(xs) - 1)]
    part = (x - xs[right - 1]) / (xs[right] - xs[right - 1])
    return ys[right - 1] + part * (ys[right] - ys[right - 1])


def detail_share(detail: Detail, shares: Mapping[str, float], value: str) -> float:
    remainder = (1 - sum(shares.values())) / max(len(detail.values) - len(shares), 1)
    return max(shares.get(value, remainder), LEAST_DETAIL_SHARE)


def _blur(measure: Measure, place: int) -> float:
    limits = measure.bands
    limit = limits[place]
    widths = [abs(other - limit) for other in limits[max(place - 1, 0) : place + 2]] + [abs(limit)]
    if len(limits) == 1 and measure.normal_range:
        widths.append(measure.normal_range[1] - measure.normal_range[0])
    return BLUR * min((width for width in widths if width), default=1.0)


def _blended_band(measure: Measure, value: float) -> tuple[int, int, float]:
    """The value's band, the neighbour that it is near, and that neighbour's part."""
    band = bisect(measure.bands, value)
    for place, other in ((band - 1, band - 1), (band, band + 1)):
        if 0 <= place < len(measure.bands):
            nearness = 1 - abs(value - measure.bands[place]) / _blur(measure, place)
            if nearness > 0:
                return band, other, nearness / 2
    return band, band, 0.0
