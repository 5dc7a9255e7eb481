"""The circulation's equations, averaged over a beat, for an adult of 1.8 m².

Pressures are in mmHg, volumes in mL and flows in L/min. Every array has one value a patient.
"""

from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from hfp.circulation.terms import PARAMETERS
from hfp.knowledge.circulation import Quantity

Array = NDArray[np.float64]

BODY_SURFACE = 1.8
RATE, FASTEST_RATE = 72.0, 190.0  # reflexes cannot drive it past the latter
SYSTEMIC_RESISTANCE, PULMONARY_RESISTANCE, VENOUS_RESISTANCE = 16.0, 1.3, 1.0
BLOOD_VOLUME, RESTING_VOLUME = 5000.0, 4400.0  # the latter is what the veins hold, at rest
ARTERIAL_COMPLIANCE, PULMONARY_COMPLIANCE = 1.5, 15.0
VENOUS_PRESSURE, VENOUS_STRETCH = 11.5, 1100.0  # veins stiffen: each doubling adds the same volume
CHEST_PRESSURE = -2.0
PERICARDIAL_SHARE = 1.0  # the pericardium's pressure over the right ventricle's distending one
AFTERLOAD_POWER = 1.1  # end-systolic volume follows pressure to this power,
WALL_STRESS_POWER = 0.7  # and filling to this one, since a fuller ventricle bears more stress
LEAK_POWER = 0.5  # a mitral orifice widens with distending pressure to this power
REFLEX_RANGE = 0.25  # the fall in log pressure that brings three quarters of the full reflex
REFLEX_RATE, REFLEX_FORCE, REFLEX_ARTERIES, REFLEX_VEINS = 0.25, 0.08, 0.2, 0.03
ML_PER_SECOND = 1000 / 60
JET, GORLIN, GORLIN_MITRAL = 50.0, 44.3, 37.7  # cm/s of flow for each √mmHg

# The unknowns of a healthy circulation, as `circulate` takes them.
HEALTHY = np.array([*np.log([5.4, 7.0, 3.0, 16.0]), 0.0])


@dataclass(frozen=True)
class Ventricle:
    """A healthy one, at rest."""

    diastolic_volume: float
    systolic_volume: float
    distension: float
    systolic_pressure: float
    half_filled_at: float

    def filling(self, distension: Array, stiffness: Array) -> Array:
        """End-diastolic volume over its resting value. It levels off as pressure rises."""
        resting = self.distension / (self.distension + self.half_filled_at)
        return distension / (distension + self.half_filled_at * stiffness) / resting

    def ejected(self, filling: Array, pressure: Array, contractility: Array) -> Array:
        """The ejection fraction."""
        load = (pressure / self.systolic_pressure) ** AFTERLOAD_POWER * filling**WALL_STRESS_POWER
        return 1 - self.systolic_volume * load / (contractility * self.diastolic_volume * filling)


LEFT = Ventricle(122, 47, 7, 104, half_filled_at=2.5)
RIGHT = Ventricle(135, 60, 3, 16, half_filled_at=2.5)


@dataclass(frozen=True)
class Flowing:
    imbalance: Array  # [..., unknown]: all zero in a steady state
    quantities: dict[Quantity, Array]
    sensed: Array  # the log of the pressure that the reflexes sense


