"""YAML into typed records, with every error tied to its line.

Scalars stay text until the schema says what they are, so YAML's own guesses (`no` as false, `010`
as 8, `1:30` as 90, `1e-3` as text) never apply. Equal keys are an error.
"""

import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import partial
from itertools import cycle
from pathlib import Path
from typing import Any, TypeVar

import msgspec
import yaml

from hfp.errors import FileError

MAX_DEPTH = 30
MAX_VALUES = 2_000_000  # counting what aliases expand to
Place = Sequence[str | int]
TRUTHS = {"yes": "true", "on": "true", "no": "false", "off": "false"}
T = TypeVar("T")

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


def convert(data: Any, schema: type[T], text: str, path: Path) -> T:
    """The record that parsed data stands for."""
    try:
        return msgspec.convert(data, schema, strict=False)
    except msgspec.ValidationError:
        info = msgspec.inspect.type_info(schema)
        data = _respelled(data, info)
    try:
        return msgspec.convert(data, schema, strict=False)
    except msgspec.ValidationError as error:
        place, cause = _narrow(data, info, schema, str(error))
        where = f"{' > '.join(_brief(str(step)) for step in place)}: " if place else ""
        raise FileError(path, where + cause, line_of(text, place)) from error


def numeral(text: str) -> str:
    """A number such as `.5`, `010` or `0,5` in its standard spelling. Other text is unchanged."""
    if match := _NUMBER.fullmatch(text):
        sign, whole, fraction, exponent = match.groups("")
        return f"{sign.strip('+')}{whole or 0}{fraction and '.'}{fraction}{exponent}"
    return text


def line_of(text: str, place: Place) -> int:
    """The line of a key or item, or of the nearest enclosing one that the text has."""
    events = iter(yaml.parse(text, yaml.CSafeLoader))
    node = next((event for event in events if isinstance(event, yaml.NodeEvent)), None)
    line = 0
    for step in place:
        found = _child(events, node, str(step).lower())
        if found is None:
            break
        line, node = found
    return line + 1


def _child(events: Iterator[Any], parent: Any, name: str) -> tuple[int, Any] | None:
    """Reads on to the key or index of that name, and gives its line and its value's first event."""
    if not isinstance(parent, yaml.CollectionStartEvent):
        return None
    is_mapping = isinstance(parent, yaml.MappingStartEvent)
    for index, first in enumerate(events):
        if isinstance(first, yaml.CollectionEndEvent):
            break
        value = next(events) if is_mapping else first
        if (first.value.lower() if is_mapping else str(index)) == name:
            return first.start_mark.line, value
        depth = int(isinstance(value, yaml.CollectionStartEvent))
        while depth:
            event = next(events)
            depth += isinstance(event, yaml.CollectionStartEvent)
            depth -= isinstance(event, yaml.CollectionEndEvent)
    return None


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
                raise self.error(key, f"duplicate key '{_brief(name)}'")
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


def _brief(text: str) -> str:
    return text if len(text) <= 60 else text[:60] + "…"


def _forms(info: Any) -> list[Any]:
    """The plain types that a value of this type may have."""
    if isinstance(info, msgspec.inspect.Metadata):
        return _forms(info.type)
    if isinstance(info, msgspec.inspect.UnionType):
        return [form for one in info.types for form in _forms(one)]
    return [info]


def _respelled(data: Any, info: Any) -> Any:
    """A copy with numbers, truths, options and field names as msgspec spells them."""
    kinds = msgspec.inspect
    for form in _forms(info):
        if isinstance(data, str):
            word = data.strip().lower()
            if isinstance(form, kinds.FloatType | kinds.IntType):
                return numeral(word)
            if isinstance(form, kinds.BoolType):
                return TRUTHS.get(word, data)
            if isinstance(form, kinds.LiteralType) and word in form.values:
                return word
        elif isinstance(data, dict) and isinstance(form, kinds.StructType):
            fields = {field.encode_name: field.type for field in form.fields}
            names = _respelled_keys(data, lambda key: key.lower())
            return {name: _respelled(data[key], fields.get(name)) for key, name in names.items()}
        elif isinstance(data, dict) and isinstance(form, kinds.DictType):
            names = _respelled_keys(data, partial(_respelled, info=form.key_type))
            return {name: _respelled(data[key], form.value_type) for key, name in names.items()}
        elif isinstance(data, list) and isinstance(form, kinds.CollectionType):
            return [_respelled(item, form.item_type) for item in data]
        elif isinstance(data, list) and isinstance(form, kinds.TupleType):
            return [_respelled(*pair) for pair in zip(data, cycle(form.item_types))]
    return data


