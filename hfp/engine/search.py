"""The best explanation: Long's generator, then a local search that swaps states and causes."""

from collections.abc import Callable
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
from hfp.engine.network import CORRECT, FREE, Network, make_network
from hfp.engine.paths import PathTrees
from hfp.engine.tally import toggle

CLIMBS = 4  # of the generator's hypotheses, how many are climbed from
ADDITIONS = 32  # false states that are tried from each summit
SUMMITS = 16  # unless they keep getting higher
STRONG_FEEDBACK = 0.35
REACH = 4.0  # a summit further than this below the best, in the log of the weight, is left alone
APART = 5  # and so is one that differs by fewer states from a better one that was searched


Check = Callable[[], None]  # may raise, to stop work that is no longer wanted


def go_on() -> None:
    pass


class Explanations(NamedTuple):
    """Distinct sets of true states, the best first, scored with large loops by their bound."""

    truths: Flags
    scores: Floats


def search(
    net: Network, trees: PathTrees, fixed: Fixed, thorough: bool, check: Check
) -> Explanations:
    climber = make_climber(net, fixed != FREE)
    generated = generate_hypotheses(net, trees, fixed)
    pruned = _distinct(generated, prune(net, climber, generated))
    starts = pruned.truths[:CLIMBS].copy()
    if not thorough:
        return merge(pruned, local_search(net, climber, starts, ADDITIONS // 2, 1))
    starts = np.concatenate([starts, _without_feedback(net, fixed, starts)])
    return merge(pruned, local_search(net, climber, starts, ADDITIONS, SUMMITS, check))


def _without_feedback(net: Network, fixed: Fixed, starts: Flags) -> Flags:
    """A strong loop seems to a climber to need no cause, so look for causes with the loops cut."""
    links = net.links.copy()
    feedback = (links["source"] >= links["target"]) & (links["kind"] != CORRECT)
    if not (links["p"][feedback] > STRONG_FEEDBACK).any():
        return starts[:0]
    links["p"][feedback] = 0
    cut = make_network(net.states, net.nodes, links, net.tables)
    found = local_search(cut, make_climber(cut, fixed != FREE), starts[:1].copy(), ADDITIONS, 1)
    return found.truths[: 4 * CLIMBS]


def best_holding(net: Network, fixed: Fixed, starts: Flags, thorough: bool) -> Explanations:
    """The best explanation near some starts that holds every state that is fixed true."""
    starts = (starts | (fixed == 1)) & (fixed != 0)
    return local_search(net, make_climber(net, fixed != FREE), starts, ADDITIONS // 4, 2 * thorough)


def local_search(
    net: Network, climber: Climber, starts: Flags, additions: int, most: int, check: Check = go_on
) -> Explanations:
    """Climbs to summits, and tries swaps from the best that is new, then from the next best."""
    summits = _distinct(starts, improve(net, climber, starts, False))
    met, searched = [], Explanations(starts[:0], np.empty(0))
    while len(searched.scores) < 2 * most - 1:
        check()
        gaps = (summits.truths[:, None] != searched.truths).sum(axis=2)
        shadowed = (gaps < APART) & (searched.scores >= summits.scores[:, None] - BETTER)
        fresh = np.flatnonzero(~shadowed.any(axis=1) & (summits.scores > summits.scores[0] - REACH))
        if not len(fresh) or (fresh[0] and len(searched.scores) >= most):
            break
        start = Explanations(summits.truths[fresh[:1]], summits.scores[fresh[:1]])
        searched = merge(searched, start)
        trials = int(start.truths.sum()) + additions
        truths, scores = np.empty((2, trials, net.states), np.bool_), np.empty((2, trials))
        count = try_swaps(net, climber, start.truths[0], additions, searched.scores, truths, scores)
        met.append(Explanations(truths[0, :count], scores[0, :count]))
        near = np.flatnonzero(scores[1, :count] > summits.scores[0] - REACH)
        summits = merge(summits, Explanations(truths[1, near], scores[1, near]))
    return merge(summits, *met)


def merge(*several: Explanations) -> Explanations:
    truths = np.concatenate([one.truths for one in several])
    return _distinct(truths, np.concatenate([one.scores for one in several]))


def _distinct(truths: Flags, scores: Floats) -> Explanations:
    rows: dict[bytes, int] = {}
    for row in np.argsort(-scores, kind="stable").tolist():
        rows.setdefault(truths[row].tobytes(), row)
    kept = list(rows.values())
    return Explanations(truths[kept], scores[kept])


@kernel
def try_swaps(
    net: Network,
    climber: Climber,
    start: Flags,
    additions: int,
    searched: Floats,
    truths: Flags,
    scores: Floats,
) -> int:
    """Forces each true state out, and the most promising false ones in, and lets the rest adjust.

    Records each result, and beside it the summit that is reached once the state is let go. Goes on
    from any summit that is higher, unless its score shows that it has been searched.
    """
    start_from(net, climber, start)
    best_score = climb(net, climber, False)
    best, tried = start.copy(), climber.held.copy()
    below, promise = np.empty(net.states), np.empty(net.states)
    _remember(net, climber, best, below, promise)
    for trial in range(scores.shape[1]):
        state = _next_trial(best, below, promise, tried, additions > 0)
        if state < 0:
            return trial
        tried[state] = True
        additions -= not best[state]
        score = _force(net, climber, state)
        _record(climber.tally.truth, score, truths[0], scores[0], trial)
        if score > best_score - REACH:
            unsettle(net, climber, state)
            score = climb(net, climber, False)
        _record(climber.tally.truth, score, truths[1], scores[1], trial)
        higher = score > best_score + BETTER
        for other in searched:
            higher &= abs(score - other) > BETTER
        if higher:
            best_score = score
            _remember(net, climber, best, below, promise)
        else:
            _restore(net, climber, best, below, promise)
    return len(scores[0])


@hot
def _next_trial(best: Flags, below: Floats, promise: Floats, tried: Flags, may_add: bool) -> int:
    """Of the false states, those that would explain most are worth a try at a higher cost."""
    choice, choice_worth = -1, 1e-9
    for state in range(len(best)):
        if tried[state]:
            continue
        if best[state]:
            return state
        worth = promise[state] * below[state]
        if may_add and worth > choice_worth:
            choice, choice_worth = state, worth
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
