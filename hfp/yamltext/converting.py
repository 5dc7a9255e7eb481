"""Parsed data into typed records, or into an error in plain words."""

import re
from collections.abc import Callable
from functools import partial
from itertools import cycle
from pathlib import Path
from typing import Any, TypeVar

import msgspec

from hfp.errors import FileError
from hfp.wording import brief, nearest
from hfp.yamltext.lines import Place, line_of
from hfp.yamltext.parsing import numeral

TRUTHS = {"yes": "true", "on": "true", "no": "false", "off": "false"}
T = TypeVar("T")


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
        where = f"{' > '.join(brief(str(step)) for step in place)}: " if place else ""
        raise FileError(path, where + cause, line_of(text, place)) from error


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
    shown = f"'{brief(value)}'" if isinstance(value, str) else "this"
    if value is None:
        return "a value is missing"
    if re.fullmatch(r"Expected `float` (<= 1\.0|>= 0\.0)", cause):
        return f"{brief(str(value))} is out of range: a probability lies between 0 and 1"
    if options:
        return f"{shown} should be {_one_of(options)}"
    if limit := re.fullmatch(r"Expected `(?:float|int)` ([<>]=? .*)", cause):
        return f"{brief(str(value))} is out of range: it must be {limit[1].removesuffix('.0')}"
    if length := re.match(r"Expected `array` of length (>= )?(\d+)", cause):
        return f"this list needs {'at least ' if length[1] else ''}{length[2]} item(s)"
    if wanted := re.match(r"Expected `(\w+)[^`]*`, got", cause):
        words = {"bool": "true or false", "str": "text", "object": "a mapping"}
        words |= {"array": "a list, such as [a, b]", "int": "a whole number"}
        return f"{shown} should be {words.get(wanted[1], 'a number, such as 0.25')}"
    return cause.replace("Object missing required field", "missing the field").replace("`", "'")
