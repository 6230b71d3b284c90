"""Which of the things that a file says about an edge is its cost; and the value of a cost or h."""

import math
import re
import unicodedata
from collections.abc import Callable, Collection, Sequence

import numpy as np

from explorer.compiled.arrays import Floats
from explorer.domains.graph.fixed_point import MAX_COST
from explorer.domains.graph.network import Network
from explorer.errors import InputError
from explorer.formats.parsing.numbers import EITHER, is_number, read_column, to_number
from explorer.formats.parsing.reading import Questions, Source, as_choices, excerpt
from explorer.text import Text

NO_COST = {"none": Text("Nothing: every edge costs 1")}
LIKELY = (
    "cost costs kosten cout coste costo custo 成本 代价 代價 コスト",
    "label",
    "weight gewicht poids peso 权重 權重 重み",
    "length distance dist len km miles lange entfernung longueur distancia distanza 距离 距離",
)
"""The usual names, the likeliest first. Graphviz draws the `label`, and lays out by `weight`."""
UNLIKELY = "id key osmid index no fontsize penwidth minlen arrowsize width lanes"
QUANTITY = re.compile(
    r"\s*(?P<before>[A-Z]{0,2}[$€£¥₩₹]\s*)?(?P<number>[-−+]?\.?\d(?:[\d.,'’\s]*\d)?)"
    r"(?P<after>\s*[$€£¥₩₹%元]|\s*(?![OolI]\s*$)[^\W\d_]+\.?)?\s*"
)
"""A number with a unit. A lone O or l is a slip for a digit."""

Locate = Callable[[int, Text], InputError]
"""Makes the error for a cause at an edge, by the edge's index."""


def words(name: str) -> set[str]:
    """The words of a heading, and all of them run together, without case or accents."""
    plain = re.sub("[\u0300-\u036f]", "", unicodedata.normalize("NFKD", name))
    found = re.findall(r"[^\W_]+", re.sub("(?<=[a-z])(?=[A-Z])", " ", plain).casefold())
    return {unicodedata.normalize("NFC", word) for word in (*found, "".join(found))}


def has_word(name: str, known: str) -> bool:
    """Whether a heading has one of some words, which spaces set apart."""
    return not words(name).isdisjoint(known.split())


def choose_cost(source: Source, names: Sequence[str], numeric: Collection[str]) -> str | None:
    """One of the names, or None where every edge is to cost 1."""
    if (given := source.option("cost")) is not None:
        for name in sorted(names, key=lambda name: name != given):
            if name.casefold() == given.casefold():
                return name
    usable = [name for name in names if name in numeric or name.casefold() != "label"]
    others = [name for name in usable if name in numeric and not has_word(name, UNLIKELY)]
    likely = ([name for name in usable if has_word(name, rank)] for rank in LIKELY)
    best = next(filter(None, likely), others)
    choices = as_choices([*best, *others])
    answer = source.choose(
        "cost",
        Text("What is the cost of an edge?"),
        choices | NO_COST,
        Questions.NEEDED if len(best) > 1 else Questions.ALL,
    )
    if answer not in choices:
        source.notes.append(Text("every edge costs 1"))
        return None
    if not answer.isdecimal():
        source.notes.append(Text("costs from “{name}”", name=excerpt(answer)))
    elif len(choices) > 1:
        source.notes.append(Text("costs from column {number}", number=answer))
    return answer


def is_quantity(text: str) -> bool:
    """A number, with or without a unit."""
    return is_number(text) or QUANTITY.fullmatch(text) is not None


def read_cost(text: str) -> float:
    cost = _read_number(text)
    if not 0 <= cost <= MAX_COST:
        raise InputError(_bad_cost(text))
    return cost


def read_h(text: str) -> float:
    if text.strip().lower() in ("inf", "∞"):
        return math.inf
    h = _read_number(text)
    if not 0 <= h <= MAX_COST:
        raise InputError(
            Text("“{text}” is not an h. Use a number from 0 to 10¹⁵, or inf.", text=text)
        )
    return h


def read_costs(
    source: Source, parts: Sequence[str], locate: Locate, continental: bool = False
) -> Floats:
    """`parts` hold a line for each edge. Either all have the same unit, or none has any."""
    numbers = parts
    if parts and (unit := _split_unit(parts[0].partition("\n")[0])[1]):
        numbers = _without_unit(parts, unit, locate)
        source.notes.append(Text("costs in {unit}", unit=excerpt(unit)))
    costs = read_column(source, numbers, continental)
    for edge in np.flatnonzero(~((costs >= 0) & (costs <= MAX_COST)))[:1].tolist():
        written = "\n".join(parts).split("\n", edge + 1)[edge]
        if numbers is parts and _split_unit(written)[1]:
            raise locate(edge, _mixed_units(written, parts))
        raise locate(edge, _bad_cost(written))
    return costs


def check_range(network: Network, locate: Locate) -> None:
    """Blame the dearest edge, if the others would be lost beside it."""
    costs = network.costs
    if costs.max(initial=0) > 1e9 * costs.min(initial=np.inf, where=costs > 0):
        try:
            _ = network.in_units
        except InputError as error:
            raise locate(int(costs.argmax()), error.text) from None


def _read_number(text: str) -> float:
    if "," in text and EITHER.fullmatch(text):
        raise InputError(
            Text("“{text}” can be read two ways. Leave the comma out, or use a point.", text=text)
        )
    return to_number(text) + 0.0


def _split_unit(cell: str) -> tuple[str, str]:
    if is_number(cell) or not (found := QUANTITY.fullmatch(cell)):
        return cell, ""
    return found["number"], ((found["before"] or "") + (found["after"] or "")).strip()


def _without_unit(parts: Sequence[str], unit: str, locate: Locate) -> list[str]:
    def singular(unit: str) -> str:
        return re.sub("(?<=..)s$", "", unit.casefold().rstrip("."))

    bare, edges, numbers = [], 0, dict[str, str]()
    for part in parts:
        cells = part.split("\n")
        for index, cell in enumerate(cells):
            if cell not in numbers:
                numbers[cell], own = _split_unit(cell)
                if is_quantity(cell) and singular(own) != singular(unit):
                    raise locate(edges + index, _mixed_units(cell, parts))
        bare.append("\n".join(map(numbers.__getitem__, cells)))
        edges += len(cells)
    return bare


def _mixed_units(written: str, parts: Sequence[str]) -> Text:
    return Text(
        "The cost “{cost}” is not in the same unit as the first, “{first}”.",
        cost=excerpt(written),
        first=excerpt(parts[0].partition("\n")[0]),
    )


def _bad_cost(written: str) -> Text:
    if not written.strip():
        return Text("The cost is missing.")
    return Text("The cost “{cost}” is not a number from 0 to 10¹⁵.", cost=excerpt(written))
