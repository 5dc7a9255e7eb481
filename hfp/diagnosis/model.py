"""A knowledge base as the engine's arrays, before any case: built once, with its path trees."""

from collections import defaultdict
from functools import cached_property, lru_cache

import numpy as np

from hfp.case.likelihoods import rows
from hfp.diagnosis.expansion import Expansion, Key, PlainLink
from hfp.engine.compiled import Floats, Ints
from hfp.engine.network import COUNT, FIRST, LINK, NOISY, WORSEN, make_network, make_nodes
from hfp.engine.ordering import causal_order
from hfp.engine.paths import PathTrees, causal_paths
from hfp.knowledge import conditions, durations
from hfp.knowledge.base import Knowledge
from hfp.knowledge.schema import Chance, Odds

DEVELOPS_OVER = "3 months"
TIME = ("onset",)  # stands with the ids that a probability depends on


@lru_cache(maxsize=3)
def model_of(knowledge: Knowledge) -> "Model":
    return Model(knowledge)


class Model:
    """Its nodes are the states and their helpers, then the findings, groups and exclusions."""

    def __init__(self, knowledge: Knowledge) -> None:
        self.knowledge = knowledge
        expansion = Expansion(knowledge)
        self.helpers = expansion.helpers
        states, loops = _ordered_states([*knowledge.states, *self.helpers], expansion.links)
        self.states = len(states)
        self.keys: list[Key] = [*states, *knowledge.findings, *knowledge.groups]
        self.keys += expansion.exclusions
        self.index: dict[Key, int] = {key: number for number, key in enumerate(self.keys)}
        self.plain = sorted(expansion.links, key=self._link_order)
        self.links = np.zeros(len(self.plain), LINK)
        self.links["source"] = [self.index[link.source] for link in self.plain]
        self.links["target"] = [self.index[link.target] for link in self.plain]
        self.links["kind"] = [link.kind for link in self.plain]
        self.links["fit"] = [link.place for link in self.plain]
        self.links["p"] = [_usual(link.odds) for link in self.plain]
        self.nodes = make_nodes(len(self.keys))
        self.nodes["loop"][: self.states] = loops
        self.first_exclusion = len(self.keys) - len(expansion.exclusions)
        self._describe_nodes()
        self.diagnostic = np.zeros(self.states, np.bool_)
        self.diagnostic[self.numbers(knowledge.diseases[: -len(knowledge.groups) or None])] = True

    def prepare(self) -> None:
        """Computes now what every case will need."""
        _ = self.trees, self.dependents, self.inward, self.diseases

    def numbers(self, ids: list[str]) -> Ints:
        return np.array([self.index[id] for id in ids], np.int64)

    def members(self, id: str) -> Ints:
        return self.numbers(self.knowledge.members(id))

    @cached_property
    def diseases(self) -> list[Ints]:
        return [self.members(id) for id in self.knowledge.diseases]

    @cached_property
    def inward(self) -> list[list[int]]:
        inward: list[list[int]] = [[] for _ in self.keys]
        for link, target in enumerate(self.links["target"].tolist()):
            inward[target].append(link)
        return inward

    @cached_property
    def dependents(self) -> dict[Key, list[tuple[bool, int, Chance]]]:
        """The priors (True) and links (False) whose probability each fact of a case can change."""
        entries = (*self.knowledge.states.items(), *self.knowledge.findings.items())
        every = [(True, self.index[id], entry.prior) for id, entry in entries]
        every += [(False, number, link.odds) for number, link in enumerate(self.plain)]
        dependents = defaultdict(list)
        for is_prior, number, odds in every:
            if isinstance(odds, Chance):
                facts: list[Key] = [id for one in odds.scaled for id in conditions.subjects(one)]
                facts += filter(None, [odds.by, odds.onset and TIME])
                for fact in dict.fromkeys(facts):
                    dependents[fact].append((is_prior, number, odds))
        return dict(dependents)

    @cached_property
    def develops_over(self) -> Floats:
        """In hours, by state."""
        states = self.knowledge.states
        owners = (states[self.helpers.get(key) or str(key)] for key in self.keys[: self.states])
        spans = [durations.hours(state.develops_over or DEVELOPS_OVER) for state in owners]
        return np.maximum(spans, 0.1)

    @cached_property
    def timed_states(self) -> list[str]:
        return [id for id, state in self.knowledge.states.items() if state.tempo]

    @cached_property
    def specific_findings(self) -> list[str]:
        return [id for id, finding in self.knowledge.findings.items() if finding.specific_to]

    @cached_property
    def trees(self) -> PathTrees:
        among_states = self.links["target"] < self.states
        links, nodes = self.links[among_states], self.nodes[: self.states]
        spans = [_span(self.plain[link].odds) for link in np.flatnonzero(among_states)]
        lowest, links["p"] = np.array(spans).reshape(-1, 2).T.copy()
        net = make_network(self.states, nodes, links, self.tables)
        return causal_paths(net, lowest, self.diagnostic)

    def _link_order(self, link: PlainLink) -> tuple[int, int]:
        return self.index[link.source], self.index[link.target]

    def _describe_nodes(self) -> None:
        """A table starts as the share of the normal value, which is what silence is scored by."""
        knowledge, count = self.knowledge, len(self.keys)
        kinds, priors, starts, tables = [0] * count, [0.0] * count, [0] * count, list[float]()
        for id, state in knowledge.states.items():
            priors[self.index[id]] = _usual(state.prior)
        for number in range(self.states, count):
            starts[number] = len(tables)
            finding = knowledge.findings.get(self.keys[number])  # type: ignore[arg-type]
            if finding is None:
                kinds[number] = COUNT
                tables += [1.0, 1.0, float(number < self.first_exclusion)]
            elif finding.measure or finding.choice:
                kinds[number] = FIRST
                tables += [row[0] for row in rows(finding)] or [1.0]
            else:
                kinds[number], priors[number] = NOISY, _usual(finding.prior)
        self.nodes["kind"], self.nodes["prior"], self.nodes["table"] = kinds, priors, starts
        self.tables = np.array(tables, np.float64)
        self.table_owners = np.repeat(np.arange(count), np.diff([*starts, len(tables)]))


def _ordered_states(states: list[Key], links: list[PlainLink]) -> tuple[list[Key], Ints]:
    numbers = {key: number for number, key in enumerate(states)}
    among = [link for link in links if link.target in numbers]
    sources = np.array([numbers[link.source] for link in among], np.int64)
    targets = np.array([numbers[link.target] for link in among], np.int64)
    places, loops = causal_order(len(states), sources, targets, np.array([*map(_strength, among)]))
    order = np.argsort(places)
    return [states[number] for number in order], loops[order]


def _strength(link: PlainLink) -> float:
    """Links into helpers run forward at all costs, and worseners run backward first."""
    if isinstance(link.target, tuple):
        return 2.0
    return _usual(link.odds) * (0.5 if link.kind == WORSEN else 1.0)


def _usual(odds: Odds) -> float:
    return odds.p if isinstance(odds, Chance) else odds


def _span(odds: Odds) -> tuple[float, float]:
    """The lowest and the highest probability that a link can have."""
    if not isinstance(odds, Chance):
        return odds, odds
    values, scales = [odds.p, *odds.at.values()], odds.scaled.values()
    low = min(values) * np.prod([min(one, 1) for one in scales]) * (odds.onset is None)
    return float(low), float(min(max(values) * np.prod([max(one, 1) for one in scales]), 1))
