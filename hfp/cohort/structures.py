"""Structures from pyAgrum's score-based search."""

from pathlib import Path
from tempfile import TemporaryDirectory

import numpy as np
import pandas as pd
import pyagrum as gum

from hfp.cohort.inference import unconnected
from hfp.cohort.network import Constraints, Parents, Sample
from hfp.cohort.variables import UNKNOWN

MAX_PARENTS = 3


def score_based(sample: Sample, constraints: Constraints, random: np.random.Generator) -> Parents:
    """Hill climbing with a tabu list, on the Akaike score, which suits prediction."""
    learner = _learner(sample, constraints, random)
    required = [second for _, second in constraints.required]
    learner.setMaxIndegree(max([MAX_PARENTS, *map(required.count, required)]))
    learner.useLocalSearchWithTabuList()
    return _parents(learner)


def tree_augmented(
    sample: Sample, constraints: Constraints, random: np.random.Generator
) -> Parents:
    """Each finding depends on the outcomes and on at most one other finding."""
    learner = _learner(sample, constraints, random)
    for outcome in sample.outcomes:
        for node in range(outcome + 1, len(sample.variables)):
            if (outcome, node) not in constraints.forbidden | constraints.required:
                learner.addMandatoryArc(outcome, node)
        for finding in sample.findings:
            learner.addForbiddenArc(finding, outcome)
    required = [second for first, second in constraints.required if first in sample.findings]
    learner.setMaxIndegree(sample.outcome_count + max([1, *map(required.count, required)]))
    learner.useGreedyHillClimbing()
    return _parents(learner)


def _learner(
    sample: Sample, constraints: Constraints, random: np.random.Generator
) -> gum.BNLearner:
    # pyAgrum reads only files, and given a data frame it leaves one behind with the patients in it.
    with TemporaryDirectory() as folder:
        path = Path(folder, "states.csv")
        names = [f"v{node}" for node in range(len(sample.variables))]
        pd.DataFrame(_filled(sample, random), columns=names).to_csv(path, index=False)
        learner = gum.BNLearner(str(path), unconnected(sample.sizes))
    learner.setNumberOfThreads(1)
    learner.useScoreAIC()
    for first, second in constraints.required:
        learner.addMandatoryArc(first, second)
    for first, second in constraints.forbidden:
        learner.addForbiddenArc(first, second)
        learner.addForbiddenArc(second, first)
    return learner


def _filled(sample: Sample, random: np.random.Generator) -> np.ndarray:
    """The search needs every value. A random patient's adds no dependence that is not there."""
    codes = sample.codes.copy()
    for column in codes.T:
        unknown = column == UNKNOWN
        if unknown.any():
            column[unknown] = random.choice(column[~unknown], unknown.sum())
    return codes


def _parents(learner: gum.BNLearner) -> Parents:
    dag = learner.learnDAG()
    return tuple(tuple(sorted(dag.parents(node))) for node in range(learner.nbCols()))
