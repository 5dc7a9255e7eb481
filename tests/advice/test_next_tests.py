import itertools
import math
import random

import pytest

from hfp.advice.advise import advise
from hfp.advice.prospects import Prospects
from hfp.diagnosis.diagnose import diagnose
from tests import oracle


def entropy(p):
    return -sum(x * math.log2(x) for x in (p, 1 - p) if x > 1e-15)


def exact_bits(data, weights, test):
    diseases = [id for id, state in data["states"].items() if state.get("diagnostic")]
    chances = {
        true: [oracle.chance(data["findings"][id], true) for id in test]
        for true, weight in weights.items()
        if weight
    }

    def doubt(weights):
        total = sum(weights.values())
        shares = (sum(w for true, w in weights.items() if id in true) for id in diseases)
        return total and total * sum(entropy(share / total) for share in shares)

    left = 0.0
    for result in itertools.product((True, False), repeat=len(test)):
        left += doubt(
            {
                true: weights[true]
                * math.prod(p if x else 1 - p for p, x in zip(each, result, strict=True))
                for true, each in chances.items()
            }
        )
    return (doubt(weights) - left) / sum(weights.values())


def bits(data, case):
    prospects = Prospects(diagnose(oracle.knowledge_of(data), case))
    return {one.id: one.bits for one in prospects.rank(prospects.findings, prospects.diseases)}


@pytest.mark.parametrize("seed", range(6))
def test_information_of_findings_agrees_with_enumeration(seed):
    data, findings = oracle.random_network(seed, size=6)
    findings = dict(list(findings.items())[:2])
    weights = oracle.weights(data, findings)
    exact = {id: exact_bits(data, weights, [id]) for id in data["findings"] if id not in findings}
    assert bits(data, oracle.case_of(findings)) == pytest.approx(exact, abs=0.04, rel=0.1)


@pytest.mark.parametrize("seed", range(4))
def test_information_of_a_whole_test_agrees_with_enumeration(seed):
    data, _ = oracle.random_network(seed, size=7)
    data["sections"] = {"scan": {"whole_test": True, "cost": "costly"}}
    for finding in data["findings"].values():
        finding["section"] = "scan"
    exact = exact_bits(data, oracle.weights(data, {}), list(data["findings"]))
    assert bits(data, oracle.case_of({})) == pytest.approx({"scan": exact}, abs=0.03, rel=0.12)


def test_a_rich_test_of_irrelevant_things_is_not_flattered():
    rng = random.Random(0)
    states = {f"s{n}": {"prior": 0.5} for n in range(20)}
    findings = {
        f"f{n}": {"section": "scan", "prior": 0.02, "causes": {f"s{n}": 0.95}} for n in range(20)
    }
    states |= {f"d{n}": {"diagnostic": True, "prior": rng.uniform(0.2, 0.5)} for n in range(5)}
    data = {"sections": {"scan": {"whole_test": True}}, "states": states, "findings": findings}
    assert bits(data, oracle.case_of({}))["scan"] < 0.1  # of 4.6 bits, none of which it can tell


DANGEROUS = {
    "sections": {
        "history": {"silence": 0.6},
        "tracing": {"whole_test": True, "cost": "simple"},
        "blood": {"cost": "simple"},
    },
    "states": {
        "benign": {"diagnostic": True, "prior": 0.3},
        "grave": {
            "diagnostic": True,
            "prior": 0.02,
            "danger": {"threshold": 0.03, "settled_by": ["wave", "marker"]},
        },
    },
    "findings": {
        "pain": {"section": "history", "prior": 0.02, "causes": {"benign": 0.8, "grave": 0.9}},
        "sweat": {"section": "history", "prior": 0.05, "causes": {"grave": 0.7}},
        "wave": {"section": "tracing", "prior": 0.05, "causes": {"grave": 0.3}},
        "marker": {"section": "blood", "prior": 0.01, "causes": {"grave": 0.98}},
    },
    "alerts": {"tracing": {"given": "pain", "sections": ["tracing"], "reason": "Tracing first."}},
}


def advice(findings):
    return advise(diagnose(oracle.knowledge_of(DANGEROUS), oracle.case_of(findings)))


def test_a_danger_is_listed_only_above_its_threshold_with_its_best_test():
    assert [(x.id, x.test.id) for x in advice({"sweat": True}).not_to_miss] == [("grave", "marker")]
    assert [x.test.id for x in advice({"pain": True}).not_to_miss] == ["tracing"]  # it is urgent
    assert advice({"pain": True, "marker": False}).not_to_miss == ()


def test_urgency_outranks_information_until_the_test_is_done():
    before = advice({"pain": True})
    first, second, *_ = before.next_tests
    assert (first.id, first.urgent, second.id) == ("tracing", "Tracing first.", "marker")
    assert first.bits < second.bits
    after = advice({"pain": True, "wave": False})
    assert (len(before.alerts), after.alerts, after.next_tests[0].id) == (1, (), "marker")


@pytest.mark.parametrize("id", ["marker", "sweat"])  # the second is assumed absent from silence
def test_an_outcome_foretells_the_differential_after_it(id):
    (test,) = (one for one in advice({"pain": True}).next_tests if one.id == id)
    present = test.outcomes[0]
    after = {one.id: one.after for one in present.shifts}["grave"]
    exact = oracle.posteriors(DANGEROUS, {"pain": True, id: True})["grave"]
    if id == "marker":
        odds = exact / (1 - exact) * (1 - 0.6 * 0.7)
        exact = odds / (1 + odds)
    assert present.observation.present
    assert after == pytest.approx(exact, abs=0.06)
