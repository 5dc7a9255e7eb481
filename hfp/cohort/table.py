"""A table of patients: each column's cells as text and as numbers, and what kind they are."""

import math
import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, replace
from enum import StrEnum
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

from hfp.cohort.sheet import NUMERIC, read_sheet
from hfp.cohort.wording import fold, look_up

Floats = NDArray[np.float64]
Integers = NDArray[np.intp]

MISSING = {"", "?", "na", "n/a", "n.a.", "nan", "null", "<na>", "#n/a", "#null!", "#div/0!", "\\n"}
MISSING_AMONG_NUMBERS = {"-", "--", "–", "—", ".", "none", "unknown", "missing", "nd", "not done"}
MAX_CODES = 6
MAX_CATEGORIES = 60
PLAIN = re.compile(r"[-+]?(\d+\.?\d*|\.\d+)([eE][-+]?\d+)?", re.ASCII)
GROUPED = {mark: re.compile(rf"[-+]?[1-9]\d{{0,2}}([{mark} ']\d{{3}})+([.,]\d+)?") for mark in ".,"}
DATE = re.compile(r"(\d{1,4}[-/.]\d{1,2}[-/.]\d{1,4}|\d{1,2}[- ][^\W\d]{3,9}[- ]\d{2,4})([ T].*)?")
TYPOGRAPHY = str.maketrans("−\xa0\u202f’０１２３４５６７８９．", "-  '0123456789.")


class Kind(StrEnum):
    NUMBER = "number"
    CODE = "code"  # a few whole numbers, taken to be in order
    CATEGORY = "category"
    DATE = "date"
    TEXT = "text"
    CONSTANT = "constant"


@dataclass(frozen=True, eq=False)
class Column:
    name: str
    kind: Kind
    texts: NDArray[Any]  # one spelling for each value; "" where there is none
    numbers: Floats  # NaN where the cell is not a number

    @property
    def numeric(self) -> bool:
        return self.kind in (Kind.NUMBER, Kind.CODE)

    @property
    def known(self) -> NDArray[np.bool_]:
        return ~np.isnan(self.numbers) if self.numeric else np.asarray(self.texts != "")

    def values(self) -> list[str]:
        """The distinct values, numbers in their order and words in the alphabet's."""
        known = self.known
        number = dict(zip(self.texts[known], np.nan_to_num(self.numbers[known]), strict=True))
        return sorted(number, key=lambda text: (number[text], fold(text)))

    def take(self, rows: Integers) -> "Column":
        return replace(self, texts=self.texts[rows], numbers=self.numbers[rows])


@dataclass(frozen=True, eq=False)
class Table:
    columns: dict[str, Column]
    lines: Integers  # where each row stands in the file
    notes: tuple[str, ...] = ()

    def __len__(self) -> int:
        return len(self.lines)

    def __getitem__(self, name: str) -> Column:
        return self.columns[look_up(name, self.columns, "column")]

    def take(self, rows: Integers) -> "Table":
        columns = {name: column.take(rows) for name, column in self.columns.items()}
        return Table(columns, self.lines[rows], self.notes)


def read_table(path: Path) -> Table:
    sheet = read_sheet(path)
    lines, rows = zip(*sheet.rows, strict=True)
    notes = sheet.notes
    if _names_units(rows[0], rows[1:50]):
        notes = [*notes, f"Line {lines[0]} is taken as units, and skipped."]
        lines, rows = lines[1:], rows[1:]
    cells = list(zip(*rows, strict=True))
    usual = _decimal_mark(set().union(*cells), "," if sheet.delimiter == ";" else ".")
    columns = {
        name: parse_column(name, column, usual)
        for name, column in zip(sheet.header, cells, strict=True)
    }
    return Table(columns, np.array(lines), tuple(notes))


def parse_column(name: str, cells: Sequence[str], usual_mark: str = ".") -> Column:
    counts = Counter(cells)
    mark = _decimal_mark(set(counts), usual_mark)
    spellings: dict[float | str, str] = {}  # the commonest spelling stands for the others
    read: dict[str, tuple[str, float]] = {}
    for cell, _ in counts.most_common():
        if fold(cell) in MISSING:
            read[cell] = "", math.nan
        elif digits := _digits(cell, mark) or _digits(cell, "." if mark == "," else ","):
            read[cell] = spellings.setdefault(float(digits), digits), float(digits)
        else:
            read[cell] = spellings.setdefault(fold(cell), " ".join(cell.split())), math.nan
    texts = np.array([read[cell][0] for cell in cells], dtype=object)
    numbers = np.array([read[cell][1] for cell in cells])
    words = Counter(texts[np.isnan(numbers) & (texts != "")])
    if not np.isnan(numbers).all():
        for word in [word for word in words if fold(word) in MISSING_AMONG_NUMBERS]:
            if all(fold(other) in MISSING_AMONG_NUMBERS for other in words):
                texts[texts == word] = ""
            del words[word]
    return Column(name, _kind(numbers[~np.isnan(numbers)], words), texts, numbers)


def _names_units(first: Sequence[str], rows: Sequence[Sequence[str]]) -> bool:
    """A row with no number and no value that recurs, and with words above numbers."""
    named = [
        (cell, {row[i] for row in rows if fold(row[i]) not in MISSING})
        for i, cell in enumerate(first)
        if fold(cell) not in MISSING
    ]
    if any(NUMERIC.fullmatch(cell) or cell in below for cell, below in named):
        return False
    above_numbers = sum(bool(below) and all(map(NUMERIC.fullmatch, below)) for _, below in named)
    return len(rows) > 2 and 2 * above_numbers >= len(named) > 0


def _digits(cell: str, decimal_mark: str) -> str:
    """A number as Python spells it, or "" for a cell that is not one."""
    text = cell.translate(TYPOGRAPHY).removeprefix("'").removesuffix("%").strip()
    grouping = "." if decimal_mark == "," else ","
    if GROUPED[grouping].fullmatch(text):
        text = re.sub(f"[{grouping} ']", "", text)
    elif grouping in text:
        return ""
    text = text.replace(decimal_mark, ".")
    return text if PLAIN.fullmatch(text) and abs(float(text)) < 1e100 else ""


def _decimal_mark(cells: set[str], otherwise: str) -> str:
    """The mark of the cells that can be read in one way only, which settles those like 1,234."""
    marked = [cell for cell in cells if "," in cell or "." in cell][:20_000]
    lead = sum(bool(_digits(cell, ",")) - bool(_digits(cell, ".")) for cell in marked)
    return "," if lead > 0 else "." if lead < 0 else otherwise


def _kind(numbers: Floats, words: Counter[str]) -> Kind:
    distinct = np.unique(numbers)
    values, filled = len(distinct) + len(words), len(numbers) + words.total()
    if values < 2:
        return Kind.CONSTANT
    if len(distinct) > MAX_CODES and len(numbers) >= 0.7 * filled:
        return Kind.NUMBER
    if len(distinct) > 1 and words.total() <= min(2, 0.05 * filled):
        return Kind.CODE if len(distinct) == 2 or (distinct % 1 == 0).all() else Kind.NUMBER
    if sum(count for word, count in words.items() if DATE.fullmatch(word)) > filled / 2:
        return Kind.DATE
    return Kind.TEXT if values > min(MAX_CATEGORIES, max(10, filled / 3)) else Kind.CATEGORY
