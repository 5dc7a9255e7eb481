import numpy as np

from hfp.diagnosis.inference import explainer_for
from hfp.diagnosis.model import model_of
from hfp.engine.climbing import make_climber, prune
from hfp.engine.generator import generate_hypotheses, rank_by_weight
from hfp.engine.paths import PATHS_PER_STATE, ROOT
from tests import oracle
from tests.benchmarks import networks


def paths_of(states):
    model = model_of(oracle.knowledge_of({"states": states}))
    trees = model.trees

    def spelled(path):
        return "" if path == ROOT else spelled(trees.parent[path]) + model.keys[trees.end[path]]

    return {spelled(path) for path in range(len(trees.end))}


def test_paths_break_at_diagnostic_states():
    states = {"a": {"prior": 0.1}, "b": {"diagnostic": True, "causes": {"a": 0.5}}}
    assert paths_of(states | {"c": {"causes": {"b": 0.5}}}) == {"a", "ab", "b", "bc"}


def test_a_detour_is_dropped_only_when_its_shortcut_is_always_better():
    def detour(shortcut):
        states = {"a": {"prior": 0.1}, "b": {"causes": {"a": 0.5}}}
        return "abc" in paths_of(states | {"c": {"causes": {"a": shortcut, "b": 0.5}}})

    assert not detour(0.3)
    assert detour(0.2)
    assert detour({"p": 0.3, "scaled": {"male": 0.1}})


def test_exploding_paths_stay_within_their_cap():
    model = model_of(networks.generated(0, density=6))
    assert model.states < len(model.trees.end) <= PATHS_PER_STATE * model.states


def generated(data, findings):
    explainer = explainer_for(oracle.knowledge_of(data), oracle.case_of(findings))
    net, model = explainer.network, explainer.model
    hypotheses = generate_hypotheses(net, model.trees, explainer.fixed)
    scores = prune(net, make_climber(net, explainer.fixed >= 0), hypotheses)
    return {model.keys[state] for state in np.flatnonzero(hypotheses[scores.argmax()])}, explainer


def test_the_generator_alone_covers_findings_with_two_causes_and_leaves_a_common_one():
    states = {id: {"diagnostic": True, "prior": 0.02} for id in ("heart", "kidney", "rare")}
    states |= {"output": {"causes": {"heart": 0.8}}, "volume": {"causes": {"output": 0.6}}}
    findings = {
        "cool": {"prior": 0.005, "causes": {"output": 0.6}},
        "edema": {"prior": 0.005, "causes": {"volume": 0.7}},
        "urea": {"prior": 0.001, "causes": {"kidney": 0.9}},
        "cough": {"prior": 0.3, "causes": {"rare": 0.5}},
    }
    best, _ = generated({"states": states, "findings": findings}, dict.fromkeys(findings, True))
    assert best == {"heart", "output", "volume", "kidney"}


def test_definite_consequences_follow_both_ways():
    states = {"a": {"prior": 0.1}, "b": {"causes": {"a": 0.5}}, "c": {"prior": 0.1}}
    states |= {"d": {"causes": {"c": 0.5}}, "e": {"prior": 0.1}}
    findings = {"f": {"causes": {"b": 0.5}}, "g": {"prior": 0.1, "causes": {"c": 1}}}
    _, explainer = generated({"states": states, "findings": findings}, {"f": True, "g": False})
    fixed = {id: explainer.fixed[explainer.model.index[id]] for id in states}
    assert fixed == {"a": 1, "b": 1, "c": 0, "d": 0, "e": -1}


def test_hypotheses_under_one_percent_of_the_best_are_cut():
    assert rank_by_weight(np.log([0.02, 0.009, 1.0, 0.5]).tolist()) == [2, 3, 0]
