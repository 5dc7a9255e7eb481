import pytest

from hfp.gui.editor.review import ReviewDialog
from hfp.knowledge.editing import set_value
from hfp.knowledge.load import load_knowledge
from hfp.knowledge.saving import save_knowledge


@pytest.fixture
def behind(launch):
    """A user whose copy is older than the shipped knowledge."""
    shipped = load_knowledge("nasal")
    id = next(id for id, state in shipped.states.items() if state.prior == 0.06)
    older = set_value(shipped, ("states", id), ("prior",), 0.5)
    save_knowledge(older, older)
    return launch("nasal")


def test_one_click_opens_the_review(behind):
    behind.click("Review")
    behind.settle()
    dialog = behind.window.findChild(ReviewDialog)
    assert dialog.isVisible()
    dialog.reject()


def test_messages_about_a_knowledge_base_leave_with_it(behind, small):
    behind.command("About hfp")
    assert set(behind.window.banner.texts) == {"help", "newer"}
    behind.window.commands.use_knowledge(small)
    behind.settle()
    assert not behind.window.banner.texts
