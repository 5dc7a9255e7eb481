"""Tables of text."""

from PySide6.QtCore import QAbstractTableModel, QModelIndex, QPersistentModelIndex, Qt
from PySide6.QtWidgets import QTableView

from hfp.cohort.summary import Grid
from hfp.gui.widgets import tooltip

Index = QModelIndex | QPersistentModelIndex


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
        style_table(self, name)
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
