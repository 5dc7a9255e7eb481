"""Simulated patients and profiles against probabilities worked by hand."""

from pathlib import Path
from statistics import fmean

import pytest

from hfp.case.evidence import Evidence
from hfp.case.model import Case
from hfp.evaluation.profile import profile
from hfp.evaluation.simulate import simulate_patients
from hfp.knowledge.load import parse_knowledge

TEXT = """
sections: {general: {silence: 0.5}}
states:
  habit: {kind: risk, prior: 0.1}
  rare: {diagnostic: true, causes: {habit: 0.001}}
  common: {diagnostic: true, prior: {p: 0.4, scaled: {male: 6}}}
  mechanism: {causes: {common: 0.5}}
findings:
  stain: {causes: {habit: 0.7}}
  sign:
    prior: 0.1
    details: {side: {values: {left: [], right: []}}}
    causes: {mechanism: {p: 0.8, details: {side: {left: 0.95}}}}
  count:
    measure:
      plausible: [0, 100]
      normal_range: [10, 20]
      bands: [10, 20]
      normal: [0.1, 0.8, 0.1]
      given: {common: [0.1, 0.3, 0.6]}
"""
KNOWLEDGE = parse_knowledge(Path("toy"), {Path("toy"): TEXT})


def near(value):
    return pytest.approx(value, abs=0.03)


def test_a_profile_follows_chains_and_shared_causes():
    rows = {
        row.label: (row.with_disease, row.without_disease) for row in profile(KNOWLEDGE, "common")
    }
    assert rows["sign"] == near((0.5 * 0.82 + 0.5 * 0.1, 0.1))
    assert rows["count: raised"] == near((0.6, 0.1))
    first = profile(KNOWLEDGE, "rare")[0]
    assert (first.id, first.with_disease, first.without_disease) == ("stain", near(0.7), near(0.07))


def test_patients_follow_the_priors_of_their_sex_and_the_links():
    patients = simulate_patients(KNOWLEDGE, 4000, 1, case=Case(sex="male"))
    assert fmean("common" in one.diseases for one in patients) == near(0.8)
    assert fmean("count" in one.abnormal for one in patients) == near(0.8 * 0.7 + 0.2 * 0.2)
    signs = [one.findings["sign"] for one in patients if "mechanism" in one.states]
    assert fmean(sign.present for sign in signs) == near(0.82)
    left = fmean(sign.details["side"] == ("left",) for sign in signs if sign.present)
    assert left == near((0.8 * 0.95 + 0.1 * 0.5) / 0.9)


def test_a_rare_disease_comes_with_its_cause_and_a_seed_fixes_the_draw():
    patients = simulate_patients(KNOWLEDGE, 50, 1, "rare")
    assert all({"rare", "habit"} <= one.states for one in patients)
    assert patients == simulate_patients(KNOWLEDGE, 50, 1, "rare")
    assert patients != simulate_patients(KNOWLEDGE, 50, 2, "rare")


def test_a_case_holds_the_chosen_numbers_of_findings_and_assumes_nothing_else():
    patient = next(one for one in simulate_patients(KNOWLEDGE, 99, 1) if len(one.abnormal) == 2)
    evidence = Evidence(KNOWLEDGE, patient.case(abnormal=1, absent=1))
    assert (len(evidence.abnormal), len(evidence.observed), evidence.silent) == (1, 2, {})
