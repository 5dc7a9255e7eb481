"""What the window remembers between runs. No patient data: of a case, only where its file is."""

from contextlib import suppress
from pathlib import Path

from PySide6.QtCore import QByteArray, QSettings

from hfp.files import data_folder

MAX_RECENT = 10


class Preferences(QSettings):
    def __init__(self) -> None:
        with suppress(OSError):  # the window works without its memory
            data_folder().mkdir(mode=0o700, parents=True, exist_ok=True)
        super().__init__(str(data_folder() / "window.ini"), QSettings.Format.IniFormat)

    def text(self, key: str) -> str:
        return str(self.value(key, "", str))

    def state(self, key: str) -> QByteArray:
        value = self.value(key)
        return value if isinstance(value, QByteArray) else QByteArray()

    def recent(self) -> list[Path]:
        return [Path(line) for line in self.text("recent").splitlines()]

    def add_recent(self, path: Path) -> None:
        paths = list(dict.fromkeys([path.absolute(), *self.recent()]))
        self.setValue("recent", "\n".join(map(str, paths[:MAX_RECENT])))

    def folder(self) -> Path:
        return next((path.parent for path in self.recent()), Path.home())
