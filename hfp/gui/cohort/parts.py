"""Widgets that several pages use."""

from collections.abc import Iterable
from dataclasses import dataclass

from PySide6.QtCore import QAbstractTableModel, QModelIndex, QPersistentModelIndex, QRect, Qt
from PySide6.QtGui import QColor, QPainter
from PySide6.QtWidgets import QBoxLayout, QComboBox, QHBoxLayout, QTableView, QVBoxLayout, QWidget

from hfp.cohort.summary import Grid
from hfp.gui.rows import RIGHT, RowList, box, write
from hfp.gui.theme import colours
from hfp.gui.widgets import label, tooltip

Index = QModelIndex | QPersistentModelIndex
Part = QWidget | QBoxLayout | None  # None is empty space


def column(*parts: Part | tuple[Part, int]) -> QBoxLayout:
    """Parts from the top down; a number beside one is its share of the spare room."""
    return _filled(QVBoxLayout(), parts)


def row(*parts: Part | tuple[Part, int]) -> QBoxLayout:
    return _filled(QHBoxLayout(), parts)


def _filled(layout: QBoxLayout, parts: Iterable[Part | tuple[Part, int]]) -> QBoxLayout:
    layout.setContentsMargins(0, 0, 0, 0)
    layout.setSpacing(8)
    for each in parts:
        part, stretch = each if isinstance(each, tuple) else (each, 0)
        if part is None:
            layout.addStretch(1)
        elif isinstance(part, QWidget):
            layout.addWidget(part, stretch)
        else:
            layout.addLayout(part, stretch)
    return layout


def holding(layout: QBoxLayout, width: int = 0) -> QWidget:
    widget = QWidget()
    widget.setLayout(layout)
    if width:
        widget.setFixedWidth(width)
    return widget


def heading(text: str, gap: int = 0) -> QWidget:
    widget = label(text, "heading", wrap=False)
    widget.setContentsMargins(0, gap, 0, 0)
    return widget


def prompt(text: str) -> QWidget:
    """What stands in a place that is still empty."""
    widget = label(text, "muted")
    widget.setAlignment(Qt.AlignmentFlag.AlignCenter)
    return widget


class Choice(QComboBox):
    """A list to choose from that is no wider for holding a long name."""

    def __init__(self, name: str) -> None:
        super().__init__(minimumContentsLength=8)
        self.setAccessibleName(name)
        self.setSizeAdjustPolicy(self.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)

    def offer(self, items: Iterable[str]) -> None:
        """What was chosen stays chosen, if it is still there."""
        chosen = self.currentText()
        self.clear()
        self.addItems(list(items))
        self.setCurrentIndex(max(0, self.findText(chosen)))


def plain(table: QTableView, name: str) -> None:
    """The look that all tables here share."""
    table.setAccessibleName(name)
    table.setFrameShape(QTableView.Shape.NoFrame)
    table.setShowGrid(False)
    table.setAlternatingRowColors(True)
    table.setWordWrap(False)
    table.setTabKeyNavigation(False)
    table.setSelectionMode(QTableView.SelectionMode.SingleSelection)
    table.setHorizontalScrollMode(QTableView.ScrollMode.ScrollPerPixel)
    table.verticalHeader().hide()
    table.verticalHeader().setDefaultSectionSize(table.fontMetrics().height() + 9)
    header = table.horizontalHeader()
    header.setStretchLastSection(True)
    header.setHighlightSections(False)
    header.setResizeContentsPrecision(130)
    header.setDefaultAlignment(Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignVCenter)


def fit_columns(table: QTableView, widest: int) -> None:
    header = table.horizontalHeader()
    header.setStretchLastSection(False)
    table.resizeColumnsToContents()
    for place in range(header.count()):
        table.setColumnWidth(place, min(table.columnWidth(place) + 14, widest))
    header.setStretchLastSection(True)


class _GridModel(QAbstractTableModel):
    grid = Grid((), ())

    def rowCount(self, parent: Index | None = None) -> int:
        return len(self.grid.rows)

    def columnCount(self, parent: Index | None = None) -> int:
        return len(self.grid.header)

    def data(self, index: Index, role: int = Qt.ItemDataRole.DisplayRole) -> str | None:
        if role not in (Qt.ItemDataRole.DisplayRole, Qt.ItemDataRole.ToolTipRole):
            return None
        text = self.grid.rows[index.row()][index.column()]
        return text if role == Qt.ItemDataRole.DisplayRole else tooltip(text)

    def headerData(
        self, section: int, orientation: Qt.Orientation, role: int = Qt.ItemDataRole.DisplayRole
    ) -> str | None:
        shown = role == Qt.ItemDataRole.DisplayRole and orientation == Qt.Orientation.Horizontal
        return self.grid.header[section] if shown and section < len(self.grid.header) else None


class GridView(QTableView):
    def __init__(self, name: str, widest: int = 480) -> None:
        super().__init__()
        self._widest = widest
        self._model = _GridModel(self)
        self.setModel(self._model)
        plain(self, name)
        self.setSelectionBehavior(QTableView.SelectionBehavior.SelectRows)

    @property
    def grid(self) -> Grid:
        return self._model.grid

    def show_grid(self, grid: Grid | None) -> None:
        self._model.beginResetModel()
        self._model.grid = grid or Grid((), ())
        self._model.endResetModel()
        fit_columns(self, self._widest)
        for place, cells in enumerate(self.grid.rows):
            if lines := max(cell.count("\n") for cell in cells):
                self.setRowHeight(place, (lines + 1) * self.fontMetrics().lineSpacing() + 10)

    def fit_height(self, least: int) -> None:
        needed = self.verticalHeader().length() + self.horizontalHeader().sizeHint().height() + 2
        self.setFixedHeight(max(least, needed))


@dataclass(frozen=True)
class Bar:
    name: str
    figure: str = ""
    share: float | None = None  # None for a heading
    tick: float | None = None  # a share to compare with
    muted: bool = False
    key: tuple[int, int] = (0, 0)


class Bars(RowList[Bar]):
    def row_height(self, row: Bar) -> int:
        return self.fontMetrics().height() + (12 if row.share is None else 17)

    def spoken(self, row: Bar) -> str:
        return f"{row.name} {row.figure}"

    def paint_row(self, painter: QPainter, rect: QRect, row: Bar) -> None:
        look, metrics = colours(), self.fontMetrics()
        text = QRect(10, rect.top() + 3, rect.width() - 20, metrics.height())
        if row.share is None:
            painter.setFont(self.bold())
            text.translate(0, 5)
        room = text.width() - metrics.horizontalAdvance(row.figure) - 8
        name = painter.fontMetrics().elidedText(row.name, Qt.TextElideMode.ElideMiddle, room)
        write(painter, text, name, look.muted if row.muted else look.text)
        write(painter, text, row.figure, look.muted if row.muted else look.text, RIGHT)
        if row.share is None:
            return
        track = QRect(text.left(), text.bottom() + 3, text.width(), 7)
        box(painter, track, look.hover)
        if (length := round(track.width() * row.share)) > 1:
            filled = QRect(track.left(), track.top(), length, track.height())
            box(painter, filled, look.line if row.muted else look.accent)
        if row.tick is not None:
            x = track.left() + round((track.width() - 2) * row.tick)
            painter.fillRect(QRect(x, track.top() - 2, 2, track.height() + 4), QColor(look.text))
