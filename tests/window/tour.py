"""A walk through every view and dialog of the real window, with the cardiology knowledge.

At each stop it calls `look(name, widget)`. It needs a user who discards unsaved work unasked.
"""

import shutil
from functools import partial
from pathlib import Path

from PySide6.QtCore import Qt, QTimer
from PySide6.QtWidgets import QApplication, QMenu

from hfp.case.files import load_case
from hfp.files import data_folder, shipped
from hfp.gui.cohort import load
from hfp.gui.cohort.window import CohortWindow
from hfp.gui.dialogs import ask_to_save
from hfp.gui.editor.folding import Folding
from hfp.knowledge.copies import own_copy
from hfp.knowledge.editing import keys, set_value
from hfp.knowledge.load import load_knowledge
from hfp.knowledge.saving import save_knowledge
from hfp.workspace import recovery
from tests.cohort.simulated import ward
from tests.window.driver import Key, wait_until

CASES = shipped("cases") / "cardiology"
NOTE = """74 year old woman; known hypertension; on lisinopril; on furosemide
dyspnea for 3 days; orthopnea; chest pain; no fever; BP 86/58; HR 118; crackles; ankle edema
creatinine 2.1 mg/dL; potassium 6.4; troponin raised"""
RIVALS = """states:
  hot: {diagnostic: true, prior: 0.1, excludes: [cold]}
  cold: {diagnostic: true, prior: 0.1}
findings: {steam: {causes: {hot: 0.5}}, frost: {causes: {cold: 0.5}}}
"""
PARTS = ("entry", "answer", "editor", "messages", "cohort")


def add_tour_options(parser):
    parser.add_argument("--parts", nargs="+", choices=PARTS, default=PARTS)
    parser.add_argument("--cohort", nargs=2, metavar=("TABLE", "OUTCOME"))


