"""Reading a knowledge base: one YAML file, or a folder of them that are merged."""

from collections.abc import Mapping
from functools import lru_cache
from pathlib import Path
from typing import Any

from hfp import yamltext
from hfp.errors import FileError
from hfp.files import read_text, shipped
from hfp.knowledge.base import Knowledge
from hfp.knowledge.document import Document
from hfp.knowledge.faults import faults
from hfp.knowledge.schema import FORMAT, About

DEFAULT = "cardiology"
MAX_STATES = 10_000
MAX_LINKS = 200_000
TABLES = tuple(name for name in Document.__struct_fields__ if name not in ("format", "about"))
ID_SHARING_TABLES = ("states", "groups", "findings")


def shipped_names() -> list[str]:
    return sorted(path.name for path in shipped("knowledge").iterdir() if path.is_dir())


def load_knowledge(source: str | Path = DEFAULT) -> Knowledge:
    """Load a file, a folder, or a shipped knowledge base by its name."""
    path = Path(source)
    if isinstance(source, str) and source in shipped_names():
        path = shipped("knowledge") / source
    elif path.resolve() == shipped("knowledge"):
        path /= DEFAULT
    return parse_knowledge(path, {file: read_text(file) for file in knowledge_files(path)})


def knowledge_files(path: Path) -> list[Path]:
    if not path.is_dir():
        return [path]
    files = [file for file in path.iterdir() if file.suffix.lower() in (".yaml", ".yml")]
    if not files:
        raise FileError(path, "this folder holds no YAML file")
    return sorted(file for file in files if not file.name.startswith("."))


def parse_knowledge(path: Path, texts: Mapping[Path, str]) -> Knowledge:
    """The knowledge that these texts hold, or a FileError for their first fault."""
    knowledge = merge(path, texts)
    for fault in faults(knowledge):
        file = knowledge.files[fault.table, fault.id]
        line = yamltext.line_of(texts[file], (fault.table, fault.id, *fault.place))
        raise FileError(file, f"{fault.id}: {fault.message}", line)
    return knowledge


def merge(path: Path, texts: Mapping[Path, str]) -> Knowledge:
    """The merged files, with no check yet that their references hold."""
    tables: dict[str, Any] = {table: {} for table in TABLES}
    files: dict[tuple[str, str], Path] = {}
    about = About()
    for file, text in texts.items():
        document = parse_document(file, text)
        about = about if document.about == About() else document.about
        for table in TABLES:
            rivals = ID_SHARING_TABLES if table in ID_SHARING_TABLES else (table,)
            for id, entry in getattr(document, table).items():
                if other := next((files[one, id] for one in rivals if (one, id) in files), None):
                    cause = f"the id '{id}' is already used in {other.name}"
                    raise FileError(file, cause, yamltext.line_of(text, (table, id)))
                tables[table][id], files[table, id] = entry, file
    _check_size(path, tables)
    return Knowledge(path, dict(texts), Document(about=about, **tables), files)


@lru_cache(maxsize=64)
def parse_document(file: Path, text: str) -> Document:
    """One file. Cached, so that an edit rereads only the file that it touches."""
    data = yamltext.parse(text, file) or {}
    if isinstance(data, dict):
        check_format(data, text, file)
        data = {key: value for key, value in data.items() if value is not None}
    return yamltext.convert(data, Document, text, file)


def check_format(data: Mapping[str, Any], text: str, file: Path) -> None:
    """Refuses a case or knowledge file of another format before its fields can mislead."""
    version = data.get("format", str(FORMAT))
    if version not in (str(FORMAT), f"{FORMAT}.0"):
        cause = f"this file has format {version}, and this version of hfp reads format {FORMAT}"
        raise FileError(file, cause, yamltext.line_of(text, ["format"]))


def _check_size(path: Path, tables: Mapping[str, Any]) -> None:
    if not tables["states"]:
        raise FileError(path, "this is not a knowledge base: it has no states")
    if len(tables["states"]) > MAX_STATES:
        raise FileError(path, f"has more than the limit of {MAX_STATES:,} states")
    entries = [*tables["states"].values(), *tables["findings"].values()]
    count = sum(len(one.causes) + len(one.worsened_by) + len(one.corrected_by) for one in entries)
    if count > MAX_LINKS:
        raise FileError(path, f"has more than the limit of {MAX_LINKS:,} links")
