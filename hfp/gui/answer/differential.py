"""The ranked diseases and complete hypotheses of the current answer."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from dataclasses import replace
from typing import TYPE_CHECKING

from PySide6.QtWidgets import QSizePolicy, QWidget

from hfp.case.describe import mid_sentence
from hfp.diagnosis.shortlist import LIKELY, Listed, Shortlist, most_specific, percent, shortlist
from hfp.gui.answer.lists import Ranked, RankedList
from hfp.gui.layouts import column, row
from hfp.gui.session import Session
from hfp.gui.widgets import button, label, tooltip
from hfp.knowledge.base import Knowledge
from hfp.workspace.edits import is_blank

if TYPE_CHECKING:
    from hfp.diagnosis.results import Diagnosis, Hypothesis

NOTABLE_CHANGE = 0.05
NAMED_MEMBER = 0.05
LESS_LIKELY_SHOWN = 2
FALLEN_SHOWN = 3
HYPOTHESES_SHOWN = 3
ORDERS = (
    "The order of the differential, or the weight of each single explanation relative to the best, "
    "as in Long’s program"
)


class Part(QWidget):
    """A heading, its list, and a link to the rows that are held back."""

    def __init__(self, title: str, limit: int | None = None) -> None:
        super().__init__()
        self._limit, self._all = limit, False
        self._rows: list[Ranked] = []
        self.list = RankedList(title)
        self.more = button("", self._toggle, "link")
        top = row((label(title, "heading", wrap=False), 1), self.more, margin=(10, 8, 6, 2))
        self.body = column(top, self.list, gap=0, parent=self)
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Fixed)

    def show_rows(self, rows: Iterable[Ranked]) -> None:
        self._rows = list(rows)
        shown = self._rows
        if self._limit and not self._all:
            shown = shown[: self._limit] + [x for x in shown[self._limit :] if x.kept]
        self.list.show_rows(shown)
        self.more.setText("Fewer" if self._all else f"{len(self._rows) - len(shown)} more")
        self.more.setVisible(self._all or len(shown) < len(self._rows))
        self.setVisible(bool(self._rows))

    def _toggle(self) -> None:
        self._all = not self._all
        self.show_rows(self._rows)


class Differential(QWidget):
    def __init__(self, session: Session) -> None:
        super().__init__()
        self._session = session
        self.syndromes = Part("Clinical picture")
        self.likely = Part("Likely causes")
        self.less_likely = Part("Less likely", LESS_LIKELY_SHOWN)
        self.hypotheses = Part("Complete hypotheses", HYPOTHESES_SHOWN)
        self.context = Part("Established and background", 6)
        self._nothing = label("No disease stands out as likely.", "muted")
        self._nothing.setContentsMargins(10, 10, 10, 2)
        self.order = button("", self._switch_order, "link")
        self.order.setToolTip(tooltip(ORDERS))
        self._by_weight = False
        self._offered: list[Hypothesis] = []
        leading = (self.syndromes, self._nothing, self.likely, self.hypotheses)
        self.column = column(
            *leading, self.less_likely, self.context, None, margin=(0, 0, 0, 8), gap=2, parent=self
        )
        for part in (self.syndromes, self.likely, self.less_likely, self.context):
            part.list.chosen.connect(session.why_requested.emit)
        self.hypotheses.body.addLayout(row(None, self.order, margin=(0, 0, 6, 0)))
        self.hypotheses.list.chosen.connect(self._select)
        session.diagnosis_changed.connect(self._show_diseases)
        session.hypothesis_changed.connect(self._show_hypotheses)

    def _show_diseases(self) -> None:
        diagnosis = self._session.diagnosis
        if not diagnosis:
            return
        lists, name = shortlist(diagnosis), diagnosis.knowledge.name
        self._nothing.setVisible(not lists.likely)
        self.syndromes.show_rows(
            replace(one, bar=None) for one in self._likely_rows(diagnosis, lists.syndromes)
        )
        self.likely.show_rows(self._likely_rows(diagnosis, lists.likely))
        self.less_likely.show_rows(self._less_likely_rows(diagnosis, lists))
        given = [Ranked(one.id, name(one.id), "known") for one in lists.established]
        given += [Ranked(one.id, name(one.id), "supposed") for one in lists.supposed]
        background = [
            self._row(diagnosis, one) for one in lists.background if one not in lists.syndromes
        ]
        self.context.show_rows(given + background)

    def _likely_rows(self, diagnosis: Diagnosis, likely: Iterable[Listed]) -> Iterator[Ranked]:
        for one in likely:
            chance = one.probability
            yield replace(self._row(diagnosis, one), bar=chance, strong=chance >= 0.5)
            for member in one.members[:3]:
                if member.probability >= NAMED_MEMBER:
                    yield replace(self._row(diagnosis, member), nested=True)

    def _row(self, diagnosis: Diagnosis, one: Listed) -> Ranked:
        previous, change = self._previous(), ""
        was = previous.probabilities.get(one.id) if previous else None
        if previous and was is not None:
            noise = 2 * (diagnosis.error + previous.error)
            if abs(one.probability - was) >= max(NOTABLE_CHANGE, noise):
                change = f"{'↑' if one.probability > was else '↓'} was {percent(was)}"
        name = diagnosis.knowledge.name(one.id)
        return Ranked(one.id, name, percent(one.probability), change=change)

    def _previous(self) -> Diagnosis | None:
        previous = self._session.workspace.previous
        return None if previous is None or is_blank(previous.case) else previous

    def _less_likely_rows(self, diagnosis: Diagnosis, lists: Shortlist) -> Iterator[Ranked]:
        """What was likely before the last change stays in sight, however far it has fallen."""
        previous, now = self._previous(), diagnosis.probabilities
        fallen = [
            Listed(one.id, now[one.id])
            for one in (shortlist(previous).likely if previous else ())
            if now.get(one.id, 1) < min(LIKELY, one.probability / 2)
        ]
        kept = {one.id for one in fallen[:FALLEN_SHOWN]}
        others = {one.id: one for one in (*fallen, *lists.less_likely)}
        for one in sorted(others.values(), key=lambda one: -one.probability):
            yield replace(self._row(diagnosis, one), kept=one.id in kept)

    def _show_hypotheses(self) -> None:
        diagnosis = self._session.diagnosis
        if not diagnosis:
            return
        self._offered = list(diagnosis.by_weight if self._by_weight else diagnosis.hypotheses)
        self.order.setText("Order as above" if self._by_weight else "Order by weight")
        self.hypotheses.show_rows(
            Ranked(
                at,
                _wording(diagnosis.knowledge, one, self._offered[0]),
                self._figure(one),
                number=str(at + 1),
                selected=one == self._session.hypothesis,
                kept=one == self._session.hypothesis,
            )
            for at, one in enumerate(self._offered)
        )

    def _figure(self, hypothesis: Hypothesis) -> str:
        if self._by_weight:
            return f"×{10 ** (hypothesis.log10_weight - self._offered[0].log10_weight):.2f}"
        return percent(hypothesis.probability) if hypothesis.diagnoses else ""

    def _switch_order(self) -> None:
        self._by_weight = not self._by_weight
        self._show_hypotheses()
        if self._offered:
            self._select(0)

    def _select(self, at: int) -> None:
        self._session.select(self._offered[at])
        self._session.hypothesis_requested.emit()


def _wording(knowledge: Knowledge, hypothesis: Hypothesis, first: Hypothesis) -> str:
    """One that shares several diagnoses with the first says only how it differs."""
    own, name = most_specific(knowledge, hypothesis.diagnoses), knowledge.name
    added = [f"+ {name(id)}" for id in own if id not in first.diagnoses]
    lacking = [id for id in first.diagnoses if id not in hypothesis.diagnoses]
    dropped = [f"without {mid_sentence(name(id))}" for id in lacking]
    if hypothesis is not first and len(own) - len(added) > max(1, len(dropped)):
        return "\n".join(["As the first", *added, *dropped])
    return "\n+ ".join(map(name, own)) or "No new diagnosis"
