import random
from itertools import combinations
from xml.etree import ElementTree

import pytest
from PySide6.QtGui import QImage

from hfp.errors import FileError, LimitError
from hfp.report.canvas import save
from hfp.report.diagram import Arrow, Box, Diagram, Line
from hfp.report.layout import MAX_BOXES, lay_out
from hfp.report.plots import Axis, calibration_plot

WORDS = ["low", "high", "pressure", "output", "volume", "congestion", "of", "function"]


def tangle(seed, count, links):
    rng = random.Random(seed)

    def line(style):
        return Line(" ".join(rng.sample(WORDS, rng.randint(1, 3))), style)

    boxes = tuple(
        Box(f"n{n}", (line("title"), *(line("item") for _ in range(rng.randint(0, 2)))))
        for n in range(count)
    )
    ends = [(rng.randrange(count), rng.randrange(count)) for _ in range(links)]
    return Diagram(boxes, tuple(Arrow(f"n{a}", f"n{b}", "0.5") for a, b in ends if a != b))


@pytest.mark.parametrize(
    ("seed", "count", "links"), [*((n, 25, 30) for n in range(8)), (0, 90, 250)]
)
def test_boxes_never_overlap_and_arrows_join_their_own(seed, count, links):
    diagram = tangle(seed, count, links)
    picture = lay_out(diagram)
    rects = {one.box.id: one.rect for one in picture.boxes}
    assert not any(a.intersects(b) for a, b in combinations(rects.values(), 2))
    assert len(picture.arrows) == len(diagram.arrows)
    for one in picture.arrows:
        assert rects[one.arrow.source].adjusted(-3, -3, 3, 3).contains(one.path.pointAtPercent(0))
        assert rects[one.arrow.target].adjusted(-3, -3, 3, 3).contains(one.path.currentPosition())


def test_only_the_arrow_that_closes_a_loop_points_up():
    boxes = tuple(Box(id, (Line(id),)) for id in "cab")
    picture = lay_out(Diagram(boxes, (Arrow("b", "c"), Arrow("a", "b"), Arrow("c", "a"))))
    assert [one.box.id for one in sorted(picture.boxes, key=lambda one: one.rect.y())] == list(
        "cab"
    )


def test_a_wide_fan_is_folded_to_the_frame():
    boxes = tuple(Box(str(n), (Line("a fairly long name"),)) for n in range(17))
    picture = lay_out(Diagram(boxes, tuple(Arrow("0", str(n)) for n in range(1, 17))), (700, 600))
    assert picture.size.width() < 900
    assert picture.size.height() < 600


def test_a_layout_keeps_the_handedness_of_the_last():
    def fork(left, right):
        boxes = (Box("top", (Line("top"),)), Box(left, (Line("x"),)), Box(right, (Line("x"),)))
        return Diagram(boxes, (Arrow("top", left), Arrow("top", right)))

    def order(picture):
        return [one.box.id for one in sorted(picture.boxes[1:], key=lambda one: one.rect.x())]

    first = lay_out(fork("a", "m"))
    assert order(first) == ["a", "m"]
    assert order(lay_out(fork("z", "m"))) == ["m", "z"]
    assert order(lay_out(fork("z", "m"), previous=first)) == ["z", "m"]


def test_text_stays_text_in_svg(tmp_path):
    odd = '<b>"é"&\\N}'
    boxes = (Box(odd, (Line(odd),)), Box("x -> y", (Line("bell\x07"),)))
    save(lay_out(Diagram(boxes, (Arrow(odd, "x -> y"),))), tmp_path / "a.svg")
    texts = [one.text for one in ElementTree.parse(tmp_path / "a.svg").iterfind(".//{*}text")]
    assert texts == [odd, "bell"]


def test_a_plot_saves_by_its_suffix(tmp_path):
    plot = calibration_plot([(0.1, 0.2, 10)])
    assert plot.series[1].ranges[0] == pytest.approx((0.057, 0.510), abs=1e-3)  # Wilson, 2 of 10
    save(plot, tmp_path / "a.PNG")
    save(plot, tmp_path / "a.pdf")
    assert QImage(str(tmp_path / "a.PNG")).size() == (plot.size * 2).toSize()
    assert (tmp_path / "a.pdf").read_bytes().startswith(b"%PDF")
    with pytest.raises(FileError, match="svg"):
        save(plot, tmp_path / "a.jpg")


def test_ticks_are_round():
    assert Axis("", -3, 23).ticks() == [0, 5, 10, 15, 20]
    assert Axis("").ticks() == [0, 0.2, 0.4, 0.6, 0.8, 1]


def test_too_many_boxes_are_refused():
    with pytest.raises(LimitError):
        lay_out(tangle(0, MAX_BOXES + 1, 0))
