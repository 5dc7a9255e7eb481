"""What cannot wait and what must not be missed, in little room."""

from collections.abc import Callable
from functools import partial

from PySide6.QtWidgets import QPushButton, QSizePolicy, QWidget

from hfp.advice.prospects import Prospects
from hfp.advice.results import Reason, Threat
from hfp.advice.urgency import alerts, not_to_miss
from hfp.case.describe import mid_sentence
from hfp.diagnosis.results import Diagnosis
from hfp.diagnosis.shortlist import percent, shortlist
from hfp.errors import Cancelled
from hfp.gui.advice.base import AdvicePanel, toned
from hfp.gui.layouts import column, row
from hfp.gui.session import Session
from hfp.gui.widgets import button, clear, label, tooltip

Dangers = tuple[tuple[Reason, ...], tuple[Threat, ...], set[str]]  # and what is likely anyway


class DangersPanel(AdvicePanel[Dangers]):
    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self.setAccessibleName("Not to be missed")
        self.column.setContentsMargins(10, 0, 10, 0)
        self.column.setSpacing(1)
        self.outer.addWidget(self.content)
        self.alerts = QWidget()  # placed apart, above the differential
        self._alerts = column(margin=(10, 0, 10, 0), gap=0, parent=self.alerts)

    def redraw(self) -> None:
        clear(self._alerts)
        super().redraw()

    def plan(self, diagnosis: Diagnosis) -> Callable[[Cancelled], Dangers]:
        def work(_: Cancelled) -> Dangers:
            prospects = Prospects(diagnosis)
            listed = shortlist(diagnosis).likely
            likely = {one.id for whole in listed for one in (whole, *whole.members)}
            return alerts(prospects.judge), not_to_miss(prospects), likely

        return work

    def fill(self, result: Dangers) -> None:
        reasons, threats, likely = result
        for reason in reasons:
            alert = label(reason.text, "danger")
            alert.setToolTip(tooltip(reason.basis))
            self._alerts.addSpacing(5)
            self._alerts.addWidget(alert)
        if threats:
            self.add_heading("Not to be missed")
        if listed := [threat for threat in threats if threat.id in likely]:
            self._recall(listed)
        for threat in threats:
            if threat.id not in likely:
                self._add_threat(threat)

    def _recall(self, threats: list[Threat]) -> None:
        """The likely causes show their figures, but neither their danger nor their tests."""
        names = ", ".join(mid_sentence(threat.name) for threat in threats)
        self.column.addWidget(toned(f"Listed above: {names}", "harm"))
        for threat in {one.test.id: one for one in threats if one.test}.values():
            self._add_test(threat)

    def _add_threat(self, threat: Threat) -> None:
        name = _link(threat.name, partial(self.session.why_requested.emit, threat.id), "name")
        name.setToolTip(tooltip(f"{threat.name}\nListed from {threat.threshold * 100:g}%. Why?"))
        chance = toned(percent(threat.probability), "harm", bold=True)
        chance.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Preferred)
        self.column.addLayout(row((name, 1), chance))
        self._add_test(threat)

    def _add_test(self, threat: Threat) -> None:
        if test := threat.test:
            ask = partial(self.session.entry_requested.emit, test.id)
            enter = _link(f"→ {test.name}", ask, "item")
            enter.setAccessibleName(f"Enter {test.name}, to settle {threat.name}")
            enter.setToolTip(
                tooltip(f"{threat.name}: {test.name} would best settle it.\nClick to enter it.")
            )
            self.column.addLayout(row(enter, margin=(10, 0, 0, 2)))


def _link(text: str, clicked: Callable[[], object], role: str) -> QPushButton:
    link = button(text, clicked, role)
    link.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
    return link