class Tour:
    def __init__(self, user, look, table=None):
        """`table` is a cohort's file and the column to predict; by default, simulated patients."""
        self.user, self.window, self.session = user, user.window, user.session
        self._look, self._table = look, table

    def walk(self, parts=PARTS):
        for part in parts:
            getattr(self, part)()

    def look(self, name, widget=None):
        self.user.settle()
        self._look(name, widget or self.window)

    def do(self, act, *arguments):
        act(*arguments)
        self.user.settle()

    def type(self, phrase):
        self.window.focus_box()
        for key in (*phrase, Key.Key_Return):
            self.do(self.user.press, key)

    def look_at_popup(self, name, act):
        """A menu or dialog, whether or not `act` waits for it."""
        seen, timer = [], QTimer(interval=5)

        def look():
            if popup := QApplication.activePopupWidget() or QApplication.activeModalWidget():
                timer.stop()
                self.look(name, popup)
                seen.append(popup.close())

        timer.timeout.connect(look)
        timer.start()
        act()
        wait_until(lambda: seen, seconds=30)
        self.window.activateWindow()

    def entry(self):
        user = self.user
        user.command("New case")
        self.look("welcome")
        user.paste(NOTE)
        self.look("note")
        user.press("ort")
        self.look("suggestions")
        user.press(Key.Key_Escape)
        for name, phrase in (
            ("question", "no palpitatoins"),
            ("refusal", "potassium 45"),
            ("finding", "ejection systolic murmur radiating to the neck"),
        ):
            self.type(phrase)
            self.look(name)
            if name == "refusal":
                user.press(Key.Key_Escape)
                user.click("Dismiss")
        choice = next(id for id, one in self.session.knowledge.findings.items() if one.choice)
        for name, id in (("number", "creatinine"), ("therapy-form", "loop_diuretic")):
            self.do(user.click_line, id, "name")
            self.look(name)
        self.look_at_popup("choice", partial(user.click_line, choice))
        user.click_line(self.session.knowledge.section_of("cardiomegaly"), "name")
        self.look("section")

    def answer(self):
        user, tabs = self.user, self.window.views.tabs
        longest = max((CASES / "published").glob("*.yaml"), key=lambda path: path.stat().st_size)
        for size, path in (("long", longest), ("short", CASES / "papers" / "figure-2.yaml")):
            self.window.commands.open(path)
            self.look(f"{size}-case")
            for title in map(tabs.tabText, range(1, tabs.count())):
                user.command(title)
                self.look(f"{size}-{title.lower().replace(' ', '-')}")
            user.command("Graph")
        self.do(user.command, "Hemodynamics")
        tabs.panel("Hemodynamics").choices.item(0).setCheckState(Qt.CheckState.Checked)
        self.look("prediction")
        tabs.panel("Hemodynamics").choices.item(0).setCheckState(Qt.CheckState.Unchecked)
        self.do(user.command, "Why")
        user.click("What is ruled out?")
        self.look("ruled-out")
        self.do(user.click, "What is ruled out?")
        user.click("Assume false")
        self.look("supposing")
        self.do(user.command, "Undo")
        self.do(user.command, "Therapy")
        next(one for one in user.buttons() if one.text().endswith("no benefit expected")).click()
        self.look("more-therapies")
        user.click("Mark on the graph")
        self.look("marked-graph")
        tabs.panel("Graph").everything.click()
        self.look("whole-graph")
        tabs.panel("Graph").everything.click()

    def editor(self):
        user, knowledge = self.user, self.session.knowledge
        self.do(self.window.commands.open, CASES / "papers" / "case-13.yaml")
        editor = self.window.editor()
        editor.open(editor.browser)
        self.look("editor")
        editor.search.setText("aort")
        self.look("editor-search")
        editor.search.clear()
        self.look_at_popup("editor-add-menu", editor.add.showMenu)
        self.look_at_popup("editor-add", editor.add.menu().actions()[0].trigger)
        for table, key in {key[0]: key for key in reversed(keys(knowledge))}.items():
            editor.open(key)
            self.look(f"editor-{table}")
        for id in ("creatinine", "systolic_murmur", "dyspnea", "aortic_stenosis"):
            editor.show_entry(id)
            self.look(f"editor-{id}")
        entry = editor.entry
        for at in (1, 2, 3, 4, 0):
            entry.tabs.setCurrentIndex(at)
            self.look(f"editor-tab-{entry.tabs.tabText(at).lower()}")
        for name, control in (("rename", entry.rename), ("delete", entry.delete)):
            self.look_at_popup(f"editor-{name}", control.click)
        entry.links.form.findChild(Folding).unfold()
        user.retype(entry.links.form.prior.number, "0.002")
        self.look("editor-edited")
        editor.open(editor.checks)
        self.look("editor-checks")
        self.do(self.window.commands.use_knowledge, "nasal")
        self.do(self._edit_a_prior, 0.3)
        self.window.editor().rerun.click()
        self.look("editor-cases")
        self.do(self.window.commands.use_knowledge, "cardiology")

    def messages(self):
        user, window, workspace = self.user, self.window, self.session.workspace
        self.do(workspace.open, load_case(CASES / "papers" / "case-13.yaml", workspace.knowledge))
        for action in window.menuBar().actions():
            menu = next(x for x in window.findChildren(QMenu) if x.title() == action.text())
            self.look_at_popup(
                f"menu-{action.text()[1:].lower()}", partial(menu.popup, window.pos())
            )
        self.look_at_popup("unsaved", partial(ask_to_save, window, "this case"))
        self.look_at_popup("open", window.commands.open)
        self.look_at_popup("export", window.commands.export_report)
        self.type("fever")
        recovery.keep(data_folder() / "recovery" / "left.json", recovery.draft_of(workspace))
        window.commands.offer_recovery()
        window.carry_out(partial(window.commands.open, data_folder() / "missing.yaml"))
        self.look("recovery-and-error")
        user.click("Discard")
        user.command("Keys")
        window.banner.tell_of(KeyError("an unexpected error"))
        self.look("keys-and-failure")
        for topic in ("error", "help"):
            window.banner.withdraw(topic)
        user.command("New case")
        window.views.setCurrentWidget(window.views.preparing)
        self.look("preparing")
        (rivals := data_folder() / "rivals.yaml").write_text(RIVALS)
        self.do(window.commands.use_knowledge, rivals)
        user.enter("steam", "frost")
        self.look("contradiction")
        user.command("New case")
        older = self._with_prior(load_knowledge("nasal"), 0.5)
        save_knowledge(older, older)
        window.commands.use_knowledge("nasal")
        self.look("newer-knowledge")
        self.look_at_popup("review", partial(user.click, "Review"))
        self.do(window.commands.use_knowledge, "cardiology")
        shutil.rmtree(own_copy("nasal"))

    def cohort(self):
        path, outcome = self._table or (data_folder() / "ward.csv", "ill")
        if not self._table:
            ward(400)[0].to_csv(path, index_label="id")
        window = CohortWindow(self.window)
        window.resize(self.window.size())
        window.show()

        def look(name):
            wait_until(lambda: not window.work.busy)
            self.look(f"cohort-{name}", window)

        look("welcome")
        window.open_table(data_folder() / "missing.csv")
        look("error")
        window.open_table(Path(path))
        wait_until(lambda: not window.work.busy)
        at = list(window.desk.table.columns).index(outcome)
        columns = window.pages.currentWidget().columns
        columns.item(at, load.PREDICT).setCheckState(Qt.CheckState.Checked)
        for name in ("load", "select", "learn", "learned", "validate"):
            look(name)
            window.forward.click()
        page = window.pages.currentWidget()
        wait_until(lambda: not window.work.busy)
        page.menu.setCurrentRow([line.kind for line in page.menu.rows].index("mark"))
        page.menu.activate()
        look("consult")
        page.tabs.setCurrentIndex(1)
        look("what-if")
        window.close()
        window.deleteLater()
        self.window.activateWindow()

    def _edit_a_prior(self, prior):
        self.session.edit_knowledge(self._with_prior(self.session.knowledge, prior), "Prior")

    def _with_prior(self, knowledge, prior):
        id = next(id for id in knowledge.diseases if id in knowledge.states)
        return set_value(knowledge, ("states", id), ("prior",), prior)
