from pathlib import Path

import pytest

from hfp.knowledge.catalogue import find
from hfp.knowledge.editing import keys
from hfp.knowledge.load import load_knowledge
from hfp.knowledge.shapes import entry_shapes
from hfp.knowledge.wording import changes_text, read_number

KNOWLEDGE = load_knowledge(Path(__file__).parents[1] / "data" / "small.yaml")
FINDING = entry_shapes()["findings"]
PROBABILITY = FINDING.at(["silence"])


@pytest.mark.parametrize(
    ("text", "number"),
    [("0,25", 0.25), (" 7 %", 0.07), ("1 in 10,000", 1e-4), ("3/4", 0.75), ("1e-6", 1e-6)],
)
def test_a_probability_is_read_as_people_say_it(text, number):
    assert read_number(text, PROBABILITY) == number


@pytest.mark.parametrize("text", ["30", "-0.1", "nan", "1 in 0", "often", "120%"])
def test_what_is_no_probability_is_refused(text):
    with pytest.raises(ValueError, match=r"between 0 and 1|not a number"):
        read_number(text, PROBABILITY)


def test_a_change_is_told_by_the_parts_that_differ():
    old = {"synonyms": ["a", "b"], "causes": {"infarct": {"p": 0.1, "source": "S"}, "smoker": 0.2}}
    new = {"synonyms": ["b", "c"], "causes": {"infarct": 0.3, "smoker": 0.2}}
    assert changes_text(KNOWLEDGE, FINDING, old, new) == [
        "Synonyms: with c",
        "Synonyms: without a",
        "Caused by: Acute infarct: Probability: 0.1 → 0.3",
        "Caused by: Acute infarct: Source: removed",
    ]


@pytest.mark.parametrize(
    ("text", "id"),
    [("stenosis aort", "aortic_stenosis"), ("LASIX", "furosemide"), ("tropnin", "troponin")],
)
def test_search_finds_by_words_synonyms_and_near_spellings(text, id):
    assert find(KNOWLEDGE, text, keys(KNOWLEDGE))[0][1] == id
