"""What a diagnosis says, in the knowledge base's own ids."""

from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Literal

from hfp.case.model import Case
from hfp.knowledge.base import Knowledge

if TYPE_CHECKING:
    from hfp.diagnosis.inference import Inference
    from hfp.engine.compiled import Flags


@dataclass(frozen=True)
class Disease:
    """A diagnostic state or a group."""

    id: str
    probability: float
    known: bool
    background: bool


@dataclass(frozen=True)
class Hypothesis:
    """A complete explanation."""

    states: tuple[str, ...]
    diagnoses: tuple[str, ...]
    unexplained: tuple[str, ...]  # the gravest first
    probability: float  # that all its diagnoses hold, whatever else does
    log10_weight: float
    exact: bool  # otherwise the weight is a lower bound
    truth: "Flags" = field(compare=False, repr=False)  # by node of the model, helpers included


@dataclass(frozen=True)
class Diagnosis:
    knowledge: Knowledge = field(repr=False)
    case: Case
    diseases: tuple[Disease, ...]  # the most probable first
    probabilities: dict[str, float]  # of every state and group
    hypotheses: tuple[Hypothesis, ...]  # in the order of the differential
    by_weight: tuple[Hypothesis, ...]  # Long's order, down to 1% of the best
    best_explanation: Hypothesis
    error: float  # the largest standard error of a disease's probability
    final: bool  # otherwise a first answer, still settling
    converged: bool  # the error came down to the target
    caution: str  # why the answer deserves little trust, if so
    milliseconds: dict[str, float]
    inference: "Inference" = field(repr=False)


@dataclass(frozen=True)
class ExplainedState:
    id: str
    prior: float
    chance: float  # of being true, given the other states of the hypothesis
    grades: tuple[str, ...]  # its true graded forms, which are folded into it


@dataclass(frozen=True)
class ExplainedLink:
    source: str
    target: str  # a state or a finding
    kind: Literal["causes", "worsened_by", "corrected_by"]
    probability: float
    redundant: bool  # a much stronger cause reaches the same target
    remark: str  # on its condition or timing


@dataclass(frozen=True)
class ExplainedFinding:
    id: str
    prior: float
    chance: float
    cause: str | None  # its strongest cause in the hypothesis


@dataclass(frozen=True)
class Explanation:
    """A hypothesis as a causal graph, with the probabilities that hold for this case."""

    hypothesis: Hypothesis
    states: tuple[ExplainedState, ...]  # causes before effects
    findings: tuple[ExplainedFinding, ...]  # the abnormal ones
    links: tuple[ExplainedLink, ...]
