"""How far each fact of a case moves a disease, given all the other facts.

A fact's ratio is P(fact | disease, rest) / P(fact | no disease, rest). Each side is the harmonic
mean of the fact's likelihood over samples drawn with the disease true, or false, so a disease of
one in a million is weighed as well as the leading one. A harmonic mean fails where a fact is so
decisive that the samples never show what would hold without it. Those facts are taken out and the
inference is run again, with the disease tilted to even odds so that its own can be read off.
"""

from functools import cached_property
from math import exp, hypot, log, sqrt
from typing import NamedTuple

import numpy as np

from hfp.advice.facts import case_without, fact_name, facts, is_assumed
from hfp.advice.results import Weight
from hfp.advice.sides import LEAST_LIKELIHOOD, Sides
from hfp.case.evidence import Evidence
from hfp.diagnosis.inference import Inference
from hfp.engine.compiled import Flags, Floats
from hfp.engine.weights import chances
from hfp.errors import Cancelled, CancelledError
from hfp.knowledge.base import LINK_KINDS

TELLING_RATIO = 1.2
DECISIVE = 12.0  # a likelihood that can fall by this factor makes its harmonic mean unsafe
LEAST_RUNS = 3
# A small network can afford more runs, and even those that seem needless. Work is in links.
FREE_WORK, RUN_OVERHEAD = 5000, 150
SAMPLES_WORTH_ONE = 8  # since each is much like the last
READABLE = 0.22  # the largest error of odds that need no tilt
BALANCED = 2.2  # tilted odds further than this from even are tilted again
GREATEST_TILT = 20.0  # in log odds


class Odds(NamedTuple):
    log: float
    error: float


class Scales:
    """Weighs facts for one disease. All odds and ratios inside are logarithms."""

    def __init__(self, inference: Inference, id: str, sides: Sides) -> None:
        self.inference, self.id, self.sides = inference, id, sides
        self.evidence = inference.evidence
        self._runs_left = max(LEAST_RUNS, FREE_WORK // (len(inference.model.links) + RUN_OVERHEAD))

    def weights(self, cancelled: Cancelled) -> list[Weight]:
        """Of the facts that tell one way or the other."""
        evidence = self.evidence
        counted = [*evidence.observed, *evidence.denied, *evidence.silent]
        ratios = {id: self._compare(self.sides.lifted(id)) for id in counted}
        for id in self._decisive():
            if cancelled():
                raise CancelledError
            if self._runs_left > 0:
                ratios[id] = self._rerun(id, ratios.get(id, 0.0))
        found = []
        for id in facts(evidence):
            ratio = ratios.get(id, 0.0) + self._through_priors(id)
            if abs(ratio) >= log(TELLING_RATIO):
                name, without = fact_name(evidence, id), _probability(self._odds.log - ratio)
                found.append(Weight(id, name, exp(ratio), without, is_assumed(evidence, id)))
        return found

    def _compare(self, weights: Floats) -> float:
        """The ratio of a fact, from the weights that taking it out gives to the samples."""
        true, false = self.sides.means(weights)
        return log(false / true)

    @cached_property
    def _odds(self) -> Odds:
        """The ranking's own, unless they are too extreme for its samples to give."""
        now = _read_odds(self.inference, self.id)
        return now if now.error < READABLE else self._tilted_odds([], now.log)

    def _rerun(self, id: str, estimate: float) -> float:
        """The estimate has far less noise, and so stands unless the rerun contradicts it."""
        without = self._tilted_odds([id], self._odds.log - estimate)
        measured, error = self._odds.log - without.log, hypot(self._odds.error, without.error)
        return measured if abs(measured - estimate) > 2 * error else estimate

    def _tilted_odds(self, without: list[str], guess: float) -> Odds:
        """The disease's odds without some facts."""
        # The tilt takes the place of the evidence on the disease itself, such as its denial.
        own = 0.0 if self.id in without else self._compare(self.sides.lifted(self.id))
        without = [id for id in without if id != self.id]
        for _ in range(3):
            guess = float(np.clip(guess, -GREATEST_TILT, GREATEST_TILT))
            variant = self.inference.variant(without, {self.id: _probability(own - guess)})
            seen = _read_odds(variant or self.inference, self.id)
            guess, self._runs_left = guess + seen.log, self._runs_left - 1
            if abs(seen.log) < BALANCED or self._runs_left <= 0:
                break
        return Odds(guess, min(seen.error, 2 * READABLE))

    def _decisive(self) -> list[str]:
        """The facts that most need a rerun."""
        evidence, model = self.evidence, self.inference.model
        lone_states = np.eye(model.states + 1, model.states, dtype=np.bool_)
        risks = {id: self._risk(id, lone_states) for id in evidence.observed}
        near, two_away = self._neighbours()
        for id in evidence.established:  # these hold in every sample
            members = set(model.knowledge.members(id))
            risks[id] = np.inf if members & near else 5 * DECISIVE if members & two_away else 0.0
        ranked = sorted(risks, key=lambda id: -risks[id])
        return [id for id in ranked if risks[id] >= DECISIVE or self._runs_left > len(ranked)]

    def _risk(self, id: str, probes: Flags) -> float:
        """How many times smaller than usual a fact's likelihood could be."""
        usual = self.inference.likelihood(id, self.inference.samples[::16]).mean()
        risk = usual / max(self.inference.likelihood(id, probes).min(), LEAST_LIKELIHOOD)
        # What a normal result speaks against must also be likely without it, which is rarer.
        return float(risk if id in self.evidence.abnormal else sqrt(risk) * 3)

    def _neighbours(self) -> tuple[set[str], set[str]]:
        """The states within one link of the disease, and within two."""
        knowledge = self.inference.knowledge
        states = knowledge.states.items()
        pairs = [
            {id, source}
            for id, state in states
            for kind in LINK_KINDS
            for source in getattr(state, kind)
        ]
        pairs += [{id, other} for id, state in states for other in state.excludes]
        rings = [set(knowledge.members(self.id))]
        for _ in range(2):
            rings.append(rings[-1].union(*(pair for pair in pairs if pair & rings[-1])))
        return rings[1], rings[2]

    def _through_priors(self, id: str) -> float:
        """The part of a ratio that comes from the priors that follow a fact, such as age."""
        model = self.inference.model
        following = [
            (number, odds)
            for is_prior, number, odds in model.dependents.get(id, ())
            if is_prior and number < model.states
        ]
        if not following or id in self.evidence.silent:
            return 0.0
        other = Evidence(model.knowledge, case_without(self.evidence.case, id))
        numbers = np.array([number for number, _ in following], np.int64)
        before = np.array([self.evidence.probability(odds) for _, odds in following])
        after = np.array([other.probability(odds) for _, odds in following])
        missing = (1 - after) / np.maximum(1 - before, LEAST_LIKELIHOOD)
        samples = self.sides.samples
        true = np.maximum(chances(self.inference.unobserved, samples, numbers), 1e-12)
        each = np.where(samples[:, numbers], (1 - (1 - true) * missing) / true, missing)
        return self._compare(np.maximum(each, LEAST_LIKELIHOOD).prod(axis=1))


def _read_odds(inference: Inference, id: str) -> Odds:
    p = min(max(inference.probability(id), 1e-9), 1 - 1e-4)
    posterior = inference.posterior
    effective = 1 / max(SAMPLES_WORTH_ONE / posterior.size, 4 * posterior.error**2)
    return Odds(log(p / (1 - p)), 1 / sqrt(effective * p * (1 - p)))


def _probability(log_odds: float) -> float:
    return 1 / (1 + exp(-log_odds))
