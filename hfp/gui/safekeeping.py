"""Keeps unsaved work on disk, and finds what a window that was killed has left there."""

from contextlib import suppress
from functools import partial
from pathlib import Path
from uuid import uuid4

from PySide6.QtCore import QLockFile

from hfp.errors import HfpError
from hfp.files import data_folder
from hfp.gui.session import Session
from hfp.workspace.recovery import Draft, draft_of, keep


class Claim:
    """A recovery file, which no other window touches for as long as this process holds its lock."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self._lock = QLockFile(str(path.with_suffix(".lock")))
        self._lock.setStaleLockTime(0)  # stale only once its process is gone
        self.held = self._lock.tryLock(0)

    def release(self) -> None:
        self._lock.unlock()

    def discard(self) -> None:
        keep(self.path, None)
        self.release()


class Safekeeping:
    def __init__(self, session: Session) -> None:
        self._session = session
        self._folder = data_folder() / "recovery"
        with suppress(OSError):  # the first attempt to write says so
            self._folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        self._own = Claim(self._folder / f"{uuid4().hex}.json")
        self._kept: Draft | None = None
        self._offered: list[Claim] = []
        self._warned = False
        session.status_changed.connect(self._keep)

    def orphan(self) -> Claim | None:
        """The newest recovery file that no running window holds."""
        for path in sorted(self._folder.glob("*.json"), key=_modified, reverse=True):
            claim = Claim(path)
            if claim.held and path.exists():
                self._offered.append(claim)
                return claim
        return None

    def take_over(self, orphan: Claim) -> None:
        """The old file goes only once what was restored from it is in this window's own."""
        keep(self._own.path, draft_of(self._session.workspace))
        orphan.discard()

    def close(self) -> None:
        """Call once the session's jobs have stopped. What was never restored is offered again."""
        self._session.status_changed.disconnect(self._keep)
        self._own.discard()
        for claim in self._offered:
            claim.release()

    def _keep(self) -> None:
        draft = draft_of(self._session.workspace)
        if draft != self._kept:
            self._kept = draft
            work = partial(keep, self._own.path, draft)
            self._session.run("recovery", lambda _: work(), lambda _: None, self._warn, True)

    def _warn(self, error: Exception) -> None:
        if not self._warned:
            self._warned = True
            self._session.failed.emit(HfpError(f"Unsaved work would not survive a crash. {error}"))


def _modified(path: Path) -> float:
    try:
        return path.stat().st_mtime
    except OSError:  # its window has just closed
        return 0.0
