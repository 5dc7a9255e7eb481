"""The English that any note uses: the roles that words play, and the lists in english.yaml."""

from collections.abc import Iterator
from enum import IntEnum, auto
from itertools import islice, product
from pathlib import Path

from hfp import yamltext
from hfp.files import read_text

MAX_ALTERNATIVES = 1000  # of one wording


class Role(IntEnum):
    WORD = auto()  # must be part of a wording, or the clause is not read
    FUNCTION = auto()  # left out of wordings
    FILLER = auto()  # adds nothing
    DESCRIPTIVE = auto()  # narrows a finding without making it another
    SEPARATOR = auto()
    ASIDE = auto()  # opens a circumstance: "while running"
    RESPONSE = auto()  # "eased by"
    NUMBER = auto()
    TIME = auto()
    AGE = auto()
    SEX = auto()
    LEVEL = auto()
    TREND = auto()
    BOUND = auto()
    BASELINE = auto()
    REFERENCE = auto()
    NEGATION = auto()  # of what follows
    ABSENT = auto()  # of what it stands beside
    PRESENT = auto()
    KNOWN = auto()
    HISTORY = auto()  # may be past or lasting
    FORMER = auto()  # past
    TAKING = auto()
    STOPPED = auto()
    RESOLVED = auto()
    FAMILY = auto()
    OTHER_PERSON = auto()
    UNSURE = auto()
    CONDITION = auto()


def alternatives(wording: str) -> Iterator[str]:
    """Every wording that one with `a|b` in it stands for."""
    options = [word.split("|") for word in wording.split()]
    return map(" ".join, islice(product(*options), MAX_ALTERNATIVES))


def _cues(roles: dict[str, dict[str, list[str]]]) -> dict[tuple[str, ...], tuple[Role, str]]:
    people = [*roles["family"]["family"], *roles["other_person"]["others"]]
    anyone = "|".join(person for person in people if " " not in person)
    return {
        tuple(wording.split()): (Role[role.upper()], "" if word == "others" else word)
        for role, groups in roles.items()
        for word, wordings in groups.items()
        for pattern in wordings
        for wording in alternatives(pattern.replace("PERSON", anyone))
    }


_PATH = Path(__file__).with_suffix(".yaml")
_LISTS = yamltext.parse(read_text(_PATH), _PATH)
_SETS = {name: frozenset[str](words) for name, words in _LISTS["sets"].items()}

