"""Rows with named columns: what sweeps, traces and catalogues come as."""

import math
from collections.abc import Callable, Iterable, Iterator, Mapping
from typing import Any

from ._engine import InputError, call

# Beyond this a JavaScript number drops digits.
_LARGEST_EXACT = 2**53


def portable(value: Any) -> bool | int | float | str | None:
    """A cell as the page takes it. Wide integers are field elements, so they become hexadecimal."""
    if isinstance(value, int):
        return value if abs(value) <= _LARGEST_EXACT else hex(value)
    if value is None or isinstance(value, float) and math.isfinite(value):
        return value
    return str(value)


class Row(dict):
    """A sweep's row also knows the configuration that it measured."""

    configuration = None


class Table:
    """Rows with named columns; make your own from a list of dicts. table[0] is a row, as a dict;
    table[:5] is a table; table["cycles"] is a column, as a list. It has columns, a len(), and
    sources, which says of a column whether it is simulated or estimated.
    """

    def __init__(self, rows: Iterable[Mapping[str, Any]], sources: Mapping[str, str] | None = None):
        given = list(rows)
        if not all(isinstance(row, Mapping) for row in given):
            raise TypeError("A table is made from a list of dicts, one for each row.")
        self.columns = list(dict.fromkeys(name for row in given for name in row))
        self.sources = dict(sources or {})
        self._rows = [self._row_like(row, self.columns) for row in given]

    def where(self, test: Callable[[dict], bool] | None = None, /, **equal: Any) -> "Table":
        """The rows that pass: where(unit="mul0"), or where(lambda row: row["dsps"] < 8)."""
        self._require(*equal)
        matching = (row for row in self if all(row[name] == equal[name] for name in equal))
        return self._with(filter(test, matching) if test else matching, self.columns)

    def sort(self, column: str, reverse: bool = False) -> "Table":
        """The rows in the order of a column. Those with None there come last."""
        self._require(column)
        known = [row for row in self if row[column] is not None]
        known.sort(key=lambda row: row[column], reverse=reverse)
        return self._with(known + [row for row in self if row[column] is None], self.columns)

    def select(self, *columns: str) -> "Table":
        """These columns only."""
        self._require(*columns)
        return self._with((self._row_like(row, columns) for row in self), columns)

    def to_csv(self) -> str:
        """The table as CSV text."""
        return call("csv", rows=[[str(name) for name in self.columns], *self._cells()])

    def __len__(self) -> int:
        return len(self._rows)

    def __iter__(self) -> Iterator[dict]:
        return iter(self._rows)

    def __getitem__(self, key: int | slice | str) -> Any:
        if isinstance(key, str):
            self._require(key)
            return [row[key] for row in self]
        if isinstance(key, slice):
            return self._with(self._rows[key], self.columns)
        return self._rows[key]

    def __repr__(self) -> str:
        shown = 20
        lines = [self.columns, *self[:shown]._cells()]
        texts = [["" if cell is None else str(cell) for cell in line] for line in lines]
        widths = [max(map(len, column)) for column in zip(*texts)]
        aligned = ["  ".join(map(str.ljust, line, widths)).rstrip() for line in texts]
        more = [f"… and {len(self) - shown} more rows"] if len(self) > shown else []
        return "\n".join(aligned + more)

    def _cells(self) -> list[list]:
        return [[portable(row.get(name)) for name in self.columns] for row in self]

    def _require(self, *names: str) -> None:
        for name in names:
            if name not in self.columns:
                known = ", ".join(map(str, self.columns)) or "none"
                raise InputError(f"The table has no column {name!r}. It has {known}.")

    def _with(self, rows: Iterable[Row], columns: Iterable[str]) -> "Table":
        table = Table([], self.sources)
        table.columns, table._rows = list(columns), list(rows)
        return table

    @staticmethod
    def _row_like(row: Mapping[str, Any], columns: Iterable[str]) -> Row:
        copy = Row((name, row.get(name)) for name in columns)
        copy.configuration = getattr(row, "configuration", None)
        return copy


def table_from(reply: dict) -> Table:
    """From the engine's form of a table, in which integers of any width are hexadecimal."""
    columns = reply["columns"]
    rows = [Row(zip(columns, cells)) for cells in reply["rows"]]
    for name in reply["hexadecimal"]:
        for row in rows:
            row[name] = row[name] and int(row[name], 16)
    return Table([], reply["sources"])._with(rows, columns)
