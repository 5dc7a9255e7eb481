"""How good a set of predicted probabilities is."""

from dataclasses import dataclass

import numpy as np
from sklearn.metrics import roc_auc_score, roc_curve

from hfp.cohort.table import Floats, Integers

PATIENTS_A_POINT = 30


@dataclass(frozen=True, eq=False)
class Scores:
    """One predictor on one outcome, for patients that it had not seen."""

    label: str
    truth: Integers
    probabilities: Floats

    @property
    def success_rate(self) -> float:
        """How often the most probable value was the true one."""
        return float((self.probabilities.argmax(axis=1) == self.truth).mean())

    @property
    def confusion(self) -> Integers:
        """True values by most probable values."""
        counts = np.zeros((self.probabilities.shape[1],) * 2, np.intp)
        np.add.at(counts, (self.truth, self.probabilities.argmax(axis=1)), 1)
        return counts

    @property
    def area(self) -> float | None:
        """Under the ROC curve: the mean over the outcome's values, each against the rest."""
        present = np.unique(self.truth)
        if len(present) < 2:
            return None
        areas = [roc_auc_score(self.truth == v, self.probabilities[:, v]) for v in present]
        return float(np.mean(areas))

    @property
    def log_loss(self) -> float | None:
        """None for a predictor that names a value and gives no probabilities."""
        if np.isin(self.probabilities, (0, 1)).all():
            return None
        return float(surprise(self.probabilities, self.truth).mean())

    @property
    def brier(self) -> float:
        """Half the summed squared error, which for two values is the usual Brier score."""
        happened = np.eye(self.probabilities.shape[1])[self.truth]
        return float(((self.probabilities - happened) ** 2).sum(axis=1).mean() / 2)

    def roc(self, value: int) -> list[tuple[float, float]]:
        """False and true positive rates; empty if the value is never or always the true one."""
        happened = self.truth == value
        if happened.all() or not happened.any():
            return []
        false, true, _ = roc_curve(happened, self.probabilities[:, value])
        return list(zip(false.tolist(), true.tolist(), strict=True))

    def calibration(self, value: int) -> list[tuple[float, float, int]]:
        """Predicted share, observed share and size of up to ten groups of about equal size."""
        predicted, happened = self.probabilities[:, value], self.truth == value
        size = int(np.clip(len(predicted) // PATIENTS_A_POINT, 2, 10))
        cuts = np.quantile(predicted, np.arange(1, size) / size)
        groups = np.searchsorted(cuts, predicted) if self.log_loss is not None else predicted
        members = (groups == group for group in np.unique(groups))
        return [
            (float(predicted[m].mean()), float(happened[m].mean()), int(m.sum())) for m in members
        ]


def surprise(probabilities: Floats, truth: Integers) -> Floats:
    """Each patient's log loss, in nats."""
    return -np.log(np.maximum(probabilities[np.arange(len(truth)), truth], 1e-12))
