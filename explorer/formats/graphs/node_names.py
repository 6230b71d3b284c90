"""Which of the names in a text are the same node, and which are no names at all."""

import re
import unicodedata
from collections.abc import Iterable

import numpy as np

from explorer.compiled.arrays import Int32s
from explorer.formats.graphs.costs import Locate
from explorer.formats.parsing.reading import Source, excerpt
from explorer.text import Text

SYNTAX = re.compile(
    r"(?m)^(?:[-–—=<>:.#→↔←|?*]+|[(\[{][^)\]}\n]*|[^(\[{\n]*[)\]}]|.*[:=,;]|.*(?:->|\w ?= ?\w).*)$"
)
"""What is left of a line that was split in the wrong places."""
FRACTION = re.compile(r"-?\d*[.,]\d*[1-9]\d*|-\d+")


def merge_names(
    source: Source, written: Iterable[str], locate: Locate, quoted: bool = False
) -> tuple[list[str], Int32s]:
    """Return the nodes' names, and the node of each written name. Names that look alike are one."""
    names = list(written)
    source.option("letter_case")
    letters = "".join(names).replace("_", "")
    if letters.isascii() and letters.isalnum() and "" not in names:
        # Such names need no tidying, and in one letter case no two can be alike.
        if letters.isdecimal() or letters.islower() or letters.isupper():
            return names, np.arange(len(names), dtype=np.int32)
    else:
        names = [unicodedata.normalize("NFC", " ".join(name.split())) for name in names]
        _check(names, locate)
        if not quoted:
            _check_split(names, locate)
    if all(name.isdigit() or re.fullmatch(r"\d{1,15}\.0+", name) for name in names):
        # A spreadsheet may write one node as 1 in one column and as 1.0 in the other.
        names = [name.partition(".")[0] for name in names]
    keys = [name.casefold() for name in names]
    different = len(set(keys))
    if different == len(names):
        return names, np.arange(len(names), dtype=np.int32)
    if different == len(set(names)) or _minds_case(source, names):
        keys = names
    nodes: dict[str, int] = {}
    numbers = np.array([nodes.setdefault(key, len(nodes)) for key in keys], np.int32)
    return [names[first] for first in np.unique(numbers, return_index=True)[1].tolist()], numbers


def _check(names: list[str], locate: Locate) -> None:
    if "" in names:
        raise locate(names.index(""), Text("An edge needs the names of two nodes."))
    joined = "\n".join(names)
    if control := re.search("[\x00-\x09\x0b-\x1f\x7f]", joined):
        raise locate(
            joined.count("\n", 0, control.start()), Text("A name holds a control character.")
        )


def _check_split(names: list[str], locate: Locate) -> None:
    joined = "\n".join(names)
    if not re.search(r"[^\w\s]", joined):
        return
    if found := SYNTAX.search(joined):
        cause = Text("“{name}” is not the name of a node.", name=excerpt(found[0]))
        raise locate(joined.count("\n", 0, found.start()), cause)
    known = set(names) if re.search("[,;]", joined) else set()
    for at, name in enumerate(names if known else ()):
        if len(parts := re.split(" *[,;] *", name)) > 1 and known.issuperset(parts):
            raise locate(at, Text("“{name}” is several nodes in one cell.", name=excerpt(name)))
    # Where all are such numbers, as in 1.1 and 1.2, they are names.
    fractions = [at for at, name in enumerate(names[:1000]) if FRACTION.fullmatch(name)]
    if 0 < 10 * len(fractions) < 8 * len(names[:1000]):
        cause = Text(
            "“{name}” is a measurement and not the name of a node. "
            "Is this a table of places, or are the columns in another order?",
            name=excerpt(names[fractions[0]]),
        )
        raise locate(fractions[0], cause)


def _minds_case(source: Source, names: list[str]) -> bool:
    spellings: dict[str, str] = {}
    other = next(name for name in names if spellings.setdefault(name.casefold(), name) != name)
    question = Text(
        "Are “{one}” and “{other}” the same node?",
        one=excerpt(spellings[other.casefold()]),
        other=excerpt(other),
    )
    choices = {"ignore": Text("Yes: letter case does not matter"), "keep": Text("No: they differ")}
    return source.choose("letter_case", question, choices) == "keep"
