from pathlib import Path

import pytest
from click.testing import CliRunner

from hfp.cli.main import main
from hfp.evaluation.shifts import shifted_priors
from hfp.knowledge.checks import warnings
from hfp.knowledge.load import load_knowledge, parse_knowledge

SMALL = Path(__file__).parents[1] / "data" / "small.yaml"
FILE = Path("k.yaml")
DOUBTFUL = """\
states:
  sound: {diagnostic: true, prior: 0.1}
  hen: {causes: {egg: 0.5}}
  egg: {causes: {hen: 0.5}}
  mute: {diagnostic: true, prior: 0.1, formerly: [sound]}
  risk: {kind: risk, prior: 0.1}
  worse: {prior: 0.1, worsened_by: {sound: 0.1}}
findings:
  cough: {synonyms: [Hack], causes: {sound: {p: 0.5, scaled: {risk: 2}}, hen: 0.1, worse: 0.1}}
  hack: {prior: 0.1}
  weight: {measure: {plausible: [0, 500]}}
"""
# With both present, low and high output would be thrown away.
EXCLUDING = """\
states:
  weak_heart: {diagnostic: true, prior: 0.1}
  anemia: {diagnostic: true, prior: 0.5}
  unrelated: {diagnostic: true, prior: 0.001}
  low: {causes: {weak_heart: 0.9}, excludes: [high]}
  high: {causes: {anemia: 0.8}}
findings:
  tired: {causes: {low: 0.5, high: 0.5, unrelated: 0.5}}
"""


def knowledge_of(text):
    return parse_knowledge(FILE, {FILE: text})


def check(tmp_path, text, *options):
    (tmp_path / FILE).write_text(text)
    return CliRunner().invoke(main, ["check", *options, str(tmp_path / FILE)])


def test_each_likely_mistake_is_named_with_its_place():
    assert [(one.id, one.place) for one in warnings(knowledge_of(DOUBTFUL))] == [
        ("hen", ("prior",)),
        ("egg", ("prior",)),
        ("hack", ("causes",)),
        ("mute", ()),
        ("worse", ("worsened_by",)),
        ("hack", ("name",)),
        ("mute", ("formerly",)),
    ]
    assert warnings(load_knowledge(SMALL)) == []


def test_an_exclusion_that_shifts_a_prior_is_reported_with_both_probabilities():
    [shift] = shifted_priors(knowledge_of(EXCLUDING))
    clash = 0.9 * 0.5 * 0.8
    now, was = (float(word.rstrip(",")) for word in shift.message.split() if word[0] == "0")
    assert shift.id == "weak_heart"
    assert now == pytest.approx(0.1 * (1 - clash) / (1 - 0.1 * clash), abs=0.003)
    assert was == pytest.approx(0.1, abs=0.003)


def test_precedence_in_place_of_the_exclusion_shifts_nothing():
    text = EXCLUDING.replace("excludes: [high]", "corrected_by: {high: 1}")
    assert shifted_priors(knowledge_of(text)) == []


def test_a_corrector_on_a_loop_shifts_even_a_rare_disease():
    [shift] = shifted_priors(
        knowledge_of("""
states:
  rare: {diagnostic: true, prior: 1e-5}
  fluid: {causes: {rare: 0.9}, corrected_by: {diuretic: 0.6}}
  diuretic: {causes: {fluid: 0.8}}
""")
    )
    assert shift.id == "rare"
    assert "correctors on loops (diuretic on fluid)" in shift.message


def test_check_lists_every_fault_and_fails(tmp_path):
    result = check(tmp_path, "states:\n  a: {causes: {x: 0.1}}\n  b: {tempo: {days: 0.5}}\n")
    assert result.exit_code == 1
    assert "line 2: a: there is no state 'x'" in result.stderr
    assert "line 3: b: the shares sum to 0.5" in result.stderr


def test_warnings_fail_only_a_strict_check(tmp_path):
    result = check(tmp_path, EXCLUDING, "--knowledge")
    assert (result.exit_code, "line 2: weak_heart: in an empty case" in result.output) == (0, True)
    assert check(tmp_path, EXCLUDING, "--strict").exit_code == 1
