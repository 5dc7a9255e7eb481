"""Hill climbing on a hypothesis. A move adds or drops a state with what then follows."""

from typing import NamedTuple

import numpy as np

from hfp.engine.compiled import Flags, Floats, Ints, hot, inlined, kernel, routine
from hfp.engine.network import Network
from hfp.engine.tally import (
    Tally,
    apply,
    factor,
    first_effect,
    log_product,
    make_tally,
    reset,
    state_factor,
    toggle,
)
from hfp.engine.weights import loop_correction

QUICK_LOOP = 4  # larger loops are scored by their bound while climbing
BETTER = 1e-9
LONGEST_MOVE = 7  # where routes converge on an unexplained finding, each seems worth following


class Climber(NamedTuple):
    tally: Tally
    held: Flags  # states that no move may toggle
    below: Floats  # what toggling each state is worth below it, if the best states follow it
    promise: Floats  # the same with its own factor
    stale: Flags  # states whose promise must be reckoned again
    moved: Ints
    stack: Ints
    exact_loop: int


def make_climber(net: Network, held: Flags) -> Climber:
    count = net.states
    return Climber(
        make_tally(net),
        held.copy(),
        np.ones(count),
        np.ones(count),
        np.ones(count, np.bool_),
        np.empty(count + 1, np.int64),
        np.empty(len(net.links) + 1, np.int64),
        QUICK_LOOP,
    )


@inlined
def _bounded(ratio: float) -> float:
    return min(max(ratio, 1e-200), 1e200)


@hot
def _appraise(net: Network, climber: Climber, state: int) -> None:
    """Sets a state's `below` and `promise`: exact for its children, a tree's estimate beyond."""
    tally, worth = climber.tally, 1.0
    truth = not tally.truth[state]
    first = first_effect(net, truth)
    for link in range(net.out_start[state], net.out_start[state + 1]):
        effect = net.effects[np.uint64(first + link)]
        child, slot = effect.target, effect.slot
        product, total = tally.product[slot], tally.total[slot]
        apply(net, tally, effect)
        value, before = factor(net, tally, child), tally.factor[child]
        if state < child < net.states and not climber.held[child]:
            follows = state_factor(net, tally, child, not tally.truth[child])
            value = max(value, follows * climber.below[child])
            before *= max(climber.promise[child], 1.0)
        worth = _bounded(worth * value / before)
        tally.product[slot], tally.total[slot] = product, total
    climber.below[state] = worth
    own = state_factor(net, tally, state, truth) / tally.factor[state]
    climber.promise[state] = _bounded(worth * own)


@inlined
def _unsettle_sources(net: Network, climber: Climber, node: int) -> None:
    for place in range(net.in_start[node], net.in_start[node + 1]):
        climber.stale[net.links[np.uint64(net.inward[np.uint64(place)])].source] = True


@hot
def unsettle(net: Network, climber: Climber, state: int) -> None:
    """Marks the promises that a change to one state puts in doubt."""
    climber.stale[state] = True
    _unsettle_sources(net, climber, state)
    for link in range(net.out_start[state], net.out_start[state + 1]):
        child = net.links[link].target
        _unsettle_sources(net, climber, child)
        if child < net.states:
            climber.stale[child] = True


@hot
def appraise_all(net: Network, climber: Climber, drops_only: bool) -> None:
    for state in range(net.states - 1, -1, -1):
        if not climber.stale[state] or climber.held[state]:
            continue
        if drops_only and not climber.tally.truth[state]:
            climber.below[state] = climber.promise[state] = 1.0
            continue
        before = climber.below[state]
        _appraise(net, climber, state)
        climber.stale[state] = False
        if abs(climber.below[state] - before) > 0.01 * before:
            _unsettle_sources(net, climber, state)


@hot
def move(net: Network, climber: Climber, seed: int) -> tuple[float, int]:
    """Toggles a state and then, depth first, each child that gains by following.

    Returns the change in the tally's log product, and how many states are listed in `moved`.
    """
    change, count, depth = 0.0, 0, 1
    climber.stack[0] = seed
    while depth and count < LONGEST_MOVE:
        depth -= 1
        state = climber.stack[depth]
        if state != seed or count:
            if climber.held[state]:
                continue
            below, promise = climber.below[state], climber.promise[state]
            _appraise(net, climber, state)
            follows = climber.promise[state] > 1
            climber.below[state], climber.promise[state] = below, promise
            if not follows:
                continue
        change += toggle(net, climber.tally, state)
        climber.moved[count], climber.held[state] = state, True
        count += 1
        for link in range(net.out_start[state + 1] - 1, net.out_start[state] - 1, -1):
            climber.stack[depth] = net.links[link].target
            depth += net.links[link].target < net.states
    for place in range(count):
        climber.held[climber.moved[place]] = False
    return change, count


@routine
def loop_score(net: Network, climber: Climber) -> float:
    truth = climber.tally.truth
    for state in range(net.states):
        if truth[state] and net.nodes[state].loop >= 0:
            for link in range(net.out_start[state], net.out_start[state + 1]):
                child = net.links[link].target
                if child <= state and truth[child]:
                    return loop_correction(net, truth, climber.exact_loop)[0]
    return 0.0


@routine
def climb(net: Network, climber: Climber, drops_only: bool) -> float:
    """Makes the most promising move that pays, until none does. Returns the log weight."""
    loops = loop_score(net, climber)
    failed = np.zeros(net.states, np.bool_)
    while True:
        appraise_all(net, climber, drops_only)
        best, best_promise = -1, 1 + BETTER
        for state in range(net.states):
            if climber.promise[state] > best_promise and not (climber.held[state] or failed[state]):
                best, best_promise = state, climber.promise[state]
        if best < 0:
            return log_product(climber.tally) + loops
        change, count = move(net, climber, best)
        new_loops = loop_score(net, climber) if change - loops > BETTER else loops
        if change + new_loops - loops > BETTER:
            loops = new_loops
            for place in range(count):
                unsettle(net, climber, climber.moved[place])
        else:
            failed[best] = True
            for place in range(count):
                toggle(net, climber.tally, climber.moved[place])


@hot
def start_from(net: Network, climber: Climber, truth: Flags) -> None:
    reset(net, climber.tally, truth)
    for state in range(net.states):
        climber.stale[state] = True


@kernel
def improve(net: Network, climber: Climber, hypotheses: Flags, drops_only: bool) -> Floats:
    """Climbs from each row, in place, and returns the log weights."""
    scores = np.empty(len(hypotheses))
    for row in range(len(hypotheses)):
        start_from(net, climber, hypotheses[row])
        scores[row] = climb(net, climber, drops_only)
        for state in range(net.states):
            hypotheses[row, state] = climber.tally.truth[state]
    return scores


def prune(net: Network, climber: Climber, hypotheses: Flags) -> Floats:
    """Step 13 of Long's algorithm: drops the causes and paths that lower the weight."""
    return improve(net, climber, hypotheses, True)
