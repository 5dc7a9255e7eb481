"""The facts of a case, one by one: their names, and the case without each."""

from msgspec.structs import replace

from hfp.case.describe import describe, mid_sentence
from hfp.case.evidence import ABSENT, Evidence
from hfp.case.model import Case

SEXES = ("female", "male")


def facts(evidence: Evidence) -> list[str]:
    """Everything stated or assumed from silence, with `age` and the sex where they are given."""
    case = evidence.case
    ids = [*evidence.entered, *evidence.established, *evidence.denied, *evidence.silent]
    patient = ["age"] * (case.age is not None) + [sex for sex in SEXES if sex == case.sex]
    return list(dict.fromkeys(ids + patient))


def fact_name(evidence: Evidence, id: str) -> str:
    knowledge, case = evidence.knowledge, evidence.case
    if id not in knowledge.entries:
        return f"Age {case.age:g}" if id == "age" else id.capitalize()
    if id in evidence.entered:
        return describe(knowledge, id, evidence.entered[id])
    if id in evidence.silent and id in knowledge.diseases:  # only the history lacks it
        return f"No known {mid_sentence(knowledge.name(id))}"
    return describe(knowledge, id, () if id in evidence.known else ABSENT)


def is_assumed(evidence: Evidence, id: str) -> bool:
    """Absent only because a report of its section did not mention it."""
    return id in evidence.silent and evidence.knowledge.section_of(id) not in evidence.case.normal


def case_without(case: Case, id: str) -> Case:
    return replace(
        case,
        age=None if id == "age" else case.age,
        sex=None if id == case.sex else case.sex,
        known=tuple(one for one in case.known if one != id),
        therapies=tuple(one for one in case.therapies if one != id),
        denied=tuple(one for one in case.denied if one != id),
        findings={one: seen for one, seen in case.findings.items() if one != id},
    )
