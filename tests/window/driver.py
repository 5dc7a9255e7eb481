"""Works the real window as a user would, with keys and clicks."""

import os
import tempfile
import time
from contextlib import contextmanager

from PySide6.QtCore import QEvent, QEventLoop, Qt, QTimer
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QLineEdit, QPushButton, QWidget

from hfp.gui import dialogs
from hfp.gui.app import open_window
from hfp.gui.notice import Notice

Key = Qt.Key
LEFT = Qt.MouseButton.LeftButton


def wait_until(condition, seconds=300):
    """Runs the real event loop, which lets the workers run. The first start compiles the engine."""
    deadline, loop = time.monotonic() + seconds, QEventLoop()
    timer = QTimer(interval=1, timerType=Qt.TimerType.PreciseTimer)
    timer.timeout.connect(lambda: (condition() or time.monotonic() > deadline) and loop.quit())
    timer.start()
    loop.exec()
    timer.stop()
    assert condition(), "the window did not get there in time"


@contextmanager
def scratch_user(knowledge):
    """For scripts: a window with a data folder of its own, which discards unsaved work unasked."""
    dialogs.ask_to_save = lambda parent, what: "discard"
    with tempfile.TemporaryDirectory() as home:
        os.environ["HFP_HOME"] = home
        _app = QApplication([])
        user = Driver(knowledge)
        yield user
        user.window.close()


class Driver:
    def __init__(self, knowledge=None, case_path=None, size=(1366, 768)):
        self.window = open_window(case_path, knowledge and str(knowledge))
        self.session, self.panel = self.window.session, self.window.case_panel
        self.menu, self.differential = self.panel.menu, self.window.answer.differential
        self.window.resize(*size)
        self.window.activateWindow()
        self.settle()
        self.window.share_columns()

    @property
    def case(self):
        return self.session.case

    def settle(self):
        wait_until(lambda: not self.session.busy)

    def kill(self):
        """Leaves what a crash would, but for the locks, which a dead process no longer holds."""
        self.settle()
        self.session.close()
        self.window.safekeeping._own.release()
        self.window.collector.resign()
        self.window.hide()
        self.window.deleteLater()
        QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)

    def press(self, *keys):
        """Text or keys, to whatever has the focus."""
        for key in keys:
            QApplication.processEvents()
            target = QApplication.activePopupWidget() or self.window.focusWidget()
            if isinstance(key, str):
                for letter in key:
                    QTest.keyClicks(self.window.focusWidget(), letter)
            else:
                QTest.keyClick(target, key)

    def enter(self, *phrases):
        for phrase in phrases:
            self.window.focus_box()
            self.press(phrase, Key.Key_Return)

    def paste(self, note):
        self.window.focus_box()
        QApplication.clipboard().setText(note)
        self.panel.box.paste()

    def command(self, name):
        self.window.menus.actions[name].trigger()

    def line(self, id):
        return next((line for line in self.menu.rows if line.id == id), None)

    def click_line(self, id, part="present"):
        """Opens the section if need be. `part` is present, absent, normal or name."""
        if not self.line(id):
            self.click_line(self.session.knowledge.section_of(id), "name")
        menu = self.menu
        item = menu.item(menu.position(self.line(id).key))
        menu.scrollToItem(item, menu.ScrollHint.PositionAtCenter)
        rect = menu.visualItemRect(item)
        rect.setWidth(menu.viewport().width())
        places = {"present": menu.mark(rect, True), "absent": menu.mark(rect, False), "name": rect}
        place = places.get(part) or menu.normal_button(rect)
        menu.setFocus()
        QTest.mouseClick(menu.viewport(), LEFT, pos=place.center())

    def click_row(self, rows, at):
        place = rows.visualItemRect(rows.item(at)).center()
        QTest.mouseClick(rows.viewport(), LEFT, pos=place)

    def buttons(self, within=None):
        QApplication.processEvents()
        return [x for x in (within or self.window).findChildren(QPushButton) if x.isVisible()]

    def click(self, text, modifier=Qt.KeyboardModifier.NoModifier):
        found = [button for button in self.buttons() if button.text() == text]
        assert found, f"no {text} among {[button.text() for button in self.buttons()]}"
        QTest.mouseClick(found[0], LEFT, modifier)

    def control(self, name):
        QApplication.processEvents()
        found = self.panel.findChildren(QWidget)
        return next(one for one in found if one.isVisible() and one.accessibleName() == name)

    def fill(self, name, text):
        self.retype(self.control(name), text)

    def retype(self, control, text):
        field = control if isinstance(control, QLineEdit) else control.lineEdit()
        field.setFocus()
        field.selectAll()
        QTest.keyClick(field, Key.Key_Delete)
        QTest.keyClicks(field, text)
        QTest.keyClick(control, Key.Key_Return)

    def notices(self):
        QApplication.processEvents()
        return "\n".join(one.text for one in self.window.findChildren(Notice) if one.isVisible())
