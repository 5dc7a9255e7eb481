import shutil
from pathlib import Path

import pytest
import shiboken6

from hfp.gui import dialogs
from tests.window.driver import Driver

SMALL = Path(__file__).parents[1] / "data" / "small.yaml"


@pytest.fixture
def answers(monkeypatch):
    """What the user says to each question about unsaved changes, in turn."""
    queue = []
    monkeypatch.setattr(dialogs, "ask_to_save", lambda parent, what: queue.pop(0))
    return queue


@pytest.fixture
def small(tmp_path):
    return Path(shutil.copy(SMALL, tmp_path))


@pytest.fixture
def launch(qtbot, answers, small):
    users = []

    def launch(knowledge=small, case_path=None):
        users.append(Driver(knowledge, case_path))
        return users[-1]

    yield launch
    for user in users:
        if shiboken6.isValid(user.window):
            error = user.window.banner.texts.get("error", "")
            user.kill()
            assert "went wrong" not in error


@pytest.fixture
def user(launch):
    return launch()
