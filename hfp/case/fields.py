"""The fields of a case file, in their short and long forms."""

from collections.abc import Collection, Iterator, Mapping
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any

from msgspec.structs import replace

from hfp import yamltext
from hfp.case import values
from hfp.case.describe import describe
from hfp.case.model import Case, Expected, Observation
from hfp.case.notes import read_note
from hfp.case.values import BadValueError
from hfp.errors import FileError
from hfp.knowledge import durations
from hfp.knowledge.base import Knowledge
from hfp.knowledge.load import check_format
from hfp.knowledge.schema import Finding
from hfp.wording import nearest
from hfp.yamltext import Place

SEXES = {"female": "female", "f": "female", "woman": "female"}
SEXES |= {"male": "male", "m": "male", "man": "male"}
HISTORY_FIELDS = ("known", "therapies", "denied", "stopped", "family")
OBSERVATION_FIELDS = Observation.__struct_fields__


def observation_data(observation: Observation) -> Any:
    """An observation in the shortest form that reads back the same."""
    data = {name: getattr(observation, name) for name in OBSERVATION_FIELDS if name != "details"}
    data = {name: value for name, value in data.items() if value is not None}
    if observation.choice and _unknown_value(observation.choice).choice and "value" not in data:
        data = {"value": data.pop("choice")} | data
    if not data.keys() & {"present", "value", "level", "choice"}:
        data = {"present": None} | data
    elif len(data) == 1 and not observation.details and "choice" not in data:
        return next(iter(data.values()))
    elif observation.present and not data.keys() & {"value", "level", "choice"}:
        del data["present"]
    for name, chosen in observation.details.items():
        is_taken = name in OBSERVATION_FIELDS and (name != "baseline" or name in data)
        holder = data.setdefault("details", {}) if is_taken else data
        holder[name] = chosen[0] if len(chosen) == 1 else list(chosen)
    return data


def _unknown_value(text: str) -> Observation:
    """The value of a finding that the knowledge lacks. Whatever it cannot read stays as text."""
    if text.lower() in ("true", "false", "yes", "no"):
        return Observation(present=values.TRUTHS[text.lower()])
    if text in values.LEVELS.values():
        return Observation(level=values.LEVELS[text])
    with suppress(BadValueError):
        return Observation(value=values.number(text))
    return Observation(choice=text)


