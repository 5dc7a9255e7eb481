"""Which moves a chain makes, how often, and how its cascades are tilted."""

import numpy as np

from hfp.engine.chain import ACCEPTED, TRIES, WORK, Moves
from hfp.engine.compiled import Flags, Floats, Ints, kernel
from hfp.engine.network import CAUSE, CORRECT, NOISY, STATE, Network

Seeds = tuple[tuple[int, bool], ...]
MAX_JUMPS = 60
MAX_PAIRS = 40
STRONG = 0.7  # a backward link this strong stops a single state from being toggled alone


class Repertoire:
    """The first moves toggle each free state with a cascade, and the next without."""

    def __init__(self, net: Network, free: Flags, watched: Flags) -> None:
        self.net, self.free, self.watched = net, free, watched
        self.singles = np.flatnonzero(free)
        self.tilt = _discounts(net, free)
        self.joint: dict[Seeds, None] = {}
        self.weights = np.tile(np.where(watched[self.singles], 2.0, 1.0), 2)
        self.weights[len(self.singles) :] = 0.5
        self._add_backward_pairs()

    def add_jumps(self, explanations: Flags) -> None:
        """Moves between the first explanation and each other: whole, and by their heads alone."""
        links = self.net.links
        forward = (links["source"] < links["target"]) & (links["target"] < self.net.states)
        sources, targets = links["source"][forward], links["target"][forward]
        for other in explanations[1 : MAX_JUMPS + 1]:
            differs = (other != explanations[0]) & self.free
            self._add(np.flatnonzero(differs), other)
            differs[targets[differs[sources]]] = False
            self._add(np.flatnonzero(differs), other)

    def add_rivals(self, samples: Flags) -> None:
        """Moves that swap two states which the samples [sample, state] seldom hold together."""
        means = samples.mean(axis=0)
        varying = np.flatnonzero(self.free & (means > 0.01) & (means < 0.99))
        varying = varying[np.argsort(np.abs(means[varying] - 0.5), kind="stable")[:120]]
        values = samples[:, varying].astype(np.float32)
        covariance = (values.T @ values) / len(values) - np.outer(means[varying], means[varying])
        ranked = np.argsort(np.triu(covariance, 1), axis=None, kind="stable")[:MAX_PAIRS]
        for one, other in zip(*np.unravel_index(ranked, covariance.shape), strict=True):
            if one < other and covariance[one, other] < 0:
                first, second = sorted((int(varying[one]), int(varying[other])))
                self.joint[(first, False), (second, True)] = None

    def learn(self, record: Floats, samples: Flags, leans: Floats) -> None:
        """Favours the moves that are accepted for little work, and tilts toward the samples."""
        tries = record[:, TRIES]
        accepted = (np.maximum(record[:, ACCEPTED], 0) + 0.05) / (tries + 1)
        work = (record[:, WORK] + 5) / (tries + 1) + 3
        means = samples.mean(axis=0)
        doubt = np.sqrt(means * (1 - means))[self.singles]
        matters = np.full(len(record), 0.5)
        matters[: 2 * len(doubt)] = np.tile(doubt * np.where(self.watched[self.singles], 2, 1), 2)
        self.weights = np.sqrt(accepted / work) * np.sqrt(matters + 0.02)
        self.weights[: len(doubt)] += 0.002
        expected, slack = leans / len(samples), 0.004
        odds = (means + slack) / (1 - means + slack)
        self.tilt = self.tilt * odds * (1 - expected + slack) / (expected + slack)

    def moves(self, seed: int) -> Moves:
        count, joint = len(self.singles), list(self.joint)
        sizes = np.array([0] + [1] * (2 * count) + [len(seeds) for seeds in joint])
        pairs = np.array([pair for seeds in joint for pair in seeds], np.int64).reshape(-1, 2)
        seeds = np.concatenate([self.singles, self.singles, pairs[:, 0]])
        pattern = np.concatenate([np.zeros(2 * count, np.bool_), pairs[:, 1] > 0])
        cascades = np.ones(len(sizes) - 1, np.bool_)
        cascades[count : 2 * count] = False
        weights = np.full(len(cascades), np.quantile(self.weights, 0.8) if count else 1.0)
        weights[: len(self.weights)] = self.weights
        turns = np.maximum(np.round(weights * 8 * len(weights) / weights.sum()), 1).astype(np.int64)
        schedule = np.random.default_rng(seed).permutation(np.repeat(np.arange(len(turns)), turns))
        return Moves(np.cumsum(sizes), seeds, pattern, cascades, self.tilt, self.free, schedule)

    def _add(self, states: Ints, truth: Flags) -> None:
        if len(states) > 1:
            pattern = truth[states] != truth[states[0]]
            self.joint[tuple(zip(states.tolist(), pattern.tolist(), strict=True))] = None

    def _add_backward_pairs(self) -> None:
        """A cascade runs forward only, so a strong backward link's target is a seed as well."""
        net, links = self.net, self.net.links
        for link in links[(links["source"] > links["target"]) & (links["p"] > STRONG)]:
            above, target = [int(link["source"])], int(link["target"])
            for state in above:
                truth = np.zeros(net.states, np.bool_)
                truth[target] = link["kind"] == CORRECT
                if state != target and self.free[[state, target]].all():
                    self._add(np.array(sorted((state, target))), truth)
                inward = links[net.inward[net.in_start[state] : net.in_start[state + 1]]]
                sources = inward["source"][(inward["p"] > STRONG) & (inward["kind"] != CORRECT)]
                above += [one for one in sources.tolist() if one not in above][: 12 - len(above)]


@kernel
def _discounts(net: Network, free: Flags) -> Floats:
    """How far the absent findings below each state count against it."""
    tilt = np.ones(net.states)
    for state in range(net.states - 1, -1, -1):
        node = net.nodes[state]
        if not free[state]:
            continue
        tilt[state] = node.if_true / node.if_false
        for index in range(net.out_start[state], net.out_start[state + 1]):
            link = net.links[index]
            child = net.nodes[link.target]
            if link.kind == CAUSE and child.kind == STATE and free[link.target]:
                tilt[state] *= 1 - link.p * (1 - min(tilt[link.target], 1.0))
            elif link.kind == CAUSE and child.kind <= NOISY and child.if_true < child.if_false:
                tilt[state] *= 1 - link.p * (1 - child.if_true / child.if_false)
        tilt[state] = max(tilt[state], 1e-9)
    return tilt
