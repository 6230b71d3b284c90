"""Which of the things that a file says about an edge is its cost."""

import re
import unicodedata
from collections.abc import Collection, Sequence

from explorer.formats.reading import Curiosity, Source, excerpt
from explorer.text import Text

NONE = "none"
LIKELY = (
    "cost costs kosten cout coste costo custo 成本 代价 代價 コスト",
    "label",
    "weight gewicht poids peso 权重 權重 重み",
    "length distance dist len km miles lange entfernung longueur distancia distanza 距离 距離",
)
"""The usual names, the likeliest first. Graphviz draws the `label`, and lays out by `weight`."""
UNLIKELY = "id key osmid index no fontsize penwidth minlen arrowsize width lanes"


def words(name: str) -> set[str]:
    """The words of a heading, and all of them run together, without case or accents."""
    plain = re.sub("[\u0300-\u036f]", "", unicodedata.normalize("NFKD", name))
    found = re.findall(r"[^\W_]+", re.sub("(?<=[a-z])(?=[A-Z])", " ", plain).casefold())
    return {unicodedata.normalize("NFC", word) for word in (*found, "".join(found))}


def choose_cost(source: Source, names: Sequence[str], numeric: Collection[str]) -> str | None:
    """One of the names, or None where every edge is to cost 1."""
    if (given := source.option("cost")) is not None:
        for name in sorted(names, key=lambda name: name != given):
            if name.casefold() == given.casefold():
                return name
    usable = [name for name in names if name in numeric or name.casefold() != "label"]
    others = [
        name for name in usable if name in numeric and words(name).isdisjoint(UNLIKELY.split())
    ]
    likely = ([name for name in usable if words(name) & set(rank.split())] for rank in LIKELY)
    best = next(filter(None, likely), others)
    choices = {name: Text("{name}", name=excerpt(name)) for name in [*best, *others]}
    answer = source.choose(
        "cost",
        Text("What is the cost of an edge?"),
        choices | {NONE: Text("Nothing: every edge costs 1")},
        Curiosity.NEEDED if len(best) > 1 else Curiosity.ALL,
    )
    return answer if answer in choices else None


def bad_cost(written: str) -> Text:
    if not written.strip():
        return Text("The cost is missing.")
    return Text("The cost “{cost}” is not a number from 0 to 10¹⁵.", cost=excerpt(written))
