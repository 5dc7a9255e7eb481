"""Case files: YAML, or a plain-text note."""

from collections.abc import Mapping
from pathlib import Path
from typing import Any

import msgspec
import yaml

from hfp import yamltext
from hfp.case.fields import CaseReader, observation_data
from hfp.case.model import Case
from hfp.errors import FileError, LimitError
from hfp.files import read_text, write_atomically
from hfp.knowledge.base import Knowledge
from hfp.knowledge.schema import FORMAT

MAX_CASE_CHARACTERS = 1_000_000


def is_note(path: Path) -> bool:
    return path.suffix.lower() == ".txt"


def load_case(path: str | Path, knowledge: Knowledge, keep_unknown: bool = False) -> Case:
    """Read a case, or raise a FileError that names the line at fault.

    With `keep_unknown`, ids that the knowledge lacks stay in the case, and impossible values move
    to its `unread`, so that the case opens and nothing in it is lost.
    """
    path = Path(path)
    text = read_text(path, MAX_CASE_CHARACTERS)
    if not text.strip():
        raise FileError(path, "this file is empty")
    data = {"note": text} if is_note(path) else yamltext.parse(text, path)
    try:
        return CaseReader(knowledge, keep_unknown, path, "" if is_note(path) else text).case(data)
    except LimitError as error:
        raise FileError(path, str(error)) from error


def case_from_data(
    data: Mapping[str, Any], knowledge: Knowledge, keep_unknown: bool = False
) -> Case:
    """The case that a mapping in the shape of a case file stands for."""
    return CaseReader(knowledge, keep_unknown, Path("case"), "").case(data)


def named_knowledge(path: str | Path) -> str:
    """The shipped knowledge base that a case file says it was written for, if any."""
    path = Path(path)
    data = None if is_note(path) else yamltext.parse(read_text(path, MAX_CASE_CHARACTERS), path)
    fields = data.items() if isinstance(data, dict) else ()
    return next((str(name or "") for key, name in fields if key.lower() == "knowledge"), "")


def unknown_ids(case: Case, knowledge: Knowledge) -> list[str]:
    """What a case names that the knowledge lacks, and so plays no part in its diagnosis."""
    diseases = knowledge.states.keys() | knowledge.groups.keys()
    history = (*case.known, *case.therapies, *case.denied, *case.stopped, *case.family)
    unknown = [id for id in (*history, *case.assume) if id not in diseases]
    unknown += [id for id in case.findings if id not in knowledge.findings]
    unknown += [id for id in (*case.normal, *case.test_ages) if id not in knowledge.sections]
    return list(dict.fromkeys(unknown))


def save_case(case: Case, path: str | Path) -> None:
    if is_note(Path(path)):
        raise FileError(path, "a .txt file is read as a note; save the case as .yaml")
    write_atomically(Path(path), case_text(case))


def case_text(case: Case) -> str:
    """The case as YAML, each fact in its shortest form."""
    data = {"format": FORMAT} | msgspec.to_builtins(case)
    if "findings" in data:
        data["findings"] = _Block()
        for id, observations in case.findings.items():
            reports = [observation_data(one) for one in observations]
            data["findings"][id] = reports[0] if len(reports) == 1 else reports
    return yaml.dump(
        _Block(data),
        Dumper=_Dumper,
        sort_keys=False,
        allow_unicode=True,
        default_flow_style=None,
        width=100,
    )


class _Block(dict[str, Any]):
    """A mapping that is written one key a line."""


class _Dumper(yaml.CSafeDumper):
    def ignore_aliases(self, data: Any) -> bool:
        return True


_Dumper.add_representer(
    _Block, lambda dumper, data: dumper.represent_mapping("tag:yaml.org,2002:map", data, False)
)
_Dumper.add_representer(
    float,
    lambda dumper, x: dumper.represent_int(int(x)) if x.is_integer() else dumper.represent_float(x),
)
