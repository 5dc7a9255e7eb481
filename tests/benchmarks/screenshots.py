"""Remakes the pictures of the guide: python -m tests.benchmarks.screenshots

It needs a screen of 1920x1080, which may be a virtual one.
With --survey FOLDER it draws instead every view and dialog, at two screen sizes, light and dark.
"""

import argparse
from pathlib import Path

from PySide6.QtGui import QPainter, QPixmap
from PySide6.QtTest import QTest

from tests.window.case13 import enter_case_13
from tests.window.driver import Key, scratch_user
from tests.window.tour import Tour, add_tour_options

IMAGES = Path(__file__).parents[2] / "docs" / "images"
SIZES = ("1280x720", "1920x1080")
THEMES = ("light", "dark")


def grab(user, widget=None):
    for _ in range(2):  # a view that has been resized lays itself out again
        QTest.qWait(40)
        user.settle()
    return (widget or user.window).grab()


def resize(user, size):
    user.window.resize(*size)
    grab(user)
    user.window.share_columns()


def side_by_side(pictures):
    step = pictures[0].width() + 16
    whole = QPixmap(step * len(pictures) - 16, pictures[0].height())
    whole.fill("#d3d9e1")
    with QPainter(whole) as painter:
        for at, picture in enumerate(pictures):
            painter.drawPixmap(at * step, 0, picture)
    return whole


def editing(user):
    resize(user, (1366, 768))
    editor = user.window.editor()
    editor.show_entry("aortic_stenosis")
    grab(user)
    user.retype(editor.entry.links.form.prior.number, "0.002")
    user.click("Scale it ×0.1 at every age too")
    grab(user, editor).save(str(IMAGES / "editor.png"))
    user.window.commands.use_knowledge("cardiology")


def guide(user):
    resize(user, (1560, 900))
    enter_case_13(user)
    user.session.workspace.open(user.case)  # without the marks of what the last entry changed
    user.window.start_afresh()
    grab(user).save(str(IMAGES / "workstation.png"))
    user.window.choose_theme("dark")
    user.click_row(user.differential.likely.list, 0)
    grab(user).save(str(IMAGES / "why.png"))
    user.window.choose_theme("light")
    editing(user)
    user.command("New case")
    resize(user, (1500, 760))
    user.paste("78 year old man; dyspnea for 2 weeks; no fever\nBP 104/70; creatinine 1.6 mg/dL")
    user.press("ort")
    pictures = [grab(user, user.panel)]
    user.press(Key.Key_Escape)
    user.enter("no palpitatoins")
    pictures.append(grab(user, user.panel))
    user.click("Dismiss")
    user.enter("ejection systolic murmur radiating to the neck")
    pictures.append(grab(user, user.panel))
    side_by_side(pictures).save(str(IMAGES / "entry.png"))


def survey(user, options):
    """Each picture is taken in both themes, so that a view is also seen to follow a change."""

    def look(name, widget):
        for theme in THEMES:
            user.window.choose_theme(theme)
            grab(user, widget).save(str(options.survey / f"{name}-{size}-{theme}.png"))

    options.survey.mkdir(parents=True, exist_ok=True)
    for size in options.sizes:
        resize(user, map(int, size.split("x")))
        Tour(user, look, options.cohort).walk(options.parts)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--survey", type=Path, metavar="FOLDER")
    parser.add_argument("--sizes", nargs="+", default=SIZES)
    add_tour_options(parser)
    options = parser.parse_args()
    with scratch_user("cardiology") as user:
        user.window.choose_theme("light")
        if options.survey:
            survey(user, options)
        else:
            guide(user)


if __name__ == "__main__":
    main()
