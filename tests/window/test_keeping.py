import os
import stat
import subprocess
import sys

import pytest

from hfp.case.files import load_case
from hfp.errors import HfpError
from hfp.files import shipped
from hfp.gui import app, dialogs
from hfp.knowledge.editing import set_value
from hfp.knowledge.load import load_knowledge

KILLED = """
import os, sys
from PySide6.QtWidgets import QApplication
from hfp.gui.window import Window
from hfp.knowledge.load import load_knowledge
from tests.window.driver import wait_until
app = QApplication([])
window = Window(load_knowledge(sys.argv[1]))
window.case_panel.recorder.mark("dyspnea", "present")
wait_until(lambda: not window.session.busy)
os._exit(9)
"""


def edit_prior(user, value):
    edited = set_value(user.session.knowledge, ("states", "cardiomyopathy"), ("prior",), value)
    user.session.edit_knowledge(edited, "Prior")


def save_to(monkeypatch, path):
    monkeypatch.setattr(dialogs, "file_to_save", lambda *_: path)


def test_save_and_reopen(user, tmp_path, monkeypatch):
    save_to(monkeypatch, path := tmp_path / "é.yaml")
    user.enter("dyspnea")
    user.panel.age.setFocus()
    user.press("67")  # still being typed
    user.command("Save")
    entered = user.case
    assert entered.age == 67
    assert not user.window.isWindowModified()
    user.command("New case")
    assert not user.case.findings
    assert user.window.preferences.recent() == [path]
    user.window.commands.open(path)
    assert user.case == entered


def test_closing_asks_and_a_failed_save_keeps_everything(user, answers, tmp_path, monkeypatch):
    save_to(monkeypatch, tmp_path / "no such folder" / "case.yaml")
    user.enter("dyspnea")
    answers += ["cancel", "save"]
    assert not user.window.close()
    assert not user.window.close()
    assert "cannot be written" in user.window.banner.texts["error"]
    assert user.window.isWindowModified()


def test_closing_saves_knowledge_and_leaves_nothing_to_recover(
    user, answers, small, own_data_folder
):
    user.enter("dyspnea")
    edit_prior(user, 0.25)
    assert "not saved" in user.window.status.knowledge.text()
    answers += ["discard", "save"]
    assert user.window.close()
    assert load_knowledge(small).states["cardiomyopathy"].prior == 0.25
    assert not list((own_data_folder / "recovery").iterdir())


def test_unknown_findings_are_named_and_kept(launch, tmp_path):
    path = tmp_path / "case.yaml"
    path.write_text("findings: {dyspnea: true, green_thumb: true}\n")
    user = launch(case_path=path)
    assert "green_thumb" in user.notices()
    user.enter("nausea")
    user.command("Save")
    saved = load_case(path, user.session.knowledge, keep_unknown=True)
    assert set(saved.findings) == {"dyspnea", "green_thumb", "nausea"}


def test_a_bad_file_leaves_the_open_case(user, answers, tmp_path, monkeypatch):
    (path := tmp_path / "new.yaml").write_text("format: 7\n")
    monkeypatch.setattr(dialogs, "file_to_open", lambda *_: path)
    user.enter("dyspnea")
    answers.append("discard")
    user.command("Open")
    assert "format 7" in user.window.banner.texts["error"]
    assert "dyspnea" in user.case.findings


def test_case_and_knowledge_edits_come_back_after_a_crash(launch, own_data_folder):
    first = launch()
    first.enter("dyspnea")
    edit_prior(first, 0.25)
    first.settle()
    assert "recovery" not in launch().window.banner.texts, "it belongs to a running window"
    entered = first.case
    first.kill()
    if os.name == "posix":
        (left,) = (own_data_folder / "recovery").glob("*.json")
        assert stat.S_IMODE(left.stat().st_mode) == 0o600
    second = launch()
    second.click("Restore")
    assert second.case == entered
    assert second.session.knowledge.states["cardiomyopathy"].prior == 0.25
    assert second.session.workspace.knowledge_modified
    assert second.window.isWindowModified()


def test_a_killed_process_gives_up_its_work(launch, small):
    killed = subprocess.run([sys.executable, "-c", KILLED, small], cwd=shipped("cases").parent)
    assert killed.returncode == 9
    user = launch()
    user.click("Restore")
    assert "dyspnea" in user.case.findings


def test_a_sample_brings_its_knowledge_and_is_never_overwritten(launch):
    user = launch("cardiology")
    user.window.commands.open(shipped("cases") / "nasal" / "nasal-polyps.yaml")
    user.settle()
    assert "nasal" in user.window.status.knowledge.text().lower()
    assert user.differential.likely.list.rows
    assert user.session.workspace.case_path is None


@pytest.mark.skipif(sys.platform != "linux", reason="elsewhere there is always a display")
def test_without_a_display_or_library_it_says_what_to_do(monkeypatch):
    for name in ("QT_QPA_PLATFORM", "DISPLAY", "WAYLAND_DISPLAY"):
        monkeypatch.delenv(name, raising=False)
    with pytest.raises(HfpError, match="no display"):
        app.run(None, None)
    monkeypatch.setenv("DISPLAY", "never reached")
    monkeypatch.setattr(app, "X11_LIBRARIES", {"libabsent.so.0": "libabsent0"})
    with pytest.raises(HfpError, match="apt install libabsent0"):
        app.run(None, None)


def test_the_report_and_graph_are_exported_and_copied(user, tmp_path, monkeypatch, qapp):
    user.enter("chest pain", "troponin 3000 ng/L")
    user.settle()
    for command, name in (("Export report", "report.txt"), ("Export graph", "graph.svg")):
        save_to(monkeypatch, tmp_path / name)
        user.command(command)
        user.settle()
        assert "Acute infarct" in (tmp_path / name).read_text(encoding="utf-8")
    user.command("Copy report as text")
    user.settle()
    assert "Acute infarct" in qapp.clipboard().text()


def test_edits_of_shipped_knowledge_go_to_the_copy_that_the_next_window_uses(launch):
    first = launch("nasal")
    assert first.window.status.knowledge.text().endswith("as shipped")
    knowledge = first.session.knowledge
    id = knowledge.diseases[0]
    first.session.edit_knowledge(set_value(knowledge, ("states", id), ("prior",), 0.123), "Prior")
    first.command("Save knowledge")
    second = launch("nasal")
    assert second.window.status.knowledge.text().endswith("your copy")
    assert second.session.knowledge.states[id].prior == 0.123
    assert load_knowledge("nasal").states[id].prior != 0.123
    assert not first.window.banner.texts and not second.window.banner.texts
