import codecs
import errno
import os
import random
import signal
import subprocess
import sys
from contextlib import suppress
from pathlib import Path

import pytest

from hfp.errors import CancelledError, FileError, HfpError
from hfp.knowledge import copies, load
from hfp.knowledge.copies import decline, describe_origin, open_knowledge, own_copy, review_shipped
from hfp.knowledge.editing import EditError, set_value
from hfp.knowledge.load import load_knowledge, named_texts
from hfp.knowledge.saving import ChangedOnDiskError, review_disk, save_knowledge
from hfp.knowledge.uses import rename
from hfp.workspace.history import History
from tests.knowledge.random_edits import random_edit

FILES = {
    "a.yaml": "# Diseases\nstates:\n  a: {prior: 0.1}  # usual\n  b: {prior: 0.2}\n",
    "b.yaml": "states:\n  m: {causes: {a: 0.5, b: 0.4}}\n",
    "c.yaml": "findings:\n  f: {causes: {a: 0.3, m: 0.6}}\n",
}
# Stops for good before its Nth operation on files, where the test kills it.
SAVER = """
import sys, time
from pathlib import Path
from hfp.knowledge.load import load_knowledge
from hfp.knowledge.saving import save_knowledge
from hfp.knowledge.uses import rename

saved = load_knowledge(Path(sys.argv[1]))
edited = rename(saved, ("states", "a"), "z")
left = int(sys.argv[2])
def pause(event, arguments):
    global left
    writes = event == "open" and "w" in str(arguments[1])
    if writes or event in ("os.rename", "os.mkdir", "os.rmdir", "os.remove"):
        left -= 1
        if left < 0:
            print("paused", flush=True)
            time.sleep(60)
sys.addaudithook(pause)
save_knowledge(edited, saved)
"""


def write(folder, files):
    folder.mkdir(parents=True, exist_ok=True)
    for name, text in files.items():
        (folder / name).write_bytes(text if isinstance(text, bytes) else text.encode())
    return folder


def contents(folder):
    return {file.name: file.read_bytes() for file in folder.iterdir()}


def with_prior(knowledge, id, prior):
    return set_value(knowledge, ("states", id), ("prior",), prior)


@pytest.fixture
def folder(tmp_path):
    return write(tmp_path / "mine", FILES)


@pytest.fixture
def original(tmp_path, monkeypatch):
    monkeypatch.setenv("HFP_HOME", str(tmp_path / "home"))
    for module in (copies, load):
        monkeypatch.setattr(module, "shipped", lambda name: tmp_path / "shipped" / name)
    return write(tmp_path / "shipped" / "knowledge" / "demo", FILES)


def test_one_number_changes_one_line_in_the_files_own_encoding(folder):
    windows = codecs.BOM_UTF8 + FILES["a.yaml"].replace("\n", "\r\n").encode()
    before = contents(write(folder, {"a.yaml": windows}))
    saved = load_knowledge(folder)
    save_knowledge(with_prior(saved, "a", 0.15), saved)
    assert contents(folder) == before | {"a.yaml": windows.replace(b"0.1}", b"0.15}")}


def test_a_single_file_is_saved_in_place(folder):
    saved = load_knowledge(folder / "a.yaml")
    assert save_knowledge(with_prior(saved, "b", 0.3), saved).path == folder / "a.yaml"
    assert load_knowledge(folder).states["b"].prior == 0.3


@pytest.mark.parametrize("seed", range(4))
def test_random_edits_saved_and_undone_leave_every_byte(folder, seed):
    small = (Path(__file__).parents[1] / "data" / "small.yaml").read_bytes()
    before = contents(write(folder, {"d.yaml": codecs.BOM_UTF8 + small.replace(b"\n", b"\r\n")}))
    saved, generator = load_knowledge(folder), random.Random(seed)
    history = History(saved)
    for step in range(30):
        with suppress(HfpError):
            history.push(random_edit(history.now, generator), "Edit", "")
        if step % 10 == 9:
            saved = save_knowledge(history.now, saved)
    assert contents(folder) != before
    for _ in range(30):
        history.undo()
    save_knowledge(history.now, saved)
    assert contents(folder) == before


def test_a_kill_at_any_step_leaves_the_old_knowledge_or_the_new(tmp_path):
    new = named_texts(rename(load_knowledge(write(tmp_path / "new", FILES)), ("states", "a"), "z"))
    assert all(new[name] != FILES[name] for name in FILES)
    outcomes, mixed_on_disk = [], 0
    for step in range(40):
        folder = write(tmp_path / str(step), FILES)
        command = [sys.executable, "-c", SAVER, str(folder), str(step)]
        with subprocess.Popen(command, stdout=subprocess.PIPE) as saver:
            if not saver.stdout.readline():
                assert saver.wait() == 0
                break
            saver.send_signal(getattr(signal, "SIGKILL", signal.SIGTERM))
        mixed_on_disk += {name: (folder / name).read_text() for name in FILES} not in (FILES, new)
        found = load_knowledge(folder)
        outcomes.append([FILES, new].index(named_texts(found)))
        again = save_knowledge(with_prior(found, "b", 0.9), found)
        assert {name: (folder / name).read_text() for name in FILES} == named_texts(again)
    assert outcomes == sorted(outcomes)
    assert set(outcomes) == {0, 1}
    assert mixed_on_disk == 2


