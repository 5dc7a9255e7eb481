"""A form whose controls read the case, so that undo and typed notes show in them at once."""

from collections.abc import Callable, Iterable

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QComboBox, QGridLayout, QHBoxLayout, QLineEdit, QPushButton, QWidget

from hfp.case.values import BadValueError
from hfp.gui.entry.recorder import Recorder
from hfp.gui.flow import Flow
from hfp.gui.widgets import button, label, named
from hfp.knowledge import durations

SPANS = tuple(f"{unit}s" for unit in durations.HOURS)
TITLE_LETTERS = 11


class Form(QWidget):
    def __init__(self, recorder: Recorder, id: str) -> None:
        super().__init__()
        self.recorder, self.session, self.id = recorder, recorder.session, id
        self.readers: list[Callable[[], object]] = []
        self.retired = False  # replaced, so that what its fields still hold is out of date
        self._grid = QGridLayout(self)
        self._grid.setContentsMargins(0, 0, 0, 0)
        self._grid.setSpacing(5)
        self._grid.setColumnStretch(1, 1)

    def sync(self) -> None:
        for read in self.readers:
            read()

    def take_focus(self) -> None:
        if first := self.findChild(QPushButton) or self.findChild(QLineEdit):
            first.setFocus()

    def add_row(self, title: str, *widgets: QWidget) -> None:
        row, line = self._grid.rowCount(), QHBoxLayout()
        for widget in widgets:
            line.addWidget(widget, 1)
        if title:
            caption = label(title, "muted", wrap=len(title) > TITLE_LETTERS)
            caption.setMaximumWidth(TITLE_LETTERS * self.fontMetrics().averageCharWidth() + 10)
            caption.setContentsMargins(0, 4, 2, 0)
            self._grid.addWidget(caption, row, 0, Qt.AlignmentFlag.AlignTop)
            self._grid.addLayout(line, row, 1)
        else:
            self._grid.addLayout(line, row, 0, 1, 2)

    def add_chips(self, title: str, chips: Iterable[QWidget]) -> None:
        self.add_row(title, Flow(chips))

    def chip(
        self, text: str, is_on: Callable[[], bool], clicked: Callable[[], object]
    ) -> QPushButton:
        widget = button(text.replace("_", " "), clicked, "chip")
        widget.setCheckable(True)
        widget.clicked.connect(self.sync)
        self.readers.append(lambda: widget.setChecked(is_on()))
        return widget

    def listed_chip(self, text: str, field: str) -> QPushButton:
        """For the place of this id in one of the case's lists."""
        return self.chip(
            text,
            lambda: self.id in getattr(self.session.case, field),
            lambda: self.recorder.toggle_listed(field, self.id),
        )

    def field(
        self, name: str, shown: Callable[[], str], commit: Callable[[str], bool]
    ) -> QLineEdit:
        widget = named(QLineEdit(), name)
        self._bind(widget, shown, commit)
        return widget

    def span(
        self, name: str, blank: str, shown: Callable[[], str], commit: Callable[[str], bool]
    ) -> QComboBox:
        """A span of time, chosen or typed."""
        widget = named(QComboBox(editable=True), name)
        widget.setInsertPolicy(QComboBox.InsertPolicy.NoInsert)
        widget.addItems(["", *SPANS])
        text = widget.lineEdit()
        assert text
        text.setPlaceholderText(blank)
        widget.activated.connect(text.editingFinished)
        self._bind(text, shown, commit)
        return widget

    def _bind(
        self, widget: QLineEdit, shown: Callable[[], str], commit: Callable[[str], bool]
    ) -> None:
        def finish() -> None:
            if not self.retired and widget.text() != shown() and not commit(widget.text()):
                widget.selectAll()

        widget.editingFinished.connect(finish)
        self.readers.append(lambda: widget.setText(shown()))


def read_span(text: str) -> str | None:
    span = text.strip().lower().removesuffix("ago").strip()
    try:
        return span if span and durations.hours(span) >= 0 else None
    except ValueError as error:
        raise BadValueError(str(error)) from error
