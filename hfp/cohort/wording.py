"""How names are compared, and how a cohort's figures are written."""

import unicodedata
from collections.abc import Iterable
from difflib import get_close_matches

from hfp.cohort import CohortError
from hfp.wording import some


def fold(text: str) -> str:
    """Text as it is compared: without regard to case, spacing or Unicode form."""
    return " ".join(unicodedata.normalize("NFKC", text).casefold().split())


def fold_name(name: str) -> str:
    return fold(name.replace("_", " "))


def percent(probability: float) -> str:
    """Whole percents, which never round a possibility into a certainty."""
    if 0 < probability < 0.005:
        return "<1%"
    return ">99%" if 0.995 <= probability < 1 else f"{probability:.0%}"


def span(low: float, high: float, between: str = " to ") -> str:
    """A range, to four significant digits."""
    return between.join(f"{float(f'{end:.4g}'):.12g}" for end in (low, high))


def look_up(name: str, names: Iterable[str], what: str) -> str:
    """The known spelling of a name, or an error that offers the nearest ones."""
    known = list(names)
    if name in known:
        return name
    folded = {fold_name(each): each for each in known}
    if fold_name(name) in folded:
        return folded[fold_name(name)]
    near = [folded[each] for each in get_close_matches(fold_name(name), folded)]
    hint = f"Did you mean {' or '.join(near)}?" if near else f"There are: {some(known, 12)}."
    raise CohortError(f"There is no {what} '{name}'. {hint}")
