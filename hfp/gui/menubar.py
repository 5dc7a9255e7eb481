"""The window's menus and their shortcuts."""

from collections.abc import Callable
from functools import partial
from importlib.metadata import version
from textwrap import shorten
from typing import TYPE_CHECKING

from PySide6.QtGui import QAction, QActionGroup, QKeySequence
from PySide6.QtWidgets import QMenu

from hfp.gui.widgets import literal
from hfp.knowledge.load import shipped_names
from hfp.workspace.documents import origin
from hfp.workspace.edits import is_blank

if TYPE_CHECKING:
    from hfp.gui.window import Window

Keys = QKeySequence.StandardKey
THEMES = {"": "As the &system", "light": "&Light", "dark": "&Dark"}
KEYS = """In the box: Enter takes the first suggestion, ↓ moves on, Esc clears.
In the menus: + present, − absent, digits for a number, Delete to take back or overrule, \
Tab for the details.
On a heading: → and ← open and close the section, − marks it normal."""


class MenuBar:
    def __init__(self, window: "Window") -> None:
        self._window, self._commands = window, window.commands
        self._workspace = window.session.workspace
        self.actions: dict[str, QAction] = {}
        bar = window.menuBar()
        self._file(bar.addMenu("&File"))
        self._edit(bar.addMenu("&Edit"))
        self._view(bar.addMenu("&View"))
        self.knowledge = bar.addMenu("&Knowledge")
        self._knowledge(self.knowledge)
        self._help(bar.addMenu("&Help"))
        window.session.status_changed.connect(self._follow)
        self._follow()

    def add_views(self, titles: list[str]) -> None:
        for number, title in enumerate(titles, 1):
            self._add(self._views, title, partial(self._window.show_view, title), f"Ctrl+{number}")

    def _add(
        self, menu: QMenu, text: str, act: Callable[[], object], keys: Keys | str = ""
    ) -> QAction:
        action = self._item(menu, text, act)
        action.setShortcuts(keys if isinstance(keys, Keys) else [QKeySequence(keys)])
        self.actions[text.replace("&", "").rstrip("…")] = action
        return action

    def _item(self, menu: QMenu, text: str, act: Callable[[], object]) -> QAction:
        action = menu.addAction(text)
        action.triggered.connect(lambda: self._window.carry_out(act))
        return action

    def _file(self, menu: QMenu) -> None:
        commands = self._commands
        self._add(menu, "&New case", commands.new, Keys.New)
        self._add(menu, "&Open…", commands.open, Keys.Open)
        recent, samples = menu.addMenu("Open &recent"), menu.addMenu("Open sa&mple")
        recent.aboutToShow.connect(partial(self._list_recent, recent))
        samples.aboutToShow.connect(partial(self._list_samples, samples))
        menu.addSeparator()
        self._add(menu, "&Save", commands.save, Keys.Save)
        self._add(menu, "Save &as…", commands.save_as, "Ctrl+Shift+S")
        menu.addSeparator()
        self._add(menu, "&Export report…", commands.export_report, "Ctrl+P")
        self._add(menu, "Export &graph…", commands.export_graph)
        menu.addSeparator()
        self._add(menu, "Learn from a &cohort…", self._window.open_cohort)
        menu.addSeparator()
        self._add(menu, "&Quit", self._window.close, "Ctrl+Q").setMenuRole(
            QAction.MenuRole.QuitRole
        )

    def _edit(self, menu: QMenu) -> None:
        self._add(menu, "&Undo", self._workspace.undo, Keys.Undo)
        self._add(menu, "&Redo", self._workspace.redo, Keys.Redo)
        menu.addSeparator()
        self._add(menu, "&Find or type", self._window.focus_box, Keys.Find)
        self._add(menu, "&Copy report as text", self._commands.copy_report, "Ctrl+Shift+C")

    def _view(self, menu: QMenu) -> None:
        self._views = menu.addMenu("&Answer")
        self._add(menu, "&Go to the differential", self._window.focus_differential, "Ctrl+D")
        menu.addSeparator()
        themes, group = menu.addMenu("&Theme"), QActionGroup(menu)
        for theme, text in THEMES.items():
            action = self._add(themes, text, partial(self._window.choose_theme, theme))
            action.setCheckable(True)
            action.setChecked(theme == self._window.preferences.text("theme"))
            group.addAction(action)

    def _knowledge(self, menu: QMenu) -> None:
        commands = self._commands
        self._add(menu, "&Edit knowledge", self._window.toggle_editor, "Ctrl+E")
        self._add(menu, "&Save knowledge", commands.save_knowledge)
        menu.addSeparator()
        self._shipped = {}
        for name in shipped_names():
            action = self._add(menu, f"Use {literal(name)}", partial(commands.use_knowledge, name))
            action.setCheckable(True)
            self._shipped[name] = action
        self._add(menu, "Use a f&older…", commands.open_knowledge_folder)
        self._add(menu, "Use a f&ile…", commands.open_knowledge_file)
        menu.aboutToShow.connect(self._tick_knowledge)

    def _help(self, menu: QMenu) -> None:
        self._add(menu, "&Keys", partial(self._say, KEYS), Keys.HelpContents)
        self._add(menu, "&About hfp", self._about).setMenuRole(QAction.MenuRole.AboutRole)

    def _about(self) -> None:
        about = self._workspace.knowledge.about
        self._say(
            f"hfp {version('hfp')}, after William Long’s program of 1989. It uses no network. "
            f"Knowledge: {about.name} {about.version}; {about.source}."
        )

    def _say(self, text: str) -> None:
        self._window.banner.say("help", text, [("Close", lambda: None)])

    def _list_recent(self, menu: QMenu) -> None:
        menu.clear()
        for path in self._window.preferences.recent():
            text = literal(f"{path.name}  —  {path.parent}")
            self._item(menu, text, partial(self._commands.open, path))
        menu.addSeparator()
        self._item(menu, "Clear this list", partial(self._window.preferences.remove, "recent"))

    def _list_samples(self, menu: QMenu) -> None:
        for old in menu.findChildren(QMenu):
            old.deleteLater()
        menu.clear()
        folders = {"": menu}
        for sample in self._window.samples:
            if sample.folder not in folders:
                folders[sample.folder] = menu.addMenu(literal(sample.folder.capitalize()))
            title = literal(shorten(sample.title, 90, placeholder="…"))
            self._item(folders[sample.folder], title, partial(self._commands.open, sample.path))

    def _follow(self) -> None:
        workspace = self._workspace
        history = workspace.history
        for verb, label in (("Undo", history.undo_label), ("Redo", history.redo_label)):
            self.actions[verb].setEnabled(label is not None)
            self.actions[verb].setText(f"&{verb}: {literal(label)}" if label else f"&{verb}")
        for name in ("Export report", "Export graph", "Copy report as text"):
            self.actions[name].setEnabled(
                bool(workspace.diagnosis) and not is_blank(workspace.case)
            )
        self.actions["Save knowledge"].setEnabled(workspace.knowledge_modified)

    def _tick_knowledge(self) -> None:
        for name, action in self._shipped.items():
            action.setChecked(name == origin(self._workspace.knowledge))
