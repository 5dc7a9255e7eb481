from pathlib import Path

import pytest

from hfp.knowledge.editing import entry_at, with_value
from hfp.knowledge.load import parse_knowledge
from hfp.knowledge.shapes import plain
from hfp.knowledge.sources import put_credited
from hfp.knowledge.uses import rename

FILE = Path("k.yaml")
TEXT = """\
about: {source: Textbook}
states:
  a: {prior: 0.1}
  b: {prior: {p: 0.2, source: Survey}, causes: {a: 0.5}, source: Review}
findings:
  level: {measure: {plausible: [0, 9]}}
"""
SAVED = parse_knowledge(FILE, {FILE: TEXT})
A, B, LEVEL = ("states", "a"), ("states", "b"), ("findings", "level")


def edit(knowledge, key, place, value, saved=SAVED):
    before = plain(entry_at(knowledge, key))
    return put_credited(knowledge, saved, key, with_value(before, place, value))


def test_only_the_changed_number_loses_its_source():
    edited = edit(SAVED, B, ("causes", "a"), 0.6)
    expected = TEXT.replace("a: 0.5", "a: {p: 0.6, source: entered in the editor}")
    assert edited.texts[FILE] == expected


def test_its_own_source_is_remembered_once_however_often_it_changes():
    edited = edit(edit(SAVED, B, ("prior", "p"), 0.3), B, ("prior", "p"), 0.4)
    again = edit(edited, B, ("prior", "p"), 0.5, saved=edited)
    assert again.states["b"].prior.source == "entered in the editor; was: Survey"


@pytest.mark.parametrize(
    ("key", "place", "later_place", "value"),
    [
        (A, ("prior",), ("prior", "p"), 0.1),
        (B, ("prior", "p"), ("prior", "p"), 0.2),
        (LEVEL, ("measure", "plausible", 1), ("measure", "plausible", 1), 9.0),
    ],
)
def test_a_number_typed_back_gets_its_source_back(key, place, later_place, value):
    edited = edit(SAVED, key, place, 0.7)
    assert "entered in the editor" in edited.texts[FILE]
    assert edit(edited, key, later_place, value).document == SAVED.document


def test_a_number_that_cannot_name_a_source_qualifies_its_entrys():
    edited = edit(SAVED, LEVEL, ("measure", "plausible", 1), 8.0)
    assert edited.source("level") == "partly entered in the editor; otherwise: Textbook"


def test_a_link_is_marked_under_an_entry_that_was_only_partly_changed():
    text = TEXT.replace("Review", "partly entered in the editor; otherwise Review")
    saved = parse_knowledge(FILE, {FILE: text})
    edited = edit(saved, B, ("causes", "a"), 0.6, saved)
    assert edited.states["b"].causes["a"].source == "entered in the editor"


def test_a_source_that_the_user_has_just_given_stays():
    edited = edit(edit(SAVED, B, ("prior", "source"), "Our audit"), B, ("prior", "p"), 0.3)
    assert edited.states["b"].prior.source == "Our audit"


def test_a_rename_hides_no_change():
    edited = edit(rename(SAVED, A, "c"), ("states", "c"), ("prior",), 0.3)
    assert edited.states["c"].prior.source == "entered in the editor"


def test_where_nothing_names_a_source_a_number_stays_bare():
    bare = parse_knowledge(FILE, {FILE: "states: {a: {prior: 0.1}}\n"})
    assert edit(bare, A, ("prior",), 0.3, bare).states["a"].prior == 0.3


def test_one_number_changes_one_line_even_where_its_source_then_goes_unmarked():
    text = "about: {source: Textbook}\nstates:\n  a:\n    prior:\n      p: 0.1\n      note: Rare\n"
    saved = parse_knowledge(FILE, {FILE: text})
    assert edit(saved, A, ("prior", "p"), 0.3, saved).texts[FILE] == text.replace("0.1", "0.3")
