"""Keeps a Markov chain from sets in which a loop sustains itself.

The chain's factors let every true source count. For each true state on a loop it also carries
which links fired, drawn given that one did, and it refuses a move after which growth along them
fails to reach every true state. Summed over the fired links, that is exactly the model's weight.
"""

from typing import NamedTuple

import numpy as np

from hfp.engine.compiled import Flags, Ints, Words, hot, inlined, uniform
from hfp.engine.network import CAUSE, CERTAIN, CORRECT, Network
from hfp.engine.weights import sources_miss_and_keep

FALSE = 0
ROOTED = 1  # fired by its prior, or by a cause outside its loop
FORWARD = 2  # fired by a cause that comes before it
DOUBTFUL = 3


class Support(NamedTuple):
    """Both arrays hold the chain's own half and then a trial's half."""

    fired: Flags  # by place among the links into a state
    footing: Ints
    doubtful: Ints  # how many states are, in its one item
    reached: Flags


def make_support(net: Network) -> Support:
    fired, footing = np.zeros(2 * len(net.links), np.bool_), np.zeros(2 * net.states, np.int64)
    return Support(fired, footing, np.zeros(1, np.int64), np.zeros(net.states, np.bool_))


@hot
def draw_support(
    net: Network, truth: Flags, support: Support, state: int, random: Words, generous: bool
) -> int:
    """Draws which links fired a state, and returns its footing. If generous, all that could did."""
    if not truth[state]:
        return FALSE
    node, start, stop = net.nodes[state], net.in_start[state], net.in_start[state + 1]
    miss = sources_miss_and_keep(net, truth, state)[0]
    if uniform(random) * (1 - miss) < node.prior or (generous and node.prior > 0):
        return ROOTED
    any_fired, footing = False, DOUBTFUL
    unfired = 1 - node.prior  # the chance that the prior and the links so far all failed
    for place in range(start, stop):
        link = net.links[net.inward[place]]
        support.fired[place] = False
        if not truth[link.source] or link.kind == CORRECT or link.p == 0:
            continue
        some_left = 1.0 if any_fired else 1 - miss / max(unfired, CERTAIN)
        unfired *= 1 - link.p
        if generous or uniform(random) * some_left < link.p:
            support.fired[place] = any_fired = True
            if link.kind == CAUSE and net.nodes[link.source].loop != node.loop:
                return ROOTED
            if link.kind == CAUSE and link.source < state:
                footing = FORWARD
    return footing


@inlined
def _set_footing(support: Support, state: int, footing: int) -> None:
    support.doubtful[0] += (footing == DOUBTFUL) - (support.footing[state] == DOUBTFUL)
    support.footing[state] = footing


@hot
def start_support(net: Network, truth: Flags, support: Support, random: Words) -> None:
    for state in range(net.states):
        if net.nodes[state].loop >= 0:
            _set_footing(support, state, draw_support(net, truth, support, state, random, True))


@hot
def reground(
    net: Network, truth: Flags, support: Support, nodes: Ints, count: int, random: Words
) -> bool:
    """Draws new support for some nodes. Keeps it and returns True if growth reaches every state."""
    links = len(net.links)
    for index in range(count):
        state = nodes[index]
        if net.nodes[state].loop < 0:
            continue
        support.footing[net.states + state] = support.footing[state]
        if support.footing[state] > ROOTED:
            for place in range(net.in_start[state], net.in_start[state + 1]):
                support.fired[links + place] = support.fired[place]
        _set_footing(support, state, draw_support(net, truth, support, state, random, False))
    if support.doubtful[0] == 0 or _all_reached(net, truth, support):
        return True
    for index in range(count):
        state = nodes[index]
        if net.nodes[state].loop >= 0:
            _set_footing(support, state, support.footing[net.states + state])
            for place in range(net.in_start[state], net.in_start[state + 1]):
                support.fired[place] = support.fired[links + place]
    return False


@hot
def _all_reached(net: Network, truth: Flags, support: Support) -> bool:
    reached, left = support.reached, 0
    for state in range(net.states):
        waits = support.footing[state] > ROOTED
        reached[state] = truth[state] & (not waits)
        left += waits
    while left:
        before = left
        for state in range(net.states):
            if support.footing[state] <= ROOTED or reached[state]:
                continue
            fired, caused = False, False
            for place in range(net.in_start[state], net.in_start[state + 1]):
                link = net.links[net.inward[place]]
                if reached[link.source]:
                    fired, caused = fired or support.fired[place], caused or link.kind == CAUSE
            if fired and caused:
                reached[state], left = True, left - 1
        if left == before:
            return False
    return True
