import threading

import pytest
from PySide6.QtCore import Qt

import hfp.cohort
from hfp.cohort.formats import load_network
from hfp.cohort.plan import Method
from hfp.gui.cohort import load
from hfp.gui.cohort.picture import NetworkView
from hfp.gui.cohort.window import CONSULT, LEARN, SELECT, VALIDATE, CohortWindow
from tests.cohort.simulated import ward

SWITCH = """network n {}
variable a { type discrete [2] { yes, no }; }
variable b { type discrete [2] { yes, no }; }
variable c { type discrete [2] { yes, no }; }
probability ( a ) { table 0.5, 0.5; }
probability ( b | a ) { (yes) 1, 0; (no) 0, 1; }
probability ( c | b ) { (yes) 0.9, 0.1; (no) 0.2, 0.8; }
"""


@pytest.fixture
def window(qtbot):
    window = CohortWindow()
    qtbot.addWidget(window)
    window.show()
    window.settle = lambda: qtbot.waitUntil(lambda: not window.work.busy, timeout=60_000)
    return window


@pytest.fixture
def loaded(window, tmp_path):
    ward(150)[0].to_csv(tmp_path / "ward.csv", index_label="id")
    window.open_table(tmp_path / "ward.csv")
    window.settle()
    assert not window.forward.isEnabled()
    tick(window, "ill", load.PREDICT)
    return window


def page(window):
    return window.pages.currentWidget()


def cell(window, name, column):
    return page(window).columns.item(list(window.desk.table.columns).index(name), column)


def tick(window, name, column, state=Qt.CheckState.Checked):
    cell(window, name, column).setCheckState(state)
    window.settle()


def go_on(window):
    window.forward.click()
    window.settle()


def choose(choice, text):
    choice.setCurrentText(text)
    choice.activated.emit(choice.currentIndex())


def press(window, qtbot, name, keys):
    menu = page(window).menu
    menu.setCurrentRow([line.id for line in menu.rows].index(name))
    qtbot.keyClicks(menu, keys)
    window.settle()


def figures(window):
    return {bar.name: bar.figure for bar in page(window).outcomes.rows}


def test_from_a_table_to_a_saved_model_and_a_consultation(loaded, qtbot, tmp_path):
    window = loaded
    assert "numbers the patients" in cell(window, "id", load.NOTE).text()
    assert cell(window, "id", load.USE).checkState() == Qt.CheckState.Unchecked
    tick(window, "route", load.USE, Qt.CheckState.Unchecked)
    cell(window, "age", load.CUTS).setText("40, 65")
    window.settle()
    go_on(window)
    assert window.steps.currentIndex() == SELECT
    assert page(window).bars.rows[0].name == "age"
    go_on(window)
    choose(page(window).method, Method.FORWARD.label)
    go_on(window)
    assert page(window).steps.grid.rows[0][0] == "added fever -- chills"
    go_on(window)
    assert [row[0] for row in page(window).scores.grid.rows] == [
        "Forward inclusion",
        "Logistic regression",
    ]
    assert sum(int(n) for row in page(window).confusion.grid.rows for n in row[1:]) == 150
    assert page(window).roc.plot and page(window).calibration.plot
    go_on(window)
    before = figures(window)["yes"]
    press(window, qtbot, "age", "8")
    qtbot.keyClicks(page(window).menu.number, "0\r")
    window.settle()
    assert window.desk.entries == {"age": "80"}
    assert figures(window)["yes"].startswith(f"{before} → ")
    assert window.desk.answer.after[0][1] > window.desk.answer.before[0][1]
    window.grab()  # every part paints
    window.save_network(tmp_path / "model.xdsl")
    window.settle()
    saved = load_network(tmp_path / "model.xdsl")
    assert saved.variables[saved.node("age")].cuts == (40, 65)
    assert "route" not in saved.names and "id" not in saved.names


def test_learning_shows_progress_and_can_be_cancelled(loaded, qtbot):
    loaded.steps.setCurrentIndex(LEARN)
    loaded.forward.click()
    qtbot.waitUntil(lambda: "Comparing methods" in loaded.status.text())
    assert not loaded.forward.isEnabled()
    loaded.cancel.click()
    qtbot.waitUntil(lambda: all(thread.name != "hfp learn" for thread in threading.enumerate()))
    assert loaded.desk.result is None and not loaded.steps.isTabEnabled(VALIDATE)
    assert loaded.forward.isEnabled() and loaded.progress.isHidden()


def test_a_model_says_when_the_choices_have_moved_on(loaded):
    loaded.steps.setCurrentIndex(LEARN)
    choose(page(loaded).method, Method.TREE.label)
    go_on(loaded)
    assert loaded.outdated.isHidden() and loaded.forward.text() == "Next"
    choose(page(loaded).method, Method.SCORE.label)
    assert loaded.outdated.isVisible() and loaded.forward.text() == "Learn"


def test_bad_input_is_explained_and_loses_nothing(loaded, tmp_path):
    cell(loaded, "age", load.CUTS).setText("65, 40")
    assert "rising numbers" in loaded.message.text() and not loaded.desk.plan.bands
    loaded.open_table(tmp_path / "absent.csv")
    loaded.settle()
    assert "cannot be read" in loaded.message.text()
    assert loaded.desk.study.plan.outcomes == ("ill",)


def test_an_opened_network_names_what_no_longer_matters_and_what_cannot_be(window, qtbot, tmp_path):
    (tmp_path / "switch.bif").write_text(SWITCH)
    window.open_network(tmp_path / "switch.bif")
    window.settle()
    assert window.steps.currentIndex() == CONSULT
    page(window).ask.textActivated.emit("c")
    window.settle()
    press(window, qtbot, "b", "+")
    assert figures(window)["yes"] == "55% → 90%"
    assert page(window).irrelevant.text() == "No longer matter: a."
    picture = page(window).findChild(NetworkView).view.picture
    assert (len(picture.boxes), len(picture.arrows)) == (3, 2)
    press(window, qtbot, "a", "-")
    assert "a = no and b = yes cannot occur together" in page(window).notes.text()
    assert "yes" not in figures(window)


def test_without_the_extra_the_window_opens_and_says_what_to_install(qtbot, monkeypatch):
    monkeypatch.setattr(hfp.cohort, "EXTRA", ("no_such_library",))
    qtbot.addWidget(window := CohortWindow())
    assert ".[cohort]" in window.message.text()
