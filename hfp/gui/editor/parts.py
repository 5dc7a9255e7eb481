"""The small widgets that the editor's pages are made of."""

from collections.abc import Callable

from PySide6.QtCore import QEvent, QSize, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QPalette
from PySide6.QtWidgets import (
    QAbstractButton,
    QApplication,
    QLabel,
    QScrollArea,
    QSizePolicy,
    QToolButton,
    QWidget,
)

from hfp.gui.layouts import column
from hfp.gui.rows import LEFT
from hfp.gui.theme import colours
from hfp.gui.widgets import clear, label, tooltip

MARGIN = 10
SIGN_SIZE = 22
REMARK_GAP = 5  # under a remark, which belongs to the line above it


class Caption(QAbstractButton):
    """One line of plain text, cut to fit. With an action it is a link."""

    def __init__(
        self, text: str = "", act: Callable[[], object] | None = None, muted: bool = False
    ):
        super().__init__()
        self._muted, self._is_link = muted, act is not None
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus if act else Qt.FocusPolicy.NoFocus)
        self.say(text)
        if act:
            self.setAttribute(Qt.WidgetAttribute.WA_Hover)
            self.setCursor(Qt.CursorShape.PointingHandCursor)
            self.clicked.connect(lambda: act())

    def say(self, text: str) -> None:
        self.words = " ".join(text.split())
        self.setAccessibleName(text)
        self.setToolTip(tooltip(text))
        self.update()

    def sizeHint(self) -> QSize:
        return QSize(40, self.fontMetrics().height()).grownBy(self.contentsMargins())

    def paintEvent(self, event: QPaintEvent) -> None:
        look, font = colours(), self.font()
        is_lit = self._is_link and (self.underMouse() or self.hasFocus())
        font.setUnderline(is_lit)
        words = self.fontMetrics().elidedText(self.words, Qt.TextElideMode.ElideRight, self.width())
        with QPainter(self) as painter:
            painter.setFont(font)
            painter.setPen(
                QColor(look.accent if is_lit else look.muted if self._muted else look.text)
            )
            painter.drawText(self.contentsRect(), LEFT, words)


class Page(QScrollArea):
    """A scrolling column."""

    def __init__(self) -> None:
        super().__init__()
        self.setFrameShape(QScrollArea.Shape.NoFrame)
        self.setWidgetResizable(True)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        holder = QWidget()
        self._content = column()
        column(self._content, margin=MARGIN, parent=holder).addStretch()
        self.setWidget(holder)
        holder.setBackgroundRole(QPalette.ColorRole.Base)

    def show_content(self, content: QWidget, keep_position: bool) -> None:
        position = self.verticalScrollBar().value() if keep_position else 0
        clear(self._content)
        self._content.addWidget(content)
        content.show()
        self.verticalScrollBar().setValue(position)


class Footer(QWidget):
    """Set off from the page above it."""

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.fillRect(self.rect(), QColor(colours().window))
            painter.fillRect(0, 0, self.width(), 1, QColor(colours().border))


def title(text: str = "") -> QLabel:
    widget = label(text, "subtitle")
    widget.setContentsMargins(MARGIN, 0, MARGIN, 0)
    return widget


def scroll_to(widget: QWidget) -> None:
    page = widget.parentWidget()
    while page and not isinstance(page, Page):
        page = page.parentWidget()
    if isinstance(page, Page):
        QApplication.sendPostedEvents(None, QEvent.Type.LayoutRequest)
        page.ensureWidgetVisible(widget, 0, 60)


def sign(text: str, name: str, act: Callable[[], object]) -> QToolButton:
    """A button that shows one character, and says its name when pointed at."""
    widget = QToolButton(autoRaise=True)
    widget.setText(text)
    widget.setFixedSize(SIGN_SIZE, SIGN_SIZE)
    widget.setAccessibleName(name)
    widget.setToolTip(tooltip(name))
    widget.setFocusPolicy(Qt.FocusPolicy.StrongFocus)  # so that what is being typed is put first
    widget.clicked.connect(lambda: act())
    return widget
