"""Each construct of the knowledge language, against sums written out by hand or by enumeration."""

import itertools
import math
from pathlib import Path

import pytest

from hfp.case.evidence import Evidence
from hfp.case.files import case_from_data
from hfp.diagnosis.diagnose import diagnose
from hfp.diagnosis.explain import explain
from hfp.diagnosis.inference import FINE
from hfp.errors import ContradictionError
from hfp.knowledge.load import load_knowledge
from tests import oracle

pytestmark = pytest.mark.usefixtures("either_method")
SMALL = load_knowledge(Path(__file__).parents[1] / "data" / "small.yaml")
TWO = {"a": {"diagnostic": True, "prior": 0.2}, "b": {"diagnostic": True, "prior": 0.3}}


def run(data, **case):
    knowledge = oracle.knowledge_of(data) if isinstance(data, dict) else data
    return diagnose(knowledge, case_from_data(case, knowledge), FINE)


def assert_posteriors(diagnosis, likelihood, priors=(0.2, 0.3)):
    """Enumerates the two independent diseases under `likelihood(a, b)`."""
    weights = {
        truths: likelihood(*truths)
        * math.prod(p if true else 1 - p for p, true in zip(priors, truths, strict=True))
        for truths in itertools.product([False, True], repeat=2)
    }
    for place, id in enumerate("ab"):
        expected = sum(w for truths, w in weights.items() if truths[place]) / sum(weights.values())
        assert diagnosis.probabilities[id] == pytest.approx(expected, abs=0.008)


def measured(**more):
    """The cardiac index of the 1989 paper: 70% of low outputs lie below 2.3, and 20% up to 2.5."""
    measure = {"plausible": [0.5, 10], "normal_range": [2.5, 5], "bands": [2.3, 2.5]}
    measure |= {"normal": [0, 0.05, 0.95], "given": {"a": [0.7, 0.2, 0.1], "b": [0.1, 0.4, 0.5]}}
    return {"states": TWO, "findings": {"index": {"measure": measure | more}}}


def test_a_measure_is_scored_under_its_first_true_state():
    diagnosis = run(measured(), findings={"index": 2.4})
    assert_posteriors(diagnosis, lambda a, b: 0.2 if a else 0.4 if b else 0.05)


def test_low_sums_the_bands_below_normal():
    diagnosis = run(measured(), findings={"index": "low"})
    assert_posteriors(diagnosis, lambda a, b: 0.9 if a else 0.5 if b else 0.05)


@pytest.mark.parametrize(
    ("series", "shares"),
    [
        ([{"value": 2.4}, {"value": 4}], (0.2, 0.4, 0.05)),
        ([{"value": 2.4, "ago": "1 day"}, {"value": 4}], (0.2, 0.4, 0.05)),
        ([{"value": 2.4, "ago": "1 week"}, {"value": 4}], (0.1, 0.5, 0.95)),
        ([{"value": 1.5}, {"value": 2.4}], (0.2, 0.4, 0.05)),
    ],
)
def test_a_normal_value_erases_only_an_old_abnormal_one(series, shares):
    diagnosis = run(measured(), findings={"index": series})
    assert_posteriors(diagnosis, lambda a, b: shares[0 if a else 1 if b else 2])


def test_a_small_change_of_value_moves_the_answer_little():
    below, above = (run(measured(), findings={"index": x}) for x in (2.499, 2.501))
    assert abs(below.probabilities["a"] - above.probabilities["a"]) < 0.02


def test_a_value_is_adjusted_before_it_is_looked_up():
    diagnosis = run(measured(adjusted={"age > 75": {"times": 2}}), age=80, findings={"index": 1.2})
    assert_posteriors(diagnosis, lambda a, b: 0.2 if a else 0.4 if b else 0.05)


def test_a_known_group_makes_some_member_true():
    diagnosis = run({"states": TWO, "groups": {"either": {"any_of": ["a", "b"]}}}, known=["either"])
    assert_posteriors(diagnosis, lambda a, b: a or b)
    assert {one.id for one in diagnosis.diseases if one.known} == {"either"}


def test_a_group_has_the_probability_of_the_union():
    diagnosis = run({"states": TWO, "groups": {"either": {"any_of": ["a", "b"]}}}, findings={})
    assert diagnosis.probabilities["either"] == pytest.approx(1 - 0.8 * 0.7, abs=0.008)


