import json
from pathlib import Path

import pytest
from click.testing import CliRunner

from hfp.cli.main import main
from hfp.errors import CancelledError
from hfp.evaluation.labelled import load_labelled
from hfp.evaluation.run import evaluate
from hfp.knowledge.load import load_knowledge

KNOWLEDGE = """
states:
  flu: {diagnostic: true, prior: 0.1}
  gout: {diagnostic: true, prior: 0.1}
findings:
  fever: {prior: 0.01, causes: {flu: 0.9}}
  swelling: {prior: 0.01, causes: {gout: 0.9}}
"""
LINES = [
    {"id": "right", "age": 40, "sex": "male", "findings": ["fever", "zzz"], "diagnosis": ["flu"]},
    {"id": "wrong", "findings": ["fever"], "diagnosis": ["gout"]},
    {"id": "third", "findings": ["swelling"], "diagnosis": ["gout"]},
]


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("knowledge.yaml").write_text(KNOWLEDGE)
    Path("cases.jsonl").write_text("\n".join(map(json.dumps, LINES)))


def run(*arguments):
    return CliRunner().invoke(main, ["evaluate", "--knowledge", "knowledge.yaml", *arguments])


def test_json_holds_the_figures_and_each_case():
    data = json.loads(run("cases.jsonl", "--json").stdout)
    counts = {name: (one["count"], one["of"]) for name, one in data["figures"].items()}
    assert counts["top_1"] == counts["precision"] == counts["first_hypothesis"] == (2, 3)
    assert counts["read"] == (3, 4)
    assert data["cases"][0]["required"]["flu"] == pytest.approx(0.0901 / 0.0991, abs=0.02)


def test_a_miss_is_shown_with_its_reason(qapp):
    result = run("cases.jsonl", "--plot", "calibration.svg")
    assert "wrong\n    required: gout 10" in result.stdout
    assert "outranked by: flu 9" in result.stdout
    assert "<svg" in Path("calibration.svg").read_text(encoding="utf-8")


@pytest.mark.parametrize(
    ("part", "names"), [("held-out", ["third"]), ("development", ["right", "wrong"])]
)
def test_every_third_line_is_held_out(part, names):
    assert [case.name for case in load_labelled([Path("cases.jsonl")], part)] == names


def test_a_vocabulary_or_background_spares_a_diagnosis():
    Path("vocabulary.txt").write_text("gout\n")
    for option in (["--vocabulary", "vocabulary.txt"], ["--background", "flu"]):
        data = json.loads(run("cases.jsonl", "--json", *option).stdout)
        assert data["figures"]["top_1"]["value"] == 1


def test_against_lists_the_cases_that_changed():
    Path("old.yaml").write_text(KNOWLEDGE.replace("{gout: 0.9}", "{flu: 0.9}"))
    data = json.loads(run("cases.jsonl", "--json", "--against", "old.yaml").stdout)
    assert [(one["name"], one["better"]) for one in data["changes"]] == [("third", True)]
    assert "better  third" in run("cases.jsonl", "--against", "old.yaml").stdout


RENAMED = KNOWLEDGE.replace("flu", "grippe").replace("grippe: {", "grippe: {formerly: [flu], ")


@pytest.mark.parametrize("cases", ["cases.jsonl", "case.yaml"])
def test_a_label_follows_its_renamed_disease(cases):
    Path("knowledge.yaml").write_text(RENAMED)
    Path("case.yaml").write_text("note: fever\nExpected: {Required: Flu}")
    result = run(cases, "--json")
    assert json.loads(result.stdout)["cases"][0]["required"]["grippe"] > 0.5
    assert not result.stderr


def test_the_vocabulary_and_a_comparison_follow_a_renamed_disease():
    Path("old.yaml").write_text(KNOWLEDGE.replace("flu: {", "flu: {causes: {gout: 1}, ", 1))
    Path("knowledge.yaml").write_text(RENAMED)
    Path("vocabulary.txt").write_text("flu")
    Path("case.yaml").write_text("note: fever\nexpected: {required: [gout], unlikely: [flu]}")
    result = run("case.yaml", "--json", "--vocabulary", "vocabulary.txt", "--against", "old.yaml")
    data = json.loads(result.stdout)
    assert list(data["cases"][0]["false_alarms"]) == ["grippe"]
    assert not any("met" in one["summary"] for one in data["changes"])


def test_a_case_that_fails_is_a_miss_and_the_others_still_run():
    Path("cases").mkdir()
    Path("cases/good.yaml").write_text("note: fever\nexpected: {required: [flu]}")
    Path("cases/bad.yaml").write_text("findings: {fevre: true}\nexpected: {required: [flu]}")
    Path("cases/unlabelled.yaml").write_text("note: fever")
    result = run("cases", "--json")
    assert result.exit_code == 1
    data = json.loads(result.stdout)
    assert data["figures"]["top_1"]["value"] == 0.5
    assert "fevre" in data["cases"][0]["error"]


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["broken.jsonl"], "broken.jsonl, line 2"),
        (["knowledge.yaml"], "no 'expected' answer"),
        (["cases.jsonl", "--background", "flue"], "did you mean 'flu'"),
        (["cases.jsonl", "--vocabulary", "broken.jsonl"], "names no disease"),
        ([], "No shipped cases fit"),
    ],
)
def test_bad_input_is_named(arguments, message):
    Path("broken.jsonl").write_text(json.dumps(LINES[0]) + '\n{"findings": []}')
    result = run(*arguments)
    assert result.exit_code == 1
    assert message in result.stderr


def test_cancelling():
    cases = load_labelled([Path("cases.jsonl")])
    with pytest.raises(CancelledError):
        evaluate(load_knowledge("knowledge.yaml"), cases, cancelled=lambda: True)
