"""Writing one changed entry into the text of its file, and proving that it reads back the same."""

import re
from collections.abc import Mapping
from pathlib import Path
from typing import Any

import msgspec
import yaml

from hfp import yamltext
from hfp.errors import FileError
from hfp.knowledge.load import parse_document
from hfp.knowledge.nodes import compose, spelled_out
from hfp.knowledge.shapes import entry_shapes, plain, same
from hfp.knowledge.splice import patch

Entries = Mapping[str, Any]


def rewrite(file: Path, text: str, table: str, old: Entries, new: Entries) -> str:
    """The text with `old`, which is one entry of a table or none, replaced by `new`.

    Only that entry's lines are parsed where they can be read alone, which keeps an edit as quick
    in a large file as in a small one.
    """
    if span := _lines_of(text, table, next(iter(old), None)):
        start, end = span
        excerpt = text[start:end]
        if _stands_alone(file, excerpt, table, old):
            patched = patch(excerpt, plain(old), plain(new))
            if _holds(file, patched, table, new):
                return text[:start] + patched + text[end:]
    return _rewrite_whole(file, text, table, old, new)


def replaced(entries: Entries, old: Entries, new: Entries) -> dict[str, Any]:
    """A table with `new` where `old` stood, or at its end."""
    result: dict[str, Any] = {}
    for id, entry in entries.items():
        result |= new if id in old else {id: entry}
    return result | dict(new)


def _lines_of(text: str, table: str, id: str | None) -> tuple[int, int] | None:
    """Where an entry seems to stand in a table of block style."""
    head = re.search(rf"^{table}: *(?:#.*)?\n(?: *(?:#.*)?\n)*(?=( +)[\w\"'])", text, re.MULTILINE)
    if id is None or head is None:
        return None
    indent = head[1]
    found = re.compile(rf"^{indent}([\"']?){re.escape(id)}\1:|^[^\s#]", re.MULTILINE).search(
        text, head.end()
    )
    if found is None or not found[0].startswith(indent):
        return None
    following = re.compile(rf"^ {{0,{len(indent)}}}[^\s#]", re.MULTILINE).search(text, found.end())
    return found.start(), following.start() if following else len(text)


def _stands_alone(file: Path, excerpt: str, table: str, entries: Entries) -> bool:
    if not _holds(file, excerpt, table, entries):
        return False
    root = compose(excerpt) if "&" in excerpt else None
    return not (root and any(node.event.anchor for node in root.walk()))


def _holds(file: Path, excerpt: str, table: str, entries: Entries) -> bool:
    try:
        data = yamltext.parse(excerpt, file) or {}
        record = entry_shapes()[table].record
        read = {id: yamltext.convert(data[id], record, excerpt, file) for id in data}
    except FileError:
        return False
    return same(read, dict(entries))


def _rewrite_whole(file: Path, text: str, table: str, old: Entries, new: Entries) -> str:
    before = parse_document(file, text)
    value = new[""] if table == "about" else replaced(getattr(before, table), old, new)
    intended = msgspec.structs.replace(before, **{table: value})
    place = (table,) if table == "about" else (table, *old)
    for spell_out in (False, True):
        try:
            start = spelled_out(text, place) if spell_out else text
            patched = patch(start, plain(before), plain(intended))
            if same(parse_document(file, patched), intended):
                return patched
        except (FileError, yaml.YAMLError):
            continue
    raise FileError(file, "this change cannot be written into the file as it is laid out")
