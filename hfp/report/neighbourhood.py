"""An entry of the knowledge among its direct causes and effects, as a diagram."""

from hfp.knowledge.base import LINK_KINDS, Knowledge
from hfp.knowledge.catalogue import links_from, scale_field
from hfp.knowledge.schema import chance
from hfp.knowledge.spelling import number_text
from hfp.report.diagram import LINK_LOOKS, Arrow, Box, Diagram, Line

MOST_BOXES = 4  # on each side; the weaker neighbours share one box
MOST_LINES = 12
_LEGEND = (
    Arrow("", "", "causes"),
    Arrow("", "", "worsens", "dashed"),
    Arrow("", "", "prevents", "blocking"),
)
Neighbour = tuple[str, str, float | None]  # its id, the kind of link, and the link's probability


def neighbourhood(knowledge: Knowledge, id: str) -> Diagram:
    causes = _strongest_first(_causes(knowledge, id))
    effects = [(key[1], str(place[0]), p) for key, place, p, _ in links_from(knowledge, id)]
    states = _strongest_first([one for one in effects if one[0] in knowledge.states])
    findings = _strongest_first([one for one in effects if one[0] in knowledge.findings])
    above = {other: _box(knowledge, other) for other, _, _ in causes[:MOST_BOXES]}
    below = {other: _box(knowledge, other) for other, _, _ in states[:MOST_BOXES]}
    arrows = [_arrow(one[0], id, one) for one in causes[:MOST_BOXES]]
    arrows += [_arrow(id, one[0], one) for one in states[:MOST_BOXES]]
    if rest := causes[MOST_BOXES:]:
        above[" causes"] = Box(" causes", _lines(knowledge, rest))
        arrows.append(Arrow(" causes", id, style="faint"))
    if rest := states[MOST_BOXES:]:
        below[" effects"] = Box(" effects", _lines(knowledge, rest))
        arrows.append(Arrow(id, " effects", style="faint"))
    centre = Box(id, (Line(knowledge.name(id), "bold"), *_lines(knowledge, findings)), "focus")
    boxes = above | {id: centre} | {other: box for other, box in below.items() if other != id}
    return Diagram(tuple(boxes.values()), tuple(arrows), _LEGEND)


def _causes(knowledge: Knowledge, id: str) -> list[Neighbour]:
    entry = knowledge.entries[id]
    if id in knowledge.groups:
        return [(member, "member", None) for member in knowledge.members(id)]
    if field := scale_field(entry):
        return [(source, field, None) for source in getattr(entry, field).given]
    pairs = ((kind, pair) for kind in LINK_KINDS for pair in getattr(entry, kind).items())
    return [(source, kind, chance(odds).p) for kind, (source, odds) in pairs]


def _strongest_first(neighbours: list[Neighbour]) -> list[Neighbour]:
    return sorted(neighbours, key=lambda one: -(one[2] or 0))


def _box(knowledge: Knowledge, id: str) -> Box:
    is_disease = knowledge.states[id].diagnostic
    line = Line(knowledge.name(id), "bold" if is_disease else "title")
    return Box(id, (line,), "strong" if is_disease else "plain")


def _label(kind: str, p: float | None) -> str:
    return "" if p is None else LINK_LOOKS[kind][1] + number_text(p)


def _arrow(source: str, target: str, neighbour: Neighbour) -> Arrow:
    _, kind, p = neighbour
    style, _ = LINK_LOOKS.get(kind, LINK_LOOKS["causes"])
    return Arrow(source, target, _label(kind, p), style, strength=0.5 if p is None else p)


def _lines(knowledge: Knowledge, neighbours: list[Neighbour]) -> tuple[Line, ...]:
    lines = [
        Line(knowledge.name(id), "item", id, suffix=_label(kind, p))
        for id, kind, p in neighbours[:MOST_LINES]
    ]
    more = len(neighbours) - len(lines)
    return (*lines, Line(f"and {more} more", "remark")) if more else tuple(lines)
