"""Find the header and the patients' rows among the cells of a file."""

import re
from collections import Counter
from dataclasses import dataclass
from pathlib import Path

from hfp.cohort.cells import LINES_SAMPLED, Row, text_rows, workbook_rows
from hfp.cohort.wording import fold
from hfp.errors import FileError
from hfp.wording import some

NUMERIC = re.compile(r"[-+.,]*\d[-+\d.,]*")
SUMMARY_ROW = re.compile(r"(grand |sub)?totals?:?", re.IGNORECASE)


@dataclass(frozen=True)
class Sheet:
    header: list[str]
    rows: list[Row]
    delimiter: str
    notes: list[str]


def read_sheet(path: Path) -> Sheet:
    notes: list[str] = []
    if path.suffix.lower() in (".xls", ".ods", ".numbers"):
        raise FileError(path, "this kind of workbook is not read; save it as xlsx or CSV")
    if path.suffix.lower() in (".xlsx", ".xlsm"):
        delimiter, rows = "", workbook_rows(path, notes)
    else:
        delimiter, rows = text_rows(path)
    filled = [row for row in rows if any(row[1])]
    if len(filled) < 2:
        raise FileError(path, "needs a header and at least one row of values")
    start = _header_position(filled)
    header_line, header = filled[start]
    if start:
        notes.append(f"Line {header_line} is taken as the header; what is above it is skipped.")
    body = _without_footer(filled[start + 1 :], len(header), notes)
    body = [row for row in body if row[1] != header]
    if not body:
        raise FileError(path, "has no rows under its header", header_line)
    if blank := [n for n, cells in rows if n > header_line and cells and not any(cells)]:
        notes.append(f"Empty rows are skipped: line {some(blank)}.")
    _check_widths(path, header, body)
    kept = [i for i, name in enumerate(header) if name or any(any(c[i : i + 1]) for _, c in body)]
    names = [" ".join(header[i].split()) or f"column {i + 1}" for i in kept]
    _check_names(path, names, header_line)
    body = [(line, [cells[i] if i < len(cells) else "" for i in kept]) for line, cells in body]
    return Sheet(names, body, delimiter, notes)


def _header_position(rows: list[Row]) -> int:
    """The first row that is about as full as the table is wide: a title fills few cells."""
    counts = [sum(map(bool, cells)) for _, cells in rows[:LINES_SAMPLED]]
    usual = sorted(counts)[len(counts) * 3 // 4]
    start = next(i for i, count in enumerate(counts) if count >= max(0.66 * usual, min(usual, 2)))
    if start + 1 < len(counts) and counts[start] < counts[start + 1] and rows[start][1][0]:
        fuller = rows[start + 1][1]  # the header, if no value of it is met again
        below = {cell for _, cells in rows[start + 2 : LINES_SAMPLED] for cell in cells if cell}
        return start + (below.isdisjoint(fuller) and not any(map(NUMERIC.fullmatch, fuller)))
    return start


def _without_footer(rows: list[Row], width: int, notes: list[str]) -> list[Row]:
    end, firsts = len(rows), Counter(cells[0] for _, cells in rows)
    while end > 1:
        first, *others = rows[end - 1][1]
        remark = width > 2 and not any(others) and (not others or first.count(" ") > 1)
        if firsts[first] > 1 or not (remark or SUMMARY_ROW.fullmatch(first)):
            break
        end -= 1
    if end < len(rows):
        notes.append(f"From line {rows[end][0]} on, a total or remark is skipped.")
    return rows[:end]


def _check_widths(path: Path, header: list[str], rows: list[Row]) -> None:
    named = max(i for i, name in enumerate(header, 1) if name)
    for line, cells in rows:
        if len(cells) < named or any(cells[len(header) :]):
            cause = f"has {len(cells)} cells where the header has {len(header)}"
            raise FileError(path, f"{cause}; look for a lost or extra separator", line)


def _check_names(path: Path, names: list[str], line: int) -> None:
    if sum(bool(NUMERIC.fullmatch(name)) for name in names) > len(names) / 2:
        raise FileError(path, "holds numbers where a header of column names should be", line)
    if repeated := [name for name, count in Counter(map(fold, names)).items() if count > 1]:
        raise FileError(path, f"more than one column is named {some(repeated)}", line)
