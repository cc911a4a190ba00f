"""Runs, and the figures that come from them."""

import sys
from collections import namedtuple
from collections.abc import Iterable, Mapping
from functools import cached_property
from itertools import islice
from typing import Any

from ._configuration import Configuration, as_configuration, configure, parameter_value
from ._engine import InputError, call
from ._job import Inputs, PointInput, ScalarInput, job_of
from ._table import Table, table_from

# One more than a sweep takes, so that a vast range is refused without being listed.
_TOO_MANY_VALUES = 2001


def _point(text: dict | str | None) -> tuple | str | bool | None:
    if not isinstance(text, dict):
        return text
    if "valid" in text:
        return text["valid"]
    return namedtuple("Point", text)(*(int(each, 16) for each in text.values()))


class Run:
    """A finished run. It has result (a named tuple such as (x, y) or (r, s), "infinity", or for a
    verification True or False), der (a signature that was made, as OpenSSL reads it),
    correct (whether the reference arithmetic agrees), cycles, microseconds, phases (cycles by
    phase), constant_time, secret_branches (the lines at which an algorithm of your own branches on a
    secret), scalar, point and configuration. Its figures are simulated.
    """

    def __init__(self, configuration: Configuration, reply: dict):
        self.configuration = configuration
        self.scalar = int(reply["scalar"], 16) if "scalar" in reply else None
        self.point = _point(reply.get("point"))
        self.der = bytes.fromhex(reply["der"]) if "der" in reply else None
        self.result = _point(reply["result"])
        self.cycles = reply["cycles"]
        self.microseconds = reply["microseconds"]
        self.phases = reply["phases"]
        self.constant_time = reply["constantTime"]
        self.secret_branches = reply.get("secretBranches", [])
        self._stored = reply["configuration"]

    @cached_property
    def correct(self) -> bool:
        return _point(call("reference", configuration=self._stored)) == self.result

    def trace(self, start: int = 0, stop: int | None = None) -> Table:
        """A row for each field operation issued from cycle start up to stop: start, end, unit, opcode,
        name, expression, value (out of Montgomery form), block, phase, iteration (−1 in the
        check), and digit (the scalar's bit or comb column in that iteration).
        """
        if not isinstance(start, int) or not isinstance(stop, int | None):
            raise TypeError("start and stop are whole numbers of cycles.")
        return table_from(call("trace", configuration=self._stored, start=start, stop=stop))

    def __repr__(self) -> str:
        design, curve = self.configuration.design, self.configuration.curve
        return f"<Run of {design} on {curve}: {self.cycles:,} cycles, simulated>"


def run(
    design: str | Configuration,
    scalar: ScalarInput = None,
    point: PointInput = None,
    inputs: Inputs = None,
) -> Run:
    """Simulates one scalar multiplication. Numbers are ints or hexadecimal text, and a point may be a
    SEC 1 string. Either may be a key, as PEM text or DER bytes. By default the scalar is a fixed
    full-length one, and the point is the curve's base point. Another task takes inputs, such as
    {"message": b"Hello", "hash": "sha256", "signature": der}.
    """
    job = job_of(scalar, point, inputs)
    if isinstance(design, str):
        design = configure(design, call("curve_of_key", **job))
    configuration = as_configuration(design)
    reply = call("run", configuration=configuration._stored, **job)
    return Run(configuration, reply)


def schedule(design: str | Configuration) -> Table:
    """A row for each block of the program, the group operations first: block, cycles, lower_bound, optimal (whether the bound
    proves it) and multiplier_usage.
    """
    return table_from(call("schedule", configuration=as_configuration(design)._stored))


def estimate(design: str | Configuration) -> dict[str, float]:
    """The estimated luts, flip_flops, dsps, brams and mhz on a 7-series FPGA."""
    return call("estimate", configuration=as_configuration(design)._stored)


def _listed(name: str, values: Any) -> str:
    """In the words of the command line's --vary."""
    if isinstance(values, str):
        return values
    each = list(islice(values, _TOO_MANY_VALUES)) if isinstance(values, Iterable) else [values]
    if not 0 < len(each) < _TOO_MANY_VALUES:
        raise InputError(f"{name} must have from 1 to {_TOO_MANY_VALUES - 1:,} values.")
    return ",".join(str(parameter_value(name, value)).replace(",", " ") for value in each)


def _with_configurations(reply: dict) -> Table:
    table = table_from(reply["table"])
    for row, stored in zip(table, reply["configurations"]):
        row.configuration = Configuration(stored)
    return table


def sweep(
    design: str | Iterable[str] | Configuration,
    curve: str | Iterable[str] | None = None,
    *,
    weights: Mapping[str, float] | None = None,
    **vary: Any,
) -> Table:
    """Runs and checks every combination, at most 2,000: sweep("pontow-4", digit=[4, 8, 16]). A parameter
    takes a value, a list, a range or "all". weights gives the area of luts, flip_flops, dsps and
    brams. A row has design, curve, the parameters, status, cycles, microseconds,
    results_per_second, those four resources, area, area_time, constant_time, pareto and note.
    """
    design = getattr(design, "configuration", None) or design
    base = design._stored if isinstance(design, Configuration) else None
    reply = call(
        "sweep",
        configuration=base,
        designs=design.design if base else _listed("design", design),
        curves=None if curve is None else _listed("curve", curve),
        vary={name: _listed(name, values) for name, values in vary.items()},
        weights=dict(weights or {}),
    )
    for warning in reply["warnings"]:
        print(f"warning: {warning}", file=sys.stderr)
    return _with_configurations(reply)


def find(
    curve: str,
    task: str | None = None,
    *,
    max_luts: int | None = None,
    max_dsps: int | None = None,
    max_brams: float | None = None,
    max_cycles: int | None = None,
    board: str | None = None,
    **parameters: Any,
) -> Table:
    """The few best cores of all designs, constant time where there is a secret: find("P-256", "ecdh",
    max_dsps=16). Further keywords are parameters that every core must have. A row has design,
    parameters, merits, cycles, microseconds, mhz, luts, flip_flops, dsps, brams, constant_time,
    defences and tight, and can be given to run and explore. If nothing fits, the table is
    empty, and a warning says which limit to relax.
    """
    limits = {"luts": max_luts, "dsps": max_dsps, "brams": max_brams, "cycles": max_cycles}
    named = {"curve": curve, "task": task, "board": board, **limits}
    reply = call(
        "find",
        fixed={name: parameter_value(name, value) for name, value in parameters.items()},
        **{name: parameter_value(name, each) for name, each in named.items() if each is not None},
    )
    if not reply["configurations"]:
        print(f"warning: Nothing fits. {'. Or: '.join(reply['relax'])}.", file=sys.stderr)
    return _with_configurations(reply)
