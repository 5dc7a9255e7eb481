"""The user's own copy of a shipped knowledge base, and keeping it up with newer versions."""

from collections.abc import Iterable
from pathlib import Path

import msgspec

from hfp.errors import FileError
from hfp.files import data_folder, read_text, shipped
from hfp.knowledge.base import Knowledge
from hfp.knowledge.load import (
    MAX_CHARACTERS,
    load_knowledge,
    locate,
    merge,
    named_texts,
    read_texts,
)
from hfp.knowledge.merging import Difference, Review
from hfp.knowledge.transaction import current, replace_files

RECORD = ".shipped.json"


class _Record(msgspec.Struct):
    """Kept in a copy: the shipped files that it has caught up with."""

    files: dict[str, str]
    declined: set[str] = set()  # changes since then that the user does not want


def own_copy(name: str) -> Path:
    """Where the user's copy of a shipped knowledge base is, or will be."""
    return data_folder() / "knowledge" / name


def home(path: Path) -> Path:
    """Where knowledge that was read from a path is saved."""
    return own_copy(path.resolve().stem) if _is_shipped(path) else path


def open_knowledge(source: str | Path) -> Knowledge:
    """As `load_knowledge`, but the user's copy stands in for shipped knowledge."""
    path = locate(source)
    return load_knowledge(home(path) if home(path).exists() else path)


def describe_origin(saved: Knowledge, is_edited: bool = False) -> str:
    """Which knowledge is in use. The first edit of a shipped one begins the user's copy."""
    if _is_shipped(saved.path) and not is_edited:
        return "as shipped"
    whose = "your copy" if _is_shipped(saved.path) or _original(saved) else saved.path.name
    return f"{whose}, not saved" if is_edited else whose


def shipped_version(knowledge: Knowledge) -> Knowledge | None:
    """What this is the user's copy of."""
    original = _original(knowledge)
    return load_knowledge(original) if original else None


def review_shipped(knowledge: Knowledge) -> Review | None:
    """What a newer shipped version changed that a copy has neither taken nor declined."""
    record = _outdated_record(knowledge)
    return _review(knowledge, record) if record else None


def decline(knowledge: Knowledge, differences: Iterable[Difference]) -> None:
    """These shipped changes are not offered again."""
    if record := _outdated_record(knowledge):
        record.declined |= set(map(_fingerprint, differences))
        replace_files(home(knowledge.path), {RECORD: msgspec.json.encode(record)})


def new_record(original: Knowledge) -> bytes:
    return msgspec.json.encode(_Record(named_texts(original)))


def updated_record(knowledge: Knowledge) -> bytes | None:
    """The record to save with a copy that has just caught up."""
    try:
        record = _outdated_record(knowledge)
        if record is None or _review(knowledge, record):
            return None
    except FileError:  # a damaged record must not stand in the way of saving
        return None
    return new_record(shipped_version(knowledge) or knowledge)


def _is_shipped(path: Path) -> bool:
    return path.resolve().is_relative_to(shipped("knowledge").resolve())


def _original(knowledge: Knowledge) -> Path | None:
    path = knowledge.path.resolve()
    original = shipped("knowledge") / path.name
    return original if path == own_copy(path.name).resolve() and original.is_dir() else None


def _outdated_record(knowledge: Knowledge) -> _Record | None:
    original = _original(knowledge)
    file = original and current(knowledge.path / RECORD)
    if not original or not file or not file.exists():
        return None
    try:
        record = msgspec.json.decode(read_text(file, 2 * MAX_CHARACTERS), type=_Record)
    except msgspec.DecodeError as error:
        raise FileError(file, "is damaged; delete it to stop comparing versions") from error
    today = {file.name: text for file, text in read_texts(original).items()}
    return None if record.files == today else record


def _review(knowledge: Knowledge, record: _Record) -> Review | None:
    original = _original(knowledge) or knowledge.path
    base = merge(original, {original / name: text for name, text in record.files.items()})
    review = Review(base, knowledge, load_knowledge(original))
    offered = [one for one in review.differences if _fingerprint(one) not in record.declined]
    review.differences = offered
    return review if offered or review.renames else None


def _fingerprint(difference: Difference) -> str:
    return repr((difference.key, difference.place, difference.theirs))
