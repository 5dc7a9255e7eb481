"""The posterior of one case, and the questions that its samples can answer."""

import math
from collections.abc import Collection, Iterator, Mapping
from dataclasses import replace
from functools import cached_property

import numpy as np

from hfp.case.evidence import Evidence
from hfp.case.likelihoods import band_values, rows
from hfp.case.model import Case, Observation
from hfp.diagnosis.hypotheses import Explainer, Found, contradiction
from hfp.diagnosis.model import model_of
from hfp.diagnosis.results import Hypothesis
from hfp.diagnosis.setting import Setting
from hfp.engine.compiled import Flags, Floats
from hfp.engine.estimates import factors
from hfp.engine.lanes import LANES, unpacked
from hfp.engine.network import CAUSE, Network, make_network
from hfp.engine.posterior import RARE, Effort, Posterior, sample
from hfp.engine.search import Check, go_on
from hfp.engine.weights import chances
from hfp.knowledge.base import Knowledge

QUICK = Effort(tolerance=0, most_rounds=1)
FULL = Effort(tolerance=0.02, most_rounds=600)
FINE = Effort(tolerance=0.006, most_rounds=6000)
SHARED_SAMPLES = 4096
USUAL = 0.5  # a finding that most patients have anyway wants no explanation
GRAVITY = {"grave": 0, "ordinary": 1, "minor": 2}


def infer(knowledge: Knowledge, case: Case, effort: Effort = FULL) -> "Inference":
    """Posteriors alone, with no list of hypotheses."""
    *_, last = settle(explainer_for(knowledge, case, effort.thorough), effort, go_on)
    return last


def explainer_for(
    knowledge: Knowledge, case: Case, thorough: bool = True, check: Check = go_on
) -> Explainer:
    """The search stage. Raises ContradictionError if the case is impossible."""
    explainer = Explainer(
        Setting(model_of(knowledge), Evidence(knowledge, case)), thorough=thorough, check=check
    )
    if not explainer.possible:
        raise contradiction(explainer.setting)
    return explainer


def settle(explainer: Explainer, effort: Effort, check: Check) -> Iterator["Inference"]:
    """A first estimate, and then the final one."""
    if explainer.enumeration:
        exact = explainer.enumeration.posterior()
        yield from (Inference(explainer, replace(exact, final=final)) for final in (False, True))
        return
    starts = explainer.starts()
    watched = explainer.model.diseases or [*np.arange(explainer.model.states)[:, None]]
    for posterior in sample(explainer.network, explainer.fixed, starts, watched, effort, check):
        yield Inference(explainer, posterior)


