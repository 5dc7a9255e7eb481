"""Simulated patients whose true probabilities and structure are known."""

import networkx as nx
import numpy as np
import pandas as pd
import pyagrum as gum
from scipy.special import expit, softmax

from hfp.cohort.network import Network, Sample
from hfp.cohort.table import Table, parse_column
from hfp.cohort.variables import Variable

CLIQUES = [(0, 1, 2), (1, 2, 3), (3, 4), (4, 5), (4, 6), (0, 7)]


def ward(count, seed=0):
    """A table, and each patient's true chance of the outcome `ill`."""
    random = np.random.default_rng(seed)
    age = random.integers(20, 90, count)
    sodium = random.normal(138, 5, count).round(1)
    fever = random.random(count) < 0.3
    chills = fever ^ (random.random(count) < 0.1)
    route = random.choice(["ambulance", "car", "walked"], count)
    odds = -1.6 + (age - 55) / 20 + 1.5 * fever + (route == "ambulance") + (sodium - 138) ** 2 / 60
    frame = pd.DataFrame(
        {
            "age": age,
            "sodium": sodium,
            "fever": fever.astype(int),
            "chills": np.where(chills, "Yes", "No"),
            "route": route,
            "ill": np.where(random.random(count) < expit(odds), "yes", "no"),
        }
    )
    return frame, expit(odds)


def table_of(frame):
    cells = frame.astype(object).where(frame.notna(), "").astype(str)
    columns = {name: parse_column(name, list(cells[name])) for name in frame}
    return Table(columns, np.arange(len(frame)) + 2)


def decomposable(count, seed=0):
    """Eight ordered variables whose independence graph has CLIQUES."""
    random = np.random.default_rng(seed)
    graph = nx.compose_all([nx.complete_graph(clique) for clique in CLIQUES])
    codes = np.zeros((count, 8), np.intp)
    for node in range(8):
        pull = sum((codes[:, n] - 1 for n in graph[node] if n < node), np.zeros(count))
        chances = softmax(0.7 * np.outer(pull, [-1, 0, 1]), axis=1)
        codes[:, node] = (random.random((count, 1)) > chances.cumsum(axis=1)).sum(axis=1)
    variables = tuple(Variable(f"v{n}", ("a", "b", "c"), ordered=True) for n in range(8))
    return Sample(variables, codes, 1), graph


def random_network(seed, size=7):
    random = np.random.default_rng(seed)
    sizes = random.integers(2, 4, size)
    variables = tuple(Variable(f"v{n}", tuple("abc"[:k])) for n, k in enumerate(sizes))
    parents = tuple(
        tuple(random.permutation(n)[: random.integers(0, 4)].tolist()) for n in range(size)
    )
    tables = tuple(
        random.dirichlet(np.ones(sizes[n]), [sizes[p] for p in own])
        for n, own in enumerate(parents)
    )
    return Network(variables, parents, tables, (0,))


def joint(network):
    """The whole distribution, by multiplying out."""
    families = [[*own, node] for node, own in enumerate(network.parents)]
    operands = [each for pair in zip(network.tables, families, strict=True) for each in pair]
    return np.einsum(*operands, list(range(len(families))))


def peer_posterior(peer, evidence, name):
    return gum.getPosterior(peer, evs=evidence, target=name).toarray()
