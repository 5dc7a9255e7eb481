"""The controls for single values."""

import re
from collections.abc import Sequence
from typing import Any

from PySide6.QtCore import QEvent, QRect, QSize, Qt
from PySide6.QtGui import (
    QFocusEvent,
    QKeyEvent,
    QMouseEvent,
    QPainter,
    QPaintEvent,
    QResizeEvent,
    QWheelEvent,
)
from PySide6.QtWidgets import QCheckBox, QComboBox, QSizePolicy, QTextEdit, QToolTip, QWidget

from hfp.gui.editor.offering import Offer, OfferingLine, entry_offers, leaves_undo, named
from hfp.gui.editor.slots import BLANK, Slot
from hfp.gui.rows import box
from hfp.gui.theme import colours
from hfp.gui.widgets import ENTER, literal, tooltip
from hfp.knowledge.conditions import PATIENT_TERMS
from hfp.knowledge.durations import HOURS
from hfp.knowledge.references import named_by
from hfp.knowledge.spelling import number_text
from hfp.knowledge.wording import read_number

SET_BY_OTHER_EDITS = ("reviewed_by", "source")
MARGIN = 5  # around a paragraph's text


def doubt(widget: QWidget, doubted: bool, reason: str = "") -> None:
    if bool(widget.property("doubted")) != doubted:
        widget.setProperty("doubted", doubted)
        widget.style().polish(widget)
    widget.setAccessibleDescription(reason)
    if reason:
        QToolTip.showText(widget.mapToGlobal(widget.rect().bottomLeft()), tooltip(reason), widget)


class Line(OfferingLine):
    """Text that is put on Enter or on leaving. Escape takes the typing back."""

    def __init__(self, slot: Slot) -> None:
        super().__init__()
        self.slot = slot
        self.setAccessibleName(slot.label)
        self.setMinimumWidth(40)
        if slot.shape.default not in (None, "", []):
            self.setPlaceholderText(self.written(slot.shape.default))
        if slot.name in SET_BY_OTHER_EDITS:
            slot.drafts.changed.connect(self.display)
        self.editingFinished.connect(self.commit)
        self.display()

    def written(self, value: Any) -> str:
        return str(value)

    def read(self, text: str) -> Any:
        return text

    def offers(self, text: str) -> Sequence[Offer]:
        return [(key, key) for key in self.slot.keys or () if text.lower() in key.lower()]

    def display(self) -> None:
        value = self.slot.get()
        self._shown = "" if value in (None, BLANK) else self.written(value)
        self.setText(self._shown)
        self.setCursorPosition(0)
        doubt(self, value == BLANK)

    def commit(self) -> None:
        text = self.text().strip()
        if text == self._shown or self.is_offering():
            return
        try:
            self.slot.put(self.read(text)) if text else self.slot.clear()
        except ValueError as error:
            doubt(self, True, str(error))
        else:
            self.display()
            if self.hasFocus():
                self.selectAll()

    def take(self, value: Any) -> None:
        self.setText(value)
        self.commit()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Escape and self.text() != self._shown:
            self.display()
        else:
            super().keyPressEvent(event)


class NumberLine(Line):
    """A probability also shows as a bar."""

    def __init__(self, slot: Slot) -> None:
        super().__init__(slot)
        self._just_entered = False
        self.setAlignment(Qt.AlignmentFlag.AlignRight)
        self.setSizePolicy(QSizePolicy.Policy.Maximum, QSizePolicy.Policy.Fixed)

    def sizeHint(self) -> QSize:
        return QSize(
            self.fontMetrics().horizontalAdvance("0.000001") + 14, super().sizeHint().height()
        )

    def written(self, value: Any) -> str:
        return number_text(value)

    def read(self, text: str) -> Any:
        return read_number(text, self.slot.shape)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        super().mousePressEvent(event)
        if self._just_entered:
            self.selectAll()
        self._just_entered = False

    def focusInEvent(self, event: QFocusEvent) -> None:
        super().focusInEvent(event)
        self._just_entered = event.reason() == Qt.FocusReason.MouseFocusReason

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        if self.slot.shape.is_probability and self._shown:
            length = round(float(self._shown) * (self.width() - 6))
            with QPainter(self) as painter:
                box(painter, QRect(3, self.height() - 4, length + 1, 3), colours().accent)


class NumbersLine(Line):
    def written(self, value: Any) -> str:
        return "; ".join(map(number_text, value))

    def read(self, text: str) -> Any:
        parts = filter(None, re.split(r"[;\s]+|,\s+", text))
        return [read_number(part, self.slot.shape.parts[0]) for part in parts]


class WordsLine(Line):
    def written(self, value: Any) -> str:
        return "; ".join(value)

    def read(self, text: str) -> Any:
        return [word.strip() for word in text.split(";") if word.strip()]


class DurationLine(Line):
    def offers(self, text: str) -> Sequence[Offer]:
        count = re.match(r"[\d.]*", text.strip())
        spans = [f"{count[0] if count else ''} {unit}s".strip() for unit in HOURS]
        return [(span, span) for span in spans if span.startswith(text.strip())]


