"""What a network is measured against: logistic regression, and the clinician."""

import warnings

import numpy as np
import pandas as pd
from sklearn.compose import make_column_transformer
from sklearn.exceptions import ConvergenceWarning
from sklearn.impute import SimpleImputer
from sklearn.linear_model import LogisticRegression
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import OneHotEncoder, StandardScaler

from hfp.cohort import CohortError
from hfp.cohort.network import encode
from hfp.cohort.parameters import normalised
from hfp.cohort.plan import Study
from hfp.cohort.table import Column, Floats, Kind, Table
from hfp.cohort.variables import UNKNOWN, Variable
from hfp.wording import some


def logistic_regression(study: Study, training: Table, test: Table) -> list[Floats]:
    """scikit-learn's default on all findings: numbers standardised, with the median for a missing
    one, and a term for each value of a code or category."""
    numbers = [name for name in study.findings if training[name].kind is Kind.NUMBER]
    others = [name for name in study.findings if name not in numbers]

    def frame(table: Table) -> pd.DataFrame:
        cells = {name: table[name].numbers for name in numbers}
        return pd.DataFrame(cells | {name: table[name].texts for name in others})

    fill = SimpleImputer(strategy="median", keep_empty_features=True)
    features = make_column_transformer(
        (make_pipeline(fill, StandardScaler()), numbers),
        (OneHotEncoder(handle_unknown="ignore"), others),
    )
    known, unseen = features.fit_transform(frame(training)), features.transform(frame(test))
    predictions = []
    for outcome, classes in zip(study.outcomes, encode(study.outcomes, training).T, strict=True):
        seen = np.unique(classes)
        probabilities = np.full((len(test), len(outcome)), 0.5 / len(training))
        probabilities[:, seen] = 1
        if len(seen) > 1:
            with warnings.catch_warnings(action="ignore", category=ConvergenceWarning):
                model = LogisticRegression(max_iter=300).fit(known, classes)
            probabilities[:, seen] = model.predict_proba(unseen)
        predictions.append(normalised(probabilities))
    return predictions


def clinician(column: Column, outcome: Variable) -> Floats:
    """A column of predictions as patients by states, with NaN where there is none.

    It holds the outcome's own values or, of two values, the probability of the second.
    """
    codes, given = outcome.encode(column), column.texts != ""
    probabilities = np.eye(len(outcome))[codes]
    if (codes[given] == UNKNOWN).any():
        numbers = column.numbers
        if len(outcome) != 2 or not ((numbers[given] >= 0) & (numbers[given] <= 100)).all():
            raise CohortError(
                f"The clinician's column {column.name} must hold values of {outcome.name} "
                f"({some(outcome.states)}) or, if there are two, the probability of the second."
            )
        chance = numbers / (100 if numbers[given].max() > 1 else 1)
        probabilities = np.column_stack([1 - chance, chance])
    probabilities[~given] = np.nan
    return probabilities
