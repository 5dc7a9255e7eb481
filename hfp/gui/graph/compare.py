"""The hypotheses side by side."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING

from PySide6.QtCore import Qt
from PySide6.QtGui import QColor, QResizeEvent
from PySide6.QtWidgets import QFrame, QHeaderView, QTableWidget, QTableWidgetItem, QVBoxLayout

from hfp.diagnosis.shortlist import percent
from hfp.gui.graph.base import HypothesisPanel
from hfp.gui.session import Session
from hfp.gui.theme import colours
from hfp.gui.widgets import tooltip
from hfp.report.account import title
from hfp.report.comparison import HELD, UNEXPLAINED, Comparison, Row, compare

if TYPE_CHECKING:
    from hfp.diagnosis.results import Diagnosis, Hypothesis

NAME_WIDTH, NARROWEST = 190, 115


class ComparePanel(HypothesisPanel[Comparison]):
    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self._hypotheses: tuple[Hypothesis, ...] = ()
        self.table = QTableWidget()
        self.table.setAccessibleName("Hypotheses against diagnoses and findings")
        self.table.setFrameShape(QFrame.Shape.NoFrame)
        self.table.setEditTriggers(QTableWidget.EditTrigger.NoEditTriggers)
        self.table.setSelectionMode(QTableWidget.SelectionMode.NoSelection)
        self.table.setHorizontalScrollMode(QTableWidget.ScrollMode.ScrollPerPixel)
        self.table.setVerticalScrollMode(QTableWidget.ScrollMode.ScrollPerPixel)
        self.table.setTabKeyNavigation(False)
        self.table.verticalHeader().hide()
        self.table.horizontalHeader().setSectionResizeMode(QHeaderView.ResizeMode.Fixed)
        self.table.horizontalHeader().sectionClicked.connect(self._select)
        self.table.cellClicked.connect(lambda _, column: self._select(column))
        self.table.cellActivated.connect(lambda _, column: self._select(column))
        layout = QVBoxLayout(self)
        layout.setContentsMargins(0, 0, 0, 0)
        layout.addWidget(self.table)

    def plan(self, diagnosis: Diagnosis, hypothesis: Hypothesis) -> Callable[[], Comparison]:
        extra = () if hypothesis in diagnosis.hypotheses else (hypothesis,)
        return lambda: compare(diagnosis, diagnosis.hypotheses + extra)

    def present(self, result: Comparison | None) -> None:
        table, diagnosis = self.table, self.session.diagnosis
        place = table.verticalScrollBar().value()
        table.clearSpans()
        table.setRowCount(0)
        self._hypotheses = result.hypotheses if result else ()
        table.setColumnCount(len(self._hypotheses) + 1 if result else 0)
        if not result or not diagnosis:
            return
        table.setHorizontalHeaderItem(0, QTableWidgetItem("Hypothesis"))
        for column, one in enumerate(result.hypotheses, 1):
            chosen = "▸ " * (one == self.session.hypothesis)
            head = QTableWidgetItem(f"{chosen}{column}  ({percent(one.probability)})")
            head.setToolTip(tooltip(title(diagnosis, one)))
            table.setHorizontalHeaderItem(column, head)
        for heading, rows in result.parts.items():
            self._add_heading(heading)
            for row in rows:
                self._add_row(row)
        self._fit()
        table.verticalScrollBar().setValue(place)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._fit()

    def _add_heading(self, heading: str) -> None:
        item, font = QTableWidgetItem(heading), self.font()
        font.setBold(True)
        item.setFont(font)
        item.setBackground(QColor(colours().window))
        self.table.setSpan(self._new_row(item), 0, 1, self.table.columnCount())

    def _add_row(self, row: Row) -> None:
        number = self._new_row(QTableWidgetItem(row.name))
        spans = row.is_firm and bool(row.paths) and len(row.cells) > 1
        for index, text in enumerate(row.cells[:1] if spans else row.cells):
            item = QTableWidgetItem(text)
            item.setToolTip(tooltip(f"{row.paths[index]}" if row.paths else row.name))
            if text in (HELD, UNEXPLAINED):
                item.setForeground(QColor(colours().accent if text == HELD else colours().danger))
            if not spans:
                item.setTextAlignment(Qt.AlignmentFlag.AlignCenter)
                if self._hypotheses[index] == self.session.hypothesis:
                    item.setBackground(QColor(colours().accent_soft))
            self.table.setItem(number, index + 1, item)
        if spans:
            self.table.setSpan(number, 1, 1, len(row.cells))

    def _new_row(self, first: QTableWidgetItem) -> int:
        number = self.table.rowCount()
        self.table.insertRow(number)
        self.table.setItem(number, 0, first)
        return number

    def _fit(self) -> None:
        room = self.width() - NAME_WIDTH - self.table.verticalScrollBar().sizeHint().width()
        self.table.setColumnWidth(0, NAME_WIDTH)
        for column in range(1, self.table.columnCount()):
            self.table.setColumnWidth(column, max(room // len(self._hypotheses), NARROWEST))
        self.table.resizeRowsToContents()

    def _select(self, column: int) -> None:
        if column:
            self.session.select(self._hypotheses[column - 1])
