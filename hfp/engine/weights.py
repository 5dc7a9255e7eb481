"""The weight of a set of true states, in which a loop passes truth on but never sustains itself."""

import math
from typing import NamedTuple

import numpy as np

from hfp.engine.compiled import Flags, Floats, Ints, hot, kernel, routine
from hfp.engine.network import CAUSE, CORRECT, WORSEN, Network, chance, missing
from hfp.engine.tally import IMPOSSIBLE, Tally, log_product, make_tally, reset

EXACT_LOOP = 12  # the exact sum over a loop of k states has 3**k terms


class Weight(NamedTuple):
    log: float  # -inf if the set is impossible
    exact: bool  # otherwise a lower bound


def possible(net: Network, truths: Flags) -> Flags:
    return np.array([weight.log > -math.inf for weight in weigh(net, truths, 1)], np.bool_)


def weigh(net: Network, truths: Flags, exact_loop: int = EXACT_LOOP) -> list[Weight]:
    """The weight of each row of true states."""
    logs, exact = np.empty(len(truths)), np.empty(len(truths), np.bool_)
    _weigh(net, make_tally(net), truths, exact_loop, logs, exact)
    return [Weight(*pair) for pair in zip(logs.tolist(), exact.tolist(), strict=True)]


@kernel
def _weigh(
    net: Network, tally: Tally, truths: Flags, exact_loop: int, logs: Floats, exact: Flags
) -> None:
    for row in range(len(truths)):
        reset(net, tally, truths[row])
        correction, exact[row] = loop_correction(net, tally.truth, exact_loop)
        possible = correction > math.log(IMPOSSIBLE)
        for node in range(len(net.nodes)):
            possible = possible and tally.factor[node] > IMPOSSIBLE
            possible = possible and not _defies_certainty(net, tally.truth, node)
        logs[row] = log_product(tally) + correction if possible else -math.inf


@hot
def _defies_certainty(net: Network, truth: Flags, index: int) -> bool:
    """Whether a link of probability 1, which the tally holds as nearly 1, has failed."""
    node = net.nodes[index]
    miss, keep = sources_miss_and_keep(net, truth, index)
    if index < net.states:
        return chance(miss, keep, truth[index]) == 0
    worth = chance(miss, keep, True) * node.if_true + chance(miss, keep, False) * node.if_false
    return bool(worth == 0)


@hot
def sources_miss_and_keep(net: Network, truth: Flags, node: int) -> tuple[float, float]:
    causes, worseners, keep, caused = 1.0, 1.0, 1.0, False
    for place in range(net.in_start[node], net.in_start[node + 1]):
        link = net.links[net.inward[place]]
        if truth[link.source]:
            if link.kind == CAUSE:
                causes, caused = causes * (1 - link.p), True
            elif link.kind == WORSEN:
                worseners *= 1 - link.p
            elif link.kind == CORRECT:
                keep *= 1 - link.p
    return missing(net.nodes[node].prior, causes, worseners, caused), keep


@hot
def fires(net: Network, truth: Flags, node: int) -> float:
    return 1 - sources_miss_and_keep(net, truth, node)[0]


@kernel
def chances(net: Network, truths: Flags, nodes: Ints) -> Floats:
    """The chance that each of some nodes is true, given each row of true states."""
    result = np.empty((len(truths), len(nodes)))
    for row in range(len(truths)):
        for column in range(len(nodes)):
            miss, keep = sources_miss_and_keep(net, truths[row], nodes[column])
            result[row, column] = chance(miss, keep, True)
    return result


@routine
def loop_correction(net: Network, truth: Flags, exact_loop: int) -> tuple[float, bool]:
    """The log of the chance that growth reaches every true state, over the product of their
    chances of firing; and whether that is exact. A larger loop gets Long's lower bound: it is
    entered at one state, and the links that close it there are cut.
    """
    reached, block = np.zeros(net.states, np.bool_), np.empty(net.states, np.int64)
    marks = np.zeros(net.states, np.bool_)
    correction, exact = 0.0, True
    for state in range(net.states):
        while truth[state] and not reached[state]:
            size = _innermost_block(net, truth, reached, state, marks, block)
            if size == 1:
                grown = fires(net, reached, block[0])
            elif size <= exact_loop:
                grown = _grown(net, reached, block[:size])
            else:
                size, exact = 1, False
                block[0] = _best_entry(net, truth, reached, block, marks, state)
                grown = fires(net, reached, block[0])
            for member in block[:size]:
                grown /= max(fires(net, truth, member), IMPOSSIBLE)
                reached[member] = True
            if grown != 1:
                correction += math.log(max(grown, IMPOSSIBLE))
    return correction, exact


