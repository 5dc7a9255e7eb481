import random
import shutil
from pathlib import Path

import pytest
from PySide6.QtCore import QEvent, Qt, QTimer
from PySide6.QtGui import QKeySequence, QShortcut
from PySide6.QtTest import QTest
from PySide6.QtWidgets import (
    QAbstractButton,
    QApplication,
    QComboBox,
    QLineEdit,
    QMenu,
    QTextEdit,
    QWidget,
)

from hfp.case.files import load_case, save_case
from hfp.case.model import Case, Observation
from hfp.diagnosis.diagnose import diagnose
from hfp.evaluation import labelled
from hfp.gui.editor.dialogs import Question
from hfp.gui.editor.folding import Folding
from hfp.gui.editor.forms import Form
from hfp.gui.editor.panel import EditorPanel
from hfp.gui.editor.review import ReviewDialog, merge_with_disk
from hfp.gui.notice import Notice
from hfp.gui.session import Session
from hfp.knowledge.copies import RECORD, open_knowledge, own_copy
from hfp.knowledge.editing import keys, set_value
from hfp.knowledge.load import load_knowledge, parse_knowledge
from hfp.knowledge.saving import save_knowledge
from hfp.knowledge.uses import rename

SMALL = Path(__file__).parents[1] / "data" / "small.yaml"
PRESENT = (Observation(present=True),)
CASE = Case(age=70, known=("smoker",), findings={"chest_pain": PRESENT, "sweating": PRESENT})


@pytest.fixture
def editor_for(qtbot):
    panels = []

    def build(knowledge, case=CASE):
        session = Session(knowledge, case)
        panel = EditorPanel(session)
        panels.append(panel)
        qtbot.addWidget(panel)
        workspace = session.workspace
        session.failed.connect(lambda error: pytest.fail(repr(error)))
        session.save_knowledge_requested.connect(
            lambda: workspace.knowledge_saved(
                save_knowledge(session.knowledge, workspace.saved_knowledge)
            )
        )
        panel.show()
        panel.activateWindow()
        return settled(panel)

    def settled(panel):
        qtbot.waitUntil(lambda: not panel.session.busy, timeout=120_000)
        return panel

    build.settled = settled
    yield build
    for panel in panels:
        panel.session.close()


@pytest.fixture
def settled(editor_for):
    return editor_for.settled


@pytest.fixture
def editor(editor_for, tmp_path):
    return editor_for(load_knowledge(Path(shutil.copy(SMALL, tmp_path))))


def enter(widget, text):
    widget.setFocus()
    widget.selectAll()
    QTest.keyClick(widget, Qt.Key.Key_Delete)
    QTest.keyClicks(widget, text)
    QTest.keyClick(QApplication.activePopupWidget() or widget, Qt.Key.Key_Return)


def shown(parent, kind):
    QApplication.processEvents()
    return [one for one in parent.findChildren(kind) if one.isVisible()]


def named(parent, name):
    [widget] = [
        one
        for one in shown(parent, QWidget)
        if name == (one.accessibleName() or (isinstance(one, QAbstractButton) and one.text()))
    ]
    return widget


def choose_from(menu, text):
    next(action for action in menu.actions() if action.text() == text).trigger()
    menu.close()


def notices(editor):
    return [notice.text for notice in shown(editor, Notice)]


def link(editor, relation, name, probability):
    links = editor.entry.links.form.lists[relation]
    enter(links.chooser, name)
    enter(editor.focusWidget(), probability)
    assert editor.focusWidget() is links.chooser


def test_a_disease_built_in_the_widgets_is_saved_reopened_and_diagnosed(editor):
    choose_from(editor.add.menu(), "Disease…")
    enter(editor.findChild(Question).focusWidget(), "Pericarditis")
    enter(editor.focusWidget(), "1 in 200")
    link(editor, "Shows as", "chest pa", "90%")
    link(editor, "Shows as", "Friction rub", "0,5")
    link(editor, "Leads to", "low cardiac", "0.05")
    link(editor, "Caused by", "acute inf", "0.02")
    enter(editor.search, "friction")
    enter(named(editor, "Chance with no cause"), "0.0002")
    assert notices(editor) == []
    editor.save.click()

    reopened = load_knowledge(editor.session.knowledge.path)
    assert reopened.states["pericarditis"].prior == 0.005
    assert reopened.states["pericarditis"].causes == {"infarct": 0.02}
    assert reopened.findings["friction_rub"].causes == {"pericarditis": 0.5}
    assert reopened.findings["chest_pain"].causes["pericarditis"].source == "entered in the editor"
    case = Case(findings={"chest_pain": PRESENT, "friction_rub": PRESENT})
    leader = diagnose(reopened, case).diseases[0]
    assert (leader.id, leader.probability > 0.9) == ("pericarditis", True)
    assert not editor.save.isEnabled()


