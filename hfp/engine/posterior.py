"""Posteriors, by Markov chains that tune themselves and then run until their error is small.

Everything is counted in samples and nothing by the clock, so an answer is the same on any machine.
"""

import math
from collections.abc import Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from hfp.engine.chain import CALLS, TRUE, Chain, make_chain, run_chain
from hfp.engine.compiled import Flags, Floats, Ints, random_state
from hfp.engine.consequences import Fixed
from hfp.engine.lanes import LANES, Masks, unpacked
from hfp.engine.moves import Repertoire
from hfp.engine.network import FREE, Network
from hfp.engine.search import Check
from hfp.engine.simplification import simplify
from hfp.engine.wiring import wire

CHAINS = 2  # each of 32 lanes, and each on a core of its own if there is one
ROUND = 32  # samples in each lane
GLANCE = 0.25  # of a round, after which there is a first estimate
MOST_KEPT = 64  # rounds; beyond it every other sample is dropped, and the stride doubles
BURN_IN = 5  # the first of every so many rounds is left out
LONGEST_BLOCK = 64
LEAST_ROUNDS = 3
RISK = 0.005  # of any error beyond the tolerance; rare excursions make the true risk higher
RARE = 0.002  # below this, counting samples is too coarse


@dataclass(frozen=True)
class Effort:
    tolerance: float  # the run stops once no watched probability is likely to be further off
    most_rounds: int
    seed: int = 0

    @property
    def thorough(self) -> bool:
        """A single round is a quick look, for which the search and the tuning are cut short."""
        return self.most_rounds > 1


@dataclass(frozen=True)
class Posterior:
    samples: Masks  # [state, sample], with a lane in each bit
    probabilities: Floats
    error: float  # the largest standard error among the watched unions of states
    final: bool
    converged: bool
    rounds: int

    @property
    def size(self) -> int:
        return len(self.samples[0]) * LANES

    def share(self, masks: Masks) -> float:
        """Of the samples, in a row that was combined from theirs."""
        return float(np.bitwise_count(masks).mean() / LANES)


class Round(NamedTuple):
    samples: Masks  # [state, chain, sample]
    leans: Floats
    record: Floats
    unions: Floats  # the mean of each watched union [union, lane]


