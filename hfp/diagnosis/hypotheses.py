"""The search for complete explanations of one case, and their order."""

from collections.abc import Collection, Iterable, Mapping
from typing import NamedTuple

import numpy as np

from hfp.diagnosis.setting import Setting
from hfp.engine.climbing import QUICK_LOOP, make_climber
from hfp.engine.compiled import Flags, Floats
from hfp.engine.consequences import definite_consequences
from hfp.engine.enumeration import enumerate_sets
from hfp.engine.generator import CUT, rank_by_weight
from hfp.engine.network import FREE, Network
from hfp.engine.search import (
    ADDITIONS,
    SUMMITS,
    Check,
    best_holding,
    go_on,
    local_search,
    merge,
    search,
)
from hfp.engine.weights import EXACT_LOOP, possible, weigh
from hfp.errors import ContradictionError

MOST_HYPOTHESES = 10
FIRST_HYPOTHESES = 4  # while the answer is still settling
PLAIN = 0.7
LIKELY = 0.5
CREDIBLE = 0.1
WORTH_SHOWING = 0.01
LARGE = 2000  # links
STARTS = 60
CREDIBLE_GAP = 12.0  # in the log of the weight
RIVALS = 6  # of the search's best, how many are weighed exactly
CLOSE = 2.0  # in the log of the weight: a bound is seldom further off


class Found(NamedTuple):
    truth: Flags
    log_weight: float
    exact: bool


