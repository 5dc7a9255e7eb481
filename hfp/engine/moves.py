"""Which moves the chains make, how often, and how their cascades are tilted."""

import numpy as np

from hfp.engine.chain import ACCEPTED, CALLS, WORK, Moves
from hfp.engine.compiled import Flags, Floats, Ints, Records, kernel
from hfp.engine.lanes import EVERY_LANE, LANES, Masks
from hfp.engine.network import CAUSE, CORRECT, NOISY, STATE, Network
from hfp.engine.simplification import Simplified

Seeds = tuple[tuple[int, bool], ...]
MAX_JUMPS = 60
SLOWEST = 10  # how many states are given joint moves in each lesson
PARTNERS = 5
SLACK = 0.001  # keeps a state that was seldom true from being tilted by chance
PULL = 0.15
TURNS = 8  # of the average move in the schedule
STRONG = 0.7  # a backward link this strong stops a single state from being toggled alone


class Repertoire:
    """The first moves toggle each free state with a cascade, and the next without."""

    def __init__(self, net: Network, simplified: Simplified, free: Flags, watched: Flags) -> None:
        self.net, self.free, self.watched = net, free, watched
        self.links = net.links[simplified.kept]
        self.singles = np.flatnonzero(free)
        self.tilt = _discounts(simplified.nodes, self.links, free)
        self.joint: dict[Seeds, None] = {}
        self.weights = np.tile(np.where(watched[self.singles], 2.0, 1.0), 2)
        self.weights[len(self.singles) :] = 0.5
        self._add_backward_pairs()

    def add_jumps(self, explanations: Flags) -> None:
        """Moves between the first explanation and each other: whole, and by their heads alone."""
        links = self.links
        forward = (links["source"] < links["target"]) & (links["target"] < self.net.states)
        sources, targets = links["source"][forward], links["target"][forward]
        for other in explanations[1 : MAX_JUMPS + 1]:
            differs = (other != explanations[0]) & self.free
            self._add(np.flatnonzero(differs), other)
            differs[targets[differs[sources]]] = False
            self._add(np.flatnonzero(differs), other)

    def learn(self, record: Floats, samples: Masks, leans: Floats) -> None:
        """From samples [state, chain, sample], the moves' record, and the states' mean leans."""
        flat = samples.reshape(len(samples), -1)
        means = np.bitwise_count(flat).mean(axis=1) / LANES
        odds = (means + SLACK) / (1 - means + SLACK)
        self.tilt = self.tilt * odds * (1 - leans + SLACK) / (leans + SLACK)
        variance = means * (1 - means)
        changes = np.bitwise_count(samples[:, :, 1:] ^ samples[:, :, :-1]).mean(axis=(1, 2)) / LANES
        slowness = np.clip((2 * variance + 1e-3) / (changes + 1e-3), 1, 50)
        need = variance * slowness * np.where(self.watched, 1, 0.15) * self.free
        self._reweigh(record, need)
        self._add_partners(flat, means, need)

    def _reweigh(self, record: Floats, need: Floats) -> None:
        """Favours a move that, for its work, supplies much of the change that a state needs."""
        seeds, start, calls = self.last.seeds, self.last.start, record[:, CALLS] + 1
        supply = np.bincount(seeds, np.repeat(record[:, ACCEPTED], np.diff(start)), len(need)) + 3
        worth = np.maximum.reduceat(((need + 1e-3) / supply)[seeds], start[:-1])
        gain = worth * (record[:, ACCEPTED] + 0.3) / (record[:, WORK] + calls)
        self.weights = np.sqrt(calls) * gain**0.4

    def _add_partners(self, samples: Masks, means: Floats, need: Floats) -> None:
        """Moves that toggle a slow state with those that most often change along with it."""
        slow = np.argsort(-need, kind="stable")[:SLOWEST]
        slow = slow[need[slow] > 0]
        some = samples[self.singles, :: max(samples.shape[1] // 64, 1)]
        rows = np.searchsorted(self.singles, slow)
        own = np.bitwise_count(some).mean(axis=1) / LANES
        both = np.bitwise_count(some[rows, None] & some).mean(axis=2) / LANES
        shifts = (both - own[rows, None] * own) / (own * (1 - own) + 1e-3)[rows, None]
        for row, shift in zip(rows, shifts, strict=True):
            shift[row] = 2
            ranked = np.argsort(-np.abs(shift), kind="stable")[: PARTNERS + 1]
            ranked = ranked[np.abs(shift[ranked]) > 0.12]
            truth = np.zeros(len(means), np.bool_)
            truth[self.singles] = shift > 0
            for size in range(2, len(ranked) + 1):
                self._add(np.sort(self.singles[ranked[:size]]), truth)
            for rival in np.argsort(shift, kind="stable")[:2]:
                if shift[rival] < -0.05:
                    self._add(np.sort(self.singles[[row, rival]]), truth)

    def moves(self, seed: int, block: int) -> Moves:
        count, joint = len(self.singles), list(self.joint)
        sizes = np.array([0] + [1] * (2 * count) + [len(seeds) for seeds in joint])
        pairs = np.array([pair for seeds in joint for pair in seeds], np.int64).reshape(-1, 2)
        seeds = np.concatenate([self.singles, self.singles, pairs[:, 0]])
        pattern = np.concatenate([np.zeros(2 * count), pairs[:, 1] * EVERY_LANE]).astype(np.uint32)
        cascades = np.ones(len(sizes) - 1, np.bool_)
        cascades[count : 2 * count] = False
        weights = np.full(len(cascades), np.quantile(self.weights, 0.85) if count else 1.0)
        weights[: len(self.weights)] = self.weights
        turns = np.round(weights * TURNS * len(weights) / weights.sum()).astype(np.int64)
        turns[:count] = np.maximum(turns[:count], 1)
        schedule = np.random.default_rng(seed).permutation(np.repeat(np.arange(len(turns)), turns))
        tilt = np.clip(self.tilt, 1e-9, 1e9).astype(np.float32)
        self.last = Moves(
            np.cumsum(sizes), seeds, pattern, cascades, self._invites(), tilt, schedule, block
        )
        return self.last

    def _invites(self) -> Flags:
        """A child follows only where the link alone would often make it: weak ones cost more."""
        links, states = self.links, self.net.states
        targets = np.minimum(links["target"], states - 1)
        pull = links["p"] * np.where(links["kind"] == CORRECT, 1, np.maximum(self.tilt[targets], 1))
        forward = (links["source"] < links["target"]) & (links["target"] < states)
        strong = (pull > PULL) | (links["p"] == 0)
        return np.asarray(forward & self.free[targets] & strong)

    def _add(self, states: Ints, truth: Flags) -> None:
        if len(states) > 1:
            pattern = truth[states] != truth[states[0]]
            self.joint[tuple(zip(states.tolist(), pattern.tolist(), strict=True))] = None

    def _add_backward_pairs(self) -> None:
        """A cascade runs forward only, so a strong backward link's target is a seed as well."""
        net, links = self.net, self.links
        for link in links[(links["source"] > links["target"]) & (links["p"] > STRONG)]:
            above, target = [int(link["source"])], int(link["target"])
            for state in above:
                truth = np.zeros(net.states, np.bool_)
                truth[target] = link["kind"] == CORRECT
                if state != target and self.free[[state, target]].all():
                    self._add(np.array(sorted((state, target))), truth)
                inward = net.links[net.inward[net.in_start[state] : net.in_start[state + 1]]]
                sources = inward["source"][(inward["p"] > STRONG) & (inward["kind"] != CORRECT)]
                above += [one for one in sources.tolist() if one not in above][: 12 - len(above)]


@kernel
def _discounts(nodes: Records, links: Records, free: Flags) -> Floats:
    """How far the absent findings below each state count against it."""
    tilt = np.ones(len(free))
    for state in range(len(free)):
        if free[state]:
            tilt[state] = nodes[state].if_true / nodes[state].if_false
    for index in range(len(links) - 1, -1, -1):
        link = links[index]
        child = nodes[link.target]
        if link.kind == CAUSE and child.kind == STATE and free[link.target]:
            tilt[link.source] *= 1 - link.p * (1 - min(tilt[link.target], 1.0))
        elif link.kind == CAUSE and child.kind <= NOISY and child.if_true < child.if_false:
            tilt[link.source] *= 1 - link.p * (1 - child.if_true / child.if_false)
    return tilt
