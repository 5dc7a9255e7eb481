from itertools import combinations

import numpy as np
import pytest

from hfp.cohort import inference
from hfp.cohort.consult import ImpossibleEvidenceError, consult
from hfp.cohort.inference import BucketTree, posteriors
from hfp.cohort.network import Network, Sample
from hfp.cohort.parameters import fit_parameters
from hfp.cohort.variables import UNKNOWN, Variable
from hfp.errors import LimitError
from tests.cohort.simulated import joint, random_network


def binary(*names):
    return tuple(Variable(name, ("no", "yes")) for name in names)


def enumerated(network, codes, nodes):
    whole = joint(network)
    for node, state in enumerate(codes):
        if state != UNKNOWN:
            whole = whole * (np.indices(whole.shape)[node] == state)
    return np.einsum(whole, list(range(whole.ndim)), list(nodes)) / whole.sum()


@pytest.mark.parametrize("seed", range(12))
def test_posteriors_and_expected_counts_agree_with_enumeration(seed, monkeypatch):
    monkeypatch.setattr(inference, "BATCH_CELLS", 300)
    network = random_network(seed)
    codes = np.random.default_rng(seed).integers(-2, 2, (6, 7)).clip(UNKNOWN)
    tree = BucketTree(network.parents, [len(variable) for variable in network.variables])
    found = tree.posteriors(network.tables, codes, range(7))
    for node, counts in enumerate(tree.expected_counts(network.tables, codes)):
        assert np.allclose(found[node], [enumerated(network, row, [node]) for row in codes])
        family = [*network.parents[node], node]
        assert np.allclose(counts, sum(enumerated(network, row, family) for row in codes))


def test_hundreds_of_unlikely_findings_do_not_underflow():
    rare = np.array([[0.999, 0.001], [0.999, 0.001]])
    tables = (np.array([0.3, 0.7]), *[rare] * 300)
    network = Network(binary(*map(str, range(301))), ((), *[(0,)] * 300), tables)
    assert posteriors(network, np.array([[UNKNOWN] + [1] * 300]), [0])[0][0] == pytest.approx(
        [0.3, 0.7]
    )


def test_a_network_too_dense_for_memory_is_refused_before_any_work():
    parents = (*[()] * 14, *combinations(range(14), 2))
    with pytest.raises(LimitError, match="Reduce"):
        BucketTree(parents, [5] * len(parents))


def test_em_undoes_the_bias_of_values_that_are_missing_at_random():
    random = np.random.default_rng(0)
    cause = random.random(8000) < 0.5
    effect = cause ^ (random.random(8000) < 0.1)
    codes = np.column_stack([np.zeros(8000), cause, effect]).astype(np.intp)
    codes[effect & (random.random(8000) < 0.7), 1] = UNKNOWN
    sample = Sample(binary("outcome", "cause", "effect"), codes, 1)
    assert sample.counts([1])[1] / sample.counts([1]).sum() < 0.3
    network = fit_parameters(sample, ((), (), (1,)))
    assert network.tables[1] == pytest.approx([0.5, 0.5], abs=0.03)
    assert network.tables[2][:, 1] == pytest.approx([0.1, 0.9], abs=0.03)
    assert (network.tables[0] > 0).all()


@pytest.mark.parametrize("seed", range(6))
def test_what_if_agrees_with_enumeration_and_irrelevant_findings_move_nothing(seed):
    network = random_network(seed)
    answer = consult(network, {3: 1, 5: 0})
    entered = [UNKNOWN, UNKNOWN, UNKNOWN, 1, UNKNOWN, 0, UNKNOWN]

    def changed(node, state):
        return enumerated(network, [*entered[:node], state, *entered[node + 1 :]], [0])

    assert np.allclose(answer.before[0], network.tables[0])
    for each in answer.what_if:
        assert np.allclose(each.after[0], changed(each.node, each.state))
    still = [
        n for n in network.findings if np.allclose(changed(n, 0), changed(n, 1), atol=1e-12, rtol=0)
    ]
    assert answer.irrelevant == still


def test_impossible_evidence_is_named_without_the_bystanders():
    half = np.array([0.5, 0.5])
    either = np.array([[[1.0, 0], [0, 1]], [[0, 1], [0, 1]]])
    variables = binary("apart", "a", "b", "either", "bystander")
    network = Network(variables, ((), (), (), (1, 2), ()), (half, half, half, either, half), (0,))
    with pytest.raises(
        ImpossibleEvidenceError, match="network a = no and b = no and either = yes can"
    ):
        consult(network, {1: 0, 2: 0, 3: 1, 4: 1})
