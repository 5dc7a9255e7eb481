"""Step 5: one patient's findings, and what the network makes of them."""

from dataclasses import replace
from functools import partial

from PySide6.QtWidgets import QLineEdit, QTabWidget

from hfp.cohort import summary
from hfp.cohort.wording import percent
from hfp.gui.cohort.bars import Bar, Bars
from hfp.gui.cohort.desk import Desk
from hfp.gui.cohort.menu import PatientMenu
from hfp.gui.cohort.parts import Choice, column, heading, holding, row
from hfp.gui.cohort.picture import NetworkView
from hfp.gui.cohort.tables import GridView
from hfp.gui.widgets import LivePanel, button, clear, label, styled


class ConsultPage(LivePanel):
    def __init__(self, desk: Desk) -> None:
        super().__init__(desk.answer_changed)
        self._desk = desk
        self.menu = PatientMenu(desk)
        find = QLineEdit(placeholderText="Find a finding")
        find.setAccessibleName("Find a finding")
        find.textChanged.connect(self.menu.narrow)
        desk.model_changed.connect(find.clear)
        desk.entered.connect(self._fade)
        self.outcomes, self.what_if = Bars("Outcomes"), GridView("What if", widest=140)
        self.ask = Choice("Add an outcome")
        self.ask.setPlaceholderText("Add an outcome…")
        self.ask.textActivated.connect(self._toggle)
        self._asked = column()
        self.notes, self.irrelevant = label(role="warning"), label(role="muted")
        self.tabs = QTabWidget()
        self.tabs.addTab(NetworkView(desk, with_patient=True), "Network")
        caution = (
            "Each row changes one finding. It shows what goes together, not what treating would do."
        )
        self.tabs.addTab(holding(column((self.what_if, 1), label(caution, "muted"))), "What if")
        patient = column(row((find, 1), button("Clear", desk.forget_patient)), (self.menu, 1))
        answer = column(
            heading("Before → after the findings"),
            self.ask,
            self._asked,
            self.notes,
            (self.outcomes, 1),
            self.irrelevant,
        )
        row(holding(patient, 260), (self.tabs, 1), holding(answer, 260), gap=12, parent=self)

    def refresh(self) -> None:
        desk, network, answer = self._desk, self._desk.network, self._desk.answer
        if network is None:
            return
        self.ask.setVisible(desk.result is None)
        self.ask.offer(sorted((network.names[n] for n in network.findings), key=str.casefold))
        self.ask.setCurrentIndex(-1)
        clear(self._asked)
        for name in (network.names[node] for node in network.outcomes if desk.result is None):
            self._asked.addWidget(button(f"✕  {name}", partial(self._toggle, name), "link"))
        notes = desk.answer_notes if network.outcomes else ["Choose the variables to ask about."]
        styled(self.notes, "danger" if network.outcomes and not answer else "warning")
        self.notes.style().polish(self.notes)
        self.notes.setText("\n".join(notes))
        self.notes.setVisible(bool(notes))
        self.what_if.show_grid(summary.what_if_grid(network, answer, "\n") if answer else None)
        self.irrelevant.setText(summary.irrelevant_line(network, answer) if answer else "")
        self.irrelevant.setVisible(answer is not None)
        bars = []
        for place, node in enumerate(network.outcomes):
            bars.append(Bar(network.names[node], key=(node, -1)))
            for at, state in enumerate(network.variables[node].states if answer else ()):
                assert answer
                before, after = float(answer.before[place][at]), float(answer.after[place][at])
                figure = f"{percent(before)} → {percent(after)}" if desk.entries else percent(after)
                bars.append(Bar(state, figure, after, before, key=(node, at)))
        self.outcomes.show_rows(bars)

    def _fade(self) -> None:
        """An answer to earlier findings must not pass for the current one."""
        self.outcomes.show_rows([replace(bar, muted=True) for bar in self.outcomes.rows])

    def _toggle(self, name: str) -> None:
        network = self._desk.network
        assert network
        names = [network.names[node] for node in network.outcomes]
        self._desk.ask_about([n for n in names if n != name] if name in names else [*names, name])
