import errno
import os

import pytest

from hfp.errors import FileError
from hfp.files import write_atomically


@pytest.fixture
def old(tmp_path):
    path = tmp_path / "case.yaml"
    path.write_text("old")
    yield path
    assert path.read_text() == "old" and list(tmp_path.iterdir()) == [path]


def test_a_file_marked_read_only_is_not_replaced(old, monkeypatch):
    old.chmod(0o444)
    # The owner's rights, also where the tests run as an administrator.
    monkeypatch.setattr(os, "access", lambda path, mode: bool(path.stat().st_mode & 0o200))
    with pytest.raises(FileError, match="marked read-only"):
        write_atomically(old, "new")


def test_a_full_disk_leaves_the_old_file_whole(old, monkeypatch):
    def full(descriptor):
        raise OSError(errno.ENOSPC, "No space left on device")

    monkeypatch.setattr(os, "fsync", full)
    with pytest.raises(FileError, match="No space left"):
        write_atomically(old, "new")
