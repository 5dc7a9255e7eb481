"""Accuracy and speed of learning from a cohort.

    python -m tests.benchmarks.cohort [FOLDER]

FOLDER holds head_injury.csv, dyspnea.csv and mi_complications.csv, which are not distributed.
"""

import sys
import time
from pathlib import Path
from unittest.mock import patch

import numpy as np
import pyagrum as gum

from hfp.cohort.decomposable import Search
from hfp.cohort.inference import posteriors, unconnected
from hfp.cohort.learning import learn
from hfp.cohort.network import Constraints, encode
from hfp.cohort.plan import Plan, prepare
from hfp.cohort.summary import scores_grid
from hfp.cohort.table import read_table
from hfp.cohort.variables import UNKNOWN
from tests.cohort.simulated import decomposable

PREDICTORS = ("age", "cause", "d.motor", "d.pupil", "hypoxia", "hypotens", "ctclass", "tsah")
DIAGNOSES = ("diagnosis_pneumonitis", "diagnosis_asthma_attack", "diagnosis_heart_failure")


def timed(work, *arguments):
    start = time.process_time()
    return work(*arguments), time.process_time() - start


@patch("hfp.cohort.independence._sparse", lambda counts: True)  # Monte Carlo for every test
def searches():
    sample, truth = decomposable(600)
    for search in (Search.backward_elimination, Search.forward_inclusion):
        graph, seconds = timed(search, Search(sample, Constraints(), np.random.default_rng(0)))
        found = sum(graph.has_edge(*edge) for edge in truth.edges)
        print(
            f"{search.__name__}, 8 variables, 600 patients, 1,000 tables a test: {seconds:.1f} s, "
            f"{found} of {len(truth.edges)} true edges and {len(graph.edges) - found} false"
        )


def validated(path, plan):
    result, seconds = timed(lambda: learn(prepare(read_table(path), plan)))
    print(f"\n{path.name}, {plan.outcomes[0]}: {seconds:.1f} s; tested on {result.validation}")
    grid = scores_grid(result.scores[plan.outcomes[0]])
    for row in (grid.header, *grid.rows):
        print(f"  {row[0]:22}", *(f"{cell:>13}" for cell in row[1:]))
    return result


def against_pyagrum(result):
    network = result.fit.network
    codes = encode(network.variables, result.study.table)[:300]
    codes[:, 0] = UNKNOWN
    peer = unconnected([len(variable) for variable in network.variables])
    for node, parents in enumerate(network.parents):
        for parent in reversed(parents):
            peer.addArc(parent, node)
        peer.cpt(node).fillWith(network.tables[node].ravel().tolist())

    def one_at_a_time():
        engine = gum.LazyPropagation(peer)
        engine.setNumberOfThreads(1)
        engine.addTarget(0)
        for row in codes.tolist():
            engine.setEvidence({f"v{n}": state for n, state in enumerate(row) if state != UNKNOWN})
            yield engine.posterior(0).toarray()

    theirs, their_seconds = timed(list, one_at_a_time())
    (ours,), seconds = timed(posteriors, network, codes, [0])
    print(
        f"\nPredicting {len(codes)} patients: {their_seconds / seconds:.1f} times as fast as "
        f"pyAgrum; the largest difference is {np.abs(ours - theirs).max():.0e}"
    )


def cohorts(folder):
    validated(folder / "head_injury.csv", Plan(["d.unfav"], PREDICTORS, group=("trial", "75")))
    for diagnosis in DIAGNOSES:
        validated(folder / "dyspnea.csv", Plan([diagnosis]))
    against_pyagrum(validated(folder / "mi_complications.csv", Plan(["LET_IS"])))


if __name__ == "__main__":
    searches()
    if len(sys.argv) > 1:
        cohorts(Path(sys.argv[1]))
