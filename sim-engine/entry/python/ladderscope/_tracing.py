"""Calls a function on symbols, and records the field operations that it does."""

import re
import sys
from collections.abc import Callable
from types import FrameType
from typing import Any

from ._engine import InputError

MOST_OPERATIONS = 1000

# What three-operand text takes as a name, with room left for a suffix.
NAME = re.compile(r"[A-Za-z][A-Za-z0-9_]{0,27}")


def _callers_line() -> int:
    frame = sys._getframe()
    while frame.f_globals.get("__package__") == __package__:
        frame = frame.f_back
    return frame.f_lineno


class Element:
    """A field element whose value is unknown: an input, or the result of one operation."""

    def __init__(self, tape: list["Element"], pattern: str | None, *operands: "Element"):
        if len(tape) >= MOST_OPERATIONS:
            raise InputError(f"A formula has at most {MOST_OPERATIONS:,} operations.")
        if any(each.tape is not tape for each in operands):
            raise InputError("This value belongs to another formula.")
        self.tape = tape
        # Its right-hand side, with {} for each operand. An input has none.
        self.pattern = pattern
        self.operands = operands
        self.line = _callers_line()
        self.name: str | None = None
        tape.append(self)

    def _then(self, pattern: str, *others: "Element") -> "Element":
        return Element(self.tape, pattern, self, *others)

    def __add__(self, other: Any) -> "Element":
        if isinstance(other, Element):
            return self._then("{}+{}", other)
        if not isinstance(other, int):
            return NotImplemented
        return self._then(f"{{}}{other:+d}") if other else self

    __radd__ = __add__

    def __sub__(self, other: Any) -> "Element":
        if isinstance(other, Element):
            return self._then("{}-{}", other)
        return self + -other if isinstance(other, int) else NotImplemented

    def __rsub__(self, other: Any) -> "Element":
        if not isinstance(other, int):
            return NotImplemented
        return self._then(f"{other:d}-{{}}") if other > 0 else -(self + -other)

    def __neg__(self) -> "Element":
        return self._then("-{}")

    def __pos__(self) -> "Element":
        return self

    def __mul__(self, other: Any) -> "Element | int":
        if isinstance(other, Element):
            return self._then("{}^2") if other is self else self._then("{}*{}", other)
        if not isinstance(other, int):
            return NotImplemented
        if other < 0:
            return -(self * -other)
        return 0 if other == 0 else self if other == 1 else self._then(f"{other:d}*{{}}")

    __rmul__ = __mul__

    def __pow__(self, exponent: Any) -> "Element | int":
        if not isinstance(exponent, int):
            raise TypeError("An exponent in a formula is a whole number.")
        if exponent < 0:
            return 1 / self**-exponent
        power = 1
        for bit in f"{exponent:b}":
            power = power * power * (self if bit == "1" else 1)
        return power

    def __truediv__(self, other: Any) -> "Element":
        if isinstance(other, Element):
            return self._then("{}/{}", other)
        return self._then(f"{{}}/{other:d}") if isinstance(other, int) else NotImplemented

    def __rtruediv__(self, other: Any) -> "Element":
        return self._then(f"{other:d}/{{}}") if isinstance(other, int) else NotImplemented

    def __mod__(self, other: Any) -> "Element":
        raise TypeError("A formula needs no %: every operation is already reduced in the field.")

    def __xor__(self, other: Any) -> "Element":
        raise TypeError("Write a power as x**2, and a sum in GF(2^m) as x + y.")

    def __bool__(self, *_: Any) -> bool:
        raise TypeError(
            "A formula is straight-line code, so it cannot compare or branch on a field element. "
            "The program around it handles the exceptional points."
        )

    __eq__ = __ne__ = __lt__ = __le__ = __gt__ = __ge__ = __bool__
    __hash__ = object.__hash__

    def __repr__(self) -> str:
        return f"<field element {self.name or 'without a name'}>"


def trace(function: Callable, inputs: list[str]) -> tuple[list[Element], Any]:
    """The tape, and what the function returned. Elements take the names of their variables."""
    tape: list[Element] = []
    for name in inputs:
        Element(tape, None).name = name

    def name_locals(frame: FrameType, event: str, _: Any) -> Callable | None:
        if frame.f_globals.get("__package__") == __package__:
            return None
        for name, value in frame.f_locals.items():
            if event != "call" and isinstance(value, Element) and NAME.fullmatch(name):
                value.name = value.name or name
        return name_locals

    before = sys.gettrace()
    sys.settrace(name_locals)
    try:
        return tape, function(*tape)
    finally:
        sys.settrace(before)
