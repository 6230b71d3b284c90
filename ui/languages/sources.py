"""Finds every English string that a user can read."""

import ast
from collections.abc import Iterator
from pathlib import Path

from explorer.formats.lessons import shipped_strings

ROOT = Path(__file__).parents[2]
MARKERS = ("tr", "Text")
DEFINITION = ROOT / "ui" / "text.py"
"""Where `tr` passes its template on."""


def source_strings() -> list[str]:
    templates = (t.value for _, t in marked() if isinstance(t, ast.Constant))
    return sorted(
        {text for text in templates if isinstance(text, str)}.union(shipped_strings()) - {""}
    )


def marked() -> Iterator[tuple[Path, ast.expr]]:
    """The first argument of each call of `tr` or `Text`, and its file."""
    for package in "explorer", "ui":
        for path in sorted(set((ROOT / package).rglob("*.py")) - {DEFINITION}):
            yield from ((path, template) for template in templates_in(path.read_text("utf-8")))


def templates_in(code: str) -> Iterator[ast.expr]:
    for node in ast.walk(ast.parse(code)):
        match node:
            case ast.Call(ast.Name(name) | ast.Attribute(attr=name), [template, *_]):
                if name in MARKERS:
                    yield template