def test_a_conditional_link_needs_its_condition():
    findings = {"f": {"prior": 0.05, "causes": {"a": {"p": 0.9, "when": ["b"]}}}}
    diagnosis = run({"states": TWO, "findings": findings}, findings={"f": True})
    assert_posteriors(diagnosis, lambda a, b: 1 - 0.95 * 0.1 if a and b else 0.05)


@pytest.mark.parametrize("at_least", [None, 2])
@pytest.mark.parametrize("seen", [(True, True, False), (True, False, False), (True, True, True)])
def test_joint_effects(at_least, seen):
    ids, leak = ("x", "y", "z"), 0.1
    joint = {"p": 0.6, "effects": list(ids), "at_least": at_least}
    states = TWO | {"a": TWO["a"] | {"together": [joint]}}
    findings = {id: {"prior": leak} for id in ids}
    diagnosis = run(
        {"states": states, "findings": findings}, findings=dict(zip(ids, seen, strict=True))
    )

    def given(produced):
        chances = [1 if id in produced else leak for id in ids]
        return math.prod(p if x else 1 - p for p, x in zip(chances, seen, strict=True))

    subsets = list(itertools.combinations(ids, at_least or 3))
    with_a = 0.4 * given(()) + 0.6 * sum(map(given, subsets)) / len(subsets)
    assert_posteriors(diagnosis, lambda a, b: with_a if a else given(()))


@pytest.mark.parametrize(
    ("known", "times"), [([], 1), (["r"], 2), (["r", "s"], 2 * 3 * 5), (["s", "t"], 5)]
)
def test_risk_factors_scale_the_odds_alone_and_together(known, times):
    prior = {"p": 0.2, "scaled": {"r": 2, "r and s": 3, "2 of r, s, t": 5}}
    states = TWO | {"a": {"diagnostic": True, "prior": prior}}
    states |= {id: {"kind": "risk", "prior": 0.1} for id in "rst"}
    odds = 0.25 * times
    assert_posteriors(
        run({"states": states}, known=known), lambda a, b: 1, (odds / (1 + odds), 0.3)
    )


@pytest.mark.parametrize(("age", "prior"), [(None, 0.2), (20, 0.1), (50, 0.25), (90, 0.5)])
def test_a_prior_follows_age(age, prior):
    states = TWO | {
        "a": {"diagnostic": True, "prior": {"p": 0.2, "by": "age", "at": {30: 0.1, 70: 0.5}}}
    }
    diagnosis = run({"states": states}, findings={}, **({"age": age} if age else {}))
    assert_posteriors(diagnosis, lambda a, b: 1, (prior, 0.3))


def test_a_specific_finding_all_but_settles_a_rare_disease():
    states = {"a": {"diagnostic": True, "prior": 1e-5}}
    findings = {"f": {"prior": 0.01, "specific_to": "a", "causes": {"a": 0.3}}}
    diagnosis = run({"states": states, "findings": findings}, findings={"f": True})
    assert diagnosis.probabilities["a"] == pytest.approx(0.99, abs=0.004)


def test_silence_is_weaker_than_denial_and_can_be_overruled():
    findings = {"f": {"section": "s", "causes": {"a": 0.8}}, "g": {"section": "s", "prior": 0.5}}
    data = {"sections": {"s": {"silence": 0.5}}, "states": TWO, "findings": findings}
    assert_posteriors(run(data, findings={"f": False}), lambda a, b: 0.2 if a else 1)
    assert_posteriors(run(data, findings={"g": True}), lambda a, b: 0.6 if a else 1)
    assert_posteriors(run(data, findings={"g": True}, unassumed=["f"]), lambda a, b: 1)
    assert_posteriors(run(data, findings={}), lambda a, b: 1)


def test_an_old_normal_test_still_argues_against_a_slow_disease_alone():
    spans = {"a": "10 years", "b": "1 day"}
    states = {id: state | {"develops_over": spans[id]} for id, state in TWO.items()}
    findings = {"f": {"section": "echo", "causes": {"a": 0.9, "b": 0.9}}}
    data = {"sections": {"echo": {"assumed_age": "now"}}, "states": states, "findings": findings}
    diagnosis = run(data, findings={"f": False}, test_ages={"echo": "1 year"})
    assert_posteriors(diagnosis, lambda a, b: 1 - 0.9 * math.exp(-0.1) if a else 1)


