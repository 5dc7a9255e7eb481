"""A set of true states, with each node's factor kept up to date as states are toggled.

The product of the factors is the set's weight, but for loops that sustain themselves.
"""

import math
from typing import Any, NamedTuple

import numpy as np

from hfp.engine.bits import lowest
from hfp.engine.compiled import Flags, Floats, hot, inlined
from hfp.engine.network import (
    BACKWARD,
    CAUSE,
    CORRECT,
    COUNT,
    FIRST,
    MIXTURE,
    NOISY,
    SLOTS,
    STATE,
    WORSEN,
    Network,
    chance,
    missing,
)

IMPOSSIBLE = 1e-100  # stands for 0, so that ratios stay finite and a search can climb out


class Tally(NamedTuple):
    truth: Flags
    product: Floats  # by slot: of 1 - p over true sources; for a MIXTURE, its weighted sum
    total: Floats  # by slot: how many sources are true, or their bits, or their weights
    factor: Floats


def make_tally(net: Network) -> Tally:
    count = len(net.nodes)
    slots = count * SLOTS
    return Tally(np.zeros(net.states, np.bool_), np.ones(slots), np.zeros(slots), np.ones(count))


@inlined
def first_effect(net: Network, truth: bool) -> int:
    """Where the effects of sources that turn to this truth begin."""
    return len(net.links) if truth else 0


@inlined
def apply(net: Network, tally: Tally, effect: Any) -> None:
    total = tally.total[effect.slot] + effect.plus
    tally.total[effect.slot] = total
    if net.nodes[effect.target].kind == MIXTURE:
        tally.product[effect.slot] += effect.times
    else:  # with no true source left, rounding errors are dropped
        tally.product[effect.slot] = tally.product[effect.slot] * effect.times if total else 1.0


@inlined
def miss_and_keep(net: Network, tally: Tally, node: int, backward: bool) -> tuple[float, float]:
    """With or without the links that run backward."""
    product, total, slot = tally.product, tally.total, np.uint64(node * SLOTS)
    causes, worseners = product[slot + np.uint64(CAUSE)], product[slot + np.uint64(WORSEN)]
    keep, caused = product[slot + np.uint64(CORRECT)], total[slot + np.uint64(CAUSE)]
    if backward and net.nodes[node].loop >= 0:
        causes *= product[slot + np.uint64(BACKWARD + CAUSE)]
        worseners *= product[slot + np.uint64(BACKWARD + WORSEN)]
        keep *= product[slot + np.uint64(BACKWARD + CORRECT)]
        caused += total[slot + np.uint64(BACKWARD + CAUSE)]
    return missing(net.nodes[node].prior, causes, worseners, caused > 0), keep


@inlined
def state_factor(net: Network, tally: Tally, state: int, truth: bool) -> float:
    miss, keep = miss_and_keep(net, tally, state, True)
    likelihood = net.nodes[state].if_true if truth else net.nodes[state].if_false
    return max(chance(miss, keep, truth) * likelihood, IMPOSSIBLE)


@inlined
def factor(net: Network, tally: Tally, index: int) -> float:
    node, slot = net.nodes[index], np.uint64(index * SLOTS)
    if node.kind == STATE:
        return state_factor(net, tally, index, tally.truth[index])
    value: float
    if node.kind == NOISY:
        miss, keep = miss_and_keep(net, tally, index, False)
        value = chance(miss, keep, True) * node.if_true + chance(miss, keep, False) * node.if_false
    elif node.kind == FIRST:
        sources = net.in_start[np.uint64(index + 1)] - net.in_start[index]
        bits = np.uint64(np.int64(tally.total[slot]) | 1 << sources)
        value = net.tables[np.uint64(node.table + lowest(bits))]
    elif node.kind == COUNT:
        value = net.tables[np.uint64(node.table + min(int(tally.total[slot]), 2))]
    else:
        fits = node.prior * node.if_false + tally.product[slot]
        value = fits / (node.prior + tally.total[slot])
    return max(value, IMPOSSIBLE)


@inlined
def clear(net: Network, tally: Tally, node: int) -> None:
    empty = 0.0 if net.nodes[node].kind == MIXTURE else 1.0
    for slot in range(node * SLOTS, (node + 1) * SLOTS):
        tally.total[slot], tally.product[slot] = 0.0, empty


@hot
def reset(net: Network, tally: Tally, truth: Flags) -> None:
    for node in range(len(net.nodes)):
        clear(net, tally, node)
    for state in range(net.states):
        tally.truth[state] = truth[state]
        if truth[state]:
            for link in range(net.out_start[state], net.out_start[state + 1]):
                apply(net, tally, net.effects[first_effect(net, True) + link])
    for node in range(len(net.nodes)):
        tally.factor[node] = factor(net, tally, node)


@inlined
def times(logged: float, rest: float, ratio: float) -> tuple[float, float]:
    """Multiplies exp(logged) * rest by a ratio, taking a logarithm only to avoid overflow."""
    rest *= ratio
    if 1e-100 < rest < 1e100:
        return logged, rest
    return logged + math.log(rest), 1.0


@hot
def toggle(net: Network, tally: Tally, state: int) -> float:
    """Returns the change in the log of the product of the factors."""
    tally.truth[state] = not tally.truth[state]
    value = factor(net, tally, state)
    logged, rest = 0.0, value / tally.factor[state]
    tally.factor[state] = value
    first = first_effect(net, tally.truth[state])
    for link in range(net.out_start[state], net.out_start[state + 1]):
        effect = net.effects[np.uint64(first + link)]
        apply(net, tally, effect)
        value = factor(net, tally, effect.target)
        logged, rest = times(logged, rest, value / tally.factor[effect.target])
        tally.factor[effect.target] = value
    return logged + math.log(rest)


@hot
def log_product(tally: Tally) -> float:
    logged, rest = 0.0, 1.0
    for value in tally.factor:
        logged, rest = times(logged, rest, value)
    return logged + math.log(rest)