def test_an_edit_shows_before_and_after_and_undo_shows_the_old_number(editor, settled):
    editor.show_entry("sweating")
    before = editor.session.diagnosis.probabilities["infarct"]
    enter(editor.entry.links.form.lists["Caused by"].rows["infarct"].number, "0")
    enter(named(editor, "Chance with no cause"), "0.9")
    after = settled(editor).session.diagnosis.probabilities["infarct"]
    assert after < before - 0.1
    assert editor.impact.listing.rows[1].aside == f"{before:.0%} → {after:.0%}"
    editor.session.workspace.undo()
    editor.session.workspace.undo()
    assert named(settled(editor), "Chance with no cause").text() == "0.03"
    assert editor.impact.listing.rows == []


def test_typing_replaces_a_number_and_the_undo_key_reaches_the_window(editor):
    QShortcut(QKeySequence.StandardKey.Undo, editor, editor.session.workspace.undo)
    editor.open(("states", "smoker"), ("prior",))
    for text in ("0.5", "1 in 20"):
        QTest.keyClicks(editor.focusWidget(), text)
        QTest.keyClick(editor.focusWidget(), Qt.Key.Key_Return)
    assert editor.session.knowledge.states["smoker"].prior.p == 0.05
    QTest.keySequence(editor.focusWidget(), QKeySequence.StandardKey.Undo)
    assert editor.session.knowledge.states["smoker"].prior.p == 0.5


def test_a_prior_that_follows_age_offers_to_scale_its_curve(editor):
    editor.show_entry("infarct")
    enter(named(editor, "Prior probability"), "0.02")
    assert "was 0.04 · 0.06 for this case" in editor.entry.links.form.prior.remark.text()
    named(editor, "Scale it ×0.5 at every age too").click()
    assert editor.session.knowledge.states["infarct"].prior.at == {30: 0.0015, 70: 0.03}
    editor.entry.links.form.prior.unfold()
    editor.session.workspace.undo()
    curve = editor.entry.links.form.prior.body.findChildren(QLineEdit)
    assert [one.text() for one in curve[1:5]] == ["30", "0.003", "70", "0.06"]


def test_a_changed_number_shows_its_new_source_until_it_is_undone(editor):
    editor.show_entry("cardiomyopathy")
    prior = editor.entry.links.form.prior
    prior.unfold()
    source = prior.body.findChild(QTextEdit)
    enter(prior.number, "0.05")
    assert source.toPlainText() == "entered in the editor"
    editor.session.workspace.undo()
    assert (source.toPlainText(), prior.number.text()) == ("", "0.03")


def test_a_kind_of_link_that_an_entry_lacks_can_be_begun(editor):
    editor.show_entry("cardiomyopathy")
    named(editor, "+ Prevented by").click()
    link(editor, "Prevented by", "smoker", "0.1")
    assert list(editor.session.knowledge.states["cardiomyopathy"].corrected_by) == ["smoker"]


def test_a_number_out_of_range_is_questioned_and_not_used(editor):
    editor.show_entry("cardiomyopathy")
    knowledge, field = editor.session.knowledge, named(editor, "Prior probability")
    enter(field, "30")
    assert "between 0 and 1" in field.accessibleDescription()
    assert editor.session.knowledge is knowledge
    QTest.keyClick(field, Qt.Key.Key_Escape)
    assert field.text() == "0.03"


def test_shares_wait_until_they_sum_to_one(editor):
    editor.show_entry("echo_aortic_stenosis")
    knowledge = editor.session.knowledge
    enter(named(editor, "Normal: none"), "0.497")
    assert "sum to 0.5, not 1" in notices(editor)[0]
    assert editor.session.knowledge is knowledge
    named(editor, "These sum to 0.5. Scale them to 1").click()
    normal = editor.session.knowledge.findings["echo_aortic_stenosis"].choice.normal
    assert (normal, notices(editor)) == ([0.994, 0.0058, 0.0002], [])


def test_an_edit_clears_the_review_mark_on_the_page(editor):
    editor.show_entry("cardiomyopathy")
    enter(named(editor, "Reviewed by"), "Dr Who")
    assert editor.entry.subtitle.words == "Disease · ✓ Dr Who"
    enter(named(editor, "Prior probability"), "0.04")
    assert editor.entry.subtitle.words == "Disease · not reviewed"
    assert named(editor, "Reviewed by").text() == ""


