"""Hugin's NET language, for discrete chance nodes."""

from hfp.cohort.formats.document import NOTE, Document, Node, numbers, table_rows
from hfp.cohort.formats.tokens import Tokens

UNSUPPORTED = {
    "decision": "is an influence diagram, with decisions",
    "utility": "is an influence diagram, with utilities",
    "continuous": "has a continuous node",
    "function": "has a function node",
    "class": "is an object-oriented network",
    "instance": "is an object-oriented network",
}


def write(document: Document) -> str:
    lines = ["net", "{", f'  {NOTE} = "{document.note}";', "}"]
    for node in document.nodes:
        states = " ".join(f'"{state}"' for state in node.states)
        lines += [f"node {node.id}", "{", f"  states = ({states});", "}"]
    for node in document.nodes:
        given = f" | {' '.join(node.parents)}" if node.parents else ""
        parts = [f"({row})" for row in table_rows(node, " ")]
        for size in reversed(document.shape(node)[:-1]):
            rows = ("\n    ".join(parts[i : i + size]) for i in range(0, len(parts), size))
            parts = [f"({each})" for each in rows]
        lines += [f"potential ({node.id}{given})", "{", f"  data = {parts[0]};", "}"]
    return "\n".join([*lines, ""])


def read(text: str) -> Document:
    tokens = Tokens(text, r"%[^\n]*", "{}()=;|")
    document = Document()
    while tokens.peek():
        match tokens.take():
            case "net":
                document.note = "".join(_attributes(tokens).get(NOTE, []))
            case "discrete":
                continue
            case "node":
                name, given = tokens.word(), _attributes(tokens)
                label = " ".join(given.get("label", [])).strip()
                document.nodes.append(Node(name, given.get("states", []), label=label))
            case "potential":
                _potential(tokens, document)
            case word if word in UNSUPPORTED:
                raise tokens.error(f"{UNSUPPORTED[word]}; only discrete chance nodes are read")
            case other:
                raise tokens.error(f"'{other[:40]}' is not a part of Hugin NET")
    return document


def _attributes(tokens: Tokens) -> dict[str, list[str]]:
    tokens.expect("{")
    attributes = {}
    while (name := tokens.take()) != "}":
        tokens.expect("=")
        attributes[name] = list(tokens.until(";", "(", ")"))
    return attributes


def _potential(tokens: Tokens, document: Document) -> None:
    tokens.expect("(")
    name = tokens.word()
    node, line = document.node(name, tokens.line), tokens.line
    if node.table is not None or tokens.peek() not in ("|", ")"):
        raise tokens.error(f"'{name}' must have one potential, of its own")
    node.parents = list(tokens.until(")", "|"))
    attributes = _attributes(tokens)
    if "data" not in attributes:
        raise tokens.error(f"'{name}' has no table of numbers; expressions are not read")
    node.table = numbers(attributes["data"], name, line)
