"""The second knowledge base, through the same code as the first."""

from hfp.evaluation.labelled import shipped_cases
from hfp.evaluation.run import evaluate
from hfp.knowledge.load import load_knowledge


def test_every_nasal_disease_is_diagnosed_from_its_note():
    knowledge = load_knowledge("nasal")
    cases = shipped_cases(knowledge)
    diseases = {id for id, state in knowledge.states.items() if state.diagnostic}
    assert len(diseases) == 25
    assert {id for case in cases for id in case.expected.required} == diseases

    evaluation = evaluate(knowledge, cases)
    assert [miss.case.name for miss in evaluation.misses] == []
    assert [phrase for result in evaluation.results for phrase in result.unread] == []
