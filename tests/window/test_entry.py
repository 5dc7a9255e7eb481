from PySide6.QtCore import Qt

from hfp.case.model import Case, Observation
from tests.window.driver import Key

PRESENT, ABSENT = (Observation(present=True),), (Observation(present=False),)


def test_marks_cycle_and_undo(user):
    user.click_line("dyspnea")
    user.click_line("nausea", "absent")
    assert user.case.findings == {"dyspnea": PRESENT, "nausea": ABSENT}
    user.click_line("dyspnea")
    assert list(user.case.findings) == ["nausea"]
    for _ in range(3):
        user.command("Undo")
    assert user.case == Case()
    user.command("Redo")
    assert user.line("dyspnea").status == "present"


def test_a_case_from_the_keyboard_alone(user):
    user.press(Key.Key_Down, Key.Key_Right, Key.Key_Down, "+-")
    assert user.case.findings == {"dyspnea": PRESENT, "chest_pain": ABSENT}
    user.press("trop", Key.Key_Return, "250", Key.Key_Return)
    assert user.case.findings["troponin"] == (Observation(value=250),)
    user.press("stenosis on e", Key.Key_Return, Key.Key_Up, Key.Key_Up, Key.Key_Return)
    assert user.case.findings["echo_aortic_stenosis"] == (Observation(choice="severe"),)


def test_the_box_completes_names_synonyms_and_denials(user):
    user.enter("SOB", "lasi", "no swea")
    assert user.case.findings == {"dyspnea": PRESENT, "sweating": ABSENT}
    assert user.case.therapies == ("furosemide",)


def test_a_near_spelling_is_offered_and_not_applied(user):
    user.enter("no dyspnae")
    assert not user.case.findings
    assert "dyspnae" in user.notices()
    offer = next(x.text() for x in user.buttons(user.panel.notices) if "yspnea" in x.text())
    user.click(offer)
    assert user.case.findings == {"dyspnea": ABSENT}
    assert not user.case.unread


def test_a_pasted_note_is_one_step_and_lists_what_was_not_read(user):
    user.paste("70 year old male\nchest pain\n<b>likes gardening</b>")
    assert (user.case.age, user.panel.age.text()) == (70, "70")
    assert user.line("chest_pain").status == "present"
    assert "likes gardening" in user.notices()
    user.command("Undo")
    assert user.case == Case()
    assert not user.notices()


def test_details_unfold_once_present(user):
    user.click_line("edema", "name")
    assert "severe" not in [button.text() for button in user.buttons()]
    user.click("Present")
    user.click("mild")
    user.click("severe")
    user.fill("Duration", "2 weeks")
    assert user.line("edema").text == "Leg edema, severe, 2 weeks"
    user.fill("Duration", "a while")
    assert "not a span of time" in user.notices()
    assert user.case.findings["edema"][0].duration == "2 weeks"


def test_two_murmurs_are_described_apart(user):
    user.click_line("systolic_murmur")
    user.click("ejection")
    user.click("Add another")
    user.click("holosystolic")
    user.click("axilla")
    user.click("neck", modifier=Qt.KeyboardModifier.ShiftModifier)
    assert [one.details for one in user.case.findings["systolic_murmur"]] == [
        {"shape": ("ejection",)},
        {"shape": ("holosystolic",), "radiation": ("axilla", "neck")},
    ]


def test_numbers_take_other_units_a_baseline_and_earlier_results(user):
    user.click_line("troponin")
    user.press(Key.Key_Escape)
    user.control("Unit").setCurrentText("ng/mL")
    user.fill("Value", "0,25")
    user.fill("Baseline", "0.01")
    user.fill("Add earlier", "40 ng/L")
    user.fill("Earlier: how long ago", "3 hours")
    assert user.case.findings["troponin"] == (
        Observation(value=40, ago="3 hours"),
        Observation(value=250, baseline=10),
    )
    assert user.control("Latest").text() == "0.25"


def test_impossible_values_are_questioned_and_not_used(user):
    user.click_line("systolic_pressure")
    user.press("1200", Key.Key_Return)
    assert "outside the possible range" in user.notices()
    user.press(Key.Key_Escape)
    user.fill("Age", "-3")
    assert "age of -3" in user.notices()
    assert user.case == Case()


def test_silence_is_shown_and_can_be_overruled(user):
    user.enter("dyspnea")
    assert user.line("symptoms").aside == "assumed: rest absent"
    user.click_line("nausea", "name")
    assert user.line("nausea").assumed
    user.click("Assume nothing")
    assert user.case.unassumed == ("nausea",)
    assert not user.line("nausea").assumed


def test_a_section_is_marked_normal_and_dated(user):
    user.click_line("echo", "normal")
    assert user.case.normal == ("echo",)
    assert user.line("echo").aside == "assumed: current"
    user.fill("Age of the test", "2 years")
    assert user.line("echo").aside == "2 years old"


def test_history_is_known_denied_stopped_or_in_the_family(user):
    user.click_line("furosemide")
    user.click("Stopped or missed")
    user.click_line("cardiomyopathy", "absent")
    user.click("In the family")
    user.click_line("smoker")
    assert user.case == Case(
        known=("smoker",),
        denied=("cardiomyopathy",),
        stopped=("furosemide",),
        family=("cardiomyopathy",),
    )


def test_tab_leads_from_a_line_into_its_details(user):
    user.click_line("edema")
    user.press(*[Key.Key_Tab] * 5, Key.Key_Space)
    assert user.line("edema").text == "Leg edema, severe"
    user.press("nause", Key.Key_Return)
    assert user.line("nausea").status == "present"


def test_a_pasted_line_asks_for_enter_and_shows_first_what_it_cannot_read(user):
    user.paste("dyspnea; no nausea; blorp")
    lines = user.panel.box.suggestions.current().text.splitlines()
    assert "Enter" in lines[0]
    assert "blorp" in lines[1]
    assert user.case == Case()
    user.press(Key.Key_Return)
    assert user.case.findings == {"dyspnea": PRESENT, "nausea": ABSENT}


def test_a_rise_with_no_unit_is_shown_and_can_be_cleared(launch):
    user = launch("cardiology")
    user.enter("troponin 30 rising to 150 (raised)")
    assert user.line("troponin_change").value == "5"
    user.click_line("troponin_change")
    user.press(Key.Key_Escape, Key.Key_Delete)
    assert list(user.case.findings) == ["troponin"]
