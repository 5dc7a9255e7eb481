"""Saving edited knowledge without losing anything. Shipped knowledge goes to the user's copy."""

import codecs
from pathlib import Path

from hfp.errors import FileError
from hfp.knowledge.base import Knowledge
from hfp.knowledge.copies import RECORD, home, new_record, updated_record
from hfp.knowledge.editing import entry_at, keys
from hfp.knowledge.load import load_knowledge, merge, named_texts, read_texts
from hfp.knowledge.merging import Review
from hfp.knowledge.shapes import same
from hfp.knowledge.transaction import create_folder, current, replace_files


class ChangedOnDiskError(FileError):
    """Saving would overwrite what something else has written. See `review_disk`."""


def save_knowledge(edited: Knowledge, saved: Knowledge) -> Knowledge:
    """Writes every changed file or none, and returns the knowledge as it then stands on disk.

    `saved` is the knowledge as it was last loaded or saved.
    """
    path, before = home(saved.path), named_texts(saved)
    folder = path.parent if path in saved.texts else path
    texts = dict(sorted((dict.fromkeys(before, "") | named_texts(edited)).items()))
    result = merge(path, {folder / name: text for name, text in texts.items()})
    if not _same_entries(result, edited):
        raise FileError(path, "was not saved, as it would not read back as it was edited")
    if path.exists():
        _check_unchanged(path, folder, before)
        changed = {name: text for name, text in texts.items() if text != before.get(name)}
        contents = {name: _encoded(text, current(folder / name)) for name, text in changed.items()}
        if record := updated_record(result):
            contents[RECORD] = record
        replace_files(folder, contents)
    else:
        contents = {file.name: text.encode() for file, text in result.texts.items()}
        if path != saved.path:
            contents[RECORD] = new_record(saved)
        (create_folder if folder == path else replace_files)(folder, contents)
    return result


def review_disk(edited: Knowledge, saved: Knowledge) -> tuple[Knowledge, Review]:
    """What is on disk now, and the unsaved edits as changes that can be taken into it."""
    on_disk = load_knowledge(home(saved.path))
    return on_disk, Review(saved, on_disk, edited)


def _same_entries(one: Knowledge, other: Knowledge) -> bool:
    """Entry by entry, as those of untouched files are the very same objects."""
    return keys(one) == keys(other) and all(
        same(entry_at(one, key), entry_at(other, key)) for key in keys(one)
    )


def _check_unchanged(path: Path, folder: Path, expected: dict[str, str]) -> None:
    found = {file.name: text for file, text in read_texts(path).items()}
    for name in found | expected:
        if found.get(name) != expected.get(name):
            raise ChangedOnDiskError(folder / name, "has changed on disk since it was opened")


def _encoded(text: str, file: Path) -> bytes:
    """With the byte-order mark and line ends that the file has."""
    old = file.read_bytes() if file.exists() else b""
    mark = codecs.BOM_UTF8 if old.startswith(codecs.BOM_UTF8) else b""
    return mark + (text.replace("\n", "\r\n") if b"\r\n" in old else text).encode()
