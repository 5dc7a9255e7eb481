"""The left column: everything with which a case is entered."""

from functools import partial
from typing import Literal

from msgspec.structs import replace
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QLineEdit, QWidget

from hfp.case.values import number
from hfp.gui.entry.box import EntryBox
from hfp.gui.entry.details import DetailsPane
from hfp.gui.entry.menu import FindingsMenu
from hfp.gui.entry.notices import Notices
from hfp.gui.entry.recorder import Recorder
from hfp.gui.layouts import column, row
from hfp.gui.session import Session
from hfp.gui.widgets import button, label, named

Sex = Literal["female", "male"]
SEXES: tuple[Sex, ...] = ("female", "male")


class CasePanel(QWidget):
    def __init__(self, session: Session) -> None:
        super().__init__(minimumWidth=300)
        self._session = session
        self.recorder = Recorder(session, self)
        self.box = EntryBox(self.recorder, self)
        self.age = named(QLineEdit(placeholderText="years"), "Age")
        self.age.setMaximumWidth(56)
        self.sexes = {
            sex: button(sex.capitalize(), partial(self._set_sex, sex), "chip") for sex in SEXES
        }
        self.notices = Notices(self.recorder, self.sexes["male"])
        self.menu = FindingsMenu(self.recorder)
        self.details = DetailsPane(self.recorder, self.menu)
        self._lay_out()
        self.box.entered.connect(self._follow_box)
        self.box.left.connect(self.menu.setFocus)
        self.menu.left.connect(self.box.setFocus)
        self.notices.retype.connect(self.type)
        self.age.editingFinished.connect(self._set_age)
        session.case_changed.connect(self._show_patient)
        self._show_patient()

    def type(self, text: str) -> None:
        self.box.setFocus()
        self.box.insert(text)

    def ask(self, id: str) -> None:
        """Go to an entry or section, ready for its result."""
        self.menu.go_to(id)
        self.menu.setFocus()
        line = self.menu.current()
        if line and line.kind in ("number", "choice"):
            self.menu.activate()

    def start_afresh(self) -> None:
        self.box.clear()
        self.menu.reset_view()
        self.box.setFocus()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.notices.refit()
        self.details.refit()

    def _lay_out(self) -> None:
        for chip in self.sexes.values():
            chip.setCheckable(True)
        age = row(label("Age", "muted", wrap=False), self.age, margin=(0, 0, 8, 0), gap=6)
        patient = row(age, *self.sexes.values(), None, gap=6)
        top = column(self.box, patient, margin=(10, 8, 10, 8), gap=6)
        column(top, self.notices, (self.menu, 1), self.details, gap=0, parent=self)

    def _follow_box(self, id: str, needs_value: bool) -> None:
        if needs_value:
            self.ask(id)
        else:
            self.menu.go_to(id)

    def _age_text(self) -> str:
        age = self._session.case.age
        return "" if age is None else f"{age:g}"

    def _show_patient(self) -> None:
        self.age.setText(self._age_text())
        for sex, chip in self.sexes.items():
            chip.setChecked(self._session.case.sex == sex)

    def _set_age(self) -> None:
        text = self.age.text().strip()
        if text != self._age_text():
            self.recorder.record("Age", lambda x: replace(x, age=number(text) if text else None))
            self._show_patient()

    def _set_sex(self, sex: Sex) -> None:
        self.recorder.record("Sex", lambda x: replace(x, sex=None if x.sex == sex else sex))
