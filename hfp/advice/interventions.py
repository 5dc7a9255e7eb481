"""What samples of a patient would become with some states forced, all chance kept as it was.

Each sample's chance events (which priors and links fired) are drawn once, given its states. Every
intervention then grows the states anew from those same events. A state's truth in all samples under
all interventions is the bits of one integer, so a hundred interventions cost little more than one.
"""

from collections.abc import Iterator

import numpy as np
from numpy.typing import NDArray

from hfp.engine.compiled import Flags, Ints
from hfp.engine.network import CAUSE, CORRECT, Network

Bits = NDArray[np.uint8]  # truths with their last axis, the samples, packed eight to a byte
ATTEMPTS = 8
ROUNDS = 6  # of correctors acting on each other


class Counterfactuals:
    def __init__(self, network: Network, samples: Flags, seed: int = 0) -> None:
        """`samples` is [sample, state]."""
        self._states, self._rng = network.states, np.random.default_rng(seed)
        links = network.links[network.links["target"] < network.states]
        # A prior is a link from a last state that is always true, and that corrects nothing.
        each, always = np.arange(self._states), np.full(self._states, self._states)
        target = np.concatenate([each, each, links["target"]])
        kind = np.concatenate([always * 0 + CAUSE, always * 0 + CORRECT, links["kind"]])
        order = np.lexsort((kind == CORRECT, target))
        self._source = np.concatenate([always, always, links["source"]])[order]
        self._target, self._kind = target[order], kind[order]
        p = np.concatenate([network.nodes["prior"][each], np.zeros(len(each)), links["p"]])[order]
        self._rate = -np.log1p(-np.clip(p, 1e-20, 1 - 1e-12)).astype(np.float32)
        # Each state has two runs of links: those that fire it, and then those that correct it.
        self._runs: Ints = np.flatnonzero(self._source == self._states)
        self._run_of: Ints = np.cumsum(self._source == self._states) - 1
        self.before: Bits = np.packbits(samples.T, axis=1)
        self._fired = np.packbits(self._events_that_grow(samples.T), axis=1)

    def after(self, on: Bits, off: Bits) -> Bits:
        """The truths [state, intervention, samples], where `on` and `off` force them so."""
        count = on.shape[1]
        fired, truth = list(_integers(self._fired, count)), list(_integers(self.before, count))
        forced = list(zip(_integers(on), _integers(~(on | off)), strict=True))
        for _ in range(ROUNDS):
            correctors, truth = truth, self._grow(fired, truth, forced)
            if truth == correctors:
                break
        return _bytes(truth, on[0].size).reshape(on.shape)

    def _events_that_grow(self, truth: Flags) -> Flags:
        """Draws again for each sample in which a loop would have had to sustain itself."""
        fired = np.empty((len(self._source), truth.shape[1]), np.bool_)
        waiting = np.arange(truth.shape[1])
        for _ in range(ATTEMPTS):
            fired[:, waiting] = self._draw(truth[:, waiting])
            events, packed = (np.packbits(one[:, waiting], axis=1) for one in (fired, truth))
            grown = self._grow([*_integers(events)], [*_integers(packed)], [(0, -1)] * len(truth))
            ungrown = packed & ~_bytes(grown, packed.shape[1])
            missed = np.unpackbits(ungrown, axis=1, count=len(waiting)).astype(np.bool_)
            fired[np.ix_(self._runs[::2], waiting)] |= missed  # so that the last attempt holds
            if not len(waiting := waiting[missed.any(axis=0)]):
                break
        return fired

    def _draw(self, truth: Flags) -> Flags:
        """Which links fired [link, sample], given each state's truth and that of its sources.

        A link fires if its exponential clock rings before time 1. To make some link of a run fire,
        all its clocks are put back until the first rings in time, which they do not remember.
        """
        rng, rate, runs, run_of = self._rng, self._rate[:, None], self._runs, self._run_of
        acting = np.vstack([truth, np.ones_like(truth[:1])])[self._source]
        real_cause = (self._kind == CAUSE) & (self._source < self._states)
        caused = np.logical_or.reduceat(acting & real_cause[:, None], runs)
        acting &= caused[run_of] | np.isin(self._kind, (CAUSE, CORRECT))[:, None]
        total = np.add.reduceat(acting * rate, runs)
        some_fire = -np.expm1(-total)
        blocks, misses = some_fire[1::2], 1 - some_fire[::2]
        blocked = ~truth & (rng.random(truth.shape) * (blocks + (1 - blocks) * misses) < blocks)
        some = np.stack([truth, blocked], axis=1).reshape(total.shape)
        free = np.stack([blocked, np.zeros_like(blocked)], axis=1).reshape(total.shape)
        clocks = rng.standard_exponential(acting.shape, np.float32) / rate
        first = np.minimum.reduceat(np.where(acting, clocks, np.inf), runs)
        in_time = -np.log1p(-rng.random(total.shape, np.float32) * some_fire) / total
        conditioned = some[run_of] & (clocks - first[run_of] <= np.maximum(1 - in_time, 0)[run_of])
        return np.asarray(np.where(acting & ~free[run_of], conditioned, clocks < 1))

    def _grow(
        self, fired: list[int], correctors: list[int], forced: list[tuple[int, int]]
    ) -> list[int]:
        """What the events make true. Each of `forced` is a state's bits held on, and left free."""
        truth = [on for on, _ in forced]
        open_ = [free for _, free in forced]
        inward: list[list[tuple[int, int, bool]]] = [[] for _ in truth]
        links = zip(
            self._source.tolist(), self._target.tolist(), self._kind.tolist(), fired, strict=True
        )
        for source, target, kind, bits in links:
            if source < self._states and kind == CORRECT:
                open_[target] &= ~(correctors[source] & bits)
            elif source < self._states:
                inward[target].append((source, bits, kind == CAUSE))
        for state, prior in enumerate(self._runs[::2].tolist()):
            truth[state] |= fired[prior] & open_[state]
        changed = {state for state, bits in enumerate(truth) if bits}
        while changed:
            earlier, changed = changed, set()
            for state, sources in enumerate(inward):
                if any(source in earlier or source in changed for source, _, _ in sources):
                    reached = caused = 0
                    for source, bits, is_cause in sources:
                        reached |= truth[source] & bits
                        caused |= truth[source] if is_cause else 0
                    if (grown := truth[state] | (reached & caused & open_[state])) != truth[state]:
                        truth[state] = grown
                        changed.add(state)
        return truth


def _integers(rows: Bits, repeats: int = 1) -> Iterator[int]:
    return (int.from_bytes(row.tobytes() * repeats) for row in rows)


def _bytes(integers: list[int], size: int) -> Bits:
    joined = b"".join(one.to_bytes(size) for one in integers)
    return np.frombuffer(joined, np.uint8).reshape(len(integers), size)
