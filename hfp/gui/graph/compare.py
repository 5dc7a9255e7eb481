"""The hypotheses side by side."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING

from PySide6.QtCore import Qt
from PySide6.QtGui import QColor, QResizeEvent
from PySide6.QtWidgets import QFrame, QHeaderView, QTableWidget, QTableWidgetItem

from hfp.diagnosis.shortlist import percent
from hfp.gui import layouts
from hfp.gui.graph.base import HypothesisPanel
from hfp.gui.session import Session
from hfp.gui.theme import colours
from hfp.gui.widgets import tooltip
from hfp.report.account import title
from hfp.report.comparison import UNEXPLAINED, Comparison, Row, compare, runs

if TYPE_CHECKING:
    from hfp.diagnosis.results import Diagnosis, Hypothesis

NAME_WIDTH, NARROWEST = 240, 38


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
        self.table.cellClicked.connect(self._select_cell)
        self.table.cellActivated.connect(self._select_cell)
        layouts.column(self.table, parent=self)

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
            chosen = "▸" * (one == self.session.hypothesis)
            head = QTableWidgetItem(
                f"{chosen}{column}\n{percent(one.probability) if one.diagnoses else ''}"
            )
            head.setToolTip(tooltip(title(diagnosis, one)))
            table.setHorizontalHeaderItem(column, head)
        for heading, rows in result.parts.items():
            self._add_heading(heading)
            for row in rows:
                (self._add_finding if row.paths else self._add_diagnosis)(row)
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

    def _add_diagnosis(self, row: Row) -> None:
        number = self._new_row(QTableWidgetItem(row.name))
        for column, (cell, hypothesis) in enumerate(
            zip(row.cells, self._hypotheses, strict=True), 1
        ):
            item = QTableWidgetItem(cell)
            item.setTextAlignment(Qt.AlignmentFlag.AlignCenter)
            item.setForeground(QColor(colours().accent))
            if hypothesis == self.session.hypothesis:
                item.setBackground(QColor(colours().accent_soft))
            self.table.setItem(number, column, item)

    def _add_finding(self, row: Row) -> None:
        """Its explanations are listed across the columns, which are too narrow for names."""
        groups = row.grouped()
        texts = [cell if row.is_firm else f"{runs(numbers)}:  {cell}" for cell, numbers in groups]
        paths = Row(row.id, row.name, row.paths).grouped()
        item = QTableWidgetItem("\n".join(texts))
        item.setToolTip(tooltip("\n\n".join(f"{runs(numbers)}: {path}" for path, numbers in paths)))
        if set(row.cells) == {UNEXPLAINED}:
            item.setForeground(QColor(colours().danger))
        number = self._new_row(QTableWidgetItem(row.name))
        self.table.setItem(number, 1, item)
        if len(row.cells) > 1:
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
        metrics = self.table.fontMetrics()
        for row in range(self.table.rowCount()):  # Qt's own fitting takes no account of spans
            heights = []
            for column, width in ((0, NAME_WIDTH), (1, room)):
                if item := self.table.item(row, column):
                    wrapped = metrics.boundingRect(
                        0, 0, width - 10, 0, Qt.TextFlag.TextWordWrap, item.text()
                    )
                    heights.append(wrapped.height())
            self.table.setRowHeight(row, max(heights) + 8)

    def _select_cell(self, row: int, column: int) -> None:
        if self.table.columnSpan(row, column) == 1:
            self._select(column)

    def _select(self, column: int) -> None:
        if column:
            self.session.select(self._hypotheses[column - 1])
