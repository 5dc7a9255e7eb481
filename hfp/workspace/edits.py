"""The changes that a user makes to a case. Each returns a new case."""

from collections.abc import Sequence
from typing import Literal

from msgspec.structs import replace

from hfp.case.model import Case, Observation
from hfp.knowledge.base import Knowledge

Status = Literal["present", "absent", "unknown", "stopped"]
_LISTS = ("known", "therapies", "denied", "stopped")


def takes_value(knowledge: Knowledge, id: str) -> bool:
    finding = knowledge.findings.get(id)
    return bool(finding and (finding.measure or finding.choice))


def status_of(knowledge: Knowledge, case: Case, id: str) -> Status:
    """A measure or choice with any result counts as present."""
    if observations := case.findings.get(id):
        is_absent = observations[-1].present is False and not takes_value(knowledge, id)
        return "absent" if is_absent else "present"
    if id in case.known or id in case.therapies:
        return "present"
    if id in case.stopped:
        return "stopped"
    return "absent" if id in case.denied else "unknown"


def mark(knowledge: Knowledge, case: Case, id: str, status: Status) -> Case:
    if status == status_of(knowledge, case, id):
        return case
    if id in knowledge.findings:
        said = () if status == "unknown" else (Observation(present=status == "present"),)
        return observe(case, id, said)
    is_therapy = id in knowledge.states and knowledge.states[id].kind == "therapy"
    present = "therapies" if is_therapy else "known"
    chosen = {"present": present, "absent": "denied", "stopped": "stopped"}.get(status)
    for field in _LISTS:
        case = include(case, field, id, field == chosen)
    return case


def observe(case: Case, id: str, observations: Sequence[Observation]) -> Case:
    findings = case.findings | {id: tuple(observations)}
    return replace(case, findings={key: said for key, said in findings.items() if said})


def toggle_detail(key: str, value: str, several: bool, said: Observation) -> Observation:
    """With `several`, the detail keeps its other values."""
    old = said.details.get(key, ())
    new = (*old, value) if several else (value,)
    details = said.details | {key: tuple(x for x in old if x != value) if value in old else new}
    return replace(said, details={name: values for name, values in details.items() if values})


def include(case: Case, field: str, id: str, included: bool) -> Case:
    """With an id in, or out of, one of the case's lists, such as `family` or `normal`."""
    ids: tuple[str, ...] = getattr(case, field)
    if (id in ids) == included:
        return case
    return replace(case, **{field: (*ids, id) if included else tuple(x for x in ids if x != id)})


def suppose(case: Case, id: str, truth: bool | None) -> Case:
    others = {key: value for key, value in case.assume.items() if key != id}
    return replace(case, assume=others if truth is None else others | {id: truth})


def date_test(case: Case, section: str, age: str | None) -> Case:
    others = {key: value for key, value in case.test_ages.items() if key != section}
    return replace(case, test_ages=others | {section: age} if age else others)


def forget(case: Case, id: str) -> Case:
    """Without anything that it says of an entry."""
    for field in (*_LISTS, "family"):
        case = include(case, field, id, False)
    return suppose(observe(case, id, ()), id, None)


def is_blank(case: Case) -> bool:
    """Nothing has been entered that could be diagnosed."""
    return not any((case.findings, case.normal, case.assume, *(getattr(case, f) for f in _LISTS)))
