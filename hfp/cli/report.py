"""`hfp report`."""

from pathlib import Path

import click

from hfp.cli.drawing import chosen_hypothesis, hypothesis_options, needing_qt
from hfp.cli.options import knowledge_option, open_case
from hfp.cli.terminal import say
from hfp.errors import FileError


@click.command()
@click.argument("case_file", metavar="CASE")
@click.option(
    "-o",
    "--output",
    type=click.Path(dir_okay=False, path_type=Path),
    help="The file to write: .pdf or .txt. Default: print the text.",
)
@hypothesis_options
@click.option(
    "--predict",
    "therapies",
    metavar="THERAPY",
    multiple=True,
    help="Add what it would do to the circulation. Repeat it for several together.",
)
@knowledge_option
def report(
    case_file: str,
    output: Path | None,
    number: int | None,
    disease: str | None,
    therapies: tuple[str, ...],
    knowledge_source: str | None,
) -> None:
    """Write the findings, assumptions, differential, explanation and advice."""
    from hfp.circulation.predict import predict
    from hfp.diagnosis.diagnose import diagnose
    from hfp.report.document import report_text, save_report

    diagnosis = diagnose(*open_case(case_file, knowledge_source))
    if output and output.exists() and output.samefile(case_file):
        raise FileError(output, "is the case itself; give the report another name")
    hypothesis = chosen_hypothesis(diagnosis, number, disease)
    predictions = [predict(diagnosis, therapies, hypothesis)] if therapies else []
    if output:
        with needing_qt():
            save_report(diagnosis, output, hypothesis, predictions)
    else:
        say(report_text(diagnosis, hypothesis, predictions).removesuffix("\n"))