def test_a_description_is_a_mixture_over_the_true_causes():
    detail = {"values": {"high": [], "low": []}, "usual": {"high": 0.5}}
    causes = {"a": {"p": 0.6, "details": {"pitch": {"high": 0.9}}}, "b": 0.3}
    findings = {"f": {"prior": 0.1, "details": {"pitch": detail}, "causes": causes}}
    diagnosis = run({"states": TWO, "findings": findings}, findings={"f": {"pitch": "low"}})

    def likelihood(a, b):
        present = 1 - 0.9 * (1 - 0.6 * a) * (1 - 0.3 * b)
        return present * (0.1 * 0.5 + 0.6 * a * 0.1 + 0.3 * b * 0.5) / (0.1 + 0.6 * a + 0.3 * b)

    assert_posteriors(diagnosis, likelihood)


def test_a_duration_is_scored_against_the_tempo_of_the_true_causes():
    tempos = {"a": {"hours": 0.9, "weeks": 0.1}, "b": {"hours": 0.2, "weeks": 0.8}}
    states = {id: state | {"tempo": tempos[id]} for id, state in TWO.items()}
    findings = {"f": {"prior": 0.1, "causes": {"a": 0.5, "b": 0.5}}}
    weeks = {"f": {"present": True, "duration": "3 weeks"}}

    def likelihood(a, b):
        fit = (0.1 * 0.2 + 0.5 * a * 0.1 + 0.5 * b * 0.8) / (0.1 + 0.5 * a + 0.5 * b)
        return (1 - 0.9 * 0.5 ** (a + b)) * fit

    assert_posteriors(run({"states": states, "findings": findings}, findings=weeks), likelihood)


def test_a_rising_value_is_not_a_flat_one():
    flat, rising = (
        run(SMALL, findings={"troponin": [{"value": first}, {"value": 60}]}) for first in (58, 15)
    )
    assert rising.probabilities["infarct"] > 5 * flat.probabilities["infarct"]


def test_related_findings_are_not_counted_twice_and_a_masked_one_not_at_all():
    findings = {
        id: {"prior": 0.1, "causes": {"a": 0.5}} for id in ("measured", "reported", "hidden")
    }
    findings["measured"] |= {"replaces": ["reported"], "masks": ["hidden"]}
    knowledge = oracle.knowledge_of({"states": TWO, "findings": findings})
    case = oracle.case_of({"measured": True, "reported": True, "hidden": False})
    assert list(Evidence(knowledge, case).observed) == ["measured"]


def test_findings_that_cannot_hold_together_are_named():
    states = TWO | {"a": TWO["a"] | {"excludes": ["b"]}}
    findings = {"f": {"causes": {"a": 0.5}}, "g": {"prior": 0.1}, "h": {"causes": {"b": 0.5}}}
    with pytest.raises(ContradictionError, match="cannot hold together") as caught:
        run({"states": states, "findings": findings}, findings=dict.fromkeys(findings, True))
    assert set(caught.value.ids) == {"f", "h"}


def test_the_first_hypothesis_holds_the_probable_disease_though_another_weighs_more():
    routes = {f"m{n}": {"causes": {"a": 0.3}} for n in range(6)}
    states = {"a": {"diagnostic": True, "prior": 0.03}, "b": {"diagnostic": True, "prior": 0.01}}
    findings = {"f": {"causes": dict.fromkeys(routes, 0.9) | {"b": 0.9}}}
    diagnosis = run({"states": states | routes, "findings": findings}, findings={"f": True})
    assert [one.diagnoses for one in diagnosis.hypotheses[:2]] == [("a",), ("b",)]
    assert diagnosis.best_explanation.diagnoses == diagnosis.by_weight[0].diagnoses == ("b",)


def test_grave_unexplained_findings_come_first():
    findings = {id: {"prior": 0.5, "importance": id} for id in ("minor", "ordinary", "grave")}
    diagnosis = run({"states": TWO, "findings": findings}, findings=dict.fromkeys(findings, True))
    assert diagnosis.best_explanation.unexplained == ("grave", "ordinary", "minor")


def test_an_explanation_folds_grades_into_their_state():
    diagnosis = run(SMALL, findings={"echo_aortic_stenosis": "severe", "chest_pain": True})
    explanation = explain(diagnosis, diagnosis.hypotheses[0])
    grades = {state.id: state.grades for state in explanation.states}
    assert grades["aortic_stenosis"] == ("severe_aortic_stenosis",)
    assert {one.cause for one in explanation.findings} == {"aortic_stenosis"}
