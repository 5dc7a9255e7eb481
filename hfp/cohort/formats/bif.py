"""The Bayesian Interchange Format."""

from itertools import product

import numpy as np

from hfp.cohort.formats.document import NOTE, Document, Node, numbers, table_rows
from hfp.cohort.formats.tokens import Tokens


def write(document: Document) -> str:
    lines = ["network cohort {", f'  property {NOTE} = "{document.note}";', "}"]
    for node in document.nodes:
        states = f"  type discrete [ {len(node.states)} ] {{ {', '.join(node.states)} }};"
        lines += [f"variable {node.id} {{", states, "}"]
    for node in document.nodes:
        given = f" | {', '.join(node.parents)}" if node.parents else ""
        lines.append(f"probability ( {node.id}{given} ) {{")
        cases = product(*(document.node(name).states for name in node.parents))
        for case, row in zip(cases, table_rows(node, ", "), strict=True):
            lines.append(f"  ({', '.join(case)}) {row};" if case else f"  table {row};")
        lines.append("}")
    return "\n".join([*lines, ""])


def read(text: str) -> Document:
    tokens = Tokens(text, r"//[^\n]*|/\*.*?\*/", "{}()[],;|")
    document = Document()
    while tokens.peek():
        match tokens.take():
            case "network":
                list(tokens.until("{"))
                while tokens.peek() != "}":
                    tokens.expect("property")
                    words = list(tokens.until(";", "="))
                    if words[:1] == [NOTE]:
                        document.note = words[-1]
                tokens.take()
            case "variable":
                document.nodes.append(_variable(tokens))
            case "probability":
                _probability(tokens, document)
            case other:
                raise tokens.error(f"'{other[:40]}' is not a part of BIF")
    return document


def _variable(tokens: Tokens) -> Node:
    node = Node(tokens.word(), [])
    tokens.expect("{")
    while (word := tokens.take()) != "}":
        if word == "property":
            list(tokens.until(";"))
            continue
        if (word, tokens.take()) != ("type", "discrete"):
            raise tokens.error(f"'{node.id}' is not a discrete variable")
        count = "".join(tokens.until("{", "[", "]"))
        node.states = list(tokens.until("}", ","))
        if count != str(len(node.states)):
            raise tokens.error(f"'{node.id}' declares {count} states and lists {len(node.states)}")
        tokens.expect(";")
    return node


def _probability(tokens: Tokens, document: Document) -> None:
    tokens.expect("(")
    name, *parents = list(tokens.until(")", ",", "|")) or [""]
    node = document.node(name, tokens.line)
    if node.table is not None:
        raise tokens.error(f"'{name}' has two tables")
    node.parents = parents
    states = [document.node(parent, tokens.line).states for parent in parents]
    table = np.full(document.shape(node), np.nan)
    default = np.full(len(node.states), np.nan)
    tokens.expect("{")
    while (word := tokens.take()) != "}":
        if word == "property":
            list(tokens.until(";"))
            continue
        if word == "(":
            case = list(tokens.until(")", ","))
            if len(case) != len(parents) or not all(map(list.__contains__, states, case)):
                raise tokens.error(f"({', '.join(case)}) are not states of the parents of '{name}'")
            target = table[tuple(map(list.index, states, case))]
        elif word in ("table", "default"):
            # A whole table is listed with the variable's own state changing slowest.
            target = np.moveaxis(table, -1, 0) if word == "table" else default
        else:
            raise tokens.error(f"'{word[:40]}' is not understood in the table of '{name}'")
        values = numbers(tokens.until(";", ","), name, tokens.line)
        if values.size != target.size:
            raise tokens.error(f"'{name}' has {values.size} probabilities here, not {target.size}")
        if not np.isnan(target).all():
            raise tokens.error(f"'{name}' has this row twice")
        target[...] = values.reshape(target.shape)
    node.table = np.where(np.isnan(table), default, table).ravel()
    if np.isnan(node.table).any():
        raise tokens.error(f"the table of '{name}' lacks a row")
