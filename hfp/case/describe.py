"""A case in words."""

from collections.abc import Sequence

from hfp.case.model import Case, Observation
from hfp.case.values import number_text
from hfp.knowledge.base import Knowledge
from hfp.knowledge.schema import Finding


def describe(knowledge: Knowledge, id: str, observations: Sequence[Observation]) -> str:
    """Such as "Leg edema, severe, 2 weeks", "No fever" or "Sodium 125 mmol/L"."""
    name, finding = knowledge.name(id), knowledge.findings.get(id, Finding())
    if finding.measure or finding.choice or any(map(_result_is_given, observations)):
        results = ", then ".join(_result(finding, one) for one in observations)
        return f"{name}{' ' if finding.measure else ': '}{results}" if results else name
    return "; ".join(_presence(name, one) for one in observations) or name


def mid_sentence(name: str) -> str:
    """A name with its first letter lowered, unless it begins with an abbreviation."""
    is_plain_word = name[1:2].islower() and name.split()[0][1:].islower()
    return name[0].lower() + name[1:] if is_plain_word else name


def patient(case: Case) -> str:
    """Such as "67 year old female"; empty where neither age nor sex is given."""
    age = "" if case.age is None else f"{case.age:g} year old"
    return f"{age} {case.sex or ''}".strip()


def summary(knowledge: Knowledge, case: Case) -> dict[str, list[str]]:
    """Everything entered, as lines under the titles of its sections, in the order of the menus."""
    lines: dict[str | None, list[str]] = {}

    def add(id: str, line: str, default: str) -> None:
        section = knowledge.section_of(id) if id in knowledge.entries else None
        lines.setdefault(section or default, []).append(line)

    for section in case.normal:
        lines[section] = (
            ["Otherwise normal"] if _has_entry(knowledge, case, section) else ["Normal"]
        )
    for ids, wording, default in (
        (case.known, "{}", "known"),
        (case.therapies, "{}", "therapies"),
        (case.stopped, "{}, stopped or missed", "therapies"),
        (case.family, "{} in the family", "known"),
    ):
        for id in ids:
            add(id, wording.format(knowledge.name(id)), default)
    for id, observations in case.findings.items():
        add(id, describe(knowledge, id, observations), "general")
    for id in case.denied:
        add(id, _denial(knowledge.name(id)), "known")

    titled = {"Patient": [patient(case)]}
    for section in knowledge.sections:
        age = case.test_ages.get(section, "now")
        title = knowledge.name(section) + ("" if age == "now" else f" ({age} ago)")
        entered = lines.get(section, [])
        titled[title] = entered[1:] + entered[:1] if section in case.normal else entered
    titled["Supposed"] = [
        knowledge.name(id) if true else _denial(knowledge.name(id))
        for id, true in case.assume.items()
    ]
    titled["Not understood"] = list(case.unread)
    return {title: texts for title, texts in titled.items() if any(texts)}


def _has_entry(knowledge: Knowledge, case: Case, section: str) -> bool:
    entered = {*case.findings, *case.known, *case.therapies}
    return not entered.isdisjoint(knowledge.menus.get(section, ()))


def _result_is_given(observation: Observation) -> bool:
    return observation.value is not None or bool(observation.level or observation.choice)


def _result(finding: Finding, observation: Observation) -> str:
    if observation.value is not None:
        unit = finding.measure.unit if finding.measure else ""
        text = f"{number_text(observation.value)}{'' if unit in ('', '%') else ' '}{unit}"
    else:
        text = observation.level or (observation.choice or "").replace("_", " ")
        text = text or ("abnormal" if observation.present else "normal")
    if observation.baseline is not None:
        text += f" (baseline {number_text(observation.baseline)})"
    return ", ".join([text, *_attributes(observation)])


def _presence(name: str, observation: Observation) -> str:
    text = _denial(name) if observation.present is False else name
    return ", ".join([text, *_attributes(observation)])


def _attributes(observation: Observation) -> list[str]:
    words = [" and ".join(values).replace("_", " ") for values in observation.details.values()]
    if observation.duration:
        words.append(observation.duration)
    if observation.ago and observation.ago != "now":
        words.append(f"{observation.ago} ago")
    return words


def _denial(name: str) -> str:
    return f"No {mid_sentence(name)}"
