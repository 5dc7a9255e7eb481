"""Small parts that every panel uses."""

from collections.abc import Callable
from html import escape
from typing import TypeVar

from PySide6.QtCore import Qt, SignalInstance
from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import (
    QLabel,
    QLayout,
    QPushButton,
    QScrollArea,
    QSizePolicy,
    QWidget,
)

from hfp.gui.layouts import column

W = TypeVar("W", bound=QWidget)
ENTER = (Qt.Key.Key_Return, Qt.Key.Key_Enter)
CHOOSE = (*ENTER, Qt.Key.Key_Space)


class LivePanel(QWidget):
    """Calls `refresh` after any of the signals: at once while it is visible, else when shown."""

    def __init__(self, *signals: SignalInstance) -> None:
        super().__init__()
        self._outdated = True
        for signal in signals:
            signal.connect(self.invalidate)

    def refresh(self) -> None:
        raise NotImplementedError

    def invalidate(self) -> None:
        self._outdated = not self.isVisible()
        if not self._outdated:
            self.refresh()

    def showEvent(self, event: QShowEvent) -> None:
        super().showEvent(event)
        if self._outdated:
            self.invalidate()


def label(text: str = "", role: str = "", wrap: bool = True) -> QLabel:
    """A label whose text is never taken for markup."""
    return styled(QLabel(text, textFormat=Qt.TextFormat.PlainText, wordWrap=wrap), role)


def button(text: str, clicked: Callable[[], object], role: str = "") -> QPushButton:
    widget = styled(QPushButton(literal(text)), role)
    widget.setFlat(role in ("link", "item", "name"))
    widget.setCursor(Qt.CursorShape.PointingHandCursor)
    widget.clicked.connect(lambda: clicked())
    return widget


def literal(text: str) -> str:
    """Text for a button or menu, where an ampersand would otherwise mark a shortcut."""
    return text.replace("&", "&&")


def tooltip(text: str) -> str:
    """Text for a tooltip, which Qt would otherwise read as markup."""
    return "<qt>" + escape(text).replace("\n", "<br>") + "</qt>" if text else ""


def tab_into(container: QWidget, after: QWidget) -> None:
    """Widgets made late would otherwise come last in the whole window's tab order."""
    for widget in container.findChildren(QWidget):
        takes_tab = widget.focusPolicy().value & Qt.FocusPolicy.TabFocus.value
        if takes_tab and widget.isVisibleTo(container) and not widget.focusProxy():
            QWidget.setTabOrder(after, widget)
            after = widget


def clear(layout: QLayout) -> None:
    while item := layout.takeAt(0):
        if widget := item.widget():
            widget.hide()
            widget.deleteLater()
        elif inner := item.layout():
            clear(inner)


class Fitted(QScrollArea):
    """As tall as its `column` needs, up to a share of its parent; beyond that it scrolls."""

    def __init__(self, name: str, share: float) -> None:
        super().__init__(widgetResizable=True)
        self.setAccessibleName(name)
        self._share = share
        self.setFrameShape(QScrollArea.Shape.NoFrame)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        self.content = QWidget()
        self.column = column(parent=self.content)
        self.setWidget(self.content)

    def refit(self) -> None:
        if parent := self.parentWidget():
            self.column.invalidate()
            width = parent.width()
            needed = (
                max(self.column.totalHeightForWidth(width), 0) or self.column.sizeHint().height()
            )
            self.setFixedHeight(min(needed + 2, int(parent.height() * self._share)))


def styled(widget: W, role: str) -> W:
    """The widget, in one of the theme's looks."""
    widget.setProperty("role", role)
    return widget


def scrolling(content: QWidget, name: str) -> QScrollArea:
    """A surface on which the content scrolls up and down."""
    area = named(styled(QScrollArea(widgetResizable=True), "surface"), name)
    area.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
    area.setWidget(styled(content, "surface"))
    return area


def named(widget: W, name: str) -> W:
    """The widget, with the name that a screen reader gives it."""
    widget.setAccessibleName(name)
    return widget
