from pathlib import Path

import pytest

TABLES = """
treatments:
  diuretic:
    name: Diuretic <b>&
    state: furosemide
    relieves: {high_volume: 0.8}
    check_first: [troponin]
  exercise:
    harmful: [{not_to_miss: [infarct], reason: It strains the heart.}]
alerts:
  pressure: {given: chest_pain, findings: [systolic_pressure], reason: Take the pressure first.}
"""


@pytest.fixture
def knowledge_path(tmp_path):
    small = (Path(__file__).parents[1] / "data" / "small.yaml").read_text(encoding="utf-8")
    (tmp_path / "knowledge.yaml").write_text(small + TABLES, encoding="utf-8")
    return tmp_path / "knowledge.yaml"
