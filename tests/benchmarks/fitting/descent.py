"""The offsets that best trade the cases' log loss against staying near the first estimates."""

import math
import random
from collections import defaultdict
from concurrent.futures import ProcessPoolExecutor
from os import cpu_count
from typing import NamedTuple

from msgspec.structs import replace

import hfp.engine.posterior
from hfp.case.model import Case
from tests.benchmarks.fitting.offsets import moved
from tests.benchmarks.fitting.slopes import Slopes, TiltedSetting, posterior, weighed_samples

# For each kind of offset, its standard deviation before any case is seen, and its limit. Without
# limits, a mechanism is bent out of its meaning to suit the labels.
TRUST = {
    "prior": (0.9, 0.9),
    "link": (0.7, 0.7),
    "scaled": (0.6, 0.7),
    "silence": (0.9, 1.0),
    "band": (0.4, 0.3),
    "detail": (0.7, 0.7),
    "tempo": (0.7, 0.7),
    "known": (0.9, 0.7),
    "section": (0.6, 0.7),
    "mix": (1.0, 3.0),
}
# Collectors favour some diseases, so one that is found too often is our fault. And every case has
# a disease, so none can show that a sign is rarer without one.
ONLY_RISING = ("mix", "prior")
BATCH = 80
RATE = 0.8  # of a diagonal Newton step, in one pass over the cases
LONGEST_STEP = 0.15
DROPPED = 0.12  # of the findings, at each visit
STRAY = 0.5  # the chance of a finding from another patient


class Example(NamedTuple):
    case: Case
    required: tuple[str, ...]
    wrong: tuple[str, ...]
    acceptable: tuple[str, ...]
    collection: str  # each favours some diseases


def deviation(knowledge, key):
    return 0.0 if is_prevalence(knowledge, key) else TRUST[key[0]][0]


def is_prevalence(knowledge, key):
    """The cases are no sample of admissions, so they may not say how common a disease is."""
    if not (state := knowledge.states.get(key[1])):
        return False
    is_named = state.diagnostic or state.kind
    if key[0] == "link":  # one from coronary disease to infarction is a prior in effect
        source = knowledge.states[key[3]]
        is_widespread = source.background or source.kind == "risk"
        return state.grade_of == key[3] or state.background or (is_named and is_widespread)
    return (key[0] == "prior" and is_named) or (key[0] == "scaled" and key[3] in ("male", "female"))


def split(offsets):
    """Those that move the knowledge, and each collection's mix of diseases."""
    mixes = defaultdict(dict)
    for key, value in offsets.items():
        if key[0] == "mix":
            mixes[key[2]][key[1]] = value
    return {key: value for key, value in offsets.items() if key[0] != "mix"}, mixes


def fit(knowledge, examples, passes, report=print):
    """Averaged over the last passes, to cancel the noise of batches and samples."""
    offsets, curvature, mean = defaultdict(float), defaultdict(float), defaultdict(float)
    batches, workers = math.ceil(len(examples) / BATCH), cpu_count()
    averaged = max(passes // 3, 1)
    with ProcessPoolExecutor(workers, None, _start, (knowledge, examples)) as pool:
        for number in range(passes):
            order = random.Random(number).sample(range(len(examples)), len(examples))
            loss = 0.0
            for batch in range(batches):
                shares = [order[batch::batches][worker::workers] for worker in range(workers)]
                slopes = defaultdict(float)
                for sums, squares, lost in pool.map(_slopes, [offsets] * workers, shares):
                    loss += lost
                    for key, slope in sums.items():
                        slopes[key] += slope
                        curvature[key] += squares[key]
                _step(
                    knowledge, offsets, slopes, curvature, batches, number + (batch + 1) / batches
                )
                if number >= passes - averaged:
                    for key, value in offsets.items():
                        mean[key] += value / (averaged * batches)
            report(f"pass {number + 1}: log loss {loss / len(examples):.3f}")
    return dict(mean)


def _step(knowledge, offsets, slopes, curvature, batches, passes):
    for key, squares in curvature.items():
        if variance := deviation(knowledge, key) ** 2:
            pull = slopes[key] - offsets[key] / variance / batches
            step = RATE * pull / (squares / max(passes, 0.5) + 1 / variance)
            value = offsets[key] + min(max(step, -LONGEST_STEP), LONGEST_STEP)
            limit = TRUST[key[0]][1]
            offsets[key] = min(max(value, 0 if key[0] in ONLY_RISING else -limit), limit)


def _start(knowledge, examples):
    global _KNOWLEDGE, _EXAMPLES
    _KNOWLEDGE, _EXAMPLES = knowledge, examples
    hfp.engine.posterior.CHAINS = 1  # half the work; the noise averages out


def roughened(case, other, chance):
    """Written cases are tidier than real notes, which omit some signs and hold some false ones."""
    findings = {id: seen for id, seen in case.findings.items() if chance.random() >= DROPPED}
    if other.findings and chance.random() < STRAY:
        stray = chance.choice(list(other.findings))
        findings.setdefault(stray, other.findings[stray])
    return replace(case, findings=findings)


def _slopes(offsets, numbers):
    chance = random.Random(str(numbers))
    offsets, mixes = split(offsets)
    knowledge = moved(_KNOWLEDGE, offsets)
    sums, squares, loss = defaultdict(float), defaultdict(float), 0.0
    for case, required, wrong, acceptable, collection in map(_EXAMPLES.__getitem__, numbers):
        rough = roughened(case, chance.choice(_EXAMPLES).case, chance)
        if inference := posterior(TiltedSetting(knowledge, rough, mixes[collection])):
            chances = [inference.probability(id) for id in required]
            chances += [1 - inference.probability(id) for id in wrong]
            loss -= sum(math.log(max(p, 1e-3)) for p in chances)
            weighed = weighed_samples(inference, required, wrong, acceptable)
            for key, slope in Slopes(inference.setting, *weighed).slopes.items():
                key += (collection,) if key[0] == "mix" else ()
                sums[key] += slope
                squares[key] += slope * slope
    return sums, squares, loss
