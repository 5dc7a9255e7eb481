"""Opening and saving cases, and the sample cases on offer."""

from dataclasses import dataclass
from pathlib import Path

from msgspec.structs import replace

from hfp import yamltext
from hfp.case.files import is_note, load_case, named_knowledge, save_case
from hfp.errors import HfpError
from hfp.files import read_text, shipped
from hfp.knowledge.base import Knowledge
from hfp.knowledge.copies import home, open_knowledge, own_copy
from hfp.knowledge.load import DEFAULT, load_knowledge, shipped_names
from hfp.workspace.workspace import Workspace


@dataclass(frozen=True)
class Sample:
    title: str
    path: Path
    folder: str  # within the cases of its knowledge base; empty at their top


def origin(knowledge: Knowledge) -> str:
    """The shipped knowledge base that this is, or is the user's copy of, if any."""
    name = knowledge.path.name
    return name if name in shipped_names() and home(knowledge.path) == own_copy(name) else ""


def first_knowledge(
    asked: str | None, case_path: Path | None, remembered: str
) -> tuple[Knowledge, HfpError | None]:
    """The knowledge asked for, named by the case or used last; and why not, if it is not that."""
    if asked:
        return open_knowledge(asked), None
    named = named_knowledge(case_path) if case_path else ""
    try:
        return open_knowledge(named if named in shipped_names() else remembered or DEFAULT), None
    except HfpError as error:
        return load_knowledge(), error


def wanted_knowledge(path: Path, in_use: Knowledge) -> Knowledge | None:
    """Another shipped knowledge base that the case was written for. A folder in use stays."""
    name = named_knowledge(path)
    is_other = origin(in_use) not in ("", name) and name in shipped_names()
    return open_knowledge(name) if is_other else None


def open_case(workspace: Workspace, path: Path, knowledge: Knowledge | None = None) -> None:
    """A note or a sample is saved under a new name, never over itself."""
    case = load_case(path, knowledge or workspace.knowledge, keep_unknown=True)
    workspace.open(case, None if is_note(path) or is_sample(path) else path, knowledge)


def is_sample(path: Path) -> bool:
    return path.resolve().is_relative_to(shipped("cases"))


def save(workspace: Workspace, path: Path) -> None:
    case = workspace.case
    save_case(replace(case, knowledge=origin(workspace.knowledge) or case.knowledge), path)
    workspace.case_saved(path)


def samples(name: str) -> list[Sample]:
    """Those of a shipped knowledge base."""
    root = shipped("cases") / name
    found = []
    for path in sorted(root.rglob("*.yaml")) if name else ():
        title = yamltext.parse(read_text(path), path).get("title") or path.stem
        found.append(Sample(title, path, " / ".join(path.parent.relative_to(root).parts)))
    return sorted(found, key=lambda sample: sample.folder)
