"""What the chosen therapies would do to the circulation, under the selected hypothesis."""

from __future__ import annotations

from PySide6.QtCore import QSignalBlocker, Qt
from PySide6.QtWidgets import (
    QComboBox,
    QFrame,
    QListWidget,
    QListWidgetItem,
    QScrollArea,
    QWidget,
)

from hfp.circulation import wording
from hfp.circulation.fit import NoPredictionError
from hfp.circulation.predict import Prediction, predict, therapies
from hfp.gui.graph.plot import PlotView
from hfp.gui.layouts import column, row
from hfp.gui.session import Session
from hfp.gui.widgets import LivePanel, clear, label, tooltip
from hfp.report.prediction import prediction_plot

JOB = "circulation"
ID = Qt.ItemDataRole.UserRole


class CirculationPanel(LivePanel):
    def __init__(self, session: Session) -> None:
        super().__init__(
            session.hypothesis_changed, session.case_changed, session.knowledge_changed
        )
        self.session = session
        self.prediction: Prediction | None = None
        self._offered: dict[str, str] = {}
        self._horizon: str | None = None

        self.choices = QListWidget()
        self.choices.setAccessibleName("Therapies to start or increase")
        self.choices.setFrameShape(QFrame.Shape.NoFrame)
        self.choices.setFixedWidth(180)
        self.choices.setWordWrap(True)
        self.choices.setSpacing(2)
        self.choices.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.choices.itemChanged.connect(lambda: self._set_horizon(None))
        self.choices.itemActivated.connect(_toggle)
        self.message = label()
        self.result = self._result_view()

        side = column(label("Start or increase", "heading"), self.choices, gap=6)
        page = QWidget()
        column(self.message, self.result, None, margin=(4, 0, 4, 8), gap=6, parent=page)
        scroll = QScrollArea(widgetResizable=True)
        scroll.setFrameShape(QFrame.Shape.NoFrame)
        scroll.setWidget(page)
        page.setAutoFillBackground(False)
        scroll.viewport().setAutoFillBackground(False)
        row(side, (scroll, 1), margin=(8, 8, 0, 0), gap=6, parent=self)

    def chosen(self) -> list[str]:
        items = map(self.choices.item, range(self.choices.count()))
        return [item.data(ID) for item in items if item.checkState() == Qt.CheckState.Checked]

    def refresh(self) -> None:
        self._offer(therapies(self.session.knowledge))
        diagnosis, hypothesis = self.session.diagnosis, self.session.hypothesis
        chosen, horizon = self.chosen(), self._horizon
        self.session.workspace.jobs.cancel(JOB)
        if not self._offered:
            self._say("This knowledge base has no circulation model.")
        elif not diagnosis or not hypothesis:
            self._say("Enter a case to see what a therapy would do.")
        elif not chosen:
            self._say("Tick one or more therapies to see what they would do to pressures and flow.")
        elif not self.session.settled:
            self.result.setEnabled(False)
            self.prediction = None
        else:
            self.session.run(
                JOB,
                lambda _: predict(diagnosis, chosen, hypothesis, horizon),
                self._show,
                self._refuse,
            )

    def _result_view(self) -> QWidget:
        self.heading = label(role="heading")
        self.horizons = QComboBox()
        self.horizons.setAccessibleName("Time horizon")
        self.horizons.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToContents)
        self.horizons.textActivated.connect(self._set_horizon)
        self.extrapolation = label(role="warning")
        self.plot = PlotView()
        self.routes = column(gap=1)
        self.notes = label(role="muted")
        top = row((self.heading, 1), label("after", wrap=False), self.horizons, gap=6)
        lead = label("Routes: what each action does by itself", "heading")
        view = QWidget()
        column(
            top, self.extrapolation, self.plot, lead, self.routes, self.notes, gap=6, parent=view
        )
        return view

    def _offer(self, offered: dict[str, str]) -> None:
        if offered == self._offered:
            return
        chosen, self._offered = self.chosen(), offered
        with QSignalBlocker(self.choices):
            self.choices.clear()
            for id, name in offered.items():
                item = QListWidgetItem(name, self.choices)
                item.setData(ID, id)
                item.setToolTip(tooltip(name))
                item.setCheckState(
                    Qt.CheckState.Checked if id in chosen else Qt.CheckState.Unchecked
                )

    def _set_horizon(self, horizon: str | None) -> None:
        self._horizon = horizon
        self.invalidate()

    def _say(self, text: str) -> None:
        self.prediction = None
        self.message.setText(text)
        self.message.show()
        self.result.hide()

    def _refuse(self, error: Exception) -> None:
        self._say(f"No prediction. {error}.")
        if not isinstance(error, NoPredictionError):
            self.session.failed.emit(error)

    def _show(self, prediction: Prediction) -> None:
        self.prediction = prediction
        self.heading.setText(" + ".join(prediction.therapies))
        self.horizons.clear()
        self.horizons.addItems(prediction.horizons)
        self.horizons.setCurrentText(prediction.horizon)
        self.extrapolation.setText(f"Extrapolation. {'. '.join(prediction.extrapolations)}.")
        self.extrapolation.setVisible(bool(prediction.extrapolations))
        plot = prediction_plot(prediction)
        self.plot.show_plot(plot)
        self.plot.setFixedHeight(round(plot.size.height()))
        clear(self.routes)
        for action, effects in map(wording.route_text, prediction.routes):
            explained = label(effects, "muted")
            explained.setContentsMargins(14, 0, 0, 4)
            self.routes.addWidget(label(action))
            self.routes.addWidget(explained)
        self.notes.setText(f"Set from: {wording.basis_text(prediction)}. {wording.RANGE_NOTE}")
        self.message.hide()
        self.result.setEnabled(True)
        self.result.show()


def _toggle(item: QListWidgetItem) -> None:
    is_on = item.checkState() == Qt.CheckState.Checked
    item.setCheckState(Qt.CheckState.Unchecked if is_on else Qt.CheckState.Checked)
