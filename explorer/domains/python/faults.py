"""Says what went wrong in a user's code, at which line and in which state."""

import contextlib
import inspect
import re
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
PYTHON_2 = re.compile(
    r"""\b(print|exec)\s+[\w"'>]|\bexcept [\w.]+, *\w+:|\braise \w+, |\b\d+L\b|<>|`"""
)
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


def in_file(error: BaseException, file: str, state: str | None = None) -> CodeError:
    """For an exception raised while a file was compiled, or while its code ran."""
    line = _last_line(error, file)
    if isinstance(error, SyntaxError) and error.filename == file:
        line = error.lineno
    values: dict[str, object] = {"file": Path(file).name, "cause": _cause(error)}
    if helper := _place_in_helper(error, file):
        inner = {"cause": values["cause"], "file": helper[0], "line": helper[1]}
        values["cause"] = Text("{cause} (in {file}, line {line})", **inner)
    if line and state is not None:
        values["state"] = state
        return CodeError(
            Text("{file}, line {line}, at the state {state}: {cause}", line=line, **values)
        )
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
    if any(
        f.f_code.co_name == "raiseNotDefined" for f, _ in traceback.walk_tb(error.__traceback__)
    ):
        return Text("This function is not written yet.")
    if isinstance(error, SyntaxError) and PYTHON_2.search(error.text or ""):
        return Text(
            "This is Python 2, and only Python 3 runs here: {code}",
            code=shown(error.text, str).strip(),
        )
    if isinstance(error, SystemExit):
        return Text("The code called exit().")
    message = error.msg if isinstance(error, SyntaxError) else shown(error, str)
    return f"{type(error).__name__}: {message}".removesuffix(": ")


def _last_line(error: BaseException, file: str) -> int | None:
    frames = traceback.walk_tb(error.__traceback__)
    return [None, *(line for frame, line in frames if frame.f_code.co_filename == file)][-1]


def _place_in_helper(error: BaseException, file: str) -> tuple[str, int | None] | None:
    """Where the fault arose, if that is in another file of the same folder."""
    frames = traceback.walk_tb(error.__traceback__)
    places: list[tuple[Path, int | None]] = [(Path(f.f_code.co_filename), n) for f, n in frames]
    if isinstance(error, SyntaxError) and error.filename:
        places.append((Path(error.filename), error.lineno))
    beside = [place for place in places if place[0].parent == Path(file).parent]
    return (beside[-1][0].name, beside[-1][1]) if beside and beside[-1][0] != Path(file) else None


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
