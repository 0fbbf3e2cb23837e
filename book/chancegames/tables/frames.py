"""A DataFrame on display. The frame keeps its numbers, and only the display is formatted."""

from collections.abc import Callable, Hashable, Mapping, Sequence
from decimal import Decimal
from fractions import Fraction
from math import inf
from numbers import Integral, Real
from typing import TYPE_CHECKING, Any

from chancegames.reals import decimal
from chancegames.tables.markdown import Bold, Typeset, table, tex
from chancegames.tables.numerals import cut

if TYPE_CHECKING:
    import pandas as pd

Format = str | Callable[[Any], str]

FRACTION_DIGITS = 40  # in a CSV file, beside the fraction itself


def show(
    data: "pd.DataFrame | pd.Series",
    formats: Format | Mapping[Hashable, Format] | None = None,
    *,
    titles: Mapping[Any, str] | None = None,
    margins: Mapping[Hashable, Hashable] | None = None,
    bold: "pd.DataFrame | None" = None,
    last_row: Sequence[object] | None = None,
    across: bool = False,
) -> Typeset:
    """`data` as a table, with every row and with its index as the first column.

    `formats` is a function, or a specification such as ".2%" that rounds. Give one for every
    column, or a dictionary by the name of a column or the index. By default a decimal is cut to
    ten places. `titles` renames columns. `margins` names, for a column, another to print after it
    with ±. `bold` is a frame of truth values, and `last_row` a row of text. `across` lays the rows
    out as columns.
    """
    import pandas as pd

    if not isinstance(data, pd.DataFrame | pd.Series):
        raise TypeError(f"data must be a DataFrame or a Series, not {type(data).__name__}")
    frame = pd.DataFrame(data)
    if not frame.columns.is_unique:
        raise ValueError("data must have a different name for each column")
    titles, margins = titles or {}, margins or {}

    def texts(values: Any, name: Hashable, default: Format | None) -> list[str]:
        style = formats.get(name) if isinstance(formats, Mapping) else default
        return ["" if pd.isna(value) is True else _text(value, style) for value in values]

    columns = [
        [titles.get(name, name or ""), *texts(frame.index.get_level_values(level), name, None)]
        for level, name in enumerate(frame.index.names)
    ]
    common = None if isinstance(formats, Mapping) else formats
    for name in frame.columns.difference(list(margins.values()), sort=False):
        entries = texts(frame[name], name, common)
        if name in margins:
            errors = texts(frame[margins[name]], margins[name], common)
            entries = [f"{entry} ± {error}" for entry, error in zip(entries, errors)]
        if bold is not None and name in bold:
            entries = [Bold(x) if strong else x for x, strong in zip(entries, bold[name])]
        columns.append([titles.get(name, name), *entries])
    header, *rows = columns if across else zip(*columns)
    return Typeset(table(header, [*rows, last_row] if last_row else rows).markdown, _csv(frame))


def _text(value: Any, style: Format | None) -> str:
    if callable(style):
        return style(value)
    if hasattr(value, "free_symbols") and not value.is_Number:
        return tex(value)
    if not (isinstance(value, Real | Decimal) or hasattr(value, "_mpf_")):
        return str(value)
    if abs(value) == inf:
        return "unbounded"
    if style and "z" in style:  # Decimal needs a module for this that the browser lacks
        return format(float(value), style)
    if style:
        return format(decimal(value), style)
    return str(value) if isinstance(value, Integral | Fraction) else cut(value)


def _csv(frame: "pd.DataFrame") -> str:
    """Every digit. A column of fractions is given as decimals, and again exactly."""
    import pandas as pd

    columns = {}
    for name, values in frame.items():
        columns[name] = [_datum(value) for value in values]
        if any(_is_fraction(value) for value in values):
            columns[f"{name} (exact)"] = [_exactly(value) for value in values]
    written = pd.DataFrame(columns, frame.index, dtype=object)
    return written.rename(index=_datum, columns=_datum).to_csv(lineterminator="\n")


def _is_fraction(value: Any) -> bool:
    return getattr(value, "denominator", 1) != 1


def _exactly(value: Any) -> Any:
    if not _is_fraction(value):
        return _datum(value)
    # Decimal writes out integers that are too long for str.
    return f"{Decimal(int(value.numerator))}/{Decimal(int(value.denominator))}"


def _datum(value: Any) -> Any:
    if _is_fraction(value):
        return decimal(value, FRACTION_DIGITS)
    if hasattr(value, "_mpf_") and abs(value) < inf:
        bits = value._mpf_[3]
        return decimal(value, max(17, round(0.302 * bits) + 2))
    if isinstance(value, str) and value.startswith(("=", "+", "-", "@")):
        return f"'{value}"  # or a spreadsheet would run it
    return value
