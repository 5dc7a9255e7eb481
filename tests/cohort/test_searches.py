from itertools import combinations

import networkx as nx
import numpy as np
import pytest
from scipy import stats
from sklearn.metrics import mutual_info_score

from hfp.cohort import independence
from hfp.cohort.decomposable import Search, directed
from hfp.cohort.independence import DEVIANCE, JONCKHEERE_TERPSTRA, KRUSKAL_WALLIS
from hfp.cohort.network import Constraints, graph_of
from hfp.cohort.selection import information
from tests.cohort.simulated import decomposable

SEARCHES = [Search.backward_elimination, Search.forward_inclusion]


def verdict(test, *strata, tables=0):
    return independence.apply(test, np.dstack(strata) * 1.0, tables, np.random.default_rng(0))


def patients(counts):
    return (np.repeat(index.ravel(), counts.ravel()) for index in np.indices(counts.shape))


def edges(graph):
    return {frozenset(edge) for edge in graph.edges}


@pytest.mark.parametrize("seed", range(5))
def test_large_sample_p_values_agree_with_scipy(seed):
    counts = np.random.default_rng(seed).integers(3, 30, (3, 4))
    x, y = patients(counts)
    deviance = stats.chi2_contingency(counts, lambda_="log-likelihood")
    assert verdict(DEVIANCE, counts).p == pytest.approx(deviance.pvalue)
    groups = (y[x == group] for group in range(3))
    assert verdict(KRUSKAL_WALLIS, counts).p == pytest.approx(stats.kruskal(*groups).pvalue)
    # Jonckheere and Terpstra's statistic is Kendall's, shifted and scaled.
    kendall = stats.kendalltau(x, y, method="asymptotic")
    assert verdict(JONCKHEERE_TERPSTRA, counts).p == pytest.approx(kendall.pvalue)
    chance = 6 / 2 / counts.sum()
    assert information(counts * 1.0) == pytest.approx(
        (mutual_info_score(x, y) - chance) / np.log(2)
    )


def test_strata_add_up():
    strata = np.random.default_rng(1).integers(5, 30, (2, 3, 3))
    each = [stats.chi2_contingency(counts, lambda_="log-likelihood") for counts in strata]
    expected = stats.chi2.sf(sum(one.statistic for one in each), sum(one.dof for one in each))
    assert verdict(DEVIANCE, *strata, np.zeros((3, 3))).p == pytest.approx(expected)


@pytest.mark.parametrize("test", [DEVIANCE, JONCKHEERE_TERPSTRA, KRUSKAL_WALLIS])
def test_monte_carlo_agrees_with_scipys_exact_permutation_test(test):
    counts = np.array([[3, 1, 0, 0], [1, 1, 2, 2]])
    x, y = patients(counts)

    def statistic(first, second):
        if test is not DEVIANCE:  # with two groups both rank tests are the Mann-Whitney test
            return abs(np.sign(first[:, None] - second).sum())
        table = [np.bincount(group, minlength=4) for group in (first, second)]
        return mutual_info_score(None, None, contingency=np.array(table))

    exact = stats.permutation_test((y[x == 0], y[x == 1]), statistic, alternative="greater").pvalue
    found = verdict(test, counts, tables=20_000)
    assert found.monte_carlo
    assert found.p == pytest.approx(exact, abs=0.008)


def test_random_tables_keep_the_margins_and_have_scipys_mean():
    counts = np.random.default_rng(2).integers(0, 4, (3, 4, 5)) * 1.0
    drawn = independence.random_tables(counts, 4000, np.random.default_rng(0))
    for axis in (0, 1):
        assert (drawn.sum(axis=axis) == counts.sum(axis=axis)[:, None]).all()
    first = counts[:, :, 0]
    mean = stats.random_table(first.sum(axis=1), first.sum(axis=0)).mean()
    assert drawn[..., 0].mean(axis=2) == pytest.approx(mean, abs=0.06)


@pytest.mark.parametrize("search", SEARCHES)
@pytest.mark.parametrize("seed", range(3))
def test_a_known_model_is_recovered(search, seed):
    sample, truth = decomposable(4000, seed)
    # At the paper's 5%, one of the 19 absent edges is expected to be kept by chance.
    strict = Search(sample, Constraints(), np.random.default_rng(0), tables=0, significance=0.001)
    assert edges(search(strict)) == edges(truth)


@pytest.mark.parametrize("search", SEARCHES)
def test_a_sparse_table_is_searched_by_monte_carlo_within_constraints(search):
    sample, truth = decomposable(150)
    wishes = Constraints(frozenset({(5, 7)}), frozenset({(4, 6), (2, 5)}))
    searcher = Search(sample, wishes, np.random.default_rng(0), tables=100)
    graph = search(searcher)
    assert nx.is_chordal(graph)
    assert graph.has_edge(5, 7) and not graph.has_edge(4, 6) and not graph.has_edge(2, 5)
    assert len(edges(graph) & edges(truth)) >= 4
    assert any(step.verdict.monte_carlo for step in searcher.steps)


@pytest.mark.parametrize("seed", range(10))
def test_a_perfect_numbering_leaves_no_unjoined_parents(seed):
    graph = nx.complete_to_chordal_graph(nx.gnp_random_graph(9, 0.3, seed))[0]
    parents = directed(graph)
    assert nx.is_directed_acyclic_graph(graph_of(parents))
    assert edges(graph_of(parents)) == edges(graph)
    assert all(graph.has_edge(*pair) for own in parents for pair in combinations(own, 2))


@pytest.mark.parametrize("seed", range(3))
def test_a_trend_summed_over_many_sparse_strata_needs_no_random_tables(seed):
    counts = np.random.default_rng(seed).poisson(0.5, (3, 3, 400)) * 1.0
    found = independence.apply(JONCKHEERE_TERPSTRA, counts, 1000, np.random.default_rng(0))
    counts = counts[:, :, counts.sum(axis=(0, 1)) > 1]
    drawn = independence.random_tables(counts, 2000, np.random.default_rng(0))
    share = (JONCKHEERE_TERPSTRA.statistic(drawn) >= found.statistic).mean()
    assert not found.monte_carlo
    assert found.p == pytest.approx(share, abs=0.035)
