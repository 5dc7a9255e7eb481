"""Run by an installed wheel's Python, outside the checkout: does hfp answer, and does it open?"""

import json
import os
import subprocess
import sys
from pathlib import Path

os.environ["QT_QPA_PLATFORM"] = "offscreen"

from PySide6.QtWidgets import QApplication

from hfp.files import shipped
from hfp.gui.app import open_window

cases = sorted(shipped("cases").glob("nasal/*.yaml"))[:1] + sorted(
    shipped("cases").glob("*/papers/*")
)
assert len(cases) > 1 and "site-packages" in cases[0].parts, cases
command = [Path(sys.executable).with_name("hfp"), "diagnose", "--json", *cases]
for line in subprocess.run(command, check=True, stdout=subprocess.PIPE).stdout.splitlines():
    assert json.loads(line)["hypotheses"][0]["diagnoses"], line

application = QApplication([])
window = open_window(cases[-1], None)
window.session.diagnosis_changed.connect(lambda: window.session.settled and application.exit())
application.exec()
assert window.session.diagnosis.hypotheses[0].diagnoses
window.close()
print("The wheel answers and opens.")
