"""The cells of a CSV or xlsx file, as rows of text."""

import csv
import io
import warnings
import zipfile
from collections import Counter
from itertools import islice
from pathlib import Path
from typing import IO, Any

from hfp.errors import FileError
from hfp.files import read_text

MAX_BYTES = 50_000_000
MAX_CELLS = 5_000_000
MAX_COLUMNS = 2_000
DELIMITERS = "\t;,|"
LINES_SAMPLED = 60
Row = tuple[int, list[str]]  # a line number and its cells


def text_rows(path: Path) -> tuple[str, list[Row]]:
    text = read_text(path, MAX_BYTES)
    if "\0" in text:
        raise FileError(path, "this is not UTF-8 text; save it again as CSV UTF-8")
    sample = list(islice((line for line in io.StringIO(text) if line.strip()), LINES_SAMPLED))
    rows: list[Row] = []
    line, size = 1, 0
    try:
        delimiter = max(DELIMITERS, key=lambda each: _regularity(sample, each))
        reader = csv.reader(io.StringIO(text), delimiter=delimiter, skipinitialspace=True)
        for cells in reader:
            spanning = cells if reader.line_num > line else []
            if any(one.count("\n") > 1 and one.count(delimiter) > len(cells) for one in spanning):
                raise FileError(path, "a quotation mark opens here and swallows later rows", line)
            rows.append((line, [cell.strip() for cell in cells]))
            line, size = reader.line_num + 1, size + len(cells)
            _check_size(path, size, len(cells))
    except csv.Error as error:
        raise FileError(path, f"is not CSV: {error}", line) from error
    return delimiter, rows


def _regularity(lines: list[str], delimiter: str) -> tuple[int, int]:
    """How many lines a delimiter splits into the same number of cells, and that number."""
    widths = Counter(len(cells) for cells in csv.reader(lines, delimiter=delimiter))
    return max(((count, width) for width, count in widths.items() if width > 1), default=(0, 0))


def workbook_rows(path: Path, notes: list[str]) -> list[Row]:
    """The rows of the first sheet that holds a table, or else of the first that has any."""
    rows: list[Row] = []
    title = ""
    try:
        with path.open("rb") as file, warnings.catch_warnings(action="ignore"):
            if sum(part.file_size for part in zipfile.ZipFile(file).infolist()) > 5 * MAX_BYTES:
                raise FileError(path, "is too large a workbook; remove rows or other sheets")
            sheets = _worksheets(file, data_only=False)
            for number, sheet in enumerate(sheets):
                found, formulas = _cells(path, sheet)
                if formulas:
                    _fill_in(path, found, formulas, _worksheets(file, data_only=True)[number])
                filled = [sum(map(bool, cells)) for _, cells in found]
                is_table = sum(count > 1 for count in filled) > 1  # unlike a cover sheet
                if is_table or (any(filled) and not rows):
                    rows, title = found, sheet.title
                if is_table:
                    break
            if len(sheets) > 1:
                notes.append(f"Only the sheet '{title}' is read.")
    except OSError as error:
        raise FileError(path, f"cannot be read: {error.strerror or error}") from error
    except (zipfile.BadZipFile, KeyError, ValueError, SyntaxError) as error:
        raise FileError(path, "is not an xlsx workbook, or is damaged or locked") from error
    width = max((len(cells) for _, cells in rows), default=0)
    _check_size(path, width * len(rows), width)
    return [(line, cells + [""] * (width - len(cells))) for line, cells in rows]


def _worksheets(file: IO[bytes], data_only: bool) -> list[Any]:
    from openpyxl import load_workbook

    sheets = load_workbook(file, read_only=True, data_only=data_only).worksheets
    for sheet in sheets:
        sheet.reset_dimensions()  # some writers state them wrongly
    return list(sheets)


def _cells(path: Path, sheet: Any) -> tuple[list[Row], set[str]]:
    """The rows, and the addresses of the cells that hold formulas."""
    rows: list[Row] = []
    formulas, size = set(), 0
    for line, cells in enumerate(sheet.iter_rows(), 1):
        rows.append((line, [_text(cell) for cell in cells]))
        formulas |= {cell.coordinate for cell in cells if cell.data_type == "f"}
        size += len(cells)
        _check_size(path, size, len(cells))
    return rows, formulas


def _fill_in(path: Path, rows: list[Row], formulas: set[str], results: Any) -> None:
    """Puts each formula's saved result in its place. Without one it would pass for missing."""
    for (line, texts), cells in zip(rows, results.iter_rows(), strict=True):
        texts[:] = map(_text, cells)
        for cell in cells:
            is_empty = cell.value is None and cell.data_type == "n"
            if is_empty and getattr(cell, "coordinate", "") in formulas:
                cause = f"cell {cell.coordinate} holds a formula with no saved result"
                raise FileError(path, f"{cause}; open it in a spreadsheet and save it again", line)


def _text(cell: Any) -> str:
    return "" if cell.value is None else str(cell.value).strip()


def _check_size(path: Path, cells: int, columns: int) -> None:
    if cells > MAX_CELLS or columns > MAX_COLUMNS:
        limits = f"{MAX_CELLS:,} cells or {MAX_COLUMNS:,} columns"
        raise FileError(path, f"is past the limit of {limits}; remove rows or columns")
