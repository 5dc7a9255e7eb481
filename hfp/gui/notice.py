"""A message in the window, with what can be done about it."""

from collections.abc import Callable, Sequence

from PySide6.QtWidgets import QFrame, QVBoxLayout

from hfp.gui.flow import Flow
from hfp.gui.widgets import button, label

Offer = tuple[str, Callable[[], object]]


class Notice(QFrame):
    def __init__(self, text: str, offers: Sequence[Offer] = (), role: str = "notice") -> None:
        super().__init__()
        self.setProperty("role", role)
        self.text = text
        layout = QVBoxLayout(self)
        layout.setContentsMargins(8, 6, 8, 6)
        layout.setSpacing(4)
        layout.addWidget(label(text))
        if offers:
            layout.addWidget(Flow(button(title, act, "chip") for title, act in offers))
