"""A control for any value, built from its shape. A new table or field needs no code here."""

from collections.abc import Collection
from functools import partial
from typing import Any

from PySide6.QtCore import Qt, QTimer
from PySide6.QtWidgets import QComboBox, QLineEdit, QMenu, QTextEdit, QWidget

from hfp.gui.editor import fields
from hfp.gui.editor.folding import Folding, Nested
from hfp.gui.editor.parts import REMARK_GAP, Caption, scroll_to, sign
from hfp.gui.editor.shares import Shares
from hfp.gui.editor.slots import BLANK, Slot, blank
from hfp.gui.layouts import Part, column, row
from hfp.gui.widgets import button, clear, label, literal, tooltip
from hfp.knowledge.shapes import Shape
from hfp.knowledge.wording import field_label, help_text, value_text

PARAGRAPHS = ("source", "note", "reason", "scope")
LAST = ("source", "note", "reviewed_by")  # they speak of the fields above them
ORDERED = ("given",)  # mappings whose order has a meaning
SHOWN_AT_FIRST, LEAST_HIDDEN = 6, 3  # rows of a long list
MAX_UNFOLDED = 2  # records in a list; more than this start folded
_LINES: dict[str, type[fields.Line]] = {
    "": fields.Line,
    "duration": fields.DurationLine,
    "condition": fields.ConditionLine,
}


def control(slot: Slot) -> QWidget:
    shape = slot.shape
    match shape.kind:
        case "text" if slot.name in PARAGRAPHS:
            return fields.Paragraph(slot)
        case "text":
            return _LINES.get(shape.role, fields.IdLine)(slot)
        case "number":
            return fields.NumberLine(slot)
        case "flag":
            return fields.Flag(slot)
        case "choice":
            return fields.Options(slot)
        case "tuple":
            return _side_by_side(slot)
        case "list" if slot.scale and shape.parts[0].is_probability:
            return Shares(slot)
        case "list" if shape.parts[0].kind == "number":
            return fields.NumbersLine(slot)
        case "list" if _is_words(shape):
            return fields.Paragraph(slot) if slot.name else fields.WordsLine(slot)
        case "list" | "mapping":
            return Items(slot)
    return Form(slot.as_record())


def focus(widget: QWidget) -> None:
    """Goes to the first thing in a widget that can be typed in, an empty one if there is one."""
    widget.show()
    kinds = (QLineEdit, QTextEdit, QComboBox)
    found = [one for one in (widget, *widget.findChildren(QWidget)) if isinstance(one, kinds)]
    if shown := [one for one in found if one is widget or one.isVisibleTo(widget)]:
        target = max(shown, key=lambda one: bool(one.property("doubted")))
        target.setFocus(Qt.FocusReason.TabFocusReason)
        if isinstance(target, QLineEdit):
            target.selectAll()
        QTimer.singleShot(0, target, partial(scroll_to, target))


def shown_at_first(count: int) -> int:
    return count if count < SHOWN_AT_FIRST + LEAST_HIDDEN else SHOWN_AT_FIRST


def _is_words(shape: Shape) -> bool:
    return shape.kind == "list" and shape.parts[0].kind == "text" and not shape.parts[0].role


def _fits_a_row(shape: Shape) -> bool:
    return shape.kind in ("text", "number", "choice", "flag", "tuple") or _is_words(shape)


def _side_by_side(slot: Slot) -> QWidget:
    widget, parts = QWidget(), [control(slot.inner(n)) for n in range(len(slot.shape.parts))]
    if len(parts) == 2 and all(part.kind == "number" for part in slot.shape.parts):
        parts.insert(1, label("to", "muted", wrap=False))
    row(*parts, parent=widget)
    return widget


class Form(QWidget):
    """A record's fields: those that have a value or are `always` shown, and a menu of the rest."""

    def __init__(
        self,
        slot: Slot,
        always: Collection[str] = (),
        never: Collection[str] = (),
        first: Collection[str] = (),
    ) -> None:
        super().__init__()
        self.slot = slot
        self.controls: dict[str, QWidget] = {}
        self._blocks: dict[str, QWidget] = {}
        self.names = [name for name in slot.shape.fields if name not in never]
        self.names.sort(key=lambda name: (name not in first, name in LAST))
        self._more = button("More fields…", self._offer_more, "link")
        self._column = column(gap=8, parent=self)
        self._column.addWidget(self._more, alignment=Qt.AlignmentFlag.AlignLeft)
        data = slot.get() or {}
        for name in self.names:
            if name in data or name in always or slot.shape.fields[name].required:
                self._show(name)

    def reveal(self, name: str) -> QWidget:
        """The control of a field, shown first if need be."""
        if name not in self.controls:
            slot = self.slot.inner(name)
            if slot.shape.kind in ("record", "tuple"):
                slot.put(blank(slot.shape))
            self._show(name)
            self._blocks[name].show()
            if isinstance(items := self.controls[name], Items):
                items.add()
        return self.controls[name]

    def _show(self, name: str) -> None:
        slot, block = self.slot.inner(name), QWidget()
        shape = slot.shape
        widget = self.controls[name] = control(slot)
        title = label(slot.label, "heading", wrap=False)
        head = row((widget if shape.kind == "flag" else title, 1))
        lines = column(head, gap=2, parent=block)
        if shape.help:
            lines.addWidget(label(help_text(shape), "muted"))
        if shape.kind in ("number", "choice", "tuple") or shape.role == "duration":
            head.addWidget(widget)
            if shape.kind != "tuple" and shape.kind != "number":
                widget.setFixedWidth(130)
        elif shape.kind != "flag":
            lines.addWidget(Nested(widget) if isinstance(widget, Form) else widget)
        if slot.optional and shape.kind in ("record", "tuple"):
            head.addWidget(sign("×", f"Remove {slot.label.lower()}", partial(self._remove, name)))
        position = sum(one in self._blocks for one in self.names[: self.names.index(name)])
        self._blocks[name] = block
        self._column.insertWidget(position, block)
        self._more.setVisible(len(self._blocks) < len(self.names))

    def _remove(self, name: str) -> None:
        del self.controls[name]
        block = self._blocks.pop(name)
        self._column.removeWidget(block)
        block.hide()
        block.deleteLater()
        self._more.show()
        self.slot.inner(name).clear()

    def _offer_more(self) -> None:
        menu = QMenu(self._more, toolTipsVisible=True)
        menu.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        for name in (name for name in self.names if name not in self.controls):
            action = menu.addAction(literal(field_label(name)), partial(self._add, name))
            action.setToolTip(tooltip(help_text(self.slot.shape.fields[name])))
        menu.popup(self._more.mapToGlobal(self._more.rect().bottomLeft()))

    def _add(self, name: str) -> None:
        focus(self.reveal(name))


