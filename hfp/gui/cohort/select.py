"""Step 2: which findings tell the most, and which patients resemble each other."""

from PySide6.QtWidgets import QSpinBox

from hfp.cohort import summary
from hfp.gui.cohort.desk import Desk
from hfp.gui.cohort.parts import Bar, Bars, GridView, column, heading, holding, row
from hfp.gui.widgets import LivePanel, label


class SelectPage(LivePanel):
    def __init__(self, desk: Desk) -> None:
        super().__init__(desk.study_changed)
        self._desk = desk
        self._gains: list[tuple[str, float]] = []
        self.bars, self.clusters = Bars("Information gain"), GridView("Clusters")
        self.keep = QSpinBox(
            accessibleName="Findings to keep", specialValueText="as suits the method"
        )
        self.keep.setMaximum(999)
        self.keep.valueChanged.connect(self._keep)
        desk.table_changed.connect(lambda: self.keep.setValue(0))
        self._remark = label(role="muted")
        gains = column(
            heading("Information gain, in bits"),
            (self.bars, 1),
            row(label("Keep the best", wrap=False), (self.keep, 1)),
            label("Validation selects again inside each training part.", "muted"),
        )
        groups = column(heading("Clusters of similar patients"), (self.clusters, 1), self._remark)
        layout = row(holding(gains, 360), (groups, 1))
        layout.setSpacing(16)
        self.setLayout(layout)

    def refresh(self) -> None:
        self._show(([], summary.Grid((), ())))
        self._remark.clear()
        if study := self._desk.study:
            self._desk.work.run(
                "select",
                lambda _: (summary.gains(study), summary.clusters_grid(study)),
                self._show,
                "Ranking findings and clustering patients",
            )

    def _show(self, found: tuple[list[tuple[str, float]], summary.Grid]) -> None:
        self._gains, grid = found
        self.clusters.show_grid(grid)
        self._remark.setText(
            "Found by MeanShift on the most informative findings. Clusters describe the patients; "
            "the model does not use them."
            if grid.rows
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
