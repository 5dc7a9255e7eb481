"""Long's hypothesis generator (Applied Artificial Intelligence 1989, section 7.1).

Steps 9 to 11 are here. Step 2 is in `paths`, 3 in `consequences`, 4 to 8 in `covers`, 12 and 14
in `weights`, and 13 in `climbing`.
"""

import numpy as np

from hfp.engine.bits import bit, bit_vector
from hfp.engine.compiled import Flags, Floats, Ints, hot, kernel, routine
from hfp.engine.consequences import Fixed
from hfp.engine.covers import Abnormal, Accounts, abnormal_findings, cover_sets, possible_causes
from hfp.engine.network import Network
from hfp.engine.paths import ROOT, PathTrees, path_probabilities

CUT = 0.01


def generate_hypotheses(net: Network, trees: PathTrees, fixed: Fixed) -> Flags:
    """One unpruned hypothesis a row, from each cover set."""
    step, whole = path_probabilities(net, trees, bit_vector(fixed == 0))
    abnormal = abnormal_findings(net, fixed)
    accounts = possible_causes(net, fixed, trees, whole, abnormal)
    hypotheses = cover_sets(accounts, abnormal, fixed)
    for hypothesis in hypotheses:
        build_hypothesis(hypothesis, trees, step, whole, abnormal, accounts)
    return hypotheses


def rank_by_weight(log_weights: list[float]) -> list[int]:
    """Step 15: the best hypothesis, and then all others above one percent of it."""
    least = max(log_weights) + np.log(CUT)
    kept = [index for index, weight in enumerate(log_weights) if weight > least]
    return sorted(kept, key=lambda index: -log_weights[index])


@kernel
def build_hypothesis(
    hypothesis: Flags,
    trees: PathTrees,
    step: Floats,
    whole: Floats,
    abnormal: Abnormal,
    accounts: Accounts,
) -> None:
    """Grows a cover set, in place, into a complete explanation."""
    paths, count = np.empty(len(whole), np.int64), 0
    for root in range(len(hypothesis)):
        if hypothesis[root]:
            for path in range(trees.start[root], trees.start[root + 1]):
                paths[count] = path
                count += whole[path] > 0
    paths = paths[:count]
    for root in range(len(hypothesis) - 1, -1, -1):
        if hypothesis[root]:  # a diagnostic state that is not primary brings its own cause
            add_path(hypothesis, trees, accounts.origin[root])
    first, second = two_best_paths(trees, paths, whole, abnormal)
    add_common_states(hypothesis, trees, paths, abnormal, first)
    added = np.empty(len(whole))
    waiting = np.ones(len(first), np.bool_)
    for _attempt in range(2):  # a finding left unexplained is tried again
        for finding in order_by_gap(first, second):
            if waiting[finding]:
                path = best_path(hypothesis, trees, paths, step, abnormal, finding, added)
                add_path(hypothesis, trees, path)
                waiting[finding] = path == ROOT


@hot
def add_path(hypothesis: Flags, trees: PathTrees, path: int) -> None:
    """Adds a path's states from its end back to the first that the hypothesis already holds."""
    last = path
    while path != ROOT and (path == last or not hypothesis[trees.end[path]]):
        if path == last and hypothesis[trees.end[path]] and not trees.diagnostic[trees.end[path]]:
            return
        hypothesis[trees.end[path]] = True
        path = trees.parent[path]


@routine
def two_best_paths(
    trees: PathTrees, paths: Ints, whole: Floats, abnormal: Abnormal
) -> tuple[Floats, Floats]:
    first, second = np.zeros(len(abnormal.prevalence)), np.zeros(len(abnormal.prevalence))
    for path in paths:
        for finding in range(len(first)):
            probability = whole[path] * abnormal.strength[trees.end[path], finding]
            second[finding] = max(second[finding], min(first[finding], probability))
            first[finding] = max(first[finding], probability)
    return first, second


@routine
def add_common_states(
    hypothesis: Flags, trees: PathTrees, paths: Ints, abnormal: Abnormal, first: Floats
) -> None:
    """Step 9: the states on every path to a finding, by intersecting the paths' bit vectors."""
    common = np.empty(trees.members.shape[1], np.uint64)
    for finding in range(len(first)):
        if first[finding] <= abnormal.prevalence[finding]:
            continue
        for word in range(len(common)):
            common[word] = ~np.uint64(0)
        for path in paths:
            if abnormal.strength[trees.end[path], finding]:
                for word in range(len(common)):
                    common[word] &= trees.members[path, word]
                example = path
        while example != ROOT:
            state = trees.end[example]
            hypothesis[state] |= bool(common[state >> 6] & bit(state))
            example = trees.parent[example]


@routine
def order_by_gap(first: Floats, second: Floats) -> Ints:
    """Step 10: the findings whose best path is most clearly best come first."""
    order = np.empty(len(first), np.int64)
    for finding in range(len(first)):
        place, gap = finding, first[finding] - second[finding]
        while place and first[order[place - 1]] - second[order[place - 1]] < gap:
            order[place] = order[place - 1]
            place -= 1
        order[place] = finding
    return order


@hot
def best_path(
    hypothesis: Flags,
    trees: PathTrees,
    paths: Ints,
    step: Floats,
    abnormal: Abnormal,
    finding: int,
    added: Floats,
) -> int:
    """Step 11: the best path from any state of the hypothesis, unless prevalence beats it."""
    best, best_probability = ROOT, abnormal.prevalence[finding]
    for path in paths:
        end = trees.end[path]
        added[path] = 1.0 if hypothesis[end] else added[trees.parent[path]] * step[path]
        probability = added[path] * abnormal.strength[end, finding]
        if probability > best_probability:
            best, best_probability = path, probability
    return best
