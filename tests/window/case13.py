"""Case 13 of Long, Naimi and Criscitiello (1992), entered by every means that the window has."""

from tests.window.driver import Key


def enter_case_13(user):
    user.fill("Age", "67")
    user.click("Female")
    user.click_line("nausea")
    user.click_line("vomiting")
    user.click_line("coronary_artery_disease")
    user.click_line("atrial_fibrillation")
    user.enter("on furosemide", "on digoxin", "coronary bypass gr")
    user.enter("BP 132/80; HR 80; T 98.6 F", "no crackles")
    user.click_line("systolic_murmur")
    for text in (
        "holosystolic",
        "axilla",
        "moderate",
        "Add another",
        "ejection",
        "neck",
        "moderate",
    ):
        user.click(text)
    user.click_line("ecg_atrial_fibrillation")
    user.click_line("cardiomegaly", "absent")
    results = {"sodium": "125", "potassium": "3.3", "urea_nitrogen": "13", "creatinine": "0.9"}
    for id, value in results.items():
        user.click_line(id)
        user.press(value, Key.Key_Return)
    user.press(Key.Key_Left)
    user.click_line("urine", "normal")
    user.settle()
