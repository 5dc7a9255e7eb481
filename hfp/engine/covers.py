"""Steps 4 to 8 of Long's algorithm: from the abnormal findings to causes that cover them."""

from typing import NamedTuple

import numpy as np

from hfp.engine.compiled import Flags, Floats, Ints, kernel
from hfp.engine.consequences import Fixed
from hfp.engine.network import CAUSE, COUNT, FIRST, NOISY, Network
from hfp.engine.paths import ROOT, PathTrees

ALMOST = 4  # a seed accounts for at most this many findings fewer than the best
MAX_SEEDS = 6
COVERS_PER_SEED = 2


class Abnormal(NamedTuple):
    """The findings, and the true states, that need an explanation."""

    prevalence: Floats  # the chance of each with no cause
    strength: Floats  # [state, finding]: the chance that the state produces it directly


class Accounts(NamedTuple):
    best: Floats  # [root, finding]: the probability of the best path
    prior: Floats  # of each root, by its best path if that beats its own prior
    origin: Ints  # that path, or ROOT


@kernel
def abnormal_findings(net: Network, fixed: Fixed) -> Abnormal:
    """Step 4."""
    chosen, count = np.empty(len(net.nodes), np.int64), 0
    for index in range(len(net.nodes)):
        node = net.nodes[index]
        if index < net.states:
            wanted = fixed[index] == 1
        elif node.kind == NOISY:
            wanted = node.if_true > node.if_false
        elif node.kind == COUNT:
            wanted = net.tables[node.table] == 0
        else:  # tables are scaled to a highest value of 1
            sources = net.in_start[index + 1] - net.in_start[index]
            wanted = node.kind == FIRST and net.tables[node.table + sources] < 0.5
        chosen[count] = index
        count += wanted
    prevalence, strength = np.zeros(count), np.zeros((net.states, count))
    for finding in range(count):
        index = chosen[finding]
        node, start, stop = net.nodes[index], net.in_start[index], net.in_start[index + 1]
        first = node.kind == FIRST
        prevalence[finding] = net.tables[node.table + stop - start] if first else node.prior
        for place in range(start, stop):
            link = net.links[net.inward[place]]
            if first:
                strength[link.source, finding] = net.tables[node.table + int(link.fit)]
            elif link.kind == CAUSE or node.kind == COUNT:
                strength[link.source, finding] = link.p
    return Abnormal(prevalence, strength)


@kernel
def possible_causes(
    net: Network, fixed: Fixed, trees: PathTrees, whole: Floats, abnormal: Abnormal
) -> Accounts:
    """Step 5: the primary and diagnostic states that have a path to each finding."""
    best = np.zeros(abnormal.strength.shape)
    prior, origin = np.empty(net.states), np.full(net.states, ROOT)
    for root in range(net.states):
        node = net.nodes[root]
        prior[root] = fixed[root] if fixed[root] >= 0 else node.prior * node.if_true
    reach = np.zeros(net.states)
    for root in range(net.states):
        start, stop = trees.start[root], trees.start[root + 1]
        for path in range(start, stop):
            end = trees.end[path]
            reach[end] = max(reach[end], whole[path])
            if trees.diagnostic[end] and end > root and prior[root] * whole[path] > prior[end]:
                prior[end], origin[end] = prior[root] * whole[path], path
        for path in range(start, stop):
            end = trees.end[path]
            if reach[end]:
                for finding in range(len(abnormal.prevalence)):
                    through = reach[end] * abnormal.strength[end, finding]
                    best[root, finding] = max(best[root, finding], through)
                reach[end] = 0.0
    return Accounts(best, prior, origin)


def seeds(accounts: Accounts, gains: Floats) -> Ints:
    """Step 6: the roots that account for almost as many findings as any, the likeliest first."""
    counts = np.count_nonzero(gains, axis=1) * (accounts.prior > 0)
    chosen = np.flatnonzero(counts >= max(counts.max() - ALMOST, 1))
    worth = np.log(accounts.prior[chosen]) + gains[chosen].sum(axis=1)
    return chosen[np.argsort(-worth, kind="stable")[:MAX_SEEDS]]


def cover_sets(accounts: Accounts, abnormal: Abnormal, fixed: Fixed) -> Flags:
    """Steps 7 and 8, one set of roots a row. Every set holds the states that are known true."""
    gains = np.log(np.maximum(accounts.best / np.maximum(abnormal.prevalence, 1e-30), 1))
    gains[accounts.prior == 0] = 0
    known = fixed == 1
    covers = [known]
    for seed in seeds(accounts, gains):
        siblings: list[Flags] = []
        for choice in range(COVERS_PER_SEED):
            cover = known.copy()
            cover[seed] = True
            _complete_cover(cover, gains, accounts.prior, choice)
            if all((sibling > cover).any() for sibling in siblings):
                siblings.append(cover)
        covers += siblings
    return np.array(list({cover.tobytes(): cover for cover in covers}.values()))


@kernel
def _complete_cover(cover: Flags, gains: Floats, prior: Floats, choice: int) -> None:
    """Adds roots for the findings without a cause, passing over the best `choice` at first."""
    uncovered = np.ones(gains.shape[1])
    passed_over = np.zeros(len(cover), np.bool_)
    while True:
        for root in range(len(cover)):
            if cover[root]:
                for finding in range(len(uncovered)):
                    uncovered[finding] *= gains[root, finding] == 0
        best, best_worth = -1, -np.inf
        for root in range(len(cover)):
            gain = 0.0
            for finding in range(len(uncovered)):
                gain += gains[root, finding] * uncovered[finding]
            if gain and not passed_over[root] and gain + np.log(prior[root]) > best_worth:
                best, best_worth = root, gain + np.log(prior[root])
        if best < 0:
            return
        passed_over[best], cover[best] = True, choice <= 0
        choice -= 1
