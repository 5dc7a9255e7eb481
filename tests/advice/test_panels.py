import pytest
from PySide6.QtWidgets import QApplication, QLabel, QPushButton

from hfp.case.model import Case, Observation
from hfp.gui.advice.dangers import DangersPanel
from hfp.gui.advice.tests import NextTestsPanel
from hfp.gui.advice.therapy import TherapyPanel
from hfp.gui.advice.why import WhyPanel
from hfp.gui.session import Session
from hfp.knowledge.load import load_knowledge
from tests import oracle
from tests.window.driver import wait_until


@pytest.fixture
def session(qapp, knowledge_path):
    case = oracle.case_of({"chest_pain": True, "edema": True})
    session, failures = Session(load_knowledge(knowledge_path), case), []
    session.failed.connect(failures.append)
    yield session
    session.close()
    assert not failures


@pytest.fixture
def show(qtbot, session):
    def show(kind):
        panel = kind(session)
        qtbot.addWidget(panel)
        panel.show()
        settle(panel)
        return panel

    return show


def settle(panel):
    wait_until(lambda: not panel.session.busy)
    QApplication.processEvents()  # new widgets are shown by a posted event


def texts(panel):
    widgets = [*panel.findChildren(QLabel), *panel.findChildren(QPushButton)]
    return "\n".join(one.text() for one in widgets if one.isVisibleTo(panel))


def click(panel, name):
    buttons = (one for one in panel.findChildren(QPushButton) if one.isVisibleTo(panel))
    next(one for one in buttons if name in (one.text(), one.accessibleName())).click()


def test_one_click_enters_a_result_and_stale_advice_cannot_be_clicked(show, session):
    panel = show(NextTestsPanel)
    assert "Take the pressure first." in texts(panel)
    click(panel, "Enter Troponin raised")
    assert session.case.findings["troponin"] == (Observation(level="raised"),)
    assert not panel.content.isEnabled()
    settle(panel)
    assert "Troponin" not in texts(panel)
    click(panel, "All normal")
    assert session.case.normal == ("echo",)


def test_why_assumes_and_takes_it_back(show, session):
    panel = show(WhyPanel)
    panel.show_disease("infarct")
    settle(panel)
    assert "Chest pain" in texts(panel)
    for expected in ({"infarct": False}, {}):
        click(panel, "Assume false")
        settle(panel)
        assert session.case.assume == expected
        assert (session.diagnosis.probabilities["infarct"] == 0) == bool(expected)


def test_why_draws_the_best_explanation_with_a_disease(show, session, qtbot):
    panel = show(WhyPanel)
    panel.show_disease("mitral_regurgitation")
    settle(panel)
    with qtbot.waitSignal(session.hypothesis_requested):
        click(panel, "Draw the best explanation with it")
    assert "mitral_regurgitation" in session.hypothesis.states


def test_why_lists_what_is_ruled_out(show, session):
    panel = show(WhyPanel)
    session.edit_case(Case(normal=("echo",)), "Echo")
    click(panel, "What is ruled out?")
    settle(panel)
    assert "Effectively ruled out" in texts(panel)
    assert "Aortic stenosis" in texts(panel)


def test_a_therapy_marks_the_graph_until_the_case_changes(show, session):
    panel, marks = show(TherapyPanel), []
    session.states_marked.connect(marks.append)
    assert "Harmful: It strains the heart." in texts(panel)
    click(panel, "Mark on the graph")
    session.edit_case(oracle.case_of({"edema": True}), "Edit")
    assert ["high_volume" in one for one in marks] == [True, False]


def test_dangers_lead_to_their_reasons_and_vanish_with_the_case(show, session, qtbot):
    panel = show(DangersPanel)
    assert "Troponin" in texts(panel)
    session.edit_case(oracle.case_of({"dyspnea": True}), "Make it unlikely")
    settle(panel)
    with qtbot.waitSignal(session.why_requested) as signal:
        click(panel, "Acute infarct")
    assert signal.args == ["infarct"]
    session.edit_case(Case(), "Clear")
    settle(panel)
    assert texts(panel) == ""
