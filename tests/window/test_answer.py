import threading

from PySide6.QtWidgets import QLabel

from hfp.diagnosis import diagnose as engine
from hfp.diagnosis.shortlist import percent
from hfp.workspace import edits
from tests.window.driver import wait_until


def test_the_differential_follows_the_case_and_says_what_changed(user):
    views = user.window.views
    assert views.currentWidget() is views.welcome
    user.enter("chest pain")
    user.settle()
    before = user.session.diagnosis.probabilities["infarct"]
    user.enter("troponin 3000 ng/L")
    user.settle()
    expected = engine.diagnose(user.session.knowledge, user.case).probabilities["infarct"]
    first = user.differential.likely.list.rows[0]
    assert (first.key, first.figure) == ("infarct", percent(expected))
    assert first.change == f"↑ was {percent(before)}"
    assert views.currentWidget() is views.tabs
    user.click_row(user.differential.likely.list, 0)
    assert views.tabs.title() == "Why"


def test_why_does_not_carry_a_chosen_disease_to_the_next_patient(user, answers):
    user.enter("troponin 3000 ng/L")
    user.settle()
    user.click_row(user.differential.likely.list, 0)
    user.settle()
    why = user.window.views.tabs.panel("Why")
    assert why.result.id == "infarct"
    answers.append("discard")
    user.command("New case")
    user.enter("systolic murmur")
    user.settle()
    user.command("Why")
    user.settle()
    assert why.result.id != "infarct"


def test_a_chosen_hypothesis_stays_chosen_through_an_edit(user):
    user.enter("dyspnea", "leg edema", "systolic murmur")
    user.settle()
    user.click_row(user.differential.hypotheses.list, 1)
    chosen = user.session.hypothesis
    assert chosen == user.session.diagnosis.hypotheses[1]
    user.enter("no nausea")
    user.settle()
    assert set(user.session.hypothesis.diagnoses) == set(chosen.diagnoses)
    user.click("Order by weight")
    assert user.session.hypothesis == user.session.diagnosis.by_weight[0]


def test_a_slow_answer_is_veiled_until_it_is_current(user, monkeypatch):
    user.enter("dyspnea")
    user.settle()
    gate, stages = threading.Event(), engine.diagnose_in_stages
    monkeypatch.setattr(engine, "diagnose_in_stages", lambda *x: gate.wait(30) and stages(*x))
    user.enter("chest pain")
    answer = user.window.answer
    assert answer.status.text() == "updating…"
    wait_until(answer.veil.isVisible, 5)
    assert user.window.views.veil.isVisible()
    gate.set()
    user.settle()
    assert not answer.veil.isVisible()
    assert user.session.diagnosis.case == user.case


def test_a_contradiction_is_named_and_taken_back(launch, tmp_path):
    path = tmp_path / "rivals.yaml"
    path.write_text(
        "states:\n"
        "  hot: {diagnostic: true, prior: 0.1, excludes: [cold]}\n"
        "  cold: {diagnostic: true, prior: 0.1}\n"
        "findings: {steam: {causes: {hot: 0.5}}, frost: {causes: {cold: 0.5}}}\n"
    )
    user = launch(path)
    user.enter("steam", "frost")
    user.settle()
    assert not user.differential.isVisible()
    user.click("Take back: frost")
    user.settle()
    assert user.differential.likely.list.rows[0].key == "hot"


def test_a_known_disease_that_is_supposed_away_is_not_established(user):
    user.enter("known mitral regurgitation", "chest pain")
    id = "mitral_regurgitation"
    for supposed, listed in ((None, True), (False, False)):
        user.session.edit_case(edits.suppose(user.case, id, supposed), "Suppose")
        user.settle()
        assert (id in [row.key for row in user.differential.context.list.rows]) == listed


def test_a_supposition_is_shown_until_it_is_dropped(user):
    user.session.edit_case(edits.suppose(user.case, "infarct", True), "Suppose")
    user.settle()
    assert "Supposing" in user.notices()
    user.click("Stop supposing")
    assert not user.case.assume


def test_an_unexpected_error_is_shown_and_keeps_the_case(user, monkeypatch, capsys):
    def broken(knowledge, case, cancelled):
        raise ValueError("pa" + "tient's words")

    monkeypatch.setattr(engine, "diagnose_in_stages", broken)
    user.enter("dyspnea")
    user.settle()
    assert "Your case is kept" in user.window.banner.texts["error"]
    assert "dyspnea" in user.case.findings
    assert "patient's words" not in capsys.readouterr().err
    user.click("Close")


def test_a_disease_and_its_grade_are_told_once(launch, tmp_path):
    path = tmp_path / "graded.yaml"
    path.write_text(
        "states:\n"
        "  fire: {diagnostic: true, prior: 0.1}\n"
        "  burning: {grade_of: fire, causes: {fire: 0.8}}\n"
        "  blaze: {diagnostic: true, grade_of: burning, causes: {burning: 0.5}}\n"
        "findings: {smoke: {causes: {fire: 0.5}}, roar: {causes: {blaze: 0.5}}}\n"
    )
    user = launch(path)
    likely, hypotheses = user.differential.likely.list, user.differential.hypotheses.list
    user.enter("smoke")
    user.settle()
    assert [(row.key, row.nested) for row in likely.rows] == [("fire", False), ("blaze", True)]
    user.enter("roar")
    user.settle()
    assert [row.key for row in likely.rows] == ["blaze"]
    assert hypotheses.rows[0].text == "blaze"


def test_a_likely_danger_is_flagged_without_a_second_row(user):
    user.enter("chest pain", "troponin 3000 ng/L")
    user.settle()
    assert "Acute infarct" not in [button.text() for button in user.buttons(user.window.answer)]
    labels = user.window.answer.findChildren(QLabel)
    assert "Listed above: acute infarct" in [one.text() for one in labels if one.isVisible()]
