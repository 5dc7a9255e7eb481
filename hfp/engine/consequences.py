"""Step 3 of Long's algorithm: the states that the evidence makes definitely true or false."""

import numpy as np
from numpy.typing import NDArray

from hfp.engine.compiled import hot, kernel
from hfp.engine.network import CAUSE, CORRECT, COUNT, FREE, NOISY, Network

Fixed = NDArray[np.int8]  # for each state: FREE, 0 or 1


@kernel
def definite_consequences(net: Network) -> Fixed:
    """Every rule is sound, so search and sampling can both hold these states still.

    Where the evidence contradicts itself the first conclusion stands, and no set has any weight.
    """
    fixed = np.empty(len(net.nodes), np.int8)
    for index in range(len(net.nodes)):
        node = net.nodes[index]
        certain = node.kind <= NOISY and (node.if_true == 0 or node.if_false == 0)
        fixed[index] = node.if_false == 0 if certain else FREE
    changed = True
    while changed:
        changed = False
        for index in range(len(net.nodes)):
            if net.nodes[index].kind <= NOISY:
                changed |= _follow_links(net, fixed, index)
            elif net.nodes[index].kind == COUNT:
                changed |= _follow_count(net, fixed, index)
    return fixed[: net.states]


@hot
def _fix(fixed: Fixed, node: int, truth: bool) -> bool:
    if fixed[node] != FREE:
        return False
    fixed[node] = truth
    return True


@hot
def _follow_links(net: Network, fixed: Fixed, node: int) -> bool:
    start, stop = net.in_start[node], net.in_start[node + 1]
    causes, last_cause, correctable = 0, 0, False
    for place in range(start, stop):
        link = net.links[net.inward[place]]
        if fixed[link.source] != 0:
            correctable |= link.kind == CORRECT
            if link.kind == CAUSE:
                causes, last_cause = causes + 1, link.source
    changed = False
    if net.nodes[node].prior == 0 and causes == 0:
        changed |= _fix(fixed, node, False)
    elif net.nodes[node].prior == 0 and causes == 1 and fixed[node] == 1:
        changed |= _fix(fixed, last_cause, True)
    elif net.nodes[node].prior == 1 and not correctable:
        changed |= _fix(fixed, node, True)
    for place in range(start, stop):
        link = net.links[net.inward[place]]
        if link.p == 1 and (link.kind == CORRECT or (link.kind == CAUSE and not correctable)):
            outcome = link.kind == CAUSE
            if fixed[link.source] == 1:
                changed |= _fix(fixed, node, outcome)
            elif fixed[node] == (not outcome):
                changed |= _fix(fixed, link.source, False)
    return changed


@hot
def _follow_count(net: Network, fixed: Fixed, node: int) -> bool:
    start, stop, table = net.in_start[node], net.in_start[node + 1], net.nodes[node].table
    true, free = 0, 0
    for place in range(start, stop):
        source = net.links[net.inward[place]].source
        true, free = true + (fixed[source] == 1), free + (fixed[source] == FREE)
    no_more = net.tables[table + 2] == 0 and (true >= 1 or net.tables[table + 1] == 0)
    last_hope = net.tables[table] == 0 and true == 0 and free == 1
    changed = False
    if no_more or last_hope:
        for place in range(start, stop):
            changed |= _fix(fixed, net.links[net.inward[place]].source, last_hope)
    return changed
