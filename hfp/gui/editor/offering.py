"""Lines that offer entries to choose from as one types."""

from collections.abc import Callable, Sequence
from typing import Any

from PySide6.QtCore import QEvent, QModelIndex, QObject, QRect
from PySide6.QtGui import (
    QFocusEvent,
    QKeyEvent,
    QKeySequence,
    QMouseEvent,
    QStandardItem,
    QStandardItemModel,
)
from PySide6.QtWidgets import QCompleter, QLineEdit

from hfp.gui.editor.drafts import Drafts
from hfp.gui.widgets import ENTER
from hfp.knowledge.catalogue import find, folded, kind_of
from hfp.knowledge.editing import entry_at, key_of

MAX_OFFERS = 40
Offer = tuple[str, Any]  # what is shown, and what choosing it gives


def leaves_undo(event: QEvent, has_typing: bool) -> bool:
    """Whether a field should let this key reach the window's Undo or Redo."""
    keys = (QKeySequence.StandardKey.Undo, QKeySequence.StandardKey.Redo)
    if has_typing or event.type() != QEvent.Type.ShortcutOverride:
        return False
    return isinstance(event, QKeyEvent) and any(map(event.matches, keys))


class OfferingLine(QLineEdit):
    """A line that offers completions as one types, or when it is clicked while empty."""

    def __init__(self) -> None:
        super().__init__()
        self._offers: Sequence[Offer] = ()
        self._completer: QCompleter | None = None
        self.textEdited.connect(self._offer)

    def offers(self, text: str) -> Sequence[Offer]:
        return ()

    def take(self, value: Any) -> None:
        raise NotImplementedError

    def focusInEvent(self, event: QFocusEvent) -> None:
        super().focusInEvent(event)
        self.installEventFilter(self)  # only now, as watching every field slows the page

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        return leaves_undo(event, self.isModified())

    def mousePressEvent(self, event: QMouseEvent) -> None:
        super().mousePressEvent(event)
        if not self.text():
            self._offer("")

    def keyPressEvent(self, event: QKeyEvent) -> None:
        popup = self._completer.popup() if self._completer else None
        if popup and popup.isVisible() and event.key() in ENTER:
            popup.hide()
            if chosen := popup.selectionModel().selectedIndexes():
                self._choose(chosen[0])
            else:
                super().keyPressEvent(event)
            event.accept()  # or the completer would go on to choose for itself
        else:
            super().keyPressEvent(event)

    def is_offering(self) -> bool:
        popup = self._completer and self._completer.popup()
        return bool(popup and popup.isVisible())

    def _offer(self, text: str) -> None:
        self._offers = self.offers(text)
        if self._completer is None:
            if not self._offers:
                return
            self._model = QStandardItemModel(self)
            self._completer = QCompleter(self._model, self)
            self._completer.setCompletionMode(QCompleter.CompletionMode.UnfilteredPopupCompletion)
            self._completer.setMaxVisibleItems(10)
            self._completer.setWidget(self)
            self._completer.activated[QModelIndex].connect(self._choose)  # type: ignore[index]
        self._model.clear()
        self._model.appendColumn([QStandardItem(shown) for shown, _ in self._offers])
        self._completer.complete(QRect(0, 0, max(self.width(), 280), self.height()))

    def _choose(self, index: QModelIndex) -> None:
        self.take(self._offers[index.row()][1])


class Chooser(OfferingLine):
    """Chooses one of some entries for an action."""

    def __init__(
        self, prompt: str, offers: Callable[[str], Sequence[Offer]], take: Callable[[Any], None]
    ) -> None:
        super().__init__()
        self._find, self._take = offers, take
        self.setPlaceholderText(prompt)
        self.setAccessibleName(prompt)
        self.returnPressed.connect(self._take_best)

    def offers(self, text: str) -> Sequence[Offer]:
        return self._find(text)

    def take(self, value: Any) -> None:
        self.setText("")
        self._take(value)

    def _take_best(self) -> None:
        if self.text().strip() and (offers := self.offers(self.text())):
            self.take(offers[0][1])


def entry_offers(drafts: Drafts, text: str, ids: Sequence[str]) -> list[Offer]:
    knowledge = drafts.knowledge
    keys = {id: key_of(knowledge, id) for id in ids}
    names = {id: knowledge.name(id) for id, key in keys.items() if key is None}
    offers = [(name, id) for id, name in names.items() if folded(text) in folded(name)]
    for key in find(knowledge, text, filter(None, keys.values()))[:MAX_OFFERS]:
        kind = kind_of(key[0], entry_at(knowledge, key))
        offers.append((f"{drafts.name(key)}  ({kind.name.lower()})", key[1]))
    return offers


def named(drafts: Drafts, text: str, ids: Sequence[str]) -> str | None:
    """The one entry that a text can mean."""
    if text in ids:
        return text
    exact = [id for id in ids if folded(drafts.knowledge.name(id)) == folded(text)]
    found = exact or [id for _, id in entry_offers(drafts, text, ids)]
    return found[0] if len(found) == 1 else None