def test_a_rename_carries_the_open_case_and_saved_cases_along(editor, settled, tmp_path):
    save_case(CASE, tmp_path / "case.yaml")
    editor.show_entry("chest_pain")
    editor.entry.rename.click()
    field = named(editor.findChild(Question), "Id, as files and conditions write it")
    enter(field, "edema")
    assert "is the id of Leg edema" in editor.findChild(Question).problem.text()
    enter(field, "angina")
    assert settled(editor).entry.key == ("findings", "angina")
    assert list(editor.session.case.findings) == ["angina", "sweating"]
    assert "angina" in load_case(tmp_path / "case.yaml", editor.session.knowledge).findings


def test_deleting_shows_the_uses_and_undo_restores_every_link(editor, settled):
    before = editor.session.knowledge
    editor.show_entry("infarct")
    editor.entry.delete.click()
    question = settled(editor).findChild(Question)
    assert "Troponin" in [row.title for row in named(question, "What goes with it").rows]
    question.confirm.click()
    assert "infarct" not in "".join(editor.session.knowledge.texts.values())
    assert editor.browser.isVisible()
    editor.session.workspace.undo()
    assert editor.session.knowledge.texts == before.texts


def test_a_check_leads_to_the_offending_entry(editor, settled):
    editor.show_entry("nausea")
    editor.entry.tabs.setCurrentWidget(editor.entry.fields)
    enter(named(editor, "Synonyms"), "queasy; sob")
    assert settled(editor).check.text() == "Checks: ⚠ 1"
    editor.check.click()
    listing = settled(editor).checks.listing
    assert "also names Dyspnea" in listing.rows[1].detail
    listing.setCurrentRow(1)
    QTest.keyClick(listing, Qt.Key.Key_Return)
    assert editor.focusWidget().toPlainText() == "queasy; sob"


def test_a_measurement_is_built_band_by_band_and_then_counts(editor):
    choose_from(editor.add.menu(), "Measurement…")
    enter(editor.findChild(Question).focusWidget(), "BNP")
    for title, texts in (("Plausible range", ["0", "9000"]), ("Normal range", ["0", "100"])):
        fields = [one for one in shown(editor, QLineEdit) if one.accessibleName() == title]
        for field, text in zip(fields, texts, strict=True):
            enter(field, text)
    enter(named(editor, "Band limits"), "100")
    enter(named(editor, "Normal: < 100"), "90%")
    enter(named(editor, "Normal: > 100"), "10%")
    editor.show_entry("cardiomyopathy")
    enter(editor.entry.links.form.lists["Shows as"].chooser, "bnp")
    enter(named(editor, "BNP: < 100"), "0.05")
    enter(named(editor, "BNP: > 100"), "0.95")
    assert notices(editor) == []
    answer = diagnose(editor.session.knowledge, Case(findings={"bnp": (Observation(value=5000),)}))
    expected = 0.03 * 0.95 / (0.03 * 0.95 + 0.97 * 0.1)
    assert answer.probabilities["cardiomyopathy"] == pytest.approx(expected, abs=0.03)


def test_a_table_with_no_page_of_its_own_is_edited_through_its_schema(editor):
    choose_from(editor.add.menu(), "Alert…")
    enter(editor.findChild(Question).focusWidget(), "Low pressure")
    assert "fill in the marked field" in notices(editor)[0]
    enter(named(editor, "Reason"), "<b>Act</b> & now")
    named(editor, "More fields…").click()
    choose_from(editor.entry.findChild(QMenu), "Any of")
    enter(editor.focusWidget(), "valve disease")
    alert = editor.session.knowledge.document.alerts["Low pressure"]
    assert (alert.reason, alert.any_of) == ("<b>Act</b> & now", ["valve_disease"])


def test_the_profile_follows_every_route_and_the_graph_shows_the_neighbours(editor, settled):
    editor.show_entry("cardiomyopathy")
    editor.entry.tabs.setCurrentWidget(editor.entry.profile)
    rows = {row.target: row for row in settled(editor).entry.profile.listing.rows}
    assert rows["dyspnea"].bars[0] > 2 * rows["dyspnea"].bars[1]
    editor.entry.tabs.setCurrentWidget(editor.entry.neighbours)
    editor.entry.neighbours.view.clicked.emit("low_output")
    assert editor.entry.title.text() == "Low cardiac output"


