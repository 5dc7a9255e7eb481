"""A prediction in words, for the window, the command line and the report."""

from hfp.circulation.predict import Predicted, Prediction, Route
from hfp.circulation.terms import QUANTITIES
from hfp.knowledge.circulation import Quantity

RANGE_NOTE = (
    "Ranges hold at least 8 in 10 of the circulations that suit this patient, at usual strengths. "
    "≈ marks a starting value that was estimated. Pressure and flow say nothing of outcome."
)


def amount(quantity: Quantity, value: float, sign: str = "") -> str:
    step = QUANTITIES[quantity].step
    return f"{round(value / step) * step:{sign}.{int(step < 1)}f}".replace("-", "−")


def heading(prediction: Prediction) -> str:
    return f"{' + '.join(prediction.therapies)}, after {prediction.horizon}"


def change_text(one: Predicted) -> str:
    before, after, low, high = (
        amount(one.id, x) for x in (one.before, one.after, one.low, one.high)
    )
    unit = one.unit if one.unit == "%" else f" {one.unit}"
    return f"{'' if one.measured else '≈'}{before} → {after}{unit} ({low} to {high})"


def route_text(route: Route) -> tuple[str, str]:
    """The action, and what it does."""
    size = "" if route.factor is None else f" {route.factor - 1:+.0%}".replace("-", "−")
    effects = (
        f"{QUANTITIES[quantity].name.lower()} {amount(quantity, change, '+')}"
        for quantity, change in route.effects.items()
    )
    return route.name + size, ", ".join(effects) or "little effect"


def basis_text(prediction: Prediction) -> str:
    return "; ".join(prediction.lesions) or "no state of this hypothesis bears on the circulation"


def prediction_section(prediction: Prediction) -> tuple[str, list[tuple[str, list[str]]]]:
    """A heading, and its lines, each with its details."""
    lines: list[tuple[str, list[str]]] = [
        (f"{one.name}: {change_text(one)}", []) for one in prediction.quantities
    ]
    if prediction.extrapolations:
        lines.insert(0, ("Extrapolation", list(prediction.extrapolations)))
    lines.append(("Routes", [": ".join(route_text(route)) for route in prediction.routes]))
    lines += [(f"Set from: {basis_text(prediction)}", []), (RANGE_NOTE, [])]
    return f"Predicted: {heading(prediction)}", lines
