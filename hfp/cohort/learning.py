"""From a study to a validated model."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass

import numpy as np

from hfp.cohort import CohortError, baseline
from hfp.cohort.inference import posteriors
from hfp.cohort.methods import Fit, Trainer, check_request
from hfp.cohort.network import Network, encode
from hfp.cohort.plan import Method, Study
from hfp.cohort.scores import Scores, surprise
from hfp.cohort.splits import FOLDS, folds, split, validation_parts
from hfp.cohort.table import Floats, Table
from hfp.cohort.variables import UNKNOWN
from hfp.errors import LimitError

QUICK_TABLES = 200  # Monte Carlo tables a test, while methods are only being compared
MOST_COMPARED = 5000  # patients
LEAD = 1.5  # standard errors by which a method must beat the first to displace it
LAG = 1.0  # and by which it must trail the first to be given up early
DEFAULT, REGRESSION, CLINICIAN = "Default model", "Logistic regression", "Clinician"

Progress = Callable[[float, str], None]  # may raise CancelledError


@dataclass(frozen=True, eq=False)
class Result:
    study: Study
    fit: Fit  # on all patients
    validation: str
    scores: Mapping[str, Sequence[Scores]]  # by outcome; the first is of the model itself
    notes: Sequence[str]


def learn(study: Study, progress: Progress = lambda share, text: None) -> Result:
    """Validate the whole procedure, the choice of method included, then run it on everyone."""
    return _Run(study, progress).result()


def predictions(network: Network, table: Table) -> list[Floats]:
    """For each outcome, patients by values. The table's own outcomes are not looked at."""
    codes = encode(network.variables, table)
    codes[:, network.outcomes] = UNKNOWN
    return posteriors(network, codes, network.outcomes)


class _Run:
    def __init__(self, study: Study, progress: Progress) -> None:
        self._study, self._progress = study, progress
        self._share, self._stage = 0.0, ""
        self._refusals: dict[Method, CohortError | LimitError] = {}
        self._methods = [study.plan.method] if study.plan.method else list(Method)
        for method in list(self._methods):
            try:
                check_request(study, method)
            except LimitError as error:
                self._refuse(method, error)

    def result(self) -> Result:
        study, table = self._study, self._study.table
        way, parts = validation_parts(study)
        clinician = self._clinician()
        step = 1 / (len(parts) + 1)
        tested: dict[str, list[list[Floats]]] = {DEFAULT: []}
        regression = []
        for number, part in enumerate(parts):
            training, test = split(table, part)
            start = number * step
            chosen = self._choose(training, start, 0.7 * step)
            self._share, self._stage = start + 0.7 * step, "Validating"
            predicted = self._predict(self._methods, training, test, study.plan.tables)
            for method, each in predicted.items():
                tested.setdefault(method.label, []).append(each)
            tested[DEFAULT].append(predicted.get(chosen, predicted[self._methods[0]]))
            regression.append(baseline.logistic_regression(study, training, test))
        chosen = self._choose(table, 1 - step, 0.8 * step)
        self._share, self._stage = 1 - 0.2 * step, "Learning from all patients"
        fit = self._trainer(table, study.plan.tables).fit(chosen)
        labels = ([] if study.plan.method else [DEFAULT]) + [m.label for m in self._methods]
        tested = {label: tested[label] for label in labels} | {REGRESSION: regression}
        rows = np.concatenate(parts)
        truth = encode(study.outcomes, table)[rows]
        scores = {
            outcome.name: [
                Scores(label, truth[:, place], np.concatenate([part[place] for part in each]))
                for label, each in tested.items()
            ]
            for place, outcome in enumerate(study.outcomes)
        }
        if clinician is not None and (given := ~np.isnan(clinician[rows, 0])).any():
            scored = Scores(CLINICIAN, truth[given, 0], clinician[rows][given])
            scores[study.outcomes[0].name].append(scored)
        return Result(study, fit, way, scores, [f"Not tried: {e}" for e in self._refusals.values()])

    def _clinician(self) -> Floats | None:
        name = self._study.plan.clinician
        return (
            baseline.clinician(self._study.table[name], self._study.outcomes[0]) if name else None
        )

    def _choose(self, table: Table, start: float, span: float) -> Method:
        """The best method by cross-validated log loss.

        The first method, being the steadiest, yields only to a lead beyond chance. A rival that
        has fallen clearly behind it is spared the remaining folds.
        """
        if len(table) > MOST_COMPARED:
            table = table.take(folds(self._study, table, len(table) // MOST_COMPARED + 1)[0])
        losses: dict[Method, Floats] = {method: np.empty(0) for method in self._methods}
        for number, part in enumerate(folds(self._study, table, FOLDS)):
            if len(losses) == 1:
                return next(iter(losses))
            self._share, self._stage = start + span * number / FOLDS, "Comparing methods"
            training, test = split(table, part)
            truth = encode(self._study.outcomes, test).T
            tables = min(QUICK_TABLES, self._study.plan.tables)
            losses = {
                method: np.r_[losses[method], sum(map(surprise, predicted, truth))]
                for method, predicted in self._predict(list(losses), training, test, tables).items()
            }
            if not losses:
                return self._methods[0]
            first = next(iter(losses.values()))
            losses = {m: loss for m, loss in losses.items() if _lead(loss, first) > -LAG}
        steadiest, first = next(iter(losses.items()))
        ahead = [method for method, loss in losses.items() if _lead(loss, first) > LEAD]
        return min(ahead, key=lambda method: losses[method].sum(), default=steadiest)

    def _predict(
        self, methods: Sequence[Method], training: Table, test: Table, tables: int
    ) -> dict[Method, list[Floats]]:
        trainer = self._trainer(training, tables)
        predicted = {}
        for method in list(methods):
            try:
                predicted[method] = predictions(trainer.fit(method).network, test)
            except (CohortError, LimitError) as error:
                self._refuse(method, error)
        return predicted

    def _trainer(self, table: Table, tables: int) -> Trainer:
        def checkpoint(method: Method) -> None:
            self._progress(self._share, f"{self._stage}: {method.label.lower()}")

        return Trainer(self._study, table, tables, checkpoint)

    def _refuse(self, method: Method, error: CohortError | LimitError) -> None:
        self._refusals[method] = error
        self._methods.remove(method)
        if not self._methods:
            raise error


def _lead(losses: Floats, rival: Floats) -> float:
    """By how many standard errors the same patients' losses are lower than a rival's."""
    saved = rival - losses
    return float(saved.mean() / max(saved.std() / np.sqrt(len(saved)), 1e-12))
