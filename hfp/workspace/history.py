"""Undo and redo over immutable snapshots."""

from collections import deque
from typing import Generic, TypeVar

T = TypeVar("T")
MAX_STEPS = 200


class History(Generic[T]):
    def __init__(self, start: T) -> None:
        self.now = start
        self._past: deque[tuple[str, T]] = deque(maxlen=MAX_STEPS)
        self._future: deque[tuple[str, T]] = deque(maxlen=MAX_STEPS)
        self._merge = ""
        self.merged = False  # the last step went on with the one before it

    @property
    def undo_label(self) -> str | None:
        return self._past[-1][0] if self._past else None

    @property
    def redo_label(self) -> str | None:
        return self._future[-1][0] if self._future else None

    def push(self, snapshot: T, label: str, merge: str = "") -> None:
        """Steps in a row that name the same `merge`, such as a number's digits, undo as one."""
        self.merged = bool(merge) and merge == self._merge
        if not self.merged:
            self._past.append((label, self.now))
        self._future.clear()
        self.now, self._merge = snapshot, merge

    def undo(self) -> None:
        self._step(self._past, self._future)

    def redo(self) -> None:
        self._step(self._future, self._past)

    def _step(self, source: deque[tuple[str, T]], target: deque[tuple[str, T]]) -> None:
        if source:
            label, snapshot = source.pop()
            target.append((label, self.now))
            self.now, self._merge, self.merged = snapshot, "", False
