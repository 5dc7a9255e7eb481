"""Printing users' text, and showing that work goes on."""

import re
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from threading import Timer

import click

CONTROLS = re.compile(r"[\x00-\x09\x0b-\x1f\x7f-\x9f]")  # all but the line end
PROGRESS_STEPS = 1000
COMPILING_AFTER = 4  # seconds; loading compiled kernels takes less


def say(text: str, err: bool = False, bold: bool = False) -> None:
    """Text from a user's file may hold control characters, which a terminal would obey."""
    text = CONTROLS.sub(" ", text)
    click.echo(click.style(text, bold=True) if bold else text, err=err)


@contextmanager
def progress_bar(label: str, hidden: bool = False) -> Iterator[Callable[[float], None]]:
    """Gives a function that takes the share done. Only a terminal shows the bar."""
    hidden = hidden or not sys.stderr.isatty()
    with click.progressbar(
        length=PROGRESS_STEPS, label=label, file=sys.stderr, hidden=hidden
    ) as bar:
        yield lambda share: bar.update(int(share * PROGRESS_STEPS) - bar.pos)


def start_engine() -> None:
    from hfp.diagnosis.diagnose import warm_up

    notice = Timer(COMPILING_AFTER, say, ["Compiling the engine, this once only...", True])
    if sys.stderr.isatty():
        notice.start()
    try:
        warm_up()
    finally:
        notice.cancel()
