"""The reader on small knowledge bases: nothing here depends on cardiology's vocabulary."""

from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from hfp.case.files import case_from_data, load_case
from hfp.case.model import Case, Observation
from hfp.case.notes import MAX_NOTE_CHARACTERS, MAX_NOTE_SENTENCES, read_note
from hfp.case.search import search
from hfp.errors import FileError, LimitError
from hfp.knowledge.load import load_knowledge, parse_knowledge

SMALL = load_knowledge(Path(__file__).parents[1] / "data" / "small.yaml")
BARE = parse_knowledge(
    Path("k.yaml"),
    {
        Path("k.yaml"): """
states:
  cardiomyopathy: {diagnostic: true, prior: 0.01}
  furosemide: {prior: 0.05, causes: {cardiomyopathy: 0.6}}
  low_output: {causes: {cardiomyopathy: 0.7}}
findings:
  edema: {prior: 0.04, causes: {low_output: 0.6}}
  f_12: {prior: 0.04}
  f_13: {prior: 0.04}
  left_to_right: {prior: 0.1}
  right_to_left: {prior: 0.1}
"""
    },
)
SEEDED = settings(derandomize=True, deadline=None, database=None, max_examples=150)


def test_a_knowledge_base_of_ids_alone():
    note = "67 year old female; known cardiomyopathy; on furosemide; no edema; f_12; right to left"
    expected = {
        "age": 67,
        "sex": "female",
        "known": ["cardiomyopathy"],
        "therapies": ["furosemide"],
        "findings": {"edema": False, "f_12": True, "right_to_left": True},
    }
    assert read_note(note, BARE).case == case_from_data(expected, BARE)
    assert read_note("known low_output", BARE).case.known == ("low_output",)


def recorded(text, knowledge):
    case = read_note(text, knowledge).case
    return set() if case.unread else {*case.findings, *case.known, *case.therapies, *case.family}


@pytest.mark.parametrize("name", ["nasal", "cardiology"])
def test_every_name_in_the_menus_is_read_as_itself(name):
    knowledge = load_knowledge(name)
    misses = []
    for section, ids in knowledge.menus.items():
        for id in ids:
            text, finding = knowledge.name(id), knowledge.findings.get(id)
            if measure := finding and finding.measure:
                unit = "" if measure.unit in text.lower() else measure.unit
                text += f" {sum(measure.plausible) / 2:.2f} {unit}"
            texts = [f"{knowledge.name(section)}: {text}"] if finding else [text, f"known {text}"]
            if not any(id in recorded(one, knowledge) for one in texts):
                misses.append(text)
    assert misses == []


def test_a_note_file_is_read_as_it_was_saved(tmp_path):
    note = "\ufeff67 Year Old FEMALE\r\n- DYSPNOEA,\t2 weeks\r\n- troponin 0,02 ng/ml\r\n\r\n"
    (tmp_path / "a.TXT").write_bytes(note.encode())
    findings = {"dyspnea": {"duration": "2 weeks"}, "troponin": 20}
    expected = case_from_data({"age": 67, "sex": "female", "findings": findings}, SMALL)
    assert load_case(tmp_path / "a.TXT", SMALL) == expected


def test_a_long_note_is_refused(tmp_path):
    with pytest.raises(LimitError):
        read_note("x" * (MAX_NOTE_CHARACTERS + 1), SMALL)
    with pytest.raises(LimitError, match="phrases"):
        read_note("a; b. " * MAX_NOTE_SENTENCES, SMALL)
    (tmp_path / "a.txt").write_text("nausea\n" * MAX_NOTE_CHARACTERS)
    with pytest.raises(FileError, match="at most 50,000"):
        load_case(tmp_path / "a.txt", SMALL)


@pytest.mark.parametrize(
    ("phrase", "options"),
    [
        ("Nausia, 2 days", ("nausea, 2 days",)),
        ("troponin 20", ("troponin 20 ng/L", "troponin 20 ng/mL")),
        ("systolic pressure 1200", ()),
        ("echo: mitral regurgitation", ()),
    ],
)
def test_what_is_unclear_is_asked_and_not_applied(phrase, options):
    reading = read_note(f"  {phrase} ;", SMALL)
    assert reading.case == Case(unread=(phrase,))
    assert [(one.phrase, one.options) for one in reading.questions] == [(phrase, options)]


def test_a_note_overrules_the_case_but_not_itself():
    before = read_note("nausea; troponin 20 ng/L; smoker", SMALL).case
    after = read_note("no nausea; troponin 90 ng/L; nonsmoker", SMALL, before).case
    assert after.findings == {
        "nausea": (Observation(present=False),),
        "troponin": (Observation(value=20), Observation(value=90)),
    }
    assert (after.known, after.denied) == ((), ("smoker",))
    assert read_note("nausea; no nausea", SMALL).case.unread == ("no nausea",)


def test_search_ranks_whole_names_then_starts_then_near_spellings():
    assert search(SMALL, "sob") == ["dyspnea"]
    assert search(SMALL, "aortic sten")[:2] == ["aortic_stenosis", "echo_aortic_stenosis"]
    assert search(SMALL, "tropnin") == ["troponin"]
    assert search(SMALL, " ") == []


SIGNS = ["dyspnea", "chest_pain", "sweating", "nausea", "edema"]
AFFIRMATIONS = ["{}", "has {}", "severe {}", "{} present", "complains of {}", "{}: yes"]
DENIALS = ["no {}", "denies {}", "without {}", "{} absent", "{}: no", "negative for {}"]


@SEEDED
@given(
    st.dictionaries(st.sampled_from(SIGNS), st.sampled_from(AFFIRMATIONS + DENIALS), min_size=1),
    st.sampled_from(["\n", "; ", ". ", "\r\n"]),
    st.sampled_from([str.lower, str.upper, str.title]),
)
def test_polarity_survives_any_order_separator_and_letter_case(forms, separator, recase):
    note = separator.join(form.format(SMALL.name(id)) for id, form in forms.items())
    case = read_note(recase(note), SMALL).case
    read = {id: observations[0].present for id, observations in case.findings.items()}
    assert read == {id: form in AFFIRMATIONS for id, form in forms.items()}


@SEEDED
@given(
    st.lists(st.sampled_from(SIGNS), min_size=1, unique=True),
    st.sampled_from([", ", " or ", " and ", "/", " nor "]),
    st.sampled_from(["no", "denies", "rule out", "possible", "if", "mother has", "?", "risk of"]),
)
def test_nothing_in_a_denied_or_doubted_list_is_present(ids, separator, opening):
    case = read_note(f"{opening} {separator.join(map(SMALL.name, ids))}", SMALL).case
    assert not any(one.present for observations in case.findings.values() for one in observations)
    assert case.unread or set(case.findings) == set(ids)


@SEEDED
@given(st.integers(30, 320), st.sampled_from(["{}", "= {}", ": {} mmHg", "of {}mmHg", "was {}"]))
def test_a_number_is_read_as_written(value, form):
    case = read_note(f"systolic pressure {form.format(value)}", SMALL).case
    assert case.findings == {"systolic_pressure": (Observation(value=value),)}
