"""The menus as lines: every entry of the open section, and what is entered in the others."""

from dataclasses import dataclass
from typing import Literal

from hfp.case.describe import describe
from hfp.case.evidence import Evidence
from hfp.case.model import Case
from hfp.case.values import number_text
from hfp.knowledge.base import Knowledge
from hfp.knowledge.schema import Finding, Measure
from hfp.workspace.edits import Status, status_of


@dataclass(frozen=True)
class Line:
    kind: Literal["section", "mark", "number", "choice"]
    id: str  # of the entry, or else of the section
    text: str
    aside: str = ""
    status: Status = "unknown"  # a section is present while open
    value: str = ""
    assumed: bool = False  # absent, from silence
    abnormal: bool = False
    normal: bool | None = None  # of a section that can be marked normal: whether it is

    @property
    def key(self) -> tuple[str, str]:
        return self.kind, self.id


def menu_lines(knowledge: Knowledge, case: Case, opened: str = "", pinned: str = "") -> list[Line]:
    """`pinned` is an entry to show even if it is blank and its section is closed."""
    evidence = Evidence(knowledge, case)
    entered = {*case.findings, *case.known, *case.therapies, *case.denied}
    entered |= {*case.stopped, *case.family}
    sources = _derived_sources(knowledge, case)
    lines: list[Line] = []
    for section, ids in knowledge.menus.items():
        is_open = section == opened
        shown = ids if is_open else [id for id in ids if id in entered or id == pinned]
        if ids[0] not in knowledge.findings:
            shown = sorted(shown, key=lambda id: knowledge.name(id).casefold())
        lines.append(_heading(knowledge, case, evidence, section, is_open))
        stated = [id for id, source in sources.items() if source in ids]
        lines += (_entry(knowledge, case, evidence, id) for id in [*shown, *stated])
    return lines


def _derived_sources(knowledge: Knowledge, case: Case) -> dict[str, str]:
    """A derived value is in no menu, but a note may state one, such as a rise with no unit."""
    measures = ((id, knowledge.findings.get(id, Finding()).measure) for id in case.findings)
    return {id: one.derived.of[0] for id, one in measures if one and one.derived}


def normal_range(measure: Measure) -> str:
    return "–".join(map(number_text, measure.normal_range or ()))


def _heading(
    knowledge: Knowledge, case: Case, evidence: Evidence, section: str, is_open: bool
) -> Line:
    given: list[str] = []
    assumed: list[str] = []
    if section in evidence.reported and (age := evidence.test_age(section)):
        (given if section in case.test_ages else assumed).append(
            "current" if age == "now" else f"{age} old"
        )
    silent = not evidence.silent.keys().isdisjoint(knowledge.menus[section])
    if silent and section not in case.normal:
        assumed.append("rest absent")
    aside = "; ".join(given + ([f"assumed: {', '.join(assumed)}"] if assumed else []))
    has_findings = knowledge.menus[section][0] in knowledge.findings
    return Line(
        "section",
        section,
        knowledge.name(section),
        aside,
        "present" if is_open else "unknown",
        normal=section in case.normal if has_findings else None,
    )


def _entry(knowledge: Knowledge, case: Case, evidence: Evidence, id: str) -> Line:
    name, status = knowledge.name(id), status_of(knowledge, case, id)
    finding, said = knowledge.findings.get(id, Finding()), case.findings.get(id, ())
    assumed, abnormal = id in evidence.silent, id in evidence.abnormal
    if measure := finding.measure:
        value = ""
        if said:
            last = said[-1]
            value = last.level or ("abnormal" if last.present else "normal")
            value = value if last.value is None else number_text(last.value)
        is_simple = len(said) < 2 and not any(one.baseline is not None or one.ago for one in said)
        text = name if is_simple else describe(knowledge, id, said)
        aside = f"{normal_range(measure)} {measure.unit}".strip() if is_simple else ""
        return Line("number", id, text, aside, status, value, assumed, abnormal)
    parts = [[one] for one in said] if finding.repeatable else [list(said)]
    text = "\n".join(describe(knowledge, id, part) for part in parts) or name
    if id in case.denied:
        text += ": no"
    if id in case.family:
        text += " (in the family)"
    if status == "stopped":
        text += ", stopped or missed"
    kind: Literal["choice", "mark"] = "choice" if finding.choice else "mark"
    return Line(kind, id, text, "assumed" if assumed else "", status, "", assumed, abnormal)
