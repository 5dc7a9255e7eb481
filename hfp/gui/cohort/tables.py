"""Tables of text."""

from collections.abc import Sequence
from textwrap import fill

from PySide6.QtCore import QAbstractTableModel, QModelIndex, QPersistentModelIndex, Qt
from PySide6.QtWidgets import QTableView

from hfp.cohort.summary import Grid
from hfp.gui.widgets import tooltip

Index = QModelIndex | QPersistentModelIndex
HEADING_LETTERS = 13


def style_table(table: QTableView, name: str) -> None:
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
    headings: Sequence[str] = ()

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
        return self.headings[section] if shown and section < len(self.headings) else None


class GridView(QTableView):
    """Headings wrap, so that a column is only as wide as its cells. Cells of several lines, which
    belong in the last column, wrap to its width."""

    def __init__(self, name: str, widest: int = 280) -> None:
        super().__init__()
        self._widest = widest
        self._model = _GridModel(self)
        self.setModel(self._model)
        style_table(self, name)
        self.setSelectionBehavior(QTableView.SelectionBehavior.SelectRows)
        self._tall: list[int] = []
        self.horizontalHeader().sectionResized.connect(self._fit_rows)

    @property
    def grid(self) -> Grid:
        return self._model.grid

    def show_grid(self, grid: Grid | None) -> None:
        self._model.beginResetModel()
        self._model.grid = grid = grid or Grid((), ())
        self._tall = [at for at, cells in enumerate(grid.rows) if "\n" in cells[-1]]
        self._model.headings = grid.header if self._tall else list(map(_wrapped, grid.header))
        self._model.endResetModel()
        self.setWordWrap(bool(self._tall))
        fit_columns(self, self._widest)
        self._fit_rows()

    def fit_height(self, least: int, most: int) -> None:
        needed = self.verticalHeader().length() + self.horizontalHeader().sizeHint().height() + 2
        self.setFixedHeight(min(max(least, needed), most))

    def _fit_rows(self) -> None:
        room, wrap = self.columnWidth(len(self.grid.header) - 1) - 10, Qt.TextFlag.TextWordWrap
        for at in self._tall:
            text = self.fontMetrics().boundingRect(0, 0, room, 0, wrap, self.grid.rows[at][-1])
            self.setRowHeight(at, text.height() + 10)


def _wrapped(heading: str) -> str:
    lines = heading.replace("_", " ").splitlines()
    return "\n".join(fill(line, HEADING_LETTERS, break_long_words=False) for line in lines)
