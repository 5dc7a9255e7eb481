"""Garbage collection on the window's thread alone.

Left to itself the collector runs in whichever thread allocates. There it could destroy a widget,
which Qt forbids, and a full pass over the libraries' objects would stall the window.
"""

import gc

from PySide6.QtCore import QObject, QTimer

INTERVAL_MS = 200
FULL_EVERY = 50


class Collector(QTimer):
    def __init__(self, parent: QObject) -> None:
        super().__init__(parent, interval=INTERVAL_MS)
        self._passes: int | None = None  # since what is permanent was set aside
        self.timeout.connect(self._collect)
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
