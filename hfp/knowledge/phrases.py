"""The tables behind the note reader: further wordings, and words that mean the same."""

from typing import Annotated, Literal

from hfp.knowledge.schema import (
    AnyId,
    Duration,
    FindingId,
    Number,
    Record,
    SectionId,
    StateId,
    doc,
)


class Difference(Record, frozen=True, kw_only=True):
    """A sign that shows in two values of a measurement, taken in different places or ways."""

    words: Annotated[list[str], doc("Words that say how or where a value was taken")]
    by: Annotated[Number, doc("The least difference that shows the sign")]
    means: FindingId
    keeps: Annotated[Literal["higher", "lower"], doc("The value that is recorded")] = "higher"


class Phrase(Record, frozen=True, kw_only=True):
    """What a wording means. Its id is its first wording, less anything in brackets."""

    also: Annotated[list[str], doc("Other wordings; `a|b` is either word")] = []
    means: Annotated[list[AnyId], doc("What it says is present, known or taken")] = []
    values: Annotated[
        dict[FindingId, list[str]], doc("Present with these details, choice, level or number")
    ] = {}
    absent: Annotated[list[AnyId], doc("What it says is absent or normal")] = []
    normal: Annotated[list[SectionId], doc("Sections that it says are normal")] = []
    covers: Annotated[list[AnyId], doc("Absent or normal where it is called normal")] = []
    denies: Annotated[list[AnyId], doc("Absent or normal where it is negated")] = []
    numbers: Annotated[
        list[FindingId], doc("The measurement that a number after it gives, or two for 88/60")
    ] = []
    bare: Annotated[
        dict[str, tuple[Number, Number]],
        doc("For that measurement, the range in which a number with no unit may be in each unit"),
    ] = {}
    above: Annotated[
        dict[str, Number], doc("With a number in this unit, it is present only above this")
    ] = {}
    below: Annotated[dict[str, Number], doc("Or only below this")] = {}
    beside: Annotated[
        list[FindingId], doc("Measurements that a number in one of their units gives instead")
    ] = []
    differences: list[Difference] = []
    refers_to: Annotated[
        list[FindingId], doc("It says more about the one of these that was last reported")
    ] = []
    within: Annotated[Duration | None, doc("What it means lapses after this, in any wording")] = (
        None
    )
    if_recent: Annotated[StateId | None, doc("What is true as well where it is dated recently")] = (
        None
    )
    under: Annotated[list[SectionId], doc("It holds only under a prefix for one of these")] = []
    introduces: Annotated[list[SectionId], doc("It is a prefix for this section")] = []
    borrows: Annotated[
        list[SectionId], doc("It is a prefix for a test that can show these sections' findings")
    ] = []


class Word(Record, frozen=True, kw_only=True):
    """Words that stand for the id, or with a `role`, a list of words that play it."""

    also: list[str] = []
    role: Annotated[
        Literal["unit", "filler", "descriptive", "site", "unsure"] | None,
        doc("Ways to write the id, a unit; or words that add nothing, describe, place or hedge"),
    ] = None
