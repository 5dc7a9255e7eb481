"""The questions asked before an entry is added, renamed or deleted."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QDialog, QDialogButtonBox, QLineEdit, QWidget

from hfp.errors import HfpError
from hfp.gui.editor.drafts import Drafts
from hfp.gui.editor.forms import focus
from hfp.gui.editor.listing import Item, Listing
from hfp.gui.editor.tabs import use_items
from hfp.gui.layouts import column
from hfp.gui.widgets import label
from hfp.knowledge.base import Knowledge
from hfp.knowledge.catalogue import Kind
from hfp.knowledge.editing import Key, check_id, entry_at, set_value
from hfp.knowledge.uses import can_rename, rename, uses


class Prompt(QDialog):
    """A dialog with one action, and a place to say why that was refused."""

    def __init__(self, parent: QWidget, title: str, verb: str) -> None:
        super().__init__(parent)
        self.setWindowTitle(title)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.setMinimumWidth(400)
        self.problem = label(role="danger")
        self.body = column(gap=6)
        buttons = QDialogButtonBox(QDialogButtonBox.StandardButton.Cancel, parent=self)
        self.confirm = buttons.addButton(verb, QDialogButtonBox.ButtonRole.AcceptRole)
        buttons.accepted.connect(self.accept)
        buttons.rejected.connect(self.reject)
        column(self.body, self.problem, buttons, margin=14, gap=10, parent=self)
        self.confirm.setDefault(True)
        self.problem.hide()

    def line(self, title: str, text: str = "") -> QLineEdit:
        line = QLineEdit(text)
        line.setAccessibleName(title)
        self.body.addWidget(label(title))
        self.body.addWidget(line)
        return line

    def close_after(self, act: Callable[[], None]) -> None:
        try:
            act()
        except HfpError as error:
            self.refuse(error)
        else:
            super().accept()

    def refuse(self, error: Exception) -> None:
        self.problem.setText(str(error))
        self.problem.show()


class Question(Prompt):
    """Stays open, and says why, while `act` raises an HfpError."""

    def __init__(self, parent: QWidget, title: str, verb: str, act: Callable[[], None]) -> None:
        super().__init__(parent, title, verb)
        self._act = act

    def accept(self) -> None:
        self.close_after(self._act)


def ask_to_add(parent: QWidget, drafts: Drafts, kind: Kind, suggestion: str) -> None:
    def act() -> None:
        if not name.text().strip():
            raise HfpError("Give it a name.")
        key = drafts.begin(kind, name.text().strip())
        draft = drafts.waiting.get(key)
        first = ("prior",) if "prior" in drafts.slot(key).shape.fields else ()
        drafts.opened.emit(key, draft.place if draft else first)

    question = Question(parent, f"New {kind.name.lower()}", "Add", act)
    name = question.line("Name", suggestion)
    name.setFocus()
    question.open()


def ask_to_rename(parent: QWidget, drafts: Drafts, key: Key) -> None:
    has_name, old_name = hasattr(entry_at(drafts.knowledge, key), "name"), drafts.name(key)

    def act() -> None:
        knowledge, new_id = drafts.knowledge, id.text().strip()
        if has_name and name.text().strip() != old_name:
            knowledge = set_value(knowledge, key, ("name",), name.text().strip() or None)
        if new_id == key[1]:
            finish(new_id, knowledge)
        else:
            check_id(knowledge, (key[0], new_id), heir=key)
            done = partial(finish, new_id)
            drafts.session.run("rename", lambda cancelled: rename(knowledge, key, new_id), done)

    def finish(new_id: str, knowledge: Knowledge) -> None:
        drafts.apply(knowledge, f"Rename {old_name}")
        drafts.opened.emit((key[0], new_id), ())

    question = Question(parent, "Rename", "Rename", act)
    name = question.line("Name", old_name)
    id = question.line("Id, as files and conditions write it", key[1])
    name.setEnabled(has_name)
    id.setEnabled(can_rename(key))
    question.body.addWidget(label("Its links follow, and saved cases still open.", "muted"))
    focus(name if has_name else id)
    question.setTabOrder(name, id)
    question.open()


def ask_to_delete(parent: QWidget, drafts: Drafts, key: Key, after: Knowledge) -> None:
    knowledge, name = drafts.knowledge, drafts.name(key)
    lost = [one for one in knowledge.files if one not in after.files and one != key]
    items = [Item(one, drafts.name(one), aside="deleted too", look="danger") for one in lost]
    items += use_items(drafts, [use for use in uses(knowledge, key) if use.key in after.files])
    question = Question(parent, "Delete", "Delete", lambda: drafts.apply(after, f"Delete {name}"))
    reach = "It is also taken out of these:" if items else "No other entry names it."
    question.body.addWidget(label(f"Delete {name}? {reach}"))
    if items:
        listing = Listing("What goes with it", lambda use: None)
        listing.show_rows(items)
        question.body.addWidget(listing)
        question.resize(480, 440)
    question.body.addWidget(label("Undo brings all of it back.", "muted"))
    question.open()