CUES = _cues(_LISTS["roles"])  # what was written -> its role, and the word that it stands for
COMMON_UNITS = _SETS["units"]
ADJUSTING_WORDS = _SETS["adjusting"]  # of a treatment, they are about its dose
AFFIRMING_WORDS = _SETS["affirming"]  # start a statement of its own
ARRIVAL_WORDS = _SETS["arrival"]  # a value beside them follows one from before
ASSERTING_WORDS = _SETS["asserting"]  # after "no a,", they describe what was found
ATTRIBUTIVE_WORDS = _SETS["attributive"]  # findings alone, but mere adjectives before a noun
BLOOD_WORDS = _SETS["blood"]  # they end a list of results in another sample
CHANGING_WORDS = _SETS["changing"]  # a number after them is a difference
COMPARING_WORDS = _SETS["comparing"]  # a number before them is a difference
CONTINGENT_WORDS = _SETS["contingent"]  # what follows them may never happen
COUNTING_WORDS = _SETS["counting"]  # leave a denial whole
DENIABLE_WORDS = _SETS["deniable"]  # they describe what is denied as often as not
DENIAL_WORDS = _SETS["denial"]  # deny a whole list
DIMENSION_WORDS = _SETS["dimension"]  # after a length, they only say which way it was measured
DOSE_WORDS = _SETS["dose"]  # what they stand beside is taken
DOSING_WORDS = _SETS["dosing"]  # a number before them is a dose
EPISODE_WORDS = _SETS["episode"]  # a time beside them is one episode's
EVIDENCE_WORDS = _SETS["evidence"]  # "no evidence of" denies it now, not in the past
EXCEPTING_WORDS = _SETS["excepting"]  # what follows is one of what was denied
FREQUENCY_WORDS = _SETS["frequency"]  # "twice a day" is no duration
GRADING_WORDS = _SETS["grading"]  # a number after them is no value
HABITUAL_WORDS = _SETS["habitual"]  # a value after them is a baseline
HEIGHTENING_WORDS = _SETS["heightening"]  # a sign whose name begins so is a great one
INCOMPLETE_WORDS = _SETS["incomplete"]  # within a wording, they leave it open
INTERVENING_WORDS = _SETS["intervening"]  # "no treatment for a" does not deny a
LATEST_WORDS = _SETS["latest"]  # a value beside them is not from before arrival
LESSENING_WORDS = _SETS["lessening"]  # they undo a sign that is named for being great
LIMITING_WORDS = _SETS["limiting"]  # nobody denies "a small one"
LOCAL_WORDS = _SETS["local"]  # after a part of the body, they are said of that part
NAMING_WORDS = _SETS["naming"]  # before a measurement, they may name a lasting disease
OCCASION_WORDS = _SETS["occasions"]  # in a test's report, "with" them only says when
OCCURRING_WORDS = _SETS["occurring"]  # denied after a thing, they deny more than a description
ONSET_WORDS = _SETS["onset"]  # "began 3 days ago" is a duration
PARTIAL_WORDS = _SETS["partial"]  # "no further a" allows that there was some
PERCEIVING_WORDS = _SETS["perceiving"]  # "not heard" denies what came before
PLACING_WORDS = _SETS["placing"]  # open a place
PREDICATE_WORDS = _SETS["predicates"]  # adjectives and verbs, though their endings do not show it
QUALIFYING_WORDS = _SETS["qualifying"]  # what is normal with them is not wholly so
QUANTITY_WORDS = _SETS["quantities"]  # alone, they do not say whose they are
RARITY_WORDS = _SETS["rarity"]  # with "without" after them, they affirm
REFERRING_WORDS = _SETS["referring"]  # a value beside them has the date last given
REMAINDER_WORDS = _SETS["remainder"]  # "otherwise normal"
REPORTING_WORDS = _SETS["reporting"]  # they hedge a diagnosis, but not a sign
RESUMING_WORDS = _SETS["resuming"]  # they undo a stop
SAMPLE_WORDS = _SETS["samples"]  # what is measured in them is not the usual measurement
SERVICE_WORDS = _SETS["services"]  # a symptom before them only says what they are for
SETTING_WORDS = _SETS["setting"]  # a number beside them was chosen, not measured
SHARED_WORDS = _SETS["shared"]  # before "a and b", they describe both
SUPPOSING_WORDS = _SETS["supposing"]  # a state after them is not known to hold
SWALLOWING_WORDS = _SETS["swallowing"]  # what they stand beside goes by mouth
TESTING_WORDS = _SETS["testing"]  # alone, they name a test and not its result
UNCHANGED_WORDS = _SETS["unchanged"]  # a value beside them is its own baseline
VERB_WORDS = _SETS["verbs"]  # findings alone, but beside another they say what it does
VISIT_WORDS = _SETS["visits"]  # what they were for was found then
WORSENING_WORDS = _SETS["worsening"]  # denied with them, a thing may still be there

TIME_UNITS: dict[str, str] = {
    way: unit for unit, ways in _LISTS["time_units"].items() for way in ways
}
ADVERB_ENDINGS = ("ously", "ively", "ically", "ently", "antly", "ingly", "arly", "ately", "orly")
PREDICATE_ENDINGS = ("ic", "ive", "ed", "ous", "ile")
DIRECTIONS = {"up": "raised", "down": "low"}
FRACTION_UNITS = {"7": "day", "52": "week", "12": "month"}  # as in 3/7
COUNTS = {"a": 1, "an": 1, "half an": 0.5, "half a": 0.5, "a couple of": 2, "couple of": 2}
COUNTS |= {"one": 1, "two": 2, "three": 3, "four": 4, "five": 5, "six": 6, "seven": 7}
COUNTS |= {"eight": 8, "nine": 9, "ten": 10, "eleven": 11, "twelve": 12}
TENS = {"twenty": 20, "thirty": 30, "forty": 40, "fifty": 50, "sixty": 60, "seventy": 70}
TENS |= {"eighty": 80, "ninety": 90}
RATIOS = {"half": 0.5, "twice": 2, "double": 2, "triple": 3, "thrice": 3}
MOMENTS = {
    "yesterday": "1 day",
    "last night": "12 hours",
    "overnight": "12 hours",
    "this morning": "hours",
    "this afternoon": "hours",
    "this evening": "hours",
    "tonight": "hours",
    "this week": "days",
    "last week": "1 week",
    "last month": "1 month",
    "last year": "1 year",
    "last yr": "1 year",
}
MOMENTS |= {f"last {season}": "months" for season in ("spring", "summer", "autumn", "winter")}
MOMENTS |= {f"the previous {unit}": f"1 {unit}" for unit in ("day", "week", "month", "year")}
