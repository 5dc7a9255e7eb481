"""The scoring rule on examples worked by hand."""

from math import log
from pathlib import Path
from types import SimpleNamespace

import pytest

from hfp.case.model import Expected
from hfp.diagnosis.results import Disease
from hfp.evaluation.compare import change
from hfp.evaluation.figures import Result, by_disease, calibration, figures, log_loss
from hfp.evaluation.labelled import Labelled
from hfp.evaluation.scoring import Rule, score
from hfp.evaluation.shares import Share
from hfp.knowledge.load import parse_knowledge

TEXT = """
states:
  a: {diagnostic: true, prior: 0.1}
  b: {diagnostic: true, prior: 0.1}
  c: {diagnostic: true, prior: 0.1, danger: {threshold: 0.05}}
  d: {diagnostic: true, prior: 0.1}
  e: {diagnostic: true, prior: 0.1}
  context: {diagnostic: true, background: true, prior: 0.1}
groups:
  d_or_e: {any_of: [d, e]}
"""
KNOWLEDGE = parse_knowledge(Path("toy"), {Path("toy"): TEXT})
LETTERS = Rule(vocabulary=frozenset("abcde"))


def result(probabilities, rule=LETTERS, known=(), first=(), unread=(), phrases=0, **label):
    probabilities = dict.fromkeys(KNOWLEDGE.diseases, 0.0) | probabilities
    ranked = sorted(probabilities, key=probabilities.get, reverse=True)
    diagnosis = SimpleNamespace(
        knowledge=KNOWLEDGE,
        probabilities=probabilities,
        diseases=[Disease(id, probabilities[id], id in known, id == "context") for id in ranked],
        hypotheses=[SimpleNamespace(states=first, diagnoses=first)],
    )
    expected = Expected(**{field: tuple(ids) for field, ids in label.items()})
    case = Labelled("case", Path("case"), expected, phrases=phrases)
    return Result(case, score(diagnosis, expected, rule), unread)


@pytest.mark.parametrize(
    ("probabilities", "required", "top_1", "top_3"),
    [
        ({"a": 0.3, "b": 0.2}, "a", True, True),
        ({"a": 0.3, "b": 0.3}, "a", False, True),  # a tie is lost
        ({"a": 0.3, "b": 0.4, "c": 0.5}, "a", False, True),
        ({"a": 0.3, "b": 0.4, "c": 0.5, "d": 0.3}, "a", False, False),
        ({"a": 0.9, "b": 0.2, "c": 0.5}, "ab", False, True),  # the weakest required one counts
        ({"a": 0.9}, ["a", "absent_from_the_knowledge"], False, False),
    ],
)
def test_ranks(probabilities, required, top_1, top_3):
    one = result(probabilities, required=required).score
    assert (one.within(1), one.within(3)) == (top_1, top_3)


def test_acceptable_known_background_and_unscored_diagnoses_are_not_wrong():
    probabilities = {"a": 0.3, "b": 0.9, "c": 0.9, "d": 0.9, "d_or_e": 0.9, "e": 0.1}
    rule = Rule(frozenset("abcde"), background=frozenset("d"))
    one = result(probabilities, rule, known="c", required="a", acceptable="b").score
    assert one.wrong == {"e": 0.1}


def test_named_background_replaces_the_marked_one():
    assert "context" not in result({}, Rule(), required="a").score.wrong
    assert "context" in result({}, Rule(background=frozenset("b")), required="a").score.wrong


def test_a_label_covers_its_group_only_where_no_vocabulary_is_given():
    probabilities = {"d": 0.6, "d_or_e": 0.7}
    assert result(probabilities, Rule(), required="d").score.within(1)
    assert not result(probabilities, Rule(frozenset({"d", "d_or_e"})), required="d").score.within(1)


@pytest.mark.parametrize(
    ("first", "right"),
    [("ad", True), ("abe", True), ("a", False), ("d", False), ("acd", False)],
)
def test_longs_test(first, right):
    rule = Rule(frozenset({"a", "b", "c", "d_or_e"}))
    one = result({}, rule, first=tuple(first), required=["a", "d_or_e"], acceptable="b").score
    assert one.first_hypothesis_right == right


def test_other_expectations():
    label = {"listed": "a", "unlikely": "b", "not_to_miss": "c"}
    assert not result({"a": 0.02, "b": 0.1, "c": 0.05}, **label).score.unmet
    assert len(result({"a": 0.01, "b": 0.3, "c": 0.04}, **label).score.unmet) == 3
    assert result({"a": 0.9}, not_to_miss="a").score.unmet  # it has no threshold


RESULTS = [
    result({"a": 0.9, "b": 0.1}, first=("a",), phrases=10, unread=("x",), required="a"),
    result({"a": 0.5, "b": 0.4, "c": 0.9}, phrases=6, unread=("y", "z"), required="ab"),
    result({"c": 0.9}, unlikely="c", listed="c"),
]


def test_figures():
    assert figures(RESULTS) == {
        "top_1": Share(1, 2),
        "top_3": Share(2, 2),
        "sensitivity": Share(2, 3),
        "precision": Share(2, 3),
        "first_hypothesis": Share(1, 2),
        "read": Share(13, 16),
        "expectations": Share(1, 2),
    }
    assert log_loss(RESULTS) == pytest.approx(-log(0.9 * 0.9 * 0.5 * 0.4 * 0.1) / 2)


def test_calibration_and_results_by_disease():
    top = calibration(RESULTS)[-1]
    assert (top.probability, top.observed, top.count) == (0.9, 0.5, 2)
    rows = {
        row.id: (row.required, row.first, row.likely, row.false_alarms)
        for row in by_disease(RESULTS)
    }
    assert rows == {"a": (2, 1, 2, 0), "b": (1, 0, 0, 0), "c": (0, 0, 0, 1)}


def test_interval_solves_wilsons_equation():
    for limit in Share(81, 263).interval:
        assert (81 / 263 - limit) ** 2 == pytest.approx(1.96**2 * limit * (1 - limit) / 263)


def test_a_change_of_rank_outweighs_a_change_of_probability():
    old = result({"a": 0.2, "b": 0.1}, required="a")
    assert change(old, result({"a": 0.25, "b": 0.1}, required="a")) is None
    assert change(old, result({"a": 0.6, "b": 0.1}, required="a")).better
    overtaken = change(old, result({"a": 0.8, "b": 0.85}, required="a"))
    assert not overtaken.better
    assert overtaken.summary == "was ranked first, now in the top 3; a 20% to 80%; b 10% to 85%"
