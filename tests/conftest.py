import os

import pytest

os.environ["QT_QPA_PLATFORM"] = "offscreen"


@pytest.fixture(autouse=True, scope="session")
def application(qapp):
    """Made first, since drawing with no application would make one that cannot hold widgets."""


@pytest.fixture(autouse=True)
def own_data_folder(tmp_path, monkeypatch):
    monkeypatch.setenv("HFP_DATA", str(tmp_path / "hfp-data"))
