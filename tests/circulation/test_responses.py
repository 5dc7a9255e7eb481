"""What published responses and bedside teaching require of the model with the shipped knowledge."""

from functools import cache

import numpy as np
import pytest

from hfp.circulation.fit import NoPredictionError
from hfp.circulation.patient import Patient, circulation_of
from hfp.circulation.predict import predict_for, therapies
from hfp.circulation.response import respond
from hfp.knowledge.load import load_knowledge

FAILING = ("dilated_cardiomyopathy", "high_left_atrial_pressure", "low_cardiac_output")
STENOSIS = ("aortic_stenosis", "severe_aortic_stenosis")
OBSTRUCTION = ("hypertrophic_cardiomyopathy", "outflow_obstruction")
TAMPONADE = ("cardiac_tamponade",)
knowledge = cache(load_knowledge)


@cache
def patient(*states, **measured):
    return Patient(knowledge(), states, measured)


def congested():
    return patient(*FAILING, mean_pressure=87, wedge_pressure=28, cardiac_index=2.1)


def ratios(patient, *given, horizon=None):
    return {
        one.id: one.after / one.before for one in predict_for(patient, given, horizon).quantities
    }


def test_a_healthy_circulation_obeys_ohms_law_and_is_normal():
    q = patient().fitted.flowing.quantities
    drop = q["mean_pressure"] - q["right_atrial_pressure"]
    assert 80 * drop / q["cardiac_output"] == pytest.approx(q["resistance"])
    assert 4.5 < np.median(q["cardiac_output"]) < 6.5
    assert 55 < np.median(q["ejection_fraction"]) < 70


def test_the_fitted_circulations_match_what_was_measured():
    q = congested().fitted.flowing.quantities
    for quantity, value in congested().fitted.measured.items():
        assert np.median(q[quantity]) == pytest.approx(value, rel=0.03)


def test_nitrates_lower_filling_hydralazine_raises_output_and_together_they_do_both():
    nitrates, hydralazine = ratios(congested(), "nitrates"), ratios(congested(), "hydralazine")
    assert 0.5 < nitrates["wedge_pressure"] < 0.7
    assert nitrates["cardiac_output"] == pytest.approx(1, abs=0.1)
    assert 1.5 < hydralazine["cardiac_output"] < 1.7
    assert hydralazine["wedge_pressure"] == pytest.approx(1, abs=0.12)
    both = ratios(congested(), "nitrates", "hydralazine")
    assert both["wedge_pressure"] < 0.7
    assert both["cardiac_output"] > 1.5


def test_vasodilators_speed_a_healthy_heart_but_not_a_failing_one():
    assert ratios(patient(), "nitroprusside")["heart_rate"] > 1.1
    assert ratios(congested(), "nitroprusside")["heart_rate"] < 1.04
    assert 0.9 < ratios(congested(), "captopril")["heart_rate"] < 0.95


def test_the_sign_of_nitroprusside_depends_on_the_patient():
    assert ratios(congested(), "nitroprusside")["cardiac_output"] > 1.25
    normal_filling = patient(*STENOSIS, wedge_pressure=12, ejection_fraction=65)
    assert ratios(normal_filling, "nitroprusside")["cardiac_output"] < 1


def test_dobutamine_leaves_pressure_rate_and_filling_higher_than_nitroprusside():
    inotrope, dilator = ratios(congested(), "dobutamine"), ratios(congested(), "nitroprusside")
    assert inotrope["cardiac_output"] == pytest.approx(dilator["cardiac_output"], abs=0.15)
    assert all(inotrope[q] > dilator[q] for q in ("mean_pressure", "heart_rate", "wedge_pressure"))


