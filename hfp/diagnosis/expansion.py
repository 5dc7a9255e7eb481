"""Reduces the knowledge language to plain links, with helper states where it needs them."""

from itertools import combinations
from typing import NamedTuple

from hfp.case.likelihoods import rows
from hfp.engine.network import CAUSE, CORRECT, MEMBER, WORSEN
from hfp.knowledge.base import LINK_KINDS, Knowledge
from hfp.knowledge.schema import Chance, JointEffect, Odds

Key = str | tuple[str | int, ...]  # an entry's id, or the description of a helper


class PlainLink(NamedTuple):
    source: Key
    target: Key
    kind: int
    odds: Odds
    place: int = 0  # among the ordered sources of a measure or a choice


class Expansion:
    def __init__(self, knowledge: Knowledge) -> None:
        self.links: list[PlainLink] = []
        self.helpers: dict[Key, str] = {}  # each with the state that it speaks for
        self.exclusions: list[Key] = []
        for id, entry in (*knowledge.states.items(), *knowledge.findings.items()):
            for kind, field in zip((CAUSE, WORSEN, CORRECT), LINK_KINDS, strict=True):
                for source, odds in getattr(entry, field).items():
                    gated = isinstance(odds, Chance) and odds.when
                    origin = self._conjunction(source, odds.when) if gated else source
                    self.links.append(PlainLink(origin, id, kind, odds))
        for id, finding in knowledge.findings.items():
            if (table := finding.measure or finding.choice) and rows(finding):
                self._add_members(id, list(table.given))
        for id, group in knowledge.groups.items():
            self._add_members(id, list(dict.fromkeys(group.any_of)))
        pairs: dict[tuple[str, str], None] = {}
        for id, state in knowledge.states.items():
            pairs |= {(min(id, other), max(id, other)): None for other in state.excludes}
            for number, joint in enumerate(state.together):
                self._add_joint_effect(id, number, joint)
        for pair in pairs:
            self.exclusions.append(("excludes", *pair))
            self._add_members(self.exclusions[-1], list(pair))

    def _add_members(self, target: Key, sources: list[str]) -> None:
        for place, source in enumerate(sources):
            self.links.append(PlainLink(source, target, MEMBER, 1.0, place))

    def _conjunction(self, source: str, others: list[str]) -> Key:
        """A worsener counts only beside a true cause, so the two make an AND gate."""
        gate: Key = source
        for count, other in enumerate(others, 1):
            previous, gate = gate, ("and", source, *others[:count])
            if gate not in self.helpers:
                self.helpers[gate] = source
                self.links.append(PlainLink(previous, gate, CAUSE, 0.0))
                self.links.append(PlainLink(other, gate, WORSEN, 1.0))
        return gate

    def _add_joint_effect(self, source: str, number: int, joint: JointEffect) -> None:
        """One helper for each set of effects. They are equally likely, and at most one is true."""
        subsets = list(combinations(joint.effects, joint.at_least or len(joint.effects)))
        share, earlier = joint.p / len(subsets), list[Key]()
        for place, effects in enumerate(subsets):
            helper = ("together", source, number, place)
            self.helpers[helper] = source
            p = min(share / (1 - place * share), 1.0)
            self.links.append(PlainLink(source, helper, CAUSE, p))
            self.links += [PlainLink(other, helper, CORRECT, 1.0) for other in earlier]
            self.links += [PlainLink(helper, effect, CAUSE, 1.0) for effect in effects]
            earlier.append(helper)
