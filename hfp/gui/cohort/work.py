"""The window's background work, with progress and cancelling."""

from collections.abc import Callable
from functools import partial
from typing import TypeVar

from PySide6.QtCore import QObject, Qt, Signal

from hfp.errors import Cancelled, CancelledError
from hfp.workspace.jobs import Jobs

T = TypeVar("T")
Progress = Callable[[float, str], None]


class Work(QObject):
    progressed = Signal(float, str)  # a share of 0 means that the length is not known
    idle = Signal()
    failed = Signal(object)
    _posted = Signal(object)

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._posted.connect(self._call, Qt.ConnectionType.QueuedConnection)
        self._jobs = Jobs(self._posted.emit)
        self._announced: set[str] = set()

    @property
    def busy(self) -> bool:
        return self._jobs.busy

    def run(
        self,
        key: str,
        work: Callable[[Progress], T],
        done: Callable[[T], None],
        title: str = "",
        failed: Callable[[Exception], None] | None = None,
    ) -> None:
        """A newer job drops the older of its key. One with a title is shown, with Cancel."""

        def progress(cancelled: Cancelled, share: float, text: str) -> None:
            if cancelled():
                raise CancelledError
            self._posted.emit(partial(show, cancelled, share, text))

        def show(cancelled: Cancelled, share: float, text: str) -> None:
            if not cancelled():
                self.progressed.emit(share, text)

        def end(deliver: Callable[..., None], value: object) -> None:
            self._forget(key)
            deliver(value)

        if title:
            self._announced.add(key)
            self.progressed.emit(0, title)
        self._jobs.submit(
            key,
            lambda cancelled: [work(partial(progress, cancelled))],
            partial(end, done),
            partial(end, failed or self.failed.emit),
        )

    def cancel(self, *keys: str) -> None:
        """These jobs, or else all that are shown."""
        for key in keys or list(self._announced):
            self._jobs.cancel(key)
            self._forget(key)

    def close(self) -> None:
        self.cancel()
        self._jobs.close()

    def _forget(self, key: str) -> None:
        self._announced.discard(key)
        if not self._announced:
            self.idle.emit()

    def _call(self, call: Callable[[], None]) -> None:
        call()
