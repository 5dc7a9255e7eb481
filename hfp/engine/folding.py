"""Builds the network for a case. An absent finding with only causes becomes one factor a cause."""

import math

import numpy as np

from hfp.engine.compiled import Flags, Floats, Records, kernel
from hfp.engine.network import CAUSE, NOISY, Network, make_network


def fold_evidence(
    states: int, nodes: Records, links: Records, tables: Floats, active: Flags
) -> tuple[Network, float]:
    """The network of the active nodes, and the log of a constant factor that it leaves out."""
    nodes, links = nodes.copy(), links.copy()
    node_count, link_count, log_constant = _fold(nodes, links, active.copy())
    return make_network(states, nodes[:node_count], links[:link_count], tables), log_constant


@kernel
def _fold(nodes: Records, links: Records, active: Flags) -> tuple[int, int, float]:
    """Moves the nodes and links that remain to the front of their arrays."""
    folds = np.empty(len(nodes), np.bool_)
    for index in range(len(nodes)):
        node = nodes[index]
        folds[index] = active[index] and node.kind == NOISY and node.if_true == 0
    for link in links:
        folds[link.target] &= link.kind == CAUSE
    for link in links:
        if folds[link.target]:
            nodes[link.source].if_true *= 1 - link.p
    numbers, node_count, link_count, log_constant = np.empty(len(nodes), np.int64), 0, 0, 0.0
    for index in range(len(nodes)):
        if folds[index]:
            active[index] = False
            log_constant += math.log(1 - nodes[index].prior)
        elif active[index]:
            numbers[index], nodes[node_count] = node_count, nodes[index]
            node_count += 1
    for index in range(len(links)):
        if active[links[index].target]:
            links[link_count] = links[index]
            links[link_count].target = numbers[links[index].target]
            link_count += 1
    return node_count, link_count, log_constant
