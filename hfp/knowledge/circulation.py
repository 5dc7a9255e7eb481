"""The `circulation` table: how findings, states and therapies bear on the circulation model."""

from typing import Annotated, Literal

from msgspec import Meta

from hfp.knowledge.schema import (
    DiseaseId,
    Duration,
    FindingId,
    Number,
    Record,
    StateId,
    doc,
)

Quantity = Literal[
    "heart_rate",
    "mean_pressure",
    "systolic_pressure",
    "diastolic_pressure",
    "right_atrial_pressure",
    "wedge_pressure",
    "pulmonary_pressure",
    "pulmonary_systolic_pressure",
    "cardiac_output",
    "cardiac_index",
    "stroke_index",
    "resistance",
    "ejection_fraction",
    "aortic_area",
    "mitral_area",
    "outflow_gradient",
    "mitral_gradient",
    "regurgitant_fraction",
    "shunt_ratio",
]
Parameter = Literal[
    "rate",
    "left_contractility",
    "left_size",
    "left_stiffness",
    "right_contractility",
    "right_size",
    "right_stiffness",
    "systemic_resistance",
    "pulmonary_resistance",
    "arterial_stiffness",
    "blood_volume",
    "venous_tone",
    "reflexes",
    "aortic_opening",
    "mitral_opening",
    "aortic_leak",
    "mitral_leak",
    "tricuspid_leak",
    "atrial_shunt",
    "ventricular_shunt",
    "obstruction",
    "pericardial_constraint",
]
Setting = Annotated[float, Meta(ge=1e-4, le=1e3)]
Factor = Annotated[float, Meta(ge=1e-3, le=100)]
Ranges = dict[Quantity, tuple[Number, Number]]


class Gauge(Record, frozen=True, kw_only=True):
    """A measurement that sets the model. It must be in the unit of the quantity that it gives."""

    gives: Quantity
    valid_for: Annotated[Duration, doc("An older value is not used")] = "2 days"


class Lesion(Record, frozen=True, kw_only=True):
    """What a true state says of the circulation. Each range holds nine patients in ten."""

    sets: Annotated[dict[Parameter, tuple[Setting, Setting]], doc("The parameters' ranges")] = {}
    suggests: Annotated[Ranges, doc("The ranges of quantities that were not measured")] = {}
    distinct: Annotated[bool, doc("Only a population that names it can cover it")] = False


class Population(Record, frozen=True, kw_only=True):
    """Patients in whom predictions were compared with published responses."""

    name: str = ""
    has: Annotated[list[DiseaseId], doc("A patient belongs with any of these")]
    may_have: Annotated[list[DiseaseId], doc("Distinct lesions that it also covers")] = []
    within: Annotated[Ranges, doc("The starting values that the comparison covers")] = {}


class Action(Record, frozen=True, kw_only=True):
    """How a therapy, at a usual strength, acts on the parameters."""

    name: str = ""
    therapy: Annotated[StateId | None, doc("The state that stands for it, if any")] = None
    after: Annotated[
        dict[Duration, dict[Parameter, Factor]],
        Meta(min_length=1),
        doc("What it has multiplied each parameter by after this long; the usual horizon first"),
    ]
    checked_in: Annotated[
        dict[Duration, list[str]], doc("The populations in which each horizon was checked")
    ] = {}
    source: str = ""


class Circulation(Record, frozen=True, kw_only=True):
    measurements: dict[FindingId, Gauge] = {}
    usual: Annotated[Ranges, doc("The ranges of what is neither measured nor suggested")] = {}
    lesions: dict[DiseaseId, Lesion] = {}
    populations: dict[str, Population] = {}
    therapies: dict[str, Action] = {}
    source: str = ""
