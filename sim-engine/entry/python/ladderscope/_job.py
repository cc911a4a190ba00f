"""A scalar, a point and a task's further inputs, as the engine takes them."""

from collections.abc import Iterable, Mapping
from typing import Any

from ._engine import InputError

ScalarInput = int | str | bytes | None
PointInput = Iterable[int | str] | int | str | bytes | None
Inputs = Mapping[str, ScalarInput] | None


def _hex(value: int | str, what: str) -> str:
    if isinstance(value, str):
        return value
    if not isinstance(value, int):
        raise TypeError(f"{what} is an int or hexadecimal text, not {type(value).__name__}.")
    if value < 0:
        raise InputError(f"{what} must not be negative.")
    return f"{value:x}"


def _scalar(scalar: ScalarInput, what: str = "The scalar") -> Any:
    if isinstance(scalar, bytes | bytearray):
        return list(scalar)
    return None if scalar is None else _hex(scalar, what)


def _point(point: PointInput) -> Any:
    if isinstance(point, bytes | bytearray):
        return list(point)
    if isinstance(point, Mapping):
        return {name: _hex(value, "A coordinate") for name, value in point.items()}
    if point is None:
        return None
    coordinates = [point] if isinstance(point, int | str) else point
    return ",".join(_hex(each, "A coordinate") for each in coordinates)


def job_of(scalar: ScalarInput, point: PointInput, inputs: Inputs = None) -> dict[str, Any]:
    further = {name: _scalar(value, f"The input {name}") for name, value in (inputs or {}).items()}
    return {"scalar": _scalar(scalar), "point": _point(point), "inputs": further}
