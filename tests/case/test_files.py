from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from hfp.case.describe import describe, summary
from hfp.case.files import (
    case_from_data,
    case_text,
    load_case,
    named_knowledge,
    save_case,
    unknown_ids,
)
from hfp.case.model import Case, Expected, Observation
from hfp.case.values import BadValueError, read_value
from hfp.errors import FileError
from hfp.knowledge.load import load_knowledge, parse_knowledge

SMALL = load_knowledge(Path(__file__).parents[1] / "data" / "small.yaml")
PRESSURES = parse_knowledge(
    Path("k.yaml"),
    {
        Path("k.yaml"): """
states: {shock: {prior: 0.1, formerly: [collapse]}}
findings:
  systolic: {measure: {unit: mmHg, plausible: [30, 300]}}
  diastolic: {measure: {unit: mmHg, plausible: [10, 200], below: systolic}}
  temperature: {measure: {unit: °C, other_units: {°F: {times: 0.5556, plus: -17.78}},
                          plausible: [20, 45]}}
"""
    },
)


@pytest.fixture
def load(tmp_path):
    def load(text, knowledge=SMALL, **options):
        (tmp_path / "a.yaml").write_text(text, encoding="utf-8")
        return load_case(tmp_path / "a.yaml", knowledge, **options)

    return load


def test_short_forms(load):
    case = load("""
Age: "67"
SEX: F
known: Cardiomyopathy
therapies: [furosemide]
findings:
  Dyspnea: {duration: 2 Weeks}
  nausea: no
  edema: gross
  troponin: ["0,02 ng/ml", {value: 1e2, ago: now, baseline: 0.01 ng/mL}]
  systolic_pressure: High
  echo_aortic_stenosis: critical
  systolic_murmur: [{shape: pansystolic, radiation: [axilla, neck]}, yes]
""")
    assert (case.age, case.sex, case.known) == (67, "female", ("cardiomyopathy",))
    murmur = {"shape": ("holosystolic",), "radiation": ("axilla", "neck")}
    assert case.findings == {
        "dyspnea": (Observation(present=True, duration="2 weeks"),),
        "nausea": (Observation(present=False),),
        "edema": (Observation(present=True, details={"severity": ("severe",)}),),
        "troponin": (Observation(value=20), Observation(value=100, ago="now", baseline=10)),
        "systolic_pressure": (Observation(level="raised"),),
        "echo_aortic_stenosis": (Observation(choice="severe"),),
        "systolic_murmur": (Observation(present=True, details=murmur), Observation(present=True)),
    }


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("age: 5\nfindings:\n  edma: true", "line 3.*did you mean 'edema'"),
        ("findings:\n  systolic_pressure: 1200", "line 2.*outside the possible range"),
        ("findings:\n  troponin: 1,234", "could be 1234 or 1.234"),
        ("findings:\n  troponin: 3 kg", "not one of its units"),
        ("findings:\n  edema: 1:30", "should be true or false"),
        ("findings:\n  edema:", "a value is missing"),
        ("findings:\n  edema: {severty: mild}", "did you mean 'severity'"),
        ("findings:\n  edema: true\n  Edema: false", "given twice"),
        ("findings: {infarct: true}", "belongs under 'known'"),
        ("age: -3", "age of -3"),
        ("age: nan", "should be a number"),
        ("known: [smoker]\ndenied: [smoker]", "'smoker' is also in 'known'"),
        ("format: 2\nnovelty: 1", "has format 2"),
        ("finding: {}", "did you mean 'findings'"),
        ("chest pain; nausea", "a note belongs in a .txt"),
        ("\n", "empty"),
    ],
)
def test_faults_are_named(load, text, message):
    with pytest.raises(FileError, match=message):
        load(text)


def test_one_value_above_its_limit_is_refused_or_set_aside(load):
    text = "findings: {systolic: 80, diastolic: 120}"
    with pytest.raises(FileError, match="cannot be above"):
        load(text, PRESSURES)
    case = load(text, PRESSURES, keep_unknown=True)
    assert list(case.findings) == ["systolic"]
    assert case.unread == ("diastolic 120 mmHg",)


