"""The nodes of an exercise tree that say who moves there, and the probabilities of chance nodes."""

import math
import re
from collections.abc import Iterable, Sequence
from fractions import Fraction
from typing import Any, Self

from explorer.errors import InputError
from explorer.games.structures.recorder import CHANCE
from explorer.text import Digits, Text

KINDS = "max", "min", "chance"
"""The words for MAX, MIN and CHANCE in a typed tree."""
PROBABILITY = re.compile(r"(\d{1,20}/\d{1,20}|\d{1,20}\.?\d{0,20}|\.\d{1,20})(%?)", re.ASCII)
MILLION = 10**6


class MarkedNode(tuple[Any, ...]):
    """A tuple of children, and its `mover`. At CHANCE each child has a probability."""

    mover: int
    probabilities: tuple[Fraction, ...]

    def __new__(
        cls, children: Iterable[Any], mover: int = CHANCE, probabilities: Sequence[Fraction] = ()
    ) -> Self:
        """Without probabilities, the children of a chance node are equally likely."""
        node = super().__new__(cls, children)
        node.mover = mover
        node.probabilities = tuple(probabilities or even(len(node))) if mover == CHANCE else ()
        if probabilities and mover == CHANCE:
            _check(probabilities, len(node))
        return node

    def __eq__(self, other: object) -> bool:
        return isinstance(other, MarkedNode) and vars(self) == vars(other) and super().__eq__(other)

    def __ne__(self, other: object) -> bool:
        return not self == other

    __hash__ = tuple.__hash__


def even(count: int) -> tuple[Fraction, ...]:
    return (Fraction(1, count or 1),) * count


def probabilities_of(node: tuple[Any, ...]) -> tuple[Fraction, ...]:
    """Even ones for a player's node, as expectimax takes them."""
    return (node.probabilities if isinstance(node, MarkedNode) else ()) or even(len(node))


def marked_like(
    node: Any, children: Iterable[Any], weights: Sequence[Fraction] = ()
) -> tuple[Any, ...]:
    """Other children under a node's mark. Their probabilities are in proportion to `weights`."""
    if not isinstance(node, MarkedNode):
        return tuple(children)
    total = sum(weights)
    return MarkedNode(children, node.mover, [each / total for each in weights] if total else ())


def parse_probability(text: str) -> Fraction:
    """Read 1/3, 0.25 or 25%."""
    found = PROBABILITY.fullmatch(text)
    if found and not re.search("/0+$", found[1]):
        probability = Fraction(found[1]) / (100 if found[2] else 1)
        if probability <= 1:
            return probability
    raise InputError(
        Text(
            "“{text}” is not a probability. Write a number from 0 to 1, such as 0.25 or 1/3.",
            text=text,
        )
    )


def write_probabilities(probabilities: Sequence[Fraction]) -> list[str]:
    """All as decimals if they come in fifths, tenths and so on; or else all as fractions."""
    common = math.lcm(*(each.denominator for each in probabilities))
    if MILLION % common or common % 5:
        return [*map(str, probabilities)]
    return [f"{float(each):.6f}".rstrip("0").rstrip(".") for each in probabilities]


def _check(probabilities: Sequence[Fraction], children: int) -> None:
    if len(probabilities) != children:
        raise InputError(
            Text(
                "A chance node needs a probability for each child. "
                "Children: {children}. Probabilities: {given}.",
                children=children,
                given=len(probabilities),
            )
        )
    if (total := sum(probabilities, Fraction())) != 1:
        *terms, whole = write_probabilities([*probabilities, total])
        raise InputError(
            Text(
                "A chance node's probabilities must add up to 1, but {terms} = {total}.",
                terms=Digits(" + ".join(terms[:12] + ["…"] * (len(terms) > 12))),
                total=Digits(whole),
            )
        )
