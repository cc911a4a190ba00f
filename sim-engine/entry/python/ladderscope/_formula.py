"""From a Python function to three-operand text and a data-flow graph."""

import inspect
from collections import Counter
from collections.abc import Callable
from functools import update_wrapper
from itertools import count
from typing import Any

from ._engine import InputError, call
from ._tracing import NAME, Element, trace


def _at_line(line: int, message: str) -> InputError:
    error = InputError(message)
    error._script_line = line
    return error


def _needed(tape: list[Element], results: list[Element]) -> list[Element]:
    live = {id(each) for each in results}
    for element in reversed(tape):
        if id(element) in live:
            live.update(map(id, element.operands))
    return [element for element in tape if id(element) in live]


def _name_all(elements: list[Element], outputs: dict[str, Element], reserved: set[str]) -> None:
    """Each name is assigned once. A variable that was used again gains a suffix."""
    taken = reserved | set(outputs)
    finals = {id(element): name for name, element in outputs.items()}
    wanted = {element.name for element in elements}
    spare = (f"t{n}" for n in count() if f"t{n}" not in wanted | taken)
    for element in elements:
        if element.pattern is None:
            continue
        stem = element.name or next(spare)
        names = (stem if n == 1 else f"{stem}_{n}" for n in count(1))
        element.name = finals.get(id(element)) or next(n for n in names if n not in taken)
        taken.add(element.name)


def _kind(pattern: str | None) -> str:
    if pattern is None:
        return "input"
    if pattern == "{}" or pattern.isdigit():
        return "copy"
    if pattern.endswith("/{}"):
        return "invert"
    return {"{}*{}": "mul", "{}^2": "sqr"}.get(pattern, "add")


def _cost(operations: list[Element]) -> str:
    counts = Counter(_kind(each.pattern) for each in operations)
    counts["mul"] += sum(each.pattern == "{}/{}" for each in operations)
    letters = {"invert": "I", "mul": "M", "sqr": "S", "add": "A"}
    return " + ".join(f"{counts[kind]}{letters[kind]}" for kind in letters if counts[kind]) or "0"


class Formula:
    """A traced function. It has name, role, coordinates, text (its three-operand form, which the Edit
    screen takes too) and cost (such as "3M + 6S + 14A", with small multiples among the A). Calling it
    calls your function, so one formula can use another.
    """

    def __init__(self, function: Callable, role: str, coordinates: str):
        update_wrapper(self, function)
        self.name = function.__name__
        shape = call("formula", role=str(role), coordinates=str(coordinates))
        self.role, self.coordinates = shape["role"], shape["coordinates"]
        self._first_line = function.__code__.co_firstlineno
        inputs = self._inputs(function, shape["outputs"])
        tape, returned = trace(function, inputs)
        outputs = self._outputs(tape, returned, shape["outputs"])
        elements = _needed(tape, list(outputs.values()))
        _name_all(elements, outputs, set(inputs))

        operations = [each for each in elements if each.pattern is not None]
        self._lines = [each.line for each in operations]
        self.text = "".join(
            f"{each.name} = {each.pattern.format(*(one.name for one in each.operands))}\n"
            for each in operations
        )
        self.cost = _cost(operations)
        place = {id(each): i for i, each in enumerate(elements)}
        self._nodes = [
            {
                "name": each.name,
                "kind": _kind(each.pattern),
                "pattern": each.pattern or "",
                "operands": [place[id(operand)] for operand in each.operands],
                "output": each.name in outputs,
            }
            for each in elements
        ]

    def __call__(self, *arguments: Any, **named: Any) -> Any:
        return self.__wrapped__(*arguments, **named)

    def __repr__(self) -> str:
        return f"<Formula {self.name}: {self.role} in {self.coordinates} coordinates, {self.cost}>"

    def _inputs(self, function: Callable, outputs: list[str]) -> list[str]:
        parameters = inspect.signature(function).parameters.values()
        for each in parameters:
            plain = each.kind <= each.POSITIONAL_OR_KEYWORD and each.default is each.empty
            if not plain or not NAME.fullmatch(each.name) or each.name in outputs:
                raise _at_line(
                    self._first_line,
                    f"{self.name} cannot take {each}. Its parameters are plain names for the "
                    "coordinates and constants that it reads, such as X1, Z1 and a.",
                )
        return [each.name for each in parameters]

    def _outputs(self, tape: list[Element], returned: Any, names: list[str]) -> dict[str, Element]:
        values = returned if isinstance(returned, tuple | list) else ()
        fits = all(
            each.tape is tape if isinstance(each, Element) else isinstance(each, int) and each >= 0
            for each in values
        )
        if len(values) != len(names) or not fits:
            raise _at_line(self._first_line, f"{self.name} must return {', '.join(names)}.")
        outputs: dict[str, Element] = {}
        for name, value in zip(names, values):
            if isinstance(value, int):
                value = Element(tape, f"{value:d}")
            elif value.pattern is None or any(value is other for other in outputs.values()):
                value = Element(tape, "{}", value)
            outputs[name] = value
        return outputs


def formula(role: str, coordinates: str) -> Callable[[Callable], Formula]:
    """Marks a function as a formula: @formula("double", "jacobian"). Its parameters name the coordinates
    and the curve's constants that it reads, and it may use +, -, *, /, ** and integers. "double" reads
    X1, Y1, Z1 and "add" X2, Y2, Z2 too; both return X3, Y3, Z3. A ladder's "step", in "xz", reads X1
    (the difference), X2, Z2, X3, Z3, and returns X4, Z4 (point 2, doubled) and X5, Z5 (the sum).
    """
    return lambda function: Formula(function, role, coordinates)


def blame(error: InputError, by_role: dict[str, Formula]) -> InputError:
    """The engine counts the lines of three-operand text; a user needs the line of Python."""
    place = error._place
    if not place:
        return error
    culprit = by_role[place["role"]]
    line = culprit._lines[place["line"] - 1] if "line" in place else culprit._first_line
    return _at_line(line, f"In {culprit.name}, line {line}: {error}")
