"""Says what went wrong in a user's code, at which line and in which state."""

import contextlib
import inspect
import sys
import traceback
from collections.abc import Callable
from pathlib import Path
from types import FrameType
from typing import Any

from explorer.errors import InputError
from explorer.text import Text

LONGEST = 300
ALWAYS_ALLOWED_BYTES = 500_000_000
Function = Callable[..., Any]


class CodeError(InputError):
    """The user's code raised an exception, or gave an answer that makes no sense."""


class BadAnswer(Exception):
    """Raised where an answer is checked. Its one argument is a Text."""


def shown(value: object, form: Callable[[object], str] = repr) -> str:
    """One line of bounded length, even where the user's own `__repr__` fails."""
    try:
        text = " ".join(form(value)[: 2 * LONGEST].splitlines())
    except Exception:
        text = f"<{type(value).__name__}>"
    return text if len(text) <= LONGEST else text[: LONGEST - 1] + "…"


def in_file(error: BaseException, file: str) -> CodeError:
    """For an exception raised while a file was compiled or first run."""
    line = _last_line(error, file)
    if isinstance(error, SyntaxError) and error.filename == file:
        line = error.lineno
    values = {"file": Path(file).name, "cause": _cause(error)}
    if line:
        return CodeError(Text("{file}, line {line}: {cause}", line=line, **values))
    return CodeError(Text("{file}: {cause}", **values))


def in_call(
    error: BaseException, function: Function, arguments: tuple[Any, ...], state: object
) -> BaseException:
    """For an exception raised by a function, or by the check of its answer."""
    if isinstance(error, KeyboardInterrupt | CodeError):
        return error
    values = {"state": shown(state), "cause": _cause(error)}
    code = getattr(inspect.unwrap(getattr(function, "func", function)), "__code__", None)
    if code is None:
        fault = CodeError(Text("At the state {state}: {cause}", **values))
    else:
        line = _last_line(error, code.co_filename) or getattr(error, "line", None)
        if isinstance(error, BadAnswer) and not line:
            line = _returning_line(function, arguments, code)
        place = {"file": Path(code.co_filename).name, "line": line or code.co_firstlineno}
        text = Text("{file}, line {line}, at the state {state}: {cause}", **place, **values)
        fault = CodeError(text)
    fault.__cause__ = None if isinstance(error, BadAnswer) else error
    return fault


def check_process_memory(pid: int | None = None) -> None:
    """Stop a process that has taken over half of the free memory, before the system suffers."""
    import psutil

    with contextlib.suppress(psutil.Error):
        held = psutil.Process(pid).memory_info().rss
        if held > max(ALWAYS_ALLOWED_BYTES, psutil.virtual_memory().available):
            text = Text(
                "Stopped: the code is using {size} GB of memory.", size=round(held / 1e9, 1)
            )
            raise CodeError(text)


def _cause(error: BaseException) -> Text | str:
    if isinstance(error, BadAnswer):
        text: Text = error.args[0]
        return text
    if isinstance(error, SystemExit):
        return Text("The code called exit().")
    message = error.msg if isinstance(error, SyntaxError) else shown(error, str)
    return f"{type(error).__name__}: {message}".removesuffix(": ")


def _last_line(error: BaseException, file: str) -> int | None:
    frames = traceback.walk_tb(error.__traceback__)
    return [None, *(line for frame, line in frames if frame.f_code.co_filename == file)][-1]


def _returning_line(function: Function, arguments: tuple[Any, ...], code: object) -> int | None:
    """A function that has returned leaves no trace of where, so call it again and watch."""
    line, profiler = None, sys.getprofile()

    def watch(frame: FrameType, event: str, value: object) -> None:
        nonlocal line
        if event == "return" and frame.f_code is code:
            line = frame.f_lineno

    sys.setprofile(watch)
    try:
        with contextlib.suppress(Exception):
            function(*arguments)
    finally:
        sys.setprofile(profiler)
    return line
