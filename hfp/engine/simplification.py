"""Takes out of the sampler's way what the evidence makes irrelevant, with posteriors unchanged.

This is the simplification of Zhang et al. (2021, appendix), for this model. A state with no
remaining effects is summed out: it vanishes if nothing is known of it, passes its evidence up if it
has one link, and is otherwise a factor. States on loops, and those that exclude others, stay.
"""

from typing import NamedTuple

import numpy as np

from hfp.engine.compiled import Flags, Records, kernel
from hfp.engine.consequences import Fixed
from hfp.engine.network import CAUSE, FREE, NOISY, Network


class Simplified(NamedTuple):
    nodes: Records
    kept: Flags  # by link
    summed_out: Flags


def simplify(net: Network, fixed: Fixed) -> Simplified:
    kept = fixed[net.links["source"]] == FREE
    simplified = Simplified(net.nodes.copy(), kept, np.zeros(net.states, np.bool_))
    _sum_out(net, fixed, *simplified)
    return simplified


@kernel
def _sum_out(net: Network, fixed: Fixed, nodes: Records, kept: Flags, summed_out: Flags) -> None:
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
        if lone_cause and kept[net.inward[start]]:
            link = net.links[net.inward[start]]
            gap = node.if_false - node.if_true
            nodes[link.source].if_true *= node.if_true + gap * (1 - node.prior) * (1 - link.p)
            nodes[link.source].if_false *= node.if_true + gap * (1 - node.prior)
        if lone_cause or node.if_true == node.if_false:
            for place in range(start, stop):
                kept[net.inward[place]] = False
