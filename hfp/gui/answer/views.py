"""The middle column: the views of the answer, each built when it is first needed."""

from collections.abc import Callable, Mapping

from PySide6.QtWidgets import QProgressBar, QSizePolicy, QStackedWidget, QTabWidget, QWidget

from hfp.gui.answer.veil import Veil
from hfp.gui.answer.welcome import Welcome
from hfp.gui.layouts import column
from hfp.gui.session import Session
from hfp.gui.widgets import label, named, styled
from hfp.workspace.edits import is_blank

Factory = Callable[[Session], QWidget]


class LazyTabs(QTabWidget):
    def __init__(self, session: Session, name: str) -> None:
        super().__init__()
        self.setAccessibleName(name)
        self._session = session
        self._factories: dict[str, Factory] = {}
        self._built: dict[str, QWidget] = {}
        self.currentChanged.connect(self._build_current)

    def add(self, title: str, factory: Factory) -> None:
        self._factories[title] = factory
        page = styled(QWidget(), "surface")
        page.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
        column(parent=page)
        self.addTab(page, title)

    def index(self, title: str) -> int:
        return list(self._factories).index(title)

    def panel(self, title: str) -> QWidget:
        if title not in self._built:
            self._built[title] = self._factories[title](self._session)
            page = self.widget(self.index(title))
            layout = page.layout() if page else None
            assert layout is not None
            layout.addWidget(self._built[title])
        return self._built[title]

    def open(self, title: str) -> QWidget:
        self.setCurrentIndex(self.index(title))
        return self.panel(title)

    def title(self) -> str:
        return self.tabText(self.currentIndex())

    def _build_current(self) -> None:
        self.panel(self.title())


class Views(QStackedWidget):
    def __init__(self, session: Session) -> None:
        super().__init__()
        self.setMinimumWidth(320)
        self._session = session
        self.welcome = Welcome(session)
        self.tabs = LazyTabs(session, "Views of the answer")
        self.preparing = styled(QWidget(), "surface")
        self.progress = named(QProgressBar(textVisible=False), "Preparing the engine")
        self.progress.setFixedHeight(6)
        waiting = (
            "The very first start takes about half a minute. You can enter the case meanwhile."
        )
        texts = label("Preparing the engine", "title"), label(waiting, "muted")
        column(None, *texts, self.progress, None, margin=60, gap=6, parent=self.preparing)
        for page in (self.welcome, self.preparing, self.tabs):
            self.addWidget(page)
        self.veil = Veil(session, self.tabs)
        session.case_changed.connect(self._choose_page)

    def add_views(self, factories: Mapping[str, Factory]) -> None:
        for title, factory in factories.items():
            self.tabs.add(title, factory)
        self._choose_page()

    def _choose_page(self) -> None:
        answer = self.tabs if self.tabs.count() else self.preparing
        self.setCurrentWidget(self.welcome if is_blank(self._session.case) else answer)