@pytest.mark.parametrize(
    ("therapy", "quantity", "rises_at", "falls_at"),
    [
        ("furosemide", "wedge_pressure", "20 minutes", "3 hours"),
        ("beta_blocker", "cardiac_output", "3 months", "1 hour"),
    ],
)
def test_some_effects_reverse_with_time(therapy, quantity, rises_at, falls_at):
    assert ratios(congested(), therapy, horizon=rises_at)[quantity] > 1.03
    assert ratios(congested(), therapy, horizon=falls_at)[quantity] < 0.97


def test_about_half_of_septic_patients_respond_to_fluid():
    fitted = patient("septic_shock").fitted
    bolus = circulation_of(knowledge()).therapies["fluid"].after["30 minutes"]
    gains = respond(fitted, [bolus]).changes["cardiac_output"]
    assert 0.35 < np.mean(gains > 0.1 * fitted.value("cardiac_output")) < 0.65


def test_slowing_the_heart_lowers_wedge_pressure_in_mitral_stenosis_alone():
    assert ratios(patient("mitral_stenosis", heart_rate=110), "slowing")["wedge_pressure"] < 0.87
    assert ratios(patient(heart_rate=110), "slowing")["wedge_pressure"] > 0.95


@pytest.mark.parametrize(
    ("states", "therapy", "quantity", "rises"),
    [
        (TAMPONADE, "nitrates", "mean_pressure", False),
        (TAMPONADE, "furosemide", "cardiac_output", False),
        (TAMPONADE, "slowing", "cardiac_output", False),
        (TAMPONADE, "pericardiocentesis", "cardiac_output", True),
        (("right_ventricular_infarction",), "nitrates", "mean_pressure", False),
        (OBSTRUCTION, "dobutamine", "outflow_gradient", True),
        (OBSTRUCTION, "nitrates", "outflow_gradient", True),
        (OBSTRUCTION, "phenylephrine", "outflow_gradient", False),
        (("severe_mitral_regurgitation",), "nitroprusside", "regurgitant_fraction", False),
        (("severe_aortic_regurgitation",), "slowing", "regurgitant_fraction", True),
        (("ventricular_septal_rupture",), "phenylephrine", "shunt_ratio", True),
        (FAILING, "fluid", "wedge_pressure", True),
    ],
)
def test_lesions_respond_as_taught(states, therapy, quantity, rises):
    ratio = ratios(patient(*states), therapy)[quantity]
    assert ratio > 1.05 if rises else ratio < 0.95


def test_every_lesion_alone_can_be_fitted():
    for id in circulation_of(knowledge()).lesions:
        assert len(patient(knowledge().members(id)[0]).fitted.unknowns) > 50, id


def test_every_therapy_has_a_range_and_routes():
    for id in therapies(knowledge()):
        prediction = predict_for(congested(), [id])
        assert all(one.low <= one.after <= one.high for one in prediction.quantities)
        assert prediction.routes


def test_the_route_to_lower_filling_with_nitrates_is_the_veins():
    routes = predict_for(congested(), ["nitrates"]).routes
    assert min(routes, key=lambda one: one.effects.get("wedge_pressure", 0)).name == "Venous tone"


@pytest.mark.parametrize(
    "measured",
    [
        {"wedge_pressure": 35, "pulmonary_pressure": 15},
        {"mean_pressure": 90, "cardiac_output": 3, "resistance": 500},
    ],
)
def test_impossible_measurements_get_no_prediction(measured):
    with pytest.raises(NoPredictionError, match="cannot fit"):
        patient(*FAILING, **measured)


def test_only_a_patient_unlike_those_studied_is_an_extrapolation():
    def reasons(patient, therapy="nitroprusside"):
        return " ".join(predict_for(patient, [therapy]).extrapolations)

    assert not reasons(congested())
    assert "checked only in" in reasons(patient("mitral_stenosis", heart_rate=80))
    assert "also has: Cardiac tamponade" in reasons(patient(*FAILING, *TAMPONADE, heart_rate=99))
    assert "mean arterial pressure there" in reasons(patient(*FAILING, mean_pressure=58))
    assert "has not been checked" in reasons(congested(), "phenylephrine")
