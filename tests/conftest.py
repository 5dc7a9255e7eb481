import os
import threading

import pytest

os.environ["QT_QPA_PLATFORM"] = "offscreen"


@pytest.fixture(autouse=True)
def own_data(tmp_path_factory, monkeypatch):
    """No test sees or touches the user's knowledge, settings or unsaved work."""
    folder = tmp_path_factory.mktemp("data")
    monkeypatch.setenv("HFP_HOME", str(folder))
    return folder


@pytest.fixture(autouse=True)
def no_leaked_threads():
    yield
    workers = [thread for thread in threading.enumerate() if thread.name.startswith("hfp ")]
    for worker in workers:
        worker.join(5)
    assert not [worker.name for worker in workers if worker.is_alive()]
