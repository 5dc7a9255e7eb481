"""The logistic network: a tree-augmented network that is trained to predict.

Counting treats related findings as separate witnesses, which makes a classifier overconfident.
Here the joint distribution is

    P(findings, outcomes)  ~  product of links(finding, its tree parent) * exp(logistic score)

so with every finding known the posterior is that of the logistic model, whatever the links are.
The links are then fitted to the table, so that unknown findings are summed out sensibly.
"""

from collections.abc import Mapping, Sequence
from itertools import combinations, product

import networkx as nx
import numpy as np
from scipy.ndimage import gaussian_filter
from scipy.optimize import least_squares
from scipy.special import softmax

from hfp.cohort.inference import posteriors
from hfp.cohort.network import Constraints, Network, Sample
from hfp.cohort.parameters import normalised, smoothed
from hfp.cohort.selection import information
from hfp.cohort.table import Floats
from hfp.cohort.variables import UNKNOWN
from hfp.cohort.weights import fit_weights, groups_of

BLUR = 0.15
LINK_ROUNDS = 4
TILT_PENALTY = 0.03
LEAST_LINK = 2.0  # bits over the whole table

Tree = dict[int, int | None]  # each finding's parent, parents first


def logistic_network(
    sample: Sample, positions: Mapping[int, Floats], constraints: Constraints
) -> Network:
    """`positions` gives, for each ordered finding, the typical value in each of its states."""
    tree = _strongest_tree(sample, constraints)
    pairs = {
        node: smoothed(_blurred(sample, [node] if above is None else [above, node]))
        for node, above in tree.items()
    }
    beliefs = _beliefs(sample, tree, pairs)
    groups = [
        group
        for place, node in enumerate(sample.findings)
        for group in groups_of(
            place, normalised(beliefs[place].sum(axis=0) + 0.5), positions.get(node)
        )
    ]
    fits = [
        fit_weights(groups, beliefs, sample.codes[:, n], sample.sizes[n]) for n in sample.outcomes
    ]
    intercepts = np.concatenate([intercept for intercept, _ in fits])
    effects = {
        node: np.hstack([effect[place] for _, effect in fits])
        for place, node in enumerate(sample.findings)
    }
    return _Joint(sample, tree, intercepts, effects).fitted(pairs)


def _blurred(sample: Sample, nodes: Sequence[int]) -> Floats:
    """Counts in which narrow bands share their patients with their neighbours."""
    counts = sample.counts(nodes)
    width = BLUR * max(counts.sum(), 1) ** -0.2  # as a kernel density's falls with the sample
    bands = [len(sample.variables[node].cuts) for node in nodes]
    return (
        np.asarray(gaussian_filter(counts, width * np.array(bands))) if len(nodes) > 1 else counts
    )


def _strongest_tree(sample: Sample, constraints: Constraints) -> Tree:
    """Chow and Liu's forest over the findings."""
    indicators = [sample.codes[:, [n]] == np.arange(sample.sizes[n]) for n in sample.findings]
    stacked = np.hstack(indicators).astype(np.float32)
    counts = (stacked.T @ stacked).astype(float)
    ends = np.cumsum([0, *(each.shape[1] for each in indicators)])
    span = {node: slice(ends[i], ends[i + 1]) for i, node in enumerate(sample.findings)}
    graph = nx.empty_graph(sample.findings)
    for edge in combinations(sample.findings, 2):
        table = counts[span[edge[0]], span[edge[1]]]
        bits = np.inf if edge in constraints.required else information(table) * table.sum()
        # Chance gives a large table more bits than a small one.
        least = LEAST_LINK + 2 * np.sqrt((table.shape[0] - 1) * (table.shape[1] - 1))
        if bits > least and edge not in constraints.forbidden:
            graph.add_edge(*edge, weight=bits)
    forest = nx.maximum_spanning_tree(graph)
    tree: Tree = {}
    for root in sample.findings:
        if root not in tree:
            tree[root] = None
            tree.update(nx.bfs_predecessors(forest, root))
    return tree


def _beliefs(sample: Sample, tree: Tree, pairs: Mapping[int, Floats]) -> list[Floats]:
    """Each finding as patients by states, an unknown one inferred from the other findings only."""
    first = sample.outcome_count
    codes = sample.codes[:, first:]
    beliefs = [np.eye(size)[codes[:, i]] for i, size in enumerate(sample.sizes[first:])]
    if (incomplete := (codes == UNKNOWN).any(axis=1)).any():
        parents = tuple(
            () if (p := tree[node]) is None else (p - first,) for node in sample.findings
        )
        network = Network(
            sample.variables[first:], parents, tuple(pairs[n] for n in sample.findings)
        )
        inferred = posteriors(network, codes[incomplete], range(len(beliefs)))
        for belief, shared in zip(beliefs, inferred, strict=True):
            belief[incomplete] = shared
    return beliefs


