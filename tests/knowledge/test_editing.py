import difflib
import random
from pathlib import Path

import pytest
import yaml

from hfp.errors import HfpError
from hfp.knowledge.editing import ABOUT, EditError, add, fresh_id, set_value
from hfp.knowledge.load import load_knowledge, parse_knowledge
from hfp.knowledge.uses import delete, rename, uses
from tests.knowledge.random_edits import random_edit

SMALL = Path(__file__).parents[1] / "data" / "small.yaml"
FILE = Path("k.yaml")
BLOCK = """\
# Heading
states:
  # First the diseases
  a:   # the main one
    name: Á disease 🫀
    prior:   0.010   # from a paper
    reviewed_by: Dr X
    synonyms:
    - one   # rare
    - two

  b:
    note: |
      Several
      lines
    causes:
      a: 0.5  # strong
      # weak
      c: 1e-3
  c: {prior: .2}  # last
findings:
  f: {
      causes: {
        a: 0.1,   # of a
        b: 0.2    # of b
      }}
"""
ANCHORED = """\
states:
  a: &usual {prior: &rare 0.01, diagnostic: true}  # model
  b: *usual
  c: {<<: *usual, name: C}
  d: {prior: *rare, causes: &links {a: 0.5, b: 0.2}}
  e: {causes: *links}
findings:
  f: {causes: {<<: *links, c: 0.3}}
"""


def knowledge_of(text):
    return parse_knowledge(FILE, {FILE: text})


def changed_lines(before, after):
    old, new = ("".join(one.texts.values()).splitlines() for one in (before, after))
    return [line for line in difflib.ndiff(old, new) if line[0] in "+-"]


def assert_reads_back(knowledge):
    read = parse_knowledge(knowledge.path, knowledge.texts)
    assert repr(read.document) == repr(knowledge.document)
    assert read.files == knowledge.files


@pytest.mark.parametrize(
    ("key", "place", "value", "lines"),
    [
        ("b", ("causes", "a"), 0.25, ["-       a: 0.5  # strong", "+       a: 0.25  # strong"]),
        ("b", ("causes", "c"), 2e-6, ["-       c: 1e-3", "+       c: 0.000002"]),
        ("b", ("causes", "a"), None, ["-       a: 0.5  # strong"]),
        ("b", ("causes", "b"), 0.1, ["+       b: 0.1"]),
        ("c", ("prior",), 0.3, ["-   c: {prior: .2}  # last", "+   c: {prior: 0.3}  # last"]),
        (
            "b",
            ("causes", "a"),
            {"p": 0.5, "source": "Smith, 1999"},
            ["-       a: 0.5  # strong", '+       a: {p: 0.5, source: "Smith, 1999"}  # strong'],
        ),
    ],
)
def test_an_edit_touches_only_its_own_line(key, place, value, lines):
    before = knowledge_of(BLOCK)
    after = set_value(before, ("states", key), place, value)
    assert sorted(changed_lines(before, after)) == sorted(lines)
    assert_reads_back(after)


def test_an_edit_ends_the_review_but_a_review_stands():
    knowledge = set_value(knowledge_of(BLOCK), ("states", "a"), ("prior",), 0.02)
    assert knowledge.states["a"].reviewed_by == ""
    assert "    prior:   0.02   # from a paper\n" in knowledge.texts[FILE]
    knowledge = set_value(knowledge, ("states", "a"), ("reviewed_by",), "Dr Y")
    assert set_value(knowledge, ("states", "a"), ("prior",), 0.02) is knowledge
    assert knowledge.states["a"].reviewed_by == "Dr Y"


def test_removing_a_link_keeps_its_neighbours_comment():
    before = knowledge_of(BLOCK)
    after = set_value(before, ("findings", "f"), ("causes", "b"), None)
    assert changed_lines(before, after) == ["-         b: 0.2    # of b"]


@pytest.mark.parametrize(
    "text",
    ["no", "null", "010", "+1", "0,5", "1:30", "a: b", "# x", "é\u2028\x85\x07", ' "\\\n', "*a"],
)
def test_any_text_is_kept_as_typed(text):
    knowledge = set_value(knowledge_of(BLOCK), ("states", "c"), ("name",), text)
    assert_reads_back(knowledge)
    assert yaml.safe_load(knowledge.texts[FILE])["states"]["c"]["name"] == text


def test_editing_an_anchored_value_leaves_those_who_borrowed_it():
    knowledge = set_value(knowledge_of(ANCHORED), ("states", "a"), ("prior",), 0.5)
    assert [knowledge.states[id].prior for id in "abcd"] == [0.5, 0.01, 0.01, 0.01]
    assert "# model" in knowledge.texts[FILE]
    assert "e: {causes: *links}" in knowledge.texts[FILE]
    assert_reads_back(knowledge)


def test_a_comment_left_behind_does_not_fall_into_a_block_of_text():
    knowledge = set_value(knowledge_of(BLOCK), ("states", "b"), ("causes", "c"), None)
    knowledge = set_value(knowledge, ("states", "b"), ("causes",), None)
    assert "# weak" in knowledge.texts[FILE]
    assert_reads_back(knowledge)


