"""The report, as plain text to paste or as a file. Only a PDF needs Qt."""

from __future__ import annotations

from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING

from hfp import DISCLAIMER
from hfp.errors import FileError
from hfp.files import write_atomically
from hfp.report.sections import compose

if TYPE_CHECKING:
    from hfp.circulation.predict import Prediction
    from hfp.diagnosis.results import Diagnosis, Hypothesis


def report_text(
    diagnosis: Diagnosis,
    hypothesis: Hypothesis | None = None,
    predictions: Sequence[Prediction] = (),
) -> str:
    """Lines are left whole, for whatever they are pasted into to wrap."""
    report = compose(diagnosis, hypothesis, predictions)
    lines = [report.title, report.origin, DISCLAIMER]
    for section in report.sections:
        lines += ["", section.heading, "-" * min(len(section.heading), 72)]
        for entry in section.entries:
            bullet = "  " * entry.depth + "- " * bool(entry.depth)
            lines.append(bullet + " ".join((entry.lead + entry.rest).split()))
    return "\n".join(lines) + "\n"


def save_report(
    diagnosis: Diagnosis,
    path: Path,
    hypothesis: Hypothesis | None = None,
    predictions: Sequence[Prediction] = (),
) -> None:
    if path.suffix.lower() == ".txt":
        write_atomically(path, report_text(diagnosis, hypothesis, predictions))
    elif path.suffix.lower() == ".pdf":
        from hfp.report.pages import pdf

        write_atomically(path, pdf(compose(diagnosis, hypothesis, predictions)))
    else:
        raise FileError(path, "a report's name must end in .pdf or .txt")
