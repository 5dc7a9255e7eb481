"""Labelled cases: case files with an `expected` answer, and JSON Lines of notes."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Literal

import msgspec
from msgspec.structs import replace

from hfp import yamltext
from hfp.case.files import load_case
from hfp.case.model import Case, Expected
from hfp.case.notes import read_note
from hfp.case.renaming import relabelled, renames
from hfp.errors import FileError
from hfp.files import read_text, shipped
from hfp.knowledge.base import Knowledge
from hfp.knowledge.load import DEFAULT

Part = Literal["development", "held-out", "all"]
CASE_SUFFIXES = (".yaml", ".yml")


@dataclass(frozen=True)
class Labelled:
    """A case before it is read, as each knowledge base reads it in its own way."""

    name: str
    path: Path
    expected: Expected
    note: str = ""
    phrases: int = 0  # how many findings the note lists
    is_file: bool = True  # otherwise one line of a file
    knowledge: str = ""

    def read(self, knowledge: Knowledge) -> Case:
        """With its label in this knowledge's ids, wherever a disease has been renamed."""
        if self.is_file:
            return load_case(self.path, knowledge)
        expected = relabelled(self.expected, renames(knowledge, knowledge))
        return replace(read_note(self.note, knowledge).case, expected=expected)


class _Line(msgspec.Struct):
    findings: list[str]
    diagnosis: tuple[str, ...]
    also_acceptable: tuple[str, ...] = ()
    id: str | int = ""
    age: float | None = None
    sex: str | None = None


class _Label(msgspec.Struct):
    expected: Expected | None = None
    note: str = ""
    knowledge: str = ""


def load_labelled(paths: Iterable[Path], part: Part = "all") -> list[Labelled]:
    """The cases in files and folders. `part` chooses among the lines of JSON Lines files."""
    cases: list[Labelled] = []
    for path in paths:
        if path.is_dir():
            found, lack = list(_folder(path)), "this folder holds no case with an 'expected' answer"
        elif path.suffix.lower() == ".jsonl":
            found, lack = list(_lines(path, part)), f"has no case in the part '{part}'"
        else:
            found, lack = list(_file(path, path.name)), "this case has no 'expected' answer"
        if not found:
            raise FileError(path, lack)
        cases += found
    return cases


def shipped_cases(knowledge: Knowledge) -> list[Labelled]:
    """The shipped cases written for this knowledge base, or for the one that it is a copy of."""
    folders = [folder for folder in sorted(shipped("cases").iterdir()) if folder.is_dir()]
    for cases in (list(_folder(folder)) for folder in folders):
        labels = {id for case in cases for id in case.expected.required}
        if 2 * len(labels & knowledge.entries.keys()) > len(labels):
            return cases
    return []


def written_for(cases: Sequence[Labelled]) -> str:
    """The knowledge base that the cases name."""
    return next((case.knowledge for case in cases if case.knowledge), DEFAULT)


def unknown_labels(knowledge: Knowledge, cases: Iterable[Labelled]) -> set[str]:
    """Those of lines, which are scored all the same. In a case file, one is an error."""
    labels = (one.expected.required + one.expected.acceptable for one in cases if not one.is_file)
    return set().union(*labels) - knowledge.entries.keys() - renames(knowledge, knowledge).keys()


def _folder(folder: Path) -> Iterator[Labelled]:
    for path in sorted(folder.rglob("*")):
        if path.suffix.lower() in CASE_SUFFIXES and not path.name.startswith("."):
            yield from _file(path, path.relative_to(folder).with_suffix("").as_posix())


def _file(path: Path, name: str) -> Iterator[Labelled]:
    text = read_text(path)
    data = yamltext.parse(text, path) if path.suffix.lower() in CASE_SUFFIXES else None
    if isinstance(data, dict):
        given = {key.lower(): value for key, value in data.items() if value is not None}
        if isinstance(lists := given.get("expected"), dict):
            given["expected"] = {
                name.lower(): [ids] if isinstance(ids, str) else ids or []
                for name, ids in lists.items()
            }
        label = yamltext.convert(given, _Label, text, path)
        if label.expected:
            phrases = [one for one in label.note.replace(";", "\n").splitlines() if one.strip()]
            yield Labelled(
                name, path, label.expected, label.note, len(phrases), True, label.knowledge
            )


def _lines(path: Path, part: Part) -> Iterator[Labelled]:
    lines = [(n, text) for n, text in enumerate(read_text(path).split("\n"), 1) if text.strip()]
    for index, (number, text) in enumerate(lines):
        if part != "all" and (index % 3 == 2) != (part == "held-out"):
            continue
        try:
            line = msgspec.json.decode(text, type=_Line, strict=False)
        except msgspec.DecodeError as error:
            raise FileError(path, f"not a labelled case: {error}", number) from error
        age = "" if line.age is None else f"{line.age:g} year old"
        yield Labelled(
            name=str(line.id) or f"line {number}",
            path=path,
            expected=Expected(required=line.diagnosis, acceptable=line.also_acceptable),
            note="\n".join([f"{age} {line.sex or ''}".strip(), *line.findings]),
            phrases=len(line.findings),
            is_file=False,
        )