def _respelled_keys(data: dict[str, Any], respell: Callable[[str], str]) -> dict[str, str]:
    """Keys that would become equal stay as they are, and are then refused."""
    names = {key: respell(key) for key in data}
    return names if len(set(names.values())) == len(names) else {key: key for key in data}


def _narrow(data: Any, info: Any, schema: Any, message: str) -> tuple[list[str | int], str]:
    """Where a validation error lies. msgspec's own path leaves out the keys of dicts."""
    cause, _, steps = message.rpartition(" - at `") if message[-1:] == "`" else ("", "", "")
    if not steps.startswith(("$", "key` in `$")):
        cause, steps = message, ""
    place: list[str | int] = []
    root = data
    for name, index in re.findall(r"\.(\w+)|\[(\d+|\.\.\.)\]", steps):
        step: str | int = name or (int(index) if index.isdigit() else "")
        if index == "...":
            step = _first_faulty_key(root, data, schema, message)
        place.append(step)
        data = data[step]
    forms = _forms_at(info, place)
    if unknown := re.match(r"Object contains unknown field `(.*)`", cause, re.DOTALL):
        name = unknown[1]
        fields = [field.encode_name for form in forms for field in getattr(form, "fields", ())]
        if data.get(name, "") is None and name not in fields:
            return [*place, name], "unknown field; inside braces, quote text that holds a comma"
        twice = name.lower() in fields
        return [*place, name], "given twice" if twice else f"unknown field{nearest(name, fields)}"
    if steps.startswith("key"):
        options = [value for form in forms for value in _options(getattr(form, "key_type", None))]
        return place, f"each key should be {_one_of(options) if options else 'a number'}"
    return place, _plain_words(cause, data, [value for form in forms for value in _options(form)])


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


def _forms_at(info: Any, place: Place) -> list[Any]:
    forms = _forms(info)
    for step in place:
        inner = [
            {field.encode_name: field.type for field in getattr(form, "fields", ())}.get(step)
            or getattr(form, "value_type", None)
            or getattr(form, "item_type", None)
            for form in forms
        ]
        forms = [form for one in inner if one for form in _forms(one)]
    return forms


def _options(info: Any) -> list[str]:
    return [str(value) for form in _forms(info) for value in getattr(form, "values", ())]


def _one_of(options: list[str]) -> str:
    return f"one of {', '.join(options)}"


def _plain_words(cause: str, value: Any, options: list[str]) -> str:
    shown = f"'{_brief(value)}'" if isinstance(value, str) else "this"
    if value is None:
        return "a value is missing"
    if re.fullmatch(r"Expected `float` (<= 1\.0|>= 0\.0)", cause):
        return f"{_brief(str(value))} is out of range: a probability lies between 0 and 1"
    if options:
        return f"{shown} should be {_one_of(options)}"
    if limit := re.fullmatch(r"Expected `(?:float|int)` ([<>]=? .*)", cause):
        return f"{_brief(str(value))} is out of range: it must be {limit[1].removesuffix('.0')}"
    if length := re.match(r"Expected `array` of length (>= )?(\d+)", cause):
        return f"this list needs {'at least ' if length[1] else ''}{length[2]} item(s)"
    if wanted := re.match(r"Expected `(\w+)[^`]*`, got", cause):
        words = {"bool": "true or false", "str": "text", "object": "a mapping"}
        words |= {"array": "a list, such as [a, b]", "int": "a whole number"}
        return f"{shown} should be {words.get(wanted[1], 'a number, such as 0.25')}"
    return cause.replace("Object missing required field", "missing the field").replace("`", "'")
