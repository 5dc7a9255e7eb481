"""Step 4: how the model did on patients that it had not seen."""

import numpy as np

from hfp.cohort import summary
from hfp.cohort.learning import CLINICIAN, REGRESSION
from hfp.gui.cohort.desk import Desk
from hfp.gui.cohort.parts import Choice, column, heading, row
from hfp.gui.cohort.tables import GridView
from hfp.gui.graph.plot import PlotView
from hfp.gui.widgets import LivePanel, label
from hfp.report.plots import Axis, Plot, Series, calibration_plot

MOST_POINTS = 500
TALLEST = 240


class ValidatePage(LivePanel):
    def __init__(self, desk: Desk) -> None:
        super().__init__(desk.model_changed)
        self._desk = desk
        self._targets: list[tuple[int, int]] = []  # an outcome and one of its values
        self.line, self.target = label(), Choice("Outcome to plot")
        self.target.setMinimumWidth(280)
        self.scores, self.confusion = GridView("Scores"), GridView("Confusion table")
        self.roc, self.calibration = PlotView(), PlotView()
        self.target.activated.connect(self._show_outcome)
        self.scores.selectionModel().currentRowChanged.connect(self._show_predictor)
        self._confused = label(role="heading", wrap=False)
        scores = column(heading("Choose a row to plot it"), self.scores)
        tables = row((scores, 6), (column(self._confused, self.confusion), 7))
        plots = row((self.roc, 1), (self.calibration, 1))
        self.setLayout(column(row((self.line, 1), self.target), tables, (plots, 1)))

    def refresh(self) -> None:
        if not (result := self._desk.result):
            return
        outcomes = result.study.outcomes
        self._targets = [
            (place, value)
            for place, outcome in enumerate(outcomes)
            for value in summary.of_interest(
                outcome,
                np.bincount(result.scores[outcome.name][0].truth, minlength=2).astype(float),
            )
        ]
        self.target.offer(f"{outcomes[p].name} = {outcomes[p].states[v]}" for p, v in self._targets)
        self.line.setText(f"Tested on {result.validation}. {summary.model_line(result)}")
        self._show_outcome()

    def _show_outcome(self) -> None:
        result = self._desk.result
        assert result
        outcome = result.study.outcomes[self._targets[self.target.currentIndex()][0]]
        scores = result.scores[outcome.name]
        self.scores.show_grid(None)
        self._desk.work.run("scores", lambda _: summary.scores_grid(scores), self._show_scores)

    def _show_scores(self, grid: summary.Grid) -> None:
        self.scores.show_grid(grid)
        self.scores.fit_height(least=120, most=TALLEST)
        self.scores.selectRow(0)

    def _show_predictor(self) -> None:
        result = self._desk.result
        assert result
        place, value = self._targets[self.target.currentIndex()]
        outcome = result.study.outcomes[place]
        everyone = result.scores[outcome.name]
        chosen = everyone[self.scores.currentIndex().row()]
        rivals = [s for s in everyone if s.label in (REGRESSION, CLINICIAN) and s is not chosen]
        curves = [Series(each.label, _thinned(each.roc(value))) for each in (chosen, *rivals)]
        axes = Axis("False positive rate"), Axis("True positive rate")
        chance = Series("", ((0, 0), (1, 1)), "guide")
        self.roc.show_plot(
            Plot(f"ROC curve: {self.target.currentText()}", *axes, (chance, *curves))
        )
        title = f"Calibration: {chosen.label.lower()}"
        self.calibration.show_plot(calibration_plot(chosen.calibration(value), title))
        self._confused.setText(f"Confusion table: {chosen.label.lower()}")
        self.confusion.show_grid(summary.confusion_grid(outcome, chosen))
        self.confusion.fit_height(least=self.scores.height(), most=TALLEST)


def _thinned(curve: list[tuple[float, float]]) -> tuple[tuple[float, float], ...]:
    """A large cohort's curve has many more corners than the plot has pixels."""
    return (*curve[:: len(curve) // MOST_POINTS + 1], *curve[-1:])
