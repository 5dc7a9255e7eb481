import json
from dataclasses import asdict

import numpy as np
import pytest

from hfp.advice.advise import advise
from hfp.advice.exclusions import ruled_out
from hfp.advice.interventions import Counterfactuals
from hfp.advice.why import why
from hfp.diagnosis.diagnose import diagnose
from hfp.diagnosis.inference import QUICK
from tests import oracle

ODD = [
    ({"states": {"alone": {"prior": 0.5}}}, {}),
    ({"states": {"sure": {"diagnostic": True, "prior": 1.0}, "never": {"diagnostic": True}}}, {}),
    ({"states": {"a": {"prior": 0.1}}, "findings": {"f": {"causes": {"a": 1.0}}}}, {"f": True}),
]


@pytest.mark.parametrize(("data", "findings"), ODD + [oracle.random_network(n) for n in range(20)])
def test_all_advice_is_finite_and_doing_nothing_changes_nothing(data, findings):
    diagnosis = diagnose(oracle.knowledge_of(data), oracle.case_of(findings), QUICK)
    answer = why(diagnosis, list(data["states"])[-1])
    results = [advise(diagnosis), *ruled_out(diagnosis), *answer.supporting, *answer.opposing]
    json.dumps([asdict(one) for one in results], default=repr, allow_nan=False)
    worlds = Counterfactuals(diagnosis.inference.network, diagnosis.inference.samples[:64])
    nothing = np.zeros_like(worlds.before)[:, None]
    assert (worlds.after(nothing, nothing)[:, 0] == worlds.before).all()
