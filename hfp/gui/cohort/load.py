"""Step 1: the table's columns, and what each is for."""

from collections.abc import Sequence

from PySide6.QtCore import QEvent, QSignalBlocker, Qt
from PySide6.QtGui import QColor
from PySide6.QtWidgets import QTableWidget, QTableWidgetItem

from hfp.cohort import CohortError
from hfp.cohort.plan import MAX_OUTCOME_VALUES, parse_cuts
from hfp.cohort.summary import Facts
from hfp.gui.cohort.desk import Desk
from hfp.gui.cohort.parts import column
from hfp.gui.cohort.tables import fit_columns, style_table
from hfp.gui.theme import colours
from hfp.gui.widgets import LivePanel, label, tooltip

HEADER = ("Column", "Predict", "Use", "Type", "Values", "Missing", "Implausible", "Cut at", "Note")
NAME, PREDICT, USE, TYPE, VALUES, MISSING, IMPLAUSIBLE, CUTS, NOTE = range(len(HEADER))
MOST_NOTES = 5
FIXED = Qt.ItemFlag.ItemIsEnabled | Qt.ItemFlag.ItemIsSelectable
TICKED, TYPED = FIXED | Qt.ItemFlag.ItemIsUserCheckable, FIXED | Qt.ItemFlag.ItemIsEditable
Cell = tuple[str, str, bool | None]  # its text, its colour, and its tick if it has one


class LoadPage(LivePanel):
    def __init__(self, desk: Desk) -> None:
        super().__init__(desk.table_changed, desk.study_changed)
        self._desk = desk
        self._facts: list[Facts] = []
        self._shown: dict[tuple[int, int], Cell] = {}
        self.columns = QTableWidget(0, len(HEADER))
        self.columns.setHorizontalHeaderLabels(HEADER)
        style_table(self.columns, "Columns")
        self.columns.itemChanged.connect(self._edited)
        self.notes = label(role="warning")
        hint = label(
            "Numbers are cut into bands for you, more finely for the logistic network. Type your "
            "own cuts to fix them. Untick “in order” where a code's numbers are only names.",
            "muted",
        )
        self.setLayout(column((self.columns, 1), self.notes, hint))

    def refresh(self) -> None:
        desk = self._desk
        fresh = self._facts is not desk.facts
        with QSignalBlocker(self.columns):
            if fresh:
                self._facts, self._shown = desk.facts, {}
                self.columns.setRowCount(0)
                self.columns.setRowCount(len(desk.facts))
            for place, facts in enumerate(desk.facts):
                self._show_row(place, facts)
        if fresh:
            fit_columns(self.columns, 215)
        notes = desk.study_notes
        self.notes.setText("\n".join(notes[:MOST_NOTES] + ["…"] * (len(notes) > MOST_NOTES)))
        self.notes.setToolTip(tooltip("\n".join(notes)))
        self.notes.setVisible(bool(notes))

    def changeEvent(self, event: QEvent) -> None:
        if event.type() == QEvent.Type.PaletteChange and self._facts:
            self.invalidate()

    def _show_row(self, place: int, facts: Facts) -> None:
        plan, study, look, name = self._desk.plan, self._desk.study, colours(), facts.name
        predicted = name in plan.outcomes
        used = name in study.findings if study else name not in (*plan.exclude, *plan.outcomes)
        concern = study.concerns.get(name) if study else None
        ink = look.text if predicted or (used and facts.usable) else look.muted

        def cell(at: int, text: str = "", colour: str = ink, ticked: bool | None = None) -> None:
            self._show_cell(place, at, (text, colour, ticked))

        cell(NAME, name, look.accent if predicted else ink)
        cell(PREDICT, ticked=predicted if facts.usable else None)
        cell(USE, ticked=used if facts.usable and not predicted else None)
        if facts.may_be_names:
            cell(TYPE, "in order", ticked=name not in plan.unordered)
        else:
            cell(TYPE, facts.kind)
        cell(VALUES, facts.values)
        cell(MISSING, facts.missing)
        cell(IMPLAUSIBLE, facts.implausible, look.warning)
        cuts = ", ".join(f"{cut:.12g}" for cut in plan.bands.get(name, facts.cuts))
        cell(CUTS, cuts, look.accent if name in plan.bands else look.muted)
        cell(NOTE, concern.reason if concern else "", look.warning)

    def _show_cell(self, place: int, at: int, cell: Cell) -> None:
        if self._shown.get((place, at)) == cell:
            return
        self._shown[place, at], facts = cell, self._facts[place]
        text, colour, ticked = cell
        item = self.columns.item(place, at) or QTableWidgetItem()
        item.setText(text)
        item.setToolTip(tooltip(text))
        item.setForeground(QColor(colour))
        if ticked is None:
            item.setData(Qt.ItemDataRole.CheckStateRole, None)
            item.setFlags(TYPED if at == CUTS and facts.cuts else FIXED)
        else:
            item.setFlags(TICKED)
            item.setCheckState(Qt.CheckState.Checked if ticked else Qt.CheckState.Unchecked)
            item.setData(Qt.ItemDataRole.AccessibleTextRole, f"{HEADER[at]} {facts.name} {text}")
        if not item.tableWidget():
            self.columns.setItem(place, at, item)

    def _edited(self, item: QTableWidgetItem) -> None:
        self._shown.pop((item.row(), item.column()), None)
        desk, plan, name = self._desk, self._desk.plan, self._facts[item.row()].name
        ticked = item.checkState() == Qt.CheckState.Checked

        def listed(names: Sequence[str], present: bool) -> tuple[str, ...]:
            return (*(each for each in names if each != name), *([name] if present else []))

        if item.column() == PREDICT:
            facts, bands = self._facts[item.row()], dict(plan.bands)
            if ticked and facts.cuts and facts.distinct > MAX_OUTCOME_VALUES:
                bands.setdefault(name, facts.cuts)  # the cuts on show are accepted
            desk.choose_columns(outcomes=listed(plan.outcomes, ticked), bands=bands)
        elif item.column() == USE:
            warned = bool(desk.study and name in desk.study.concerns)
            include, exclude = (
                listed(plan.include, ticked and warned),
                listed(plan.exclude, not ticked),
            )
            desk.choose_columns(include=include, exclude=exclude)
        elif item.column() == TYPE:
            desk.choose_columns(unordered=listed(plan.unordered, not ticked))
        elif item.column() == CUTS:
            try:
                bands = {**plan.bands, name: parse_cuts(item.text())}
            except CohortError as error:
                desk.work.failed.emit(error)
                self.refresh()
            else:
                desk.choose_columns(bands={each: cuts for each, cuts in bands.items() if cuts})
