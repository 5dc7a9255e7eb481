"""The light and dark looks. Widgets ask `colours()` when they paint."""

from dataclasses import asdict
from pathlib import Path
from string import Template

from PySide6.QtCore import Qt
from PySide6.QtGui import QColor, QPalette
from PySide6.QtWidgets import QApplication, QWidget

from hfp.report.colours import DARK, LIGHT, Colours

# A widget takes one of these looks with `widgets.styled`.
_STYLE = Template("""
QToolTip { color: $text; background: $surface; border: 1px solid $border; padding: 4px; }
QDialogButtonBox { dialogbuttonbox-buttons-have-icons: 0; }
QFileDialog QToolButton { background: $icon_ground; border-radius: 4px; padding: 3px; }
QMenu::separator { background: $border; height: 1px; margin: 3px 6px; }
QStatusBar::item { border: none; }
QSplitter::handle, QMainWindow::separator { background: $border; width: 1px; height: 1px; }
QTabWidget::pane { border: none; border-top: 1px solid $border; background: $surface; }
QTabBar { qproperty-drawBase: 0; }
QTabBar::tab { color: $muted; background: transparent; padding: 8px 10px 6px;
    border: none; border-bottom: 2px solid transparent; }
QTabBar::tab:hover { color: $text; }
QTabBar::tab:selected { color: $accent; border-bottom-color: $accent; }
QTabBar::tab:selected:focus { background: $accent_soft; }
QLineEdit { background: $surface; border: 1px solid $border; border-radius: 4px; padding: 3px 4px; }
QLineEdit:focus { border-color: $accent; }
QLineEdit[doubted="true"] { border-color: $danger; background: $danger_soft; }
QAbstractSpinBox QLineEdit, QComboBox QLineEdit { border: none; padding: 0; }
QComboBox { background: $surface; border: 1px solid $border; border-radius: 4px; padding: 4px 6px; }
QComboBox:focus { border-color: $accent; }
QComboBox::drop-down { border: none; width: 20px; }
QComboBox::down-arrow { image: url("$here/chevron.svg"); width: 12px; height: 12px; }
QCheckBox::indicator, QAbstractItemView::indicator { width: 12px; height: 12px;
    border: 1px solid $line; border-radius: 3px; background: $surface; }
QCheckBox::indicator:checked, QAbstractItemView::indicator:checked {
    image: url("$here/tick.svg"); background: $ticked; border-color: $ticked; }
QPushButton { background: $surface; border: 1px solid $border; border-radius: 4px;
    padding: 4px 12px; }
QPushButton:hover { background: $hover; }
QPushButton:focus, QPushButton:default { border-color: $accent; }
QPushButton:checked, QPushButton:pressed { background: $accent_soft; border-color: $accent; }
QPushButton[role="chip"] { border-radius: 9px; padding: 2px 8px; }
QPushButton:flat { color: $accent; background: transparent; text-align: left;
    border-color: transparent; padding: 2px 4px; }
QPushButton:flat:hover, QPushButton:flat:focus { background: $accent_soft; }
QPushButton[role="item"]:flat { padding: 0; }
QPushButton[role="name"]:flat { color: $text; padding: 1px 0; }
QPushButton:flat:disabled { color: $muted; }
QLabel[role="muted"] { color: $muted; }
QLabel[role="harm"]:enabled { color: $danger; }
QLabel[role="care"]:enabled { color: $warning; }
QLabel[role="good"]:enabled { color: $good; }
QLabel[role="subtitle"] { font-size: 13pt; font-weight: 600; }
QLabel[role="heading"] { color: $muted; font-weight: 600; }
QLabel[role="title"] { font-size: 17pt; font-weight: 600; }
QLabel[role="warning"] { color: $warning; background: $warning_soft; border-radius: 4px;
    padding: 6px; }
QLabel[role="danger"] { color: $danger; background: $danger_soft; border-radius: 4px;
    padding: 6px; }
QFrame[role="notice"] { background: $warning_soft; border-radius: 4px; }
QFrame[role="alarm"] { background: $danger_soft; border-radius: 4px; }
QFrame[role="info"] { background: $accent_soft; border-radius: 4px; }
QListWidget[role="popup"] { border: 1px solid $accent; border-radius: 4px; }
QScrollArea[role="surface"], QWidget[role="surface"] { background: $surface; border: none; }
QWidget[role="header"] { border-bottom: 1px solid $border; }
QScrollArea[role="pane"] { border: none; border-top: 1px solid $border; }
QProgressBar { border: none; background: $hover; border-radius: 2px; text-align: center; }
QProgressBar::chunk { background: $accent; border-radius: 2px; }
QScrollBar { background: transparent; }
QScrollBar:vertical { width: 10px; }
QScrollBar:horizontal { height: 10px; }
QScrollBar::handle { background: $border; border-radius: 3px; margin: 2px; }
QScrollBar::handle:vertical { min-height: 28px; }
QScrollBar::handle:horizontal { min-width: 28px; }
QScrollBar::handle:hover { background: $muted; }
QScrollBar::handle:disabled { background: transparent; }
QScrollBar::add-line, QScrollBar::sub-line { width: 0; height: 0; }
QScrollBar::add-page, QScrollBar::sub-page { background: none; }
""")


def colours() -> Colours:
    """Those that suit the application's palette."""
    return DARK if QApplication.palette().window().color().lightness() < 128 else LIGHT


def follow_theme(window: QWidget, theme: str) -> None:
    """`light`, `dark`, or else the system's. The window's dialogs and other windows inherit it."""
    system_is_dark = QApplication.styleHints().colorScheme() == Qt.ColorScheme.Dark
    look = DARK if (theme == "dark" if theme else system_is_dark) else LIGHT
    style = _STYLE.substitute(
        asdict(look),
        here=Path(__file__).parent.as_posix(),
        ticked=LIGHT.accent,
        icon_ground=look.line if look.dark else look.hover,  # Qt's arrows are black in any theme
    )
    if not window.styleSheet():
        QApplication.setStyle("Fusion")
    if style != window.styleSheet():
        QApplication.setPalette(_palette(look))
        window.setStyleSheet(style)  # the application's sheet would visit each widget many times


def _palette(look: Colours) -> QPalette:
    role = QPalette.ColorRole
    palette = QPalette(QColor(look.surface), QColor(look.window))
    texts = (role.WindowText, role.Text, role.ButtonText)
    for roles, colour in (
        ((*texts, role.ToolTipText, role.HighlightedText), look.text),
        ((role.Base, role.Button, role.ToolTipBase), look.surface),
        ((role.Window, role.AlternateBase), look.window),
        ((role.Link, role.LinkVisited, role.Accent), look.accent),
        ((role.Highlight,), look.accent_soft),
        ((role.PlaceholderText,), look.muted),
        ((role.Mid, role.Midlight), look.border),
    ):
        for one in roles:
            palette.setColor(one, QColor(colour))
    for one in texts:
        palette.setColor(QPalette.ColorGroup.Disabled, one, QColor(look.muted))
    return palette