def test_a_change_by_hand_after_an_interrupted_save_is_kept(folder, monkeypatch):
    saved = load_knowledge(folder)
    with monkeypatch.context() as patch, pytest.raises(KeyboardInterrupt):
        patch.setattr(Path, "replace", lambda *_: signal.default_int_handler(0, None))
        save_knowledge(with_prior(with_prior(saved, "a", 0.7), "m", 0.8), saved)
    write(folder, {"a.yaml": FILES["a.yaml"].replace("0.1", "0.33")})
    assert [load_knowledge(folder).states[id].prior for id in "am"] == [0.33, 0.8]


def test_a_full_disk_leaves_the_old_files_whole(folder, monkeypatch):
    saved, before, calls = load_knowledge(folder), contents(folder), []

    def fill(descriptor):
        calls.append(descriptor)
        if len(calls) == 2:
            raise OSError(errno.ENOSPC, os.strerror(errno.ENOSPC))

    monkeypatch.setattr(os, "fsync", fill)
    with pytest.raises(FileError, match="cannot be written: No space"):
        save_knowledge(rename(saved, ("states", "a"), "z"), saved)
    assert contents(folder) == before


def test_a_file_changed_on_disk_is_not_clobbered_and_both_edits_can_be_kept(folder):
    saved = load_knowledge(folder)
    edited = with_prior(saved, "a", 0.7)
    before = contents(write(folder, {"a.yaml": FILES["a.yaml"].replace("0.2}", "0.25}  # new")}))
    with pytest.raises(ChangedOnDiskError, match=r"a\.yaml: has changed on disk"):
        save_knowledge(edited, saved)
    assert contents(folder) == before
    on_disk, review = review_disk(edited, saved)
    save_knowledge(review.take(review.differences), on_disk)
    assert "a: {prior: 0.7}  # usual\n  b: {prior: 0.25}  # new" in (folder / "a.yaml").read_text()


def test_shipped_knowledge_is_saved_to_the_users_copy(original):
    before, as_shipped = contents(original), open_knowledge("demo")
    saved = save_knowledge(with_prior(as_shipped, "a", 0.7), as_shipped)
    assert (describe_origin(as_shipped), describe_origin(saved)) == ("as shipped", "your copy")
    assert describe_origin(as_shipped, is_edited=True) == "your copy, not saved"
    assert open_knowledge("demo").path == saved.path == own_copy("demo")
    assert open_knowledge("demo").states["a"].prior == 0.7
    assert review_shipped(saved) is None
    with pytest.raises(ChangedOnDiskError):
        save_knowledge(with_prior(as_shipped, "b", 0.7), as_shipped)
    assert named_texts(save_knowledge(as_shipped, saved)) == FILES  # as after an undo
    assert contents(original) == before


def test_a_newer_shipped_version_is_reviewed_and_taken_in(original):
    as_shipped = open_knowledge("demo")
    mine = rename(with_prior(as_shipped, "a", 0.7), ("states", "m"), "my_m")
    mine = save_knowledge(mine, as_shipped)
    newer = {
        "a.yaml": "states:\n  a: {prior: 0.12}\n  bee: {prior: 0.2, formerly: [b]}\n",
        "b.yaml": "states:\n  m: {causes: {a: 0.55, bee: 0.4, n: 0.1}}\n  n: {prior: 0.1}\n",
    }
    write(original, newer)
    review = review_shipped(mine)
    assert review.renames == [(("states", "b"), "bee")]
    assert [(one.key[1], one.place, one.conflict) for one in review.differences] == [
        ("a", ("prior",), True),
        ("my_m", ("causes", "a"), False),
        ("my_m", ("causes", "n"), False),
        ("n", (), False),
    ]
    with pytest.raises(EditError, match="there is no state 'n'"):
        review.take(review.differences[:3])
    with pytest.raises(CancelledError):
        review.take(review.differences[1:], iter([False, True]).__next__)
    taken = review.take(review.differences[1:])
    assert taken.states["a"].prior == 0.7
    assert taken.states["my_m"].causes == {"a": 0.55, "bee": 0.4, "n": 0.1}
    decline(mine, review.differences[:1])
    assert len(review_shipped(mine).differences) == 3  # as after an undo
    saved = save_knowledge(taken, mine)
    assert review_shipped(saved) is None
    write(original, {"b.yaml": newer["b.yaml"].replace("0.55", "0.6")})
    assert [(one.base, one.conflict) for one in review_shipped(saved).differences] == [
        (0.55, False)
    ]
