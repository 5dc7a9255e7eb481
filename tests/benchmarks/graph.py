"""How large, how fast and how steady the causal graph is, over the shipped cardiology cases.

Each case is drawn without one finding and then with it, as when that finding is typed.
"""

import random
import time

import numpy as np
from msgspec.structs import replace
from PySide6.QtCore import QLineF

from hfp.case.files import load_case
from hfp.diagnosis.diagnose import diagnose_in_stages
from hfp.errors import HfpError
from hfp.files import shipped
from hfp.knowledge.load import load_knowledge
from hfp.report.account import Account
from hfp.report.canvas import image
from hfp.report.causal import causal_diagram
from hfp.report.layout import lay_out

PANE = (680, 580)
FRAME = (650, 550)


def first_answer(knowledge, case):
    return next(diagnose_in_stages(knowledge, case, lambda: False))


def pairs(count=60):
    knowledge, rng = load_knowledge(), random.Random(0)
    paths = sorted((shipped("cases") / "cardiology").rglob("*.yaml"))
    for path in rng.sample(paths, min(count, len(paths))):
        try:
            whole = first_answer(knowledge, load_case(path, knowledge))
        except HfpError as error:
            print(f"Left out: {error}")
            continue
        if abnormal := list(Account(whole, whole.hypotheses[0]).findings):
            typed = rng.choice(abnormal)
            rest = {id: seen for id, seen in whole.case.findings.items() if id != typed}
            yield first_answer(knowledge, replace(whole.case, findings=rest)), whole


def draw(diagnosis, previous=None):
    return lay_out(causal_diagram(Account(diagnosis, diagnosis.hypotheses[0])), FRAME, previous)


def movement(before, after):
    """The mean distance that shared boxes move, in pixels, with both pictures centred."""

    def places(picture):
        dx, dy = picture.size.width() / 2, picture.size.height() / 2
        return {one.box.id: one.rect.translated(-dx, -dy).center() for one in picture.boxes}

    old, new = places(before), places(after)
    return np.mean([QLineF(old[id], new[id]).length() for id in old.keys() & new.keys()] or [0])


def main():
    rows = []
    for without, whole in pairs():
        before, began = draw(without), time.process_time()
        after = draw(whole, before)
        laid_out = time.process_time()
        image(after)
        painted = time.process_time()
        scale = min(PANE[0] / after.size.width(), PANE[1] / after.size.height(), 1)
        times = 1000 * (laid_out - began), 1000 * (painted - laid_out)
        size = len(whole.hypotheses[0].states), len(after.boxes)
        rows.append((*size, scale, *times, movement(before, after)))
    print(f"{len(rows)} cases{'5th':>26}{'median':>9}{'95th':>9}")
    names = ("states", "boxes", "scale", "layout, CPU ms", "paint at 2x, CPU ms", "movement, px")
    for name, values in zip(names, np.array(rows).T, strict=True):
        print(f"{name:25}" + "".join(f"{one:9.2f}" for one in np.percentile(values, [5, 50, 95])))


if __name__ == "__main__":
    main()
