import math

import numpy as np
import pytest
from problog import get_evaluatable
from problog.program import PrologString

from hfp.diagnosis.inference import explainer_for
from tests import oracle


def found(data, findings, sets):
    explainer = explainer_for(oracle.knowledge_of(data), oracle.case_of(findings))
    return explainer.weighed(
        np.array(
            [[key in one for key in explainer.model.keys[: explainer.model.states]] for one in sets]
        )
    )


def problog_program(data, findings):
    lines = []
    for id, entry in (data["states"] | data["findings"]).items():
        lines += [
            f"{entry['prior']}::fired_{id}.",
            f"blocked_{id} :- fail.",
            f"caused_{id} :- fail.",
        ]
        for source, p in entry.get("causes", {}).items():
            lines += [f"{p}::fired_{id} :- {source}.", f"caused_{id} :- {source}."]
        for source, p in entry.get("worsened_by", {}).items():
            lines += [f"{p}::worsens_{source}_{id}."]
            lines += [f"fired_{id} :- worsens_{source}_{id}, {source}, caused_{id}."]
        for source, p in entry.get("corrected_by", {}).items():
            lines += [f"{p}::blocked_{id} :- {source}."]
        lines += [f"{id} :- fired_{id}, \\+blocked_{id}."]
    lines += [f"evidence({id}, {str(present).lower()})." for id, present in findings.items()]
    return "\n".join(lines + [f"query({id})." for id in data["states"]])


@pytest.mark.parametrize("seed", range(25))
def test_every_weight_agrees_with_enumeration(seed):
    data, findings = oracle.random_network(seed)
    expected = oracle.weights(data, findings)
    for one, weight in zip(found(data, findings, expected), expected.values(), strict=True):
        assert one.exact
        assert math.exp(one.log_weight) == pytest.approx(weight, rel=1e-9, abs=1e-18)


@pytest.mark.parametrize("seed", range(6))
def test_enumeration_agrees_with_problog(seed):
    data, findings = oracle.random_network(seed, 6, loop_correctors=False, excludes=False)
    answers = (
        get_evaluatable().create_from(PrologString(problog_program(data, findings))).evaluate()
    )
    theirs = {str(term): p for term, p in answers.items()}
    assert oracle.posteriors(data, findings) == pytest.approx(theirs, abs=1e-9)


def test_a_corrector_of_80_percent_turns_a_half_into_a_tenth():
    states = {"cause": {"prior": 1}, "therapy": {"prior": 1}}
    states["effect"] = {"causes": {"cause": 0.5}, "corrected_by": {"therapy": 0.8}}
    [one] = found({"states": states}, {}, [states])
    assert math.exp(one.log_weight) == pytest.approx(0.1)


def ring(size):
    states = {f"s{n}": {"prior": 0.01, "causes": {f"s{(n - 1) % size}": 0.5}} for n in range(size)}
    # Every state fires by its prior or its link, less the case in which links alone close the ring.
    weight = (1 - 0.99 * 0.5) ** size - (0.99 * 0.5) ** size
    return found({"states": states}, {}, [states])[0], weight


def test_a_loop_of_twelve_is_exact():
    one, weight = ring(12)
    assert one.exact
    assert math.exp(one.log_weight) == pytest.approx(weight, rel=1e-9)


def test_a_larger_loop_is_marked_as_a_lower_bound():
    one, weight = ring(13)
    assert not one.exact
    assert weight / 13 < math.exp(one.log_weight) < weight


def test_a_loop_cannot_sustain_itself():
    states = {"a": {"causes": {"b": 0.9}}, "b": {"causes": {"a": 0.9}}}
    assert found({"states": states}, {}, [states])[0].log_weight == -math.inf
