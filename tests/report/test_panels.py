import pytest
from PySide6.QtCore import Qt

from hfp.case.model import Case
from hfp.gui.graph.compare import ComparePanel
from hfp.gui.graph.outline import OutlinePanel
from hfp.gui.graph.panel import GraphPanel
from hfp.gui.session import Session

LEFT = Qt.MouseButton.LeftButton


@pytest.fixture
def session(small, failing):
    session = Session(small, failing.case)
    yield session
    session.close()


@pytest.fixture
def show(qtbot, session):
    panels = []

    def show(panel=None):
        if panel:
            panels.append(panel)
            qtbot.addWidget(panel)
            panel.resize(680, 620)
            panel.show()
        qtbot.waitUntil(lambda: not session.busy)
        return panel

    return show


def spot(view, id):
    rects = {one.box.id: next(one.lines())[2] for one in view.picture.boxes}
    rects |= {line.id: rect for one in view.picture.boxes for line, _, rect in one.lines()}
    return view.transform().map(rects[id].center()).toPoint()


def test_clicks_light_paths_and_open_the_editor(qtbot, session, show):
    view = show(GraphPanel(session)).view
    qtbot.mouseClick(view, LEFT, pos=spot(view, "flail_leaflet"))
    assert view.lit == {"flail_leaflet", "mitral_regurgitation", "cardiomyopathy"}
    qtbot.keyClick(view, Qt.Key.Key_Escape)
    assert not view.lit
    with qtbot.waitSignal(session.edit_requested) as asked:
        qtbot.mouseDClick(view, LEFT, pos=spot(view, "low_output"))
    assert asked.args == ["low_output"]


def test_zoom_holds_the_point_under_the_pointer_and_fit_restores(qtbot, session, show):
    view = show(GraphPanel(session)).view
    before = spot(view, "low_output")
    view.zoom(3, before.toPointF())
    assert (spot(view, "low_output") - before).manhattanLength() <= 2
    qtbot.keyClick(view, Qt.Key.Key_Left)
    assert spot(view, "low_output").x() > before.x() + 20
    qtbot.keyClick(view, Qt.Key.Key_0)
    assert spot(view, "low_output") == before


def test_the_graph_follows_marks_and_the_case(session, show):
    view = show(GraphPanel(session)).view

    def lines():
        show()
        return (
            {line.text for one in view.picture.boxes for line in one.box.lines}
            if view.picture
            else set()
        )

    session.states_marked.emit({"high_volume": "90% to 40%"})
    assert "90% to 40%" in lines()
    session.edit_case(Case(known=("aortic_stenosis",)), "Replace")
    assert "Aortic stenosis" in lines()
    assert "Dyspnea" not in lines()


def test_choosing_a_column_of_the_comparison_changes_the_outline(qtbot, session, show):
    table, text = show(ComparePanel(session)).table, show(OutlinePanel(session)).text
    assert "Unexplained: chest pain" in text.toPlainText()
    qtbot.mouseClick(table.viewport(), LEFT, pos=table.visualItemRect(table.item(1, 2)).center())
    show()
    assert session.hypothesis == session.diagnosis.hypotheses[1]
    assert "Acute infarct" in text.toPlainText()
    assert "Unexplained" not in text.toPlainText()
