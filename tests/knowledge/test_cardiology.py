"""The shipped cardiology knowledge, on the papers' cases and the classic pitfalls."""

import pytest
from msgspec.structs import replace

from hfp.case.files import load_case
from hfp.case.model import Observation
from hfp.diagnosis.diagnose import diagnose
from hfp.diagnosis.inference import infer
from hfp.evaluation.scoring import Rule, score
from hfp.files import shipped
from hfp.knowledge.load import load_knowledge

CASES = shipped("cases") / "cardiology"
SITUATIONS = sorted(path.stem for path in (CASES / "situations").glob("*.yaml"))


@pytest.fixture(scope="module")
def knowledge():
    return load_knowledge("cardiology")


def case_of(knowledge, name):
    return load_case(CASES / f"{name}.yaml", knowledge)


def test_case_13_gets_the_answer_of_the_papers_cardiologists(knowledge):
    diagnosis = diagnose(knowledge, case_of(knowledge, "papers/case-13"))
    first = diagnosis.hypotheses[0]
    states = set(first.states)
    assert {"coronary_artery_disease", "atrial_fibrillation"} <= states
    assert {"chronic_mitral_regurgitation", "chronic_heart_failure"} <= states
    assert states & {"aortic_stenosis", "aortic_sclerosis"}
    assert not states & set(knowledge.members("decompensated_heart_failure"))
    assert set(first.diagnoses) <= {
        "chronic_mitral_regurgitation",
        "aortic_stenosis",
        "digoxin_toxicity",
        *knowledge.members("diuretic_complication"),
    }
    assert diagnosis.probabilities["digoxin_toxicity"] > 0.1
    assert diagnosis.probabilities["diuretic_complication"] > 0.1


def test_figure_2_is_cardiomyopathy_with_renal_insufficiency(knowledge):
    diagnosis = diagnose(knowledge, case_of(knowledge, "papers/figure-2"))
    states = set(diagnosis.hypotheses[0].states)
    assert {"dilated_cardiomyopathy", "pulmonary_congestion", "low_cardiac_output"} <= states
    assert states & {"prerenal_azotemia", *knowledge.members("renal_failure")}


@pytest.mark.parametrize("name", SITUATIONS)
def test_a_situation_meets_its_expected_answer(knowledge, name):
    case = case_of(knowledge, f"situations/{name}")
    result = score(diagnose(knowledge, case), case.expected, Rule())
    assert (result.missed, result.false_alarms, result.unmet) == ([], [], ())


@pytest.mark.parametrize("name", ["well-patient", "sprained-ankle"])
def test_no_disease_is_found_where_there_is_none(knowledge, name):
    diagnosis = diagnose(knowledge, case_of(knowledge, f"situations/{name}"))
    assert diagnosis.diseases[0].probability < 0.2
    assert not diagnosis.hypotheses or not diagnosis.hypotheses[0].diagnoses


@pytest.mark.parametrize(
    ("name", "id", "otherwise", "state"),
    [
        (
            "01-new-infarct-old-symptoms",
            "nocturnal_dyspnea",
            Observation(present=True, duration="3 hours"),
            "chronic_heart_failure",
        ),
        ("09-hypocapnia-in-copd", "carbon_dioxide", Observation(value=52), "pulmonary_embolism"),
        (
            "11-tachypnea-without-dyspnea",
            "respiratory_rate",
            Observation(value=15),
            "high_left_atrial_pressure",
        ),
    ],
)
def test_a_situation_turns_on_its_one_finding(knowledge, name, id, otherwise, state):
    case = case_of(knowledge, f"situations/{name}")
    changed = replace(case, findings=case.findings | {id: (otherwise,)})
    with_it, without = (infer(knowledge, one).probability(state) for one in (case, changed))
    assert with_it > 1.5 * without


def test_only_an_old_normal_echo_leaves_room_for_a_weak_ventricle(knowledge):
    old = case_of(knowledge, "situations/12-old-normal-ejection-fraction")
    new = replace(old, test_ages={})
    assert infer(knowledge, old).probability("lv_systolic_dysfunction") > 0.4
    assert infer(knowledge, new).probability("lv_systolic_dysfunction") < 0.2


def test_every_disease_that_causes_a_symptom_has_a_tempo(knowledge):
    timed = ("chest_pain", "dyspnea", "palpitations", "syncope")
    causes = {cause for id in timed for cause in knowledge.findings[id].causes}
    states = knowledge.states
    diseases = [id for id in causes if states[id].diagnostic and not states[id].background]
    assert not [id for id in diseases if not states[id].tempo and not states[id].grade_of]
