"""The model's parameters and quantities: their names, units and normal values."""

from dataclasses import dataclass

from hfp.knowledge.circulation import Parameter, Quantity


@dataclass(frozen=True)
class Usual:
    name: str
    value: float = 1.0
    spread: float = 0.0  # the standard deviation of its logarithm, where no state sets it


NONE = 0.001  # of a lesion; parameters are positive, so that they can be fitted as logarithms
PARAMETERS: dict[Parameter, Usual] = {
    "rate": Usual("Resting rate", spread=0.35),
    "left_contractility": Usual("Left ventricular contractility", spread=0.25),
    "left_size": Usual("Left ventricular size", spread=0.18),
    "left_stiffness": Usual("Left ventricular stiffness", spread=0.4),
    "right_contractility": Usual("Right ventricular contractility", spread=0.3),
    "right_size": Usual("Right ventricular size", spread=0.18),
    "right_stiffness": Usual("Right ventricular stiffness", spread=0.4),
    "systemic_resistance": Usual("Arteriolar tone", spread=0.35),
    "pulmonary_resistance": Usual("Pulmonary resistance", spread=0.5),
    "arterial_stiffness": Usual("Arterial stiffness", spread=0.45),
    "blood_volume": Usual("Blood volume", spread=0.1),
    "venous_tone": Usual("Venous tone"),
    "reflexes": Usual("Reflex gain", spread=0.3),
    "aortic_opening": Usual("Aortic valve area", 3.2, 0.3),  # cm²
    "mitral_opening": Usual("Mitral valve area", 5.0, 0.3),  # cm²
    "aortic_leak": Usual("Aortic leak", NONE),  # cm² of orifice, as are the next two
    "mitral_leak": Usual("Mitral leak", NONE),
    "tricuspid_leak": Usual("Tricuspid leak", NONE),
    "atrial_shunt": Usual("Atrial shunt", NONE),  # L/min for each mmHg
    "ventricular_shunt": Usual("Ventricular shunt", NONE),  # cm²
    "obstruction": Usual("Outflow obstruction", NONE),  # mmHg, at normal flow, filling and force
    "pericardial_constraint": Usual("Pericardial constraint", NONE),  # mmHg, at normal filling
}


@dataclass(frozen=True)
class Scale:
    name: str
    unit: str
    error: float  # the standard deviation of a measurement
    normal: tuple[float, float]
    step: float = 1  # it is shown to the nearest this
    follows: tuple[tuple[Quantity, ...], ...] = ()  # sets of measurements that each determine it


QUANTITIES: dict[Quantity, Scale] = {
    "heart_rate": Scale("Heart rate", "/min", 2, (60, 100)),
    "mean_pressure": Scale(
        "Mean arterial pressure",
        "mmHg",
        2,
        (70, 105),
        1,
        (("systolic_pressure", "diastolic_pressure"),),
    ),
    "systolic_pressure": Scale("Systolic pressure", "mmHg", 3, (100, 140)),
    "diastolic_pressure": Scale("Diastolic pressure", "mmHg", 3, (60, 90)),
    "right_atrial_pressure": Scale("Right atrial pressure", "mmHg", 1.5, (1, 7)),
    "wedge_pressure": Scale("Wedge pressure", "mmHg", 1.5, (5, 12)),
    "pulmonary_pressure": Scale("Mean pulmonary pressure", "mmHg", 2, (10, 20)),
    "pulmonary_systolic_pressure": Scale("Pulmonary systolic pressure", "mmHg", 7, (15, 35)),
    "cardiac_output": Scale("Cardiac output", "L/min", 0.3, (4.5, 7.5), 0.1, (("cardiac_index",),)),
    "cardiac_index": Scale("Cardiac index", "L/min/m²", 0.12, (2.5, 4.2), 0.1),
    "stroke_index": Scale("Stroke volume index", "mL/m²", 2, (33, 55)),
    "resistance": Scale("Systemic resistance", "dyn·s/cm⁵", 150, (800, 1500), 10),
    "ejection_fraction": Scale("Ejection fraction", "%", 4, (52, 72)),
    "aortic_area": Scale("Aortic valve area", "cm²", 0.12, (2.5, 4.5), 0.1),
    "mitral_area": Scale("Mitral valve area", "cm²", 0.15, (4, 6), 0.1),
    "outflow_gradient": Scale("Outflow gradient", "mmHg", 6, (0, 15)),
    "mitral_gradient": Scale("Mitral gradient", "mmHg", 1.5, (0, 4)),
    "regurgitant_fraction": Scale("Regurgitant fraction", "%", 5, (0, 30)),
    "shunt_ratio": Scale("Pulmonary to systemic flow", "×", 0.15, (0.9, 1.2), 0.1),
}
