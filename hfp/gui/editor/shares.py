"""A row of shares, one for each band of a measurement or each value of a choice."""

from dataclasses import replace
from typing import Any

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QGridLayout, QSizePolicy, QWidget

from hfp.gui.editor.fields import NumberLine
from hfp.gui.editor.parts import Caption
from hfp.gui.editor.slots import BLANK, Slot
from hfp.gui.layouts import column
from hfp.gui.widgets import button, clear
from hfp.knowledge.faults import SUM_TOLERANCE
from hfp.knowledge.wording import share_headings

PER_LINE = 6


class Shares(QWidget):
    def __init__(self, slot: Slot) -> None:
        super().__init__()
        self.slot, self._headings = slot, ["not yet built"]
        self.cells: list[NumberLine] = []
        self._grid = QGridLayout()
        self._grid.setSpacing(2)
        self._rescale = button("", self._scale_to_one, "link")
        column(self._grid, self._rescale, gap=0, parent=self)
        slot.drafts.changed.connect(self._follow)
        self._follow()

    def _shares(self) -> list[Any]:
        """One for each heading, and any that are left over from an earlier set of bands."""
        shares = self.slot.get() or []
        return [*shares, *[BLANK] * (len(self._wanted()) - len(shares))]

    def _wanted(self) -> list[str]:
        return share_headings((self.slot.scale and self.slot.scale.get()) or {})

    def _follow(self) -> None:
        shares, wanted = self._shares(), self._wanted()
        headings = [*wanted, *["spare"] * (len(shares) - len(wanted))]
        if headings != self._headings:
            self._headings = headings
            self._build()
        total = sum(share for share in shares if share != BLANK)
        self._rescale.setText(f"These sum to {total:.3g}. Scale them to 1")
        is_off = total > 0 and abs(total - 1) > SUM_TOLERANCE
        self._rescale.setVisible(is_off and BLANK not in shares)

    def _build(self) -> None:
        clear(self._grid)
        self.cells = [NumberLine(self._cell(index)) for index in range(len(self._headings))]
        lines = -(-len(self.cells) // PER_LINE)
        for index, cell in enumerate(self.cells):
            line, place = divmod(index, -(-len(self.cells) // lines))
            cell.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
            cell.setAlignment(Qt.AlignmentFlag.AlignLeft)
            self._grid.addWidget(Caption(self._headings[index], muted=True), 2 * line, place)
            self._grid.addWidget(cell, 2 * line + 1, place)
        if not self.cells:
            self._grid.addWidget(Caption("Give the band limits first", muted=True))

    def _cell(self, index: int) -> Slot:
        def put(share: Any) -> None:
            shares = self._shares()
            shares[index] = share
            if len(shares) > len(self._wanted()) and share == BLANK:
                del shares[index]
                self._headings = []
            self.slot.put(shares)

        def get() -> Any:
            return next(iter(self._shares()[index:]), None)

        name = f"{self.slot.label}: {self._headings[index]}"
        shape = self.slot.shape.parts[0]
        return replace(self.slot, shape=shape, label=name, get=get, put=put, optional=False)

    def _scale_to_one(self) -> None:
        shares = self._shares()
        self.slot.put([float(f"{share / sum(shares):.3g}") for share in shares])
        for cell in self.cells:
            cell.display()
