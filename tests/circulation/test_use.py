"""From a case to a prediction, through the API and the real panel."""

from pathlib import Path

import pytest
from PySide6.QtCore import Qt

from hfp.case.files import case_from_data
from hfp.circulation.fit import NoPredictionError
from hfp.circulation.patient import measurements
from hfp.circulation.predict import predict
from hfp.diagnosis.diagnose import diagnose
from hfp.errors import FileError
from hfp.gui.circulation.panel import CirculationPanel
from hfp.gui.session import Session
from hfp.knowledge.load import load_knowledge

KNOWLEDGE = """
states:
  weak: {diagnostic: true, prior: 0.1}
  pill: {name: Pill, kind: therapy, prior: 0.1}
findings:
  pulse: {measure: {plausible: [20, 250]}}
  wedge: {measure: {plausible: [0, 60]}}
  lung: {measure: {plausible: [0, 90]}}
circulation:
  adult:
    measurements:
      pulse: {gives: heart_rate}
      wedge: {gives: wedge_pressure}
      lung: {gives: pulmonary_pressure}
    lesions: {weak: {sets: {left_contractility: [0.4, 0.6], blood_volume: [1, 1.3]}}}
    therapies:
      brake: {therapy: pill, after: {1 hour: {rate: 0.5, reflexes: 0.001}, 1 week: {rate: 0.9}}}
      drain: {name: Drain, after: {3 hours: {blood_volume: 0.9}}}
"""


def knowledge_from(folder: Path, text=KNOWLEDGE):
    (folder / "k.yaml").write_text(text, "utf-8")
    return load_knowledge(folder / "k.yaml")


@pytest.fixture
def knowledge(tmp_path):
    return knowledge_from(tmp_path)


def case(knowledge, **findings):
    return case_from_data({"known": ["weak"], "findings": findings}, knowledge)


def test_the_latest_fresh_value_sets_the_model(knowledge):
    entered = case(knowledge, pulse=["70", "100"], wedge={"value": "30", "ago": "3 weeks"})
    assert measurements(knowledge, entered) == {"heart_rate": 100}


def test_a_prediction_follows_the_declared_action(knowledge):
    diagnosis = diagnose(knowledge, case(knowledge, pulse="100"))
    prediction = predict(diagnosis, ["pill"])
    rate, pressure = prediction.quantities[:2]
    assert (prediction.horizon, rate.before, rate.measured) == ("1 hour", 100, True)
    assert rate.after == pytest.approx(50, abs=3)
    assert not pressure.measured
    assert prediction == predict(diagnosis, ["Brake"])
    with pytest.raises(NoPredictionError, match="did you mean 'drain'"):
        predict(diagnosis, ["dran"])
    with pytest.raises(NoPredictionError, match="not a span of time"):
        predict(diagnosis, ["drain"], horizon="soon")


@pytest.mark.parametrize(
    ("right", "wrong"), [("{weak: {sets", "{wek: {sets"), ("blood_volume: 0.9", "blod_volume: 0.9")]
)
def test_a_misspelling_in_the_table_is_refused(tmp_path, right, wrong):
    with pytest.raises(FileError, match=r"did you mean 'weak'|one of .*blood_volume"):
        knowledge_from(tmp_path, KNOWLEDGE.replace(right, wrong))


def test_the_panel_predicts_what_is_ticked_and_withdraws_when_it_cannot_fit(qtbot, knowledge):
    session = Session(knowledge, case(knowledge, pulse="100", wedge="25"))
    panel = CirculationPanel(session)
    qtbot.addWidget(panel)
    panel.show()
    for row in (0, 1):
        panel.choices.item(row).setCheckState(Qt.CheckState.Checked)
    qtbot.waitUntil(lambda: not session.busy)
    assert (panel.heading.text(), panel.horizons.currentText()) == ("Pill + Drain", "3 hours")
    assert panel.extrapolation.isVisible()

    qtbot.keyClick(panel.horizons, Qt.Key.Key_Down)
    qtbot.waitUntil(lambda: not session.busy)
    assert panel.prediction.horizon == "1 week"

    session.edit_case(case(knowledge, wedge="40", lung="12"), "Edit")
    assert panel.prediction is None
    qtbot.waitUntil(lambda: not session.busy)
    assert "cannot fit" in panel.message.text()
    assert not panel.plot.isVisible()
    session.close()


@pytest.mark.parametrize(
    ("checked", "message"),
    [
        ("{3 hours: [failur]}", "line 21: adult: there is no population 'failur'; did you mean"),
        ("{2 hours: [failure]}", "'2 hours' is not under 'after'"),
    ],
)
def test_a_check_must_name_a_population_and_a_horizon_that_exist(tmp_path, checked, message):
    more = f"""\
      leech: {{after: {{3 hours: {{blood_volume: 0.9}}}},
        source: folklore,
        checked_in: {checked}}}
    populations: {{failure: {{has: [weak]}}}}
"""
    with pytest.raises(FileError, match=message):
        knowledge_from(tmp_path, KNOWLEDGE + more)
