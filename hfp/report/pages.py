"""The report as PDF pages."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from html import escape

from PySide6.QtCore import QBuffer, QLocale, QMarginsF, QSizeF
from PySide6.QtGui import QPageSize, QPainter, QPdfWriter, QTextDocument

from hfp import DISCLAIMER
from hfp.errors import LimitError
from hfp.report.account import Account
from hfp.report.canvas import Drawing, Type, application
from hfp.report.causal import causal_figure
from hfp.report.colours import LIGHT, Colours
from hfp.report.outline import Entry
from hfp.report.prediction import prediction_plot
from hfp.report.sections import Report

DOTS_PER_INCH = 96
MARGIN = 60
BODY, FOOT = Type(11), Type(9)
INDENT, MAX_DEPTH = 16, 8
LEAST_SCALE = 0.8  # a graph shrinks this far rather than start a new page


class _Text:
    def __init__(self, html: str, width: float, gap: int = 3, is_heading: bool = False) -> None:
        self.gap, self.is_heading = gap, is_heading
        self._document = QTextDocument()
        self._document.setDefaultFont(BODY.font())
        self._document.setUseDesignMetrics(True)
        self._document.setDocumentMargin(0)
        self._document.setHtml(f'<div style="color:{LIGHT.text}">{html}</div>')
        self._document.setTextWidth(width)
        self.size = self._document.size()

    def paint(self, painter: QPainter, colours: Colours) -> None:
        self._document.drawContents(painter)


@dataclass(frozen=True)
class _Placed:
    drawing: Drawing
    left: float
    top: float
    scale: float


def pdf(report: Report) -> bytes:
    application()
    buffer = QBuffer()
    buffer.open(QBuffer.OpenModeFlag.WriteOnly)
    writer = QPdfWriter(buffer)
    writer.setTitle(report.title)
    writer.setCreator("hfp")
    writer.setResolution(DOTS_PER_INCH)
    american = QLocale().measurementSystem() == QLocale.MeasurementSystem.ImperialUSSystem
    writer.setPageSize(QPageSize.PageSizeId.Letter if american else QPageSize.PageSizeId.A4)
    writer.setPageMargins(QMarginsF())
    room = QSizeF(writer.width() - 2 * MARGIN, writer.height() - 2 * MARGIN)
    pages = _paginate(list(_blocks(report, room.width())), room)
    with QPainter(writer) as painter:
        for number, page in enumerate(pages, 1):
            if number > 1:
                writer.newPage()
            for placed in page:
                painter.save()
                painter.translate(MARGIN + placed.left, MARGIN + placed.top)
                painter.scale(placed.scale, placed.scale)
                placed.drawing.paint(painter, LIGHT)
                painter.restore()
            foot, count = MARGIN + room.height() + 18, f"{number} of {len(pages)}"
            FOOT.draw(painter, MARGIN, foot, DISCLAIMER, LIGHT.muted)
            FOOT.draw(painter, MARGIN + room.width() - FOOT.width(count), foot, count, LIGHT.muted)
    return bytes(buffer.data().data())


def _blocks(report: Report, width: float) -> Iterator[Drawing]:
    yield _Text(f'<b style="font-size:20px">{escape(report.title)}</b>', width)
    yield _Text(f'<span style="color:{LIGHT.muted}">{escape(report.origin)}</span>', width)
    for section in report.sections:
        heading = f'<b style="font-size:13px; color:{LIGHT.accent}">{escape(section.heading)}</b>'
        yield _Text(heading, width, gap=14, is_heading=True)
        yield from (_entry(entry, width) for entry in section.entries)
        if isinstance(section.shows, Account):
            try:
                yield causal_figure(section.shows)
            except LimitError as error:
                yield _Text(escape(f"The graph is left out. {error}."), width)
        elif section.shows:
            yield prediction_plot(section.shows)


def _entry(entry: Entry, width: float) -> _Text:
    text = f"<b>{escape(entry.lead)}</b>{escape(entry.rest)}"
    indent = INDENT * min(entry.depth, MAX_DEPTH)
    html = f'<p style="margin:0 0 0 {indent}px">{text}</p>'
    return _Text(html, width, gap=2 if indent else 4, is_heading=not entry.rest)


def _height_together(blocks: Sequence[Drawing]) -> float:
    """A heading stays on the page of what follows it."""
    if not blocks or not isinstance(first := blocks[0], _Text):
        return 0
    return first.gap + first.size.height() + first.is_heading * _height_together(blocks[1:])


def _paginate(blocks: Sequence[Drawing], room: QSizeF) -> list[list[_Placed]]:
    """No block is split: one that is larger than a page is shrunk to fit."""
    pages: list[list[_Placed]] = [[]]
    top = 0.0
    for index, block in enumerate(blocks):
        width, height = block.size.width(), block.size.height()
        scale = min(1, room.width() / width, room.height() / height)
        if isinstance(block, _Text):
            needed = _height_together(blocks[index : index + 3]) - block.gap
            top += block.gap
        else:
            top += 10
            needed = height * min(scale, LEAST_SCALE)
        if top + needed > room.height() and pages[-1]:
            pages.append([])
            top = 0
        scale = min(scale, (room.height() - top) / height)
        pages[-1].append(_Placed(block, (room.width() - width * scale) / 2, top, scale))
        top += height * scale
    return pages
