"""The fit's slopes, against differences of exact posteriors."""

import math
from pathlib import Path

import pytest

from hfp import load_knowledge
from hfp.case.notes import read_note
from tests.benchmarks.fitting.offsets import moved
from tests.benchmarks.fitting.slopes import DOUBT, Slopes, TiltedSetting, posterior, weighed_samples

SMALL = load_knowledge(Path(__file__).parents[1] / "data" / "small.yaml")
NOTE = """64 year old male; known aortic stenosis; on furosemide; dyspnea, 4 days;
chest pain; troponin 90 ng/L; systolic murmur, holosystolic"""
CASE = read_note(NOTE, SMALL).case
REQUIRED, WRONG = "infarct", "cardiomyopathy"


def fit_of(key, offset):
    mix, offsets = ({key[1]: offset}, {}) if key[0] == "mix" else ({}, {key: offset})
    exact = posterior(TiltedSetting(moved(SMALL, offsets), CASE, mix))
    return math.log(exact.probability(REQUIRED) * (1 + DOUBT - exact.probability(WRONG)))


@pytest.fixture(scope="module")
def slopes():
    inference = posterior(TiltedSetting(SMALL, CASE, {}))
    return Slopes(inference.setting, *weighed_samples(inference, [REQUIRED], [WRONG])).slopes


@pytest.mark.parametrize(
    "key",
    [
        ("prior", "chest_pain"),
        ("prior", "furosemide"),
        ("link", "furosemide", "causes", "cardiomyopathy"),
        ("link", "mitral_regurgitation", "causes", "cardiomyopathy"),
        ("link", "chest_pain", "causes", "infarct"),
        ("scaled", "infarct", None, "male"),
        ("silence", "sweating"),
        ("band", "troponin", "low_output", 1),
        ("band", "troponin", "infarct", 3),
        ("detail", "systolic_murmur", "aortic_stenosis", "shape", "holosystolic"),
        ("tempo", "infarct", "days"),
        ("known", "cardiomyopathy"),
        ("section", "known"),
        ("mix", "cardiomyopathy"),
    ],
    ids=lambda key: "-".join(map(str, key)),
)
def test_a_slope_is_the_change_that_its_offset_makes(slopes, key):
    exact = (fit_of(key, 0.01) - fit_of(key, -0.01)) / 0.02
    assert abs(exact) > 0.01
    assert slopes[key] == pytest.approx(exact, rel=0.25)
