"""The knowledge format: each field with its type, default and help, declared once."""

from typing import Annotated, Literal

from msgspec import Meta, Struct

FORMAT = 1

Probability = Annotated[float, Meta(ge=0, le=1)]
Positive = Annotated[float, Meta(gt=0, le=1e12)]
Number = Annotated[float, Meta(ge=-1e12, le=1e12)]
Duration = Annotated[str, Meta(title="duration")]
Condition = Annotated[str, Meta(title="condition")]
StateId = Annotated[str, Meta(title="state")]
FindingId = Annotated[str, Meta(title="finding")]
SectionId = Annotated[str, Meta(title="section")]
DiseaseId = Annotated[str, Meta(title="state or group")]
AnyId = Annotated[str, Meta(title="state, group or finding")]
Tempo = Literal["minutes", "hours", "days", "weeks", "months", "years"]


def doc(text: str) -> Meta:
    return Meta(description=text)


class Record(Struct, frozen=True, kw_only=True, forbid_unknown_fields=True, omit_defaults=True):
    """The base of everything that a file holds."""


class Chance(Record, frozen=True, kw_only=True):
    """The richer form of a probability."""

    p: Annotated[Probability, doc("The probability where nothing below applies")]
    by: Annotated[str | None, doc("`age` or a measurement that the probability follows")] = None
    at: Annotated[dict[float, Probability], doc("The probability at values of `by`")] = {}
    scaled: Annotated[
        dict[Condition, Positive], doc("Multiplies the odds where the case meets the condition")
    ] = {}
    when: Annotated[list[StateId], doc("The link holds only while all these are true")] = []
    onset: Annotated[Duration | None, doc("How long the effect usually takes to appear")] = None
    details: Annotated[
        dict[str, dict[str, Probability]], doc("How the finding looks when it has this cause")
    ] = {}
    source: Annotated[str, doc("Where the number came from")] = ""
    note: str = ""


Odds = Probability | Chance
Links = dict[StateId, Odds]


def chance(odds: Odds) -> Chance:
    return odds if isinstance(odds, Chance) else Chance(p=odds)


class Entry(Record, frozen=True, kw_only=True):
    name: Annotated[str, doc("What the user sees; the id if empty")] = ""
    synonyms: Annotated[list[str], doc("Other ways to write it")] = []
    section: Annotated[SectionId | None, doc("The menu section that offers it")] = None
    formerly: Annotated[list[str], doc("Earlier ids, which saved cases may still use")] = []
    source: Annotated[str, doc("Where its numbers came from, unless they name their own")] = ""
    note: str = ""
    reviewed_by: Annotated[str, doc("Who has checked it; an edit clears this")] = ""


class Caused(Entry, frozen=True, kw_only=True):
    prior: Annotated[Odds, doc("The chance of being true with no cause in the model")] = 0.0
    causes: Annotated[Links, doc("Each true cause's own chance of producing it")] = {}
    worsened_by: Annotated[Links, doc("Count as causes while one of its causes is true")] = {}
    corrected_by: Annotated[Links, doc("Each true corrector's own chance of preventing it")] = {}


class Danger(Record, frozen=True, kw_only=True):
    threshold: Annotated[Probability, doc("Above this probability it is not to be missed")]
    settled_by: Annotated[list[FindingId], doc("The findings that can settle it")] = []


class JointEffect(Record, frozen=True, kw_only=True):
    p: Annotated[Probability, doc("The chance that the state produces the effects as one event")]
    effects: list[AnyId]
    at_least: Annotated[
        Annotated[int, Meta(ge=1)] | None, doc("Any so many of the effects; all if empty")
    ] = None


class PastEpisode(Record, frozen=True, kw_only=True):
    state: StateId
    within: Annotated[Duration | None, doc("Only for an episode dated this recently")] = None


class State(Caused, frozen=True, kw_only=True):
    """A disease, mechanism, therapy or risk factor: true or false."""

    kind: Annotated[Literal["therapy", "risk"] | None, doc("Empty for a disease or mechanism")] = (
        None
    )
    diagnostic: Annotated[bool, doc("It appears in the differential")] = False
    background: Annotated[bool, doc("A diagnosis that does not set hypotheses apart")] = False
    excludes: Annotated[list[StateId], doc("States that cannot be true with it")] = []
    grade_of: Annotated[StateId | None, doc("The state whose severe or chronic form this is")] = (
        None
    )
    syndrome: Annotated[str, doc("The familiar name under which an outline folds it")] = ""
    tempo: Annotated[
        dict[Tempo, Probability], doc("How long its symptoms have lasted at presentation")
    ] = {}
    develops_over: Annotated[
        Duration | None, doc("How long before now a test would typically have shown it")
    ] = None
    usually_known: Annotated[
        Probability | None, doc("The chance that a patient who has it would say so when asked")
    ] = None
    together: Annotated[list[JointEffect], doc("Effects that occur together")] = []
    danger: Annotated[Danger | None, doc("Set for a dangerous, treatable disease")] = None
    past_episodes: Annotated[
        list[PastEpisode], doc("What a history of it means; the first that fits is taken")
    ] = []
    if_stopped: Annotated[StateId | None, doc("What stopping or missing it makes true")] = None


