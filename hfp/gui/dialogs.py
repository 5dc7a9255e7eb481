"""The few questions that stop the window until they are answered."""

from pathlib import Path
from typing import Literal

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QFileDialog, QMessageBox, QWidget

Button = QMessageBox.StandardButton


def ask_to_save(parent: QWidget, what: str) -> Literal["save", "discard", "cancel"]:
    buttons = Button.Save | Button.Discard | Button.Cancel
    question = f"Save the changes to {what}?"
    box = QMessageBox(QMessageBox.Icon.Question, "Unsaved changes", question, buttons, parent)
    box.setTextFormat(Qt.TextFormat.PlainText)
    box.setDefaultButton(Button.Save)
    answer = box.exec()
    box.deleteLater()
    return "save" if answer == Button.Save else "discard" if answer == Button.Discard else "cancel"


def file_to_open(parent: QWidget, title: str, folder: Path, kinds: str) -> Path | None:
    name, _ = QFileDialog.getOpenFileName(parent, title, str(folder), kinds)
    return Path(name) if name else None


def folder_to_open(parent: QWidget, title: str, folder: Path) -> Path | None:
    name = QFileDialog.getExistingDirectory(parent, title, str(folder))
    return Path(name) if name else None


def file_to_save(parent: QWidget, title: str, proposal: Path, kinds: str) -> Path | None:
    """The dialog itself adds a missing suffix, so that it asks before replacing that file."""
    dialog = QFileDialog(parent, title, str(proposal), kinds)
    dialog.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)
    dialog.setDefaultSuffix(proposal.suffix)
    dialog.filterSelected.connect(lambda kind: dialog.setDefaultSuffix(kind.split("*")[-1][:-1]))
    chosen = Path(dialog.selectedFiles()[0]) if dialog.exec() else None
    dialog.deleteLater()
    return chosen
