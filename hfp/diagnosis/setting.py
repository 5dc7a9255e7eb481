"""A model with one case's probabilities and evidence set in it."""

from collections import defaultdict
from collections.abc import Collection, Mapping

import numpy as np

from hfp.case.evidence import Evidence
from hfp.case.likelihoods import USUAL_TEMPO, description_ratio, tempo_likelihood, value_likelihoods
from hfp.diagnosis.expansion import Key
from hfp.diagnosis.model import TIME, Model
from hfp.engine.compiled import Floats, Ints, Records
from hfp.engine.estimates import reach, rough_prevalences
from hfp.engine.folding import fold_evidence
from hfp.engine.network import CAUSE, COUNT, LINK, MEMBER, MIXTURE, NOISY, Network, make_nodes
from hfp.knowledge import durations
from hfp.knowledge.schema import Chance

SPECIFIC_DOUBT = 0.01
PERSISTENCE = 12  # an abnormality is still there this many times longer than it took to develop
ONE_CAUSE_FOR_TWO = 0.1  # how much rarer two descriptions of a finding are without two causes
LEAST_REACH = 0.01
LEAST_PRIOR = 1e-6


class Setting:
    def __init__(self, model: Model, evidence: Evidence) -> None:
        self.model, self.evidence = model, evidence
        self.nodes, self.links = model.nodes.copy(), model.links.copy()
        self.tables = model.tables.copy()
        self.active = np.zeros(len(self.nodes), np.bool_)
        self.active[: model.states] = self.active[model.first_exclusion :] = True
        self.extras: dict[str, list[int]] = defaultdict(list)  # a finding's further factors
        self._more_nodes: list[Records] = []
        self._more_links: list[Records] = []
        self._set_probabilities()
        self.unobserved = self.nodes.copy(), self.links.copy()
        self._observe_silence()
        self._observe_history()
        self._observe_findings()
        self._age_tests()
        self._observe_descriptions()
        self._observe_durations()
        if self._more_nodes:
            self.nodes = np.concatenate([self.nodes, *self._more_nodes], dtype=self.nodes.dtype)
            self.links = np.concatenate([self.links, *self._more_links], dtype=LINK)
            self.active = np.append(self.active, np.ones(len(self._more_nodes), np.bool_))

    def network(
        self, without: Collection[str] = (), assume: Mapping[str, float] | None = None
    ) -> tuple[Network, float]:
        """The network to reason on, and the log of the constant factor that it leaves out."""
        model, active = self.model, self.active.copy()
        nodes, tables = self.nodes.copy(), self.tables.copy()
        for id, truth in {**self.evidence.case.assume, **(assume or {})}.items():
            if id in model.knowledge.states or id in model.knowledge.groups:
                active[model.index[id]] = True
                _weigh_state(nodes, tables, model.index[id], float(truth), 1.0 - truth)
        for id in without:
            number = model.index[id]
            active[[number, *self.extras.get(id, ())]] = number < model.states
            if id not in model.knowledge.findings:
                _weigh_state(nodes, tables, number, 1.0, 1.0)
        return fold_evidence(model.states, nodes, self.links, tables, active)

    def _set_probabilities(self) -> None:
        model, evidence = self.model, self.evidence
        facts: list[Key] = [TIME, *evidence.subjects]
        changed = {
            (is_prior, number): odds
            for fact in facts
            for is_prior, number, odds in model.dependents.get(fact, ())
        }
        priors, chances = self.nodes["prior"], self.links["p"]
        for (is_prior, number), odds in changed.items():
            (priors if is_prior else chances)[number] = evidence.probability(odds)
        if model.specific_findings:
            numbers = model.numbers(model.specific_findings)
            produced = self.nodes.copy()
            produced["prior"][numbers] = 0
            ceilings = SPECIFIC_DOUBT * rough_prevalences(produced, self.links)[numbers]
            priors[numbers] = np.minimum(priors[numbers], ceilings)

    def _observe_silence(self) -> None:
        model, silent = self.model, self.evidence.silent
        strength = np.zeros(len(self.nodes))
        strength[model.numbers(list(silent))] = list(silent.values())
        self.active |= strength > 0
        self.nodes["if_true"][: model.states] = 1 - strength[: model.states]
        noisy = (self.nodes["kind"] == NOISY) & (strength > 0)
        self.nodes["if_true"][noisy] = 0
        scale = np.where(noisy, strength, 1.0)
        self.nodes["prior"] *= scale
        self.links["p"] *= np.where(self.links["kind"] <= 1, scale[self.links["target"]], 1.0)
        abnormal = np.where(self.nodes["kind"][model.table_owners] == COUNT, 1.0, 1 - self.tables)
        abnormal[self.nodes["table"][self.nodes["kind"] == COUNT]] = 0
        weighed = np.maximum(1 - strength[model.table_owners] * abnormal, 1e-4)
        self.tables = np.where(model.table_owners < model.first_exclusion, weighed, self.tables)

    def _observe_history(self) -> None:
        evidence = self.evidence
        history = {id: (1 - strength, 1.0) for id, strength in evidence.denied.items()}
        for id, worth in (history | dict.fromkeys(evidence.established, (1.0, 0.0))).items():
            self.active[self.model.index[id]] = True
            _weigh_state(self.nodes, self.tables, self.model.index[id], *worth)

    def _observe_findings(self) -> None:
        evidence, model = self.evidence, self.model
        for id in evidence.observed:
            finding, number = model.knowledge.findings[id], model.index[id]
            if not (finding.measure or finding.choice):
                self.nodes["if_false" if evidence.is_present(id) else "if_true"][number] = 0
            elif likelihoods := value_likelihoods(finding, evidence.reading(id)):
                start, highest = self.nodes["table"][number], max(likelihoods)
                self.tables[start : start + len(likelihoods)] = [x / highest for x in likelihoods]
            self.active[number] = bool(model.inward[number]) or not finding.measure

    def _age_tests(self) -> None:
        """An old test shows a state only if the state was already there."""
        evidence, model, knowledge = self.evidence, self.model, self.model.knowledge
        dated = (one for one in evidence.reported if evidence.test_age(one) not in (None, "now"))
        ids = [id for section in dated for id in knowledge.menus.get(section, ())]
        ids += [id for id, seen in evidence.observed.items() if seen[-1].ago]
        for id in dict.fromkeys(ids):
            number = model.index[id]
            if id not in knowledge.findings or not self.active[number]:
                continue
            links = np.array(model.inward[number], np.int64)
            hours = evidence.hours_old(id) / (PERSISTENCE if id in evidence.abnormal else 1)
            there = np.exp(-hours / model.develops_over[self.links["source"][links]])
            if self.nodes["kind"][number] == NOISY:
                self.links["p"][links] *= np.maximum(there, 1e-3)
            else:
                self._age_table(self.nodes["table"][number], links, there)

    def _age_table(self, start: int, links: Ints, there: Floats) -> None:
        plain, states = self.model.plain, self.model.knowledge.states
        places = {plain[link].source: plain[link].place for link in links}
        for link, share in sorted(zip(links, there, strict=True), key=lambda x: -plain[x[0]].place):
            before = places.get(states[str(plain[link].source)].grade_of or "", len(links))
            then = self.tables[start + before]
            place = start + plain[link].place
            self.tables[place] = share * self.tables[place] + (1 - share) * then

    def _observe_descriptions(self) -> None:
        model, evidence = self.model, self.evidence
        for id in evidence.abnormal:
            finding, number, seen = (
                model.knowledge.findings[id],
                model.index[id],
                evidence.observed[id],
            )
            instances = (
                [one for one in seen if one.present is not False]
                if finding.repeatable
                else seen[-1:]
            )
            if not (finding.causes and (len(instances) > 1 or instances[0].details)):
                continue
            causes = [link for link in model.inward[number] if model.plain[link].kind == CAUSE]
            sources, weights = self.links["source"][causes], self.links["p"][causes]
            odds = [model.plain[link].odds for link in causes]
            typical = [one.details if isinstance(one, Chance) else {} for one in odds]
            for instance in instances:
                fits = np.array([description_ratio(finding, instance, one) for one in typical])
                if (fits != 1).any():
                    self._add_mixture([id], sources, weights, fits, self.nodes["prior"][number], 1)
            if len(instances) > 1:
                self._add_factor([id], COUNT, sources, 1.0, 0.0)["table"] = len(self.tables)
                self.tables = np.append(self.tables, [ONE_CAUSE_FOR_TWO, ONE_CAUSE_FOR_TWO, 1])

    def _observe_durations(self) -> None:
        """Findings that began together are one piece of evidence about the tempo of their cause."""
        model, evidence = self.model, self.evidence
        together: dict[float, list[str]] = defaultdict(list)
        for id in evidence.abnormal:
            if model.knowledge.findings[id].causes and (text := evidence.observed[id][-1].duration):
                together[durations.hours(text)].append(id)
        if not together:
            return
        timed = model.numbers(model.timed_states)
        stops = np.zeros(len(self.nodes), np.bool_)
        stops[timed] = True
        for hours, ids in together.items():
            targets = np.zeros(len(self.nodes), np.bool_)
            targets[model.numbers(ids)] = True
            weights = reach(self.links, targets, stops)[timed]
            kept = np.flatnonzero(weights > LEAST_REACH)
            tempos = (model.knowledge.states[model.timed_states[one]].tempo for one in kept)
            fits = np.array([tempo_likelihood(tempo, hours) for tempo in tempos])
            prior, usual = self.nodes["prior"][targets].min(), tempo_likelihood(USUAL_TEMPO, hours)
            self._add_mixture(ids, timed[kept], weights[kept], fits, prior, usual)

    def _add_mixture(
        self,
        ids: list[str],
        sources: Ints,
        weights: Floats,
        fits: Floats,
        prior: float,
        usual: float,
    ) -> None:
        scale = fits.max(initial=usual)
        node = self._add_factor(ids, MIXTURE, sources, weights, fits / scale)
        node["prior"], node["if_false"] = max(prior, LEAST_PRIOR), usual / scale

    def _add_factor(
        self, ids: list[str], kind: int, sources: Ints, p: Floats | float, fit: Floats | float
    ) -> Records:
        number, links = len(self.nodes) + len(self._more_nodes), np.zeros(len(sources), LINK)
        links["source"], links["target"], links["kind"] = sources, number, MEMBER
        links["p"], links["fit"] = p, fit
        self._more_links.append(links)
        self._more_nodes.append(make_nodes(1, kind))
        if len(ids) == 1:
            self.extras[ids[0]].append(number)
        return self._more_nodes[-1]


def _weigh_state(nodes: Records, tables: Floats, number: int, true: float, false: float) -> None:
    """Sets the likelihood of a state, or of a group, being true and being false."""
    if nodes["kind"][number] == COUNT:
        start = nodes["table"][number]
        tables[start : start + 3] = false, true, true
    else:
        nodes["if_true"][number], nodes["if_false"][number] = true, false
