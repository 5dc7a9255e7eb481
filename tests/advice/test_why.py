import math

import pytest
from msgspec.structs import replace

from hfp.advice.exclusions import ruled_out
from hfp.advice.why import leading, why
from hfp.advice.wording import context_sections
from hfp.case.model import Case
from hfp.diagnosis.diagnose import diagnose
from hfp.errors import HfpError
from tests import oracle

# `marker` all but proves `rival`, which explains `complaint` away from the other two.
RIVALS = {
    "states": {
        "rival": {"diagnostic": True, "prior": 1e-4},
        "common": {"diagnostic": True, "prior": 0.05},
        "rare": {"diagnostic": True, "prior": 1e-6},
        "mechanism": {"causes": {"rare": 0.8, "common": 0.3}},
    },
    "groups": {"either": {"any_of": ["rare", "common"]}},
    "findings": {
        "marker": {"prior": 1e-9, "causes": {"rival": 0.9}},
        "complaint": {"prior": 0.002, "causes": {"rival": 0.9, "mechanism": 0.9}},
        "sign": {"prior": 0.01, "causes": {"rare": 0.9}},
        "unasked": {"prior": 0.02, "causes": {"rare": 0.7}},
        "unrelated": {"prior": 0.3},
    },
}
SEEN = {"marker": True, "complaint": True, "sign": False, "unrelated": True}


def exact_odds(data, findings, members):
    sides = {True: 0.0, False: 0.0}
    for true, weight in oracle.weights(data, findings).items():
        sides[not true.isdisjoint(members)] += weight
    return sides[True] / sides[False] if sides[False] else math.inf


def log_errors(data, findings, id, members=None):
    """Of each finding's weight. One that is not listed may be anything up to the listing limit."""
    answer = why(diagnose(oracle.knowledge_of(data), oracle.case_of(findings)), id)
    found = {one.id: math.log(one.ratio) for one in answer.supporting + answer.opposing}
    odds = exact_odds(data, findings, members or [id])
    for left_out in findings if 0 < odds < math.inf else ():
        rest = {other: seen for other, seen in findings.items() if other != left_out}
        exact = math.log(odds / exact_odds(data, rest, members or [id]))
        yield abs(found[left_out] - exact) if left_out in found else abs(exact) - math.log(1.2)


@pytest.mark.parametrize("seed", range(6))
def test_weights_agree_with_enumeration(seed):
    data, findings = oracle.random_network(seed, size=6)
    errors = [error for id in ("s0", "s1") for error in log_errors(data, findings, id)]
    assert max(errors) < 0.3


@pytest.mark.parametrize("id", ["rival", "common", "rare", "either"])
def test_weights_hold_for_rare_diseases_and_decisive_findings(id):
    members = ["rare", "common"] if id == "either" else [id]
    assert max(log_errors(RIVALS, SEEN, id, members)) < 0.35


def test_without_is_what_the_ranking_says_once_the_finding_is_taken_out():
    knowledge = oracle.knowledge_of(RIVALS)
    diagnosis = diagnose(knowledge, oracle.case_of(SEEN))
    answer = why(diagnosis, "common")
    (marker,) = answer.opposing
    rest = oracle.case_of({id: seen for id, seen in SEEN.items() if id != "marker"})
    assert answer.probability == diagnosis.probabilities["common"]
    assert marker.without == pytest.approx(
        diagnose(knowledge, rest).probabilities["common"], abs=0.04
    )


def test_expected_findings_and_best_explanation_of_an_unlisted_disease():
    answer = why(diagnose(oracle.knowledge_of(RIVALS), oracle.case_of(SEEN)), "rare")
    assert [(one.id, round(one.chance, 2)) for one in answer.absent] == [("sign", 0.9)]
    assert [(one.id, round(one.chance, 2)) for one in answer.unsought] == [("unasked", 0.71)]
    assert "rare" in answer.hypothesis.states


def test_age_and_a_therapy_are_weighed_too():
    data = {
        "states": {
            "disease": {
                "diagnostic": True,
                "prior": {"p": 0.1, "by": "age", "at": {20: 0.01, 80: 0.25}},
            },
            "drug": {"kind": "therapy", "prior": 0.1, "causes": {"disease": 0.5}},
        }
    }
    diagnosis = diagnose(oracle.knowledge_of(data), Case(age=80, therapies=("drug",)))
    ratios = {one.name: one.ratio for one in why(diagnosis, "disease").supporting}
    assert ratios == pytest.approx({"Age 80": (0.25 / 0.75) / (0.1 / 0.9), "drug": 5.5}, rel=0.25)


def test_an_assumed_or_impossible_state_says_why_nothing_is_weighed():
    data = {**RIVALS, "states": RIVALS["states"] | {"other": {"prior": 0.1, "excludes": ["rare"]}}}
    case = replace(oracle.case_of(SEEN), assume={"other": True})
    diagnosis = diagnose(oracle.knowledge_of(data), case)
    assert "assumed true" in why(diagnosis, "other").remark
    assert "cannot hold" in why(diagnosis, "rare").remark
    with pytest.raises(HfpError, match="rival"):
        why(diagnosis, "rivall")


def test_ruled_out_names_the_fact_and_leaves_the_merely_rare():
    knowledge = oracle.knowledge_of(RIVALS)
    found = ruled_out(diagnose(knowledge, oracle.case_of({"sign": False, "unrelated": True})))
    assert [(one.id, one.by) for one in found] == [("rare", ("No sign",))]


def test_a_grade_that_stands_for_its_disease_leads_and_is_listed_once():
    data = {
        "states": {
            "illness": {"diagnostic": True, "prior": 0.02, "causes": {"severe": 1}},
            "severe": {"diagnostic": True, "prior": 0.02, "grade_of": "illness"},
        },
        "findings": {"sign": {"prior": 0.001, "causes": {"severe": 0.9}}},
    }
    diagnosis = diagnose(oracle.knowledge_of(data), oracle.case_of({"sign": True}))
    assert diagnosis.diseases[0].id == "illness"
    assert leading(diagnosis) == "severe"
    assert dict(context_sections(diagnosis))["Likely"] == [("severe 95%", [])]
