"""Step 2: which findings tell the most, and which patients resemble each other."""

import numpy as np
from PySide6.QtWidgets import QSpinBox

from hfp.cohort import summary
from hfp.cohort.clusters import Cluster, clusters
from hfp.gui.cohort.bars import Bar, Bars
from hfp.gui.cohort.desk import Desk
from hfp.gui.cohort.parts import column, heading, holding, row
from hfp.gui.cohort.tables import GridView
from hfp.gui.graph.plot import PlotView
from hfp.gui.widgets import LivePanel, label
from hfp.report.plots import Axis, Plot, Series

MOST_POINTS = 600


class SelectPage(LivePanel):
    def __init__(self, desk: Desk) -> None:
        super().__init__(desk.study_changed)
        self._desk = desk
        self._gains: list[tuple[str, float]] = []
        self.bars, self.clusters = Bars("Information gain"), GridView("Clusters")
        self.keep = QSpinBox()
        self.keep.setAccessibleName("Findings to keep")
        self.keep.setSpecialValueText("as suits the method")
        self.keep.setMaximum(999)
        self.keep.valueChanged.connect(self._keep)
        desk.table_changed.connect(lambda: self.keep.setValue(0))
        self.plot, self._remark = PlotView(), label(role="muted")
        gains = column(
            heading("Information gain, in bits"),
            (self.bars, 1),
            row(label("Keep the best", wrap=False), (self.keep, 1)),
            label("Validation selects again inside each training part.", "muted"),
        )
        groups = column(
            heading("Clusters of similar patients"),
            (row((self.clusters, 3), (self.plot, 2)), 1),
            self._remark,
        )
        row(holding(gains, 320), (groups, 1), gap=16, parent=self)

    def refresh(self) -> None:
        self._show(([], []))
        self._remark.clear()
        if study := self._desk.study:
            self._desk.work.run(
                "select",
                lambda _: (summary.gains(study), clusters(study)),
                self._show,
                "Ranking findings and clustering patients",
            )

    def _show(self, found: tuple[list[tuple[str, float]], list[Cluster]]) -> None:
        self._gains, groups = found
        self.clusters.show_grid(summary.clusters_grid(groups))
        self.plot.show_plot(_scatter(groups) if groups else None)
        self._remark.setText(
            "Found by MeanShift on the most informative findings. The model does not use them."
            if groups
            else "MeanShift finds no separate groups among these patients."
        )
        self._show_gains()

    def _keep(self, count: int) -> None:
        self._desk.choose(findings=count or None)
        self._show_gains()

    def _show_gains(self) -> None:
        best = max((bits for _, bits in self._gains), default=0) or 1
        kept = self.keep.value() or len(self._gains)
        self.bars.show_rows(
            [
                Bar(name, f"{bits:.3f}", bits / best, muted=place >= kept, key=(place, 0))
                for place, (name, bits) in enumerate(self._gains)
            ]
        )


def _scatter(groups: list[Cluster]) -> Plot:
    step = sum(len(group.points) for group in groups) // MOST_POINTS + 1
    drawn = [group.points[::step, [0, min(1, group.points.shape[1] - 1)]] for group in groups]
    everyone = np.vstack(drawn)
    low, high = everyone.min(axis=0) - 0.1, everyone.max(axis=0) + 0.1
    series = (
        Series(f"Cluster {number}", tuple(map(tuple, points.tolist())), "points")
        for number, points in enumerate(drawn, 1)
    )
    x, y = (Axis(f"Component {i + 1}", low[i], high[i]) for i in (0, 1))
    return Plot("Patients, placed by their findings", x, y, tuple(series))
