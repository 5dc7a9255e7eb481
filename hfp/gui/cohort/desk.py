"""What the window's pages share: the table, the choices, the model and the patient."""

from dataclasses import replace
from typing import Any

from PySide6.QtCore import QObject, Signal

from hfp.cohort import CohortError, consult, learning, summary
from hfp.cohort.consult import Consultation, Evidence
from hfp.cohort.network import Network
from hfp.cohort.plan import Plan, Study, prepare
from hfp.cohort.table import Table
from hfp.gui.cohort.work import Progress, Work


class Desk(QObject):
    table_changed = Signal()
    plan_changed = Signal()
    study_changed = Signal()
    model_changed = Signal()
    entered = Signal()  # the patient has changed, and the answer is still to come
    answer_changed = Signal()

    def __init__(self, work: Work) -> None:
        super().__init__(work)
        self.work = work
        self.table: Table | None = None
        self.facts: list[summary.Facts] = []
        self.plan = Plan(())
        self.study: Study | None = None
        self.study_notes: list[str] = []  # its warnings, or why there is no study
        self.result: learning.Result | None = None
        self.network: Network | None = None
        self.entries: dict[str, str] = {}  # the patient, as typed
        self.evidence: Evidence = {}
        self.answer: Consultation | None = None
        self.answer_notes: list[str] = []  # its warnings, or why there is no answer
        self._learned_by = self.plan

    @property
    def outdated(self) -> bool:
        """The choices have changed since the model was learned."""
        return self.result is not None and self.plan != self._learned_by

    def set_table(self, table: Table, facts: list[summary.Facts]) -> None:
        self.work.cancel("study")
        self.table, self.facts, self.plan = table, facts, Plan(())
        self.set_network(None)
        self._set_study(None, list(table.notes))
        self.table_changed.emit()
        self.plan_changed.emit()

    def choose(self, **changes: Any) -> None:
        """Change choices that leave the findings as they are."""
        self.plan = replace(self.plan, **changes)
        self.plan_changed.emit()

    def choose_columns(self, **changes: Any) -> None:
        self.choose(**changes)
        table, plan = self.table, self.plan
        if table is None or not plan.outcomes:
            self.work.cancel("study")
            self._set_study(None, [])
            return

        def study(_: Progress) -> tuple[Study, list[str]]:
            # What the later pages choose is checked when learning starts.
            found = prepare(
                table, replace(plan, required=(), forbidden=(), group=None, clinician=None)
            )
            return found, summary.warnings(found)

        self.work.run(
            "study",
            study,
            lambda found: self._set_study(*found),
            failed=lambda error: self._set_study(None, [str(error)]),
        )

    def learn(self) -> None:
        table, plan = self.table, self.plan
        assert table is not None

        def done(result: learning.Result) -> None:
            self._learned_by = plan
            self.set_network(result.fit.network, result)

        self.work.run(
            "learn",
            lambda progress: learning.learn(prepare(table, plan), progress),
            done,
            "Learning",
        )

    def set_network(self, network: Network | None, result: learning.Result | None = None) -> None:
        self.work.cancel("learn", "scores")
        self.network, self.result = network, result
        self.entries, self.evidence, self.answer, self.answer_notes = {}, {}, None, []
        self.model_changed.emit()
        self._consult({})

    def ask_about(self, names: list[str]) -> None:
        """Choose the outcomes of a network that was opened from a file."""
        assert self.network
        self.network = replace(self.network, outcomes=tuple(map(self.network.node, names)))
        self.answer = None
        self._consult({name: text for name, text in self.entries.items() if name not in names})

    def enter(self, name: str, text: str) -> None:
        """Set a finding, or forget it if `text` is empty."""
        try:
            self._consult({n: t for n, t in (self.entries | {name: text}).items() if t})
        except CohortError as error:
            self.answer_notes = [str(error)]
            self.answer_changed.emit()

    def forget_patient(self) -> None:
        self._consult({})

    def _consult(self, entries: dict[str, str]) -> None:
        network = self.network
        evidence, notes = consult.read_evidence(network, entries.items()) if network else ({}, [])
        self.entries, self.evidence = entries, evidence
        if network is None or not network.outcomes:
            self.work.cancel("consult")
            self._set_answer(None, [])
            return
        self.work.run(
            "consult",
            lambda _: consult.consult(network, evidence),
            lambda answer: self._set_answer(answer, notes),
            failed=lambda error: self._set_answer(None, [str(error)]),
        )
        self.entered.emit()

    def _set_study(self, study: Study | None, notes: list[str]) -> None:
        self.study, self.study_notes = study, notes
        self.study_changed.emit()

    def _set_answer(self, answer: Consultation | None, notes: list[str]) -> None:
        self.answer, self.answer_notes = answer, notes
        self.answer_changed.emit()
