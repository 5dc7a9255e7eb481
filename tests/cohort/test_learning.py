import tempfile
from dataclasses import replace

import numpy as np
import pandas as pd
import pytest
from sklearn import metrics

from hfp.cohort import CohortError, logistic
from hfp.cohort.clusters import clusters
from hfp.cohort.consult import consult
from hfp.cohort.learning import learn, predictions
from hfp.cohort.methods import Trainer
from hfp.cohort.plan import Method, Plan, prepare
from hfp.errors import CancelledError, LimitError
from tests.cohort.simulated import table_of, ward


def fitted(frame, method=Method.LOGISTIC, outcomes=("ill",), **choices):
    study = prepare(table_of(frame), Plan(outcomes, **choices))
    return Trainer(study, study.table, 50, lambda _: None).fit(method).network


def learned(frame, outcomes=("ill",), **choices):
    return learn(prepare(table_of(frame), Plan(outcomes, tables=50, **choices)))


def test_the_default_is_near_the_true_probabilities_and_beats_a_straight_line():
    result = learned(ward(2000)[0])
    unseen, truth = ward(1000, seed=1)
    assert np.abs(predictions(result.fit.network, table_of(unseen))[0][:, 1] - truth).mean() < 0.04
    default, *_, regression = result.scores["ill"]
    assert default.log_loss < regression.log_loss
    assert len(default.truth) == 600


def test_the_default_changes_method_where_findings_interact():
    frame = ward(500)[0]
    risk = np.where((frame.fever == 1) ^ (frame.route == "car"), 0.9, 0.1)
    result = learned(frame.assign(ill=np.random.default_rng(5).random(500) < risk), held_out=0.3)
    assert result.fit.method is not Method.LOGISTIC
    assert result.scores["ill"][0].area > 0.85


def test_with_findings_unknown_the_logistic_network_is_near_the_tables_own_rates():
    frame = ward(3000)[0]
    network, ill = fitted(frame), frame.ill == "yes"
    answer = consult(network, {network.node("chills"): 1})
    assert answer.before[0][1] == pytest.approx(ill.mean(), abs=0.005)
    # Chills add nothing to fever, but speak for it when it is unknown.
    rate = ill[frame.chills == "Yes"].mean()
    assert rate - ill.mean() > 0.1
    assert answer.after[0][1] == pytest.approx(rate, abs=0.04)


def test_the_links_between_findings_change_no_answer_for_a_complete_patient(monkeypatch):
    frame = ward(300)[0]
    linked = fitted(frame)
    monkeypatch.setattr(logistic, "LEAST_LINK", np.inf)
    unlinked = fitted(frame)
    assert linked.parents != unlinked.parents
    assert np.allclose(*(predictions(each, table_of(frame))[0] for each in (linked, unlinked)))


def test_each_of_several_outcomes_is_predicted_as_it_would_be_alone():
    frame = ward(300)[0]
    both = predictions(fitted(frame, outcomes=("ill", "route")), table_of(frame))
    alone = predictions(fitted(frame, outcomes=("route",), exclude=["ill"]), table_of(frame))
    assert np.allclose(both[1], alone[0], atol=0.01)


def test_noise_is_not_learned_although_there_is_much_to_select_from():
    random = np.random.default_rng(0)
    frame = pd.DataFrame(random.normal(size=(120, 150)).round(2)).add_prefix("x")
    result = learned(
        frame.assign(ill=random.integers(0, 2, 120)), method=Method.LOGISTIC, findings=8
    )
    assert result.scores["ill"][0].area < 0.62


def test_nothing_of_the_test_group_reaches_the_model():
    frame = ward(300)[0].assign(site=["a", "b"] * 150)
    result = learned(frame, method=Method.LOGISTIC, group=("site", "b"))
    apart = fitted(frame[frame.site == "a"].drop(columns="site"))
    expected = predictions(apart, table_of(frame[frame.site == "b"]))[0]
    assert np.allclose(result.scores["ill"][0].probabilities, expected)


