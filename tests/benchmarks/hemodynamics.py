"""The circulation model against published responses to therapy.

python tests/benchmarks/hemodynamics.py [--each]   scores fitted and held-out studies apart
python tests/benchmarks/hemodynamics.py --fit      refits the therapies' factors, and prints them
"""

import sys
import time
from pathlib import Path

import numpy as np
import yaml

from hfp.circulation.patient import Patient, circulation_of
from hfp.circulation.predict import predict_for
from hfp.circulation.response import respond
from hfp.circulation.terms import QUANTITIES
from hfp.knowledge.load import load_knowledge

STUDIES = yaml.safe_load(Path(__file__).with_name("hemodynamic_studies.yaml").read_text("utf-8"))
HELD_OUT = STUDIES[2::3]
FITTED = [study for study in STUDIES if study not in HELD_OUT]
CONGESTED = ["dilated_cardiomyopathy", "lv_systolic_dysfunction", "high_left_atrial_pressure"]
PATIENTS = {
    "failure": [*CONGESTED, "low_cardiac_output"],
    "regurgitation": ["chronic_mitral_regurgitation", "severe_mitral_regurgitation"],
    "stenosis": ["aortic_stenosis", "severe_aortic_stenosis"],
    "stenosis_and_failure": ["aortic_stenosis", "severe_aortic_stenosis", *CONGESTED[1:]],
    "infarct": ["acute_myocardial_infarction"],
    "sepsis": ["sepsis", "septic_shock"],
}
SIGNS = {"up": 1, "down": -1}


def arms(knowledge, studies):
    for study in studies:
        for arm in study["arms"]:
            yield study, arm, Patient(knowledge, PATIENTS[study["patients"]], arm.get("before", {}))


def phase(knowledge, arm, therapy):
    return arm.get("after") or next(iter(circulation_of(knowledge).therapies[therapy].after))


def changes(knowledge, arm, patient):
    """Each reported change: its quantity, start, published size or direction, and the model's."""
    factors = [
        circulation_of(knowledge).therapies[id].after[phase(knowledge, arm, id)]
        for id in arm["give"]
    ]
    power = arm.get("strength", 1)
    dosed = [{name: factor**power for name, factor in one.items()} for one in factors]
    response = respond(patient.fitted, dosed)
    for quantity, published in arm["change"].items():
        start = patient.fitted.value(quantity)
        if str(published).endswith("%"):
            published = start * float(published[:-1]) / 100
        yield quantity, start, published, response.changes[quantity]


def unchanged_within(quantity, start):
    return max(0.1 * abs(start), 2 * QUANTITIES[quantity].error)


def score(knowledge, title, studies, each):
    marks = {"direction": [], "size within 2x": [], "inside the range": [], "unchanged": []}
    for study, arm, patient in arms(knowledge, studies):
        if each:
            print(f"{study['study']}: {' + '.join(arm['give'])} {arm.get('after', '')}")
        for quantity, start, published, draws in changes(knowledge, arm, patient):
            low, model, high = np.quantile(draws, [0.1, 0.5, 0.9])
            if published == 0:
                got = {"unchanged": abs(model) <= unchanged_within(quantity, start)}
            elif published in SIGNS:
                got = {"direction": model * SIGNS[published] > 0}
            else:
                got = {
                    "direction": model * published > 0,
                    "size within 2x": 0.5 <= model / published <= 2,
                    "inside the range": low <= published <= high,
                }
            for name, right in got.items():
                marks[name].append(bool(right))
            if each:
                missed = ", ".join(name for name, right in got.items() if not right)
                shown = published if published in SIGNS else f"{published:.3g}"
                print(f"    {quantity:24}{start:8.1f}{shown:>8}{model:9.2f}   {missed}")
    figures = (f"{name} {sum(one)}/{len(one)} ({np.mean(one):.0%})" for name, one in marks.items())
    print(f"{title}, {len(studies)} studies: {'; '.join(figures)}")


def misfits(knowledge, fitted_arms):
    off = []
    for _, arm, patient in fitted_arms:
        for quantity, start, published, draws in changes(knowledge, arm, patient):
            model, slack = np.median(draws), unchanged_within(quantity, start) / 2
            if published in SIGNS:
                off.append(min(model * SIGNS[published] / slack - 0.7, 0) * 1.5)
            elif published == 0:
                off.append(model / (2 * slack))
            else:
                off.append((model - published) / (0.3 * abs(published) + 0.7 * slack))
    return off


def fit_factors(knowledge):
    """Least squares on the fitted studies. No factor may change its direction."""
    from scipy.optimize import least_squares

    every_arm = list(arms(knowledge, FITTED))
    for id, action in circulation_of(knowledge).therapies.items():
        for horizon, factors in action.after.items():
            own = [
                one
                for one in every_arm
                if one[1]["give"] == [id] and phase(knowledge, one[1], id) == horizon
            ]
            names = [name for name in factors if name != "reflexes"]
            first = np.log([factors[name] for name in names])

            def residuals(x, factors=factors, names=names, first=first, own=own):
                factors.update(zip(names, np.exp(first * np.exp(x)), strict=True))
                return np.append(misfits(knowledge, own), x / 0.7)

            if own:
                residuals(least_squares(residuals, np.full(len(names), 0.01), max_nfev=12).x)
                print(id, horizon, {name: round(float(one), 3) for name, one in factors.items()})


def timing(knowledge):
    times = []
    for study in STUDIES:
        arm, began = study["arms"][0], time.process_time()
        patient = Patient(knowledge, PATIENTS[study["patients"]], arm.get("before", {}))
        predict_for(patient, [*arm["give"], "furosemide"])
        times.append(1000 * (time.process_time() - began))
    print(f"Fit and prediction: median {np.median(times):.0f} ms, worst {max(times):.0f} ms of CPU")


if __name__ == "__main__":
    cardiology = load_knowledge("cardiology")
    if "--fit" in sys.argv:
        fit_factors(cardiology)
    else:
        score(cardiology, "Fitted", FITTED, "--each" in sys.argv)
        score(cardiology, "Held out", HELD_OUT, "--each" in sys.argv)
        unquoted = [study for study in HELD_OUT if not study.get("quoted")]
        score(cardiology, "Held out, and quoted by no test", unquoted, False)
        timing(cardiology)
