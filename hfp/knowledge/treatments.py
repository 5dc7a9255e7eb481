"""The tables behind advice: what each treatment does and risks, and what cannot wait."""

from typing import Annotated

from hfp.knowledge.schema import (
    Condition,
    DiseaseId,
    FindingId,
    Probability,
    Record,
    SectionId,
    StateId,
    doc,
)


class Rule(Record, frozen=True, kw_only=True):
    """A situation, partly stated and partly inferred, and why it matters."""

    reason: Annotated[str, doc("What the user is told")]
    given: Annotated[Condition | None, doc("What the case must state")] = None
    unless: Annotated[Condition | None, doc("What the case must not state")] = None
    any_of: Annotated[list[DiseaseId], doc("One of these is true")] = []
    all_of: Annotated[list[DiseaseId], doc("All of these are true")] = []
    none_of: Annotated[list[DiseaseId], doc("None of these is true")] = []
    above: Annotated[Probability, doc("How probable those states must be for it to apply")] = 0.25
    not_to_miss: Annotated[
        list[DiseaseId], doc("It applies only while one of these is above its danger threshold")
    ] = []


class Alert(Rule, frozen=True, kw_only=True):
    """Urgency. One that names tests puts them first, and lapses once they are entered."""

    sections: Annotated[list[SectionId], doc("Whole tests that come before any other")] = []
    findings: Annotated[list[FindingId], doc("Findings that come before any other")] = []


class Treatment(Record, frozen=True, kw_only=True):
    name: Annotated[str, doc("What the user sees; the id if empty")] = ""
    state: Annotated[StateId | None, doc("The state that is true while a patient has it")] = None
    also: Annotated[list[StateId], doc("Other states that count as having it")] = []
    corrects: Annotated[
        dict[DiseaseId, Probability], doc("Causes that it removes, each with its chance")
    ] = {}
    relieves: Annotated[
        dict[DiseaseId, Probability], doc("Consequences that it eases, each with its chance")
    ] = {}
    leaves: Annotated[list[DiseaseId], doc("Damage that it cannot undo, whatever its cause")] = []
    only_if: Annotated[Condition | None, doc("It is offered only where the case states this")] = (
        None
    )
    indicated: Annotated[list[Rule], doc("Benefits beyond the graph, such as prevention")] = []
    urgent: Annotated[list[Rule], doc("When it must not wait for tests")] = []
    harmful: Annotated[list[Rule], doc("When starting or continuing it is harmful")] = []
    cautions: Annotated[list[Rule], doc("When it needs care")] = []
    harmful_to_stop: Annotated[list[Rule], doc("When stopping it is harmful")] = []
    check_first: Annotated[list[FindingId], doc("What its safety turns on")] = []
    source: Annotated[str, doc("Where its numbers and rules came from")] = ""
    note: str = ""
    reviewed_by: Annotated[str, doc("Who has checked it; an edit clears this")] = ""
