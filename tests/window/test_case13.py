from tests.window.case13 import enter_case_13

REQUIRED = (
    {"coronary_artery_disease"},
    {"atrial_fibrillation"},
    {"chronic_mitral_regurgitation"},
    {"aortic_stenosis", "aortic_sclerosis"},
    {"chronic_heart_failure"},
)
POSSIBLE = {"digoxin_toxicity", "diuretic_electrolyte_loss", "old_myocardial_infarction"}


def test_the_papers_cardiologists_would_accept_the_first_hypothesis(launch):
    user = launch("cardiology")
    enter_case_13(user)
    assert not user.case.unread
    first = user.session.hypothesis
    assert first == user.session.diagnosis.hypotheses[0]
    assert [wanted for wanted in REQUIRED if wanted.isdisjoint(first.states)] == []
    assert set(first.diagnoses) <= POSSIBLE.union(*REQUIRED)
    parts = (user.differential.likely, user.differential.less_likely)
    listed = {row.key for part in parts for row in part.list.rows}
    assert "digoxin_toxicity" in listed
    assert listed & {"diuretic_complication", "diuretic_electrolyte_loss"}