class Items(QWidget):
    """A list or mapping, a row for each item."""

    def __init__(self, slot: Slot) -> None:
        super().__init__()
        self.slot, self._is_mapping = slot, slot.shape.kind == "mapping"
        self.rows: list[QWidget] = []
        self._is_whole = False
        self._rows = column(gap=3)
        add = button("+ Add", self.add, "link")
        add.setAccessibleName(f"Add to {slot.label.lower()}")
        column(self._rows, gap=0, parent=self).addWidget(add, alignment=Qt.AlignmentFlag.AlignLeft)
        self._build()

    def add(self) -> None:
        items, new = self._items(), blank(self.slot.shape.parts[-1])
        self._is_whole = True
        if self._is_mapping and BLANK in dict(items):
            self._show_all()
        else:
            self._put([*items, (BLANK, new) if self._is_mapping else new])
        if isinstance(last := self.rows[-1], Folding):
            last.unfold()
        focus(last)

    def _items(self) -> list[Any]:
        value = self.slot.get() or blank(self.slot.shape)
        return list(value.items() if self._is_mapping else value)

    def _put(self, items: list[Any]) -> None:
        clear(self._rows)
        self.slot.put(dict(items) if self._is_mapping else items)
        self._build()

    def _build(self) -> None:
        count = len(self._items())
        shown = count if self._is_whole else shown_at_first(count)
        self.rows = [self._row(index) for index in range(shown)]
        for index, one in enumerate(self.rows):
            self._rows.addWidget(one)
            is_early = self.slot.name in ORDERED and index < MAX_UNFOLDED
            if isinstance(one, Folding) and (count <= MAX_UNFOLDED or is_early):
                one.unfold()
        if shown < count:
            self._rows.addWidget(button(f"Show all {count}", self._show_all, "link"))

    def _show_all(self) -> None:
        self._is_whole = True
        clear(self._rows)
        self._build()

    def _row(self, index: int) -> QWidget:
        key, value = self.slot.pair(index) if self._is_mapping else (None, self.slot.inner(index))
        head = [control(key)] if key else []
        signs = [sign("×", "Remove", partial(self._remove, index))]
        if self.slot.name in ORDERED or (key is None and value.shape.kind == "record"):
            signs.insert(0, sign("↑", "Move up", partial(self._raise, index)))
            signs[0].setEnabled(index > 0)
        if _fits_a_row(value.shape):
            widget = QWidget()
            cell = control(value)
            parts: list[Part] = [(cell, 1), *signs]
            if key and key.shape.kind == "number":
                parts = [*head, label("→", "muted", wrap=False), cell, *signs, None]
            elif key:
                parts = [(head[0], 1), (cell, 2 * _is_words(value.shape)), *signs]
            row(*parts, gap=3, parent=widget)
            return widget
        if value.shape.kind == "either":
            record = value.as_record()
            first = next(iter(record.shape.fields))
            widget = Folding("Details", lambda: Form(record, never=[first]))
            head.append(control(record.inner(first)))
        else:
            widget = Folding("Details", lambda: control(value))
        summary = Caption(act=widget.fold, muted=bool(head))
        lead, *rest = head or [summary]
        widget.lines.addLayout(row((lead, 1), *rest, widget.toggle, *signs, gap=3))
        if head:
            summary.setContentsMargins(0, 0, 0, REMARK_GAP)
            widget.lines.addWidget(summary)

        def sum_up() -> None:
            summary.say(value_text(value.drafts.knowledge, value.get(), value.shape))
            summary.setVisible(not head or (not widget.body and value.shape.kind != "either"))

        widget.folded = sum_up
        sum_up()
        return widget

    def _remove(self, index: int) -> None:
        items = self._items()
        self._put(items[:index] + items[index + 1 :])

    def _raise(self, index: int) -> None:
        items = self._items()
        items[index - 1 : index + 1] = items[index], items[index - 1]
        self._put(items)
