"""The panels that need the engine, which is slow to import, so the window loads them once shown."""

from hfp.gui.advice.dangers import DangersPanel
from hfp.gui.advice.tests import NextTestsPanel
from hfp.gui.advice.therapy import TherapyPanel
from hfp.gui.advice.why import WhyPanel
from hfp.gui.answer.views import Factory
from hfp.gui.circulation.panel import CirculationPanel
from hfp.gui.editor.panel import EditorPanel
from hfp.gui.graph.compare import ComparePanel
from hfp.gui.graph.outline import OutlinePanel
from hfp.gui.graph.panel import GraphPanel
from hfp.knowledge.base import Knowledge

__all__ = ["VIEWS", "DangersPanel", "EditorPanel", "has_view"]

VIEWS: dict[str, Factory] = {
    "Graph": GraphPanel,
    "Outline": OutlinePanel,
    "Compare": ComparePanel,
    "Why": WhyPanel,
    "Test next": NextTestsPanel,
    "Therapy": TherapyPanel,
    "Hemodynamics": CirculationPanel,
}


def has_view(knowledge: Knowledge, title: str) -> bool:
    """Some views need a table that a knowledge base may lack."""
    document = knowledge.document
    needs = {"Therapy": document.treatments, "Hemodynamics": document.circulation}
    return bool(needs.get(title, True))
