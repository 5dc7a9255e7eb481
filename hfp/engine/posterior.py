"""Posteriors, by Markov chains that tune themselves and then run until their error is small.

Everything is counted in samples and nothing by the clock, so an answer is the same on any machine.
"""

from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass

import numpy as np

from hfp.engine.chain import TRIES, TRUE, Chain, Moves, make_chain, run_chain
from hfp.engine.compiled import Flags, Floats, Ints, random_state
from hfp.engine.consequences import Fixed
from hfp.engine.moves import Repertoire
from hfp.engine.network import FREE, Network
from hfp.engine.simplification import fill_in, simplify

CHAINS = 4
BATCH = 128  # samples whose mean is one point in the estimate of the error
BATCHES = 4  # of each chain in a round
MAX_ROUNDS = 12  # then every other sample is dropped, and the stride doubles
WARM_UPS = 2
RARE = 0.002  # below this, counting samples is too coarse


@dataclass(frozen=True)
class Effort:
    error: float  # the standard error at which to stop
    most_rounds: int  # in rounds of the first stride
    seed: int = 0


@dataclass(frozen=True)
class Posterior:
    samples: Flags  # [state, sample]
    probabilities: Floats
    error: float  # the largest standard error among the watched unions of states
    final: bool
    converged: bool
    rounds: int


@dataclass(frozen=True)
class _Round:
    samples: Flags  # [state, chain, sample]
    smooth: Floats  # the mean chances of the states that were summed out
    watched: Floats  # [union, chain, batch]


def sample(
    net: Network,
    fixed: Fixed,
    explanations: Flags,
    watched: Sequence[Ints],
    effort: Effort,
    check: Callable[[], None],
) -> Iterator[Posterior]:
    """Yields a first estimate and then the final one. `check` may raise to stop the work.

    `explanations` are possible sets of true states, the best first, from which the chains start.
    """
    with ThreadPoolExecutor(2) as pool:
        sampler = _Sampler(net, fixed, explanations, watched, effort.seed, pool)
        for _ in range(WARM_UPS):
            check()
            sampler.warm_up()
        rounds: list[_Round] = []
        spent, cost = 0, 1
        while True:
            check()
            rounds.append(sampler.run(cost))
            spent += cost
            error = _standard_error(np.concatenate([one.watched for one in rounds], axis=2))
            converged = error <= effort.error and spent > 1
            final = converged or spent >= effort.most_rounds
            if final or spent == 1:
                yield sampler.posterior(rounds, error, final, converged)
            if final:
                return
            if len(rounds) == MAX_ROUNDS:
                rounds = [_thinned(*rounds[index : index + 2]) for index in range(0, MAX_ROUNDS, 2)]
                cost *= 2


