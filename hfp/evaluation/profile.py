"""How often a disease shows each finding, through the whole network."""

from collections import defaultdict
from dataclasses import dataclass
from math import log

from msgspec.structs import replace

from hfp.case.model import Case
from hfp.diagnosis.inference import infer
from hfp.engine.posterior import Effort
from hfp.evaluation.simulate import ANYONE, kind_of
from hfp.knowledge.base import Knowledge

EFFORT = Effort(tolerance=0.03, most_rounds=30)
FLOOR = 1e-4


@dataclass(frozen=True)
class Frequency:
    id: str
    label: str  # the finding's name, with the abnormal result of a measure or a choice
    with_disease: float
    without_disease: float

    @property
    def information(self) -> float:
        """What the result says for the disease, on average among those who have it."""
        ratio = max(self.with_disease, FLOOR) / max(self.without_disease, FLOOR)
        return self.with_disease * log(ratio)


def profile(
    knowledge: Knowledge, disease: str, case: Case = ANYONE, count: int = 4000
) -> list[Frequency]:
    """Every abnormal result among patients with and without a state or group, most telling first.

    Up to `count` patients of each kind are drawn among those who fit the case. They have other
    diseases as often as the network says.
    """
    having, lacking = (
        _frequencies(knowledge, case, disease, truth, count) for truth in (True, False)
    )
    rows = [
        Frequency(id, _label(knowledge.name(id), kind), share, lacking[id, kind])
        for (id, kind), share in having.items()
    ]
    return sorted(rows, key=lambda row: -row.information)


def _frequencies(
    knowledge: Knowledge, case: Case, disease: str, truth: bool, count: int
) -> dict[tuple[str, str], float]:
    inference = infer(knowledge, replace(case, assume={**case.assume, disease: truth}), EFFORT)
    shares: dict[tuple[str, str], float] = defaultdict(float)
    for id, finding in knowledge.findings.items():
        results, chances = inference.outcomes(id, inference.samples[-count:])
        for result, share in zip(results, chances.mean(axis=0).tolist(), strict=True):
            if kind := kind_of(finding, result):
                shares[id, kind] += share
    return shares


def _label(name: str, kind: str) -> str:
    return name if kind == "present" else f"{name}: {kind}"
