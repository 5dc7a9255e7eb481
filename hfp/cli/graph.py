"""`hfp graph`."""

from pathlib import Path

import click

from hfp.cli.drawing import chosen_hypothesis, hypothesis_options, needing_qt
from hfp.cli.options import knowledge_option, open_case


@click.command()
@click.argument("case_file", metavar="CASE")
@click.option(
    "-o",
    "--output",
    required=True,
    type=click.Path(dir_okay=False, path_type=Path),
    help="The picture to write: .svg, .png or .pdf.",
)
@hypothesis_options
@click.option(
    "--all", "everything", is_flag=True, help="Also draw lesser links and unseen effects."
)
@knowledge_option
def graph(
    case_file: str,
    output: Path,
    number: int | None,
    disease: str | None,
    everything: bool,
    knowledge_source: str | None,
) -> None:
    """Draw a hypothesis as a causal graph."""
    from hfp.diagnosis.diagnose import diagnose

    diagnosis = diagnose(*open_case(case_file, knowledge_source))
    hypothesis = chosen_hypothesis(diagnosis, number, disease)
    with needing_qt():
        from hfp.report.causal import save_graph
    save_graph(diagnosis, hypothesis, output, everything)
