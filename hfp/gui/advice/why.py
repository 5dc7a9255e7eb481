"""Why a disease stands where it does, why not higher, and what if it were true or false."""

from collections.abc import Callable, Sequence
from functools import partial
from math import log

from PySide6.QtCore import QRect, Qt
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QComboBox, QCompleter, QGridLayout, QWidget

from hfp.advice.exclusions import ruled_out
from hfp.advice.results import Expectation, RuledOut, Weight, Why
from hfp.advice.why import leading, why
from hfp.advice.wording import GREATEST_RATIO, ratio_text, ruled_out_text, weight_name
from hfp.case.describe import mid_sentence
from hfp.diagnosis.results import Diagnosis, Hypothesis
from hfp.diagnosis.shortlist import percent
from hfp.errors import Cancelled
from hfp.gui.advice.base import AdvicePanel, tone_colour, toned
from hfp.gui.flow import Flow
from hfp.gui.layouts import row
from hfp.gui.rows import box
from hfp.gui.session import Session
from hfp.gui.theme import colours
from hfp.gui.widgets import button, label, named, tooltip
from hfp.workspace.edits import suppose

Answer = Why | tuple[RuledOut, ...]
RIGHT = Qt.AlignmentFlag.AlignRight
NUMBER_WIDTH = 84
WIDEST = 760  # or the eye loses the line between a finding and its figures


