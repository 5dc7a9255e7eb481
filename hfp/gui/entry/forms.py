"""What can be said of a section, a diagnosis or therapy, a finding, a choice and a number."""

from collections.abc import Callable
from functools import partial

from msgspec.structs import replace
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QApplication, QComboBox, QPushButton

from hfp.case import values
from hfp.case.model import Observation
from hfp.gui.entry.form import Form, read_span
from hfp.gui.entry.recorder import Recorder
from hfp.gui.widgets import button, label, named
from hfp.knowledge.schema import Measure
from hfp.workspace import edits

_ENDS = ("earlier", "later")


class SectionForm(Form):
    def __init__(self, recorder: Recorder, id: str) -> None:
        super().__init__(recorder, id)
        knowledge = self.session.knowledge
        section, chips = knowledge.sections[id], []
        if knowledge.menus[id][0] in knowledge.findings:
            chips.append(self.listed_chip("Otherwise normal", "normal"))
        if section.silence:
            chips.append(self.listed_chip("Assume nothing from silence", "unassumed"))
        if chips:
            self.add_chips("", chips)
        if age := section.assumed_age:
            blank = "assumed " + ("current" if age == "now" else age)
            self.add_row("How old", self.span("Age of the test", blank, self._age, self._date))

    def _age(self) -> str:
        return self.session.case.test_ages.get(self.id, "")

    def _date(self, text: str) -> bool:
        return self.recorder.record(
            "Age of test", lambda case: edits.date_test(case, self.id, read_span(text))
        )


class EntryForm(Form):
    def said(self, at: int = -1) -> Observation:
        said = self.session.case.findings.get(self.id, ())
        return said[at] if -len(said) <= at < len(said) else Observation()

    def amend(self, at: int, change: Callable[[Observation], Observation]) -> bool:
        def amended(said: list[Observation]) -> list[Observation]:
            said[at] = change(said[at])
            return said

        return self.recorder.observe(self.id, amended)

    def status_chip(self, text: str, status: edits.Status) -> QPushButton:
        return self.chip(
            text,
            lambda: edits.status_of(self.session.knowledge, self.session.case, self.id) == status,
            lambda: self.recorder.toggle(self.id, status),
        )

    def result_chip(self, value: str) -> QPushButton:
        def is_on() -> bool:
            return value in (self.said().choice, self.said().level)

        return self.chip(
            value, is_on, lambda: self.recorder.set_result(self.id, "" if is_on() else value)
        )


class StateForm(EntryForm):
    def __init__(self, recorder: Recorder, id: str) -> None:
        super().__init__(recorder, id)
        state = self.session.knowledge.states.get(id)
        is_therapy = state is not None and state.kind == "therapy"
        chips = [
            self.status_chip("Taken" if is_therapy else "Known", "present"),
            self.status_chip("Not taken" if is_therapy else "Denied", "absent"),
            self.status_chip("Stopped or missed", "stopped")
            if is_therapy
            else self.listed_chip("In the family", "family"),
        ]
        self.add_chips("", chips)


class ChoiceForm(EntryForm):
    def __init__(self, recorder: Recorder, id: str) -> None:
        super().__init__(recorder, id)
        choice = self.session.knowledge.findings[id].choice
        assert choice
        self.add_chips("", map(self.result_chip, choice.values))


class FindingForm(EntryForm):
    """Its details unfold once it is present. Of several instances, one is shown at a time."""

    def __init__(self, recorder: Recorder, id: str) -> None:
        super().__init__(recorder, id)
        finding, said = self.session.knowledge.findings[id], self.session.case.findings.get(id, ())
        chips = [self.status_chip("Present", "present"), self.status_chip("Absent", "absent")]
        chips.append(self.status_chip("Unknown", "unknown"))
        present = [at for at, one in enumerate(said) if one.present is not False]
        if present and finding.repeatable:
            chips.append(button("Add another", self._add, "link"))
        self.add_chips("", chips)
        if not present:
            return
        self._at = present[-1]
        if len(present) > 1:
            instances = [self._instance_chip(at) for at in present]
            self.add_chips("Which", [*instances, button("Remove it", self._remove, "link")])
        self._add_details()

    def _add_details(self) -> None:
        knowledge = self.session.knowledge
        for key, detail in knowledge.findings[self.id].details.items():
            title = detail.name or key.replace("_", " ").capitalize()
            self.add_chips(title, (self._detail_chip(key, value) for value in detail.values))
        if knowledge.sections[knowledge.section_of(self.id) or "general"].cost == "bedside":
            duration = self.span(
                "Duration",
                "such as 3 days",
                lambda: self.said(self._at).duration or "",
                lambda text: self.amend(self._at, lambda x: replace(x, duration=read_span(text))),
            )
            self.add_row("Duration", duration)

    def _instance_chip(self, at: int) -> QPushButton:
        return self.chip(f"no. {at + 1}", lambda: self._at == at, partial(setattr, self, "_at", at))

    def _detail_chip(self, key: str, value: str) -> QPushButton:
        def toggle() -> None:
            several = bool(QApplication.keyboardModifiers() & Qt.KeyboardModifier.ShiftModifier)
            self.amend(self._at, partial(edits.toggle_detail, key, value, several))

        chip = self.chip(value, lambda: value in self.said(self._at).details.get(key, ()), toggle)
        chip.setToolTip("Hold Shift to choose several")
        return chip

    def _add(self) -> None:
        self.recorder.observe(self.id, lambda said: [*said, Observation(present=True)])

    def _remove(self) -> None:
        self.recorder.observe(self.id, lambda said: said[: self._at] + said[self._at + 1 :])