def sample(
    net: Network,
    fixed: Fixed,
    explanations: Flags,
    watched: Sequence[Ints],
    effort: Effort,
    check: Check,
) -> Iterator[Posterior]:
    """Yields a first estimate and then the final one. `check` may raise to stop the work.

    `explanations` are possible sets of true states, the best first, from which the chains start.
    """
    with ThreadPoolExecutor(CHAINS) as pool:
        sampler = Sampler(net, fixed, explanations, watched, effort.seed, pool)
        check()
        first = [sampler.run(GLANCE)]
        yield Posterior(*sampler.estimate(first), float(_errors(first).max()), False, False, 0)
        sampler.learn([*first, sampler.run(1 - GLANCE if effort.thorough else GLANCE)])
        rounds: list[Round] = []
        spent, cost, learnt, next_lesson = 0, 1, 0, 1.0
        while True:
            check()
            rounds.append(sampler.run(cost))
            spent += cost
            kept = rounds[(len(rounds) + 2) // BURN_IN :]
            errors = _errors(kept)
            converged = spent >= LEAST_ROUNDS and _risk(errors, effort.tolerance) < RISK
            if converged or spent >= effort.most_rounds:
                yield Posterior(
                    *sampler.estimate(kept), float(errors.max()), True, converged, spent
                )
                return
            if spent >= next_lesson:
                sampler.learn(rounds[learnt:])
                learnt, next_lesson = len(rounds), spent * 3
            if len(rounds) == MOST_KEPT:
                rounds = [_thinned(*rounds[index : index + 2]) for index in range(0, MOST_KEPT, 2)]
                cost, next_lesson = cost * 2, np.inf


class Sampler:
    def __init__(
        self,
        net: Network,
        fixed: Fixed,
        explanations: Flags,
        watched: Sequence[Ints],
        seed: int,
        pool: ThreadPoolExecutor,
    ) -> None:
        self.seed, self.pool = seed, pool
        simplified = simplify(net, fixed)
        self.wiring, self.summed_out = wire(net, fixed, simplified), simplified.summed_out
        self.members = np.concatenate(watched)
        self.union_starts = np.cumsum([0, *map(len, watched)])[:-1]
        free = (fixed == FREE) & ~self.summed_out
        is_watched = np.zeros(net.states, np.bool_)
        is_watched[self.members] = True
        self.repertoire = Repertoire(net, simplified, free, is_watched)
        self.repertoire.add_jumps(explanations)
        ranks = (np.arange(CHAINS * LANES) ** 2 // (CHAINS * LANES)) % len(explanations)
        self.chains = [
            make_chain(self.wiring, explanations[ranks[number::CHAINS]], random_state(seed, number))
            for number in range(CHAINS)
        ]
        self.stride = int(free.any()) * (16 + int(free.sum() * 0.4))
        self.moves = self.repertoire.moves(seed, min(self.stride // 16 + 1, 16))

    def run(self, cost: float) -> Round:
        blocks = math.ceil(cost * self.stride / self.moves.block)
        samples, leans, records = zip(
            *self.pool.map(lambda one: self._run(one, blocks), self.chains), strict=True
        )
        stacked = np.stack(samples, axis=1)
        unions = np.bitwise_or.reduceat(stacked[self.members], self.union_starts)
        counts = unpacked(unions).view(np.uint8).sum(axis=2, dtype=np.uint8)
        lanes = counts.reshape(len(unions), -1) / ROUND
        return Round(
            stacked, np.mean(leans, axis=0) / (LANES * ROUND), np.sum(records, axis=0), lanes
        )

    def learn(self, rounds: list[Round]) -> None:
        if not self.stride:
            return
        samples = np.concatenate([one.samples for one in rounds], axis=2)
        leans = np.mean([one.leans for one in rounds], axis=0)
        self.repertoire.learn(np.sum([one.record for one in rounds], axis=0), samples, leans)
        self.moves = self.repertoire.moves(self.seed, self._block())

    def estimate(self, rounds: list[Round]) -> tuple[Masks, Floats]:
        samples = np.concatenate([one.samples.reshape(len(one.samples), -1) for one in rounds], 1)
        counted = np.bitwise_count(samples).mean(axis=1) / LANES
        smooth, singles = np.mean([one.leans for one in rounds], axis=0), self.repertoire.singles
        record = np.sum([one.record[: len(singles)] for one in rounds], axis=0)
        smooth[singles] = record[:, TRUE] / np.maximum(record[:, CALLS] * LANES, 1)
        rare = self.repertoire.free & (counted < RARE) & (smooth < RARE) & (smooth > 0)
        rare[self.wiring.looped] = False
        return samples, np.clip(np.where(rare | self.summed_out, smooth, counted), 0, 1)

    def _block(self) -> int:
        """Long blocks save checks on the loops, and short ones lose less when a check fails."""
        blocks, failed = np.sum([chain.clock[1:] for chain in self.chains], axis=0)
        for chain in self.chains:
            chain.clock[1:] = 0
        per_move = (failed + 1) / (blocks * LANES * self.moves.block)
        best = np.sqrt(0.05 * max(len(self.wiring.looped), 1) / per_move)
        return int(np.clip(min(best, self.stride), 1, LONGEST_BLOCK))

    def _run(self, chain: Chain, blocks: int) -> tuple[Masks, Floats, Floats]:
        samples = np.empty((self.wiring.states, ROUND), np.uint32)
        leans, record = np.zeros(len(samples)), np.zeros((len(self.moves.cascades), 4))
        run_chain(self.wiring, self.moves, chain, blocks, samples, record, leans)
        return samples, leans, record


def _thinned(first: Round, second: Round) -> Round:
    samples = np.concatenate([first.samples, second.samples], axis=2)[:, :, ::2].copy()
    leans, unions = (first.leans + second.leans) / 2, (first.unions + second.unions) / 2
    return Round(samples, leans, second.record, unions)


def _errors(rounds: list[Round]) -> Floats:
    """The lanes are independent, so their spread shows the error however slowly each one moves."""
    lanes = np.mean([one.unions for one in rounds], axis=0)
    return np.asarray(np.sqrt(lanes.var(axis=1, ddof=1) / lanes.shape[1]))


def _risk(errors: Floats, tolerance: float) -> float:
    if not tolerance:
        return 1.0
    return sum(math.erfc(tolerance / error / math.sqrt(2)) for error in errors[errors > 0].tolist())
