"""What needs the user's eye: phrases not read, questions, and entries that play no part."""

from collections.abc import Iterator
from functools import partial

from msgspec.structs import replace
from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from hfp.case.files import unknown_ids
from hfp.case.notes import read_note
from hfp.case.values import doubts
from hfp.errors import HfpError
from hfp.gui.entry.recorder import Recorder
from hfp.gui.notice import Notice, Offer
from hfp.gui.widgets import Fitted, clear, styled, tab_into

MAX_QUESTIONS = 4
MAX_QUOTED = 120


class Notices(Fitted):
    retype = Signal(str)  # a phrase to mend in the box

    def __init__(self, recorder: Recorder, tab_after: QWidget) -> None:
        super().__init__("Notices", share=0.3)
        styled(self, "surface")
        styled(self.content, "surface")
        self._recorder, self._session = recorder, recorder.session
        self._shown: object = None
        self._refusal, self._tab_after = "", tab_after
        self.column.setContentsMargins(10, 0, 10, 6)
        recorder.refused.connect(self._refuse)
        self._session.case_changed.connect(partial(self._refuse, ""))
        self._session.knowledge_changed.connect(self._refresh)
        self.hide()

    def _refuse(self, message: str) -> None:
        self._refusal = message
        self._refresh()

    def _refresh(self) -> None:
        knowledge, case = self._session.knowledge, self._session.case
        unknown, doubted = unknown_ids(case, knowledge), doubts(knowledge, case)
        shown = (self._refusal, case.unread, unknown, doubted)
        if shown == self._shown:
            return
        self._shown = shown
        notices = [Notice(f"Not entered. {self._refusal}", role="alarm")] if self._refusal else []
        notices += [Notice(doubt.message, role="alarm") for doubt in doubted]
        notices += self._unread()
        if unknown:
            text = "Unknown to this knowledge, so not counted, but kept when you save: "
            notices.append(Notice(text + ", ".join(unknown)))
        clear(self.column)
        for notice in notices:
            self.column.addWidget(notice)
            notice.show()
        tab_into(self.content, self._tab_after)
        self.setVisible(bool(notices))
        self.refit()

    def _unread(self) -> Iterator[Notice]:
        phrases = self._session.case.unread
        yield from map(self._question, phrases[:MAX_QUESTIONS])
        if rest := phrases[MAX_QUESTIONS:]:
            quoted = "; ".join(phrase[:MAX_QUOTED] for phrase in rest[:50])
            offers = [("Dismiss all", self._dismiss_all)]
            yield Notice(f"{len(rest)} more not read: {quoted}", offers)

    def _question(self, phrase: str) -> Notice:
        read = partial(self._recorder.read, instead_of=phrase)
        try:
            questions = read_note(phrase, self._session.knowledge).questions
        except HfpError:
            questions = ()
        text = f"Not read: “{phrase[:MAX_QUOTED]}”"
        offers: list[Offer] = []
        for question in questions[:1]:
            text += f"\n{question.message}"
            offers += [(option, partial(read, option)) for option in question.options]
        offers += [("Retype", partial(self._retype, phrase)), ("Dismiss", partial(read, ""))]
        return Notice(text, offers)

    def _retype(self, phrase: str) -> None:
        self._recorder.read("", instead_of=phrase)
        self.retype.emit(phrase)

    def _dismiss_all(self) -> None:
        self._recorder.record("Dismiss phrases", lambda case: replace(case, unread=()))
