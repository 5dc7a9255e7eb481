"""How a case's log loss falls with each of the knowledge's numbers.

The slope of log P(disease) is the covariance, over the posterior's samples, between the disease and
the slope of a sample's log weight. On a loop the product of the factors stands in for the weight.
"""

import math
from collections import defaultdict

import numpy as np
from msgspec.structs import replace
from numba import njit

from hfp.case.evidence import Evidence
from hfp.case.likelihoods import TEMPO_HOURS, description_ratio, rows, value_likelihoods
from hfp.diagnosis.hypotheses import Explainer
from hfp.diagnosis.inference import QUICK, settle
from hfp.diagnosis.model import model_of
from hfp.diagnosis.setting import Setting
from hfp.engine.network import (
    BACKWARD,
    CAUSE,
    CORRECT,
    FIRST,
    MEMBER,
    MIXTURE,
    NOISY,
    SLOTS,
    STATE,
    make_network,
)
from hfp.engine.search import go_on
from hfp.engine.tally import make_tally, miss_and_keep, reset
from hfp.knowledge import durations
from hfp.knowledge.base import LINK_KINDS
from hfp.knowledge.schema import Chance, chance
from tests.benchmarks.fitting.offsets import shares_under, silence_of, spread

SELDOM = 0.04  # a required disease that is rarer in the samples gets a run of its own
DOUBT = 0.03  # that a label is wrong in leaving a disease out
PARTLY, UNSURE = 0.4, 0.25  # limit the pull of a disease that is only acceptable
STEP = 1e-3


class TiltedSetting(Setting):
    """With each disease as common as in the cases at hand, and a record of its mixtures."""

    def __init__(self, knowledge, case, mix):
        self.mixtures = []
        super().__init__(model_of(knowledge), Evidence(knowledge, case))
        for id, offset in mix.items():
            self.nodes["if_true"][self.model.index[id]] *= math.exp(offset)

    def _observe_durations(self):
        self.described, self.mixtures = self.mixtures, []
        super()._observe_durations()

    def _add_mixture(self, ids, *rest):
        self.mixtures.append((len(self.nodes) + len(self._more_nodes), ids[0]))
        super()._add_mixture(ids, *rest)


def posterior(setting, assume=None, effort=QUICK):
    explainer = Explainer(setting, assume=assume, thorough=False)
    return [*settle(explainer, effort, go_on)][-1] if explainer.possible else None


def weighed_samples(inference, required, wrong, acceptable=()):
    """Samples, each with its weight in the slope of the summed log probability of the labels."""
    samples, extra = inference.samples, []
    weights = np.zeros(len(samples))
    for id in wrong:
        truth = inference.truth(id)
        weights += (truth.mean() - truth) / (1 + DOUBT - truth.mean()) / len(samples)
    for id in acceptable:  # most are truly present; ignoring them would teach only denial
        truth = inference.truth(id)
        weights += PARTLY * (truth - truth.mean()) / (UNSURE + truth.mean()) / len(samples)
    for id in required:
        truth = inference.truth(id)
        if truth.mean() >= SELDOM:
            weights += (truth / truth.mean() - 1) / len(samples)
        elif held := posterior(inference.setting, {id: 1.0}):
            weights -= 1 / len(samples)
            extra.append(held.samples[::2])
    every = np.concatenate([samples, *extra])
    return every, np.concatenate([weights, *(np.full(len(one), 1 / len(one)) for one in extra)])


