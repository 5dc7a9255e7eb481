"""The pane under the menus that holds the form of the current line."""

from PySide6.QtCore import QTimer

from hfp.gui.entry import forms
from hfp.gui.entry.form import Form
from hfp.gui.entry.menu import FindingsMenu
from hfp.gui.entry.recorder import Recorder
from hfp.gui.layouts import row
from hfp.gui.widgets import Fitted, button, label, named, styled, tab_into
from hfp.workspace.menus import Line


class DetailsPane(Fitted):
    def __init__(self, recorder: Recorder, menu: FindingsMenu) -> None:
        super().__init__("Details", share=0.45)
        styled(self, "pane")
        self._recorder, self._session, self._menu = recorder, recorder.session, menu
        self._units: dict[str, str] = {}
        self._shape: object = None
        self.form: Form | None = None
        self._title = label()
        self._title.setFont(menu.bold())
        self._edit = button("Knowledge…", self._request_edit, "link")
        self._edit.setToolTip("Open its probabilities and links in the knowledge editor")
        close = named(button("✕", menu.leave, "link"), "Close the details")
        self.column.setContentsMargins(10, 6, 10, 8)
        self.column.addLayout(row((self._title, 1), self._edit, close))
        # One click both moves and edits; the form is built once, after the menus have been drawn.
        soon = QTimer(self, singleShot=True, interval=0)
        soon.timeout.connect(self.refresh)
        for signal in (menu.moved, self._session.case_changed, self._session.knowledge_changed):
            signal.connect(soon.start)
        self.hide()

    def refresh(self) -> None:
        """The form is rebuilt only when its shape changes, so that typing in it is not cut off."""
        line, session = self._menu.current(), self._session
        shape = None
        if line:
            said = [one.present is False for one in session.case.findings.get(line.id, ())]
            entry = session.knowledge.entries.get(line.id), session.knowledge.sections.get(line.id)
            shape = (entry, line.key, said, line.assumed, line.id in self._overruled())
        if shape != self._shape:
            self._shape = shape
            self._rebuild(line)
        if self.form:
            self.form.sync()

    def _overruled(self) -> tuple[str, ...]:
        line = self._menu.current()
        return () if line and line.kind == "section" else self._session.case.unassumed

    def _rebuild(self, line: Line | None) -> None:
        focused = self.window().focusWidget()
        had_focus = bool(self.form and focused and self.form.isAncestorOf(focused))
        if old := self.form:
            self.form = None
            old.retired = True
            if had_focus:
                self._menu.setFocus()
            old.hide()
            self.column.removeWidget(old)
            old.deleteLater()
        if line:
            self.form = self._form(line)
            self._title.setText(self._session.knowledge.name(line.id))
            self._edit.setVisible(not isinstance(self.form, forms.SectionForm))
            self.column.addWidget(self.form)
            self.form.show()
            tab_into(self.form, self._menu)
            if had_focus:
                self.form.take_focus()
        self.setVisible(bool(line))
        self.refit()

    def _form(self, line: Line) -> Form:
        recorder, id = self._recorder, line.id
        form: Form
        if line.kind == "section":
            return forms.SectionForm(recorder, id)
        if line.kind == "number":
            form = forms.NumberForm(recorder, id, self._units)
        elif line.kind == "choice":
            form = forms.ChoiceForm(recorder, id)
        elif id in self._session.knowledge.findings:
            form = forms.FindingForm(recorder, id)
        else:
            form = forms.StateForm(recorder, id)
        if line.assumed:
            form.add_row("", label("Not mentioned, so taken as probably absent.", "muted"))
        if line.assumed or id in self._overruled():
            form.add_chips("", [form.listed_chip("Assume nothing", "unassumed")])
        return form

    def _request_edit(self) -> None:
        if self.form:
            self._session.edit_requested.emit(self.form.id)
