"""Faults that leave a knowledge base without a meaning, so that it cannot be loaded."""

from collections.abc import Callable, Collection, Iterable, Iterator, Mapping
from dataclasses import dataclass
from functools import cache, partial
from itertools import pairwise
from math import comb, isfinite
from typing import Any

from hfp.knowledge import conditions, durations
from hfp.knowledge.base import LINK_KINDS, Knowledge, links
from hfp.knowledge.circulation import Circulation
from hfp.knowledge.references import (
    Place,
    entry_references,
    is_number,
    named_by,
)
from hfp.knowledge.schema import Chance, Finding, Measure, State
from hfp.knowledge.shapes import MEASURED
from hfp.wording import nearest

SUM_TOLERANCE = 0.011
MAX_JOINT_SUBSETS = 20
Complaints = Iterator[tuple[Place, str]]


@dataclass(frozen=True)
class Fault:
    table: str
    id: str
    place: Place  # within the entry
    message: str


def faults(knowledge: Knowledge, among: Iterable[tuple[str, str]] | None = None) -> Iterator[Fault]:
    """Of every entry, or of those with these tables and ids."""
    targets = cache(partial(named_by, knowledge))
    for table, id in knowledge.files if among is None else among:
        entry = getattr(knowledge.document, table)[id]
        for place, role, text in entry_references(table, entry):
            if message := _bad_reference(knowledge, targets, role, text):
                yield Fault(table, id, place, message)
        if table == "states":
            yield from (Fault(table, id, *one) for one in _state_faults(knowledge, id, entry))
        elif table == "findings":
            yield from (Fault(table, id, *one) for one in _finding_faults(knowledge, entry))
        elif table == "circulation":
            yield from (Fault(table, id, *one) for one in _circulation_faults(entry))


def outward_face(entry: Any) -> Any:
    """All that the faults of other entries depend on in this one."""
    if not isinstance(entry, Finding):
        return entry is not None
    return bool(entry.measure), entry.choice and entry.choice.values, entry.details


def _bad_reference(
    knowledge: Knowledge, targets: Callable[[str], Collection[str]], role: str, text: str
) -> str:
    try:
        if role == "duration":
            durations.hours(text)
        elif role == "condition":
            for term in conditions.terms(text):
                _check_term(knowledge, term)
        elif text in knowledge.entries and text not in targets(role):
            return f"'{text}' is not {'an' if role == MEASURED else 'a'} {role}"
        elif text not in targets(role):
            return f"there is no {role} '{text}'{nearest(text, targets(role))}"
    except ValueError as error:
        return str(error)
    return ""


def _check_term(knowledge: Knowledge, term: conditions.Term) -> None:
    if term.id not in knowledge.entries and term.id not in conditions.PATIENT_TERMS:
        hint = nearest(term.id, knowledge.entries)
        raise ValueError(f"a condition names '{term.id}', which does not exist{hint}")
    if term.test in ("<", ">") and not is_number(knowledge, term.id):
        raise ValueError(f"a condition compares '{term.id}', which is not a measurement")
    if term.test == "is":
        finding = knowledge.findings.get(term.id, Finding())
        values = [value for detail in finding.details.values() for value in detail.values]
        values += finding.choice.values if finding.choice else ["low", "normal", "raised"]
        if term.operand not in values:
            raise ValueError(f"'{term.id}' has no value '{term.operand}'")


def _chance_faults(knowledge: Knowledge, entry: State | Finding) -> Complaints:
    rich: list[tuple[Place, Chance]] = [
        ((kind, id), link)
        for kind in LINK_KINDS
        for id, link in getattr(entry, kind).items()
        if type(link) is Chance
    ]
    if isinstance(entry.prior, Chance):
        rich.append((("prior",), entry.prior))
        if entry.prior.when:
            yield ("prior", "when"), "a prior cannot have 'when'; make that state a cause"
    details = entry.details if isinstance(entry, Finding) else {}
    for place, link in rich:
        if bool(link.by) != bool(link.at):
            yield place, "'by' and 'at' go together"
        if not all(map(isfinite, link.at)):
            yield (*place, "at"), "the keys of 'at' must be numbers"
        for name, shares in link.details.items():
            if name in details:
                yield from _share_faults((*place, "details", name), shares, details[name].values)
            else:
                yield (*place, "details", name), f"there is no detail '{name}'"


