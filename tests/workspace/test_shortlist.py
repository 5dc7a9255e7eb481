from pathlib import Path
from types import SimpleNamespace

import pytest

from hfp.case.model import Case
from hfp.diagnosis.results import Disease
from hfp.diagnosis.shortlist import percent, shortlist
from hfp.knowledge.load import load_knowledge

KNOWLEDGE = load_knowledge(Path(__file__).parents[1] / "data" / "small.yaml")


def listed(known=(), **probabilities):
    diseases = [Disease(id, p, id in known, False) for id, p in probabilities.items()]
    answer = SimpleNamespace(knowledge=KNOWLEDGE, case=Case(known=known), diseases=diseases)
    return [(one.id, [member.id for member in one.members]) for one in shortlist(answer).likely]


def test_a_member_that_fills_its_group_replaces_it():
    assert listed(valve_disease=0.82, aortic_stenosis=0.8, mitral_regurgitation=0.05) == [
        ("aortic_stenosis", [])
    ]


def test_rival_members_stand_under_their_group():
    assert listed(valve_disease=0.9, aortic_stenosis=0.5, mitral_regurgitation=0.45) == [
        ("valve_disease", ["aortic_stenosis", "mitral_regurgitation"])
    ]


def test_what_is_known_and_what_it_implies_are_not_news():
    assert listed(("aortic_stenosis",), valve_disease=1, aortic_stenosis=1, infarct=0.3) == [
        ("infarct", [])
    ]


@pytest.mark.parametrize(("p", "text"), [(0, "<1%"), (0.02, "2%"), (0.714, "71%"), (1, ">99%")])
def test_no_possibility_reads_as_a_certainty(p, text):
    assert percent(p) == text
