import re
from dataclasses import replace
from pathlib import Path

import pytest

from hfp.case.files import case_from_data
from hfp.case.model import Case, Observation
from hfp.diagnosis.diagnose import diagnose
from hfp.knowledge.load import parse_knowledge
from hfp.report.account import Account, number
from hfp.report.arithmetic import about_finding
from hfp.report.causal import UNEXPLAINED, causal_diagram
from hfp.report.comparison import compare, runs
from hfp.report.document import report_text
from hfp.report.essentials import essentials, paths_through
from hfp.report.outline import outline


@pytest.fixture
def account(failing):
    return Account(failing, failing.hypotheses[0])


def texts(diagram, id):
    return {line.text: line for box in diagram.boxes if box.id == id for line in box.lines}


def holding(small, disease, data):
    diagnosis = diagnose(small, case_from_data(data, small))
    return Account(diagnosis, diagnosis.inference.hypothesis_with(disease))


def test_the_graph_carries_longs_annotations(account):
    diagram = causal_diagram(account, everything=True)
    leak = texts(diagram, "mitral_regurgitation")
    assert leak["Mitral regurgitation"].style == "bold"
    assert leak["Mitral regurgitation"].suffix == "(0.02)"
    assert leak["Flail leaflet"].style == "decisive"
    assert list(texts(diagram, "high_volume")) == [
        "High blood volume",
        "Dyspnea",
        "Leg edema, severe",
    ]
    assert texts(diagram, UNEXPLAINED)["Chest pain"].style == "alert"
    arrows = {(one.source, one.target): (one.label, one.style) for one in diagram.arrows}
    assert arrows["low_output", "high_volume"] == ("0.6", "solid")
    assert arrows["high_volume", "low_output"] == ("W+ 0.1", "dashed")
    assert arrows["furosemide", "high_volume"] == ("P− 0.4", "blocking")


def test_a_weak_link_waits_until_it_is_asked_for(small):
    known = ["cardiomyopathy", "infarct"]
    account = holding(small, "infarct", {"known": known, "findings": {"systolic_pressure": "80"}})

    def sources(everything):
        arrows = causal_diagram(account, everything).arrows
        return {
            one.source for one in arrows if one.target == "low_output" and one.style != "dashed"
        }

    assert sources(False) == {"cardiomyopathy"}
    assert sources(True) == {"cardiomyopathy", "infarct"}


def test_a_duration_that_does_not_fit_is_remarked_on(small):
    account = holding(small, "infarct", {"findings": {"chest_pain": {"duration": "5 months"}}})
    assert "seldom for 5 months" in texts(causal_diagram(account), "infarct")


def test_every_sum_in_a_tooltip_comes_to_the_engines_chance(account):
    boxes = causal_diagram(account).boxes
    tips = [part.tooltip for box in boxes for part in (box, *box.lines)]
    sums = [one for tip in tips for one in re.findall(r"hypothesis: (.*) = ([\d.]+)", tip)]
    assert len(sums) >= 5
    for formula, result in sums:
        python = formula.translate(str.maketrans("−×[]", "-*()")).replace(")(", ")*(")
        assert eval(python) == pytest.approx(float(result), abs=0.011)


def test_a_sum_neither_rounds_up_to_certainty_nor_shows_an_exponent():
    text = """
    states: {leak: {diagnostic: true, prior: 0.1}}
    findings: {wet: {prior: 0.00002, causes: {leak: 0.998}}}
    """
    knowledge = parse_knowledge(Path("house"), {Path("house"): text})
    account = holding(knowledge, "leak", {"findings": {"wet": "true"}})
    assert "1 − (1 − 0.00002)(1 − 0.998) = >0.99" in about_finding(account, "wet")


def test_a_finding_lights_only_what_leads_to_it(account):
    assert paths_through(account, essentials(account).links, "edema") == {
        "edema",
        "high_volume",
        "low_output",
        "cardiomyopathy",
    }


