"""What the first hypothesis holds, and what it is said to leave unexplained."""

import pytest

from hfp.case.files import case_from_data
from hfp.diagnosis.diagnose import diagnose
from tests import oracle

pytestmark = pytest.mark.usefixtures("either_method")


def run(data, *present):
    knowledge = oracle.knowledge_of(data)
    return diagnose(
        knowledge, case_from_data({"findings": dict.fromkeys(present, True)}, knowledge)
    )


def test_likely_background_stays_though_the_best_explanation_lacks_it():
    routes = [f"route_{number}" for number in range(8)]
    states = {"failure": {"diagnostic": True, "background": True, "prior": 0.2}}
    states |= {id: {"causes": {"failure": 0.3}} for id in routes}
    findings = {"edema": {"prior": 0.02, "causes": dict.fromkeys(routes, 0.3)}}
    diagnosis = run({"states": states, "findings": findings}, "edema")
    with_failure = 0.2 * (1 - 0.98 * 0.91**8)
    expected = with_failure / (with_failure + 0.8 * 0.02)
    assert diagnosis.probabilities["failure"] == pytest.approx(expected, abs=0.02)
    assert "failure" not in diagnosis.best_explanation.states
    assert "failure" in diagnosis.hypotheses[0].states


@pytest.mark.parametrize(("prior", "unexplained"), [(0.4, ("sign",)), (0.8, ())])
def test_a_finding_that_most_patients_have_wants_no_explanation(prior, unexplained):
    states = {"rare": {"diagnostic": True, "prior": 0.001}}
    findings = {"sign": {"prior": prior, "causes": {"rare": 0.5}}}
    diagnosis = run({"states": states, "findings": findings}, "sign")
    assert diagnosis.hypotheses[0].unexplained == unexplained
