"""Widgets that several pages use."""

from collections.abc import Iterable
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QBoxLayout, QComboBox, QWidget

from hfp.gui import layouts
from hfp.gui.widgets import label

column, row = partial(layouts.column, gap=8), partial(layouts.row, gap=8)


def holding(layout: QBoxLayout, width: int = 0) -> QWidget:
    widget = QWidget()
    widget.setLayout(layout)
    if width:
        widget.setFixedWidth(width)
    return widget


def heading(text: str, gap: int = 0) -> QWidget:
    widget = label(text, "heading", wrap=False)
    widget.setContentsMargins(0, gap, 0, 0)
    return widget


def prompt(text: str) -> QWidget:
    """What stands in a place that is still empty."""
    widget = label(text, "muted")
    widget.setAlignment(Qt.AlignmentFlag.AlignCenter)
    return widget


class Choice(QComboBox):
    """A list to choose from that is no wider for holding a long name."""

    def __init__(self, name: str) -> None:
        super().__init__(minimumContentsLength=8)
        self.setAccessibleName(name)
        self.setSizeAdjustPolicy(self.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)

    def offer(self, items: Iterable[str]) -> None:
        """What was chosen stays chosen, if it is still there."""
        chosen = self.currentText()
        self.clear()
        self.addItems(list(items))
        self.setCurrentIndex(max(0, self.findText(chosen)))
