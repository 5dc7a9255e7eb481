"""The format's fields and values in a clinician's words."""

import re
from collections.abc import Mapping
from itertools import pairwise
from typing import Any

from hfp.knowledge.base import Knowledge
from hfp.knowledge.references import Place
from hfp.knowledge.shapes import Shape, entry_shapes, same
from hfp.knowledge.spelling import number_text
from hfp.yamltext import numeral

# Any other field is shown by its own name.
_LABELS = {
    "p": "Probability",
    "prior": "Prior probability",
    "by": "Varies with",
    "at": "Probability at each value",
    "scaled": "Risk factors",
    "when": "Only while",
    "causes": "Caused by",
    "corrected_by": "Prevented by",
    "diagnostic": "A diagnosis",
    "formerly": "Former ids",
    "together": "Joint effects",
    "silence": "Mentioned if present",
    "plausible": "Plausible range",
    "bands": "Band limits",
}


def field_label(name: str) -> str:
    return _LABELS.get(name) or name.replace("_", " ").capitalize()


def help_text(shape: Shape) -> str:
    """A field's help, with the fields that it mentions named as they are shown."""

    def shown(match: re.Match[str]) -> str:
        return f"“{_LABELS[match[1]]}”" if match[1] in _LABELS else match[1]

    text = re.sub(r"`(\w+)`", shown, shape.help).replace("`", "")
    return text[:1].upper() + text[1:]


def place_text(knowledge: Knowledge, table: str, place: Place) -> str:
    """Such as `Caused by › Low output › Onset`."""
    shape = entry_shapes()[table]
    words = [
        field_label(step) if shape.at(place[:depth]).as_record.fields else knowledge.name(step)
        for depth, step in enumerate(place)
        if isinstance(step, str)
    ]
    return " › ".join(words)


def value_text(knowledge: Knowledge, value: Any, shape: Shape | None = None) -> str:
    """Plain data on one line."""
    if isinstance(value, dict):
        fields = shape.as_record.fields if shape else {}
        pairs = [
            f"{_key_text(knowledge, key, fields)} {value_text(knowledge, inner, fields.get(key))}"
            for key, inner in value.items()
        ]
        return ("; " if fields else ", ").join(map(str.strip, pairs)) or "empty"
    if isinstance(value, list):
        return ", ".join(value_text(knowledge, item) for item in value) or "none"
    if isinstance(value, bool):
        return "yes" if value else "no"
    if isinstance(value, float | int):
        return number_text(value)
    return "none" if value is None else knowledge.name(value).replace("_", " ") or "…"


def _key_text(knowledge: Knowledge, key: Any, fields: Mapping[str, Shape]) -> str:
    if key not in fields:
        return value_text(knowledge, key) + ":" * isinstance(key, float | int)
    return "" if key in ("name", "reason", "p") else field_label(key).lower()


def changes_text(knowledge: Knowledge, shape: Shape, old: Any, new: Any) -> list[str]:
    """A line for each part in which two plain values differ."""
    if same(old, new):
        return []
    if old is None or new is None:
        return ["removed" if new is None else f"new: {value_text(knowledge, new, shape)}"]
    fields = shape.as_record.fields
    if shape.kind == "either":
        old, new = (
            one if isinstance(one, dict) else {next(iter(fields)): one} for one in (old, new)
        )
    if isinstance(old, dict):
        return [
            f"{field_label(key) if fields else value_text(knowledge, key)}: {line}"
            for key in new | old
            for line in changes_text(knowledge, shape.at([key]), old.get(key), new.get(key))
        ] or [f"order: {value_text(knowledge, list(new))}"]
    if shape.kind == "list" and shape.parts[0].kind != "number":
        sides = (("with", new, old), ("without", old, new))
        return [
            f"{word} {value_text(knowledge, item, shape.parts[0])}"
            for word, these, those in sides
            for item in these
            if item not in those
        ] or ["in another order"]
    return [f"{value_text(knowledge, old)} → {value_text(knowledge, new)}"]


def chance_text(knowledge: Knowledge, data: Mapping[str, Any]) -> str:
    """What the richer form of a probability says besides the number."""
    parts = []
    if by := data.get("by"):
        parts.append(f"follows {knowledge.name(by)} where that is known")
    if when := data.get("when"):
        parts.append(f"only with {value_text(knowledge, when)}")
    for condition, factor in data.get("scaled", {}).items():
        parts.append(f"×{value_text(knowledge, factor)} if {condition.replace('_', ' ')}")
    if onset := data.get("onset"):
        parts.append(f"after {onset}")
    if details := data.get("details"):
        parts.append(f"with its own {', '.join(details).replace('_', ' ')}")
    return " · ".join(filter(None, [*parts, data.get("source"), data.get("note")]))


def frequency_text(probability: float) -> str:
    if probability <= 0:
        return "Never"
    if probability >= 0.095:
        return f"{probability:.0%}" if probability < 0.995 else f"{probability * 100:.4g}%"
    return f"1 in {float(f'{1 / probability:.2g}'):,.0f}"


def share_headings(scale: Mapping[str, Any]) -> list[str]:
    """What each share of a measurement's or choice's row stands for."""
    if "values" in scale:
        return [value.replace("_", " ") for value in scale["values"]]
    limits = [number_text(limit) for limit in scale.get("bands", [])]
    between = [f"{low}–{high}" for low, high in pairwise(limits)]
    return [f"< {limits[0]}", *between, f"> {limits[-1]}"] if limits else []


def read_number(text: str, shape: Shape) -> float | int:
    """A number as typed. A probability may be `0.3`, `30%` or `1 in 200`. Raises ValueError."""
    text = text.strip().lower()
    ratio = (
        re.fullmatch(r"(.+?) *(?:%|(?:/|in) *([\d ,]+))", text) if shape.is_probability else None
    )
    try:
        number = float(numeral(ratio[1] if ratio else text))
        if ratio:
            whole = re.sub(r"[ ,](?=\d{3})", "", ratio[2] or "100")
            number = float(f"{number / float(whole):.6g}")
    except (ValueError, ZeroDivisionError):
        raise ValueError(f"'{text}' is not a number such as 0.25") from None
    low, high = shape.limits
    if shape.is_probability and not low <= number <= high:
        raise ValueError("A probability lies between 0 and 1. Write 0.3, 30% or 3 in 10")
    if not low <= number <= high or number in (float("inf"), float("-inf")):
        raise ValueError(f"This must lie between {low:g} and {high:g}")
    return int(number) if shape.whole and number.is_integer() else number
