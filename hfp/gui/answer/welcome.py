"""What an empty case shows: how to begin, and the sample cases."""

from itertools import groupby, zip_longest

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QHBoxLayout, QScrollArea, QVBoxLayout, QWidget

from hfp.gui.answer.lists import Ranked, RankedList
from hfp.gui.session import Session
from hfp.gui.widgets import label, styled
from hfp.workspace.documents import Sample

MAX_SAMPLES = 8
STEPS = (
    ("Type or paste", "Write in the box at the top left as you would in a note, and press Enter."),
    ("Or use the menus", "Open a section and mark each finding present (+) or absent (−)."),
    ("Read the answer", "It follows every entry. Click a disease to see why it is listed."),
)


class Welcome(QScrollArea):
    def __init__(self, session: Session) -> None:
        super().__init__(widgetResizable=True)
        self.setAccessibleName("How to begin")
        styled(self, "surface")
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self._session = session
        self._scope = label(role="muted")
        self._heading = label("Or open a sample case", "heading")
        self.samples = RankedList("Sample cases")
        page = QWidget(maximumWidth=600)
        column = QVBoxLayout(page)
        column.addStretch(2)
        texts = QVBoxLayout()
        texts.setContentsMargins(10, 0, 10, 0)
        texts.addWidget(label("Begin with the patient", "title"))
        texts.addWidget(self._scope)
        for title, text in STEPS:
            texts.addSpacing(8)
            texts.addWidget(label(title, "heading"))
            texts.addWidget(label(text))
        texts.addSpacing(18)
        texts.addWidget(self._heading)
        column.addLayout(texts)
        column.addWidget(self.samples)
        column.addStretch(3)
        content = styled(QWidget(), "surface")
        QHBoxLayout(content).addWidget(page)
        self.setWidget(content)

    def offer(self, samples: list[Sample]) -> None:
        """One from each folder in turn, so that the few shown are varied."""
        scope = self._session.knowledge.about.scope
        self._scope.setText(f"For: {scope}" if scope else "")
        folders = [list(found) for _, found in groupby(samples, lambda one: one.folder)]
        varied = [one for turn in zip_longest(*folders) for one in turn if one][:MAX_SAMPLES]
        self.samples.show_rows([Ranked(one.path, one.title, number="›") for one in varied])
        self._heading.setVisible(bool(samples))
