"""Step 3: how to learn and how to validate, and the structure that was found."""

from functools import partial

from PySide6.QtWidgets import QStackedWidget, QTabWidget

from hfp.cohort import CohortError, summary
from hfp.cohort.plan import Method
from hfp.cohort.splits import FOLDS, HELD_OUT
from hfp.gui.cohort.desk import Desk
from hfp.gui.cohort.parts import Choice, column, heading, holding, prompt, row
from hfp.gui.cohort.picture import NetworkView
from hfp.gui.cohort.tables import GridView
from hfp.gui.widgets import LivePanel, button, clear, label

METHODS = {
    None: "Tries all five methods and keeps the one that best predicts patients it has not seen.",
    Method.LOGISTIC: "A tree-augmented network trained to predict, and so well calibrated.",
    Method.TREE: "Each finding depends on the outcome and on at most one other finding.",
    Method.SCORE: "Adds, removes and turns arrows while the Akaike score improves.",
    Method.BACKWARD: "Starts with every edge, and removes those that rank tests find needless.",
    Method.FORWARD: "Starts with no edge, and adds those that the deviance test asks for.",
}
WAYS = (
    "As suits the table's size",
    f"{FOLDS}-fold cross-validation",
    f"A random {HELD_OUT:.0%}",
    "A named group",
)
BY_SIZE, BY_FOLDS, BY_SHARE, BY_GROUP = range(len(WAYS))
MOST_GROUPS = 60


class LearnPage(LivePanel):
    def __init__(self, desk: Desk) -> None:
        super().__init__(desk.study_changed, desk.plan_changed, desk.model_changed)
        self._desk = desk
        self.method, self.way = Choice("Method"), Choice("Validate on")
        self.group, self.value = Choice("Column of the group"), Choice("Group to test on")
        self.clinician = Choice("Clinician's prediction")
        self.ends = Choice("One end of the edge"), Choice("Its other end")
        self.method.offer(each.label if each else "Best by cross-validation" for each in METHODS)
        self.way.offer(WAYS)
        for choice in (self.method, self.way, self.group, self.value, self.clinician):
            choice.activated.connect(self._chosen)
        desk.table_changed.connect(self._reset)
        self._about, self._edges = label(role="muted"), column()
        self._group_row = holding(row((self.group, 2), label("=", wrap=False), (self.value, 1)))
        settings = column(
            heading("Method"),
            self.method,
            self._about,
            heading("Validate on", gap=12),
            self.way,
            self._group_row,
            heading("Column with the clinician's prediction", gap=12),
            self.clinician,
            heading("Edges", gap=12),
            *self.ends,
            row(
                button("Require", partial(self._constrain, "required")),
                button("Forbid", partial(self._constrain, "forbidden")),
            ),
            self._edges,
            None,
        )
        self.line, self.steps = label(), GridView("Steps of the search")
        self.tabs, self._found = QTabWidget(), QStackedWidget()
        self.tabs.addTab(NetworkView(desk, with_patient=False), "Network")
        self.tabs.addTab(self.steps, "Steps of the search")
        self._found.addWidget(prompt("The defaults suit most tables. Press Learn."))
        self._found.addWidget(holding(column(self.line, (self.tabs, 1))))
        row(holding(settings, 300), (self._found, 1), gap=16, parent=self)

    def refresh(self) -> None:
        desk, study, result = self._desk, self._desk.study, self._desk.result
        if study:
            others = [facts for facts in desk.facts if facts.name not in study.plan.outcomes]
            self.group.offer(facts.name for facts in others if 1 < facts.distinct <= MOST_GROUPS)
            self.clinician.offer(["none", *(facts.name for facts in others if facts.usable)])
            for end in self.ends:
                end.offer([*study.plan.outcomes, *study.findings])
            if self.ends[0].currentIndex() == self.ends[1].currentIndex():
                self.ends[1].setCurrentIndex(0 if self.ends[0].currentIndex() else 1)
        self._about.setText(METHODS[desk.plan.method])
        self._group_row.setVisible(self.way.currentIndex() == BY_GROUP)
        clear(self._edges)
        for kind in ("required", "forbidden"):
            for edge in getattr(desk.plan, kind):
                chip = button(
                    f"✕  {kind}: {' – '.join(edge)}", partial(self._set_edge, edge, ""), "link"
                )
                self._edges.addWidget(chip)
        self._found.setCurrentIndex(result is not None)
        if result:
            self.line.setText(" ".join([summary.model_line(result), *result.notes]))
            self.steps.show_grid(summary.steps_grid(result.fit.steps))
            self.tabs.setTabVisible(1, bool(result.fit.steps))
            self.tabs.tabBar().setVisible(bool(result.fit.steps))

    def _reset(self) -> None:
        for choice in (self.method, self.way, self.clinician):
            choice.setCurrentIndex(0)

    def _chosen(self) -> None:
        desk, way, group = self._desk, self.way.currentIndex(), self.group.currentText()
        self.value.offer(desk.table[group].values() if desk.table and group else ())
        desk.choose(
            method=list(METHODS)[self.method.currentIndex()],
            folds=FOLDS if way == BY_FOLDS else None,
            held_out=HELD_OUT if way == BY_SHARE else None,
            group=(group, self.value.currentText()) if way == BY_GROUP and group else None,
            clinician=self.clinician.currentText() if self.clinician.currentIndex() > 0 else None,
        )

    def _constrain(self, kind: str) -> None:
        first, second = (end.currentText() for end in self.ends)
        if first == second:
            self._desk.work.failed.emit(CohortError("Choose two different columns for the edge."))
        else:
            self._set_edge((first, second), kind)

    def _set_edge(self, edge: tuple[str, str], kind: str) -> None:
        """Make an edge required, forbidden or, for no `kind`, free."""
        changes = {}
        for name in ("required", "forbidden"):
            others = [each for each in getattr(self._desk.plan, name) if set(each) != set(edge)]
            changes[name] = (*others, *([edge] if name == kind else []))
        self._desk.choose(**changes)
