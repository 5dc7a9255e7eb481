import numpy as np
import pytest

from hfp.cohort.plan import Plan, prepare
from hfp.cohort.summary import warnings
from tests.cohort.simulated import table_of, ward

FRAME, _ = ward(400)
ILL = (FRAME.ill == "yes").to_numpy()
random = np.random.default_rng(1)
HONEST = ("age", "sodium", "fever", "chills", "route")
GIVEAWAYS = {
    "serial": np.argsort(np.argsort(ILL, kind="stable")),
    "patient_id": random.integers(0, 10**6, 400),
    "name": [f"P{n}" for n in range(400)],
    "admitted": [f"2024-{n % 12 + 1}-{n % 28 + 1}" for n in range(400)],
    "copy": ILL ^ (random.random(400) < 0.015),
    "grade": np.where(ILL, random.integers(1, 4, 400), random.integers(4, 6, 400)),
    "worse": ILL & (random.random(400) < 0.5),
    "cost": random.normal(100, 5, 400) + 50 * ILL,
    "organism": np.where(ILL, random.choice(["a", "b"], 400), ""),
    "time": random.integers(1, 300, 400),
    "Discharge status": random.choice(["home", "ward"], 400),
}


@pytest.mark.parametrize("name", GIVEAWAYS)
def test_a_giveaway_is_left_out_and_the_user_is_told(name):
    study = prepare(table_of(FRAME.assign(**{name: GIVEAWAYS[name]})), Plan(["ill"]))
    assert study.findings == HONEST
    assert any(line.startswith(f"Left out: {name} (") for line in warnings(study))


def test_a_giveaway_that_is_asked_for_is_used_with_a_warning():
    study = prepare(
        table_of(FRAME.assign(worse=GIVEAWAYS["worse"])), Plan(["ill"], include=["worse"])
    )
    assert "worse" in study.findings
    assert "Used, but check: worse (it settles ill whenever it is True)." in warnings(study)


def test_sibling_outcomes_are_known_by_name_or_by_their_place_in_a_registry():
    def coin():
        return random.integers(0, 2, 400)

    frame = FRAME.rename(columns={"ill": "diagnosis_a"}).assign(diagnosis_b=coin())
    assert prepare(table_of(frame), Plan(["diagnosis_a"])).findings == HONEST
    gappy = {f"x{n}": np.where(random.random(400) < 0.1, np.nan, coin()) for n in range(12)}
    registry = FRAME[[]].assign(**gappy, a=coin(), ill=FRAME.ill, b=coin(), c=coin())
    assert prepare(table_of(registry), Plan(["ill"])).findings == tuple(gappy)


def test_strong_and_oddly_named_findings_are_kept():
    extra = {
        "marker": random.normal(0, 1, 400) + 3 * ILL,
        "family_history_of_sudden_death": random.integers(0, 2, 400),
        "time_to_hospital": random.integers(1, 48, 400),
        "platelets": random.integers(100_000, 400_000, 400),
    }
    study = prepare(table_of(FRAME.assign(**extra)), Plan(["ill"]))
    assert study.findings == (*HONEST, *extra)
    assert list(study.concerns) == ["marker"]
