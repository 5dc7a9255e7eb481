"""The advice in plain sentences, once for the window, the command line and the report."""

from collections.abc import Iterable, Sequence

from hfp.advice.results import (
    Advice,
    Expectation,
    NextTest,
    Outcome,
    Reason,
    RuledOut,
    Shift,
    Therapy,
    Threat,
    Weight,
    Why,
)
from hfp.case.notes import read_note
from hfp.diagnosis.results import Diagnosis
from hfp.diagnosis.shortlist import percent, shortlist
from hfp.errors import LimitError
from hfp.knowledge.base import Knowledge

Item = tuple[str, list[str]]  # a line and its details
Sections = list[tuple[str, list[Item]]]
MOST_STATES = 4
GREATEST_RATIO = 1000
NO_ORDERS = "Options with their reasons, weighed over the whole differential. They are not orders."
NO_BENEFIT = "No benefit expected"
AIM_HEADINGS = {
    "cause": "Treats a cause",
    "symptom": "Relieves",
    "prevention": "Protects or supports",
    "none": NO_BENEFIT,
}
COST_HEADINGS = {
    "bedside": "At the bedside",
    "simple": "Simple tests",
    "costly": "Costly or invasive tests",
    "invasive": "Costly or invasive tests",
}


def advice_sections(advice: Advice) -> Sections:
    sections: Sections = [
        ("Urgent", [(reason_text(one), []) for one in advice.alerts]),
        ("Not to be missed", [_threat_item(one) for one in advice.not_to_miss]),
    ]
    for heading, tests in group_tests(advice.next_tests).items():
        sections.append((f"Next: {heading.lower()}", [_test_item(one) for one in tests]))
    for heading, therapies in group_therapies(advice.therapies).items():
        if heading != NO_BENEFIT:
            items = [(one.name, [text for _, text in therapy_lines(one)]) for one in therapies]
            sections.append((f"Therapy: {heading.lower()}", items))
    return [section for section in sections if section[1]]


def context_sections(diagnosis: Diagnosis) -> Sections:
    """The differential that the advice rests on, and any reason to doubt it."""
    name, case = diagnosis.knowledge.name, diagnosis.case
    supposed = [f"{name(id)}: {str(truth).lower()}" for id, truth in case.assume.items()]
    causes = shortlist(diagnosis).likely
    likely = [f"{name(one.id)} {percent(one.probability)}" for one in causes]
    sections: Sections = [
        ("Caution", [(diagnosis.caution, [])] if diagnosis.caution else []),
        ("Not understood", unread_items(diagnosis)),
        ("Assumed", [(line, []) for line in supposed]),
        ("Likely", [(line, []) for line in likely]),
    ]
    return [section for section in sections if section[1]]


def unread_items(diagnosis: Diagnosis) -> list[Item]:
    """Each unread phrase with the reason, which a case does not keep, so it is read again."""
    if not (phrases := diagnosis.case.unread):
        return []
    try:
        questions = read_note("\n\n".join(phrases), diagnosis.knowledge).questions
    except LimitError:  # a case may hold more than a note may, and its answer is still due
        questions = ()
    reasons = {one.phrase: [one.message] for one in questions}
    return [(phrase, reasons.get(phrase, [])) for phrase in phrases]


def why_sections(why: Why, knowledge: Knowledge) -> Sections:
    states = map(knowledge.name, why.hypothesis.states if why.hypothesis else ())
    sections: Sections = [
        (f"{why.name}: {percent(why.probability)}", [(why.remark, [])] if why.remark else []),
        ("For", [(_weight_text(one), []) for one in why.supporting]),
        ("Against", [(_weight_text(one), []) for one in why.opposing]),
        ("Expected, but absent", [(expectation_text(one), []) for one in why.absent]),
        ("Expected, and not yet sought", [(expectation_text(one), []) for one in why.unsought]),
        ("The best explanation with it", [("; ".join(states), [])] if why.hypothesis else []),
    ]
    return sections[:1] + [section for section in sections[1:] if section[1]]


def ruled_out_sections(diseases: Iterable[RuledOut]) -> Sections:
    lines = [ruled_out_text(one) for one in diseases] or ["Nothing yet"]
    return [("Effectively ruled out", [(line, []) for line in lines])]


def ruled_out_text(one: RuledOut) -> str:
    return f"{one.name}, by: {'; '.join(one.by)}"