def test_scores_agree_with_scikit_learn_and_include_the_clinician():
    frame, truth = ward(200)
    guess = pd.Series(np.where(truth > 0.5, "yes", "no")).mask(np.arange(200) < 20)
    result = learned(frame.assign(guess=guess), method=Method.TREE, clinician="guess")
    model, _, clinician = result.scores["ill"]
    y, p = model.truth, model.probabilities[:, 1]
    assert model.log_loss == pytest.approx(metrics.log_loss(y, p))
    assert model.brier == pytest.approx(metrics.brier_score_loss(y, p))
    assert (model.confusion == metrics.confusion_matrix(y, p > 0.5)).all()
    assert sum(share * size for _, share, size in model.calibration(1)) == pytest.approx(y.sum())
    assert clinician.success_rate == pytest.approx((guess == frame.ill)[20:].mean())
    assert "guess" not in result.fit.network.names


@pytest.mark.parametrize("method", Method)
def test_every_method_keeps_to_edges_and_bands_despite_missing_values(
    method, tmp_path, monkeypatch
):
    monkeypatch.setattr(tempfile, "tempdir", str(tmp_path))
    frame = ward(300)[0]
    frame = frame.mask(np.random.default_rng(0).random(frame.shape) < 0.1)
    wishes = {"required": [("sodium", "route")], "forbidden": [("chills", "fever")]}
    network = fitted(frame, method, bands={"age": (40, 65)}, **wishes)
    edges = {frozenset(network.names[n] for n in edge) for edge in network.graph().edges}
    assert {"sodium", "route"} in edges
    assert {"chills", "fever"} not in edges
    assert network.variables[network.node("age")].cuts == (40, 65)
    assert not list(tmp_path.iterdir())  # no copy of the patients is left behind


def test_a_value_seen_once_and_a_nearly_empty_column_do_not_stop_learning():
    frame = ward(40)[0].assign(rare=[1.5, 2.5, 3.5] + [None] * 37)
    frame.loc[0, "ill"] = "unsure"
    for scores in learned(frame, folds=2).scores["ill"]:
        assert np.allclose(scores.probabilities.sum(axis=1), 1)


def test_progress_rises_and_can_cancel():
    shares = []

    def progress(share, text):
        shares.append(share)
        if share > 0.2:
            raise CancelledError

    with pytest.raises(CancelledError):
        learn(prepare(table_of(ward(100)[0]), Plan(["ill"], tables=20)), progress)
    assert shares == sorted(shares) and shares[-1] < 0.4


def test_a_search_too_large_is_refused_before_it_starts():
    frame = pd.DataFrame(np.random.default_rng(0).integers(0, 5, (50, 41))).add_prefix("x")
    study = prepare(table_of(frame), Plan(["x0"], method=Method.BACKWARD, findings=40))
    with pytest.raises(LimitError, match="Reduce the number of findings"):
        learn(study, lambda *_: pytest.fail("work began"))


@pytest.mark.parametrize(
    ("choices", "cause"),
    [
        ({"outcomes": ["il"]}, "Did you mean ill"),
        ({"outcomes": ["sodium"]}, "set its bands"),
        ({"bands": {"route": (1,)}}, "Only numbers"),
        ({"group": ("route", "bus")}, "No patient has route = bus"),
        ({"clinician": "route"}, "must hold values of ill"),
        ({"required": [("age", "ill")], "forbidden": [("ill", "age")]}, "required and forbidden"),
        ({"only": ["age"], "exclude": ["age"]}, "set aside"),
    ],
)
def test_a_plan_that_cannot_be_met_says_why(choices, cause):
    with pytest.raises(CohortError, match=cause):
        learn(prepare(table_of(ward(60)[0]), replace(Plan(["ill"]), **choices)))


def test_clusters_find_planted_groups_and_what_marks_them():
    random = np.random.default_rng(0)
    planted = np.arange(300) < 100
    frame = pd.DataFrame({name: planted ^ (random.random(300) < 0.02) for name in "abcdef"})
    study = prepare(
        table_of(frame.assign(ill=random.random(300) < 0.2 + 0.4 * planted)), Plan(["ill"])
    )
    large, small = clusters(study)[:2]
    assert len(large.points) > 170 and len(small.points) > 85
    assert {mark.state for mark in (*small.marks, *small.outcomes)} == {"True"}
