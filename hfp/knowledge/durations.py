"""Spans of time, written as `3 days` or just `weeks` and reckoned in hours."""

import re

HOURS = {"minute": 1 / 60, "hour": 1, "day": 24, "week": 168, "month": 730, "year": 8766}
UNCOUNTED = {"minute": 15, "hour": 5, "day": 3, "week": 3, "month": 5, "year": 4}
_DURATION = re.compile(rf"(\d+(?:\.\d+)?)?\s*({'|'.join(HOURS)})s?")


def hours(duration: str) -> float:
    """Raises ValueError unless the text is `now`, a unit, or a number and a unit."""
    text = duration.strip().lower()
    if text == "now":
        return 0.0
    match = _DURATION.fullmatch(text)
    if not match:
        raise ValueError(f"'{duration}' is not a span of time such as '3 days' or 'weeks'")
    count, unit = match.groups()
    return (float(count) if count else UNCOUNTED[unit]) * HOURS[unit]
