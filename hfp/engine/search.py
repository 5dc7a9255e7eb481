"""The best explanation: Long's generator, then a local search that swaps states and causes."""

from typing import NamedTuple

import numpy as np

from hfp.engine.climbing import (
    BETTER,
    Climber,
    appraise_all,
    climb,
    improve,
    make_climber,
    move,
    prune,
    start_from,
    unsettle,
)
from hfp.engine.compiled import Flags, Floats, hot, kernel, routine
from hfp.engine.consequences import Fixed
from hfp.engine.generator import generate_hypotheses
from hfp.engine.network import FREE, Network
from hfp.engine.paths import PathTrees
from hfp.engine.tally import toggle

CLIMBS = 3  # of the generator's hypotheses, how many are climbed from
ADDITIONS = 24  # false states that are tried in each round
POOL = 400


class Explanations(NamedTuple):
    """Distinct sets of true states, the best first, scored with large loops by their bound."""

    truths: Flags
    scores: Floats


def search(net: Network, trees: PathTrees, fixed: Fixed) -> Explanations:
    climber = make_climber(net, fixed != FREE)
    generated = generate_hypotheses(net, trees, fixed)
    pruned = _distinct(generated, prune(net, climber, generated))
    starts = pruned.truths[:CLIMBS].copy()
    climbed = _distinct(starts, improve(net, climber, starts, False))
    return merge(pruned, climbed, _swap(net, climber, climbed.truths[0], ADDITIONS))


def best_holding(net: Network, fixed: Fixed, starts: Flags, thorough: bool) -> Explanations:
    """The best explanation near some starts that holds every state that is fixed true."""
    climber = make_climber(net, fixed != FREE)
    starts = (starts | (fixed == 1)) & (fixed != 0)
    climbed = _distinct(starts, improve(net, climber, starts, False))
    return merge(climbed, _swap(net, climber, climbed.truths[0], 0)) if thorough else climbed


def merge(*several: Explanations) -> Explanations:
    truths = np.concatenate([one.truths for one in several])
    return _distinct(truths, np.concatenate([one.scores for one in several]))


def _distinct(truths: Flags, scores: Floats) -> Explanations:
    rows: dict[bytes, int] = {}
    for row in np.argsort(-scores, kind="stable").tolist():
        rows.setdefault(truths[row].tobytes(), row)
    kept = list(rows.values())
    return Explanations(truths[kept], scores[kept])


def _swap(net: Network, climber: Climber, start: Flags, additions: int) -> Explanations:
    truths, scores = np.empty((POOL, net.states), np.bool_), np.empty(POOL)
    count = local_search(net, climber, start.copy(), additions, truths, scores)
    return Explanations(truths[:count], scores[:count])


@kernel
def local_search(
    net: Network, climber: Climber, best: Flags, additions: int, pool: Flags, scores: Floats
) -> int:
    """Forces each true state out, and the most promising false ones in, and lets the rest adjust.

    Repeats until no such swap pays. What it meets on the way goes into the pool, up to its size.
    """
    start_from(net, climber, best)
    best_score = climb(net, climber, False)
    below, promise = np.empty(net.states), np.empty(net.states)
    tried = np.zeros(net.states, np.bool_)
    count, improved = 1, True
    while improved:
        improved, additions_left = False, additions
        _remember(net, climber, best, below, promise)
        for state in range(net.states):
            tried[state] = climber.held[state]
        for _ in range(net.states):
            state = _next_trial(best, promise, tried, additions_left > 0)
            if state < 0:
                break
            tried[state] = True
            additions_left -= not best[state]
            score = _force(net, climber, state)
            if count < len(pool):
                _record(climber.tally.truth, score, pool, scores, count)
                count += 1
            if score > best_score - 3:  # a near miss may win once the state is let go
                unsettle(net, climber, state)
                score = climb(net, climber, False)
            if score > best_score + BETTER:
                best_score, improved = score, True
                _remember(net, climber, best, below, promise)
            else:
                _restore(net, climber, best, below, promise)
    _record(best, best_score, pool, scores, 0)
    return count


@hot
def _next_trial(best: Flags, promise: Floats, tried: Flags, may_add: bool) -> int:
    choice, choice_promise = -1, 1e-9
    for state in range(len(best)):
        if tried[state]:
            continue
        if best[state]:
            return state
        if may_add and promise[state] > choice_promise:
            choice, choice_promise = state, promise[state]
    return choice


@routine
def _force(net: Network, climber: Climber, state: int) -> float:
    for place in range(move(net, climber, state)[1]):
        unsettle(net, climber, climber.moved[place])
    climber.held[state] = True
    score = climb(net, climber, False)
    climber.held[state] = False
    return score


@hot
def _record(truth: Flags, score: float, pool: Flags, scores: Floats, row: int) -> None:
    scores[row] = score
    for state in range(len(truth)):
        pool[row, state] = truth[state]


@hot
def _remember(net: Network, climber: Climber, best: Flags, below: Floats, promise: Floats) -> None:
    appraise_all(net, climber, False)
    for state in range(net.states):
        best[state] = climber.tally.truth[state]
        below[state], promise[state] = climber.below[state], climber.promise[state]


@hot
def _restore(net: Network, climber: Climber, best: Flags, below: Floats, promise: Floats) -> None:
    for state in range(net.states):
        if climber.tally.truth[state] != best[state]:
            toggle(net, climber.tally, state)
        climber.below[state], climber.promise[state] = below[state], promise[state]
        climber.stale[state] = False