def _share_faults(place: Place, shares: Mapping[str, float], values: Collection[str]) -> Complaints:
    for value in shares:
        if value not in values:
            yield (*place, value), f"there is no value '{value}'{nearest(value, values)}"
    if sum(shares.values()) > 1 + SUM_TOLERANCE:
        yield place, f"the shares sum to {sum(shares.values()):.3g}, which is more than 1"


def _state_faults(knowledge: Knowledge, id: str, state: State) -> Complaints:
    yield from _chance_faults(knowledge, state)
    if id in state.excludes:
        yield ("excludes",), "a state cannot exclude itself"
    if state.grade_of == id:
        yield ("grade_of",), "a state cannot be a grade of itself"
    if state.tempo and abs(sum(state.tempo.values()) - 1) > SUM_TOLERANCE:
        yield ("tempo",), f"the shares sum to {sum(state.tempo.values()):.3g}, not 1"
    for index, joint in enumerate(state.together):
        subsets = comb(len(joint.effects), joint.at_least or len(joint.effects))
        if not 0 < subsets <= MAX_JOINT_SUBSETS:
            yield ("together", index), f"must allow 1 to {MAX_JOINT_SUBSETS} sets of effects"
        for effect in joint.effects:
            target = knowledge.findings.get(effect, Finding())
            if effect in knowledge.groups or target.measure or target.choice:
                yield ("together", index), f"'{effect}' is not simply true or false"


def _finding_faults(knowledge: Knowledge, finding: Finding) -> Complaints:
    yield from _chance_faults(knowledge, finding)
    has_links = bool(finding.prior or next(links(finding), None))
    if has_links + bool(finding.measure) + bool(finding.choice) > 1:
        yield (), "a finding has links, or a measure, or a choice, but only one of these"
    if finding.specific_to and list(finding.causes) != [finding.specific_to]:
        yield ("specific_to",), f"'{finding.specific_to}' must be its one and only cause"
    for name, detail in finding.details.items():
        yield from _share_faults(("details", name, "usual"), detail.usual, detail.values)
    if choice := finding.choice:
        yield from _row_faults("choice", choice.normal, choice.given, len(choice.values))
    if finding.measure:
        yield from _measure_faults(knowledge, finding.measure)


def _measure_faults(knowledge: Knowledge, measure: Measure) -> Complaints:
    for name in ("bands", "plausible", "normal_range"):
        if any(low >= high for low, high in pairwise(getattr(measure, name) or ())):
            yield ("measure", name), f"the numbers of '{name}' must rise"
    if measure.bands or measure.normal or measure.given:
        yield from _row_faults("measure", measure.normal, measure.given, len(measure.bands) + 1)
    if measure.given and not measure.normal_range:
        yield ("measure",), "a measure that is evidence needs a 'normal_range'"
    if derived := measure.derived:
        needed = 2 if derived.how in ("ratio", "difference") else 1
        if len(derived.of) != needed or not all(is_number(knowledge, id) for id in derived.of):
            yield ("measure", "derived"), f"'{derived.how}' takes {needed} measurement(s)"


def _row_faults(
    field: str, normal: list[float], given: Mapping[str, list[float]], length: int
) -> Complaints:
    rows: dict[Place, list[float]] = {(field, "normal"): normal}
    rows |= {(field, "given", id): row for id, row in given.items()}
    for place, row in rows.items():
        if len(row) != length:
            yield place, f"'{place[-1]}' has {len(row)} shares, and needs {length}"
        elif abs(sum(row) - 1) > SUM_TOLERANCE:
            yield place, f"the shares of '{place[-1]}' sum to {sum(row):.3g}, not 1"


def _circulation_faults(circulation: Circulation) -> Complaints:
    known = circulation.populations
    for id, action in circulation.therapies.items():
        for horizon, populations in action.checked_in.items():
            place = ("therapies", id, "checked_in", horizon)
            if horizon not in action.after:
                yield place, f"'{horizon}' is not under 'after'{nearest(horizon, action.after)}"
            for index, name in enumerate(populations):
                if name not in known:
                    yield (*place, index), f"there is no population '{name}'{nearest(name, known)}"
