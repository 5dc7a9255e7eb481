import itertools
import math

import pytest

from hfp.advice.advise import advise
from hfp.advice.therapy import therapies
from hfp.advice.wording import advice_sections
from hfp.diagnosis.diagnose import diagnose
from tests import oracle

STATES = {
    "disease": {"diagnostic": True, "prior": 0.3},
    "trap": {"diagnostic": True, "prior": 0.05, "danger": {"threshold": 0.1}},
    "drug": {"kind": "therapy", "prior": 0.05, "causes": {"disease": 0.6}},
    "weak": {"causes": {"disease": 0.7, "wet": 0.3}},
    "wet": {"causes": {"weak": 0.8, "trap": 0.6}, "corrected_by": {"drug": 0.5}},
    "dry": {"causes": {"drug": 0.3}},
}
FINDINGS = {
    "swelling": {"prior": 0.02, "causes": {"wet": 0.9}},
    "clue": {"prior": 0.01, "causes": {"trap": 0.9}},
    "level": {"measure": {"plausible": [1, 10]}},
}
BARE = {"states": STATES, "findings": FINDINGS}
TREATMENTS = {
    "pill": {
        "state": "drug",
        "harmful": [{"any_of": ["trap"], "above": 0.3, "reason": "It springs the trap."}],
        "harmful_to_stop": [{"any_of": ["disease"], "reason": "It holds the disease."}],
        "check_first": ["level"],
    },
    "cure": {"corrects": {"disease": 0.6}},
    "patch": {"corrects": {"disease": 1.0}, "leaves": ["weak"], "only_if": "clue"},
    "useless": {"harmful": [{"not_to_miss": ["trap"], "reason": "Not until it is excluded."}]},
    "rescue": {
        "urgent": [{"all_of": ["trap", "wet"], "above": 0.5, "reason": "Now."}],
        "harmful": [{"given": "not swelling", "reason": "Never."}],
    },
}


def grow(events, forced):
    """The states that these chance events make true."""
    true = {id for id, truth in forced.items() if truth}
    for _ in STATES:
        for id, state in STATES.items():
            fired = ("prior", id) in events
            fired |= any((one, id) in events for one in true & state.get("causes", {}).keys())
            kept = all((x, id) not in events for x in true & state.get("corrected_by", {}).keys())
            if fired and kept and id not in forced:
                true.add(id)
    return true


def counterfactual(findings, forced, taken=False):
    """Each state's probability under an intervention, over every set of chance events."""
    chances = {("prior", id): one["prior"] for id, one in STATES.items() if "prior" in one}
    for id, state in STATES.items():
        for source, p in (state.get("causes", {}) | state.get("corrected_by", {})).items():
            chances[source, id] = p
    after, total = dict.fromkeys(STATES, 0.0), 0.0
    for draws in itertools.product((True, False), repeat=len(chances)):
        events = set(itertools.compress(chances, draws))
        now = grow(events, {})
        weight = math.prod(p if key in events else 1 - p for key, p in chances.items())
        weight *= math.prod(oracle.chance(FINDINGS[id], now) for id in findings)
        weight *= "drug" in now or not taken
        total += weight
        for id in grow(events, {"drug": "drug" in now} | forced):
            after[id] += weight
    return {id: weight / total for id, weight in after.items()}


def weighed(findings, data=BARE | {"treatments": TREATMENTS}, **fields):
    diagnosis = diagnose(oracle.knowledge_of(data), oracle.case_of(findings, **fields))
    return diagnosis, {one.id: one for one in therapies(diagnosis, samples=4000)}


def after(diagnosis, option):
    shifted = {one.id: one.after for one in option.breaks + option.brings}
    return {id: shifted.get(id, diagnosis.probabilities[id]) for id in STATES if id != "drug"}


def assert_close(found, exact):
    assert found == pytest.approx({id: exact[id] for id in found}, abs=0.05)


def test_starting_is_an_intervention_and_says_nothing_of_the_diagnosis():
    diagnosis, found = weighed({"swelling": True})
    assert_close(after(diagnosis, found["pill"].start), counterfactual(["swelling"], {"drug": 1}))
    assert [one.id for one in found["pill"].start.brings] == ["dry"]


def test_a_cure_works_with_its_chance_and_comes_before_relief():
    diagnosis, found = weighed({"swelling": True})
    cured, left = counterfactual(["swelling"], {"disease": 0}), counterfactual(["swelling"], {})
    exact = {id: 0.6 * cured[id] + 0.4 * left[id] for id in STATES}
    assert_close(after(diagnosis, found["cure"].start), exact)
    assert [(id, one.aim) for id, one in found.items()][:2] == [
        ("cure", "cause"),
        ("pill", "symptom"),
    ]
    assert [one.id for one in found["patch"].start.breaks] == ["disease"]
    assert found["patch"].aim == "none"


def test_stopping_agrees_with_enumeration():
    diagnosis, found = weighed({}, therapies=("drug",))
    assert_close(after(diagnosis, found["pill"].stop), counterfactual([], {"drug": 0}, taken=True))
    assert [one.text for one in found["pill"].stop.harms] == ["It holds the disease."]
    assert found["cure"].stop is None


@pytest.mark.parametrize(
    ("findings", "harmful", "alerts"),
    [
        ({"swelling": True, "clue": False}, set(), []),
        ({"swelling": True}, {"useless"}, []),
        ({"swelling": True, "clue": True}, {"useless", "pill"}, ["rescue. Now."]),
        ({"swelling": False}, {"rescue"}, []),
    ],
)
def test_rules_decide_harm_and_urgency(findings, harmful, alerts):
    advice = advise(weighed(findings)[0])
    assert {one.id for one in advice.therapies if one.harmful} == harmful
    assert [one.text for one in advice.alerts] == alerts
    told = dict(advice_sections(advice)).get("Therapy: harmful", [])
    assert {name for name, _ in told} == harmful


def test_a_harm_that_is_less_likely_is_a_caution_and_the_unchecked_is_named():
    pill = weighed({"swelling": True})[1]["pill"]
    assert [one.text for one in pill.start.cautions] == ["It springs the trap."]
    assert (pill.harmful, pill.unchecked) == (False, ("level",))


def test_without_treatments_the_correctors_are_the_therapies():
    bare = {**BARE, "states": STATES | {"drug": {"prior": 0.05}}}
    assert [one.id for one in weighed({"swelling": True}, bare)[1]["drug"].start.breaks] == ["wet"]