def test_the_outline_folds_mechanisms_into_their_syndrome(account):
    lines = {entry.lead: (entry.depth, entry.rest) for entry in outline(account)}
    assert lines["Cardiomyopathy"] == (0, " (known)")
    depth, rest = lines["causing heart failure"]
    assert depth == 1
    assert all(one in rest for one in ("eased by furosemide", "84 mmHg", "dyspnea", "leg edema"))
    assert lines["Unexplained"] == (0, ": chest pain (grave)")
    assert "volume" not in str(lines)


def test_the_comparison_tells_the_firm_from_the_contested(failing):
    parts = compare(failing, failing.hypotheses[:2]).parts
    firm, rivals, differently, alike = (
        {row.id: row.cells for row in rows} for rows in parts.values()
    )
    assert firm == {"mitral_regurgitation": ("✓", "✓")}
    assert rivals == {"infarct": ("", "✓")}
    assert differently == {"chest_pain": ("unexplained", "Acute infarct")}
    assert alike["edema"] == ("Cardiomyopathy", "Cardiomyopathy")


def test_the_comparison_tells_a_disease_and_its_grade_once():
    text = """
    states:
      leak: {diagnostic: true, prior: 0.1}
      flood: {diagnostic: true, grade_of: leak, causes: {leak: 0.5}}
    findings: {wet: {causes: {flood: 0.9}}}
    """
    knowledge = parse_knowledge(Path("house"), {Path("house"): text})
    diagnosis = diagnose(knowledge, Case(findings={"wet": (Observation(present=True),)}))
    assert set(diagnosis.hypotheses[0].diagnoses) == {"leak", "flood"}
    firm = compare(diagnosis, diagnosis.hypotheses[:1]).parts["Firm: in every hypothesis"]
    assert [row.id for row in firm] == ["flood"]


def test_hypotheses_are_numbered_in_runs():
    assert runs([1, 3, 4, 5, 9, 10]) == "1, 3–5, 9–10"


def test_numbers_are_no_finer_than_they_are_known():
    shown = [number(p) for p in (0, 2.1e-5, 0.00312, 0.456, 0.998, 1)]
    assert shown == ["0", "1 in 50,000", "0.0031", "0.46", ">0.99", "1"]


def test_an_effect_that_nothing_shows_is_hidden_but_counted_unless_it_is_marked(small):
    account = holding(small, "high_volume", {"known": ["cardiomyopathy"]})
    first = causal_diagram(account)
    assert not texts(first, "high_volume")
    assert "unseen effects" in first.legend[-1].lines[0].text
    assert texts(causal_diagram(account, everything=True), "high_volume")
    marked = causal_diagram(account, marks={"high_volume": "falls"})
    assert list(texts(marked, "high_volume")) == ["High blood volume", "falls"]
    assert texts(marked, "low_output")


def test_each_of_two_descriptions_goes_under_the_cause_that_it_suits(small):
    known = ["aortic_stenosis", "mitral_regurgitation"]
    data = {"known": known, "findings": {"systolic_murmur": ["holosystolic", "ejection"]}}
    diagram = causal_diagram(holding(small, known[0], data))
    assert "Systolic murmur, ejection" in texts(diagram, "aortic_stenosis")
    assert "Systolic murmur, holosystolic" in texts(diagram, "mitral_regurgitation")


def test_the_report_does_not_call_established_what_is_supposed_away(small):
    case = Case(known=("cardiomyopathy",), assume={"cardiomyopathy": False, "infarct": True})
    lines = report_text(diagnose(small, case)).splitlines()
    assert "Supposed: Acute infarct" in lines
    assert not [line for line in lines if line.startswith("Established")]


def test_the_report_says_once_that_it_has_not_settled(failing):
    caution = "The probabilities have not settled, and may be off by 9 points or more."
    for unsettled in ({"final": False}, {"converged": False, "caution": caution}):
        assert report_text(replace(failing, **unsettled)).count("have not settled") == 1


def test_the_report_says_what_was_not_counted(qapp, small):
    text = report_text(diagnose(small, Case(known=("smoker", "zork"))))
    assert "not counted: zork" in text
