"""GeNIe's XDSL: tables, deterministic nodes and noisy-MAX nodes."""

from pathlib import Path
from xml.etree import ElementTree
from xml.etree.ElementTree import Element, SubElement

import numpy as np

from hfp.cohort.formats.document import NOTE, Document, FormatError, Node, numbers, table_rows
from hfp.cohort.table import Floats


def write(document: Document) -> str:
    root = Element("smile", version="1.0", id="cohort")
    SubElement(SubElement(root, "properties"), "property", id=NOTE).text = document.note
    nodes = SubElement(root, "nodes")
    drawn = SubElement(SubElement(root, "extensions"), "genie", version="1.0", name="cohort")
    for place, node in enumerate(document.nodes):
        element = SubElement(nodes, "cpt", id=node.id)
        for state in node.states:
            SubElement(element, "state", id=state)
        if node.parents:
            SubElement(element, "parents").text = " ".join(node.parents)
        SubElement(element, "probabilities").text = " ".join(table_rows(node, " "))
        box = SubElement(drawn, "node", id=node.id)
        SubElement(box, "name").text = node.id
        SubElement(box, "interior", color="e5f6f7")
        SubElement(box, "outline", color="000080")
        SubElement(box, "font", color="000000", name="Arial", size="8")
        left, top = 20 + 160 * (place % 6), 20 + 100 * (place // 6)
        SubElement(box, "position").text = f"{left} {top} {left + 120} {top + 50}"
    ElementTree.indent(root)
    return f'<?xml version="1.0" encoding="UTF-8"?>\n{ElementTree.tostring(root, "unicode")}\n'


def read(path: Path, limit: int) -> Document:
    if path.stat().st_size > limit:
        raise FormatError(f"is larger than the limit of {limit:,} bytes")
    try:
        root = ElementTree.parse(path).getroot()  # XML names its own encoding
    except (ElementTree.ParseError, ValueError, LookupError) as error:
        raise FormatError(f"is not well-formed XML: {error}") from error
    if root.tag != "smile":
        raise FormatError("is XML, but not GeNIe's XDSL")
    if root.find("dynamic") is not None:
        raise FormatError("is a dynamic network, which is not read")
    elements = root.findall("nodes/*")
    labels = {box.get("id"): " ".join(_words(box, "name")) for box in root.iter("node")}
    document = Document(note=root.findtext(f"properties/property[@id='{NOTE}']", "").strip())
    for element in elements:
        name = element.get("id", "")
        if element.tag in ("decision", "utility", "mau"):
            raise FormatError(
                f"is an influence diagram ('{name}' is a {element.tag} node), "
                "and only Bayesian networks are read"
            )
        if element.tag not in TABLES:
            raise FormatError(f"'{name}' is a node of the kind '{element.tag}', which is not read")
        states = [state.get("id", "") for state in element.findall("state")]
        document.nodes.append(
            Node(name, states, _words(element, "parents"), None, labels.get(name, ""))
        )
    writers = (genie.get("app", "") for genie in root.iter("genie"))
    if any("aGrUM" in app for app in writers) and any(node.parents[1:] for node in document.nodes):
        raise FormatError(
            "was written by aGrUM, which does not list a table's rows in GeNIe's order; "
            "save it from there as BIF"
        )
    for element, node in zip(elements, document.nodes, strict=True):
        node.table = TABLES[element.tag](element, node, document.shape(node)).ravel()
    return document


def _words(element: Element, tag: str) -> list[str]:
    return element.findtext(tag, "").split()


def _listed(element: Element, node: Node, shape: list[int]) -> Floats:
    return numbers(_words(element, "probabilities"), node.id)


def _deterministic(element: Element, node: Node, shape: list[int]) -> Floats:
    results = _words(element, "resultingstates")
    return np.array([[float(state == result) for state in node.states] for result in results])


def _noisy_max(element: Element, node: Node, shape: list[int]) -> Floats:
    """The node takes the strongest state that any parent, or the leak, gives it.

    Its states are listed from the strongest. `strengths` lists each parent's states in the order
    of that parent's rows of `parameters`, and the last row is the leak.
    """
    *sizes, own = shape
    strengths = numbers(_words(element, "strengths"), node.id)
    parameters = numbers(_words(element, "parameters"), node.id)
    if not own or len(strengths) != sum(sizes) or len(parameters) != (sum(sizes) + 1) * own:
        raise FormatError(f"the noisy-MAX node '{node.id}' has the wrong number of parameters")
    no_stronger = parameters.reshape(-1, own)[:, ::-1].cumsum(axis=1)[:, ::-1]
    joint, start = no_stronger[-1], 0
    for size in sizes:
        order = strengths[start : start + size]
        if sorted(order) != list(range(size)):
            raise FormatError(f"the strengths of '{node.id}' do not list each parent's states")
        joint = joint[..., None, :] * no_stronger[start + np.argsort(order)]
        start += size
    return np.asarray(-np.diff(joint, append=0))


TABLES = {"cpt": _listed, "deterministic": _deterministic, "noisymax": _noisy_max}
