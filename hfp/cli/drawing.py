"""What `hfp graph` and `hfp report` share."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING

import click

from hfp.errors import HfpError

if TYPE_CHECKING:
    from hfp.diagnosis.results import Diagnosis, Hypothesis


def hypothesis_options(command: Callable[..., None]) -> Callable[..., None]:
    by_number = click.option(
        "--hypothesis",
        "number",
        type=click.IntRange(min=1),
        metavar="N",
        help="Which hypothesis to explain. Default: the first.",
    )
    by_disease = click.option(
        "--disease", metavar="ID", help="Instead, the best explanation that holds this disease."
    )
    return by_number(by_disease(command))


def chosen_hypothesis(
    diagnosis: "Diagnosis", number: int | None, disease: str | None
) -> "Hypothesis":
    from hfp.wording import nearest

    if number and disease:
        raise click.UsageError("Give --hypothesis or --disease, not both.")
    if disease:
        knowledge = diagnosis.knowledge
        if disease not in diagnosis.probabilities:
            raise HfpError(f"There is no disease '{disease}'{nearest(disease, knowledge.diseases)}")
        if found := diagnosis.inference.hypothesis_with(disease):
            return found
        raise HfpError(f"No explanation of this case can hold {knowledge.name(disease)}")
    if (number or 1) > len(diagnosis.hypotheses):
        raise HfpError(f"The hypotheses of this case end at number {len(diagnosis.hypotheses)}")
    return diagnosis.hypotheses[(number or 1) - 1]


@contextmanager
def needing_qt() -> Iterator[None]:
    """Drawing needs no display, but it does need the system libraries that Qt links to."""
    try:
        yield
    except ImportError as error:
        raise HfpError(
            f"Drawing needs the system libraries that the README names: {error}"
        ) from error
