"""YAML text into dicts, lists and strings, within limits."""

import re
from collections.abc import Iterable
from pathlib import Path
from typing import Any

import yaml

from hfp.errors import FileError
from hfp.wording import brief

MAX_DEPTH = 30
MAX_VALUES = 2_000_000  # counting what aliases expand to

_TOO_DEEP = f"nested deeper than the limit of {MAX_DEPTH} levels"
_HINTS = {
    "\t": "indent with spaces, not tabs",
    "\xa0": "replace the no-break spaces here with plain ones",
    "```": "remove the lines of ``` around it",
}
# `1,234` is left alone, as its comma may be either a decimal mark or a thousands mark.
_NUMBER = re.compile(
    r"(?![+-]?[1-9]\d{0,2},\d{3}$)([+-]?)(?=[.,]?\d)0*(\d*)(?:[.,](\d*))?([eE][+-]?\d+)?"
)


def parse(text: str, path: Path) -> Any:
    """Nested dicts, lists and strings. An empty value is None."""
    try:
        return _Builder(path).build(yaml.parse(text, yaml.CSafeLoader))
    except yaml.MarkedYAMLError as error:
        line = error.problem_mark.line + 1 if error.problem_mark else None
        if "nesting depth" in str(error.problem):  # the parser looks ahead of our own check
            raise FileError(path, _TOO_DEEP, line) from error
        near = "".join(text.split("\n")[max(line - 2, 0) : line]) if line else ""
        hint = next((f" ({hint})" for sign, hint in _HINTS.items() if sign in near), "")
        raise FileError(path, f"not valid YAML: {error.problem}{hint}", line) from error
    except yaml.YAMLError as error:
        raise FileError(path, "not valid YAML: it holds a control character") from error


def numeral(text: str) -> str:
    """A number such as `.5`, `010` or `0,5` in its standard spelling. Other text is unchanged."""
    if match := _NUMBER.fullmatch(text):
        sign, whole, fraction, exponent = match.groups("")
        return f"{sign.strip('+')}{whole or 0}{fraction and '.'}{fraction}{exponent}"
    return text


class _Builder:
    def __init__(self, path: Path) -> None:
        self.path = path
        self.anchors: dict[str, tuple[Any, int]] = {}
        self.values = 0

    def build(self, events: Iterable[Any]) -> Any:
        self.events = iter(events)
        starts = (event for event in self.events if isinstance(event, yaml.DocumentStartEvent))
        if next(starts, None) is None:
            return None
        data = self.value(next(self.events), 0)
        if second := next(starts, None):
            raise self.error(second, "a file may hold only one YAML document")
        return data

    def error(self, event: Any, cause: str) -> FileError:
        return FileError(self.path, cause, event.start_mark.line + 1)

    def value(self, event: Any, depth: int) -> Any:
        before, kind = self.values, type(event)
        self.values += 1
        if depth > MAX_DEPTH:
            raise self.error(event, _TOO_DEEP)
        if before > MAX_VALUES:
            raise self.error(event, f"more than the limit of {MAX_VALUES:,} values, with aliases")
        if kind is yaml.AliasEvent:
            if event.anchor not in self.anchors:
                raise self.error(event, f"the alias '*{event.anchor}' refers to nothing above")
            data, size = self.anchors[event.anchor]
            self.values += size
            return data
        if kind is yaml.ScalarEvent:
            data = None if event.value in ("", "~", "null") and not event.style else event.value
        elif kind is yaml.SequenceStartEvent:
            data = []
            while type(item := next(self.events)) is not yaml.SequenceEndEvent:
                data.append(self.value(item, depth + 1))
        else:
            data = self.mapping(depth + 1)
        if event.anchor:
            self.anchors[event.anchor] = data, self.values - before
        return data

    def mapping(self, depth: int) -> dict[str, Any]:
        data: dict[str, Any] = {}
        numbers: set[float] = set()
        while type(key := next(self.events)) is not yaml.MappingEndEvent:
            if type(key) is not yaml.ScalarEvent:
                raise self.error(key, "a key must be a plain word")
            name = key.value
            if name in data or (name[:1].isdigit() and _repeats_number(name, numbers)):
                raise self.error(key, f"duplicate key '{brief(name)}'")
            data[name] = self.value(next(self.events), depth)
            if data[name] is None and name[:1].isdigit() and _NUMBER.fullmatch(name):
                raise self.error(key, "inside braces, write decimals with a point, not a comma")
        merged = data.pop("<<", [])
        for base in merged if isinstance(merged, list) else [merged]:
            if not isinstance(base, dict):
                raise self.error(key, "'<<' can only merge in a mapping")
            data = base | data
        return data


def _repeats_number(key: str, seen: set[float]) -> bool:
    """Whether a key such as `40.0` is one already seen as `40`."""
    if not _NUMBER.fullmatch(key):
        return False
    count = len(seen)
    seen.add(float(numeral(key)))
    return len(seen) == count