class _Sampler:
    def __init__(
        self,
        net: Network,
        fixed: Fixed,
        explanations: Flags,
        watched: Sequence[Ints],
        seed: int,
        pool: ThreadPoolExecutor,
    ) -> None:
        self.whole, self.seed, self.pool = net, seed, pool
        self.simplified = simplify(net, fixed)
        self.members = np.concatenate([*watched, np.zeros(0, np.int64)])
        self.unions = watched
        free = (fixed == FREE) & ~self.simplified.summed_out
        is_watched = np.zeros(net.states, np.bool_)
        is_watched[self.members] = True
        self.repertoire = Repertoire(self.simplified.net, free, is_watched)
        self.repertoire.add_jumps(explanations)
        starts = explanations[np.arange(CHAINS) % len(explanations)]
        self.chains = [
            make_chain(self.simplified.net, start, random_state(seed, number))
            for number, start in enumerate(starts)
        ]
        self.stride = int(free.any()) * (12 + int(free.sum()) // 10)
        self.fresh, self.spent = True, 0
        self._choose_moves()

    def warm_up(self) -> None:
        samples, record, leans = self._run_chains(BATCH * BATCHES // 2, self.stride, False)
        settled = samples[:, :, BATCH // 2 :].reshape(len(samples), -1).T
        if self.stride:
            self.repertoire.learn(record, settled, leans * (len(settled) / samples[0].size))
            self.repertoire.add_rivals(settled)
            self._choose_moves()

    def run(self, cost: int) -> _Round:
        samples, record, smooth = self._run_chains(BATCH * BATCHES, self.stride * cost, True)
        self.record += record
        self.spent += cost
        unions = np.empty((len(self.unions), CHAINS, BATCHES))
        means = np.count_nonzero(samples.reshape(-1, CHAINS, BATCHES, BATCH), axis=3) / BATCH
        for row, members in enumerate(self.unions):
            if len(members) == 1:
                unions[row] = means[members[0]]
            else:
                unions[row] = samples[members].any(axis=0).reshape(CHAINS, BATCHES, -1).mean(axis=2)
        return _Round(samples, smooth, unions)

    def posterior(self, rounds: list[_Round], error: float, final: bool, good: bool) -> Posterior:
        samples = np.concatenate([one.samples.reshape(self.whole.states, -1) for one in rounds], 1)
        counted = np.count_nonzero(samples, axis=1) / samples.shape[1]
        smooth = np.mean([one.smooth for one in rounds], axis=0)
        singles = self.repertoire.singles
        record = self.record[: len(singles)]
        smooth[singles] = np.clip(record[:, TRUE] / np.maximum(record[:, TRIES], 1), 0, 1)
        rare = (counted < RARE) & (smooth < RARE) & (smooth > 0)
        probabilities = np.where(rare | self.simplified.summed_out, smooth, counted)
        return Posterior(samples, probabilities, error, final, good, self.spent)

    def _choose_moves(self) -> None:
        self.moves = self.repertoire.moves(self.seed)
        self.record = np.zeros((len(self.moves.cascades), 4))

    def _run_chains(self, count: int, stride: int, fill: bool) -> tuple[Flags, Floats, Floats]:
        """Samples [state, chain, sample], the moves' record, and smooth chances or else leans."""
        moves, fresh, self.fresh = self.moves, self.fresh, False
        parts = list(
            self.pool.map(
                lambda chain: self._run_chain(chain, moves, count, stride, fresh, fill), self.chains
            )
        )
        samples, records, sums = zip(*parts, strict=True)
        return np.stack(samples, axis=1), np.sum(records, axis=0), np.sum(sums, axis=0)

    def _run_chain(
        self, chain: Chain, moves: Moves, count: int, stride: int, fresh: bool, fill: bool
    ) -> tuple[Flags, Floats, Floats]:
        states = self.whole.states
        samples, leans = np.empty((count, states), np.bool_), np.zeros(states)
        record = np.zeros((len(moves.cascades), 4))
        run_chain(self.simplified.net, moves, chain, stride, fresh, samples, record, leans)
        by_state = np.ascontiguousarray(samples.T)
        if not fill:
            return by_state, record, leans
        return (
            by_state,
            record,
            fill_in(self.whole, self.simplified, by_state, chain.random) / CHAINS,
        )


def _thinned(first: _Round, second: _Round) -> _Round:
    samples = np.concatenate([first.samples, second.samples], axis=2)[:, :, ::2].copy()
    watched = np.concatenate([first.watched, second.watched], axis=2)
    pairs = (watched[:, :, ::2] + watched[:, :, 1::2]) / 2
    return _Round(samples, (first.smooth + second.smooth) / 2, pairs)


def _standard_error(batches: Floats) -> float:
    """By batch means [union, chain, batch], merged into long batches so that slow drift shows."""
    if not len(batches):
        return 0.0
    long = batches.reshape(len(batches), CHAINS * BATCHES, -1).mean(axis=2)
    return float(np.sqrt(long.var(axis=1, ddof=1).max() / long.shape[1]))
