import os
import threading

import pytest

os.environ["QT_QPA_PLATFORM"] = "offscreen"


@pytest.fixture(autouse=True, scope="session")
def application(qapp):
    """Made first, since drawing with no application would make one that cannot hold widgets."""


@pytest.fixture(autouse=True)
def own_data_folder(tmp_path, monkeypatch):
    monkeypatch.setenv("HFP_HOME", str(tmp_path / "hfp-data"))
    return tmp_path / "hfp-data"


@pytest.fixture(autouse=True)
def no_leaked_threads():
    yield
    workers = [thread for thread in threading.enumerate() if thread.name.startswith("hfp ")]
    for worker in workers:
        worker.join(5)
    assert not [worker.name for worker in workers if worker.is_alive()]


@pytest.fixture(params=["sampled", "enumerated"])
def either_method(request, monkeypatch):
    """Small networks are enumerated, so search and sampling must also be made to stand alone."""
    if request.param == "sampled":
        monkeypatch.setattr("hfp.engine.enumeration.MOST_FREE", -1)
