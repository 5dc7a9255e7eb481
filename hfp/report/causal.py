"""A hypothesis as an annotated causal graph, after Long (1989, section 8)."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import TYPE_CHECKING

from hfp.errors import HfpError
from hfp.report import arithmetic
from hfp.report.account import Account, number
from hfp.report.canvas import save
from hfp.report.diagram import (
    LINK_LOOKS,
    Arrow,
    ArrowStyle,
    Box,
    BoxStyle,
    Diagram,
    Line,
    LineStyle,
)
from hfp.report.essentials import Selection, entirety, essentials
from hfp.report.layout import lay_out
from hfp.report.legend import Figure
from hfp.wording import counted

if TYPE_CHECKING:
    from hfp.diagnosis.results import Diagnosis, ExplainedLink, Hypothesis

# These boxes stand for no state. No id starts with a space.
UNEXPLAINED, ESTABLISHED = " unexplained", " established"
BOX_CAPTIONS: dict[BoxStyle, str] = {
    "strong": "diagnosis (prior)",
    "settled": "given",
    "outside": "therapy",
    "plain": "mechanism",
}
LINE_CAPTIONS: dict[LineStyle, str] = {
    "item": "finding",
    "decisive": "settles it",
    "alert": "grave",
    "mark": "effect of the chosen therapy",
}
ARROW_CAPTIONS: dict[ArrowStyle, str] = {
    "solid": "causes",
    "dashed": "W+ worsens",
    "blocking": "P− corrects",
    "faint": "lesser cause",
}


def causal_diagram(
    account: Account, everything: bool = False, marks: Mapping[str, str] | None = None
) -> Diagram:
    """Its essentials, unless `everything` is asked for. `marks` are notes to put on states."""
    marks = marks or {}
    whole, core = entirety(account), essentials(account, marks)
    drawn = whole if everything else core
    linked = {id for link in drawn.links for id in (link.source, link.target)} | marks.keys()
    alone = [
        id
        for id in drawn.states
        if id not in linked and account.standing(id) and not account.shown_by[id]
    ]
    boxes = [_state(account, id, everything, marks) for id in drawn.states if id not in alone]
    if account.unexplained:
        lines = (_finding(account, id, account.name(id)) for id in account.unexplained)
        boxes.append(Box(UNEXPLAINED, (Line("Unexplained", "bold"), *lines), "alert"))
    if alone:
        lines = (
            Line(account.name(id), "remark", id, arithmetic.about_state(account, id))
            for id in alone
        )
        boxes.append(Box(ESTABLISHED, (Line("Also given"), *lines), "settled"))
    arrows = [_arrow(account, link, link not in core.links) for link in drawn.links]
    legend = (*_legend(boxes, arrows), *_left_out(whole, drawn))
    return Diagram(tuple(boxes), tuple(arrows), legend)


def causal_figure(account: Account, everything: bool = False) -> Figure:
    return Figure(lay_out(causal_diagram(account, everything)))


def save_graph(
    diagnosis: Diagnosis, hypothesis: Hypothesis, path: Path, everything: bool = False
) -> None:
    account = Account(diagnosis, hypothesis)
    if not (account.states or account.unexplained):
        raise HfpError("There is no graph to draw, as this hypothesis holds nothing abnormal")
    save(causal_figure(account, everything), path)


def _state(account: Account, id: str, everything: bool, marks: Mapping[str, str]) -> Box:
    state, standing = account.states[id], account.standing(id)
    bold = account.is_diagnostic(id) or not (account.parent[id] or account.is_prescribed(id))
    suffix = f"({number(state.prior)})" if bold and state.prior and not standing else ""
    style: BoxStyle = "strong" if account.is_diagnostic(id) else "plain"
    if account.is_prescribed(id):
        style, suffix = "outside", "" if standing else "presumed"
    elif standing:
        style, suffix = "settled", standing
    lines = [Line(account.name(id), "bold" if bold else "title", suffix=suffix)]
    lines += [Line(grade, "remark") for grade in account.grades(id)]
    lines += [Line(marks[one], "mark") for one in (id, *state.grades) if one in marks]
    lines += _remarks(account, id)
    for finding in sorted(account.shown_by[id], key=lambda one: not account.settles(one)):
        lines += [
            _finding(account, finding, account.shown_by[id][finding]),
            *_remarks(account, finding),
        ]
    if everything:
        lines += [
            Line(f"{LINK_LOOKS[link.kind][1]}{_lesser_role(account, link)}", "remark", link.target)
            for link in account.out_of[id]
            if link.target in account.findings and link.target not in account.shown_by[id]
        ]
    return Box(id, tuple(lines), style, arithmetic.about_state(account, id))


def _lesser_role(account: Account, link: ExplainedLink) -> str:
    return f"{number(link.probability)} → {account.knowledge.name(link.target)}"


def _remarks(account: Account, id: str) -> list[Line]:
    cause = account.cause.get(id) or account.parent.get(id)
    links = (link for link in account.into[id] if link.source == cause)
    return [Line(link.remark, "remark") for link in links if link.remark]


def _finding(account: Account, id: str, text: str) -> Line:
    style: LineStyle = "decisive" if account.settles(id) else "item"
    if id in account.unexplained and account.is_grave(id):
        style = "alert"
    return Line(text, style, id, arithmetic.about_finding(account, id))


def _arrow(account: Account, link: ExplainedLink, is_lesser: bool) -> Arrow:
    style, prefix = LINK_LOOKS[link.kind]
    return Arrow(
        link.source,
        link.target,
        prefix + number(link.probability),
        "faint" if is_lesser and style == "solid" else style,
        arithmetic.about_link(account, link),
        link.probability,
    )


def _legend(boxes: list[Box], arrows: list[Arrow]) -> Iterator[Box | Arrow]:
    """Only what the picture uses."""
    for box_style, caption in BOX_CAPTIONS.items():
        if any(box.style == box_style for box in boxes):
            yield Box("", (Line(caption),), box_style)
    for line_style, caption in LINE_CAPTIONS.items():
        if any(line.style == line_style for box in boxes for line in box.lines):
            yield Box("", (Line(caption, line_style),))
    for arrow_style, caption in ARROW_CAPTIONS.items():
        if any(arrow.style == arrow_style for arrow in arrows):
            yield Arrow("", "", caption, arrow_style)


def _left_out(whole: Selection, drawn: Selection) -> Iterator[Box]:
    counts = {
        "lesser link": len(whole.links) - len(drawn.links),
        "unseen effect": len(whole.states) - len(drawn.states),
    }
    if parts := [counted(count, noun) for noun, count in counts.items() if count]:
        yield Box("", (Line(f"Hidden: {', '.join(parts)}", "remark"),))
