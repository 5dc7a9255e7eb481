"""A patient's facts. A case is immutable: an edit makes another with `msgspec.structs.replace`."""

from typing import Literal

from hfp.knowledge.schema import Duration, Record


class Observation(Record, frozen=True, kw_only=True):
    """One report of a finding: `present`, or a `value`, a `level` or a `choice`."""

    present: bool | None = None  # of a measure or choice: abnormal or normal, with no more said
    value: float | None = None  # in the measure's own unit
    level: Literal["low", "normal", "raised"] | None = None
    choice: str | None = None
    baseline: float | None = None
    duration: Duration | None = None
    ago: Duration | None = None
    details: dict[str, tuple[str, ...]] = {}


class Expected(Record, frozen=True, kw_only=True):
    """The answer that a labelled case should get."""

    required: tuple[str, ...] = ()
    acceptable: tuple[str, ...] = ()
    listed: tuple[str, ...] = ()  # in the differential, though perhaps not likely
    unlikely: tuple[str, ...] = ()
    not_to_miss: tuple[str, ...] = ()


class Case(Record, frozen=True, kw_only=True):
    title: str = ""
    source: str = ""
    knowledge: str = ""  # the shipped knowledge base that it was written for
    age: float | None = None
    sex: Literal["female", "male"] | None = None
    known: tuple[str, ...] = ()  # states and groups: diagnoses and risk factors
    therapies: tuple[str, ...] = ()
    denied: tuple[str, ...] = ()  # states and groups that the history denies
    stopped: tuple[str, ...] = ()  # therapies stopped or missed
    family: tuple[str, ...] = ()  # what relatives have
    # Several observations are results over time, oldest first, or a repeatable finding's instances.
    findings: dict[str, tuple[Observation, ...]] = {}
    normal: tuple[str, ...] = ()  # sections marked normal
    unassumed: tuple[str, ...] = ()  # sections, findings and states of which silence says nothing
    test_ages: dict[str, Duration] = {}
    assume: dict[str, bool] = {}  # states and groups supposed true or false
    unread: tuple[str, ...] = ()  # phrases of a note that were not understood
    expected: Expected | None = None
