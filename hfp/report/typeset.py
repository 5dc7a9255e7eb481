"""The text of a box, broken into rows."""

import re
from dataclasses import dataclass
from functools import lru_cache

from hfp.report.canvas import Type
from hfp.report.diagram import Line, LineStyle

TYPES: dict[LineStyle, Type] = {
    "title": Type(12),
    "bold": Type(12, bold=True),
    "item": Type(11, italic=True),
    "decisive": Type(11, italic=True),
    "remark": Type(10),
    "mark": Type(10, bold=True),
    "alert": Type(11, bold=True, italic=True),
}
BULLETS: dict[LineStyle, str] = {"item": "•", "decisive": "◆", "alert": "!", "mark": "▸"}
SMALL = Type(10)
INDENT = 10
PADDING_X, PADDING_Y = 6, 3
PARAGRAPH_GAP = 2
MAX_ROWS, MAX_CHARACTERS = 5, 400
WORD = re.compile(r"(?:[\d.]+ )?\S+")  # a number keeps its unit


@dataclass(frozen=True)
class Paragraph:
    """One line of a box, wrapped. Its suffix follows the last row, which may be empty."""

    rows: tuple[str, ...]
    width: float
    height: float


@lru_cache(maxsize=4096)
def _paragraph(text: str, style: LineStyle, suffix: str, wrap_width: float) -> Paragraph:
    type = TYPES[style]
    indent = INDENT if style in BULLETS else 0
    room = wrap_width - indent
    rows = [""]
    for word in WORD.findall("".join(c if c.isprintable() else " " for c in text[:MAX_CHARACTERS])):
        if not rows[-1] or type.width(f"{rows[-1]} {word}") <= room:
            rows[-1] = f"{rows[-1]} {word}".lstrip()
        else:
            rows.append(word)
    if len(rows) > MAX_ROWS:
        rows[MAX_ROWS - 1 :] = [" ".join(rows[MAX_ROWS - 1 :])]
    rows = [row if type.width(row) <= 1.3 * room else type.elide(row, 1.3 * room) for row in rows]
    after = SMALL.width(f" {suffix}") if suffix else 0
    if suffix and type.width(rows[-1]) + after > 1.1 * room:
        rows.append("")
    width = max(*map(type.width, rows), type.width(rows[-1]) + after)
    return Paragraph(tuple(rows), indent + width, len(rows) * type.height)


def typeset(lines: tuple[Line, ...], wrap_width: float) -> list[Paragraph]:
    return [_paragraph(line.text, line.style, line.suffix, wrap_width) for line in lines]


def box_size(paragraphs: list[Paragraph]) -> tuple[int, int]:
    width = max((one.width for one in paragraphs), default=0)
    height = sum(one.height for one in paragraphs) + PARAGRAPH_GAP * (len(paragraphs) > 1)
    return round(width) + 2 * PADDING_X, round(height) + 2 * PADDING_Y
