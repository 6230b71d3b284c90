"""A column of numbers, with the decimal mark and the grouping of any country."""

import math
import re
from collections.abc import Sequence

import numpy as np

from explorer.compiled.arrays import Floats
from explorer.formats.parsing.reading import Source
from explorer.text import Text

SPACING = re.compile(r"(?<=\d)[ '’\xa0\u202f\u2009](?=\d{3})")
EITHER = re.compile(r"(?m)^ *[1-9]\d{0,2}[.,]\d{3} *$")
"""1.234 and 1,234 may each be a little over one, or over a thousand."""
GROUPED = {
    "point": re.compile(r"(?m)^ *[1-9]\d{0,2}(?:,\d{2})*(?:,\d{3})+(?=\.| *$)"),
    "comma": re.compile(r"(?m)^ *[1-9]\d{0,2}(?:\.\d{3})+(?=,| *$)"),
}
"""The whole part of a grouped number, by decimal mark."""
PROOF = {
    "point": re.compile(r"\.\d+ *$(?<!\.\d{3})|(?:\b0|\d{4}|,\d{3})\.\d|,\d{3},", re.M),
    "comma": re.compile(r",\d+ *$(?<!,\d{3})|(?:\b0|\d{4}|\.\d{3}),\d|\.\d{3}\.", re.M),
}


def to_number(text: str) -> float:
    """NaN if it is none. A comma is a decimal mark."""
    if "_" in text:
        return math.nan
    try:
        return float(text.replace(",", ".").replace("．", ".").replace("−", "-"))
    except ValueError:
        return math.nan


def is_number(text: str) -> bool:
    return not math.isnan(to_number(re.sub(r"(?<=\d)[\s.,'’](?=\d{3})", "", text)))


def write_number(value: float) -> str:
    """With every digit, so that reading it back changes nothing."""
    return repr(float(value)).removesuffix(".0")


def column_text(cells: Sequence[str]) -> str:
    """A line for each cell: far smaller than the cells themselves."""
    text = "\n".join(cells)
    if text.count("\n") >= len(cells):
        return "\n".join(cell.replace("\n", " ") for cell in cells)
    return text


def read_column(source: Source, parts: Sequence[str], continental: bool = False) -> Floats:
    """`continental` says that the file's other habits make a decimal comma likely."""
    mark = _decimal_mark(source, parts, continental)
    return np.concatenate([np.empty(0), *(_numbers(part, mark) for part in parts)])


def _numbers(part: str, mark: str) -> Floats:
    if mark == "comma" or "," in part:
        part = GROUPED[mark].sub(lambda whole: re.sub("[.,]", "", whole[0]), part)
    try:
        if "_" not in part:
            return np.array(part.replace(",", ".").split("\n"), np.float64)
    except ValueError:
        pass
    return np.array([to_number(cell) for cell in SPACING.sub("", part).split("\n")])


def _decimal_mark(source: Source, parts: Sequence[str], continental: bool) -> str:
    question, example = Text("Is the decimal mark a point or a comma?"), None
    if source.option("decimal") is None:
        if not (continental or any("," in part for part in parts)):
            return "point"
        proven = [mark for mark, proof in PROOF.items() if any(map(proof.search, parts))]
        example = next(filter(None, map(EITHER.search, parts)), None)
        if len(proven) == 1 or not example:
            return proven[0] if proven else "point"
        question = Text("The number {number} can be read two ways.", number=example[0].strip())
    choices = {
        "comma": Text("The decimal mark is a comma: 1.234,5"),
        "point": Text("The decimal mark is a point: 1,234.5"),
    }
    return source.choose("decimal", question, choices)