def test_a_faulty_edit_is_refused_with_its_cause():
    knowledge = load_knowledge(SMALL)
    with pytest.raises(EditError, match="between 0 and 1"):
        set_value(knowledge, ("states", "infarct"), ("prior",), 2.0)
    with pytest.raises(EditError, match=r"Troponin: .* sum to 1\.1"):
        set_value(knowledge, ("findings", "troponin"), ("measure", "normal", 0), 0.95)
    with pytest.raises(EditError, match="is the id of Leg edema"):
        add(knowledge, ("states", "edema"), {})


def test_an_edit_that_would_break_another_entry_is_refused():
    place = ("prior", "scaled", "edema is severe")
    knowledge = set_value(load_knowledge(SMALL), ("states", "infarct"), place, 2.0)
    with pytest.raises(EditError, match="Acute infarct: 'edema' has no value 'severe'"):
        set_value(
            knowledge, ("findings", "edema"), ("details", "severity", "values", "severe"), None
        )
    with pytest.raises(EditError, match="Change in troponin: 'change' takes 1 measurement"):
        set_value(knowledge, ("findings", "troponin"), ("measure",), None)


def test_rename_reaches_links_lists_and_conditions_and_leaves_no_orphans():
    before = load_knowledge(SMALL)
    after = rename(rename(before, ("states", "smoker"), "tobacco"), ("states", "infarct"), "mi")
    assert list(after.states["mi"].prior.scaled) == ["male", "tobacco and age < 60"]
    assert after.states["high_volume"].causes["mitral_regurgitation"].when == ["mi"]
    assert list(after.findings["troponin"].measure.given) == ["mi", "low_output"]
    assert after.states["mi"].formerly == ["infarct"]
    assert list(after.states).index("mi") == list(before.states).index("infarct")
    assert fresh_id(after, "findings", "Infarct") == "infarct_2"
    assert rename(after, ("states", "mi"), "infarct").states["infarct"].formerly == ["mi"]
    assert_reads_back(after)


def test_rename_tells_an_id_from_a_value_of_the_same_name():
    knowledge = knowledge_of("""
states:
  low: {prior: 0.1}
  a: {prior: {p: 0.1, by: m, at: {1: 0.2}, scaled: {"2 of low, m is low, not low": 2}}}
findings:
  m: {measure: {plausible: [0, 9]}}
""")
    knowledge = rename(rename(knowledge, ("states", "low"), "x"), ("findings", "m"), "y")
    assert list(knowledge.states["a"].prior.scaled) == ["2 of x, y is low, not x"]
    assert knowledge.states["a"].prior.by == "y"


def test_delete_never_makes_a_conditional_thing_unconditional():
    knowledge = knowledge_of("""
states:
  x: {prior: 0.1}
  a: {prior: {p: 0.1, scaled: {x and male: 2, x or female: 3}}, excludes: [x]}
  b: {causes: {a: {p: 0.5, when: [x, c]}, c: 0.2, x: 0.3}}
  c: {prior: 0.1, past_episodes: [{state: x}, {state: a}]}
groups:
  only_x: {any_of: [x]}
alerts:
  one: {reason: r, any_of: [only_x]}
  two: {reason: r, given: x, any_of: [a]}
  three: {reason: r, unless: x, any_of: [a, x]}
""")
    assert len(uses(knowledge, ("states", "x"))) == 10
    after = delete(knowledge, ("states", "x"))
    assert after.states["a"].prior.scaled == {"female": 3}
    assert after.states["b"].causes == {"c": 0.2}
    assert [one.state for one in after.states["c"].past_episodes] == ["a"]
    assert not after.groups
    assert list(after.document.alerts) == ["three"]
    assert_reads_back(after)


@pytest.mark.parametrize("key", list(load_knowledge(SMALL).files))
def test_every_entry_can_be_deleted(key):
    after = delete(load_knowledge(SMALL), key)
    assert key not in after.files
    assert_reads_back(after)


def test_new_entries_join_their_like_and_new_tables_are_begun(tmp_path):
    (tmp_path / "a.yaml").write_text("states:\n  d: {diagnostic: true, prior: 0.1}\n")
    (tmp_path / "b.yaml").write_text("states:\n  m: {causes: {d: 0.1}}")
    knowledge = add(load_knowledge(tmp_path), ("states", "e"), {"diagnostic": True})
    knowledge = add(add(knowledge, ("states", "n"), {}), ("findings", "f"), {"name": "F"})
    knowledge = set_value(knowledge, ABOUT, ("version",), "1.10")
    assert list(knowledge.states) == ["d", "e", "m", "n"]
    assert knowledge.about.version == "1.10"
    assert_reads_back(knowledge)


@pytest.mark.parametrize("seed", range(3))
@pytest.mark.parametrize("style", ["small", "block", "anchored", "dumped", "flow", "capitals"])
def test_random_edits_always_read_back_as_intended(style, seed):
    small = SMALL.read_text(encoding="utf-8")
    text = {
        "small": small,
        "block": BLOCK,
        "anchored": ANCHORED,
        "dumped": yaml.safe_dump(yaml.safe_load(small), sort_keys=False),
        "flow": yaml.safe_dump(yaml.safe_load(BLOCK), default_flow_style=True),
        "capitals": BLOCK.replace("prior", "Prior").replace("causes", "CAUSES"),
    }[style]
    knowledge, generator, made = knowledge_of(text), random.Random(seed), 0
    for _ in range(25):
        try:
            knowledge = random_edit(knowledge, generator)
        except HfpError as error:
            assert isinstance(error, EditError) or "no states" in str(error)
        else:
            made += 1
            assert_reads_back(knowledge)
    assert made >= 10
