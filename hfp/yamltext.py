"""YAML into typed records, with every error tied to its line.

Scalars stay text until the schema says what they are, so YAML's own guesses (`no` as false, `010`
as 8, `1:30` as 90, `1e-3` as text) never apply. Equal keys are an error.
"""

import re
from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import Any, TypeVar

import msgspec
import yaml

from hfp.errors import FileError

MAX_DEPTH = 30
MAX_VALUES = 2_000_000  # counting what aliases expand to
Place = Sequence[str | int]
T = TypeVar("T")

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
        tabbed = line and "\t" in "".join(text.split("\n")[line - 1 : line])
        hint = " (indent with spaces, not tabs)" if tabbed else ""
        raise FileError(path, f"not valid YAML: {error.problem}{hint}", line) from error
    except yaml.YAMLError as error:
        raise FileError(path, "not valid YAML: it holds a control character") from error


def convert(data: Any, schema: type[T], text: str, path: Path) -> T:
    """The record that parsed data stands for."""
    try:
        return msgspec.convert(data, schema, strict=False)
    except msgspec.ValidationError as error:
        place, cause = _narrow(data, msgspec.inspect.type_info(schema), schema, str(error))
        where = f"{' > '.join(map(str, place))}: " if place else ""
        raise FileError(path, where + cause, line_of(text, place)) from error


def line_of(text: str, place: Place) -> int:
    """The line of a key or item, or of the nearest enclosing one that the text has."""
    node, line = yaml.compose(text, yaml.CSafeLoader), 0
    for step in place:
        if isinstance(node, yaml.MappingNode):
            pairs = [pair for pair in node.value if pair[0].value.lower() == str(step).lower()]
            if not pairs:
                break
            line, node = pairs[0][0].start_mark.line, pairs[0][1]
        elif isinstance(node, yaml.SequenceNode) and isinstance(step, int):
            node = node.value[step]
            line = node.start_mark.line
    return line + 1


def nearest(word: str, words: Iterable[str]) -> str:
    """A clause that offers the most similar of some words, if any is close."""
    from rapidfuzz import fuzz, process, utils

    match = process.extractOne(
        word, list(words), scorer=fuzz.ratio, processor=utils.default_process, score_cutoff=55
    )
    return f"; did you mean '{match[0]}'?" if match else ""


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
            raise self.error(event, f"nested deeper than the limit of {MAX_DEPTH} levels")
        if before > MAX_VALUES:
            raise self.error(event, f"more than the limit of {MAX_VALUES:,} values, with aliases")
        if kind is yaml.AliasEvent:
            if event.anchor not in self.anchors:
                raise self.error(event, f"the alias '*{event.anchor}' refers to nothing above")
            data, size = self.anchors[event.anchor]
            self.values += size
            return data
        if kind is yaml.ScalarEvent:
            data = _scalar(event.value, plain=not event.style)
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
        while type(key := next(self.events)) is not yaml.MappingEndEvent:
            if type(key) is not yaml.ScalarEvent:
                raise self.error(key, "a key must be a plain word")
            if key.value in data:
                raise self.error(key, f"duplicate key '{key.value}'")
            data[key.value] = self.value(next(self.events), depth)
            if data[key.value] is None and key.value.isdigit():
                raise self.error(key, "inside braces, write decimals with a point, not a comma")
        merged = data.pop("<<", [])
        for base in merged if isinstance(merged, list) else [merged]:
            if not isinstance(base, dict):
                raise self.error(key, "'<<' can only merge in a mapping")
            data = base | data
        return data


def _scalar(text: str, plain: bool) -> str | None:
    if plain and text in ("", "~", "null"):
        return None
    if match := _NUMBER.fullmatch(text):
        sign, whole, fraction, exponent = match.groups("")
        return f"{sign.strip('+')}{whole or 0}{fraction and '.'}{fraction}{exponent}"
    return text


def _narrow(data: Any, info: Any, schema: Any, message: str) -> tuple[list[str | int], str]:
    """Where a validation error lies. msgspec's own path leaves out the keys of dicts."""
    cause, _, steps = message.partition(" - at `")
    place: list[str | int] = []
    root = data
    for name, index in re.findall(r"\.(\w+)|\[(\d+|\.\.\.)\]", steps):
        step: str | int = name or (int(index) if index.isdigit() else "")
        if index == "...":
            step = _first_faulty_key(root, data, schema, message)
        place.append(step)
        data = data[step]
    if unknown := re.match(r"Object contains unknown field `(.*)`", cause, re.DOTALL):
        fields = _field_names(info, place)
        return [*place, unknown[1]], f"unknown field{nearest(unknown[1], fields)}"
    return place, _plain_words(cause, data)


def _first_faulty_key(root: Any, mapping: dict[str, Any], schema: Any, message: str) -> str:
    """Bisects for the shortest start of a dict that still gives the error."""
    items = list(mapping.items())
    low, high = 0, len(items) - 1
    while low < high:
        middle = (low + high) // 2
        mapping.clear()
        mapping.update(items[: middle + 1])
        try:
            msgspec.convert(root, schema, strict=False)
            low = middle + 1
        except msgspec.ValidationError as error:
            low, high = (low, middle) if str(error) == message else (middle + 1, high)
    mapping.clear()
    mapping.update(items[: low + 1])
    return items[low][0]


def _field_names(info: Any, place: Place) -> list[str]:
    kinds = msgspec.inspect
    if isinstance(info, kinds.Metadata):
        return _field_names(info.type, place)
    if isinstance(info, kinds.UnionType):
        return [name for one in info.types for name in _field_names(one, place)]
    if isinstance(info, kinds.StructType):
        fields = {field.encode_name: field.type for field in info.fields}
        return _field_names(fields.get(str(place[0])), place[1:]) if place else list(fields)
    inner = getattr(info, "value_type", None) or getattr(info, "item_type", None)
    return _field_names(inner, place[1:]) if inner and place else []


def _plain_words(cause: str, value: Any) -> str:
    shown = f"'{value}'" if isinstance(value, str) else "this"
    if re.fullmatch(r"Expected `float` (<= 1\.0|>= 0\.0)", cause):
        return f"{value} is out of range: a probability lies between 0 and 1"
    if value is None:
        return "a value is missing"
    if wanted := re.match(r"Expected `(\w+)[^`]*`, got", cause):
        words = {"bool": "true or false", "str": "text", "array": "a list", "object": "a mapping"}
        return f"{shown} should be {words.get(wanted[1], 'a number')}"
    if cause.startswith("Invalid enum value"):
        return f"{shown} is not one of the allowed values"
    return cause.replace("Object missing required field", "missing the field").replace("`", "'")
