"""One network from one set of patients by one method: banding, selection, structure, tables."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cached_property, partial

import numpy as np

from hfp.cohort import CohortError
from hfp.cohort.decomposable import Search, Step, directed
from hfp.cohort.logistic import logistic_network
from hfp.cohort.network import Constraints, Edge, Network, Sample
from hfp.cohort.parameters import fit_parameters
from hfp.cohort.plan import Method, Study
from hfp.cohort.selection import ranked
from hfp.cohort.structures import score_based, tree_augmented
from hfp.cohort.table import Floats, Table
from hfp.errors import LimitError

FINE_BANDS = 16
MAX_VALUES = 2_500_000  # patients times findings, of which each may become twenty terms
# How many findings a method keeps by default, and the most that it can be asked to.
FINDINGS = {
    Method.LOGISTIC: (60, 150),
    Method.TREE: (12, 100),
    Method.SCORE: (16, 60),
    Method.BACKWARD: (8, 14),
    Method.FORWARD: (8, 30),
}


@dataclass(frozen=True)
class Fit:
    method: Method
    network: Network
    steps: Sequence[Step] = ()


def check_request(study: Study, method: Method) -> None:
    """Refuse, before any work, a search that would outgrow memory."""
    usual, most = FINDINGS[method]
    most = min(most, MAX_VALUES // len(study.table))
    if min(study.plan.findings or usual, len(study.findings)) > most:
        raise LimitError(
            f"{method.label} can take at most {most} findings of these patients within memory. "
            "Reduce the number of findings, or choose another method."
        )


class Trainer:
    """Sees only the patients that it is given, so that nothing of a test part reaches a model."""

    def __init__(
        self, study: Study, table: Table, tables: int, checkpoint: Callable[[Method], None]
    ) -> None:
        self._study, self._table, self._tables, self._checkpoint = study, table, tables, checkpoint

    def fit(self, method: Method) -> Fit:
        self._checkpoint(method)
        random = np.random.default_rng(self._study.plan.seed)
        sample = self._selected(method)
        constraints = self._constraints(sample)
        steps: Sequence[Step] = ()
        if not sample.findings:
            network = fit_parameters(sample, tuple(sample.outcomes[:n] for n in sample.outcomes))
        elif method is Method.LOGISTIC:
            network = logistic_network(sample, self._positions(sample), constraints)
        elif method in (Method.TREE, Method.SCORE):
            structure = tree_augmented if method is Method.TREE else score_based
            network = fit_parameters(sample, structure(sample, constraints, random))
        else:
            checkpoint = partial(self._checkpoint, method)
            search = Search(sample, constraints, random, self._tables, checkpoint=checkpoint)
            backward = method is Method.BACKWARD
            graph = search.backward_elimination() if backward else search.forward_inclusion()
            network, steps = fit_parameters(sample, directed(graph)), search.steps
        if not constraints.met_by(network.parents):
            raise CohortError(f"{method.label} cannot keep to the required and forbidden edges.")
        return Fit(method, network, steps)

    @cached_property
    def _coarse(self) -> Sample:
        return self._study.sample(self._table)

    @cached_property
    def _ranking(self) -> list[str]:
        return [self._coarse.variables[node].name for node in ranked(self._coarse)]

    def _selected(self, method: Method) -> Sample:
        plan = self._study.plan
        names, sample = self._ranking, self._coarse
        if method is Method.LOGISTIC:
            # Every finding of this network is joined to every outcome.
            barred = {n for edge in plan.forbidden if set(edge) & set(plan.outcomes) for n in edge}
            names = [name for name in names if name not in barred]
            sample = self._study.sample(self._table, FINE_BANDS)
        names = names[: plan.findings or FINDINGS[method][0]]
        names = list(dict.fromkeys([*names, *(name for edge in plan.required for name in edge)]))
        nodes = {sample.variables[node].name: node for node in sample.findings}
        return sample.keep(nodes[name] for name in names if name in nodes)

    def _constraints(self, sample: Sample) -> Constraints:
        nodes = {variable.name: node for node, variable in enumerate(sample.variables)}

        def edges(pairs: Sequence[tuple[str, str]]) -> frozenset[Edge]:
            ends = [(nodes[a], nodes[b]) for a, b in pairs if a in nodes and b in nodes]
            return frozenset((min(pair), max(pair)) for pair in ends)

        return Constraints(edges(self._study.plan.required), edges(self._study.plan.forbidden))

    def _positions(self, sample: Sample) -> dict[int, Floats]:
        """The median in each state of each ordered finding, which a slip of entry cannot move."""
        positions = {}
        for node in sample.findings:
            variable, codes = sample.variables[node], sample.codes[:, node]
            numbers = self._table[variable.name].numbers
            if variable.cuts:
                held = np.unique(codes[~np.isnan(numbers)])
                medians = [np.nanmedian(numbers[codes == state]) for state in held]
                positions[node] = np.interp(np.arange(len(variable)), held, medians)
            elif variable.ordered:
                positions[node] = np.arange(len(variable), dtype=float)
        return positions
