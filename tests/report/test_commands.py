import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest
from click.testing import CliRunner

from hfp import DISCLAIMER
from hfp.cli.main import main

SMALL = str(Path(__file__).parents[1] / "data" / "small.yaml")


@pytest.fixture
def case(tmp_path):
    path = tmp_path / "case.yaml"
    text = "title: <i>Zoë</i> & co\nknown: [cardiomyopathy]\nfindings: {dyspnea: true, edema: true}"
    path.write_text(text, "utf-8")
    return path


def run(command, case, *more):
    return CliRunner().invoke(main, [command, str(case), "--knowledge", SMALL, *map(str, more)])


def test_the_report_has_every_part(case):
    text = run("report", case).output
    for part in (
        "<i>Zoë</i> & co",
        "Small, version 1",
        DISCLAIMER,
        "Symptoms: Dyspnea",
        "more likely absent: chest pain",
        "Established: Cardiomyopathy",
        "causing heart failure: dyspnea; leg edema",
        "Next: ",
    ):
        assert part in text


@pytest.mark.skipif(not shutil.which("pdftotext"), reason="needs Poppler to read the PDF")
def test_the_pdf_holds_the_text_and_the_graph(case, tmp_path):
    assert run("report", case, "-o", tmp_path / "a.pdf").exit_code == 0
    text = subprocess.check_output(["pdftotext", tmp_path / "a.pdf", "-"], encoding="utf-8")
    assert "<i>Zoë</i> & co" in text
    assert "High blood volume" in text
    assert "Not a medical device" in text


def test_a_graph_is_drawn_for_any_disease_with_no_display(case, tmp_path):
    hidden = ("DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM")
    options = ["--knowledge", SMALL, "--disease", "infarct", "-o", tmp_path / "a.svg"]
    subprocess.run(
        [sys.executable, "-c", "from hfp.cli.main import main; main()", "graph", case, *options],
        env={name: value for name, value in os.environ.items() if name not in hidden},
        check=True,
    )
    assert "Acute infarct" in (tmp_path / "a.svg").read_text("utf-8")


@pytest.mark.parametrize(
    ("command", "options", "message"),
    [
        ("graph", ["-o", "a.gif"], "must end in .svg"),
        ("graph", ["-o", "a.png", "--hypothesis", 99], "end at number"),
        ("graph", ["-o", "a.png", "--disease", "infract"], "did you mean 'infarct'"),
        ("graph", ["-o", "missing/a.png"], "cannot be written"),
        ("report", ["-o", "a.doc"], "must end in .pdf"),
        ("report", ["-o", "case.yaml"], "is the case itself"),
        ("report", ["--predict", "fluid"], "no circulation model"),
    ],
)
def test_a_mistake_is_explained(case, command, options, message, monkeypatch):
    monkeypatch.chdir(case.parent)
    result = run(command, case, *options)
    assert result.exit_code == 1
    assert message in result.output


def test_a_case_with_nothing_to_draw_says_so(case, tmp_path):
    case.write_text("findings: {}")
    result = run("graph", case, "-o", tmp_path / "a.png")
    assert "no graph to draw" in result.stderr
    assert not (tmp_path / "a.png").exists()


def test_the_clinical_picture_heads_the_differential(case, tmp_path):
    (tmp_path / "k.yaml").write_text("""
states:
  cause: {diagnostic: true, prior: 0.1}
  failure: {diagnostic: true, background: true, syndrome: failure, causes: {cause: 0.9}}
findings: {edema: {causes: {failure: 0.9}}}
""")
    case.write_text("findings: {edema: true}")
    text = run("report", case, "--knowledge", tmp_path / "k.yaml").output
    assert "-\nClinical picture: failure >99%\nLikely causes:" in text
    assert "Background" not in text
