"""What every drawing shares: colours, type, and saving as PNG, SVG or PDF."""

import sys
from collections.abc import Callable
from dataclasses import dataclass
from functools import cache, lru_cache
from pathlib import Path
from typing import Protocol

from PySide6.QtCore import QBuffer, QMarginsF, QPointF, QRectF, QSizeF, Qt
from PySide6.QtGui import (
    QColor,
    QFont,
    QFontDatabase,
    QFontMetricsF,
    QGuiApplication,
    QImage,
    QPageSize,
    QPainter,
    QPdfWriter,
)
from PySide6.QtSvg import QSvgGenerator

from hfp.errors import FileError, HfpError
from hfp.files import write_atomically
from hfp.report.colours import LIGHT, Colours

PNG_SCALE = 2
MAX_PNG_SIDE = 8000


class Drawing(Protocol):
    @property
    def size(self) -> QSizeF: ...

    def paint(self, painter: QPainter, colours: Colours) -> None: ...


@cache
def application() -> object:
    """Qt measures text only inside an application. This one needs no display."""
    # On Windows and macOS only the native platform finds the system's fonts.
    platform = [] if sys.platform in ("win32", "darwin") else ["-platform", "offscreen"]
    running = QGuiApplication.instance() or QGuiApplication(["hfp", *platform])
    if not QFontDatabase.families():
        raise HfpError("No font is installed, so text cannot be drawn. Install one, such as DejaVu")
    return running


@dataclass(frozen=True)
class Type:
    """A font, unhinted so that text keeps its measured width at any zoom and on any device."""

    pixels: int
    bold: bool = False
    italic: bool = False

    @property
    def height(self) -> int:
        return round(self.pixels * 1.2)

    def width(self, text: str) -> float:
        return _width(self, text)

    def font(self) -> QFont:
        return _font(self)

    def draw(self, painter: QPainter, x: float, top: float, text: str, colour: str) -> None:
        painter.setFont(self.font())
        painter.setPen(QColor(colour))
        painter.drawText(QPointF(x, top + self.pixels * 0.94), text)

    def centre(self, painter: QPainter, x: float, top: float, text: str, colour: str) -> None:
        self.draw(painter, x - self.width(text) / 2, top, text, colour)

    def elide(self, text: str, width: float) -> str:
        return QFontMetricsF(self.font()).elidedText(text, Qt.TextElideMode.ElideRight, width)


@cache
def _font(type: Type) -> QFont:
    application()
    font = QFont(QGuiApplication.font())
    font.setPixelSize(type.pixels)
    font.setBold(type.bold)
    font.setItalic(type.italic)
    font.setHintingPreference(QFont.HintingPreference.PreferNoHinting)
    return font


@lru_cache(maxsize=8192)
def _width(type: Type, text: str) -> float:
    return QFontMetricsF(type.font()).horizontalAdvance(text)


def image(drawing: Drawing, colours: Colours = LIGHT) -> QImage:
    scale = min(PNG_SCALE, MAX_PNG_SIDE / max(drawing.size.width(), drawing.size.height()))
    pixels = QImage((drawing.size * scale).toSize(), QImage.Format.Format_RGB32)
    pixels.fill(QColor(colours.surface))
    with QPainter(pixels) as painter:
        painter.scale(scale, scale)
        drawing.paint(painter, colours)
    return pixels


def save(drawing: Drawing, path: Path, colours: Colours = LIGHT) -> None:
    """Write a picture or a plot in the format that the file's name ends with."""
    write = _WRITERS.get(path.suffix.lower())
    if not write:
        raise FileError(path, "a picture's name must end in .svg, .png or .pdf")
    application()
    buffer = QBuffer()
    buffer.open(QBuffer.OpenModeFlag.WriteOnly)
    write(drawing, colours, buffer)
    write_atomically(path, bytes(buffer.data().data()))


def _png(drawing: Drawing, colours: Colours, buffer: QBuffer) -> None:
    image(drawing, colours).save(buffer, "PNG")  # type: ignore[call-overload]


def _svg(drawing: Drawing, colours: Colours, buffer: QBuffer) -> None:
    generator = QSvgGenerator()
    generator.setOutputDevice(buffer)
    generator.setResolution(96)
    generator.setSize(drawing.size.toSize())
    generator.setViewBox(QRectF(QPointF(), drawing.size))
    _paint_page(drawing, colours, generator)


def _pdf(drawing: Drawing, colours: Colours, buffer: QBuffer) -> None:
    writer = QPdfWriter(buffer)
    writer.setResolution(72)
    exact = QPageSize.SizeMatchPolicy.ExactMatch
    writer.setPageSize(QPageSize(drawing.size, QPageSize.Unit.Point, "", exact))
    writer.setPageMargins(QMarginsF())
    _paint_page(drawing, colours, writer)


def _paint_page(drawing: Drawing, colours: Colours, device: QSvgGenerator | QPdfWriter) -> None:
    with QPainter(device) as painter:
        painter.fillRect(QRectF(QPointF(), drawing.size), QColor(colours.surface))
        drawing.paint(painter, colours)


_WRITERS: dict[str, Callable[[Drawing, Colours, QBuffer], None]] = {
    ".png": _png,
    ".svg": _svg,
    ".pdf": _pdf,
}
