"""Cardiology-shaped networks of any size, loop-free copies of them, and cases to run on them."""

import random

from msgspec.structs import replace

from hfp.diagnosis.model import model_of
from hfp.evaluation.simulate import simulate_patients
from hfp.knowledge.base import LINK_KINDS, Knowledge
from hfp.knowledge.schema import chance
from tests.oracle import knowledge_of

MOST_SOURCES = 10  # the peers need a full table for each node


def generated(seed, scale=1.0, density=1.0):
    """At scale 1: 55 diseases, 80 mechanisms, 17 therapies, 200 findings, and feedback loops."""
    rng = random.Random(seed)
    diseases, mechanisms, therapies, findings = (
        [f"{name}{number}" for number in range(round(count * scale))]
        for name, count in (("disease", 55), ("mechanism", 80), ("therapy", 17), ("finding", 200))
    )

    def near(ids, place, low, high):
        """One of the ids, from a window of fixed width, so that a large network stays sparse."""
        centre = round(place * len(ids))
        return ids[
            rng.randrange(
                max(min(centre + low, len(ids) - 1), 0), min(max(centre + high, 1), len(ids))
            )
        ]

    def some(low, high):
        return range(round(rng.randint(low, high) * density))

    def strength():
        return round(rng.choice([rng.uniform(0.05, 0.5), rng.uniform(0.4, 0.95)]), 2)

    entries = {id: {kind: {} for kind in LINK_KINDS} for id in diseases + mechanisms + therapies}
    for number, id in enumerate(diseases):
        place = number / len(diseases)
        entries[id] |= {"diagnostic": True, "prior": round(10 ** rng.uniform(-3.5, -1.2), 5)}
        if number and rng.random() < 0.3:
            entries[id]["causes"][near(diseases[:number], 1, -30, 0)] = round(strength() / 3, 3)
        for _ in some(1, 3):
            entries[near(mechanisms, place, -40, 40)]["causes"][id] = strength()
    for number, id in enumerate(mechanisms):
        place, entry = number / len(mechanisms), entries[id]
        entry["prior"] = rng.choice([0, 0, 0.001, 0.005])
        for _ in some(1, 2) if number else ():
            entry["causes"][near(mechanisms[:number], 1, -25, 0)] = round(strength() * 0.8, 2)
        if rng.random() < 0.33 and number + 1 < len(mechanisms):
            feedback = near(mechanisms[number + 1 :], 0, 0, 30)
            entry[rng.choice(LINK_KINDS[:2])][feedback] = round(rng.uniform(0.05, 0.3), 2)
        if rng.random() < 0.25:
            entry["corrected_by"][near(therapies, place, -8, 8)] = round(rng.uniform(0.2, 0.7), 2)
    for number, id in enumerate(therapies):
        entries[id]["prior"] = 0.03
        entries[id]["causes"][near(diseases, number / len(therapies), -25, 25)] = 0.5
    signs = {}
    for number, id in enumerate(findings):
        place = number / len(findings)
        causes = {near(mechanisms, place, -40, 40): strength() for _ in some(1, 3)}
        causes |= {near(diseases, place, -25, 25): strength() for _ in some(0, 2)}
        signs[id] = {
            "prior": round(10 ** rng.uniform(-3, -1.2) / max(scale, 1), 6),
            "causes": causes,
        }
    for id in diseases:
        entries[id]["prior"] = round(entries[id]["prior"] / max(scale, 1), 7)
    return knowledge_of({"format": 1, "states": entries, "findings": signs})


def loop_free(knowledge):
    """Without the links that run backward, and with only each node's strongest sources."""
    index = model_of(knowledge).index

    def trimmed(id, entry):
        links = [
            (kind, source, odds)
            for kind in LINK_KINDS
            for source, odds in getattr(entry, kind).items()
            if all(index[one] < index[id] for one in (source, *chance(odds).when))
        ]
        kept = sorted(links, key=lambda link: -chance(link[2]).p)[:MOST_SOURCES]
        fields = {kind: {s: odds for k, s, odds in kept if k == kind} for kind in LINK_KINDS}
        for name in ("measure", "choice"):
            if table := getattr(entry, name, None):
                fields[name] = replace(table, given=dict([*table.given.items()][:MOST_SOURCES]))
        return replace(entry, **fields, **({"together": []} if id in knowledge.states else {}))

    states = {id: trimmed(id, state) for id, state in knowledge.states.items()}
    findings = {id: trimmed(id, finding) for id, finding in knowledge.findings.items()}
    document = replace(knowledge.document, states=states, findings=findings)
    return Knowledge(knowledge.path, {}, document, knowledge.files)


def cases(knowledge, count, seed):
    """Patients with 10 to 30 abnormal findings. Every other one has no absent findings, not even
    by silence, and every fifth is the sickest of many, as in shock.
    """
    rng, made = random.Random(seed), []
    diseases = [id for id, state in knowledge.states.items() if state.diagnostic]
    while len(made) < count:
        patients = simulate_patients(knowledge, 40, rng.randrange(2**31), rng.choice(diseases))
        patients = [patient for patient in patients if len(patient.abnormal) >= 10]
        if not patients:
            continue
        sickest = max(patients, key=lambda patient: len(patient.states))
        patient = patients[0] if len(made) % 5 else sickest
        absent = len(made) % 2 * rng.randint(10, 40)
        case = patient.case(abnormal=rng.randint(10, 30), absent=absent, seed=len(made))
        made.append(replace(case, unassumed=tuple(knowledge.sections)))
    return made