class CaseReader:
    """Turns parsed YAML into a case, and any fault in it into a FileError with its line."""

    def __init__(self, knowledge: Knowledge, keep_unknown: bool, path: Path, text: str) -> None:
        self.knowledge, self.keep_unknown, self.path, self.text = (
            knowledge,
            keep_unknown,
            path,
            text,
        )
        self.diseases = [*knowledge.states, *knowledge.groups]

    def case(self, data: Any) -> Case:
        if not isinstance(data, Mapping):
            cause = "this is not a case with fields such as 'findings:'; a note belongs in a .txt"
            raise FileError(self.path, cause)
        fields = {key: value for key, value in self.fields(data, ()).items() if value is not None}
        check_format({"format": str(fields.pop("format", 1))}, self.text, self.path)
        note = self.scalar(fields.pop("note", ""), ["note"])
        case = Case(**{name: self.field(name, value) for name, value in fields.items()})
        for id in case.denied:
            if id in case.known + case.therapies:
                where = "known" if id in case.known else "therapies"
                raise self.error(["denied"], f"'{id}' is also in '{where}'; remove one")
        case = self.without_doubts(case)
        return read_note(note, self.knowledge, case).case if note else case

    def field(self, name: str, value: Any) -> Any:
        place, sections = [name], self.knowledge.sections
        if name in HISTORY_FIELDS:
            return self.ids(value, self.diseases, "state or group", place)
        match name:
            case "title" | "source" | "knowledge":
                return self.scalar(value, place)
            case "age":
                with self.at(place):
                    return values.number(self.scalar(value, place).removesuffix("years").strip())
            case "sex":
                return self.word(value, SEXES, "female or male", place)
            case "findings":
                return self.findings(value)
            case "normal":
                return self.ids(value, sections, "section", place)
            case "unassumed":
                return self.ids(value, [*sections, *self.knowledge.entries], "id", place)
            case "test_ages":
                ages = self.by_id(value, sections, "section", place)
                return {id: self.duration(age, at) for id, age, at in ages}
            case "assume":
                truths = self.by_id(value, self.diseases, "state or group", place)
                return {id: self.truth(truth, at) for id, truth, at in truths}
            case "unread":
                return tuple(self.scalar(one, place) for one in _items(value))
            case "expected":
                return self.expected(value)
        raise self.error(place, f"unknown field{nearest(name, ('note', *Case.__struct_fields__))}")

    def expected(self, data: Any) -> Expected:
        lists = {}
        for name, value in self.fields(data, ["expected"]).items():
            place = ["expected", name]
            if name not in Expected.__struct_fields__:
                raise self.error(place, f"unknown field{nearest(name, Expected.__struct_fields__)}")
            lists[name] = self.ids(value, self.diseases, "state or group", place)
        return Expected(**lists)

    def findings(self, data: Any) -> dict[str, tuple[Observation, ...]]:
        if isinstance(data, list) and all(isinstance(id, str) for id in data):
            data = dict.fromkeys(data, True)
        findings = {}
        for id, reports, place in self.by_id(
            data, self.knowledge.findings, "finding", ["findings"]
        ):
            finding = self.knowledge.findings.get(id)
            if isinstance(reports, list | tuple):
                listed = [(one, [*place, index]) for index, one in enumerate(reports)]
            else:
                listed = [(reports, list(place))]
            findings[id] = tuple(self.observation(finding, one, at) for one, at in listed)
        return findings

    def observation(self, finding: Finding | None, data: Any, place: Place) -> Observation:
        if not isinstance(data, Mapping):
            return self.value(finding, data, place)
        fields = self.fields(data, place)
        observation = Observation()
        if "value" in fields:
            observation = self.value(finding, fields.pop("value"), [*place, "value"])
        elif not fields.keys() & {"present", "level", "choice"}:
            observation = Observation(present=True)
        details = dict(self.mapping(fields.pop("details", {}), [*place, "details"]))
        details |= {key: data[key] for key in data if key.lower() not in OBSERVATION_FIELDS}
        if not finding and not values.number_readings(str(fields.get("baseline", 0))):
            details["baseline"] = fields.pop("baseline")
        changes = {
            name: self.attribute(finding, name, value, [*place, name])
            for name, value in fields.items()
            if name in OBSERVATION_FIELDS and value is not None
        }
        chosen = dict(self.detail(finding, name, one, place) for name, one in details.items())
        return replace(observation, details=observation.details | chosen, **changes)

    def value(self, finding: Finding | None, data: Any, place: Place) -> Observation:
        text = self.scalar(data, place)
        with self.at(place):
            return values.parse_value(finding, text) if finding else _unknown_value(text)

    def attribute(self, finding: Finding | None, name: str, data: Any, place: Place) -> Any:
        if name == "present":
            return self.truth(data, place)
        if name in ("duration", "ago"):
            return self.duration(data, place)
        text = self.scalar(data, place)
        if finding and not (finding.choice if name == "choice" else finding.measure):
            raise self.error(place, f"this finding has no {name}")
        if name == "level":
            return self.word(text, values.LEVELS, "low, normal or raised", place)
        if name == "choice":
            return (
                self.among(text, finding.choice.values, place)
                if finding and finding.choice
                else text
            )
        with self.at(place):
            measure = finding.measure if finding else None
            return values.amount(measure, text) if measure else values.number(text)

    def detail(
        self, finding: Finding | None, name: str, data: Any, place: Place
    ) -> tuple[str, tuple[str, ...]]:
        place = [*place, name]
        texts = [self.scalar(one, place) for one in _items(data)]
        details = finding.details if finding else {}
        name = values.named_value({one: [] for one in details}, name) or name
        if name in details:
            return name, tuple(self.among(text, details[name].values, place) for text in texts)
        if self.keep_unknown:
            return name, tuple(texts)
        raise self.error(place, f"unknown field{nearest(name, [*details, *OBSERVATION_FIELDS])}")

    def without_doubts(self, case: Case) -> Case:
        for doubt in values.doubts(self.knowledge, case):
            if not self.keep_unknown:
                place = ["age"] if doubt.id == "age" else ["findings", doubt.id]
                raise FileError(self.path, doubt.message, self.line(place))
            if doubt.id in case.findings:
                findings = dict(case.findings)
                phrase = describe(self.knowledge, doubt.id, findings.pop(doubt.id))
                case = replace(case, findings=findings, unread=(*case.unread, phrase))
            elif doubt.id == "age":
                case = replace(case, age=None, unread=(*case.unread, f"age {case.age:g}"))
        return case

    def ids(self, data: Any, known: Collection[str], kind: str, place: Place) -> tuple[str, ...]:
        places = (([*place, index], one) for index, one in enumerate(_items(data)))
        return tuple(
            dict.fromkeys(self.id(self.scalar(one, at), known, kind, at) for at, one in places)
        )

    def by_id(
        self, data: Any, known: Collection[str], kind: str, place: Place
    ) -> Iterator[tuple[str, Any, Place]]:
        seen = set()
        for key, value in self.mapping(data, place).items():
            id = self.id(key, known, kind, [*place, key])
            if id in seen:
                raise self.error([*place, key], f"'{id}' is given twice")
            seen.add(id)
            yield id, value, [*place, key]

    def id(self, text: str, known: Collection[str], kind: str, place: Place) -> str:
        """The id that a text names: in any letter case, by an earlier id, or by its name."""
        if text in known:
            return text
        entries = self.knowledge.entries
        earlier = {id: entries[id].formerly if id in entries else [] for id in known}
        names = {id: [self.knowledge.name(id)] for id in known}
        if id := values.named_value(earlier, text) or values.named_value(names, text):
            return id
        if self.keep_unknown:
            return text
        if text in entries:
            home = "findings" if text in self.knowledge.findings else "known' or 'denied"
            raise self.error(place, f"'{text}' is not a {kind}; it belongs under '{home}'")
        raise self.error(place, f"there is no {kind} '{text}'{nearest(text, known)}")

    def among(self, text: str, options: Mapping[str, list[str]], place: Place) -> str:
        if value := values.named_value(options, text):
            return value
        if self.keep_unknown:
            return text
        raise self.error(place, values.not_among(text, options))

    def duration(self, data: Any, place: Place) -> str:
        text = self.scalar(data, place).lower().removesuffix(" ago").replace(",", ".")
        with self.at(place):
            durations.hours(text)
        return text

    def truth(self, data: Any, place: Place) -> bool:
        return bool(self.word(data, values.TRUTHS, "true or false", place))

    def word(self, data: Any, meanings: Mapping[str, Any], wanted: str, place: Place) -> Any:
        text = self.scalar(data, place)
        if text.strip().lower() not in meanings:
            raise self.error(place, f"'{text}' should be {wanted}")
        return meanings[text.strip().lower()]

    def scalar(self, data: Any, place: Place) -> str:
        if data is None:
            raise self.error(place, "a value is missing")
        if isinstance(data, Mapping | list | tuple):
            raise self.error(place, "this should be a single value")
        return str(data)

    def mapping(self, data: Any, place: Place) -> Mapping[str, Any]:
        if not isinstance(data, Mapping):
            raise self.error(place, "this should be a mapping, with a 'name: value' on each line")
        return data

    def fields(self, data: Any, place: Place) -> dict[str, Any]:
        fields = {}
        for key, value in self.mapping(data, place).items():
            if key.lower() in fields:
                raise self.error([*place, key], "this field is given twice")
            fields[key.lower()] = value
        return fields

    @contextmanager
    def at(self, place: Place) -> Iterator[None]:
        try:
            yield
        except (BadValueError, ValueError) as error:
            raise self.error(place, str(error)) from error

    def error(self, place: Place, cause: str) -> FileError:
        names = " > ".join(step for step in place if isinstance(step, str))
        return FileError(self.path, f"{names}: {cause}", self.line(place))

    def line(self, place: Place) -> int | None:
        return yamltext.line_of(self.text, place) if self.text else None


def _items(data: Any) -> list[Any]:
    return list(data) if isinstance(data, list | tuple) else [] if data is None else [data]
