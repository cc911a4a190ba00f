"""Runs a user's script, and reports a failure by the script's own lines."""

import ast
import builtins
import inspect
import io
import linecache
import sys
import traceback
import types
from pathlib import Path

from ._engine import emit
from ._output import show

FILE = "script.py"
_PACKAGE = str(Path(__file__).parent)
_LONGEST_REPORT = 20_000


class _Stream(io.TextIOBase):
    """Unbuffered, so that Stop loses nothing that was printed."""

    encoding = "utf-8"

    def __init__(self, stream: str):
        self._stream = stream

    def write(self, text: str) -> int:
        if not isinstance(text, str):
            raise TypeError(f"write() argument must be str, not {type(text).__name__}")
        if text:
            emit("text", stream=self._stream, text=text)
        return len(text)


def _refuse_input(prompt: str = "") -> str:
    raise EOFError("A script cannot ask for input. Put the value in its text.")


def _without_our_frames(report: traceback.TracebackException) -> None:
    report.stack[:] = [frame for frame in report.stack if not frame.filename.startswith(_PACKAGE)]
    for inner in report.__cause__, report.__context__, *(report.exceptions or ()):
        if inner:
            _without_our_frames(inner)


def _report(error: BaseException) -> None:
    if isinstance(error, ModuleNotFoundError):
        # Pyodide's own note says how to install it, which cannot be done here.
        error.__notes__ = ["Scripts have the standard library and ladderscope, and nothing else."]
    report = traceback.TracebackException.from_exception(error)
    _without_our_frames(report)
    lines = [frame.lineno for frame in report.stack if frame.filename == FILE]
    if isinstance(error, SyntaxError) and error.filename == FILE:
        lines.append(error.lineno)
    # An error in a formula is found after its function has returned, and so names its line itself.
    lines.append(getattr(error, "_script_line", None))
    said = [part for part in report.format_exception_only() if not part.startswith(" ")]
    emit(
        "error",
        message="".join(said).strip()[:_LONGEST_REPORT],
        traceback="".join(report.format())[-_LONGEST_REPORT:],
        line=next(filter(None, reversed(lines)), None),
    )


async def _execute(text: str) -> None:
    main = sys.modules["__main__"] = types.ModuleType("__main__")
    flags = ast.PyCF_ALLOW_TOP_LEVEL_AWAIT
    tree = compile(text, FILE, "exec", flags | ast.PyCF_ONLY_AST)
    ends_in_value = tree.body and isinstance(tree.body[-1], ast.Expr)
    last = ast.Expression(tree.body.pop().value if ends_in_value else ast.Constant(None))
    ast.fix_missing_locations(last)
    for code in compile(tree, FILE, "exec", flags), compile(last, FILE, "eval", flags):
        value = eval(code, vars(main))
        if code.co_flags & inspect.CO_COROUTINE:
            value = await value
    if value is not None:
        show(value)


async def run_script(text: str) -> None:
    linecache.cache[FILE] = (len(text), None, text.splitlines(keepends=True), FILE)
    sys.stdout, sys.stderr = _Stream("out"), _Stream("err")
    builtins.input = _refuse_input
    try:
        await _execute(text)
    except SystemExit as stop:
        if stop.code:
            _report(stop)
    except BaseException as error:
        _report(error)
