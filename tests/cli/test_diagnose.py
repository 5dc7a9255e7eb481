import errno
import json
import math
import os
import shutil
import subprocess
import sys
from unittest.mock import Mock

import pytest
import yaml
from click.testing import CliRunner

from hfp.cli.main import main
from hfp.files import shipped
from hfp.knowledge.copies import own_copy
from tests import oracle

KNOWLEDGE = """
format: 1
states:
  cardiomyopathy: {diagnostic: true, prior: 0.01}
  hypothyroidism: {diagnostic: true, prior: 0.02, excludes: [hyperthyroidism]}
  hyperthyroidism: {diagnostic: true, prior: 0.01}
  furosemide: {prior: 0.05, causes: {cardiomyopathy: 0.6}}
  low_output: {causes: {cardiomyopathy: 0.7}, worsened_by: {high_volume: 0.1}}
  high_volume: {causes: {low_output: 0.6}, corrected_by: {furosemide: 0.4}}
findings:
  edema: {prior: 0.04, causes: {high_volume: 0.6}}
  fatigue: {prior: 0.15, causes: {low_output: 0.7, hypothyroidism: 0.7, hyperthyroidism: 0.4}}
"""


@pytest.fixture
def diagnose(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    files = {"k.yaml": KNOWLEDGE, "a.yaml": "findings: {edema: true, fatigue: true}"}
    files |= {"a.txt": "edema; fatigue; purple socks", "bad.yaml": "findings:\n  edma: true"}
    files |= {"torn.yaml": "known: [hypothyroidism, hyperthyroidism]"}
    for name, text in files.items():
        (tmp_path / name).write_text(text)
    return lambda *words: CliRunner().invoke(main, ["diagnose", "--knowledge", "k.yaml", *words])


def test_json_agrees_with_enumeration(diagnose):
    answer = json.loads(diagnose("./a.yaml", "--json").stdout)
    data, findings = yaml.safe_load(KNOWLEDGE), {"edema": True, "fatigue": True}
    weights, posteriors = oracle.weights(data, findings), oracle.posteriors(data, findings)
    best = max(weights, key=weights.get)
    assert answer["case"] == "./a.yaml"
    assert set(answer["best_explanation"]["states"]) == best
    assert answer["best_explanation"]["log10_weight"] == pytest.approx(math.log10(weights[best]))
    assert [one["id"] for one in answer["diseases"]] == [
        "cardiomyopathy",
        "hypothyroidism",
        "hyperthyroidism",
    ]
    for one in answer["diseases"]:
        assert one["probability"] == pytest.approx(posteriors[one["id"]], abs=0.02)
    assert set(answer["milliseconds"]) == {"search", "posterior"}


def test_a_failed_case_leaves_the_others_to_run_in_order(diagnose):
    result = diagnose("a.yaml", "bad.yaml", "missing.yaml", "torn.yaml", "a.txt", "--json")
    first, bad, missing, torn, note = map(json.loads, result.stdout.splitlines())
    assert result.exit_code == 1
    assert "line 2" in bad["error"] and "'edema'" in bad["error"] and bad["error"] in result.stderr
    assert "cannot be read" in missing["error"]
    assert "cannot hold together" in torn["error"]
    assert note["unread"] == ["purple socks"]
    assert note["diseases"] == first["diseases"]


def test_people_get_the_differential_and_what_was_not_read(diagnose):
    lines = diagnose("a.txt").stdout.splitlines()
    assert lines[lines.index("Likely causes") + 1].endswith("%  cardiomyopathy")
    assert lines[lines.index("Not understood") + 1] == "  'purple socks'"


def test_more_unread_phrases_than_a_note_may_hold_are_still_listed(diagnose, tmp_path):
    (tmp_path / "b.yaml").write_text(json.dumps({"unread": [f"zork {n}" for n in range(2500)]}))
    result = diagnose("b.yaml")
    assert result.exit_code == 0
    assert "  'zork 2499'" in result.stdout.splitlines()


def test_what_is_supposed_is_not_called_established(diagnose, tmp_path):
    case = "known: [cardiomyopathy]\nassume: {cardiomyopathy: false, hypothyroidism: true}"
    (tmp_path / "b.yaml").write_text(case)
    lines = diagnose("b.yaml").stdout.splitlines()
    assert "Established" not in lines
    assert lines[lines.index("Supposed") + 1].strip() == "hypothyroidism"


def test_a_closed_data_folder_stops_no_command(monkeypatch):
    closed = Mock(**{"exists.side_effect": PermissionError(errno.EACCES, "Permission denied")})
    monkeypatch.setattr("hfp.knowledge.copies.own_copy", lambda name: closed)
    result = CliRunner().invoke(main, ["check", "nasal"])
    assert (result.exit_code, result.stderr) == (0, "")


def test_the_public_api_imports_no_qt():
    program = "import sys; from hfp import *; sys.exit('PySide6' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", program], check=False).returncode == 0


@pytest.mark.parametrize("command", ["diagnose", "advise", "report", "evaluate"])
def test_a_copy_that_the_window_would_use_is_mentioned(command):
    words = [command, str(shipped("cases") / "nasal" / "common-cold.yaml")]
    before = CliRunner().invoke(main, words)
    shutil.copytree(shipped("knowledge") / "nasal", own_copy("nasal"))
    after = CliRunner().invoke(main, words)
    assert (before.stderr, before.stdout) == ("", after.stdout)
    assert f'--knowledge "{own_copy("nasal")}"' in after.stderr
    followed = CliRunner().invoke(main, [*words, "--knowledge", str(own_copy("nasal"))])
    assert (followed.exit_code, followed.stderr) == (0, "")


@pytest.mark.parametrize("command", ["diagnose", "advise"])
def test_an_impossible_value_is_listed_with_its_reason(command, tmp_path):
    (tmp_path / "note.txt").write_text("60 M; orthopnea; K 45; \x1b[2Jpurple")
    printed = CliRunner().invoke(main, [command, str(tmp_path / "note.txt")], color=True).stdout
    assert "Potassium 45 mmol/L is outside the possible range" in printed
    assert "purple" in printed and "\x1b[2J" not in printed


def test_a_full_disk_under_the_output_is_an_error_in_words(diagnose, monkeypatch):
    def full(text, err=False):
        raise OSError(errno.ENOSPC, "No space left on device")

    monkeypatch.setattr("hfp.cli.diagnose.say", full)
    result = diagnose("a.yaml")
    assert (result.exit_code, result.stderr) == (1, "Error: No space left on device\n")


def test_redirected_output_is_utf_8_in_any_locale(diagnose, tmp_path):
    (tmp_path / "b.txt").write_text("edema; 测供", encoding="utf-8")
    command = [sys.executable, "-m", "hfp", "diagnose", "--knowledge", "k.yaml", "b.txt"]
    environment = os.environ | {"PYTHONIOENCODING": "cp1252"}
    assert "测供".encode() in subprocess.check_output(command, env=environment)
