"""What starting or stopping each therapy would break and risk."""

from collections.abc import Callable
from functools import partial

from hfp.advice.results import Option, Therapy
from hfp.advice.therapy import therapies
from hfp.advice.wording import NO_BENEFIT, NO_ORDERS, group_therapies, therapy_lines
from hfp.diagnosis.results import Diagnosis
from hfp.diagnosis.shortlist import percent
from hfp.errors import Cancelled
from hfp.gui.advice.base import AdvicePanel, Card, toned
from hfp.gui.layouts import row
from hfp.gui.session import Session
from hfp.gui.widgets import button, label


class TherapyPanel(AdvicePanel[tuple[Therapy, ...]]):
    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self._marked: Option | None = None
        self.add_scrolling_content("Therapies")
        session.case_changed.connect(self._unmark)
        session.knowledge_changed.connect(self._unmark)

    def plan(self, diagnosis: Diagnosis) -> Callable[[Cancelled], tuple[Therapy, ...]]:
        return lambda _: therapies(diagnosis)

    def fill(self, result: tuple[Therapy, ...]) -> None:
        text = NO_ORDERS if result else "This knowledge base describes no therapy."
        self.column.addWidget(label(text, "muted"))
        if harmful := [one.name for one in result if one.harmful]:
            self.column.addWidget(label(f"Harmful now: {'; '.join(harmful)}", "danger"))
        for heading, members in group_therapies(result).items():
            if heading == NO_BENEFIT:
                self.add_cards(members, self._card, 0, "with no benefit expected")
            else:
                self.add_heading(heading)
                self.add_cards(members, self._card, len(members))
        self.column.addStretch()

    def _card(self, therapy: Therapy) -> Card:
        useful = therapy.aim != "none" and not therapy.harmful
        card = Card("harm" if therapy.harmful else "good" if useful else "plain")
        top = row((toned(therapy.name + (" (taken)" if therapy.taken else ""), bold=True), 1))
        if useful and therapy.aim != "prevention":
            chance = label(f"helps {percent(therapy.benefit)}", "muted", wrap=False)
            chance.setToolTip("The chance that it breaks a state that it acts on")
            top.addWidget(chance)
        for text, option in (
            ("Mark on the graph", therapy.start if useful else None),
            ("Mark stopping", therapy.stop),
        ):
            if option and option is self._marked:
                top.addWidget(button("Remove the marks", self._unmark, "link"))
            elif option and (option.breaks or option.brings):
                top.addWidget(button(text, partial(self._mark, option), "link"))
        card.column.addLayout(top)
        for tone, text in therapy_lines(therapy):
            card.column.addWidget(toned(text, tone))
        return card

    def _mark(self, option: Option) -> None:
        self._marked = option
        states = self.session.knowledge.states
        shifts = [one for one in (*option.breaks, *option.brings) if not states[one.id].grade_of]
        marks = {one.id: f"{percent(one.before)} → {percent(one.after)}" for one in shifts}
        self.session.states_marked.emit(marks)
        self.session.hypothesis_requested.emit()
        self.redraw()

    def _unmark(self) -> None:
        if self._marked:
            self._marked = None
            self.session.states_marked.emit({})
            self.redraw()
