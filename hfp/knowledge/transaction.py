"""Replacing several files of a folder as one step, which no crash can leave half done.

The new files are written into a hidden folder, and renaming that to COMMITTED is the step. They
are then moved into place one by one. Until all are, readers take them from COMMITTED.
"""

import hashlib
import os
import shutil
import tempfile
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path

from hfp.errors import FileError

COMMITTED = ".saved"


def current(file: Path) -> Path:
    """Where a file's content stands. A file changed by hand since the crash keeps that change."""
    committed = file.parent / COMMITTED
    with _explained(file, "read"):
        if committed.is_dir() and (waiting := committed / _waiting_name(file)).exists():
            return waiting
    return file


def replace_files(folder: Path, contents: Mapping[str, bytes]) -> None:
    """Writes the files, by name, into a folder that exists."""
    with _explained(folder, "written"):
        _finish(folder)
        for name in contents:
            if (folder / name).exists() and not os.access(folder / name, os.W_OK):
                raise FileError(folder / name, "cannot be written: it is read-only")
        with _draft(folder, folder / COMMITTED) as draft:
            for name, content in contents.items():
                file = folder / name
                _write(draft / _waiting_name(file), content)
                if file.exists():
                    shutil.copymode(file, draft / _waiting_name(file))
        _finish(folder)


def create_folder(folder: Path, contents: Mapping[str, bytes]) -> None:
    """Makes a folder appear with all its files."""
    with _explained(folder, "written"):
        folder.parent.mkdir(parents=True, exist_ok=True)
        with _draft(folder.parent, folder) as draft:
            for name, content in contents.items():
                _write(draft / name, content)


@contextmanager
def _explained(path: Path, verb: str) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise FileError(path, f"cannot be {verb}: {error.strerror}") from error


@contextmanager
def _draft(parent: Path, destination: Path) -> Iterator[Path]:
    with tempfile.TemporaryDirectory(prefix=".saving-", dir=parent) as scratch:
        draft = Path(scratch, "draft")
        draft.mkdir()
        yield draft
        _flush_names(draft)
        draft.rename(destination)
        _flush_names(parent)


def _waiting_name(file: Path) -> str:
    """A waiting file is named for the content that it is to replace."""
    digest = hashlib.sha256(file.read_bytes() if file.exists() else b"").hexdigest()
    return f"{digest[:16]}-{file.name}"


def _finish(folder: Path) -> None:
    committed = folder / COMMITTED
    if committed.is_dir():
        for waiting in sorted(committed.iterdir()):
            file = folder / waiting.name.partition("-")[2]
            if current(file) == waiting:
                waiting.replace(file.resolve())
        _flush_names(folder)
        shutil.rmtree(committed)


def _write(file: Path, content: bytes) -> None:
    with file.open("wb") as stream:
        stream.write(content)
        stream.flush()
        os.fsync(stream.fileno())


def _flush_names(folder: Path) -> None:
    if os.name == "posix":  # Windows cannot open a folder, and journals its renames
        descriptor = os.open(folder, os.O_RDONLY)
        try:
            os.fsync(descriptor)
        finally:
            os.close(descriptor)
