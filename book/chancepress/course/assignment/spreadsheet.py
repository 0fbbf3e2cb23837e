"""Tables as spreadsheets save them, and text that a spreadsheet will not take for a formula."""

import csv
import io
import zipfile
from collections.abc import Callable, Iterable
from pathlib import Path
from typing import Any

from bs4.dammit import UnicodeDammit

from chancegames.reals import typed
from chancepress.refusal import Refusal

MAX_BYTES = 20 * 10**6
ADVICE = "save it from your spreadsheet as CSV UTF-8"
Row = list[str]


def read(
    path: Path, is_header: Callable[[Row], bool], wanted: str, western: bool = False
) -> tuple[Row, list[Row]]:
    """The header, which may come after a title, and the rows below it that are not empty.

    A file does not say which older encoding it is in, so one is read only if it is `western`.
    """
    if path.stat().st_size > MAX_BYTES:
        raise Refusal(f"{path} is over the limit of {MAX_BYTES // 10**6} MB")
    tables = []
    for lines in _sheets(path) if path.suffix.lower() == ".xlsx" else _splittings(path, western):
        rows = [row for line in lines if any(row := [cell.strip() for cell in line])]
        tables += [(row, rows[k + 1 :]) for k, row in enumerate(rows[:20]) if is_header(row)]
    if not tables:
        raise Refusal(f"{path} has no row of headings with {wanted}")
    header, rows = max(tables, key=lambda table: len(table[0]))
    return header, [row + [""] * (len(header) - len(row)) for row in rows]


def _sheets(path: Path) -> list[list[Row]]:
    import openpyxl

    def shown(cell: Any) -> str:
        if isinstance(cell.value, int | float) and "%" in cell.number_format:
            return f"{100 * cell.value:g}%"
        return "" if cell.value is None else str(cell.value)

    try:
        sheet = openpyxl.load_workbook(path, data_only=True).worksheets[0]
    except (ValueError, KeyError, SyntaxError, zipfile.BadZipFile):
        raise Refusal(f"{path} is not a workbook that can be read: {ADVICE}") from None
    return [[[*map(shown, row)] for row in sheet.iter_rows()]]


def _splittings(path: Path, western: bool) -> list[list[Row]]:
    decoded = UnicodeDammit(path.read_bytes(), user_encodings=["utf-8", "cp1252"])
    if "\0" in (text := decoded.unicode_markup or ""):
        raise Refusal(f"{path} is not a CSV file: {ADVICE}")
    if not (western or (decoded.original_encoding or "utf").startswith("utf")):
        raise Refusal(f"{path} is in an older encoding, which would garble names: {ADVICE}")
    try:
        return [
            [*csv.reader(io.StringIO(text, newline=""), delimiter=mark, skipinitialspace=True)]
            for mark in ",;\t|"
        ]
    except csv.Error as fault:
        raise Refusal(f"{path}: {fault}") from None


def number_in(cell: str) -> float | None:
    try:
        return None if "/" in cell else float(typed(cell or "0"))  # 7/10 is not seven tenths
    except (ValueError, OverflowError):
        return None


def inert(text: str) -> str:
    return f"'{text}" if text.lstrip().startswith(("=", "+", "-", "@")) else text


def contents(rows: Iterable[Iterable[object]], for_excel: bool = True) -> bytes:
    """Excel needs a mark to know UTF-8. An importer may stumble on it, and likes quotes."""
    quoting = csv.QUOTE_MINIMAL if for_excel else csv.QUOTE_ALL
    csv.writer(text := io.StringIO(), quoting=quoting).writerows(rows)  # type: ignore[arg-type]
    return text.getvalue().encode("utf-8-sig" if for_excel else "utf-8")
