import math

import pytest

from hfp.diagnosis.diagnose import diagnose, diagnose_in_stages
from hfp.diagnosis.inference import infer
from hfp.engine.growth import simulate
from hfp.engine.posterior import Effort
from hfp.errors import CancelledError
from tests import oracle
from tests.benchmarks import networks

pytestmark = pytest.mark.usefixtures("either_method")


def diagnosed(data, findings):
    return diagnose(oracle.knowledge_of(data), oracle.case_of(findings))


@pytest.mark.parametrize("seed", range(40))
def test_posteriors_and_the_best_explanation_agree_with_enumeration(seed):
    data, findings = oracle.random_network(seed, size=8)
    weights = oracle.weights(data, findings)
    total = sum(weights.values())
    diagnosis = diagnosed(data, findings)
    assert diagnosis.best_explanation.log10_weight == pytest.approx(
        math.log10(max(weights.values()))
    )
    for id in data["states"]:
        expected = sum(weight for true, weight in weights.items() if id in true) / total
        assert diagnosis.probabilities[id] == pytest.approx(expected, abs=0.03)
    for hypothesis in diagnosis.hypotheses:
        holding = [weight for true, weight in weights.items() if true >= {*hypothesis.diagnoses}]
        assert hypothesis.probability == pytest.approx(sum(holding) / total, abs=0.03)


@pytest.mark.parametrize("seed", range(8))
def test_a_long_run_converges_on_the_exact_posterior(seed):
    data, findings = oracle.random_network(100 + seed, size=8)
    inference = infer(oracle.knowledge_of(data), oracle.case_of(findings), Effort(0, 100))
    ours = {id: inference.probability(id) for id in data["states"]}
    assert ours == pytest.approx(oracle.posteriors(data, findings), abs=0.01)


def test_a_rare_disease_is_weighed_against_three_common_ones():
    common = {id: {"diagnostic": True, "prior": 0.01} for id in "abc"}
    states = common | {"rare": {"diagnostic": True, "prior": 1e-6}, "m": {"causes": {"rare": 0.9}}}
    signs = {f"f{id}": {"prior": 1e-5, "causes": {id: 0.9, "m": 0.9}} for id in common}
    data, findings = {"states": states, "findings": signs}, dict.fromkeys(signs, True)
    expected = oracle.posteriors(data, findings)
    assert 0.3 < expected["rare"] < 0.7
    assert diagnosed(data, findings).probabilities == pytest.approx(expected, abs=0.025)


def test_a_hundred_abnormal_findings_do_not_underflow():
    states = {id: {"diagnostic": True, "prior": 1e-6} for id in ("one", "other")}
    signs = {f"f{n}": {"prior": 1e-9, "causes": dict.fromkeys(states, 1e-4)} for n in range(100)}
    states["other"]["excludes"] = ["one"]
    diagnosis = diagnosed({"states": states, "findings": signs}, dict.fromkeys(signs, True))
    assert diagnosis.best_explanation.log10_weight == pytest.approx(-406, abs=0.01)
    assert diagnosis.probabilities["one"] == pytest.approx(0.5, abs=0.025)


def test_a_loop_of_certain_links_is_entered_from_either_side():
    states = {"x": {"diagnostic": True, "prior": 0.1}, "y": {"diagnostic": True, "prior": 0.2}}
    states |= {"a": {"causes": {"x": 1, "b": 1}}, "b": {"causes": {"y": 1, "a": 1}}}
    data = {"states": states, "findings": {"f": {"prior": 0.2, "causes": {"a": 0.6}}}}
    expected = oracle.posteriors(data, {"f": True})
    assert diagnosed(data, {"f": True}).probabilities == pytest.approx(expected, abs=0.025)


def test_answers_repeat_and_the_stages_end_in_the_same_answer():
    knowledge = networks.generated(0)
    [case] = networks.cases(knowledge, 1, 0)
    first, *_, last = diagnose_in_stages(knowledge, case, lambda: False)
    direct = diagnose(knowledge, case)
    assert (first.final, last.final) == (False, True)
    assert (last.diseases, last.hypotheses) == (direct.diseases, direct.hypotheses)
    with pytest.raises(CancelledError):
        next(diagnose_in_stages(knowledge, case, lambda: True))


def test_a_run_that_is_cut_short_says_so():
    knowledge = networks.generated(0)
    diagnosis = diagnose(knowledge, oracle.case_of({}), Effort(tolerance=1e-6, most_rounds=2))
    assert not diagnosis.converged
    assert "not settled" in diagnosis.caution


@pytest.mark.parametrize("seed", range(5))
def test_simulation_agrees_with_enumeration(seed):
    data, _ = oracle.random_network(seed, loop_correctors=False)
    inference = infer(oracle.knowledge_of(data), oracle.case_of({}))
    means = simulate(inference.unobserved, 20_000, seed).mean(axis=0)
    ours = {id: means[inference.index[id]] for id in data["states"]}
    assert ours == pytest.approx(oracle.posteriors(data, {}), abs=0.015)
