"""A message in the window, with what can be done about it."""

from collections.abc import Callable, Sequence

from PySide6.QtWidgets import QFrame

from hfp.gui.flow import Flow
from hfp.gui.layouts import column
from hfp.gui.widgets import button, label, styled

Offer = tuple[str, Callable[[], object]]


class Notice(QFrame):
    def __init__(self, text: str, offers: Sequence[Offer] = (), role: str = "notice") -> None:
        super().__init__()
        styled(self, role)
        self.text = text
        layout = column(label(text), margin=(8, 6, 8, 6), parent=self)
        if offers:
            layout.addWidget(Flow(button(title, act, "chip") for title, act in offers))