class ConditionLine(Line):
    def __init__(self, slot: Slot) -> None:
        super().__init__(slot)
        self.setPlaceholderText("such as: male and age > 50")

    def offers(self, text: str) -> Sequence[Offer]:
        head, _, word = text.rpartition(" ")
        if len(word) < 2 or word in ("and", "or", "not", "of", "is") or word[0].isdigit():
            return ()
        ids = [*sorted(PATIENT_TERMS), *self.slot.drafts.knowledge.entries]
        offers = entry_offers(self.slot.drafts, word, ids)
        return [(f"{id}: {shown}", f"{head} {id}".strip()) for shown, id in offers]


class IdLine(Line):
    """An entry, shown and chosen by its name."""

    def written(self, value: Any) -> str:
        return self.slot.drafts.knowledge.name(value)

    def read(self, text: str) -> Any:
        if id := named(self.slot.drafts, text, self._ids()):
            return id
        raise ValueError(f"Choose a {self.slot.shape.role} from the list")

    def offers(self, text: str) -> Sequence[Offer]:
        return entry_offers(self.slot.drafts, text, self._ids())

    def _ids(self) -> list[str]:
        return list(named_by(self.slot.drafts.knowledge, self.slot.shape.role))


class Paragraph(QTextEdit):
    """Longer text, as tall as it needs to be."""

    def __init__(self, slot: Slot) -> None:
        super().__init__()
        self.slot, self._is_list = slot, slot.shape.kind == "list"
        self.document().setDocumentMargin(MARGIN)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Fixed)
        self.setAcceptRichText(False)
        self.setTabChangesFocus(True)
        self.setAccessibleName(slot.label)
        hint = slot.source if slot.name == "source" else ""
        self._hint = "separated by semicolons" if self._is_list else hint
        self.setFrameShape(QTextEdit.Shape.NoFrame)
        self.viewport().setAutoFillBackground(False)
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self._shown = ""
        self.display()
        self.textChanged.connect(self._fit)
        if slot.name in SET_BY_OTHER_EDITS:
            slot.drafts.changed.connect(self.display)
        doubt(self, slot.get() == BLANK)

    def display(self) -> None:
        value = self.slot.get() or ""
        if (text := "; ".join(value) if self._is_list else value) != self._shown:
            self.setPlainText(text)
            self._shown = self.toPlainText()

    def event(self, event: QEvent) -> bool:
        return not leaves_undo(event, self.document().isUndoAvailable()) and super().event(event)

    def commit(self) -> None:
        if (text := self.toPlainText()) != self._shown:
            self._shown = text
            self.document().clearUndoRedoStacks()
            words = [word.strip() for word in re.split(r"[;\n]", text) if word.strip()]
            value = words if self._is_list else text.strip()
            self.slot.put(value) if value else self.slot.clear()
            doubt(self, self.slot.get() == BLANK)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in ENTER and not event.modifiers():
            self.commit()
        else:
            super().keyPressEvent(event)

    def paintEvent(self, event: QPaintEvent) -> None:
        look = colours()
        edge = look.accent if self.hasFocus() else look.border
        with QPainter(self.viewport()) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            tones = (look.danger_soft, look.danger) if self.property("doubted") else ("", edge)
            box(painter, self.viewport().rect(), *tones)
            if self.document().isEmpty():  # Qt's own placeholder is cut off after one line
                painter.setPen(look.muted)
                painter.drawText(self._inside(), Qt.TextFlag.TextWordWrap, self._hint)
        super().paintEvent(event)

    def focusOutEvent(self, event: QFocusEvent) -> None:
        super().focusOutEvent(event)
        self.commit()

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._fit()

    def _inside(self) -> QRect:
        return self.viewport().rect().adjusted(MARGIN, MARGIN, -MARGIN, -MARGIN)

    def _fit(self) -> None:
        hint = self._hint if self.document().isEmpty() else ""
        lines = self.fontMetrics().boundingRect(self._inside(), Qt.TextFlag.TextWordWrap, hint)
        least = max(lines.height(), self.fontMetrics().height()) + 2 * MARGIN
        self.setFixedHeight(round(max(self.document().size().height(), least)))


class Flag(QCheckBox):
    def __init__(self, slot: Slot) -> None:
        super().__init__(literal(slot.label))
        self.setAccessibleName(slot.label)
        self.setChecked(bool(slot.shape.default if slot.get() is None else slot.get()))
        self.toggled.connect(slot.put)


class Options(QComboBox):
    def __init__(self, slot: Slot) -> None:
        super().__init__()
        self.slot = slot
        self.setAccessibleName(slot.label)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
        self.setPlaceholderText("choose…")
        if slot.optional and slot.shape.default is None:
            self.addItem("none", None)
        for option in slot.shape.options:
            self.addItem(option.replace("_", " "), option)
        self._display()
        self.activated.connect(self._put)

    def wheelEvent(self, event: QWheelEvent) -> None:
        event.ignore()  # scrolling the page must not change a value

    def _display(self) -> None:
        value = self.slot.get() or self.slot.shape.default
        self.setCurrentIndex(0 if value is None and self.slot.optional else self.findData(value))

    def _put(self) -> None:
        try:
            self.slot.put(self.currentData())
        except ValueError as error:
            doubt(self, False, str(error))
            self._display()
