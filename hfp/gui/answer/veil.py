"""What keeps a stale answer from passing for a current one."""

from PySide6.QtCore import Qt, QTimer
from PySide6.QtGui import QColor, QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from hfp.gui.session import Session
from hfp.gui.theme import colours

PATIENCE_MS = 150  # most answers come sooner, and a veil for each would flicker


class Veil(QWidget):
    """Fades its parent, and takes its clicks, while the answer lags behind the case."""

    def __init__(self, session: Session, parent: QWidget) -> None:
        super().__init__(parent)
        self._session = session
        self._timer = QTimer(self, singleShot=True, interval=PATIENCE_MS)
        self._timer.timeout.connect(self._cover)
        self.setAttribute(Qt.WidgetAttribute.WA_NoMousePropagation)
        self.hide()
        session.status_changed.connect(self._follow)

    def paintEvent(self, event: QPaintEvent) -> None:
        colour = QColor(colours().surface)
        colour.setAlphaF(0.7)
        with QPainter(self) as painter:
            painter.fillRect(event.rect(), colour)

    def _follow(self) -> None:
        if self._session.current or not self._session.diagnosis:
            self._timer.stop()
            self.hide()
        elif not self._timer.isActive():
            self._timer.start()

    def _cover(self) -> None:
        self.resize(self.screen().virtualSize())  # clipped to its parent, however that is resized
        self.raise_()
        self.show()
