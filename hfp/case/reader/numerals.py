"""Numbers of several words, whose last word alone would be another number."""

import re

from hfp.case.reader.english import COUNTS, TENS

_ONES = "|".join(word for word, count in COUNTS.items() if count < 10 and word.isalpha())
_WITH_TENS = re.compile(rf"\b({'|'.join(TENS)})(?:[ -](?!an?\b)({_ONES}))?\b")
_WITH_HALF = re.compile(rf"\b(\d+|{_ONES})(?:((?: [a-z]+)?) and a half| 1/2(?= [a-z]))")


def in_digits(text: str) -> str:
    """Turns "twenty-one days" into "21 days", and "a year and a half" into "1.5 year"."""
    if "ty" in text:
        text = _WITH_TENS.sub(lambda match: f"{TENS[match[1]] + COUNTS.get(match[2], 0)}", text)
    if "half" in text or "1/2" in text:
        text = _WITH_HALF.sub(
            lambda match: f"{COUNTS.get(match[1], match[1])}.5{match[2] or ''}", text
        )
    return text