class NumberForm(EntryForm):
    """Results oldest first, shown and typed in any of the measure's units."""

    def __init__(self, recorder: Recorder, id: str, units: dict[str, str]) -> None:
        """`units` remembers the unit last chosen for each measure."""
        super().__init__(recorder, id)
        measure = self.session.knowledge.findings[id].measure
        assert measure
        self._measure: Measure = measure
        self._units = units
        self._add_unit()
        count = len(self.session.case.findings.get(id, ()))
        for at in range(count - 1):
            self._add_result("Earlier", at)
        self._add_result("Latest" if count > 1 else "Value", -1, dated=count > 0)
        if measure.normal_range and count < 2:
            self.add_chips("Or", map(self.result_chip, ("low", "normal", "raised")))
        if count:
            self.add_row("Baseline", self.field("Baseline", self._baseline, self._set_baseline))
            more = [self.field(f"Add {one}", str, partial(self._add, one)) for one in _ENDS]
            for field, end in zip(more, _ENDS, strict=True):
                field.setPlaceholderText(f"{end} result")
            self.add_row("Add", *more)

    def _add_unit(self) -> None:
        self._range = label(role="muted")
        self.readers.append(self._show_range)
        if not self._measure.other_units:
            self.add_row("", self._range)
            return
        unit = named(QComboBox(), "Unit")
        unit.addItems(list(values.units(self._measure)))
        unit.setCurrentText(self._unit())
        unit.currentTextChanged.connect(self._choose_unit)
        self.add_row("Unit", unit, self._range)

    def _add_result(self, title: str, at: int, dated: bool = True) -> None:
        value = self.field(
            title,
            lambda: self._text(self.said(at).value),
            lambda text: self.recorder.set_result(self.id, self._with_unit(text), at),
        )
        if not dated:
            self.add_row(title, value)
            return
        ago = self.span(
            f"{title}: how long ago",
            "how long ago",
            lambda: self.said(at).ago or "",
            lambda text: self.amend(at, lambda one: replace(one, ago=read_span(text))),
        )
        self.add_row(title, value, ago)

    def _unit(self) -> str:
        unit = self._units.get(self.id)
        return unit if unit in self._measure.other_units else self._measure.unit

    def _choose_unit(self, unit: str) -> None:
        self._units[self.id] = unit
        self.sync()

    def _show_range(self) -> None:
        limits = "–".join(map(self._text, self._measure.normal_range or ()))
        unit = "" if self._measure.other_units else self._unit()
        self._range.setText(f"Normal {limits} {unit}" if limits else unit)

    def _text(self, value: float | None) -> str:
        to = values.units(self._measure)[self._unit()]
        return "" if value is None else values.number_text((value - to.plus) / to.times)

    def _with_unit(self, text: str) -> str:
        return f"{text} {self._unit()}" if values.number_readings(text.strip()) else text

    def _baseline(self) -> str:
        said = self.session.case.findings.get(self.id, ())
        return self._text(next((x.baseline for x in said if x.baseline is not None), None))

    def _set_baseline(self, text: str) -> bool:
        def change(said: list[Observation]) -> list[Observation]:
            value = values.amount(self._measure, self._with_unit(text)) if text.strip() else None
            earlier = [replace(one, baseline=None) for one in said[:-1]]
            return [*earlier, replace(said[-1], baseline=value)]

        return self.recorder.observe(self.id, change)

    def _add(self, end: str, text: str) -> bool:
        def change(said: list[Observation]) -> list[Observation]:
            new = values.read_value(self.session.knowledge, self.id, self._with_unit(text))
            return [new, *said] if end == "earlier" else [*said, new]

        return self.recorder.observe(self.id, change)
