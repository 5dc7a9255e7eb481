"""Quick estimates along the forward cause links, which treat all paths as independent."""

import numpy as np

from hfp.engine.compiled import Flags, Floats, Ints, Records, kernel
from hfp.engine.network import CAUSE, Network
from hfp.engine.tally import Tally, apply, clear, factor, first_effect, make_tally


@kernel
def rough_prevalences(nodes: Records, links: Records) -> Floats:
    """Each node's chance in the absence of evidence. Links are sorted by source."""
    miss = np.empty(len(nodes))
    for node in range(len(nodes)):
        miss[node] = 1 - nodes[node].prior
    for link in links:
        if link.kind == CAUSE and link.source < link.target:
            miss[link.target] *= 1 - link.p * (1 - miss[link.source])
    for node in range(len(nodes)):
        miss[node] = 1 - miss[node]
    return miss


@kernel
def reach(links: Records, targets: Flags, stops: Flags) -> Floats:
    """Each node's chance of producing some target, by no path through a stop."""
    reached = np.zeros(len(targets))
    for index in range(len(links) - 1, -1, -1):
        link = links[index]
        if link.kind == CAUSE and link.source < link.target and not stops[link.target]:
            onward = 1.0 if targets[link.target] else reached[link.target]
            reached[link.source] += (1 - reached[link.source]) * link.p * onward
    return reached


def factors(net: Network, samples: Flags, nodes: Ints) -> Floats:
    """The product of some factor nodes, in each of the samples [sample, state]."""
    products = np.ones(len(samples))
    _factors(net, make_tally(net), np.ascontiguousarray(samples), nodes, products)
    return products


@kernel
def _factors(net: Network, tally: Tally, samples: Flags, nodes: Ints, products: Floats) -> None:
    for sample in range(len(samples)):
        for node in nodes:
            clear(net, tally, node)
            for place in range(net.in_start[node], net.in_start[node + 1]):
                link = net.inward[place]
                if samples[sample, net.links[link].source]:
                    apply(net, tally, net.effects[first_effect(net, True) + link])
            products[sample] *= factor(net, tally, node)
