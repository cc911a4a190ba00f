"""Your own unit: a module in Verilog, or only numbers."""

from collections.abc import Iterable, Mapping
from typing import Any

from ._engine import CheckError, call, call_later

_AREA = {"luts": "luts", "flip_flops": "flipFlops", "dsps": "dsps", "brams": "brams"}


def _numbers(example: dict | None) -> dict | None:
    hexadecimal = ("a", "b", "expected", "got")
    return example and {
        name: int(value, 16) if name in hexadecimal and value else value for name, value in example.items()
    }


def _curve(curve: Any) -> Any:
    if isinstance(curve, Mapping):
        return {name: hex(each) if isinstance(each, int) else each for name, each in curve.items()}
    if isinstance(curve, str):
        return curve
    if hasattr(curve, "_stored"):
        return curve._stored
    raise TypeError(f"A curve is an id, a dict or a Configuration, not {type(curve).__name__}.")


class Unit:
    """A module that has been tested. It has top, does, shift, latency, interval, constant_time, vectors,
    right, failed (None, or a dict of a, b, expected, got and hint), leak (the quickest and the
    slowest operands, if its time varies), ports, parameters and area. Give it to configure.
    """

    def __init__(self, reply: dict, curve: Any):
        report = reply["report"]
        for name in "top", "does", "shift", "latency", "interval", "vectors", "parameters":
            setattr(self, name, report.get(name))
        self.constant_time = report["constantTime"]
        self.failed = _numbers(report["failed"])
        self.right = self.failed is None
        self.leak = [_numbers(each) for each in report.get("leak", [])]
        self.ports = {each["name"]: each["role"] for each in report["ports"]}
        self.area = report.get("area") and {name: report["area"][key] for name, key in _AREA.items()}
        self._stored, self._curve = reply["stored"], curve

    def __repr__(self) -> str:
        verdict = f"right, latency {self.latency}" if self.right else f"wrong. {self.failed.get('hint', '')}"
        return f"<Unit {self.top}, {self.does}: {verdict.strip()}>"


async def unit(
    verilog: str | Mapping[str, str],
    curve: Any,
    *,
    top: str | None = None,
    parameters: Mapping[str, int | str] | None = None,
    ports: Mapping[str, str | Iterable[str]] | None = None,
    does: str | None = None,
    shift: int | None = None,
    area: bool = False,
) -> Unit:
    """Reads and tests a module on a curve: mine = await unit(text, "P-256"). Several files are a dict by
    name. The other arguments correct what is worked out, with ports by role. With area it is also
    synthesised, which estimates and sweeps need.
    """
    module = {
        "files": {"unit.v": verilog} if isinstance(verilog, str) else dict(verilog),
        "top": top,
        "parameters": {name: str(value) for name, value in (parameters or {}).items()},
        "ports": {role: each if isinstance(each, str) else list(each) for role, each in (ports or {}).items()},
        "does": does,
        "shift": shift,
    }
    given = {name: value for name, value in module.items() if value is not None}
    return Unit(await call_later("examine", module=given, curve=_curve(curve), area=area), _curve(curve))


def testbench(of: Any, *, does: str | None = None, shift: int | None = None) -> dict[str, str]:
    """The files of a self-checking testbench, by name: for a Unit, or for an empty module on a curve."""
    if not isinstance(of, Unit):
        return call("testbench", curve=_curve(of), does=does, shift=shift)
    if does or shift:
        raise TypeError("does and shift are for an empty module. Give them to unit.")
    return call("testbench", stored=of._stored, curve=of._curve)


def stored_unit(which: str, given: Any) -> dict:
    if isinstance(given, Unit):
        if not given.right:
            raise CheckError(f"Your {which} is not right: {given!r}")
        return given._stored
    if not isinstance(given, Mapping):
        raise TypeError(f"A unit is what `await unit(…)` gives, or a dict with a latency, not {type(given).__name__}.")
    area = {_AREA[name]: value for name, value in given.items() if name in _AREA}
    return {name: value for name, value in given.items() if name not in _AREA} | ({"area": area} if area else {})
