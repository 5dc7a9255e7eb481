import json
import os
import subprocess
import sys

import pytest
from click.testing import CliRunner

import hfp.cohort
from hfp.cli.cohort import METHODS
from hfp.cli.main import main
from hfp.cohort.plan import Method
from tests.cohort.simulated import ward


def run(*arguments):
    return CliRunner().invoke(main, ["cohort", *map(str, arguments)], catch_exceptions=False)


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    folder = tmp_path_factory.mktemp("cohort")
    ward(150)[0].to_csv(folder / "ward.csv", index_label="id")
    result = run("learn", folder / "ward.csv", "--outcome", "ill", "--save", folder / "model")
    assert result.exit_code == 0
    assert "Left out: id" in result.stderr
    assert all(method.label in result.stdout for method in Method)
    return folder


def predict(folder, text, *options):
    (folder / "new.csv").write_text(text, encoding="utf-8")
    result = run("predict", folder / "model", folder / "new.csv", "--json", *options)
    return [json.loads(line) for line in result.stdout.splitlines()], result.stderr


def test_predict_prints_one_object_a_row_and_ignores_the_outcome(folder):
    rows, notes = predict(folder, (folder / "ward.csv").read_text())
    assert len(rows) == 150 and not notes
    assert all(list(row) == ["no", "yes"] and sum(row.values()) == pytest.approx(1) for row in rows)
    blind = ward(150)[0].drop(columns="ill").iloc[:, ::-1].rename(columns=str.upper)
    assert predict(folder, blind.to_csv(index=False, sep=";", decimal=","))[0] == rows


def test_a_gap_an_unseen_value_and_an_absent_column_all_mean_unknown(folder):
    rows, notes = predict(folder, "age,route,fever\n80,,1\n80,helicopter,1.0\n800,car,?\n")
    assert rows[0] == rows[1] == predict(folder, "age,fever\n80,1\n")[0][0]
    assert "route: 'helicopter' in 1 row (line 3) taken as unknown" in notes
    assert "age: '800' in 1 row (line 4) far outside" in notes
    assert "Not in the table" in notes and "sodium" in notes


def test_a_yes_may_be_spelled_in_another_way(folder):
    rows, notes = predict(folder, "Fever,chills\n1,Yes\nyes,TRUE\nN,n\n")
    assert rows[0] == rows[1] != rows[2]
    assert "taken as unknown" not in notes


def test_several_outcomes_are_nested_by_name(folder):
    rows, _ = predict(folder, "age\n80\n", "--outcome", "ill", "--outcome", "fever")
    assert {name: list(each) for name, each in rows[0].items()} == {
        "ill": ["no", "yes"],
        "fever": ["0", "1"],
    }


def test_a_table_of_other_things_is_refused(folder):
    rows, error = predict(folder, "colour,size\nred,1\n")
    assert not rows and "none of the model's findings" in error


def test_consult_and_convert_agree_with_predict(folder):
    expected = predict(folder, "age,fever\n80,1\n")[0][0]["yes"]
    assert run("convert", folder / "model", folder / "model.net").exit_code == 0
    lines = run(
        "consult", folder / "model.net", "age=80", "fever=1", "--what-if"
    ).stdout.splitlines()
    assert next(line for line in lines if "ill = yes" in line).endswith(f"{expected:.0%}")
    assert "takes one of 0, 1" in run("consult", folder / "model", "fever=7").stderr


def test_describe_ranks_the_findings(folder):
    text = run("describe", folder / "ward.csv", "--outcome", "ill").stdout
    assert text.split("Bits")[1].split()[0] == "age"


def test_saving_never_overwrites_the_table(folder):
    before = (folder / "ward.csv").read_bytes()
    result = run("learn", folder / "ward.csv", "--outcome", "ill", "--save", folder / "ward.csv")
    assert "would overwrite" in result.stderr
    assert (folder / "ward.csv").read_bytes() == before


def test_every_method_is_offered():
    assert tuple(Method) == METHODS


def test_without_the_extra_the_message_says_what_to_install(monkeypatch):
    monkeypatch.setattr(hfp.cohort, "EXTRA", ("no_such_library",))
    assert 'pip install ".[cohort]"' in run("describe", "any.csv").stderr


def test_the_extra_is_not_imported_until_it_is_used():
    code = (
        "import sys, hfp.cli.cohort, hfp.gui.cohort.window\n"
        "sys.exit(any(name in sys.modules for name in hfp.cohort.EXTRA))"
    )
    assert subprocess.run([sys.executable, "-c", code], check=False).returncode == 0


def test_a_read_only_folder_is_refused_before_any_learning(folder, monkeypatch):
    monkeypatch.setattr("os.access", lambda path, mode: mode != os.W_OK)
    monkeypatch.setattr("hfp.cohort.learning.learn", lambda *_: pytest.fail("it learned"))
    result = run("learn", folder / "ward.csv", "--outcome", "ill", "--save", folder / "new.bif")
    assert "is read-only" in result.stderr
