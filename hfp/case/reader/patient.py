"""The patient's age and sex."""

import re

from hfp.case.model import Case
from hfp.case.reader.english import Role
from hfp.case.reader.record import Record
from hfp.case.reader.sentence import Sentence, UnclearError
from hfp.case.reader.tokens import Token
from hfp.case.values import doubts

_TITLE = re.compile(r"\b(?:Mr|Mrs|Ms|Miss|Dr)\.? [A-Z][a-z]*\b\.?")
_AGE = r"(?P<age>\d{1,3})[ -]*(?:y[./]?o\.?|(?:years?|yrs?|y)(?:[ -]*old)?)?"
_SEX = r"(?P<sex>female|male|woman|man|f|m)"
_SHORT_FORMS = [
    re.compile(rf"^(?:(?:pt|patient)\.?:? (?:is )?)?(?:an? )?{form}(?![\w/-])(?![.,]\d)", re.I)
    for form in (rf"{_AGE}[ ,/]*{_SEX}", rf"{_SEX}[ ,/]*(?:aged? )?{_AGE}")
]
_PLAIN_AGES = {"f": range(16, 98), "m": range(16, 120)}  # others may be a gauge or a temperature
_AFTER_SEX = re.compile(
    r"\s*(?:$|[,.:;]|[a-z]/|(?:with|w|who|known|pmh|present\w*|admitted)\b)", re.I
)
_LABELLED_SEX = re.compile(rf"\b(?:sex|gender) ?[:=]? ?{_SEX}\b", re.I)


def spell_out_patient(phrase: str) -> str:
    """Turns "67F" and "sex: M" into words, and drops a titled name."""
    phrase = _LABELLED_SEX.sub(_sex, _TITLE.sub("", phrase).strip())
    for form in _SHORT_FORMS:
        if (match := form.match(phrase)) and not _may_be_a_unit(match):
            return f"{match['age']} year old {_sex(match)}{phrase[match.end() :]}"
    return phrase


def _may_be_a_unit(match: re.Match[str]) -> bool:
    """As in "102F", "7F catheter" and "100 m walk"."""
    if match.string[match.end("age") : match.end()].strip().lower() not in ("f", "m"):
        return False
    rest = match.string[match.end() :]
    is_length = match["sex"] == "m" and match[0].endswith(" m") and not _AFTER_SEX.match(rest)
    return is_length or int(match["age"]) not in _PLAIN_AGES[match["sex"].lower()]


def _sex(match: re.Match[str]) -> str:
    return "female" if match["sex"][0] in "fFwW" else "male"


def read_patient(sentence: Sentence, record: Record) -> bool:
    """Records the age and sex that open a sentence. Returns whether there were any."""
    if sentence.setting.roles & {Role.FAMILY, Role.OTHER_PERSON}:
        return False
    found = False
    for token in sentence.tokens:
        if token.role in (Role.FAMILY, Role.OTHER_PERSON, Role.NEGATION):
            break
        if token in sentence.used or token.role not in (Role.AGE, Role.SEX):
            continue
        if token.role is Role.AGE and _dates_an_event(sentence, token):
            token.role = Role.FORMER
        elif not _describes_another(sentence, token):
            _record(token, record)
            sentence.used.add(token)
            found = True
    return found


def _dates_an_event(sentence: Sentence, age: Token) -> bool:
    """As in "at age 10", or "a 2 year old infarct"."""
    before = sentence.tokens[age.position - 1].text if age.position else ""
    has_sex = any(token.role is Role.SEX for token in sentence.tokens)
    names_event = any(mention.clause == age.clause for mention in sentence.mentions)
    is_first = not any(mention.start < age.position for mention in sentence.mentions)
    is_young = float(age.word) < 16
    return before in ("at", "since", "from") or (
        not has_sex and ((names_event and is_young) or not is_first)
    )


def _describes_another(sentence: Sentence, token: Token) -> bool:
    following = sentence.tokens[token.position + 1 : token.position + 3]
    others = (Role.FAMILY, Role.OTHER_PERSON)
    return any(one.role in others and one.clause == token.clause for one in following)


def _record(token: Token, record: Record) -> None:
    if token.role is Role.AGE:
        age = float(token.word)
        for doubt in doubts(record.knowledge, Case(age=age)):
            raise UnclearError(doubt.message)
        if "age" in record.stated and record.age != age:
            raise UnclearError("The note gives two ages")
        record.age = age
        record.stated.append("age")
    else:
        if "sex" in record.stated and record.sex != token.word:
            raise UnclearError("The note gives two sexes")
        record.sex = "female" if token.word == "female" else "male"
        record.stated.append("sex")
