"""Rows and columns, written as the list of what they hold."""

from collections.abc import Iterable

from PySide6.QtWidgets import QBoxLayout, QHBoxLayout, QLayout, QVBoxLayout, QWidget

# None is empty space. A number beside a part is its share of the spare room.
Part = QWidget | QLayout | tuple[QWidget | QLayout, int] | None
Margin = int | tuple[int, int, int, int]  # all round, or left, top, right and bottom


def column(
    *parts: Part, margin: Margin = 0, gap: int = 4, parent: QWidget | None = None
) -> QBoxLayout:
    return _filled(QVBoxLayout(parent) if parent else QVBoxLayout(), parts, margin, gap)


def row(
    *parts: Part, margin: Margin = 0, gap: int = 4, parent: QWidget | None = None
) -> QBoxLayout:
    return _filled(QHBoxLayout(parent) if parent else QHBoxLayout(), parts, margin, gap)


def _filled(layout: QBoxLayout, parts: Iterable[Part], margin: Margin, gap: int) -> QBoxLayout:
    layout.setContentsMargins(*(margin if isinstance(margin, tuple) else (margin,) * 4))
    layout.setSpacing(gap)
    for each in parts:
        part, stretch = each if isinstance(each, tuple) else (each, 0)
        if part is None:
            layout.addStretch(1)
        elif isinstance(part, QWidget):
            layout.addWidget(part, stretch)
        else:
            layout.addLayout(part, stretch)
    return layout
