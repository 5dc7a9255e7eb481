"""Unsaved work, set down so that it outlives a crash."""

from pathlib import Path

import msgspec

from hfp.case.model import Case
from hfp.errors import FileError
from hfp.files import MAX_FILE_BYTES, read_text, write_atomically
from hfp.knowledge.base import Knowledge
from hfp.knowledge.load import load_knowledge, merge
from hfp.workspace.workspace import Workspace


class Texts(msgspec.Struct, frozen=True):
    path: str
    files: dict[str, str]


class Draft(msgspec.Struct, frozen=True):
    case: Case
    saved_case: Case
    case_path: str | None
    saved: Texts  # without its files unless the knowledge is edited
    edited: Texts | None


def draft_of(workspace: Workspace) -> Draft | None:
    """None when everything is saved."""
    edited = workspace.knowledge_modified
    if not edited and not workspace.case_modified:
        return None
    saved = workspace.saved_knowledge
    return Draft(
        workspace.case,
        workspace.saved_case,
        str(workspace.case_path.resolve()) if workspace.case_path else None,
        _texts(saved) if edited else Texts(str(saved.path.resolve()), {}),
        _texts(workspace.knowledge) if edited else None,
    )


def keep(path: Path, draft: Draft | None) -> None:
    if draft:
        write_atomically(path, msgspec.json.encode(draft))
    else:
        path.unlink(missing_ok=True)


def restore(workspace: Workspace, path: Path) -> None:
    """The recovered changes arrive as one edit, still unsaved."""
    try:
        draft = msgspec.json.decode(read_text(path, 20 * MAX_FILE_BYTES), type=Draft)
    except msgspec.DecodeError as error:
        raise FileError(path, "this recovery file is damaged") from error
    saved = _knowledge(draft.saved)
    edited = _knowledge(draft.edited) if draft.edited else saved
    workspace.open(draft.saved_case, Path(draft.case_path) if draft.case_path else None, saved)
    workspace.edit_knowledge(edited, "Restore unsaved work", case=draft.case)


def _texts(knowledge: Knowledge) -> Texts:
    files = {str(file.resolve()): text for file, text in knowledge.texts.items()}
    return Texts(str(knowledge.path.resolve()), files)


def _knowledge(texts: Texts) -> Knowledge:
    if not texts.files:
        return load_knowledge(Path(texts.path))
    return merge(Path(texts.path), {Path(file): text for file, text in texts.files.items()})
