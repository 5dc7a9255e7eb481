"""What a case and a hypothesis tell the circulation model, and whether it was checked on such."""

from collections.abc import Collection

from hfp.case.model import Case
from hfp.circulation.fit import Fitted, NoPredictionError, fit
from hfp.circulation.terms import QUANTITIES
from hfp.knowledge.base import Knowledge
from hfp.knowledge.circulation import Circulation, Population, Quantity
from hfp.knowledge.durations import hours


def circulation_of(knowledge: Knowledge) -> Circulation:
    for circulation in knowledge.document.circulation.values():
        return circulation
    raise NoPredictionError("This knowledge base has no circulation model")


def measurements(knowledge: Knowledge, case: Case) -> dict[Quantity, float]:
    """The latest value of each. Where two findings give one quantity, the first listed counts."""
    measured: dict[Quantity, float] = {}
    for id, gauge in circulation_of(knowledge).measurements.items():
        for latest in case.findings.get(id, ())[-1:]:
            age = latest.ago or case.test_ages.get(knowledge.section_of(id) or "", "now")
            if latest.value is not None and hours(age) <= hours(gauge.valid_for):
                measured.setdefault(gauge.gives, latest.value)
    if "cardiac_index" in measured:  # the model's body is of one size, which the index allows for
        measured.pop("cardiac_output", None)
        measured.pop("resistance", None)
    return measured


class Patient:
    def __init__(
        self, knowledge: Knowledge, states: Collection[str], measured: dict[Quantity, float]
    ) -> None:
        self.knowledge, self.states = knowledge, frozenset(states)
        circulation = circulation_of(knowledge)
        self.lesions = {id: one for id, one in circulation.lesions.items() if self.has(id)}
        self.fitted: Fitted = fit(list(self.lesions.values()), measured, circulation.usual)

    def has(self, id: str) -> bool:
        return not self.states.isdisjoint(self.knowledge.members(id))

    def departure(self, population: Population) -> str | None:
        """How the patient differs from a population: "" if in nothing, None if altogether."""
        if not any(map(self.has, population.has)):
            return None
        for id, lesion in self.lesions.items():
            if lesion.distinct and id not in (*population.has, *population.may_have):
                return f"this patient also has: {self.knowledge.name(id)}"
        for quantity, (low, high) in population.within.items():
            if not low <= self.fitted.value(quantity) <= high:
                scale = QUANTITIES[quantity]
                return f"the {scale.name.lower()} there was {low:g} to {high:g} {scale.unit}"
        return ""
