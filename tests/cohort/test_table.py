import re
from zipfile import ZipFile

import numpy as np
import openpyxl
import pandas as pd
import pytest

from hfp.cohort.plausibility import implausible
from hfp.cohort.table import Kind, parse_column, read_table
from hfp.cohort.variables import UNKNOWN, variable_of
from hfp.errors import FileError

CLEAN = "age,level,sex\n61,1.5,F\n72,,M\n55,1234.25,F\n"


def read(tmp_path, content):
    path = tmp_path / "patients.csv"
    path.write_bytes(content.encode() if isinstance(content, str) else content)
    return read_table(path)


def cells(table):
    return {name: list(column.texts) for name, column in table.columns.items()}


@pytest.mark.parametrize(
    "text",
    [
        "age;level;sex\n61;1,5;F\n72;;M\n55;1.234,25;F\n",
        "\ufeff" + CLEAN.replace("\n", "\r\n"),
        CLEAN.replace(",", "\t"),
        "Ward 7, spring\n\n" + CLEAN,
        "Ward 7,,\n,,\n" + CLEAN + ",,\n\nExported on 2 May,,\n",
        "sep=,\n" + CLEAN.replace("72,,", ",,\n72,NA,"),
        CLEAN.replace("72,,", "72, ? ,").replace("1234.25", '"1,234.25"'),
        CLEAN.replace("\n", ",,\n"),
        CLEAN.replace("sex\n", "sex\n-,mmol/L,\n"),
        CLEAN.replace("25,F", "25,f ") + "Total,3,\n",
    ],
)
def test_a_table_as_spreadsheets_save_it_reads_as_the_clean_one(tmp_path, text):
    expected = {"age": ["61", "72", "55"], "level": ["1.5", "", "1234.25"], "sex": ["F", "M", "F"]}
    assert cells(read(tmp_path, text)) == expected


def test_a_workbook_reads_as_its_csv(tmp_path):
    clean = read(tmp_path, CLEAN)
    frame = pd.read_csv(tmp_path / "patients.csv")
    frame.to_excel(tmp_path / "patients.xlsx", index=False, startrow=2, startcol=1)
    assert cells(read_table(tmp_path / "patients.xlsx")) == cells(clean)


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        ("", "needs a header"),
        ("age,sex\n", "needs a header"),
        ("61,1,0\n72,0,1\n", "header of column names"),
        ("age,Age\n1,2\n", "more than one column is named age"),
        (CLEAN + "80,2,5,F\n70,1,M\n", "line 5: has 4 cells where the header has 3"),
        (CLEAN + "80,2\n70,1,M\n", "line 5: has 2 cells"),
        (CLEAN + '80,2,"F\n' + "70,1,M\n" * 3, "line 5: a quotation mark"),
        (CLEAN.encode("utf-16"), "UTF-8"),
    ],
)
def test_a_broken_table_is_refused_with_the_cause(tmp_path, content, cause):
    with pytest.raises(FileError, match=cause):
        read(tmp_path, content)


def test_a_false_workbook_and_an_oversized_table_are_refused(tmp_path, monkeypatch):
    (tmp_path / "a.xlsx").write_text(CLEAN)
    with pytest.raises(FileError, match="not an xlsx workbook"):
        read_table(tmp_path / "a.xlsx")
    monkeypatch.setattr("hfp.cohort.cells.MAX_CELLS", 10)
    with pytest.raises(FileError, match="remove rows or columns"):
        read(tmp_path, CLEAN)


@pytest.mark.parametrize(
    ("values", "kind"),
    [
        ([str(n) for n in range(30)] + ["high"], Kind.NUMBER),
        (["0", "1", "2", "unknown"] * 9, Kind.CODE),
        (["None", "mild", "severe"] * 9, Kind.CATEGORY),
        (["1", "2", "other"] * 9, Kind.CATEGORY),
        ([f"2024-01-{day:02}" for day in range(1, 29)], Kind.DATE),
        ([f"P{n}" for n in range(90)], Kind.TEXT),
        (["1", "1.0", ""], Kind.CONSTANT),
    ],
)
def test_kinds(values, kind):
    assert parse_column("x", values).kind is kind


def test_implausible_values_are_named_and_real_tails_are_not():
    def found(values):
        return implausible(parse_column("x", [str(value) for value in values]))

    assert found([36, 37, 38, 39] * 50 + [7, 40]) == ["7"]
    assert found([15] * 200 + list(range(8, 15)) * 5 + [16]) == ["16"]
    assert found(list(range(20, 90)) * 3 + [999] * 20 + ["old"]) == ["999", "old"]
    assert found(np.random.default_rng(0).lognormal(5, 0.8, 300).round()) == []


def test_every_band_holds_patients_and_a_cut_starts_its_band():
    random = np.random.default_rng(0)
    for numbers in (random.normal(0, 1, 200).round(2), random.poisson(2, 200), random.random(12)):
        column = parse_column("x", [str(number) for number in numbers])
        for bands in (4, 16):
            variable = variable_of(column, bands)
            assert set(variable.encode(column)) == set(range(len(variable)))
    fixed = variable_of(column, 4, cuts=(40, 60))
    typed = parse_column("x", ["39.9", "40", "60", "", "old", "40 to under 60"])
    assert list(fixed.encode(typed)) == [0, 1, 2, UNKNOWN, UNKNOWN, 1]


def test_a_formula_gives_its_saved_result_and_without_one_is_refused(tmp_path):
    fresh, computed = tmp_path / "fresh.xlsx", tmp_path / "computed.xlsx"
    pd.DataFrame({"age": [61, 72, None], "twice": [122, "=A3*2", 9]}).to_excel(fresh, index=False)
    with pytest.raises(FileError, match="cell B3 holds a formula with no saved result"):
        read_table(fresh)
    with ZipFile(fresh) as old, ZipFile(computed, "w") as new:
        for name in old.namelist():
            new.writestr(name, re.sub(rb"</f><v ?(/>|></v>)", b"</f><v>144</v>", old.read(name)))
    assert read_table(computed)["twice"].numbers.tolist() == [122, 144, 9]


def test_a_cover_sheet_is_passed_over(tmp_path):
    book = openpyxl.Workbook()
    for line in ("Exported from the ward", "on a Monday"):
        book.active.append([line])
    patients = book.create_sheet("Patients")
    for row in (("age", "ill"), (70, "yes"), (50, "no")):
        patients.append(row)
    book.save(tmp_path / "ward.xlsx")
    table = read_table(tmp_path / "ward.xlsx")
    assert table["age"].numbers.tolist() == [70, 50]
    assert table.notes == ("Only the sheet 'Patients' is read.",)