class _Joint:
    """The distribution above. A class is one combination of the outcomes' states."""

    def __init__(
        self, sample: Sample, tree: Tree, intercepts: Floats, effects: Mapping[int, Floats]
    ) -> None:
        self._sample, self._tree, self._intercepts, self._effects = (
            sample,
            tree,
            intercepts,
            effects,
        )
        self._shape = sample.sizes[: sample.outcome_count]
        # Classes by the states of all outcomes: 1 where the class has the state.
        self._has = np.array([np.concatenate(rows) for rows in product(*map(np.eye, self._shape))])
        self._odds = {node: np.exp(self._has @ effect.T) for node, effect in effects.items()}
        self._prevalence = normalised(sample.counts(sample.outcomes).ravel() + 1 / len(self._has))

    def fitted(self, pairs: Mapping[int, Floats]) -> Network:
        links = self._matched_links({node: np.atleast_2d(pair) for node, pair in pairs.items()})

        def tilted(tilt: Floats) -> dict[int, Floats]:
            return {
                node: link * softmax(self._effects[node] @ tilt) for node, link in links.items()
            }

        def misfit(tilt: Floats) -> Floats:
            prior = self._conditionals(tilted(tilt))[0]
            error = np.log(prior @ self._has + 1e-300) - np.log(self._prevalence @ self._has)
            return np.concatenate([error, TILT_PENALTY * tilt])

        # A tree misses some of the findings' correlation, which would leave the prior off the
        # prevalence. Tilting the links along the score mends that and changes no full posterior.
        tilt = least_squares(misfit, np.zeros(self._has.shape[1]), ftol=1e-3, max_nfev=12).x
        return self._network(*self._conditionals(tilted(tilt)))

    def _matched_links(self, targets: Mapping[int, Floats]) -> dict[int, Floats]:
        """Iterative scaling, until each finding follows its parent as it does in the table."""
        links = {node: target.copy() for node, target in targets.items()}
        mixtures: dict[int | None, Floats] = {None: self._prevalence[:, None]}
        for _ in range(LINK_ROUNDS):
            below = dict(self._odds)
            for node, above in reversed(self._tree.items()):
                mixture = mixtures.get(above, mixtures[None])  # classes by the parent's states
                for _ in range(3):
                    table = normalised(links[node] * below[node][:, None])
                    modelled = normalised((mixture[:, :, None] * table).sum(axis=0))
                    links[node] = normalised(links[node] * targets[node] / modelled)
                if above is not None:
                    message = below[node] @ links[node].T
                    below[above] = normalised(below[above] * message)
            tables = self._conditionals(links)[1]
            for node, above in self._tree.items():
                mixtures[node] = np.einsum("cp,cps->cs", mixtures[above], tables[node])
        return links

    def _conditionals(self, links: Mapping[int, Floats]) -> tuple[Floats, dict[int, Floats]]:
        """The classes' prior, and each finding's table: classes by parent's states by its own."""
        below = dict(self._odds)
        log_prior = self._has @ self._intercepts
        tables = {}
        for node, above in reversed(self._tree.items()):
            weights = links[node] * below[node][:, None]
            message = weights.sum(axis=2)
            tables[node] = weights / message[:, :, None]
            scale = message.max(axis=1)
            log_prior = log_prior + np.log(scale)
            if above is not None:
                below[above] = below[above] * message / scale[:, None]
        return softmax(log_prior), tables

    def _network(self, prior: Floats, conditionals: Mapping[int, Floats]) -> Network:
        outcomes = self._sample.outcomes
        joint = prior.reshape(self._shape) + 1e-300
        parents: list[Sequence[int]] = [outcomes[:node] for node in outcomes]
        tables = [normalised(joint.sum(axis=outcomes[node + 1 :])) for node in outcomes]
        for node in self._sample.findings:
            above = self._tree[node]
            parents.append(outcomes if above is None else (*outcomes, above))
            shape = [self._sample.sizes[each] for each in (*parents[-1], node)]
            tables.append(conditionals[node].reshape(shape))
        return Network(self._sample.variables, tuple(map(tuple, parents)), tuple(tables), outcomes)
