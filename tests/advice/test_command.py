import json

import pytest
from click.testing import CliRunner

from hfp.cli.main import main

BARE = """
format: 1
states:
  cardiomyopathy: {diagnostic: true, prior: 0.01}
  hypothyroidism: {diagnostic: true, prior: 0.02}
  furosemide: {prior: 0.05, causes: {cardiomyopathy: 0.6}}
  high_volume: {causes: {cardiomyopathy: 0.6}, corrected_by: {furosemide: 0.4}}
findings:
  edema: {prior: 0.04, causes: {high_volume: 0.6}}
  fatigue: {prior: 0.15, causes: {cardiomyopathy: 0.7, hypothyroidism: 0.7}}
"""


@pytest.fixture
def run(knowledge_path):
    def run(*options, findings="{chest_pain: true, edema: true}"):
        case = knowledge_path.with_name("case.yaml")
        case.write_text(f"findings: {findings}\n", encoding="utf-8")
        arguments = ["advise", str(case), "--knowledge", str(knowledge_path), *options]
        return CliRunner().invoke(main, arguments)

    return run


def test_json_has_the_three_lists(run):
    answer = json.loads(run("--json").stdout)
    assert [(one["id"], one["name"]) for one in answer["not_to_miss"]] == [
        ("infarct", "Acute infarct")
    ]
    assert [one["id"] for one in answer["next_tests"]][:2] == ["systolic_pressure", "troponin"]
    assert {one["id"]: one["harmful"] for one in answer["therapies"]} == {
        "diuretic": False,
        "exercise": True,
    }


def test_a_bare_knowledge_base_is_advised_on(run, knowledge_path):
    knowledge_path.write_text(BARE, encoding="utf-8")
    answer = json.loads(run("--json", findings="{edema: true}").stdout)
    assert answer["not_to_miss"] == []
    assert [one["id"] for one in answer["next_tests"]] == ["fatigue"]
    assert [(one["id"], one["harmful"]) for one in answer["therapies"]] == [("furosemide", False)]
    assert "fatigue" in run(findings="{}").stdout


def test_text_says_what_is_harmful_and_unchecked(run):
    text = run().stdout
    assert "Harmful: It strains the heart." in text
    assert "Diuretic <b>&" in text
    assert "Not checked: Troponin" in text


def test_why_and_ruled_out(run):
    assert "Chest pain: odds times" in run("--why", "infarct").stdout
    answer = json.loads(run("--json", "--why", "infarct").stdout)
    assert answer["why"]["supporting"][0]["id"] == "chest_pain"
    text = run("--ruled-out", findings="{echo_aortic_stenosis: none}").stdout
    assert "Aortic stenosis, by: Aortic stenosis on echo: none" in text


def test_an_assumption_changes_the_advice(run):
    answer = json.loads(run("--json", "--assume", "infarct=False").stdout)
    assert answer["not_to_miss"] == []
    assert not any(one["harmful"] for one in answer["therapies"])


@pytest.mark.parametrize(
    ("options", "message"),
    [
        (["--why", "infarkt"], "infarct"),
        (["--assume", "infarct"], "ID=true"),
        (["--assume", "edema=true"], "no state or group 'edema'"),
        (["--assume", "aortic_stenosis=false", "--assume", "severe_aortic_stenosis=true"], "hold"),
    ],
)
def test_bad_options_are_explained(run, options, message):
    result = run(*options)
    assert (result.exit_code != 0, result.stdout) == (True, "")
    assert message in result.stderr


def test_a_prediction_is_printed_and_an_unknown_therapy_is_named(tmp_path):
    case = tmp_path / "case.txt"
    case.write_text("dilated cardiomyopathy; orthopnea; crackles; BP 120/80", encoding="utf-8")
    asked = ["advise", str(case), "--predict"]
    assert "Wedge pressure" in CliRunner().invoke(main, [*asked, "nitroprusside"]).stdout
    assert "nitroprusside" in CliRunner().invoke(main, [*asked, "nitroprusid"]).stderr
