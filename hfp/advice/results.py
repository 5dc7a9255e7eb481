"""What the advice says. Each `id` is the knowledge base's own, and each `name` is for the user."""

from __future__ import annotations

from dataclasses import dataclass
from typing import TYPE_CHECKING, Literal

from hfp.case.model import Observation

if TYPE_CHECKING:
    from hfp.diagnosis.results import Hypothesis

Aim = Literal["cause", "symptom", "prevention", "none"]


@dataclass(frozen=True)
class Shift:
    """A disease's or state's probability now, and after a result or a therapy."""

    id: str
    name: str
    before: float
    after: float


@dataclass(frozen=True)
class Outcome:
    """One possible result of a finding."""

    finding: str
    name: str  # such as "Troponin raised"
    result: str  # such as "Raised"
    observation: Observation  # what entering it adds to the case
    chance: float
    shifts: tuple[Shift, ...]  # the largest first


@dataclass(frozen=True)
class NextTest:
    """A finding, or a section that is one whole test."""

    id: str
    name: str
    whole: bool
    cost: str  # bedside, simple, costly or invasive
    bits: float  # the expected fall in the summed entropies of the open diagnoses
    outcomes: tuple[Outcome, ...]  # of a whole test, those of its most telling findings
    urgent: str = ""  # why it comes first, whatever its information


@dataclass(frozen=True)
class Threat:
    """A dangerous disease above its threshold."""

    id: str
    name: str
    probability: float
    threshold: float
    test: NextTest | None  # what would best settle it; its bits concern this disease alone


@dataclass(frozen=True)
class Reason:
    """A rule of the knowledge base that applies."""

    text: str
    probability: float | None  # of the states that it names; None if it rests on stated facts
    basis: str  # those states with their probability, or those facts


@dataclass(frozen=True)
class Option:
    """Starting a therapy, or stopping one."""

    breaks: tuple[Shift, ...]  # states that it makes less likely, the largest fall first
    brings: tuple[Shift, ...]  # states that it makes more likely
    harms: tuple[Reason, ...]
    cautions: tuple[Reason, ...]


@dataclass(frozen=True)
class Therapy:
    id: str
    name: str
    harmful: bool  # to start, or to go on with
    taken: bool
    aim: Aim  # of starting it
    benefit: float  # the chance that it breaks at least one of the states that it acts on
    urgent: bool
    indications: tuple[Reason, ...]
    unchecked: tuple[str, ...]  # names of what its safety turns on, and the case does not give
    start: Option
    stop: Option | None  # only for a therapy that is taken


@dataclass(frozen=True)
class Advice:
    alerts: tuple[Reason, ...]
    not_to_miss: tuple[Threat, ...]  # the most probable first
    next_tests: tuple[NextTest, ...]  # the urgent first, then by information for its cost
    therapies: tuple[Therapy, ...]  # urgent, causes, symptoms, prevention, then the harmful


@dataclass(frozen=True)
class Weight:
    """How far one fact of the case moves a disease, given all the others."""

    id: str
    name: str
    ratio: float  # the odds with it over the odds without it
    without: float  # the disease's probability without it
    assumed: bool  # absent only by silence


@dataclass(frozen=True)
class Expectation:
    """A finding that the disease makes likely, and that the case does not have."""

    id: str
    name: str
    chance: float  # with the disease
    otherwise: float  # without it


@dataclass(frozen=True)
class Why:
    id: str
    name: str
    probability: float  # the differential's own
    supporting: tuple[Weight, ...]  # the strongest first
    opposing: tuple[Weight, ...]
    absent: tuple[Expectation, ...]
    unsought: tuple[Expectation, ...]
    hypothesis: Hypothesis | None  # the best explanation that holds it
    remark: str  # why nothing is weighed, if so


@dataclass(frozen=True)
class RuledOut:
    id: str
    name: str
    probability: float
    by: tuple[str, ...]  # the facts that do it, the strongest first
