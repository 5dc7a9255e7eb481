"""Boxes and arrows, before they have a place. All text is plain, and is never read as markup."""

from dataclasses import dataclass
from typing import Literal

LineStyle = Literal["title", "bold", "item", "decisive", "remark", "mark", "alert"]
BoxStyle = Literal["plain", "strong", "settled", "outside", "alert", "focus"]
ArrowStyle = Literal["solid", "dashed", "blocking", "faint", "undirected"]
# The arrow of each kind of link, and what stands before its number.
LINK_LOOKS: dict[str, tuple[ArrowStyle, str]] = {
    "causes": ("solid", ""),
    "worsened_by": ("dashed", "W+ "),
    "corrected_by": ("blocking", "P− "),
}


@dataclass(frozen=True)
class Line:
    text: str
    style: LineStyle = "title"
    id: str = ""  # set for a line that can be clicked in its own right
    tooltip: str = ""
    suffix: str = ""  # follows the text in small, quiet type


@dataclass(frozen=True)
class Box:
    id: str
    lines: tuple[Line, ...]
    style: BoxStyle = "plain"
    tooltip: str = ""


@dataclass(frozen=True)
class Arrow:
    source: str
    target: str
    label: str = ""
    style: ArrowStyle = "solid"
    tooltip: str = ""
    strength: float = 0.5  # from 0 to 1: how thick it is drawn


@dataclass(frozen=True)
class Diagram:
    """In a loop, the arrow that goes against the order of `boxes` is the one drawn upward."""

    boxes: tuple[Box, ...]
    arrows: tuple[Arrow, ...] = ()
    legend: tuple[Box | Arrow, ...] = ()  # samples: a box's line or an arrow's label is the caption
