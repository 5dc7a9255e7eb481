"""What to ask or test next. One click enters a result."""

import textwrap
from collections.abc import Callable
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QGridLayout

from hfp.advice.next_tests import next_tests
from hfp.advice.prospects import Prospects
from hfp.advice.results import NextTest, Outcome, Reason
from hfp.advice.urgency import not_to_miss, urgent_treatments
from hfp.advice.wording import bits_text, group_tests, shifts_text
from hfp.diagnosis.results import Diagnosis
from hfp.diagnosis.shortlist import percent
from hfp.errors import Cancelled
from hfp.gui.advice.base import AdvicePanel, Card, toned
from hfp.gui.layouts import row
from hfp.gui.session import Session
from hfp.gui.widgets import button, label, tooltip
from hfp.workspace.edits import include, observe

Plan = tuple[tuple[Reason, ...], tuple[NextTest, ...]]
HINT = "Each result has its chance and what it would change. Click one to enter it."
NOTHING = "No further finding would tell much."
BUTTON_WIDTH = 210
BUTTON_LETTERS = 30  # on a line
SHOWN_OF_A_KIND = 3  # so that the cheap questions do not push the tests out of sight


class NextTestsPanel(AdvicePanel[Plan]):
    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self._area = self.add_scrolling_content("What to ask or test next")

    def plan(self, diagnosis: Diagnosis) -> Callable[[Cancelled], Plan]:
        def work(_: Cancelled) -> Plan:
            prospects = Prospects(diagnosis)
            return urgent_treatments(prospects.judge), next_tests(prospects, not_to_miss(prospects))

        return work

    def fill(self, result: Plan) -> None:
        urgencies, advised = result
        for reason in urgencies:
            self.column.addWidget(label(reason.text, "danger"))
        self.column.addWidget(label(HINT if advised else NOTHING, "muted"))
        for heading, tests in group_tests(advised).items():
            self.add_heading(heading)
            self.add_cards(tests, self._card, len(tests) if tests[0].urgent else SHOWN_OF_A_KIND)
        self.column.addStretch()
        self._area.verticalScrollBar().setValue(0)

    def _card(self, test: NextTest) -> Card:
        card = Card("harm" if test.urgent else "plain")
        cost = "invasive, " if test.cost == "invasive" else ""
        information = label(cost + bits_text(test.bits), "muted", wrap=False)
        information.setToolTip("Expected information. One bit settles one even chance.")
        top = row((toned(test.name, bold=True), 1), information)
        if test.whole:
            top.addWidget(button("All normal", partial(self._enter_normal, test), "link"))
        finding = self.session.knowledge.findings.get(test.id)
        if test.whole or (finding and finding.measure):
            text = "Enter…" if test.whole else "Enter a value…"
            top.addWidget(button(text, partial(self.session.entry_requested.emit, test.id), "link"))
        card.column.addLayout(top)
        if test.urgent:
            card.column.addWidget(toned(test.urgent, "harm"))
        grid = QGridLayout()
        grid.setColumnStretch(2, 1)
        grid.setHorizontalSpacing(12)
        grid.setColumnMinimumWidth(1, self.fontMetrics().horizontalAdvance(">99%"))
        for line, outcome in enumerate(test.outcomes):
            self._add_outcome(grid, line, outcome, outcome.name if test.whole else outcome.result)
        card.column.addLayout(grid)
        return card

    def _add_outcome(self, grid: QGridLayout, line: int, outcome: Outcome, text: str) -> None:
        shown = textwrap.fill(text, BUTTON_LETTERS, max_lines=3)
        enter = button(shown, partial(self._enter, outcome), "chip")
        enter.setMinimumWidth(BUTTON_WIDTH if text == outcome.name else BUTTON_WIDTH // 2)
        enter.setAccessibleName(f"Enter {outcome.name}")
        enter.setToolTip(tooltip(f"Enter: {outcome.name}"))
        chance = label(percent(outcome.chance), "muted", wrap=False)
        chance.setToolTip("The chance of this result")
        grid.addWidget(enter, line, 0)
        grid.addWidget(chance, line, 1, Qt.AlignmentFlag.AlignRight)
        grid.addWidget(toned(shifts_text(outcome.shifts)), line, 2)

    def _enter(self, outcome: Outcome) -> None:
        case = observe(self.session.case, outcome.finding, [outcome.observation])
        self.session.edit_case(case, f"Enter {outcome.name}")

    def _enter_normal(self, test: NextTest) -> None:
        case = include(self.session.case, "normal", test.id, True)
        self.session.edit_case(case, f"Mark {test.name} normal")