class Inference:
    def __init__(self, explainer: Explainer, posterior: Posterior) -> None:
        self.explainer, self.posterior = explainer, posterior
        self.model, self.setting = explainer.model, explainer.setting
        self.knowledge, self.evidence = self.model.knowledge, self.setting.evidence
        self.case, self.network, self.index = (
            self.evidence.case,
            explainer.network,
            self.model.index,
        )

    @cached_property
    def samples(self) -> Flags:
        """Equally weighted samples [sample, state]. `index` gives a state's column."""
        every = self.posterior.samples
        chosen = np.linspace(0, every.shape[1] - 1, min(SHARED_SAMPLES // LANES, every.shape[1]))
        lanes = unpacked(every[:, chosen.astype(np.int64)])
        return np.ascontiguousarray(lanes.reshape(len(every), -1).T)

    @cached_property
    def unobserved(self) -> Network:
        """This patient's whole network with no evidence in it. `index` gives a finding's node."""
        return make_network(self.model.states, *self.setting.unobserved, self.model.tables)

    def truth(self, id: str) -> Flags:
        """Of a state or a group, in each sample."""
        return np.asarray(self.samples[:, self.model.members(id)].any(axis=1))

    def probability(self, id: str) -> float:
        """Of a state or a group."""
        members = self.model.members(id)
        each = self.posterior.probabilities[members]
        if len(members) == 1:
            return float(each[0])
        counted = self.posterior.share(np.bitwise_or.reduce(self.posterior.samples[members]))
        return float(np.clip(counted if counted > RARE else each.sum(), each.max(), each.sum()))

    def variant(
        self,
        without: Collection[str] = (),
        assume: Mapping[str, float] | None = None,
        effort: Effort = QUICK,
    ) -> "Inference | None":
        """The same case less some evidence, or with states assumed. None if that is impossible.

        An assumption between 0 and 1 only tilts its state, by those odds.
        """
        explainer = Explainer(self.setting, without, assume, effort.thorough)
        return [*settle(explainer, effort, go_on)][-1] if explainer.possible else None

    def outcomes(self, id: str, samples: Flags | None = None) -> tuple[list[Observation], Floats]:
        """A finding's possible results, and the chance of each [sample, result]."""
        samples = self.samples if samples is None else np.ascontiguousarray(samples)
        finding = self.knowledge.findings[id]
        table = finding.measure or finding.choice
        if table is None:
            present = chances(self.unobserved, samples, self.model.numbers([id]))
            results = [Observation(present=True), Observation(present=False)]
            return results, np.hstack([present, 1 - present])
        if finding.choice:
            results = [Observation(choice=value) for value in finding.choice.values]
        elif finding.measure:
            results = [Observation(value=float(f"{x:.3g}")) for x in band_values(finding.measure)]
        if not results:
            return [], np.empty((len(samples), 0))
        sources = samples[:, self.model.numbers(list(table.given))]
        first = np.hstack([sources, np.ones((len(samples), 1), np.bool_)]).argmax(axis=1)
        shares = np.array(rows(finding))
        return results, (shares / shares.sum(axis=1, keepdims=True))[first]

    def likelihood(self, id: str, samples: Flags | None = None) -> Floats:
        """What the evidence on a finding, state or group is worth in each sample."""
        samples = self.samples if samples is None else samples
        number, setting = self.index[id], self.setting
        if number < self.model.states:
            node = setting.nodes[number]
            return np.where(samples[:, number], float(node["if_true"]), float(node["if_false"]))
        nodes = [number, *setting.extras.get(id, ())] if setting.active[number] else []
        return factors(self._unfolded, samples, np.array(nodes, np.int64))

    def hypothesis_with(self, id: str) -> Hypothesis | None:
        """The best explanation that holds a state, or some member of a group."""
        members = self.model.members(id)
        likeliest = members[np.argsort(-self.posterior.probabilities[members], kind="stable")[:3]]
        found = filter(None, (self.explainer.holding([member]) for member in likeliest.tolist()))
        best = max(found, key=lambda one: one.log_weight, default=None)
        return self.hypothesis(best) if best else None

    def hypothesis(self, found: Found) -> Hypothesis:
        keys, true = self.model.keys, np.flatnonzero(found.truth)
        diagnoses = true[self.explainer.telling[true]]
        each = self.posterior.probabilities[diagnoses]
        diagnoses = diagnoses[np.argsort(-each, kind="stable")]
        together = np.bitwise_and.reduce(self.posterior.samples[diagnoses])
        probability = min(self.posterior.share(together), each.min(initial=1))
        return Hypothesis(
            states=tuple(key for number in true if isinstance(key := keys[number], str)),
            diagnoses=tuple(str(keys[number]) for number in diagnoses),
            unexplained=self._unexplained(found.truth),
            probability=float(each[0] if len(each) == 1 else probability),
            log10_weight=found.log_weight / math.log(10),
            exact=found.exact,
            truth=found.truth,
        )

    @cached_property
    def explainers(self) -> dict[str, list[int]]:
        """For each finding that wants an explanation, the states that would give it one."""
        model, setting, wanting = self.model, self.setting, {}
        for id in self.evidence.abnormal:
            finding, number = self.knowledge.findings[id], self.index[id]
            links = [model.plain[link] for link in model.inward[number]]
            if finding.measure or finding.choice:
                table = setting.tables[setting.nodes["table"][number] :]
                links = [link for link in links if table[link.place] > 1.5 * table[len(links)]]
            else:
                links = [link for link in links if link.kind == CAUSE]
            if (links or not finding.measure) and model.nodes["prior"][number] <= USUAL:
                wanting[id] = [self.index[link.source] for link in links]
        return wanting

    def _unexplained(self, truth: Flags) -> tuple[str, ...]:
        true = set(np.flatnonzero(truth).tolist())
        ids = [id for id, states in self.explainers.items() if true.isdisjoint(states)]
        return tuple(sorted(ids, key=lambda id: GRAVITY[self.knowledge.findings[id].importance]))

    @cached_property
    def _unfolded(self) -> Network:
        setting = self.setting
        return make_network(self.model.states, setting.nodes, setting.links, setting.tables)
