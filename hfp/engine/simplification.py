"""Takes out of the sampler's way what the evidence makes irrelevant, with posteriors unchanged.

This is the simplification of Zhang et al. (2021, appendix), for this model. A state with no
remaining effects is summed out: it vanishes if nothing is known of it, passes its evidence up if it
has one link, and is otherwise a factor. States on loops, and those that exclude others, stay.
"""

from typing import NamedTuple

import numpy as np

from hfp.engine.compiled import Flags, Floats, Records, Words, kernel, uniform
from hfp.engine.consequences import Fixed
from hfp.engine.network import (
    CAUSE,
    CORRECT,
    FREE,
    MEMBER,
    NOISY,
    Network,
    chance,
    make_network,
    missing,
)


class Simplified(NamedTuple):
    net: Network
    summed_out: Flags


def simplify(net: Network, fixed: Fixed) -> Simplified:
    nodes, kept = net.nodes.copy(), np.ones(len(net.links), np.bool_)
    summed_out = np.zeros(net.states, np.bool_)
    _sum_out(net, fixed, nodes, kept, summed_out)
    return Simplified(make_network(net.states, nodes, net.links[kept], net.tables), summed_out)


@kernel
def _sum_out(net: Network, fixed: Fixed, nodes: Records, kept: Flags, summed_out: Flags) -> None:
    for index in range(len(kept)):
        link = net.links[index]
        kept[index] = fixed[link.source] != 0 or link.kind == MEMBER
    for state in range(net.states - 1, -1, -1):
        node = nodes[state]
        needed = node.loop >= 0 or fixed[state] != FREE
        for index in range(net.out_start[state], net.out_start[state + 1]):
            needed |= kept[index]
        if needed:
            continue
        summed_out[state], node.kind = True, NOISY
        start, stop = net.in_start[state], net.in_start[state + 1]
        lone_cause = stop - start == 1 and net.links[net.inward[start]].kind == CAUSE
        if lone_cause:
            link = net.links[net.inward[start]]
            gap = node.if_false - node.if_true
            nodes[link.source].if_true *= node.if_true + gap * (1 - node.prior) * (1 - link.p)
            nodes[link.source].if_false *= node.if_true + gap * (1 - node.prior)
        if lone_cause or node.if_true == node.if_false:
            for place in range(start, stop):
                kept[net.inward[place]] = False


@kernel
def fill_in(net: Network, simplified: Simplified, samples: Flags, random: Words) -> Floats:
    """Draws the summed-out states into samples [state, sample], and returns their mean chances."""
    count = samples.shape[1]
    means, products = np.zeros(net.states), np.empty((3, count))
    caused = np.empty(count, np.bool_)
    for state in range(net.states):
        if not simplified.summed_out[state]:
            continue
        for sample in range(count):
            products[0, sample] = products[1, sample] = products[2, sample] = 1.0
            caused[sample] = False
        for place in range(net.in_start[state], net.in_start[state + 1]):
            link = net.links[net.inward[place]]
            product, source, p = products[link.kind], samples[link.source], link.p
            is_cause = link.kind == CAUSE
            for sample in range(count):
                product[sample] *= 1 - p * source[sample]
                caused[sample] |= source[sample] & is_cause
        node = simplified.net.nodes[state]
        prior, if_true, if_false, total = node.prior, node.if_true, node.if_false, 0.0
        for sample in range(count):
            miss = missing(prior, products[0, sample], products[1, sample], caused[sample])
            true = chance(miss, products[CORRECT, sample], True) * if_true
            true /= true + chance(miss, products[CORRECT, sample], False) * if_false
            samples[state, sample] = uniform(random) < true
            total += true
        means[state] = total / count
    return means