def test_earlier_ids_are_followed(load):
    assert load("known: [collapse]", PRESSURES).known == ("shock",)


def test_unknown_findings_survive_another_knowledge_base(load):
    text = """
known: [infarct]
findings:
  troponin: [{value: 0.2 ng/mL, baseline: 0.01 ng/mL, ago: 3 hours}, raised]
  edema: gross
  systolic_murmur: {radiation: [neck, axilla]}
  echo_aortic_stenosis: none
"""
    foreign = load(text, PRESSURES, keep_unknown=True)
    assert unknown_ids(foreign, PRESSURES) == ["infarct", *foreign.findings]
    assert load(case_text(foreign)) == load(text)


def test_typed_values():
    assert read_value(PRESSURES, "temperature", "100,4 f").value == pytest.approx(38, abs=0.01)
    with pytest.raises(BadValueError, match="if it is in °F, write the unit"):
        read_value(PRESSURES, "temperature", "100.4")


def test_words_for_a_case():
    case = case_from_data(
        {
            "age": 67,
            "denied": ["smoker"],
            "findings": {"edema": {"severity": "severe", "duration": "2 weeks"}, "nausea": False},
            "normal": ["echo"],
            "test_ages": {"echo": "2 years"},
        },
        SMALL,
    )
    assert summary(SMALL, case) == {
        "Patient": ["67 year old"],
        "Symptoms": ["No nausea"],
        "Examination": ["Leg edema, severe, 2 weeks"],
        "Echocardiogram (2 years ago)": ["Normal"],
        "Risk factors": ["No smoker"],
    }
    rising = (Observation(value=12), Observation(value=2830))
    assert describe(SMALL, "troponin", rising) == "Troponin 12 ng/L, then 2830 ng/L"


def some(options):
    return st.lists(st.sampled_from(sorted(options)), unique=True, max_size=3).map(tuple)


def observations(finding):
    time = st.sampled_from([None, "now", "weeks", "1.5 days"])
    fields = {"present": st.sampled_from([None, True, False]), "duration": time, "ago": time}
    if finding.measure:
        amount = st.none() | st.floats(*finding.measure.plausible)
        level = st.sampled_from([None, "low", "normal", "raised"])
        fields |= {"value": amount, "baseline": amount, "level": level}
    if finding.choice:
        fields["choice"] = st.sampled_from([None, *finding.choice.values])
    details = {name: some(detail.values) for name, detail in finding.details.items()}
    one = st.builds(Observation, details=st.fixed_dictionaries({}, optional=details), **fields)
    return st.lists(one, max_size=2).map(tuple)


TEXTS = st.text(st.characters(codec="utf-8"), max_size=12).map("t{}".format) | st.sampled_from(
    ["no", "null", "~", "1:30", "a: b"]
)
STATES = sorted(SMALL.states)
CASES = st.builds(
    Case,
    title=TEXTS,
    knowledge=st.sampled_from(["", "nasal"]),
    age=st.none() | st.floats(0, 110),
    sex=st.sampled_from([None, "female", "male"]),
    known=some([*STATES[:3], "valve_disease"]),
    therapies=some(STATES[:4]),
    denied=some(STATES[4:]),
    stopped=some(STATES),
    family=some(STATES),
    findings=st.fixed_dictionaries(
        {}, optional={id: observations(one) for id, one in SMALL.findings.items()}
    ),
    normal=some(SMALL.sections),
    unassumed=some([*SMALL.sections, *SMALL.entries]),
    test_ages=st.dictionaries(st.just("echo"), st.just("2 years")),
    assume=st.dictionaries(st.sampled_from(STATES), st.booleans(), max_size=2),
    unread=st.lists(TEXTS, max_size=2).map(tuple),
    expected=st.none() | st.builds(Expected, required=some(STATES)),
)


@settings(derandomize=True, deadline=None, max_examples=60, database=None)
@given(CASES)
def test_every_case_survives_saving(tmp_path_factory, case):
    path = tmp_path_factory.getbasetemp() / "saved.yaml"
    save_case(case, path)
    assert load_case(path, SMALL) == case
    assert named_knowledge(path) == case.knowledge
