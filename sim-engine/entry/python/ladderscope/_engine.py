"""The way to the simulator and to the page. Only JSON crosses it."""

import json
from typing import Any

import _ladderscope_host


class InputError(ValueError):
    """A name, a value or a formula that Ladderscope does not take."""


class CheckError(RuntimeError):
    """A run that did not do what it must, such as one that met a hazard."""


def _encode(fields: dict[str, Any]) -> str:
    return json.dumps({name: value for name, value in fields.items() if value is not None})


def call(name: str, /, **arguments: Any) -> Any:
    return _value(_ladderscope_host.call(name, _encode(arguments)))


async def call_later(name: str, /, **arguments: Any) -> Any:
    return _value(await _ladderscope_host.call(name, _encode(arguments)))


def _value(text: str) -> Any:
    reply = json.loads(text)
    if "error" in reply:
        kinds = {"InputError": InputError, "CheckError": CheckError}
        error = kinds.get(reply["error"], RuntimeError)(reply["message"])
        error._place = reply.get("place", {})
        raise error
    return reply.get("value")


def emit(kind: str, /, **content: Any) -> None:
    _ladderscope_host.emit(_encode({"kind": kind, **content}))
