"""Shows a picture: zoom, pan, fit, hover and click."""

from collections.abc import Collection

from PySide6.QtCore import QEvent, QPointF, QRectF, QSize, Qt, Signal
from PySide6.QtGui import (
    QColor,
    QHelpEvent,
    QKeyEvent,
    QMouseEvent,
    QNativeGestureEvent,
    QPainter,
    QPaintEvent,
    QResizeEvent,
    QTransform,
    QWheelEvent,
)
from PySide6.QtWidgets import QApplication, QToolTip, QWidget

from hfp.gui.theme import colours
from hfp.gui.widgets import tooltip
from hfp.report.diagram import Arrow, Box, Line
from hfp.report.legend import Legend
from hfp.report.picture import Picture

MAX_FIT, MAX_ZOOM, ZOOM_STEP = 1.35, 5.0, 1.25
FRAME_STEP = 50  # so that a small resize keeps the layout
KEY_STEP = 60
PANS = {
    Qt.Key.Key_Left: (1, 0),
    Qt.Key.Key_Right: (-1, 0),
    Qt.Key.Key_Up: (0, 1),
    Qt.Key.Key_Down: (0, -1),
}


class GraphView(QWidget):
    """Keeps the whole picture in view until the user zooms."""

    clicked = Signal(str)  # the id of a box or line, or "" for the background
    double_clicked = Signal(str)
    arrow_double_clicked = Signal(str, str)  # its source and target
    frame_changed = Signal()

    def __init__(self) -> None:
        super().__init__()
        self.picture: Picture | None = None
        self.lit: Collection[str] = ()
        self._legend = Legend((), 0)
        self._legend_is_shown = True
        self._zoom: float | None = None
        self._pan = QPointF()
        self._pressed_at = self._dragged_to = QPointF()
        self._dragged = False
        self._frame = self.frame()
        self.setMouseTracking(True)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setMinimumSize(160, 120)
        self.setAccessibleName("Graph")
        self.setAccessibleDescription("Plus and minus zoom, the arrow keys pan, and 0 fits")

    def sizeHint(self) -> QSize:
        return QSize(480, 360)

    def frame(self) -> tuple[int, int]:
        """The size to lay a picture out for."""
        width, height = self.width(), self.height() - 35
        return max(width // FRAME_STEP, 6) * FRAME_STEP, max(height // FRAME_STEP, 4) * FRAME_STEP

    def show_picture(self, picture: Picture | None) -> None:
        self.picture = picture
        self.show_legend(self._legend_is_shown)

    def show_legend(self, shown: bool) -> None:
        self._legend_is_shown = shown
        self._legend = Legend(self.picture.legend if self.picture and shown else (), self.width())
        self._move(QPointF())

    def light(self, ids: Collection[str]) -> None:
        """Dim all but these boxes and lines, and the arrows between them."""
        self.lit = ids
        self.update()

    def fit(self) -> None:
        self._zoom, self._pan = None, QPointF()
        self.update()

    def zoom(self, factor: float, about: QPointF | None = None) -> None:
        before = self.scale()
        after = min(before * factor, MAX_ZOOM)
        if after <= self._fitting_scale() * 1.001:
            self.fit()
            return
        offset = QPointF() if about is None else about - self._area().center()
        self._zoom, self._pan = after, offset + (self._pan - offset) * (after / before)
        self._move(QPointF())

    def scale(self) -> float:
        return self._zoom or self._fitting_scale()

    def transform(self) -> QTransform:
        """From the picture to this widget."""
        bounds, scale = self._bounds(), self.scale()
        origin = self._area().center() + self._pan - bounds.center() * scale
        return QTransform(scale, 0, 0, scale, origin.x(), origin.y())

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.fillRect(self.rect(), QColor(colours().surface))
            painter.translate(self._area().bottomLeft())
            self._legend.paint(painter, colours())
            if self.picture:
                painter.resetTransform()
                painter.setClipRect(self._area())
                painter.setTransform(self.transform())
                self.picture.paint(painter, colours(), self.lit)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.show_legend(self._legend_is_shown)
        if self._frame != self.frame():
            self._frame = self.frame()
            self.frame_changed.emit()

    def event(self, event: QEvent) -> bool:
        if isinstance(event, QHelpEvent):
            part = self._part_at(QPointF(event.pos()))
            QToolTip.showText(event.globalPos(), tooltip(part.tooltip if part else ""), self)
            return True
        pinch = Qt.NativeGestureType.ZoomNativeGesture
        if isinstance(event, QNativeGestureEvent) and event.gestureType() == pinch:
            self.zoom(1 + event.value(), event.position())
            return True
        return super().event(event)

    def wheelEvent(self, event: QWheelEvent) -> None:
        self.zoom(ZOOM_STEP ** (event.angleDelta().y() / 120), event.position())

    def keyPressEvent(self, event: QKeyEvent) -> None:
        key = Qt.Key(event.key())
        if key in PANS:
            self._move(QPointF(*PANS[key]) * KEY_STEP)
        elif key in (Qt.Key.Key_Plus, Qt.Key.Key_Equal, Qt.Key.Key_Minus):
            self.zoom(1 / ZOOM_STEP if key == Qt.Key.Key_Minus else ZOOM_STEP)
        elif key == Qt.Key.Key_0:
            self.fit()
        elif key == Qt.Key.Key_Escape and self.lit:
            self.clicked.emit("")
        else:
            super().keyPressEvent(event)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self._pressed_at = self._dragged_to = event.position()
        self._dragged = False

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        at = event.position()
        if event.buttons():
            travel = (at - self._pressed_at).manhattanLength()
            self._dragged |= travel >= QApplication.startDragDistance()
            self._move(at - self._dragged_to)
            self._dragged_to = at
        elif isinstance(self._part_at(at), Box | Line):
            self.setCursor(Qt.CursorShape.PointingHandCursor)
        else:
            self.setCursor(
                Qt.CursorShape.OpenHandCursor if self._zoom else Qt.CursorShape.ArrowCursor
            )

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        if not self._dragged and event.button() == Qt.MouseButton.LeftButton:
            part = self._part_at(event.position())
            self.clicked.emit(part.id if isinstance(part, Box | Line) else "")

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        self._dragged = True  # the release that follows is no click
        part = self._part_at(event.position())
        if isinstance(part, Arrow):
            self.arrow_double_clicked.emit(part.source, part.target)
        elif part is None:
            self.fit()
        elif part.id:
            self.double_clicked.emit(part.id)

    def _part_at(self, position: QPointF) -> Line | Box | Arrow | None:
        if not self.picture or not self._area().contains(position):
            return None
        return self.picture.at(self.transform().inverted()[0].map(position))

    def _move(self, step: QPointF) -> None:
        """Pan, though never so far that the picture leaves a gap which it could fill."""
        if self._zoom and self._zoom < self._fitting_scale():
            self._zoom = None
        spare = (self._bounds().size() * self.scale() - self._area().size()) / 2
        x, y = max(spare.width(), 0), max(spare.height(), 0)
        pan = self._pan + step
        self._pan = QPointF(min(max(pan.x(), -x), x), min(max(pan.y(), -y), y))
        self.update()

    def _area(self) -> QRectF:
        return QRectF(0, 0, self.width(), max(self.height() - self._legend.size.height(), 1))

    def _bounds(self) -> QRectF:
        return QRectF(QPointF(), self.picture.size) if self.picture else self._area()

    def _fitting_scale(self) -> float:
        area, bounds = self._area(), self._bounds()
        return min(area.width() / bounds.width(), area.height() / bounds.height(), MAX_FIT)
