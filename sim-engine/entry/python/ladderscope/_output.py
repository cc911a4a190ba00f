"""What a script puts on the page."""

import math
from collections.abc import Iterable, Mapping
from typing import Any

from ._configuration import Configuration, as_configuration
from ._engine import InputError, call, emit
from ._formula import Formula
from ._measure import Run
from ._table import Table, portable

_MOST_ROWS = 5000
_MOST_POINTS = 5000
_MOST_SERIES = 12
_KINDS = ("line", "scatter", "bar")


def _column(table: Table, name: str) -> dict:
    return {"name": str(name), "source": table.sources.get(name)}


def show(thing: Any) -> None:
    """Shows a Table, a Formula's data-flow graph, or a Run's figures, and prints anything else. A script
    that ends in an expression shows that too.
    """
    if isinstance(thing, Table):
        columns = [_column(thing, name) for name in thing.columns]
        emit("table", columns=columns, rows=thing[:_MOST_ROWS]._cells(), total=len(thing))
    elif isinstance(thing, Formula):
        emit("graph", title=thing.name, cost=thing.cost, nodes=thing._nodes, text=thing.text)
    elif isinstance(thing, Run):
        figures = {"cycles": thing.cycles, "microseconds": thing.microseconds}
        show(Table([{"correct": thing.correct, **figures}], dict.fromkeys(figures, "simulated")))
    else:
        print(thing)


def _is_number(value: Any) -> bool:
    return isinstance(value, int | float) and abs(value) < 1e300 and math.isfinite(value)


def plot(
    table: Table | Iterable[Mapping[str, Any]],
    x: str,
    y: str,
    *,
    by: str | None = None,
    kind: str = "line",
    log: str = "",
    title: str | None = None,
) -> None:
    """Plots column y against column x, with a series for each value of column by. kind is "line",
    "scatter" or "bar"; log is "x", "y" or "xy". Rows with None for x or y are left out.
    """
    table = table if isinstance(table, Table) else Table(table)
    table._require(x, y, *([] if by is None else [by]))
    kind, log = str(kind).strip().lower(), "".join(sorted(str(log).strip().lower()))
    if kind not in _KINDS:
        raise InputError(f"kind is one of {', '.join(_KINDS)}, not {kind!r}.")
    if log not in ("", "x", "y", "xy"):
        raise InputError('log is "x", "y" or "xy".')
    rows = [row for row in table if row[x] is not None and row[y] is not None]
    if not 0 < len(rows) <= _MOST_POINTS:
        raise InputError(f"A plot takes from 1 to {_MOST_POINTS:,} points, not {len(rows):,}.")
    for row in rows:
        if not _is_number(row[y]):
            raise InputError(f"{y} must hold finite numbers, but it holds {row[y]!r}.")
    named = kind == "bar" or not all(_is_number(row[x]) for row in rows)
    for axis, name in ("x", x), ("y", y):
        if axis in log and (axis == "x" and named or any(row[name] <= 0 for row in rows)):
            raise InputError(f"{name} cannot have a logarithmic axis, which takes positive numbers.")

    series: dict[str, list] = {}
    for row in rows:
        point = [str(portable(row[x])) if named else float(row[x]), float(row[y])]
        series.setdefault("" if by is None else str(portable(row[by])), []).append(point)
    if len(series) > _MOST_SERIES:
        raise InputError(f"{by} has {len(series)} values; a plot takes {_MOST_SERIES} series.")
    if kind == "bar" and any(len(dict(points)) < len(points) for points in series.values()):
        raise InputError(f"Two rows have the same {x}, so one bar would hide the other. Use by.")
    emit(
        "plot",
        title=f"{y} against {x}" if title is None else str(title),
        style=kind,
        x={**_column(table, x), "log": "x" in log},
        y={**_column(table, y), "log": "y" in log},
        by="" if by is None else str(by),
        series=[{"label": label, "points": points} for label, points in series.items()],
    )


def explore(thing: str | Configuration | Run | dict, cycle: int | None = None) -> None:
    """Shows buttons that open a design, a Configuration, a Run or a sweep's row in Explore, at that cycle
    if one is given, and in Export.
    """
    if not isinstance(cycle, int | None):
        raise TypeError("cycle is a whole number.")
    if isinstance(thing, Run):
        stored = thing._stored
    else:
        stored = as_configuration(thing)._stored
    emit("link", **call("link", configuration=stored, cycle=cycle))