def group_tests(tests: Iterable[NextTest]) -> dict[str, list[NextTest]]:
    groups: dict[str, list[NextTest]] = {one: [] for one in ("First", *COST_HEADINGS.values())}
    for test in tests:
        groups["First" if test.urgent else COST_HEADINGS[test.cost]].append(test)
    return {heading: members for heading, members in groups.items() if members}


def group_therapies(therapies: Iterable[Therapy]) -> dict[str, list[Therapy]]:
    *useful, idle = AIM_HEADINGS.values()
    order = ("Cannot wait", "Taken, and harmful now", *useful, "Harmful", "Already taken", idle)
    groups: dict[str, list[Therapy]] = {heading: [] for heading in order}
    for one in therapies:
        if one.harmful:
            heading = "Taken, and harmful now" if one.taken else "Harmful"
        elif one.taken and one.aim in ("none", "prevention"):
            heading = "Already taken"
        else:
            heading = "Cannot wait" if one.urgent else AIM_HEADINGS[one.aim]
        groups[heading].append(one)
    return {heading: members for heading, members in groups.items() if members}


def therapy_lines(therapy: Therapy) -> list[tuple[str, str]]:
    """Each thing to know of a therapy, with its tone: harm, care, good or plain."""
    start, stop = therapy.start, therapy.stop
    lines = [("harm", f"Harmful: {reason_text(one)}") for one in start.harms]
    lines += [("care", f"Caution: {reason_text(one)}") for one in start.cautions]
    if not therapy.harmful:
        lines += [("good", reason_text(one)) for one in therapy.indications]
        if therapy.aim != "none" and start.breaks:
            lead = "More of it would ease" if therapy.taken else "Would break"
            lines.append(("plain", f"{lead}: {shifts_text(start.breaks[:MOST_STATES])}"))
        if start.brings:
            lines.append(("plain", f"May bring on: {shifts_text(start.brings[:MOST_STATES])}"))
    if stop:
        lines += [("harm", f"Stopping is harmful: {reason_text(one)}") for one in stop.harms]
        lines += [("care", f"On stopping: {reason_text(one)}") for one in stop.cautions]
        for lead, shifts in (("would break", stop.breaks), ("may bring on", stop.brings)):
            if shifts:
                lines.append(("plain", f"Stopping {lead}: {shifts_text(shifts[:MOST_STATES])}"))
    if therapy.unchecked and (therapy.taken or not therapy.harmful):
        lines.append(("care", f"Not checked: {', '.join(therapy.unchecked)}"))
    return lines


def reason_text(reason: Reason) -> str:
    return f"{reason.text} ({reason.basis})" if reason.basis else reason.text


def shifts_text(shifts: Sequence[Shift]) -> str:
    texts = (f"{one.name} from {percent(one.before)} to {percent(one.after)}" for one in shifts)
    return "; ".join(texts) or "little change"


def outcome_text(outcome: Outcome) -> str:
    return f"{outcome.name} (chance {percent(outcome.chance)}): {shifts_text(outcome.shifts)}"


def bits_text(bits: float) -> str:
    return f"{bits:.2f} bits" if bits < 0.95 else f"{bits:.1f} bits"


def ratio_text(ratio: float) -> str:
    """What the odds are multiplied or divided by, to two figures at most."""
    size, sign = (ratio, "×") if ratio >= 1 else (1 / ratio, "÷")
    if size >= GREATEST_RATIO:
        return f"{sign}{GREATEST_RATIO}+"
    return f"{sign}{size:.1f}" if size < 9.95 else f"{sign}{float(f'{size:.2g}'):.0f}"


def weight_name(weight: Weight) -> str:
    return f"{weight.name} (assumed)" if weight.assumed else weight.name


def expectation_text(one: Expectation) -> str:
    return f"{one.name}: {percent(one.chance)} with it, {percent(one.otherwise)} without"


def _weight_text(weight: Weight) -> str:
    ratio = ratio_text(weight.ratio).replace("×", "times ").replace("÷", "divided by ")
    without = percent(weight.without)
    return f"{weight_name(weight)}: odds {ratio}, {without} without it"


def _threat_item(threat: Threat) -> Item:
    line = f"{threat.name} {percent(threat.probability)}"
    return (f"{line}; best test: {threat.test.name}" if threat.test else line), []


def _test_item(test: NextTest) -> Item:
    return f"{test.name} ({bits_text(test.bits)})", [outcome_text(one) for one in test.outcomes]
