"""Reading and writing files so that a failure is explained and loses nothing."""

import os
import shutil
import tempfile
from pathlib import Path

import platformdirs

from hfp.errors import FileError

MAX_FILE_BYTES = 8_000_000


def shipped(name: str) -> Path:
    """The shipped `knowledge` or `cases` folder: inside a wheel, or beside a checkout's package."""
    package = Path(__file__).resolve().parent
    inside = package / "shipped"
    return (inside if inside.is_dir() else package.parent) / name


def data_folder() -> Path:
    """Where the user's knowledge, settings and unsaved work are kept."""
    return Path(os.environ.get("HFP_HOME") or platformdirs.user_data_path("hfp", False))


def read_text(path: Path, limit: int = MAX_FILE_BYTES) -> str:
    """The text of a UTF-8 file, with or without a byte-order mark."""
    try:
        with path.open(encoding="utf-8-sig") as file:
            text = file.read(limit + 1)
    except UnicodeDecodeError as error:
        raise FileError(path, "this is not UTF-8 text; save it again as UTF-8") from error
    except OSError as error:
        raise FileError(path, f"cannot be read: {error.strerror}") from error
    if len(text) > limit:
        raise FileError(path, f"is larger than the limit of {limit:,} characters")
    return text


def write_atomically(path: Path, content: str | bytes) -> None:
    """Replace a file in one step, or leave it whole. A new file is readable by its owner alone."""
    data = content.encode() if isinstance(content, str) else content
    try:
        target = path.resolve()
        if target.is_file() and not os.access(target, os.W_OK):  # replacing it would not ask
            raise FileError(path, "cannot be written: it is marked read-only")
        with tempfile.TemporaryDirectory(prefix=".saving-", dir=target.parent) as folder:
            draft = Path(folder, "draft")
            draft.touch(mode=0o600)
            with draft.open("wb") as file:
                file.write(data)
                file.flush()
                os.fsync(file.fileno())
            if target.exists():
                shutil.copymode(target, draft)
            draft.replace(target)
    except OSError as error:
        raise FileError(path, f"cannot be written: {error.strerror}") from error