def test_rerunning_the_labelled_cases_lists_only_what_an_edit_broke(
    editor_for, settled, monkeypatch
):
    some = [one for one in labelled.shipped_cases(load_knowledge("nasal")) if "fract" in one.name]
    monkeypatch.setattr(labelled, "shipped_cases", lambda knowledge: some)
    editor = editor_for(load_knowledge("nasal"), Case())
    renamed = rename(editor.session.knowledge, ("states", some[0].expected.required[0]), "broken")
    editor.drafts.apply(renamed, "Rename")
    editor.rerun.click()
    assert [row.aside for row in settled(editor).cases.listing.rows] == ["", "1 → 1", "1 → 1"]
    editor.session.workspace.undo()
    editor.show_entry(some[0].expected.required[0])
    editor.entry.delete.click()
    settled(editor).findChild(Question).confirm.click()
    editor.rerun.click()
    last = settled(editor).cases.listing.rows[-1]
    assert (last.title, last.aside) == (some[0].name, "worse")


def test_newer_shipped_knowledge_is_offered_and_taken_in(editor_for, settled):
    shipped = load_knowledge("nasal")
    id = next(id for id, state in shipped.states.items() if state.prior == 0.06)
    older = set_value(shipped, ("states", id), ("prior",), 0.5)
    save_knowledge(older, older)
    assert (own_copy("nasal") / RECORD).exists()
    editor = editor_for(open_knowledge("nasal"), Case())
    named(editor, "Review its changes…").click()
    dialog = settled(editor).findChild(ReviewDialog)
    assert dialog.list.item(0).text().endswith("Prior probability\nProbability: 0.5 → 0.06")
    dialog.confirm.click()
    assert settled(editor).session.knowledge.states[id].prior == 0.06
    assert notices(settled(editor)) == []


def test_a_clash_with_the_disk_keeps_the_disks_value_unless_ticked(editor):
    session, file = editor.session, editor.session.knowledge.path
    editor.show_entry("dyspnea")
    enter(named(editor, "Chance with no cause"), "0.11")
    editor.show_entry("smoker")
    enter(named(editor, "Prior probability"), "0.4")
    file.write_text(file.read_text().replace("risk, prior: 0.3", "risk, prior: 0.2"))
    QTimer.singleShot(0, lambda: editor.findChild(ReviewDialog).confirm.click())
    assert merge_with_disk(session, editor)
    editor.save.click()
    merged = load_knowledge(file)
    assert (merged.states["smoker"].prior, merged.findings["dyspnea"].prior.p) == (0.2, 0.11)


def test_opening_every_control_of_every_entry_changes_nothing_and_fits(editor):
    knowledge = editor.session.knowledge
    for key in keys(knowledge):
        editor.open(key)
        for tab in (editor.entry.links, editor.entry.fields):
            if editor.entry.tabs.isTabVisible(editor.entry.tabs.indexOf(tab)):
                editor.entry.tabs.setCurrentWidget(tab)
                while folded := [one for one in shown(tab, Folding) if not one.body]:
                    for one in folded:
                        one.unfold()
                for field in shown(tab, QLineEdit) + shown(tab, QTextEdit):
                    field.setFocus()
                assert tab.page.widget().width() <= tab.page.viewport().width(), key
    assert editor.width() == 400
    assert editor.session.knowledge is knowledge


@pytest.mark.parametrize("seed", range(2))
def test_random_use_of_the_controls_never_breaks_the_knowledge(editor, seed):
    generator, session = random.Random(seed), editor.session
    session.workspace.pause()
    original = session.knowledge
    for _ in range(150):
        act_at_random(editor, generator)
    edited = session.knowledge
    assert edited.texts != original.texts
    assert parse_knowledge(edited.path, edited.texts).document == edited.document
    for _ in range(150):
        session.workspace.undo()
    assert session.knowledge is original


def act_at_random(editor, generator):
    chance, tabs = generator.random(), editor.entry.tabs
    if chance < 0.1 or not editor.entry.isVisible():
        editor.open(generator.choice(keys(editor.session.knowledge)))
        if generator.random() < 0.4:
            tabs.setCurrentWidget(editor.entry.fields)
    elif chance < 0.14:
        editor.session.workspace.undo()
    elif chance < 0.3 and (forms := shown(editor.entry, Form)):
        form = generator.choice(forms)
        form.reveal(generator.choice(form.names))
    else:
        kinds = (QAbstractButton, QLineEdit, QTextEdit, QComboBox)
        widget = generator.choice([one for kind in kinds for one in shown(tabs, kind)])
        if isinstance(widget, QAbstractButton):
            widget.click()
        elif isinstance(widget, QComboBox):
            QTest.keyClick(widget, Qt.Key.Key_Down)
        else:
            texts = ["0.2", "1", "", "5; 9", "nausea", "smoker", "2 days", "age > 3", "nan", "a: b"]
            enter(widget, generator.choice(texts))
    while popup := QApplication.activePopupWidget():
        popup.close()
    QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
