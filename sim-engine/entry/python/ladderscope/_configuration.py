"""What there is to choose from, and a choice."""

import json
from collections.abc import Iterable, Mapping
from typing import Any

from ._engine import InputError, call
from ._formula import Formula, blame
from ._job import Inputs, PointInput, ScalarInput, job_of
from ._table import Table, table_from
from ._unit import stored_unit


def parameter_value(name: str, value: Any) -> str | int | float:
    if isinstance(value, bool) or not isinstance(value, str | int | float):
        raise TypeError(f"{name} takes a number or a string, not {type(value).__name__}.")
    return str(value)


def _curve(curve: str | Mapping[str, Any] | None) -> str | dict | None:
    if isinstance(curve, Mapping):
        return {name: hex(each) if isinstance(each, int) else each for name, each in curve.items()}
    if isinstance(curve, str | None):
        return curve
    raise TypeError(f"A curve is an id or a dict, not {type(curve).__name__}.")


def _by_role(formulas: Formula | Iterable[Formula]) -> dict[str, Formula]:
    given = list(formulas) if isinstance(formulas, Iterable) else [formulas]
    if not all(isinstance(each, Formula) for each in given):
        raise TypeError("formulas takes functions that are marked with @ladderscope.formula(…).")
    by_role = {each.role: each for each in given}
    if len(by_role) < len(given):
        raise InputError("Two of the formulas have the same role.")
    return by_role


class Configuration:
    """A design with its curve, parameters and formulas. It never changes. It has design, curve, and
    parameters, a dict that includes the defaults.
    """

    def __init__(self, stored: dict):
        self._stored = stored

    @property
    def design(self) -> str:
        return self._stored["design"]

    @property
    def curve(self) -> str:
        return self._stored["curve"]

    @property
    def parameters(self) -> dict[str, str | int | float]:
        return call("values", configuration=self._stored)

    @property
    def text(self) -> str:
        """The algorithm that it runs. Change it, and give it to replace."""
        return call("text", configuration=self._stored)

    def replace(
        self,
        curve: str | Mapping[str, Any] | None = None,
        *,
        formulas: Formula | Iterable[Formula] = (),
        units: Mapping[str, Any] | None = None,
        **parameters: Any,
    ) -> "Configuration":
        """A copy with these changes."""
        return configure(self, curve, formulas=formulas, units=units, **parameters)

    def to_json(self) -> str:
        """The text of a saved configuration, which Open and the command line read."""
        return call("save", configuration=self._stored)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Configuration) and self._stored == other._stored

    def __hash__(self) -> int:
        return hash(json.dumps(self._stored, sort_keys=True))

    def __repr__(self) -> str:
        values = ", ".join(f"{name}={value!r}" for name, value in self.parameters.items())
        return f"<Configuration of {self.design} on {self.curve}: {values}>"


def _stored(design: Any) -> dict:
    design = getattr(design, "configuration", None) or design
    if isinstance(design, Configuration):
        return design._stored
    if isinstance(design, str):
        return {"design": design}
    raise TypeError(f"This takes a design's id or a Configuration, not {type(design).__name__}.")


def configure(
    design: str | Configuration,
    curve: str | Mapping[str, Any] | None = None,
    *,
    formulas: Formula | Iterable[Formula] = (),
    units: Mapping[str, Any] | None = None,
    scalar: ScalarInput = None,
    point: PointInput = None,
    inputs: Inputs = None,
    text: str | None = None,
    **parameters: Any,
) -> Configuration:
    """Chooses a design, and checks the choice: configure("pontow-4", "B-163", digit=16). What is left out
    is as in the paper. Your own curve is a dict of field ("prime" or "binary"), modulus, a, b, x,
    y and order. Formulas are checked against the reference arithmetic. A scalar and a point, as
    run takes them, are kept for every run and sweep of it. units puts your own in place of
    the design's: {"multiplier": mine}, or {"multiplier": {"latency": 40}}, which may also have
    interval, operations, luts, flip_flops, dsps and brams. task="ecdsa-sign" chooses another task, whose
    further inputs are as run takes them. text is an algorithm of your own.
    """
    by_role = _by_role(formulas)
    chosen, curve = _stored(design), _curve(curve)
    try:
        stored = call(
            "configure",
            configuration=chosen,
            curve=curve,
            parameters={name: parameter_value(name, value) for name, value in parameters.items()},
            formulas={
                role: {"coordinates": each.coordinates, "text": each.text}
                for role, each in by_role.items()
            },
            units={which: stored_unit(which, each) for which, each in (units or {}).items()},
            text=text,
            **job_of(scalar, point, inputs),
        )
    except InputError as error:
        raise blame(error, by_role) from None
    return Configuration(stored)


def as_configuration(design: Any) -> Configuration:
    return design if isinstance(design, Configuration) else configure(design)


def from_json(text: str) -> Configuration:
    """Reads the text of a saved configuration, with its own machine, schedules and program."""
    return Configuration(call("load", text=str(text)))


def designs() -> Table:
    """A row for each design: id, name, and curve, its default."""
    return table_from(call("designs"))


def curves(design: str | Configuration | None = None) -> Table:
    """A row for each curve, or for each that a design takes: id, kind, bits, modulus, a, b, order and
    aliases.
    """
    return table_from(call("curves", configuration=None if design is None else _stored(design)))


def parameters(design: str | Configuration) -> Table:
    """A row for each parameter of a design: name, default, values and help."""
    return table_from(call("parameters", configuration=_stored(design)))