@hot
def _unreached_ancestors(
    net: Network, truth: Flags, reached: Flags, state: int, marks: Flags, block: Ints
) -> int:
    """Lists a state and then its true, unreached ancestors in `block`, and returns how many."""
    block[0], marks[state], size, done = state, True, 1, 0
    while done < size:
        for place in range(net.in_start[block[done]], net.in_start[block[done] + 1]):
            link = net.links[net.inward[place]]
            source = link.source
            if truth[source] and not (reached[source] or marks[source] or link.kind == CORRECT):
                block[size], marks[source] = source, True
                size += 1
        done += 1
    for place in range(size):
        marks[block[place]] = False
    return size


@hot
def _innermost_block(
    net: Network, truth: Flags, reached: Flags, state: int, marks: Flags, block: Ints
) -> int:
    """Lists in `block` a lone state, or a loop, above `state` that waits on nothing else."""
    size = _unreached_ancestors(net, truth, reached, state, marks, block)
    place = size - 1
    while place > 0:
        candidate = block[place]
        smaller = _unreached_ancestors(net, truth, reached, candidate, marks, block)
        if smaller < size:
            state, size, place = candidate, smaller, smaller
        else:
            _unreached_ancestors(net, truth, reached, state, marks, block)
        place -= 1
    return size


@hot
def _best_entry(
    net: Network, truth: Flags, reached: Flags, block: Ints, marks: Flags, state: int
) -> int:
    """The state of a loop that loses least when the links from the loop into it are cut."""
    best, best_share = state, -1.0
    for place in range(_unreached_ancestors(net, truth, reached, block[0], marks, block)):
        member = block[place]
        share = fires(net, reached, member) / max(fires(net, truth, member), IMPOSSIBLE)
        if share > best_share:
            best, best_share = member, share
    return best


@routine
def _grown(net: Network, reached: Flags, loop: Ints) -> float:
    """The chance that growth from the reached states covers a loop.

    Each state is unreached (0), reached (1), or has tried its links (2). As these digits only
    rise, one pass in numerical order sums every history, and with no subtraction to lose digits.
    """
    size = len(loop)
    miss = np.empty((1 << size, size))  # of each state, once a subset has tried its links
    for subset in range(1 << size):
        for member in range(size):
            reached[loop[member]] = subset >> member & 1
        for member in range(size):
            miss[subset, member] = sources_miss_and_keep(net, reached, loop[member])[0]
    for member in range(size):
        reached[loop[member]] = False
    mass = np.zeros(3**size)
    places, shares = np.empty(1 << size, np.int64), np.empty(1 << size)
    for history in range(len(mass) - 1):
        if history and not mass[history]:
            continue
        tried, unreached, waiting, step, digits = 0, 0, 0, 0, history
        for member in range(size):
            digit, digits = digits % 3, digits // 3
            tried |= (digit == 2) << member
            unreached |= (digit == 0) << member
            if digit == 1 and not waiting:
                waiting, step = 1 << member, 3**member
        if history and not waiting:
            continue
        places[0], shares[0], count = history + step, mass[history] if history else 1.0, 1
        for member in range(size):
            before = miss[tried, member] if history else 1.0
            if unreached >> member & 1 and miss[tried | waiting, member] < before:
                stays = miss[tried | waiting, member] / before
                for branch in range(count):
                    places[count + branch] = places[branch] + 3**member
                    shares[count + branch] = shares[branch] * (1 - stays)
                    shares[branch] *= stays
                count *= 2
        for branch in range(count):
            mass[places[branch]] += shares[branch]
    return float(mass[-1])