class Group(Entry, frozen=True, kw_only=True):
    """True when any of its states is."""

    any_of: Annotated[list[StateId], Meta(min_length=1)]
    background: Annotated[bool, doc("It is context rather than the explanation")] = False
    usually_known: Annotated[
        Probability | None, doc("The chance that a patient who has it would say so when asked")
    ] = None
    danger: Annotated[Danger | None, doc("Set for a dangerous, treatable disease")] = None


class Detail(Record, frozen=True, kw_only=True):
    """One attribute of a present finding, such as its grade or site."""

    name: str = ""
    values: Annotated[dict[str, list[str]], doc("Each value, with other ways to write it")]
    usual: Annotated[
        dict[str, Probability], doc("The values' shares where a cause does not give its own")
    ] = {}


class Conversion(Record, frozen=True, kw_only=True):
    times: Positive = 1.0
    plus: Number = 0.0


class Derivation(Record, frozen=True, kw_only=True):
    how: Annotated[
        Literal["ratio", "difference", "change", "rise"],
        doc("Ratio or difference of two measurements; one's ratio to, or rise over, its baseline"),
    ]
    of: list[FindingId]


class Measure(Record, frozen=True, kw_only=True):
    """A number, which is evidence by range."""

    unit: str = ""
    other_units: Annotated[
        dict[str, Positive | Conversion], doc("What turns a value in each into `unit`")
    ] = {}
    plausible: Annotated[tuple[Number, Number], doc("Values outside this are questioned")]
    normal_range: Annotated[tuple[Number, Number] | None, doc("Shown beside the value")] = None
    below: Annotated[FindingId | None, doc("A measurement that this one cannot exceed")] = None
    bands: Annotated[list[Number], doc("The rising limits between bands")] = []
    normal: Annotated[list[Probability], doc("Each band's share where no state below is true")] = []
    given: Annotated[
        dict[StateId, list[Probability]],
        Meta(max_length=50),
        doc("Each band's share under the first true state"),
    ] = {}
    adjusted: Annotated[
        dict[Condition, Conversion], doc("Changes the value before its band is looked up")
    ] = {}
    derived: Annotated[Derivation | None, doc("Computed from other measurements")] = None


class Choice(Record, frozen=True, kw_only=True):
    """One value among several. The first is the normal one."""

    values: Annotated[dict[str, list[str]], doc("Each value, with other ways to write it")]
    normal: Annotated[list[Probability], doc("Each value's share where no state below is true")]
    given: Annotated[
        dict[StateId, list[Probability]],
        Meta(max_length=50),
        doc("Each value's share under the first true state"),
    ] = {}


class Finding(Caused, frozen=True, kw_only=True):
    """Something observed: present or absent, or else a `measure` or a `choice`."""

    measure: Measure | None = None
    choice: Choice | None = None
    details: Annotated[dict[str, Detail], doc("What can be said of it once it is present")] = {}
    repeatable: Annotated[bool, doc("A patient can have several, each described")] = False
    silence: Annotated[
        Probability | None, doc("The chance that a report of its section would mention it")
    ] = None
    masks: Annotated[list[FindingId], doc("While it is present, their absence says nothing")] = []
    replaces: Annotated[list[FindingId], doc("Once it is entered, these are not counted too")] = []
    specific_to: Annotated[StateId | None, doc("The one disease that it all but settles")] = None
    importance: Annotated[
        Literal["minor", "ordinary", "grave"], doc("How much it matters if left unexplained")
    ] = "ordinary"


class Section(Record, frozen=True, kw_only=True):
    """A part of the menus, and of a report on a patient."""

    name: str = ""
    synonyms: Annotated[list[str], doc("Prefixes that introduce it in a note")] = []
    silence: Annotated[
        Probability, doc("The chance that a report of the section mentions a present finding")
    ] = 0.0
    cost: Literal["bedside", "simple", "costly", "invasive"] = "bedside"
    whole_test: Annotated[bool, doc("One test yields all its findings")] = False
    assumed_age: Annotated[
        Duration | None, doc("Set for a test that can be dated: its age when it is not")
    ] = None


class About(Record, frozen=True, kw_only=True):
    name: str = ""
    version: str = ""
    scope: Annotated[str, doc("The patients whom the priors describe")] = ""
    source: Annotated[str, doc("Where numbers came from, unless they name their own")] = ""