@njit(cache=True)
def _accumulate(net, tally, active, samples, weights):
    """Slopes by each node's prior, each link's p, and the logs of its fit and of table cells."""
    priors, chances, fits = (
        np.zeros(len(active)),
        np.zeros(len(net.links)),
        np.zeros(len(net.links)),
    )
    cells, by_miss, by_keep = np.zeros(len(net.tables)), priors.copy(), priors.copy()
    for sample in range(len(samples)):
        truth, weight = samples[sample], weights[sample]
        reset(net, tally, truth)
        for index in np.flatnonzero(active):
            node, slot, value = net.nodes[index], index * SLOTS, tally.factor[index]
            if node.kind in (STATE, NOISY):
                miss, keep = miss_and_keep(net, tally, index, node.kind == STATE)
                gain = node.if_true - node.if_false
                if node.kind == STATE:
                    gain = node.if_true if truth[index] else -node.if_false
                by_miss[index] = weight * gain * keep * miss / value
                by_keep[index] = -weight * gain * keep * (1 - miss) / value
                priors[index] += by_miss[index] / max(1 - node.prior, 1e-9)
            elif node.kind == FIRST:
                place, count = 0, net.in_start[index + 1] - net.in_start[index]
                while place < count and not np.int64(tally.total[slot]) >> place & 1:
                    place += 1
                cells[node.table + place] += weight
            elif node.kind == MIXTURE:
                by_miss[index] = weight / (node.prior + tally.total[slot])
                priors[index] += by_miss[index] * (node.if_false / value - 1)
        for state in np.flatnonzero(truth):
            for number in range(net.out_start[state], net.out_start[state + 1]):
                link = net.links[number]
                target, slot = link.target, link.target * SLOTS
                if net.nodes[target].kind == MIXTURE:
                    chances[number] += by_miss[target] * (link.fit / tally.factor[target] - 1)
                    fits[number] += by_miss[target] * link.p * link.fit / tally.factor[target]
                elif link.kind == CORRECT:
                    chances[number] += by_keep[target] / max(1 - link.p, 1e-9)
                elif link.kind != MEMBER and tally.total[slot] + tally.total[slot + BACKWARD]:
                    chances[number] += by_miss[target] / max(1 - link.p, 1e-9)
    return priors, chances, fits, cells


