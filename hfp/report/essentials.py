"""The part of a hypothesis that is worth drawing at first sight.

A whole hypothesis holds every likely consequence, seen or not, and two or three links for each
state. What tells its story is the path to each finding, and the links that add something to those.
"""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Collection, Iterable
from dataclasses import dataclass
from typing import TYPE_CHECKING

from hfp.knowledge.checks import reach
from hfp.report.account import Account

if TYPE_CHECKING:
    from hfp.diagnosis.results import ExplainedLink

NOTABLE = 0.2  # a lesser link that is weaker than this is left out


@dataclass(frozen=True)
class Selection:
    states: list[str]
    links: list[ExplainedLink]  # between those states


def entirety(account: Account) -> Selection:
    links = [link for link in account.links if link.target in account.states]
    return Selection(list(account.states), links)


def essentials(account: Account, wanted: Collection[str] = ()) -> Selection:
    """The diagnoses, what is given, what is `wanted`, and the strongest path to each finding."""
    kept = {
        id
        for id, state in account.states.items()
        if account.shown_by[id]
        or account.is_diagnostic(id)
        or account.standing(id)
        or any(one in wanted for one in (id, *state.grades))
    }
    for id in reversed(account.states):
        if id in kept and (parent := account.parent[id]):
            kept.add(parent)
    among = [
        link
        for link in account.links
        if {link.source, link.target} <= kept and not account.is_prescribed(link.target)
    ]
    links = [link for link in among if account.is_main(link)]
    effects: dict[str, set[str]] = defaultdict(set)
    for link in links:
        effects[link.source].add(link.target)
    for link in among:
        if not account.is_main(link) and _adds_something(account, link, effects):
            links.append(link)
            effects[link.source].add(link.target)
    return Selection([id for id in account.states if id in kept], links)


def _adds_something(account: Account, link: ExplainedLink, effects: dict[str, set[str]]) -> bool:
    if link.kind == "corrected_by":
        return link.probability >= NOTABLE
    is_idle = not effects[link.source] and not account.shown_by[link.source]
    if is_idle and link.source in account.hypothesis.diagnoses:
        return True  # or the reader could not tell why the hypothesis holds it
    if link.redundant or link.probability < NOTABLE:
        return False
    return link.target not in reach({link.source}, effects)


def paths_through(account: Account, links: Iterable[ExplainedLink], id: str) -> set[str]:
    """Along these links: all that leads to a finding or state, and all that a state leads to."""
    causes: dict[str, set[str]] = defaultdict(set)
    effects = defaultdict(set, {state: set(shown) for state, shown in account.shown_by.items()})
    beside: set[str] = set()
    for link in links:
        if link.kind == "causes":
            causes[link.target].add(link.source)
            effects[link.source].add(link.target)
        elif id in (link.source, link.target):
            beside |= {link.source, link.target}
    if id in account.findings:
        causes[id] = {link.source for link in account.into[id] if not link.redundant}
    return reach({id}, causes) | reach({id}, effects) | beside
