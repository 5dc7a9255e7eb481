"""A prediction of the circulation model, as a plot."""

from PySide6.QtCore import QSizeF

from hfp.circulation.predict import Predicted, Prediction
from hfp.circulation.terms import QUANTITIES
from hfp.circulation.wording import change_text
from hfp.report.changes import Change, ChangePlot
from hfp.report.plots import Axis

ROW_HEIGHT = 42


def prediction_plot(prediction: Prediction) -> ChangePlot:
    changes = tuple(map(_change, prediction.quantities))
    return ChangePlot(changes, QSizeF(560, ROW_HEIGHT * len(changes) + 20))


def _change(one: Predicted) -> Change:
    normal = QUANTITIES[one.id].normal
    values = (one.before, one.low, one.high, *normal)
    margin = 0.12 * (max(values) - min(values))
    axis = Axis(one.name, min(values) - margin, max(values) + margin)
    return Change(axis, one.before, one.after, (one.low, one.high), change_text(one), normal)
