"""What is allowed in a knowledge base, yet is very likely a mistake."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping

from hfp.knowledge import conditions
from hfp.knowledge.base import LINK_KINDS, Knowledge
from hfp.knowledge.catalogue import folded, scale_field
from hfp.knowledge.faults import Fault
from hfp.knowledge.load import ID_SHARING_TABLES
from hfp.knowledge.references import references
from hfp.knowledge.schema import Chance, Odds

Arrows = Mapping[str, Iterable[str]]


def warnings(knowledge: Knowledge) -> list[Fault]:
    checks = (_uncaused, _without_effect, _odd_links, _clashing_names, _clashing_former_ids)
    return [warning for check in checks for warning in check(knowledge)]


def reach(starts: Iterable[str], arrows: Arrows) -> set[str]:
    reached = set(starts)
    frontier = list(reached)
    while frontier:
        new = set(arrows.get(frontier.pop(), ())) - reached
        reached |= new
        frontier += new
    return reached


def influences(knowledge: Knowledge) -> Iterator[tuple[str, str]]:
    """Each state with each state or finding whose chance it changes."""
    for id, entry in (*knowledge.states.items(), *knowledge.findings.items()):
        for kind in LINK_KINDS:
            for source, odds in getattr(entry, kind).items():
                yield source, id
                yield from ((needed, id) for needed in getattr(odds, "when", ()))
        if field := scale_field(entry):
            yield from ((source, id) for source in getattr(entry, field).given)
    yield from _joint_effects(knowledge)


def _joint_effects(knowledge: Knowledge) -> Iterator[tuple[str, str]]:
    for id, state in knowledge.states.items():
        yield from ((id, effect) for joint in state.together for effect in joint.effects)


def _possible(odds: Odds) -> bool:
    return bool(odds.p or any(odds.at.values()) if isinstance(odds, Chance) else odds)


def _consulted(knowledge: Knowledge) -> set[str]:
    """Entries that matter as stated facts: to a condition, a derived value or another table."""
    ids = set()
    for table, _, place, role, text in references(knowledge.document):
        if role == "condition":
            ids |= {term.id for term in conditions.terms(text)}
        elif table not in (*ID_SHARING_TABLES, "phrases") or {"by", "derived"} & set(place):
            ids.add(text)
    return ids


def _uncaused(knowledge: Knowledge) -> Iterator[Fault]:
    effects: dict[str, list[str]] = defaultdict(list)
    for id, entry in (*knowledge.states.items(), *knowledge.findings.items()):
        for source, odds in entry.causes.items():
            effects[source] += [id] if _possible(odds) else []
    for source, effect in _joint_effects(knowledge):
        effects[source].append(effect)
    roots = [id for id, state in knowledge.states.items() if _possible(state.prior)]
    caused = reach(roots, effects)
    for id in (id for id in knowledge.states if id not in caused):
        yield Fault("states", id, ("prior",), "nothing can cause it: give it a prior or a cause")
    explained = {effect for ids in effects.values() for effect in ids} | _consulted(knowledge)
    for id, finding in knowledge.findings.items():
        field = scale_field(finding)
        is_context = finding.measure and not finding.measure.bands
        if not (id in explained or is_context or (field and getattr(finding, field).given)):
            place = (field, "given") if field else ("causes",)
            yield Fault("findings", id, place, "nothing explains it: give it a cause")


def _without_effect(knowledge: Knowledge) -> Iterator[Fault]:
    sources = defaultdict(list)
    for source, target in influences(knowledge):
        sources[target].append(source)
    visible, consulted = reach(knowledge.findings, sources), _consulted(knowledge)
    for id, state in knowledge.states.items():
        is_history = id in consulted or state.if_stopped or state.past_episodes
        is_context = (
            (state.kind or is_history) if state.background else is_history and not state.diagnostic
        )
        if id not in visible and not is_context:
            yield Fault("states", id, (), "it leads to no finding: give it an effect")


def _odd_links(knowledge: Knowledge) -> Iterator[Fault]:
    joint = {effect for _, effect in _joint_effects(knowledge)}
    for table in ("states", "findings"):
        for id, entry in getattr(knowledge, table).items():
            if entry.worsened_by and not entry.causes and id not in joint:
                message = "what worsens it never counts, as it has no cause"
                yield Fault(table, id, ("worsened_by",), message)
            for kind in (kind for kind in LINK_KINDS if id in getattr(entry, kind)):
                yield Fault(table, id, (kind, id), "it is linked to itself")
    for id, state in knowledge.states.items():
        if state.grade_of and state.grade_of not in state.causes:
            message = f"it is a grade of {knowledge.name(state.grade_of)}, which does not cause it"
            yield Fault("states", id, ("grade_of",), message)


def _clashing_names(knowledge: Knowledge) -> Iterator[Fault]:
    """In a note, the section tells apart entries of one name; within a section, nothing can."""
    for ids in knowledge.menus.values():
        owners: dict[str, str] = {}
        for id in ids:
            table = next(one for one in ID_SHARING_TABLES if (one, id) in knowledge.files)
            for rank, name in enumerate([knowledge.name(id), *knowledge.entries[id].synonyms]):
                if (owner := owners.setdefault(folded(name), id)) != id:
                    message = f"'{name}' also names {knowledge.name(owner)}, in the same section"
                    yield Fault(table, id, ("synonyms" if rank else "name",), message)


def _clashing_former_ids(knowledge: Knowledge) -> Iterator[Fault]:
    owners = {id: id for id in knowledge.entries}
    for table in ID_SHARING_TABLES:
        for id, entry in getattr(knowledge, table).items():
            for former in entry.formerly:
                if (owner := owners.setdefault(former, id)) != id:
                    message = f"its former id '{former}' also means {knowledge.name(owner)}"
                    yield Fault(table, id, ("formerly",), message)
