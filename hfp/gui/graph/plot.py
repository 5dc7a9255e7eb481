"""Shows a plot, at whatever size the widget has."""

from dataclasses import replace

from PySide6.QtCore import QSize, QSizeF
from PySide6.QtGui import QColor, QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from hfp.gui.theme import colours
from hfp.report.changes import ChangePlot
from hfp.report.plots import Plot


class PlotView(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.plot: Plot | ChangePlot | None = None
        self.setMinimumSize(200, 180)

    def show_plot(self, plot: Plot | ChangePlot | None) -> None:
        self.plot = plot
        self.setAccessibleName(plot.title if plot else "")
        self.updateGeometry()
        self.update()

    def sizeHint(self) -> QSize:
        return self.plot.size.toSize() if self.plot else self.minimumSize()

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.fillRect(self.rect(), QColor(colours().surface))
            if self.plot:
                replace(self.plot, size=QSizeF(self.size())).paint(painter, colours())
