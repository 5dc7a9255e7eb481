"""Errors that a user can cause and mend. Their text is shown as it is, without a traceback."""

from collections.abc import Callable
from pathlib import Path

Cancelled = Callable[[], bool]  # long work asks it now and then, and raises CancelledError


class HfpError(Exception):
    """The base of every error whose message is written for the user."""


class FileError(HfpError):
    """A file that cannot be read, understood or written."""

    def __init__(self, path: Path | str, cause: str, line: int | None = None) -> None:
        super().__init__(path, cause, line)
        self.path, self.cause, self.line = path, cause, line

    def __str__(self) -> str:
        place = f"{self.path}, line {self.line}" if self.line else str(self.path)
        return f"{place}: {self.cause}"


class LimitError(HfpError):
    """A request past one of the stated limits."""


class CancelledError(HfpError):
    """Work that was stopped because its answer is no longer wanted."""


class ContradictionError(HfpError):
    """Facts of a case that cannot hold together. Taking one back resolves it."""

    def __init__(self, message: str, ids: tuple[str, ...]) -> None:
        super().__init__(message, ids)
        self.ids = ids

    def __str__(self) -> str:
        return str(self.args[0])