class WhyPanel(AdvicePanel[Answer]):
    """Explains the leading diagnosis until the user chooses another."""

    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self._chosen = ""
        self.picker = named(QComboBox(editable=True), "Disease or state to explain")
        self.picker.setInsertPolicy(QComboBox.InsertPolicy.NoInsert)
        self.picker.setSizeAdjustPolicy(
            QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon
        )
        if field := self.picker.lineEdit():
            field.setPlaceholderText("Choose a disease or state to explain")
        if completer := self.picker.completer():
            completer.setFilterMode(Qt.MatchFlag.MatchContains)
            completer.setCompletionMode(QCompleter.CompletionMode.PopupCompletion)
        self.picker.activated.connect(lambda at: self.show_disease(self.picker.itemData(at)))
        self.exclusions = button("What is ruled out?", self.invalidate)
        self.exclusions.setCheckable(True)
        self.outer.addLayout(row((self.picker, 1), self.exclusions, margin=(12, 8, 12, 4), gap=8))
        self.add_scrolling_content("The evidence for and against")
        self.content.setMaximumWidth(WIDEST)
        session.knowledge_changed.connect(self._list_states)
        session.started_afresh.connect(self._forget_choice)
        self._list_states()

    def show_disease(self, id: str) -> None:
        self._chosen = id
        self.exclusions.setChecked(False)
        self.invalidate()

    def plan(self, diagnosis: Diagnosis) -> Callable[[Cancelled], Answer]:
        if self.exclusions.isChecked():
            self.picker.setCurrentIndex(-1)
            return lambda _: ruled_out(diagnosis)
        id = self._chosen if self._chosen in diagnosis.probabilities else leading(diagnosis)
        self.picker.setCurrentIndex(self.picker.findData(id))
        return partial(why, diagnosis, id)

    def fill(self, result: Answer) -> None:
        if isinstance(result, Why):
            self._add_summary(result)
            self._add_weights("For", result.supporting)
            self._add_weights("Against", result.opposing)
            self._add_expectations("Expected, but absent", result.absent)
            self._add_expectations("Expected, and not yet sought", result.unsought)
        else:
            self._add_ruled_out(result)
        self.column.addStretch()

    def _forget_choice(self) -> None:
        self.show_disease("")

    def _list_states(self) -> None:
        knowledge = self.session.knowledge
        others = knowledge.states.keys() - set(knowledge.diseases)
        self.picker.clear()
        for ids in (knowledge.diseases, others):
            for id in sorted(ids, key=lambda id: knowledge.name(id).lower()):
                self.picker.addItem(knowledge.name(id), id)

    def _add_summary(self, answer: Why) -> None:
        self.column.addWidget(label(f"{answer.name}  {percent(answer.probability)}", "title"))
        supposed, controls = self.session.case.assume.get(answer.id), []
        for text, truth in (("Assume true", True), ("Assume false", False)):
            choice = None if supposed is truth else truth
            control = button(text, partial(self._assume, answer, choice))
            control.setCheckable(True)
            control.setChecked(supposed is truth)
            control.setToolTip("See the differential that follows. Click again to take it back.")
            controls.append(control)
        if answer.hypothesis:
            draw = partial(self._draw, answer.hypothesis)
            controls.append(button("Draw the best explanation with it", draw))
        self.column.addWidget(Flow(controls))
        if answer.remark:
            self.column.addWidget(label(answer.remark, "muted"))

    def _add_weights(self, heading: str, weights: Sequence[Weight]) -> None:
        grid = self._table(heading, "Odds", "Without it") if weights else QGridLayout()
        for line, weight in enumerate(weights, 1):
            grid.addWidget(toned(weight_name(weight)), line, 0)
            grid.addWidget(_Bar(weight.ratio), line, 1)
            grid.addWidget(label(ratio_text(weight.ratio), wrap=False), line, 2, RIGHT)
            grid.addWidget(label(percent(weight.without), "muted", wrap=False), line, 3, RIGHT)

    def _add_expectations(self, heading: str, expected: Sequence[Expectation]) -> None:
        grid = self._table(heading, "If true", "If false") if expected else QGridLayout()
        for line, one in enumerate(expected, 1):
            name = button(one.name, partial(self.session.entry_requested.emit, one.id), "item")
            name.setMinimumWidth(1)
            name.setToolTip(tooltip(f"Go to {one.name}"))
            grid.addWidget(name, line, 0, 1, 2)
            grid.addWidget(label(percent(one.chance), wrap=False), line, 2, RIGHT)
            grid.addWidget(label(percent(one.otherwise), "muted", wrap=False), line, 3, RIGHT)

    def _table(self, heading: str, *titles: str) -> QGridLayout:
        grid = QGridLayout()
        grid.setVerticalSpacing(3)
        grid.setColumnStretch(0, 1)
        grid.addWidget(label(heading, "heading", wrap=False), 0, 0, 1, 2)
        for column, title in enumerate(titles, 2):
            grid.setColumnMinimumWidth(column, NUMBER_WIDTH)
            grid.addWidget(label(title, "muted", wrap=False), 0, column, RIGHT)
        self.column.addSpacing(8)
        self.column.addLayout(grid)
        return grid

    def _add_ruled_out(self, diseases: Sequence[RuledOut]) -> None:
        self.add_heading("Effectively ruled out" if diseases else "Nothing is ruled out yet")
        for one in diseases:
            name = button(one.name, partial(self.show_disease, one.id), "item")
            name.setAccessibleDescription(ruled_out_text(one))
            facts = toned(f"by {'; '.join(map(mid_sentence, one.by))}")
            facts.setIndent(16)
            self.column.addWidget(name)
            self.column.addWidget(facts)

    def _assume(self, answer: Why, truth: bool | None) -> None:
        self._chosen = answer.id
        action = "Stop assuming" if truth is None else "Assume" if truth else "Assume no"
        case = suppose(self.session.case, answer.id, truth)
        self.session.edit_case(case, f"{action} {answer.name}")

    def _draw(self, hypothesis: Hypothesis) -> None:
        self.session.select(hypothesis)
        self.session.hypothesis_requested.emit()


class _Bar(QWidget):
    """A weight on a logarithmic scale: rightward for, and leftward against."""

    def __init__(self, ratio: float) -> None:
        super().__init__()
        self._reach = max(-1.0, min(log(ratio) / log(GREATEST_RATIO / 10), 1.0))
        self.setFixedSize(160, 12)

    def paintEvent(self, event: QPaintEvent) -> None:
        middle = self.width() // 2
        length = max(3, round(abs(self._reach) * middle))
        left, tone = (middle, "good") if self._reach > 0 else (middle - length, "harm")
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            box(painter, QRect(0, 5, self.width(), 3), colours().hover)
            box(painter, QRect(left, 1, length, 10), tone_colour(tone))
