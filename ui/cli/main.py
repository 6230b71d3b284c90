"""The entry point. A command's module is imported only when it is wanted."""

import importlib
import os
import sys

from explorer import __version__
from explorer.errors import InputError
from ui.cli.streams import prepare_streams

# Each is a module of this package, with a function or a group of commands of the same name.
COMMANDS = (
    "solve",
    "walk",
    "render",
    "scenarios",
    "audit",
    "check",
    "homework",
    "experiment",
    "move",
    "match",
)
BAD_INPUT = 2
INTERRUPTED = 130


def main(arguments: list[str] | None = None) -> int:
    prepare_streams()
    try:
        status = _run(sys.argv[1:] if arguments is None else arguments)
        print(end="", flush=True)
    except KeyboardInterrupt:
        return INTERRUPTED
    except BrokenPipeError:
        # The reader has gone, as `head` does, and Python would try the pipe again on its way out.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 1
    return status


def _run(arguments: list[str]) -> int:
    first = arguments[0] if arguments else ""
    if first == "--version":
        print(f"Search Explorer {__version__}")
        return 0
    try:
        if first in ("--help", "-h"):
            return _dispatch(("window", *COMMANDS), ["--help"])
        if first in (*COMMANDS, "window"):
            return _dispatch((first,), arguments)
        if len(arguments) <= 1 and not first.startswith("-"):  # Typer is slow to import.
            importlib.import_module("ui.shell.start").open_window(*arguments)
            return 0
        return _dispatch(("window",), ["window", *arguments])
    except InputError as error:
        print(f"Error: {error}", file=sys.stderr)
        return BAD_INPUT


def _dispatch(names: tuple[str, ...], arguments: list[str]) -> int:
    import typer

    app = typer.Typer(add_completion=False, pretty_exceptions_enable=False, rich_markup_mode=None)
    summary = "See how search works, step by step. With no command, open the window."
    app.callback(help=summary)(lambda: None)
    for name in names:
        command = getattr(importlib.import_module(f"ui.cli.{name}"), name)
        if isinstance(command, typer.Typer):
            app.add_typer(command, name=name)
        else:
            app.command(name)(command)
    try:
        app(arguments, prog_name="search-explorer")
    except SystemExit as stop:
        return int(stop.code or 0)
    return 0
