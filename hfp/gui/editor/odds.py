"""The row in which a prior or a link's probability is read and changed."""

from dataclasses import replace
from functools import partial
from typing import Any

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QWidget

from hfp.case.evidence import Evidence
from hfp.gui.editor.drafts import Drafts
from hfp.gui.editor.fields import NumberLine
from hfp.gui.editor.folding import Folding
from hfp.gui.editor.forms import Form
from hfp.gui.editor.parts import REMARK_GAP, Caption
from hfp.gui.editor.slots import BLANK
from hfp.gui.layouts import row
from hfp.gui.widgets import button, label, literal, tooltip
from hfp.knowledge.editing import Key, entry_at, value_at
from hfp.knowledge.references import Place
from hfp.knowledge.spelling import number_text
from hfp.knowledge.wording import chance_text, frequency_text


class OddsRow(Folding):
    """Its source and conditions are summed up under it, and unfold to be edited."""

    def __init__(
        self, drafts: Drafts, key: Key, place: Place, title: QWidget, name: str, end: QWidget
    ) -> None:
        details = getattr(entry_at(drafts.knowledge, key), "details", {})
        keys = {"details": {one: detail.values for one, detail in details.items()}}
        slot = replace(drafts.slot(key, place), label=name, keys=keys).as_record()
        self._is_prior = place == ("prior",)
        unfit = ["p", *(["when", "onset", "details"] if self._is_prior else [])]
        unfit += [] if details else ["details"]
        super().__init__(f"Source and conditions: {name}", partial(Form, slot, ["source"], unfit))
        self._slot, self._key, self._place = slot, key, place
        self.number = NumberLine(replace(slot.inner("p"), label=name, put=self._put))
        self.number.setPlaceholderText("0 to 1")
        self.remark = label(role="muted") if self._is_prior else Caption(muted=True)
        self.remark.setContentsMargins(0, 0, 0, REMARK_GAP)
        self.rescale: QWidget | None = None
        self._factor = 1.0
        self._shown: object = None
        self.lines.addLayout(row((title, 1), self.number, self.toggle, end, gap=2))
        self.lines.addWidget(self.remark)
        drafts.renumbered.connect(self._withdraw_offer)
        drafts.changed.connect(self._follow)
        drafts.session.case_changed.connect(self._follow)
        self._follow()

    def _put(self, p: Any) -> None:
        """Where a curve stands in for this number, changing it alone would seem to do nothing."""
        was = self._slot.get()
        self._slot.inner("p").put(p)
        if was.get("at") and was.get("by") and was["p"] and p:
            self._factor *= p / was["p"]
            name = self._slot.drafts.knowledge.name(was["by"])
            offer = self.rescale or button("", self._rescale, "link")
            offer.setProperty("text", literal(f"Scale it ×{self._factor:.2g} at every {name} too"))
            if not self.rescale:
                self.lines.insertWidget(2, offer, alignment=Qt.AlignmentFlag.AlignLeft)
            self.rescale = offer
            offer.show()

    def _rescale(self) -> None:
        curve = self._slot.inner("at")
        points = (curve.get() or {}).items()
        curve.put({at: p and float(f"{min(p * self._factor, 1):.3g}") for at, p in points})
        self._slot.drafts.renumbered.emit()

    def _withdraw_offer(self) -> None:
        self._factor = 1.0
        if self.rescale:
            self.rescale.hide()

    def _follow(self) -> None:
        drafts = self._slot.drafts
        entry, saved = (
            entry_at(drafts.knowledge, self._key),
            drafts.session.workspace.saved_knowledge,
        )
        odds = value_at(entry, self._place)
        depends = getattr(odds, "at", None) or getattr(odds, "scaled", None)
        state = (entry, drafts.waiting.get(self._key), saved, depends and drafts.session.case)
        if state == self._shown:
            return
        self._shown, data = state, self._slot.get()
        was = value_at(entry_at(saved, self._key), self._place)
        was = getattr(was, "p", was)
        remarks = [f"was {number_text(was)}"] if was is not None and was != data["p"] else []
        if depends:
            here = Evidence(drafts.knowledge, drafts.session.case).probability(odds)
            remarks.append(f"{number_text(float(f'{here:.2g}'))} for this case")
        elif self._is_prior and data["p"] != BLANK:
            remarks.append(f"{frequency_text(data['p'])} with none of the causes below")
        source = data.get("source") or (entry and drafts.knowledge.source(self._key[1]))
        text = " · ".join(filter(None, [*remarks, chance_text(drafts.knowledge, data)]))
        self.remark.say(text) if isinstance(self.remark, Caption) else self.remark.setText(text)
        self.remark.setVisible(bool(text))
        self.number.setToolTip(tooltip(f"Source: {source}" if source else ""))
