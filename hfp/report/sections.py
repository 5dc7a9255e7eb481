"""What a report says, before it is set as text or as pages."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from datetime import date
from importlib.metadata import version
from typing import TYPE_CHECKING

from hfp.case.describe import mid_sentence, summary
from hfp.case.files import unknown_ids
from hfp.diagnosis.shortlist import Listed, percent, shortlist
from hfp.report.account import Account, title
from hfp.report.outline import Entry, outline

if TYPE_CHECKING:
    from hfp.advice.wording import Item
    from hfp.circulation.predict import Prediction
    from hfp.diagnosis.results import Diagnosis, Hypothesis

MOST_LESS_LIKELY = MOST_TESTS = 8
MOST_ASSUMED = 8  # named for one section; the rest are counted


@dataclass(frozen=True)
class Section:
    heading: str
    entries: list[Entry]
    shows: Account | Prediction | None = None  # drawn below the entries, where it can be


@dataclass(frozen=True)
class Report:
    title: str
    origin: str
    sections: list[Section]


def compose(
    diagnosis: Diagnosis,
    hypothesis: Hypothesis | None = None,
    predictions: Sequence[Prediction] = (),
) -> Report:
    from hfp.advice.advise import advise
    from hfp.advice.wording import advice_sections
    from hfp.circulation.wording import prediction_section

    knowledge, case = diagnosis.knowledge, diagnosis.case
    findings = [
        Entry(f"{name}:", f" {'; '.join(lines)}")
        for name, lines in summary(knowledge, case).items()
    ]
    hypotheses = [
        Entry(f"{number}.", f" {title(diagnosis, one)}")
        for number, one in enumerate(diagnosis.hypotheses, 1)
    ]
    advice = advise(diagnosis)
    pressing = replace(advice, next_tests=(), therapies=())
    rest = replace(advice, alerts=(), not_to_miss=(), next_tests=advice.next_tests[:MOST_TESTS])
    sections = [
        Section("Caution", [Entry("", one) for one in _cautions(diagnosis)]),
        Section("Findings", findings),
        *(_indented(*one) for one in advice_sections(pressing)),
        Section("Differential", list(_differential(diagnosis))),
        Section("Complete hypotheses", hypotheses),
    ]
    if shown := hypothesis or next(iter(diagnosis.hypotheses), None):
        account = Account(diagnosis, shown)
        sections.append(
            Section(f"Explanation: {title(diagnosis, shown)}", outline(account), account)
        )
    sections += (_indented(*one) for one in advice_sections(rest))
    sections += (_indented(*prediction_section(one), shows=one) for one in predictions)
    sections.append(Section("Assumptions", list(_assumptions(diagnosis))))
    told = [section for section in sections if section.entries]
    return Report(case.title or "Diagnostic report", _origin(diagnosis), told)


def _origin(diagnosis: Diagnosis) -> str:
    knowledge = diagnosis.knowledge
    name = knowledge.about.name or knowledge.path.stem
    edition = f"version {knowledge.about.version}" if knowledge.about.version else "no version"
    return f"{date.today()}. hfp {version('hfp')}. Knowledge: {name}, {edition}."


def _cautions(diagnosis: Diagnosis) -> Iterator[str]:
    if diagnosis.caution:
        yield diagnosis.caution
    if unknown := unknown_ids(diagnosis.case, diagnosis.knowledge):
        yield f"Unknown to this knowledge, so not counted: {', '.join(unknown)}."
    if not diagnosis.final:  # a final answer that fell short says so in its own caution
        yield f"The probabilities have not settled: each may be off by {2 * diagnosis.error:.0%}."


def _assumptions(diagnosis: Diagnosis) -> Iterator[Entry]:
    knowledge, case, evidence = diagnosis.knowledge, diagnosis.case, diagnosis.inference.evidence
    for section, ids in knowledge.menus.items():
        silent = [id for id in ids if id in evidence.silent]
        silent.sort(key=lambda id: -evidence.silent[id])
        said = []
        if silent:
            names = ", ".join(mid_sentence(knowledge.name(id)) for id in silent[:MOST_ASSUMED])
            more = f" and {len(silent) - MOST_ASSUMED} more" * (len(silent) > MOST_ASSUMED)
            said.append(f"not mentioned, so more likely absent: {names}{more}")
        age = evidence.test_age(section) if section in evidence.reported else None
        if age and section not in case.test_ages:
            said.insert(0, f"undated, so taken as {'current' if age == 'now' else f'{age} old'}")
        if said:
            yield Entry(f"{knowledge.name(section)}:", f" {'; '.join(said)}")
    if knowledge.about.scope:
        yield Entry("Population:", f" {knowledge.about.scope}")


def _differential(diagnosis: Diagnosis) -> Iterator[Entry]:
    def told(one: Listed) -> str:
        members = f" ({'; '.join(map(told, one.members))})" if one.members else ""
        return f"{diagnosis.knowledge.name(one.id)} {percent(one.probability)}{members}"

    listed = shortlist(diagnosis)
    if listed.syndromes:
        yield Entry("Clinical picture:", f" {'; '.join(map(told, listed.syndromes))}")
    yield Entry("Likely causes:", "" if listed.likely else " none stands out")
    for one in listed.likely:
        yield Entry("", told(one), 1)
    for lead, names in (
        ("Less likely:", [told(one) for one in listed.less_likely[:MOST_LESS_LIKELY]]),
        ("Established:", [diagnosis.knowledge.name(one.id) for one in listed.established]),
        ("Supposed:", [diagnosis.knowledge.name(one.id) for one in listed.supposed]),
        ("Background:", [told(one) for one in listed.background if one not in listed.syndromes]),
    ):
        if names:
            yield Entry(lead, f" {'; '.join(names)}")


def _indented(heading: str, items: list[Item], shows: Prediction | None = None) -> Section:
    entries = []
    has_details = any(details for _, details in items) and not shows
    for line, details in items:
        entries.append(Entry(line) if details or has_details else Entry("", line))
        entries += [Entry("", detail, 1) for detail in details]
    return Section(heading, entries, shows)
