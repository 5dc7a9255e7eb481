"""Messages across the top of the window, which stay until they are dealt with."""

import sys
import traceback
from collections.abc import Callable, Sequence
from functools import partial

from PySide6.QtWidgets import QApplication, QFrame, QWidget

from hfp.errors import HfpError
from hfp.gui.layouts import column, row
from hfp.gui.notice import Offer
from hfp.gui.widgets import button, label, styled


class Banner(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self._column = column(margin=(6, 4, 6, 4), parent=self)
        self._shown: dict[str, QFrame] = {}
        self.texts: dict[str, str] = {}
        self.hide()

    def say(self, topic: str, text: str, offers: Sequence[Offer], role: str = "info") -> None:
        """It replaces the last message on its topic, and goes when any offer is taken."""
        self.withdraw(topic)
        frame = self._shown[topic] = styled(QFrame(), role)
        self.texts[topic] = text
        buttons = (button(title, partial(self._take, topic, act)) for title, act in offers)
        row((label(text), 1), *buttons, margin=(10, 5, 6, 5), gap=6, parent=frame)
        self._column.addWidget(frame)
        self.show()

    def withdraw(self, topic: str) -> None:
        if frame := self._shown.pop(topic, None):
            del self.texts[topic]
            frame.hide()
            frame.deleteLater()
        self.setVisible(bool(self._shown))

    def tell_of(self, error: BaseException) -> None:
        close: Offer = ("Close", lambda: None)
        if isinstance(error, HfpError):
            self.say("error", str(error), [close], "alarm")
            return
        # The error's own text could quote the case, so it stays out of the log.
        trace = "".join([*traceback.format_tb(error.__traceback__), type(error).__name__])
        print(trace, file=sys.stderr)
        text = (
            f"Something went wrong in hfp ({type(error).__name__}: {str(error)[:200]}). "
            "Your case is kept, and you can save it."
        )
        copy: Offer = ("Copy details", partial(QApplication.clipboard().setText, trace))
        self.say("error", text, [copy, close], "alarm")

    def _take(self, topic: str, act: Callable[[], object]) -> None:
        self.withdraw(topic)
        act()
