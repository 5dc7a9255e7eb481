"""What keeps the memory of a long sitting level, and its upkeep from stalling the window."""

import ctypes
import gc
import platform
import sys

from PySide6.QtCore import QObject, QTimer

INTERVAL_MS = 200
FULL_EVERY = 50
REST_MS = 2000
M_ARENA_MAX = -8  # of malloc.h
_GLIBC = (
    ctypes.CDLL(None) if sys.platform == "linux" and platform.libc_ver()[0] == "glibc" else None
)


def share_one_heap() -> None:
    """glibc gives each thread a heap of its own, and every one keeps the most that it ever held.

    As jobs fall to one thread or another, all of those heaps would grow to the largest job's size.
    """
    if _GLIBC:
        _GLIBC.mallopt(M_ARENA_MAX, 1)


def return_free_pages() -> None:
    """Unasked, glibc returns only those at the very end of its heap."""
    if _GLIBC:
        _GLIBC.malloc_trim(0)


class Collector(QTimer):
    """Garbage collection on the window's thread alone.

    Left to itself the collector runs in whichever thread allocates. There it could destroy a
    widget, which Qt forbids, and a full pass over the libraries' objects would stall the window.
    """

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent, interval=INTERVAL_MS)
        self._passes: int | None = None  # since what is permanent was set aside
        self.timeout.connect(self._collect)
        self.rest = QTimer(self, singleShot=True, interval=REST_MS)  # restarted by any work
        self.rest.timeout.connect(return_free_pages)
        gc.disable()
        self.start()

    def settle(self) -> None:
        """Everything loaded so far is here to stay, and need not be looked at again."""
        gc.freeze()
        self._passes = 0

    def resign(self) -> None:
        self.stop()
        gc.unfreeze()
        gc.enable()

    def _collect(self) -> None:
        if gc.get_count()[0] < gc.get_threshold()[0]:
            return
        if self._passes is not None:
            self._passes += 1
        gc.collect(2 if self._passes and self._passes % FULL_EVERY == 0 else 1)
