"""Times the real window: python -m tests.benchmarks.window [--knowledge NAME] [--cases N]

Each sample case is entered one fact at a time, and each Enter is timed until both the differential
and the graph have been painted with its answer. Typing goes on while that answer is settling.
A 1 ms timer on the window's thread finds stalls, there and on a tour of every view and dialog.
Launches are whole processes, with the compiled code cached. Run it on an otherwise idle machine.
"""

import argparse
import random
import subprocess
import sys
import time
from functools import partial

import numpy as np
from PySide6.QtCore import Qt, QTimer
from PySide6.QtWidgets import QApplication

from hfp.case.describe import summary
from hfp.case.files import load_case
from hfp.case.model import Case
from hfp.knowledge.editing import keys, set_value
from tests.window.driver import Key, scratch_user, wait_until
from tests.window.tour import Tour, add_tour_options

LAUNCH = """
import os, sys
from pathlib import Path
from PySide6.QtCore import QTimer
from hfp.gui import app

def watched(*arguments, open_window=app.open_window):
    window = open_window(*arguments)
    QTimer.singleShot(0, lambda: (window.repaint(), print("usable", flush=True)))
    answered = lambda: window.session.diagnosis and (print("answer", flush=True), os._exit(0))
    window.session.diagnosis_changed.connect(answered)
    return window

app.open_window = watched
app.run(Path(sys.argv[1]), sys.argv[2])
"""


class Stalls:
    """The gaps between the ticks of a timer, less the time that this script itself takes."""

    def __init__(self, clock):
        self.gaps, self._clock, self._last = [], clock, clock()
        self._timer = QTimer(interval=1, timerType=Qt.TimerType.PreciseTimer)
        self._timer.timeout.connect(self._tick)
        self._timer.start()

    def restart(self):
        self._last = self._clock()

    def worst(self, act=lambda: None):
        """The longest since it was last asked, up to when `act` has been painted."""
        act()
        for _ in range(2):
            wait_until(lambda: True)
        longest, self.gaps = max(self.gaps), []
        return longest

    def _tick(self):
        self.gaps.append(self._clock() - self._last)
        self.restart()


def time_to_redraw(user, act):
    """Seconds until the first answer is on the screen."""
    graph, session = user.window.views.tabs.panel("Graph"), user.session
    drawn, present = [], graph.present
    graph.present = lambda result: (present(result), drawn.append(result))
    start = time.perf_counter()
    act()
    wait_until(lambda: session.current and (drawn or not session.busy or not graph.isVisible()))
    QApplication.processEvents()  # the paint itself
    del graph.present
    return time.perf_counter() - start


def enter_cases(user, paths, stalls):
    letters, entries, settled, knowledge = [], [], [], user.session.knowledge
    for path in paths:
        sections = summary(knowledge, load_case(path, knowledge, keep_unknown=True))
        user.session.workspace.open(Case())
        for line in (line for lines in sections.values() for line in lines):
            user.window.focus_box()
            for letter in line.encode("ascii", "ignore").decode().replace(";", ","):
                stalls.restart()
                start = time.perf_counter()
                user.press(letter)
                wait_until(lambda: True)
                letters.append(time.perf_counter() - start)
            if user.panel.box.suggestions.current().understood:
                before = user.case
                stalls.restart()
                start = time.perf_counter()
                seconds = time_to_redraw(user, lambda: user.press(Key.Key_Return))
                entries += [seconds] if user.case is not before else []
            user.press(Key.Key_Escape)
        wait_until(lambda: user.session.settled)
        settled.append(time.perf_counter() - start)
    return letters, entries, settled


def edit_knowledge(user, count):
    session, times, chance = user.session, [], random.Random(0)
    for _ in range(count):
        wait_until(lambda: session.current)
        id = chance.choice([id for id, state in session.knowledge.states.items() if state.causes])
        place = ("causes", chance.choice(list(session.knowledge.states[id].causes)))

        def edit(id=id, place=place):
            value = round(chance.uniform(0.05, 0.9), 3)
            session.edit_knowledge(set_value(session.knowledge, ("states", id), place, value), id)

        times.append(time_to_redraw(user, edit))
    return times


def take_tour(user, stalls, options):
    """The worst stall on the way to each view, and in changing the theme there."""
    views, themes = {}, []

    def look(name, widget):
        views[name] = stalls.worst()
        for theme in ("dark", "light"):
            themes.append(stalls.worst(partial(user.window.choose_theme, theme)))

    user.window.commands.use_knowledge("cardiology")
    user.settle()
    stalls.worst()
    Tour(user, look, options.cohort).walk(options.parts)
    return views, themes


def open_entries(user, stalls):
    """The largest entries of the knowledge, in its editor."""
    knowledge, editor = user.session.knowledge, user.window.editor()
    largest = sorted(keys(knowledge), key=lambda key: -len(repr(editor.drafts.data(key))))[:40]
    stalls.worst()
    return [stalls.worst(partial(editor.open, key)) for key in largest]


def launch(path, knowledge):
    start = time.perf_counter()
    command = [sys.executable, "-c", LAUNCH, path, knowledge]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as process:
        return [time.perf_counter() - start for _ in process.stdout]


def report(name, seconds, target=""):
    median, high, worst = 1000 * np.percentile(seconds, [50, 95, 100])
    print(f"{name:44}{len(seconds):7}{median:8.0f}{high:8.0f}{worst:8.0f}   {target}")


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--knowledge", default="cardiology")
    parser.add_argument("--cases", type=int, default=8)
    parser.add_argument("--cpu", action="store_true", help="stalls as the thread's own CPU time")
    add_tour_options(parser)
    options = parser.parse_args()
    with scratch_user(options.knowledge) as user:
        paths = [one.path for one in random.Random(0).sample(user.window.samples, options.cases)]
        stalls = Stalls(time.thread_time if options.cpu else time.perf_counter)
        letters, entries, settled = enter_cases(user, paths, stalls)
        gaps = list(stalls.gaps)
        edits = edit_knowledge(user, 12)
        user.settle()
        opened = open_entries(user, stalls)
        views, themes = take_tour(user, stalls, options)
        launches = [launch(paths[0], options.knowledge) for _ in range(5)]
    print(f"{'milliseconds':44}{'count':>7}{'median':>8}{'95%':>8}{'worst':>8}   target")
    report("Letter to redrawn suggestions", letters)
    report("Enter to redrawn differential and graph", entries, "95%: 100")
    report("Last entry to settled answer", settled)
    report("Stall of the window", gaps, "worst: 50")
    report("Stall on opening a view or dialog", list(views.values()), "worst: 50")
    report("Stall on opening a large entry", opened, "worst: 50")
    report("Stall on changing the theme", themes, "worst: 50")
    report("Knowledge edit to redrawn answer", edits, "300")
    report("Launch to usable window", [x[0] for x in launches], "2000")
    report("Launch to a case's first answer", [x[1] for x in launches])
    slowest = sorted(views, key=views.get, reverse=True)[:8]
    print("Slowest views:", ", ".join(f"{name} {1000 * views[name]:.0f}" for name in slowest))


if __name__ == "__main__":
    main()
