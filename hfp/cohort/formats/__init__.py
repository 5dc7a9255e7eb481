"""Networks as BIF, XDSL and Hugin NET files.

They are read and written here because pyAgrum 3.3 drops noisy-MAX nodes, takes the parents of an
XDSL table in reverse order, refuses common state names in BIF, and loses labels when it saves.
"""

import re
from codecs import BOM_UTF8
from pathlib import Path

from hfp.cohort.formats import bif, hugin, xdsl
from hfp.cohort.formats.document import FormatError, document_of, network_of
from hfp.cohort.network import Network
from hfp.errors import FileError
from hfp.files import read_text, write_atomically

MAX_BYTES = 50_000_000
WRITERS = {".bif": bif.write, ".xdsl": xdsl.write, ".net": hugin.write}


def save_network(network: Network, path: Path) -> None:
    """In the format that the suffix names, and as BIF under any other name."""
    write_atomically(path, WRITERS.get(path.suffix.lower(), bif.write)(document_of(network)))


def load_network(path: Path) -> Network:
    """The whole network, in whichever of the formats the file holds, or a FileError."""
    try:
        with path.open("rb") as file:
            start = file.read(4096)
    except OSError as error:
        raise FileError(path, f"cannot be read: {error.strerror}") from error
    try:
        if start.removeprefix(BOM_UTF8).lstrip().startswith(b"<"):
            return network_of(xdsl.read(path, MAX_BYTES))
        text = read_text(path, MAX_BYTES)
        is_bif = re.search(r"^\s*(network|variable)\b", text, re.MULTILINE)
        if not (is_bif or re.search(r"\bpotential\s*\(", text)):
            raise FormatError("is not a network in BIF, XDSL or Hugin NET")
        return network_of((bif if is_bif else hugin).read(text))
    except FormatError as error:
        raise FileError(path, error.cause, error.line) from error
