"""Seeded random use of the real window, mostly without waiting for its answers."""

import random

from PySide6.QtWidgets import QApplication

from hfp.diagnosis.shortlist import shortlist
from hfp.knowledge.editing import set_value
from tests.window.driver import Key, wait_until

KEYS = (Key.Key_Down, Key.Key_Up, Key.Key_Left, Key.Key_Right, Key.Key_Delete, Key.Key_Return)


class Monkey:
    """Whoever uses it must answer the questions about unsaved changes."""

    def __init__(self, user, seed, folder):
        self.user, self.random, self.file = user, random.Random(seed), folder / "monkey.yaml"
        self.window, self.session = user.window, user.session
        self.weights = {
            self.click_line: 10,
            self.type_phrase: 6,
            self.press_keys: 3,
            self.click_button: 5,
            self.undo_or_redo: 4,
            self.edit_knowledge: 1,
            self.open_editor: 0.5,
            self.choose_row: 3,
            self.switch_view: 3,
            self.save_and_open: 0.5,
            self.new_case: 0.3,
            self.open_sample: 0.7,
            self.check: 1,
        }

    def act(self, count):
        for _ in range(count):
            self.random.choices(list(self.weights), list(self.weights.values()))[0]()
            if popup := QApplication.activePopupWidget():
                self.random.choice(popup.actions()).trigger()
                popup.close()
            wait_until(lambda: True)
            assert "went wrong" not in self.window.banner.texts.get("error", "")
            if self.session.current and self.session.diagnosis:
                assert self.session.diagnosis.case is self.session.case
                assert self.session.diagnosis.knowledge is self.session.knowledge
        self.check()

    def check(self):
        self.user.settle()
        assert self.session.settled
        assert not self.window.answer.veil.isVisible()
        if self.user.differential.isVisible():
            shown = [row.key for row in self.user.differential.likely.list.rows if not row.nested]
            likely = shortlist(self.session.diagnosis).likely
            assert shown == [one.id for one in likely]

    def entry(self):
        return self.random.choice(self.random.choice(list(self.session.knowledge.menus.values())))

    def click_line(self):
        self.window.focus_box()
        self.user.click_line(self.entry(), self.random.choice(("present", "absent", "name")))

    def type_phrase(self):
        knowledge, id = self.session.knowledge, self.entry()
        name = knowledge.name(id).encode("ascii", "ignore").decode()
        measure = id in knowledge.findings and knowledge.findings[id].measure
        if measure:
            low, high = measure.normal_range or measure.plausible
            self.user.enter(f"{name} {self.random.uniform(0.7 * low, 1.5 * high):.1f}")
        else:
            self.user.enter(self.random.choice((name, f"no {name}", name[:5], f"{name}x <b>&")))

    def press_keys(self):
        self.window.focus_box()
        self.user.menu.setFocus()
        self.user.press(*self.random.choices((*KEYS, "+", "-", "7"), k=2))

    def click_button(self):
        place = self.random.choice((self.user.panel, self.window.answer))
        if buttons := self.user.buttons(place):
            self.random.choice(buttons).click()

    def undo_or_redo(self):
        self.user.command(self.random.choice(("Undo", "Undo", "Redo")))

    def edit_knowledge(self):
        knowledge = self.session.knowledge
        id = self.random.choice([id for id, one in knowledge.states.items() if one.diagnostic])
        prior = round(self.random.uniform(0.001, 0.1), 3)
        self.session.edit_knowledge(
            set_value(knowledge, ("states", id), ("prior",), prior), "Prior"
        )

    def open_editor(self):
        self.session.edit_requested.emit(self.entry())

    def choose_row(self):
        differential = self.user.differential
        rows = self.random.choice((differential.likely, differential.hypotheses)).list
        if rows.isVisible() and self.session.current:
            self.user.click_row(rows, self.random.randrange(rows.count()))

    def switch_view(self):
        tabs = self.window.views.tabs
        self.user.command(tabs.tabText(self.random.randrange(tabs.count())))

    def save_and_open(self):
        self.session.workspace.case_path = self.file
        self.user.command("Save")
        findings = self.session.case.findings
        self.window.commands.open(self.file)
        assert self.session.case.findings == findings

    def new_case(self):
        self.user.command("New case")

    def open_sample(self):
        if self.window.samples:
            self.window.commands.open(self.random.choice(self.window.samples).path)
