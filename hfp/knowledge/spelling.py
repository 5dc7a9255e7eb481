"""Plain data written as YAML, in the style of the shipped files."""

import json
import re
from typing import Any

WIDTH = 100
_SAFE = re.compile(r"[^\W_][\w ./%+()'=<>-]*(?<! )")
# What this or any other YAML reader would take for something other than text.
_AMBIGUOUS = re.compile(r"null|true|false|yes|no|on|off|[\d._e+-]+", re.IGNORECASE)


def inline(data: Any) -> str:
    if isinstance(data, dict):
        return "{" + ", ".join(f"{inline(key)}: {inline(data[key])}" for key in data) + "}"
    if isinstance(data, list):
        return "[" + ", ".join(map(inline, data)) + "]"
    if isinstance(data, str):
        return _text(data)
    if isinstance(data, float):
        return number_text(data)
    return json.dumps(data)


def number_text(number: float) -> str:
    """The shortest exact form, with no exponent for any probability in real use."""
    text = repr(float(number)).removesuffix(".0")
    if match := re.fullmatch(r"(-?)(\d)\.?(\d*)e-0(\d)", text):
        return f"{match[1]}0.{'0' * (int(match[4]) - 1)}{match[2]}{match[3]}"
    return text


def block_item(key: Any, data: Any, indent: int) -> str:
    """A pair, or with no key a list's item, on one line if it fits and else on several."""
    lead = "-" if key is None else f"{inline(key)}:"
    line = f"{lead} {inline(data)}"
    if indent + len(line) <= WIDTH or not isinstance(data, dict | list) or not data:
        return line
    margin = "\n" + " " * (indent + 2)
    pairs = data.items() if isinstance(data, dict) else [(None, item) for item in data]
    inner = margin.join(block_item(name, value, indent + 2) for name, value in pairs)
    return lead + (" " if key is None else margin) + inner


def _text(text: str) -> str:
    if _SAFE.fullmatch(text) and not _AMBIGUOUS.fullmatch(text):
        return text
    return '"' + "".join(map(_escaped, text)) + '"'


def _escaped(letter: str) -> str:
    if letter.isprintable() and letter not in '"\\':
        return letter
    return json.dumps(letter)[1:-1] if letter in '"\\\n\t' else f"\\U{ord(letter):08x}"