def circulate(unknowns: Array, parameters: Array, set_point: Array | None = None) -> Flowing:
    """How far these unknowns are from a steady state, and the quantities that follow from them.

    The unknowns are the logs of systemic flow, each ventricle's distending pressure and pulmonary
    pressure, then the reflex drive. The parameters are logs too, in the order of PARAMETERS.
    Without a `set_point` the reflexes rest: their standing effect is part of the parameters.
    """
    flow, left_distension, right_distension, pulmonary = np.exp(np.moveaxis(unknowns, -1, 0)[:4])
    drive = unknowns[..., 4]
    p = dict(zip(PARAMETERS, np.exp(np.moveaxis(parameters, -1, 0)), strict=True))

    reserve = np.clip((FASTEST_RATE - RATE * p["rate"]) / (FASTEST_RATE - RATE), 0, 1)
    rate = RATE * p["rate"] * np.exp(REFLEX_RATE * reserve * drive)
    force = np.exp(REFLEX_FORCE * drive)
    arterioles = p["systemic_resistance"] * np.exp(REFLEX_ARTERIES * drive)
    systole = 0.35 * np.sqrt(rate / RATE)  # shares of the time, spent ejecting and filling
    diastole = 1 / (1 + (rate / 78) ** 1.5)
    unrelaxed = 1 + (rate / 150) ** 4

    left = LEFT.filling(left_distension, p["left_stiffness"] * unrelaxed)
    right = RIGHT.filling(right_distension, p["right_stiffness"] * unrelaxed)
    left_volume = LEFT.diastolic_volume * p["left_size"] * left
    right_volume = RIGHT.diastolic_volume * p["right_size"] * right
    pericardial = (
        CHEST_PRESSURE
        + PERICARDIAL_SHARE * right_distension
        + p["pericardial_constraint"] * ((left + right) / 2) ** 1.5
    )
    right_atrial = right_distension + pericardial
    mean = right_atrial + SYSTEMIC_RESISTANCE * arterioles * flow

    aortic_leak = _jet(p["aortic_leak"], 0.7 * mean, diastole)
    aortic_flow = flow + aortic_leak
    pulse = 1000 * aortic_flow / rate * p["arterial_stiffness"] / ARTERIAL_COMPLIANCE
    ejection = aortic_flow * ML_PER_SECOND / systole
    narrowing = (p["left_contractility"] * force / left) ** 3  # of a small, forceful ventricle
    outflow_gradient = (ejection / (GORLIN * p["aortic_opening"])) ** 2
    outflow_gradient += p["obstruction"] * narrowing * (ejection / 250) ** 2
    left_systolic = mean + 0.2 * pulse + outflow_gradient

    orifice = p["mitral_leak"] * (left_distension / 15) ** LEAK_POWER
    mitral_leak = _jet(orifice, left_systolic, systole)
    ventricular_shunt = _jet(p["ventricular_shunt"], left_systolic - 1.4 * pulmonary, systole)
    mitral_flow = flow + mitral_leak + ventricular_shunt
    inflow = mitral_flow * ML_PER_SECOND / diastole
    mitral_gradient = (inflow / (GORLIN_MITRAL * p["mitral_opening"])) ** 2
    wedge = left_distension + pericardial + mitral_gradient
    atrial_shunt = p["atrial_shunt"] * (wedge - right_atrial)
    lung_flow = flow + atrial_shunt + ventricular_shunt

    left_ejected = LEFT.ejected(left, left_systolic, p["left_contractility"] * force)
    right_load = (pulmonary + 2 * RIGHT.systolic_pressure) / 3  # it strengthens under a load
    right_ejected = RIGHT.ejected(right, right_load, p["right_contractility"] * force)
    left_output = mitral_flow + aortic_leak
    right_output = flow + atrial_shunt + _jet(p["tricuspid_leak"], pulmonary, systole)

    venous = right_atrial + VENOUS_RESISTANCE * np.sqrt(arterioles) * flow
    held = (
        RESTING_VOLUME / (p["venous_tone"] * np.exp(REFLEX_VEINS * drive))
        + ARTERIAL_COMPLIANCE * mean
        + VENOUS_STRETCH * np.log((venous - CHEST_PRESSURE) / VENOUS_PRESSURE)
        + PULMONARY_COMPLIANCE * (wedge + pulmonary) / 2
        + left_volume
        + right_volume
    )
    lung_drop = PULMONARY_RESISTANCE * p["pulmonary_resistance"] * lung_flow
    sensed = np.log(np.maximum(mean + pulse / 2, 1))
    called_for = 0 if set_point is None else np.tanh((set_point - sensed) / REFLEX_RANGE)
    imbalance = (
        (rate * left_volume * left_ejected / 1000 - left_output) / 5,
        (rate * right_volume * right_ejected / 1000 - right_output) / 5,
        (wedge + lung_drop - pulmonary) / 20,
        (held - BLOOD_VOLUME * p["blood_volume"]) / 1000,
        drive - p["reflexes"] * called_for,
    )
    quantities: dict[Quantity, Array] = {
        "heart_rate": rate,
        "mean_pressure": mean,
        "systolic_pressure": mean + 2 * pulse / 3,
        "diastolic_pressure": mean - pulse / 3,
        "right_atrial_pressure": right_atrial,
        "wedge_pressure": wedge,
        "pulmonary_pressure": pulmonary,
        "pulmonary_systolic_pressure": 1.55 * pulmonary,
        "cardiac_output": flow,
        "cardiac_index": flow / BODY_SURFACE,
        "stroke_index": 1000 * flow / rate / BODY_SURFACE,
        "resistance": 80 * SYSTEMIC_RESISTANCE * arterioles,
        "ejection_fraction": 100 * left_ejected,
        "aortic_area": p["aortic_opening"],
        "mitral_area": p["mitral_opening"],
        "outflow_gradient": outflow_gradient,
        "mitral_gradient": mitral_gradient,
        "regurgitant_fraction": 100 * (mitral_leak + aortic_leak) / left_output,
        "shunt_ratio": lung_flow / flow,
    }
    return Flowing(np.stack(imbalance, axis=-1), quantities, sensed)


def _jet(area: Array, pressure: Array, share_of_time: Array) -> Array:
    """Mean flow through an orifice: as the root of the pressure, and smooth where that reverses."""
    root: Array = pressure / (pressure**2 + 25) ** 0.25
    return JET * area * root * share_of_time / ML_PER_SECOND