class Explainer:
    def __init__(
        self,
        setting: Setting,
        without: Collection[str] = (),
        assume: Mapping[str, float] | None = None,
        thorough: bool = True,
        check: Check = go_on,
    ) -> None:
        self.setting, self.model = setting, setting.model
        self.network, self.log_constant = setting.network(without, assume)
        self._exact_loop = EXACT_LOOP if thorough else QUICK_LOOP
        self.fixed = definite_consequences(self.network)
        self.enumeration = enumerate_sets(self.network, self.fixed)
        self.pool = search(self.network, self.model.trees, self.fixed, thorough, check)
        if self.enumeration:
            self.pool = merge(self.enumeration.explanations(), self.pool)
        self.best = self._best_of_pool()
        self.possible = self.best.log_weight > -np.inf
        self._held: dict[tuple[tuple[int, ...], bool], Found | None] = {}
        self.telling = self.model.diagnostic.copy()
        for id in self.model.knowledge.diseases:
            entry = self.model.knowledge.states.get(id)
            if entry and (entry.background or id in setting.evidence.known):
                self.telling[self.model.index[id]] = False

    def starts(self) -> Flags:
        """Explanations for the chains to start from and jump between. The best comes first, then
        the best without each of its diseases and with each other one, since near copies of the best
        would otherwise crowd out a rival that the chains cannot reach alone.
        """
        pool, best = self.pool, self.best.truth
        credible = pool.truths[pool.scores > pool.scores[0] - CREDIBLE_GAP]
        differs = (credible != best) & self.model.diagnostic
        rivals = [np.unique(one.argmax(axis=0)) for one in (differs & best, differs & ~best)]
        rows = dict.fromkeys(np.concatenate([*rivals, np.arange(len(credible))]).tolist())
        others = credible[list(rows)[:STARTS]]
        others = others[possible(self.network, others) & (others != best).any(axis=1)]
        return np.concatenate([best[None], others])

    def search_from(self, samples: Flags, check: Check) -> None:
        """On a large network the chains reach summits that no swap does: climb from there too."""
        if len(self.model.links) > LARGE:
            climber = make_climber(self.network, self.fixed != FREE)
            found = local_search(
                self.network, climber, samples.copy(), ADDITIONS, SUMMITS // 4, check
            )
            self.pool = merge(self.pool, found)
            self.best = max(self.best, self._best_of_pool(), key=_weight)

    def weighed(self, truths: Flags) -> list[Found]:
        weights = weigh(self.network, truths, self._exact_loop)
        return [
            Found(truth, weight.log + self.log_constant, weight.exact)
            for truth, weight in zip(truths, weights, strict=True)
        ]

    def holding(self, states: Iterable[int], thorough: bool = True) -> Found | None:
        """The best explanation that holds all these states, if there is any."""
        wanted = sorted(states)
        if self.best.truth[wanted].all():
            return self.best
        key = tuple(wanted), thorough
        if key not in self._held:
            self._held[key] = self._search_holding(wanted, thorough)
        return self._held[key]

    def by_weight(self, others: list[Found]) -> list[Found]:
        """Long's order."""
        near = self.pool.scores > self.pool.scores[0] + np.log(CUT) - CLOSE
        unweighed = [Found(truth, 0.0, False) for truth in self.pool.truths[near]]
        rows = [one.truth for one in self._distinct(unweighed)[: 2 * MOST_HYPOTHESES]]
        found = sorted([self.best, *others, *self.weighed(np.array(rows))], key=_weight)
        found = self._distinct(found[::-1])
        return [found[index] for index in rank_by_weight([one.log_weight for one in found])]

    def differential(self, probabilities: Floats, thorough: bool, check: Check) -> list[Found]:
        """The best explanation of the likely diagnoses, and then of each other one in turn."""
        order = np.argsort(-probabilities, kind="stable")
        ranked = order[self.telling[order] & (probabilities[order] >= WORTH_SHOWING)].tolist()
        leading = [state for state in ranked if probabilities[state] >= LIKELY]
        leading = leading or [state for state in ranked[:1] if probabilities[state] >= CREDIBLE]
        leading += self._context(probabilities)
        while not (first := self.holding(leading, thorough)):
            leading.pop()
        shown, most = [first], MOST_HYPOTHESES if thorough else FIRST_HYPOTHESES
        for state in ranked:
            check()
            unshown = len(shown) < most and not any(one.truth[state] for one in shown)
            if unshown and (found := self.holding([state], thorough)):
                shown.append(found)
        return shown

    def with_others(
        self, shown: list[Found], others: list[Found], probabilities: Floats
    ) -> list[Found]:
        best, context = {self._diagnoses(one): one for one in others}, self._context(probabilities)
        rivals = [(one, best.get(self._diagnoses(one), one)) for one in shown]
        shown = [max(two, key=lambda x: (x.truth[context].sum(), x.log_weight)) for two in rivals]
        return self._distinct([*shown, *others])[:MOST_HYPOTHESES]

    def _context(self, probabilities: Floats) -> list[int]:
        """The background that is too likely for the first hypothesis to leave out."""
        listed = {state for members in self.model.diseases for state in members.tolist()}
        likely = (one for one in listed if probabilities[one] >= PLAIN and not self.telling[one])
        return sorted(likely, key=lambda state: -probabilities[state])

    def _best_of_pool(self) -> Found:
        rivals = self.pool.scores[:RIVALS] >= self.pool.scores[0] - CLOSE
        return max(self.weighed(self.pool.truths[:RIVALS][rivals]), key=_weight)

    def _diagnoses(self, found: Found) -> bytes:
        return (found.truth & self.telling).tobytes()

    def _distinct(self, found: list[Found]) -> list[Found]:
        first: dict[bytes, Found] = {}
        for one in found:
            first.setdefault(self._diagnoses(one), one)
        return list(first.values())

    def _search_holding(self, wanted: list[int], thorough: bool) -> Found | None:
        nodes = self.network.nodes.copy()
        nodes["if_false"][wanted] = 0
        network: Network = self.network._replace(nodes=nodes)
        fixed = definite_consequences(network)
        already = self.pool.truths[self.pool.truths[:, wanted].all(axis=1)]
        starts = np.concatenate([already[:1], self.best.truth[None]])
        truth = best_holding(network, fixed, starts, thorough).truths[:1]
        found = self.weighed(truth)[0]
        return found if found.log_weight > -np.inf and found.truth[wanted].all() else None


def contradiction(setting: Setting) -> ContradictionError:
    """Names a set of facts that cannot hold together, though any fewer of them could."""
    evidence, knowledge = setting.evidence, setting.model.knowledge
    facts = [*evidence.silent, *evidence.denied, *evidence.observed, *evidence.established]
    facts += [id for id in evidence.case.assume if id in knowledge.entries]
    facts, dropped = list(dict.fromkeys(facts)), list[str]()
    guilty: list[str] = []
    while facts:
        step = len(facts)
        while step and Explainer(setting, dropped + facts[:step], thorough=False).possible:
            step //= 2
        dropped += facts[:step]
        guilty += facts[:1] if not step else []
        facts = facts[max(step, 1) :]
    names = "; ".join(knowledge.name(id) for id in guilty)
    if len(guilty) > 1:
        message = f"These cannot hold together: {names}. Take one of them back."
    else:
        message = f"The knowledge allows no patient with this: {names or 'an empty case'}."
    return ContradictionError(message, tuple(guilty))


def _weight(found: Found) -> float:
    return found.log_weight
