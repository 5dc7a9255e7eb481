"""Long's causal paths: one tree from each primary or diagnostic state, computed once.

A path shares all but its last link with its parent, and stops at a diagnostic state. The link
that ends a path in a finding is added for each case.
"""

from typing import NamedTuple

import numpy as np

from hfp.engine.bits import bit, bit_matrix, intersects, word_count
from hfp.engine.compiled import Flags, Floats, Ints, Words, hot, kernel
from hfp.engine.network import CAUSE, Network

FLOOR = 1e-3  # local search recovers the paths that are left out
PATHS_PER_STATE = 60
MAX_WORDS = 8_000_000
ROOT = -1


class PathTrees(NamedTuple):
    start: Ints  # a state's tree is the paths from its start to the next, parents first
    parent: Ints  # ROOT for the path that is the root alone
    end: Ints
    rank: Ints  # the place of the last link among the links from the parent's end
    members: Words
    diagnostic: Flags


def causal_paths(net: Network, lowest: Floats, diagnostic: Flags) -> PathTrees:
    """`net` holds the highest probability that each link can take, and `lowest` the lowest.

    Where paths explode, the floor on their probability rises until they fit.
    """
    cap = max(min(PATHS_PER_STATE * net.states, MAX_WORDS // word_count(net.states)), net.states)
    start = np.zeros(net.states + 1, np.int64)
    parent, end, rank = (np.empty(cap, np.int64) for _ in range(3))
    floor = FLOOR
    while not _grow_trees(net, lowest, diagnostic, floor, start, parent, end, rank):
        floor *= 3
    count = start[-1]
    members = bit_matrix(count, net.states)
    trees = PathTrees(start, parent[:count], end[:count], rank[:count], members, diagnostic)
    _mark_members(trees)
    return trees


@kernel
def _grow_trees(
    net: Network,
    lowest: Floats,
    diagnostic: Flags,
    floor: float,
    start: Ints,
    parent: Ints,
    end: Ints,
    rank: Ints,
) -> bool:
    """Returns whether the trees fit in the arrays."""
    best_case, on_path = np.empty(len(parent)), np.zeros(net.states)
    count = 0
    for root in range(net.states):
        start[root] = path = count
        if diagnostic[root] or net.nodes[root].prior > 0:
            if count == len(parent):
                return False
            parent[count], end[count], best_case[count] = ROOT, root, 1.0
            count += 1
        while path < count:
            last = end[path]
            if parent[path] == ROOT or not diagnostic[last]:
                _mark_path(parent, end, path, best_case, on_path, 1.0)
                for index in range(net.out_start[last], net.out_start[last + 1]):
                    link = net.links[index]
                    probability = best_case[path] * link.p
                    if link.kind != CAUSE or probability < floor or on_path[link.target]:
                        continue
                    if _dominated(net, lowest, on_path, index, probability):
                        continue
                    if count == len(parent):
                        return False
                    parent[count], end[count], best_case[count] = path, link.target, probability
                    rank[count] = index - net.out_start[last]
                    count += 1
                _mark_path(parent, end, path, best_case, on_path, 0.0)
            path += 1
    start[net.states] = count
    return True


@hot
def _mark_path(
    parent: Ints, end: Ints, path: int, best_case: Floats, on_path: Floats, scale: float
) -> None:
    while path != ROOT:
        on_path[end[path]] = best_case[path] * scale
        path = parent[path]


@hot
def _dominated(net: Network, lowest: Floats, on_path: Floats, last: int, highest: float) -> bool:
    """Whether the path is a detour around a link that is always more probable."""
    target = net.links[last].target
    for place in range(net.in_start[target], net.in_start[target + 1]):
        index = net.inward[place]
        shortcut = net.links[index]
        bypasses = index != last and shortcut.kind == CAUSE
        if bypasses and on_path[shortcut.source] * lowest[index] >= highest:
            return True
    return False


@kernel
def _mark_members(trees: PathTrees) -> None:
    for path in range(len(trees.end)):
        if trees.parent[path] != ROOT:
            for word in range(trees.members.shape[1]):
                trees.members[path, word] = trees.members[trees.parent[path], word]
        trees.members[path, trees.end[path] >> 6] |= bit(trees.end[path])


@kernel
def path_probabilities(net: Network, trees: PathTrees, false: Words) -> tuple[Floats, Floats]:
    """Step 2: for this case, each path's last step and its whole probability.

    A step is discounted by the absent findings that its state would produce, and a path through a
    false state is discarded.
    """
    step, whole = np.ones(len(trees.end)), np.ones(len(trees.end))
    for path in range(len(trees.end)):
        parent, node = trees.parent[path], net.nodes[trees.end[path]]
        if intersects(trees.members, path, false):
            step[path] = whole[path] = 0.0
        elif parent != ROOT:
            link = net.links[net.out_start[trees.end[parent]] + trees.rank[path]]
            step[path] = link.p * (node.if_true if node.if_false else 1.0)
            whole[path] = whole[parent] * step[path]
    return step, whole
