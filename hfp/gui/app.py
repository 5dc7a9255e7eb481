"""Starting the window, or saying why it cannot start."""

import ctypes
import os
import signal
import sys
from pathlib import Path
from typing import TYPE_CHECKING

from hfp.errors import HfpError

if TYPE_CHECKING:
    from hfp.gui.window import Window

QT_PACKAGES = "libegl1 libgl1 libdbus-1-3 libfontconfig1 libglib2.0-0 libxkbcommon0"
# What Qt's X11 plugin links to, and Debian's package of each. Qt aborts without naming which.
X11_LIBRARIES = {
    "libxcb-cursor.so.0": "libxcb-cursor0",
    "libxcb-icccm.so.4": "libxcb-icccm4",
    "libxcb-keysyms.so.1": "libxcb-keysyms1",
    "libxcb-image.so.0": "libxcb-image0",
    "libxcb-randr.so.0": "libxcb-randr0",
    "libxcb-render-util.so.0": "libxcb-render-util0",
    "libxcb-shape.so.0": "libxcb-shape0",
    "libxcb-xkb.so.1": "libxcb-xkb1",
    "libxkbcommon-x11.so.0": "libxkbcommon-x11-0",
}
WITHOUT_WINDOW = "`hfp diagnose CASE` works without a window."
SWITCH_SECONDS = 0.0005  # how long the window waits for a worker to hand the interpreter over


def run(case_path: Path | None, knowledge_source: str | None) -> int:
    check_display()
    try:
        from PySide6.QtWidgets import QApplication
    except ImportError as error:
        advice = f"On Debian or Ubuntu: sudo apt install {QT_PACKAGES}"
        raise HfpError(f"Qt cannot be loaded ({error}). {advice}. {WITHOUT_WINDOW}") from error
    from hfp.report.canvas import application

    app = QApplication.instance() or QApplication(["hfp"])
    application()  # refuses to go on without a font
    window = open_window(case_path, knowledge_source)
    sys.excepthook = lambda kind, error, trace: window.banner.tell_of(error)
    signal.signal(signal.SIGINT, signal.SIG_DFL)  # unsaved work is already kept for recovery
    return app.exec()


def open_window(case_path: Path | None, knowledge_source: str | None) -> "Window":
    """Shown at once, while the engine loads behind it."""
    from hfp.gui.memory import share_one_heap
    from hfp.gui.preferences import Preferences
    from hfp.gui.window import Window
    from hfp.workspace.documents import first_knowledge

    share_one_heap()
    sys.setswitchinterval(SWITCH_SECONDS)
    remembered = Preferences().text("knowledge")
    knowledge, problem = first_knowledge(knowledge_source, case_path, remembered)
    window = Window(knowledge)
    if case_path:
        window.commands.attempt(lambda: window.commands.load(case_path))
    if problem:
        window.banner.tell_of(problem)
    window.show()
    window.start()
    return window


def check_display() -> None:
    """Qt aborts the process where it has no display, so look first."""
    platform = os.environ.get("QT_QPA_PLATFORM", "xcb")
    if sys.platform in ("win32", "darwin") or platform != "xcb":
        return
    if os.environ.get("WAYLAND_DISPLAY") and "QT_QPA_PLATFORM" not in os.environ:
        return
    if not os.environ.get("DISPLAY"):
        advice = "Run hfp on a desktop, or connect with `ssh -X`"
        raise HfpError(f"There is no display to open the window on. {advice}. {WITHOUT_WINDOW}")
    if missing := [package for name, package in X11_LIBRARIES.items() if not _loads(name)]:
        advice = f"On Debian or Ubuntu: sudo apt install {' '.join(missing)}"
        raise HfpError(f"The window needs system libraries that are missing. {advice}")
    if not _display_answers():
        advice = "Check the DISPLAY variable"
        raise HfpError(
            f"The display {os.environ['DISPLAY']} does not answer. {advice}. {WITHOUT_WINDOW}"
        )


def _loads(library: str) -> bool:
    try:
        ctypes.CDLL(library)
    except OSError:
        return False
    return True


def _display_answers() -> bool:
    """The connection is left open: a server whose last client leaves may restart under Qt."""
    xcb = ctypes.CDLL("libxcb.so.1")
    xcb.xcb_connect.restype = ctypes.c_void_p
    return not xcb.xcb_connection_has_error(ctypes.c_void_p(xcb.xcb_connect(None, None)))
