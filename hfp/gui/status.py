"""The foot of the window: which knowledge is in use, and what this program is not."""

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QMenu, QProgressBar, QSizePolicy, QStatusBar

from hfp import DISCLAIMER
from hfp.gui.session import Session
from hfp.gui.widgets import button, label, literal, named, tooltip
from hfp.knowledge.copies import describe_origin, home

FLASH_MS = 4000


class StatusBar(QStatusBar):
    def __init__(self, session: Session, menu: QMenu) -> None:
        super().__init__(sizeGripEnabled=False)
        self._session, self._menu = session, menu
        self.knowledge = button("", self._offer_knowledge, "link")
        self.message = label(wrap=False)
        self._timer = QTimer(self, singleShot=True, interval=FLASH_MS)
        self._timer.timeout.connect(self.message.clear)
        self._progress = named(QProgressBar(textVisible=False), "Preparing the engine")
        self._progress.setFixedSize(90, 6)
        self.message.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        disclaimer = label(DISCLAIMER, "muted", wrap=False)
        disclaimer.setContentsMargins(0, 0, 6, 0)
        disclaimer.setMinimumWidth(200)
        self.addPermanentWidget(self.knowledge)
        self.addPermanentWidget(self._progress)
        self.addPermanentWidget(self.message, 1)
        self.addPermanentWidget(disclaimer)
        session.status_changed.connect(self._follow)
        self._follow()
        self.show_progress(0)

    def flash(self, text: str) -> None:
        self.message.setText(text)
        self._timer.start()

    def show_progress(self, share: float) -> None:
        self._progress.setValue(round(100 * share))
        self._progress.setVisible(share < 1)
        self.message.setText("Preparing the engine…" if share < 1 else "")

    def _follow(self) -> None:
        workspace = self._session.workspace
        saved = workspace.saved_knowledge
        words = [saved.about.name, describe_origin(saved, workspace.knowledge_modified)]
        self.knowledge.setText(literal(f"Knowledge: {', '.join(filter(None, words))}"))
        self.knowledge.setToolTip(tooltip(f"Edits are saved in {home(saved.path)}"))

    def _offer_knowledge(self) -> None:
        self._menu.popup(self.knowledge.mapToGlobal(self.knowledge.rect().topLeft()))
