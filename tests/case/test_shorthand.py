"""The reader on cardiology's vocabulary. Each note in the YAML files carries the case it means."""

from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from msgspec.structs import replace

from hfp import yamltext
from hfp.case.files import case_from_data, case_text
from hfp.case.model import Case
from hfp.case.notes import read_note
from hfp.case.search import search
from hfp.case.values import doubts, parse_value
from hfp.knowledge.load import load_knowledge

KNOWLEDGE = load_knowledge("cardiology")
PATH = Path(__file__).with_name("shorthand.yaml")
FILES = [
    yamltext.parse(path.read_text(encoding="utf-8"), path)
    for path in (PATH, PATH.with_name("pitfalls.yaml"))
]
NOTES = {
    "read": {note: case for file in FILES for note, case in file["read"].items()},
    "partly read": {note: case for file in FILES for note, case in file["partly read"].items()},
    "unread": [note for file in FILES for note in file["unread"]],
}


@pytest.mark.parametrize(("note", "meaning"), NOTES["read"].items())
def test_shorthand_is_read(note, meaning):
    assert read_note(note, KNOWLEDGE).case == case_from_data(meaning, KNOWLEDGE)


@pytest.mark.parametrize("phrase", NOTES["unread"])
def test_what_could_mislead_is_listed_and_not_applied(phrase):
    assert read_note(phrase, KNOWLEDGE).case == Case(unread=(phrase,))


@pytest.mark.parametrize(("phrase", "meaning"), NOTES["partly read"].items())
def test_the_clear_part_of_a_phrase_is_kept(phrase, meaning):
    expected = replace(case_from_data(meaning, KNOWLEDGE), unread=(phrase,))
    assert read_note(phrase, KNOWLEDGE).case == expected


@pytest.mark.parametrize("note", ["wheeze; lungs clear", "lungs clear; wheeze"])
def test_a_general_statement_yields_to_a_specific_one(note):
    case = read_note(note, KNOWLEDGE).case
    assert (case.findings["wheeze"][0].present, case.findings["crackles"][0].present) == (
        True,
        False,
    )
    assert not case.unread


@pytest.mark.parametrize("heading", ["Bile:", "Dialysate:", "Goals:", "Ventilator:"])
def test_a_heading_keeps_its_numbers_from_the_patient_until_a_blank_line(heading):
    case = read_note(f"{heading}\nRR 16\n\nHR 90", KNOWLEDGE).case
    assert list(case.findings) == ["heart_rate"]
    assert "RR 16" in case.unread


@pytest.mark.parametrize("heading", ["CSF:", "Ascites:"])
def test_a_count_under_a_fluid_is_not_the_blood_count(heading):
    case = read_note(f"{heading}\nWBC 500\n\nlactate 2 mmol/L", KNOWLEDGE).case
    assert list(case.findings) == ["lactate"]


def test_every_value_of_a_phrase_is_one_that_its_finding_has():
    for phrase in KNOWLEDGE.document.phrases.values():
        for id, texts in phrase.values.items():
            assert all(parse_value(KNOWLEDGE.findings[id], text) for text in texts)


WORDS = sorted({word for note in [*NOTES["read"], *NOTES["unread"]] for word in note.split()})


@settings(derandomize=True, deadline=None, database=None, max_examples=400)
@given(st.lists(st.sampled_from([*WORDS, *"();:,/-\n"]) | st.text(max_size=3), max_size=14))
def test_any_jumble_gives_a_case_that_can_be_saved_and_loaded(words):
    note = " ".join(words)
    reading = read_note(note, KNOWLEDGE)
    case = reading.case
    assert [question.phrase for question in reading.questions] == list(case.unread)
    assert all(phrase in note for phrase in case.unread)
    assert not doubts(KNOWLEDGE, case)
    case = replace(case, unread=())
    assert case_from_data(yamltext.parse(case_text(case), PATH), KNOWLEDGE) == case


@pytest.mark.parametrize(
    ("text", "id"),
    [("tachyc", "heart_rate"), ("BP", "systolic_pressure"), ("S3", "third_heart_sound")],
)
def test_search_knows_the_phrases_too(text, id):
    assert id in search(KNOWLEDGE, text)[:2]


SYNONYMS = [
    (id, synonym)
    for section in ("symptoms", "examination")
    for id in KNOWLEDGE.menus[section]
    for synonym in KNOWLEDGE.entries[id].synonyms
    if not {"no", "not", "absent", "cannot"} & set(synonym.split())
]
DENIALS = ["no {}, {} or {}", "denies {}, {}, or {} in the past week", "rule out {}, {} or {}"]


@settings(derandomize=True, deadline=None, database=None, max_examples=300)
@given(st.sampled_from(DENIALS), st.lists(st.sampled_from(SYNONYMS), min_size=3, max_size=3))
def test_no_synonym_in_a_denied_list_is_present(form, listed):
    ids, synonyms = zip(*listed, strict=True)
    findings = read_note(form.format(*synonyms), KNOWLEDGE).case.findings
    assert not any(one.present for id in ids for one in findings.get(id, ()))
