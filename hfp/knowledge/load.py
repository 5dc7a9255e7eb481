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
from hfp.knowledge.faults import Fault, faults
from hfp.knowledge.schema import FORMAT, About
from hfp.knowledge.shapes import most_entries
from hfp.knowledge.transaction import current

DEFAULT = "cardiology"
MAX_FILES = 500
MAX_CHARACTERS = 16_000_000
MAX_STATES = 10_000
MAX_LINKS = 200_000
TABLES = tuple(name for name in Document.__struct_fields__ if name not in ("format", "about"))
ID_SHARING_TABLES = ("states", "groups", "findings")


def shipped_names() -> list[str]:
    return sorted(path.name for path in shipped("knowledge").glob("*") if path.is_dir())


def load_knowledge(source: str | Path = DEFAULT) -> Knowledge:
    """Load a file, a folder, or a shipped knowledge base by its name."""
    path = locate(source)
    return parse_knowledge(path, read_texts(path))


def locate(source: str | Path) -> Path:
    path = Path(source)
    if isinstance(source, str) and source in shipped_names():
        return shipped("knowledge") / source
    if isinstance(source, str) and source.isidentifier() and not path.exists():
        names = ", ".join(shipped_names())
        raise FileError(source, f"there is no such file or folder; the shipped names are {names}")
    return path / DEFAULT if path.resolve() == shipped("knowledge") else path


def read_texts(path: Path) -> dict[Path, str]:
    """Each file's text, as the last save left it even if that was interrupted."""
    texts, size = {}, 0
    for file in knowledge_files(path):
        texts[file] = read_text(current(file))
        size += len(texts[file])
        if size > MAX_CHARACTERS:
            raise FileError(path, f"is larger than the limit of {MAX_CHARACTERS:,} characters")
    return texts


def named_texts(knowledge: Knowledge) -> dict[str, str]:
    return {file.name: text for file, text in knowledge.texts.items()}


def knowledge_files(path: Path) -> list[Path]:
    if not path.is_dir():
        return [path]
    try:
        names = sorted(file.name for file in path.iterdir() if not file.name.startswith("."))
    except OSError as error:
        raise FileError(path, f"cannot be read: {error.strerror}") from error
    files = [path / name for name in names if name.lower().endswith((".yaml", ".yml"))]
    if not files:
        raise FileError(path, "this folder holds no YAML file")
    if len(files) > MAX_FILES:
        raise FileError(path, f"holds more than the limit of {MAX_FILES} YAML files")
    return files


def parse_knowledge(path: Path, texts: Mapping[Path, str]) -> Knowledge:
    """The knowledge that these texts hold, or a FileError for their first fault."""
    knowledge = merge(path, texts)
    for fault in faults(knowledge):
        raise located(knowledge, fault)
    return knowledge


def located(knowledge: Knowledge, fault: Fault) -> FileError:
    file = knowledge.files[fault.table, fault.id]
    line = yamltext.line_of(knowledge.texts[file], (fault.table, fault.id, *fault.place))
    return FileError(file, f"{fault.id}: {fault.message}", line)


def merge(path: Path, texts: Mapping[Path, str]) -> Knowledge:
    """The merged files, with no check yet that their references hold."""
    tables: dict[str, Any] = {table: {} for table in TABLES}
    files: dict[tuple[str, str], Path] = {}
    about = About()
    for file, text in texts.items():
        document = parse_document(file, text)
        if document.about != About():
            if about != About():
                cause = "'about' is already given in another file"
                raise FileError(file, cause, yamltext.line_of(text, ["about"]))
            about = document.about
        for table in TABLES:
            rivals = ID_SHARING_TABLES if table in ID_SHARING_TABLES else (table,)
            for id, entry in getattr(document, table).items():
                if other := next((files[one, id] for one in rivals if (one, id) in files), None):
                    cause = f"the id '{id}' is already used in {other.name}"
                    raise FileError(file, cause, yamltext.line_of(text, (table, id)))
                tables[table][id], files[table, id] = entry, file
    merged = Document(about=about, **tables)
    check_size(path, merged)
    return Knowledge(path, dict(texts), merged, files)


def parse_document(file: Path, text: str) -> Document:
    try:
        return parsed(text)
    except FileError as error:
        raise FileError(file, error.cause, error.line) from error


@lru_cache(maxsize=128)
def parsed(text: str) -> Document:
    """Cached by text alone, so that an edit or a copy rereads only the files that differ."""
    file = Path()
    data = yamltext.parse(text, file) or {}
    if not isinstance(data, dict):
        raise FileError(file, "this is not a knowledge file with tables such as 'states:'", 1)
    check_format({key.lower(): value for key, value in data.items()}, text, file)
    data = {key: value for key, value in data.items() if value is not None}
    return yamltext.convert(data, Document, text, file)


def check_format(data: Mapping[str, Any], text: str, file: Path) -> None:
    """Refuses a case or knowledge file of another format before its fields can mislead."""
    version = data.get("format") or str(FORMAT)
    if yamltext.numeral(str(version)) not in (str(FORMAT), f"{FORMAT}.0"):
        cause = f"this file has format {version}, and this version of hfp reads format {FORMAT}"
        raise FileError(file, cause, yamltext.line_of(text, ["format"]))


def check_size(path: Path, document: Document) -> None:
    if not document.states:
        raise FileError(path, "this is not a knowledge base: it has no states")
    if len(document.states) > MAX_STATES:
        raise FileError(path, f"has more than the limit of {MAX_STATES:,} states")
    for table, most in most_entries().items():
        if len(getattr(document, table)) > most:
            raise FileError(path, f"'{table}' has more than the limit of {most} entry")
    entries = [*document.states.values(), *document.findings.values()]
    count = sum(len(one.causes) + len(one.worsened_by) + len(one.corrected_by) for one in entries)
    if count > MAX_LINKS:
        raise FileError(path, f"has more than the limit of {MAX_LINKS:,} links")
