"""How game code is named and recognised, without running it."""

import re
from pathlib import Path

from explorer.domains.python.loading import is_python
from explorer.domains.python.modules import read_code

EVALUATE = "evaluate"
SEARCH_NAMES = {
    "alphabeta": re.compile(r"(?i)alpha_?beta|prun|(^|_)ab($|_)"),
    "minimax": re.compile(r"(?i)mini?_?max|negamax"),
}
GAME_SEARCH = re.compile("alpha_?beta|mini?_?max|negamax")
"""In lower case, the names that only a game search has."""
DEFINITION = re.compile(r"^(?:def|class) +(\w+)", re.MULTILINE)
METHOD = re.compile(r"^[ \t]+def +(\w+)\(self", re.MULTILINE)
ROUTE_NAMES = {"h", "successors", "is_goal"}


def split_name(name: str) -> tuple[Path, str]:
    """The file and the function of `FILE.py[:FUNCTION]`."""
    file, _, function = name.rpartition(":")
    return (Path(file), function) if is_python(file) else (Path(name), "")


def names_code(name: str) -> bool:
    return is_python(split_name(name)[0])


def game_parts(path: Path) -> tuple[bool, bool]:
    """Whether a file seems to define an evaluation, and a game search. It may have errors."""
    text = read_code(path).decode("utf-8-sig", errors="replace")
    defined = set(DEFINITION.findall(text))
    if defined & ROUTE_NAMES:
        return False, False
    searches = any(GAME_SEARCH.search(name.lower()) for name in (*defined, *METHOD.findall(text)))
    return EVALUATE in defined and "search" not in defined, searches
