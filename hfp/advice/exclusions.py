"""What is effectively ruled out, and by what."""

import numpy as np

from hfp.advice.facts import fact_name, is_assumed
from hfp.advice.interventions import Counterfactuals
from hfp.advice.results import RuledOut
from hfp.advice.rules import dangers
from hfp.diagnosis.results import Diagnosis

NEGLIGIBLE = 0.005
TRIALS = 40
AGAINST = 0.6  # a fact that multiplies the odds by less than this is named
RULES_OUT = 0.15  # and the stated facts together must multiply them by less than this
MOST_FACTS = 3


def ruled_out(diagnosis: Diagnosis) -> tuple[RuledOut, ...]:
    """The negligible diseases that stated facts speak strongly against, likeliest otherwise first.

    Each is added to samples of the patient, to see which facts it would spoil. A disease that is
    merely rare, or that only silence speaks against, is not ruled out.
    """
    knowledge, inference = diagnosis.knowledge, diagnosis.inference
    evidence, dangerous = inference.evidence, dangers(knowledge)
    ids = [
        one.id
        for one in diagnosis.diseases
        if one.id in knowledge.states
        and one.probability < NEGLIGIBLE
        and (one.id not in dangerous or one.probability < dangerous[one.id].threshold / 2)
    ]
    stated = [*evidence.observed, *evidence.denied, *evidence.silent]
    stated = [id for id in stated if not is_assumed(evidence, id)]
    if not ids or not stated:
        return ()
    patients = inference.samples[np.linspace(0, len(inference.samples) - 1, TRIALS).astype(int)]
    worlds = Counterfactuals(inference.network, patients)
    on, off = np.zeros((2, len(worlds.before), len(ids), TRIALS // 8), np.uint8)
    on[inference.model.numbers(ids), np.arange(len(ids))] = 255
    after = np.unpackbits(worlds.after(on, off).reshape(len(on), -1), axis=1).T.astype(
        np.bool_, "C"
    )
    ratios = np.array(
        [
            inference.likelihood(id, after).reshape(len(ids), -1).mean(axis=1)
            / inference.likelihood(id, patients).mean()
            for id in stated
        ]
    )
    found = []
    for id, each in zip(ids, ratios.T, strict=True):
        against = [at for at in np.argsort(each, kind="stable") if each[at] < AGAINST]
        together, probability = each[against].prod(), diagnosis.probabilities[id]
        if together < RULES_OUT:
            by = tuple(fact_name(evidence, stated[at]) for at in against[:MOST_FACTS])
            otherwise = probability / max(together, 1e-6)
            found.append((otherwise, RuledOut(id, knowledge.name(id), probability, by)))
    return tuple(one for _, one in sorted(found, key=lambda pair: -pair[0]))
