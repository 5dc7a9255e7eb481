"""A list of entries or results, each leading somewhere."""

from collections.abc import Callable, Hashable, Sequence
from dataclasses import dataclass
from typing import Any, Literal

from PySide6.QtCore import QRect, Qt
from PySide6.QtGui import QKeyEvent, QPainter

from hfp.gui.editor.parts import MARGIN
from hfp.gui.rows import RIGHT, RowList, box, write
from hfp.gui.theme import colours
from hfp.gui.widgets import CHOOSE

PADDING = 4
BAR_WIDTH = 70


@dataclass(frozen=True)
class Item:
    key: Hashable
    title: str
    target: Any = None  # what choosing it gives; None for a row that only says something
    detail: str = ""
    aside: str = ""
    look: Literal["plain", "heading", "remark", "result", "good", "danger"] = "plain"
    indent: int = 0
    bars: tuple[float, ...] = ()  # shares from 0 to 1; all but the first are muted


class Listing(RowList[Item]):
    def __init__(self, name: str, choose: Callable[[Any], None], scrolls: bool = True) -> None:
        super().__init__(name, scrolls)
        self._choose = choose
        self.itemClicked.connect(self.choose_current)

    def show_rows(self, rows: Sequence[Item]) -> None:
        super().show_rows(rows)
        for index, row in enumerate(rows):
            flags = Qt.ItemFlag.ItemIsEnabled | Qt.ItemFlag.ItemIsSelectable
            self.item(index).setFlags(Qt.ItemFlag.NoItemFlags if row.look == "remark" else flags)

    def choose_current(self) -> None:
        if (item := self.current()) and item.target is not None:
            self._choose(item.target)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in CHOOSE:
            self.choose_current()
        else:
            super().keyPressEvent(event)

    def spoken(self, row: Item) -> str:
        return ", ".join(filter(None, (row.title, row.aside, row.detail)))

    def row_height(self, row: Item) -> int:
        title, detail = self._places(row, QRect(0, 0, self.viewport().width(), 0))
        return title.height() + detail.height() + 2 * PADDING

    def paint_row(self, painter: QPainter, rect: QRect, row: Item) -> None:
        look = colours()
        title, detail = self._places(row, rect)
        aside = QRect(title.left(), title.top(), detail.width(), self.fontMetrics().height())
        tone = {"good": look.good, "danger": look.danger}.get(row.look, look.muted)
        write(
            painter,
            aside,
            row.aside,
            look.text if row.bars or row.look == "result" else tone,
            RIGHT,
        )
        write(painter, detail, row.detail, look.muted)
        for index, share in enumerate(row.bars):
            length, top = round(share * BAR_WIDTH) + 1, title.top() + 2 + 8 * index
            bar = QRect(title.right() + 8, top, length, 5 if index else 8)
            box(painter, bar, look.muted if index else look.accent)
        if row.look == "heading":
            painter.setFont(self.bold())
        write(painter, title, row.title, look.muted if row.look == "remark" else look.text)

    def _places(self, row: Item, rect: QRect) -> tuple[QRect, QRect]:
        left = MARGIN + row.indent
        width = rect.width() - left - MARGIN
        aside = self.fontMetrics().horizontalAdvance("100%" if row.bars else row.aside)
        room = width - aside - 8 - (BAR_WIDTH + 8 if row.bars else 0)
        font = self.bold() if row.look == "heading" else None
        title = QRect(left, rect.top() + PADDING, room, self.wrapped_height(row.title, room, font))
        height = self.wrapped_height(row.detail, width) if row.detail else 0
        return title, QRect(left, title.bottom() + 1, width, height)


def remark(text: str) -> Item:
    return Item(text, text, look="remark")
