"""Unsaved work, set down so that it outlives a crash."""

from pathlib import Path

import msgspec

from hfp.case.model import Case
from hfp.errors import FileError
from hfp.files import MAX_FILE_BYTES, read_text, write_atomically
from hfp.knowledge.base import Knowledge
from hfp.knowledge.copies import open_knowledge
from hfp.knowledge.load import merge, named_texts
from hfp.workspace.workspace import Workspace

MAX_DRAFT_BYTES = 20 * MAX_FILE_BYTES


class Draft(msgspec.Struct, frozen=True):
    case: Case
    saved_case: Case
    case_path: str | None
    knowledge_path: str
    # Both are empty unless the knowledge is edited. The saved texts reveal later changes on disk.
    edited_texts: dict[str, str]
    saved_texts: dict[str, str]


def draft_of(workspace: Workspace) -> Draft | None:
    """None when everything is saved."""
    edited, saved = workspace.knowledge_modified, workspace.saved_knowledge
    if not edited and not workspace.case_modified:
        return None
    return Draft(
        workspace.case,
        workspace.saved_case,
        str(workspace.case_path.absolute()) if workspace.case_path else None,
        str(saved.path.absolute()),
        named_texts(workspace.knowledge) if edited else {},
        named_texts(saved) if edited else {},
    )


def keep(path: Path, draft: Draft | None) -> None:
    if draft:
        write_atomically(path, msgspec.json.encode(draft))
    else:
        path.unlink(missing_ok=True)


def restore(workspace: Workspace, path: Path) -> None:
    """The recovered changes arrive as one edit, still unsaved."""
    try:
        draft = msgspec.json.decode(read_text(path, MAX_DRAFT_BYTES), type=Draft)
    except msgspec.DecodeError as error:
        raise FileError(path, "this recovery file is damaged") from error
    home = Path(draft.knowledge_path)
    if draft.edited_texts:
        saved, knowledge = _merged(home, draft.saved_texts), _merged(home, draft.edited_texts)
    else:
        saved = knowledge = open_knowledge(home)
    workspace.open(draft.saved_case, Path(draft.case_path) if draft.case_path else None, saved)
    workspace.edit_knowledge(knowledge, "Restore unsaved work", case=draft.case)


def _merged(home: Path, texts: dict[str, str]) -> Knowledge:
    folder = home.parent if home.name in texts else home
    return merge(home, {folder / name: text for name, text in texts.items()})
