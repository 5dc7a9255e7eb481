from pathlib import Path

import pytest
import yaml

from hfp.advice.advise import advise
from hfp.case.files import load_case
from hfp.case.notes import read_note
from hfp.diagnosis.diagnose import diagnose
from hfp.diagnosis.inference import QUICK
from hfp.files import shipped
from hfp.knowledge.load import load_knowledge

SITUATIONS = yaml.safe_load(Path(__file__).with_name("situations.yaml").read_text(encoding="utf-8"))


@pytest.fixture(scope="module")
def knowledge():
    return load_knowledge("cardiology")


@pytest.mark.parametrize("name", SITUATIONS)
def test_advice_on_a_raw_note(knowledge, name):
    expected = SITUATIONS[name]
    advice = advise(diagnose(knowledge, read_note(expected["note"], knowledge).case, QUICK))
    harmful = {one.id for one in advice.therapies if one.harmful}
    offered = {one.id for one in advice.therapies if one.aim != "none"} - harmful
    tests = expected.get("tests", [])
    assert set(expected.get("harmful", ())) <= harmful
    assert set(expected.get("offered", ())) <= offered
    assert [one.id for one in advice.next_tests if one.id in tests] == tests
    assert expected.get("alert", "") in " ".join(one.text for one in advice.alerts)


def test_case_13_suggests_a_digoxin_level(knowledge):
    case = load_case(shipped("cases") / "cardiology" / "papers" / "case-13.yaml", knowledge)
    advice = advise(diagnose(knowledge, case))
    assert "digoxin_level" in [one.id for one in advice.next_tests]