class Slopes:
    """`slopes` is keyed as offsets are, and by ("mix", disease)."""

    def __init__(self, setting, samples, weights):
        self.setting, self.model, self.evidence = setting, setting.model, setting.evidence
        self.knowledge, self.slopes = self.model.knowledge, defaultdict(float)
        net = make_network(self.model.states, setting.nodes, setting.links, setting.tables)
        priors, chances, fits, self.cells = _accumulate(
            net, make_tally(net), setting.active, samples, weights
        )
        back = np.argsort(np.argsort(setting.links["source"], kind="stable"))
        self.priors = priors * setting.nodes["prior"]  # now by their logs
        self.chances, self.fits = chances[back] * setting.links["p"], fits[back]
        self._descriptions()
        self._durations()
        self._probabilities()
        self._silences()
        self._tables()
        self._history(weights @ samples)

    def _history(self, by_state):
        """`by_state` is the slope by the log of a factor on each state's being true."""
        for state in np.flatnonzero(self.model.diagnostic):
            self.slopes["mix", self.model.keys[state]] = by_state[state]
        evidence, sections = self.evidence, self.knowledge.sections
        for id, strength in (evidence.silent | evidence.denied).items():
            state = self.knowledge.states.get(id)
            if state and (slope := -by_state[self.model.index[id]] * strength / (1 - strength)):
                if state.usually_known:
                    self.slopes["known", id] += slope * (1 - state.usually_known)
                section = self.knowledge.section_of(id)
                if id in evidence.silent and section not in evidence.case.normal:
                    self.slopes["section", section] += slope * (1 - sections[section].silence)

    def _members(self, node):
        return np.flatnonzero(self.setting.links["target"] == node)

    def _descriptions(self):
        done = defaultdict(int)
        for node, id in self.setting.described:
            finding, number = self.knowledge.findings[id], self.model.index[id]
            causes = [
                one for one in self.model.inward[number] if self.model.plain[one].kind == CAUSE
            ]
            members = self._members(node)
            self.chances[causes] += self.chances[members]
            self.priors[number] += self.priors[node]
            seen = self.evidence.observed[id][0 if finding.repeatable else -1 :]
            typical = [chance(self.model.plain[link].odds).details for link in causes]
            telling = [
                one
                for one in seen
                if one.present is not False
                and any(description_ratio(finding, one, details) != 1 for details in typical)
            ]
            for link, member, details in zip(causes, members, typical, strict=True):
                if abs(self.fits[member]) > STEP:
                    source = self._written_source(self.model.plain[link])
                    self._details(id, source, details, telling[done[id]], self.fits[member])
            done[id] += 1

    def _details(self, id, source, typical, observation, slope):
        for name, said in observation.details.items():
            detail = self.knowledge.findings[id].details[name]
            shares = shares_under(detail, typical.get(name, detail.usual))
            values, ratios = list(detail.values), shares / shares_under(detail, detail.usual)
            best = max(said, key=lambda value: ratios[values.index(value)])
            for value, share in zip(values, shares / shares.sum(), strict=True):
                self.slopes["detail", id, source, name, value] += slope * ((value == best) - share)

    def _durations(self):
        points = np.log(list(TEMPO_HOURS.values()))
        for node, id in self.setting.mixtures:
            hours = max(durations.hours(self.evidence.observed[id][-1].duration), STEP)
            parts = [np.interp(math.log(hours), points, row) for row in np.eye(len(points))]
            for member in self._members(node):
                if abs(slope := self.fits[member]) > STEP:
                    state = self.model.keys[self.setting.links["source"][member]]
                    tempo = self.knowledge.states[state].tempo
                    for span, part in zip(TEMPO_HOURS, parts, strict=True):
                        self.slopes["tempo", state, span] += slope * (part - tempo.get(span, 0))

    def _probabilities(self):
        nodes, links = self.setting.unobserved
        priors = self.priors[: len(nodes)] * (1 - nodes["prior"])
        for number in np.flatnonzero(np.abs(priors) > STEP / 10):
            if (id := self.model.keys[number]) in self.knowledge.entries:
                odds = self.knowledge.entries[id].prior
                self._probability(("prior", id), None, odds, priors[number])
        chances = self.chances[: len(links)] * (1 - links["p"])
        for number in np.flatnonzero(np.abs(chances) > STEP / 10):
            link = self.model.plain[number]
            if link.target in self.knowledge.entries and (source := self._written_source(link)):
                key = "link", link.target, LINK_KINDS[link.kind], source
                self._probability(key, source, link.odds, chances[number])

    def _written_source(self, link):
        if isinstance(link.source, str):
            return link.source
        return link.source[1] if link.source[0] == "and" else None

    def _probability(self, key, source, odds, slope):
        self.slopes[key] += slope
        for condition in odds.scaled if isinstance(odds, Chance) else ():
            if self.evidence.meets(condition):
                self.slopes["scaled", key[1], source, condition] += slope

    def _silences(self):
        for id in self.evidence.silent:
            number, section = self.model.index[id], self.knowledge.section_of(id)
            if (
                self.model.nodes["kind"][number] == NOISY
                and section not in self.evidence.case.normal
            ):
                links = [
                    one for one in self.model.inward[number] if self.model.plain[one].kind <= 1
                ]
                slope = self.priors[number] + self.chances[links].sum()
                self.slopes["silence", id] += slope * (1 - silence_of(self.knowledge, id))

    def _tables(self):
        for id in self.evidence.observed:
            finding, number = self.knowledge.findings[id], self.model.index[id]
            if not (rows(finding) and self.setting.active[number]):
                continue
            shares = np.array(rows(finding))
            parts = self._band_parts(finding, shares, self.evidence.reading(id))
            start = self.setting.nodes["table"][number]
            for place, state in enumerate([*(finding.measure or finding.choice).given, None]):
                if abs(slope := self.cells[start + place]) > STEP:
                    moves = parts[place] - parts[place].sum() * shares[place] / shares[place].sum()
                    for band, move in enumerate(spread(moves)):
                        self.slopes["band", id, state, band] += slope * move

    def _band_parts(self, finding, shares, reading):
        """The slope of each row's log likelihood by the log of each band's share."""
        name = "measure" if finding.measure else "choice"
        table, before, parts = getattr(finding, name), value_likelihoods(finding, reading), []
        for nudge in 1 + STEP * np.eye(shares.shape[1]):
            *given, normal = (shares * nudge).tolist()
            nudged = replace(table, given=dict(enumerate(given)), normal=normal)
            parts.append(value_likelihoods(replace(finding, **{name: nudged}), reading))
        return (np.log(parts) - np.log(before)).T / STEP
