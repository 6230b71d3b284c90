"""Words for the user, kept as an English template and its values until they are shown."""

import copy
import itertools
import math
from collections.abc import Callable, Iterable
from numbers import Number

DECIMALS = 3
MOST_DECIMALS = 17


class Text:
    """A translatable message. The template must be a literal, since it is the catalogue's key."""

    def __init__(self, template: str, /, **values: object) -> None:
        self.template = template
        self.values = values
        self._decimals: int | None = None
        self._different: tuple[tuple[float, ...], ...] = ()

    def apart(self, *different: float) -> "Text":
        """The same words, with enough decimals throughout to tell these numbers apart."""
        finer = copy.copy(self)
        finer._different = (*self._different, different)
        return finer

    def rounded(self, decimals: int) -> "Text":
        """The same words with so many decimals, unless `apart` has asked for more."""
        other = copy.copy(self)
        other._decimals = decimals
        return other

    def render(
        self, translate: Callable[[str], str] = str, decimals: int = DECIMALS, of: bool = False
    ) -> str:
        """Translate the template, then fill it in, so that users' text is never looked up.

        A translation may have a second form, as in `Brancas|das Brancas`, which `of` chooses.
        """
        decimals = decimals if self._decimals is None else self._decimals
        for different in self._different:
            decimals = decimals_apart(different, decimals)
        template = translate(self.template)
        if "|" not in self.template:
            template = template.split("|")[-1 if of else 0]
        if "{" not in template and "}" not in template:
            return template
        fields = self.values.items()
        return template.format_map({name: _Field(v, translate, decimals) for name, v in fields})

    def __str__(self) -> str:
        return self.render()

    def __repr__(self) -> str:
        return f"Text({self.render()!r})"

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Text) and vars(self) == vars(other)

    def __hash__(self) -> int:
        return hash(self.template)


THOUSAND = Text("1,000.5")
"""Its translation shows how a language groups digits, and its decimal mark."""
CHESS_PIECES = Text("KQRBN")
"""In Portuguese, R would be read as Rei, so that translation has figurines."""


class ChessMove(str):
    """A move in English letters, as files have it. In a Text it takes the language's own."""


class Digits(str):
    """Numbers written the English way. In a Text they take the language's marks."""


def localise(digits: str, translate: Callable[[str], str]) -> str:
    """Give a number, written the English way, the language's marks."""
    if "," not in digits and "." not in digits:
        return digits
    sample = translate(THOUSAND.template)
    return digits.translate({ord(","): sample[1:-5], ord("."): sample[-2]})


class _Field:
    """A value that `str.format` writes in a language."""

    def __init__(self, value: object, translate: Callable[[str], str], decimals: int) -> None:
        self.value, self.translate, self.decimals = value, translate, decimals

    def __format__(self, format_spec: str) -> str:
        value = self.value
        if of := format_spec == "of":  # Only a Text has that second form.
            format_spec = ""
        if isinstance(value, Text):
            return format(value.render(self.translate, self.decimals, of), format_spec)
        if isinstance(value, ChessMove):
            pieces = CHESS_PIECES.template
            value = value.translate(str.maketrans(pieces, self.translate(pieces)))
        elif isinstance(value, Digits):
            value = localise(value, self.translate)
        elif format_spec and isinstance(value, Number):
            return localise(format(value, format_spec), self.translate)
        elif isinstance(value, float):
            value = localise(number(value, self.decimals), self.translate)
        return format(value, format_spec)


def number(value: float, decimals: int = DECIMALS) -> str:
    """Write a cost as a person would: 26, 3.828, 0.000125, ∞."""
    if math.isnan(value):
        return "?"
    if math.isinf(value):
        return "∞" if value > 0 else "−∞"
    if 0 < abs(value) < 0.1:
        return f"{value:.{max(decimals, 1)}g}"
    digits = f"{value + 0.0:.{decimals}f}"
    return digits.rstrip("0").rstrip(".") if decimals else digits


def decimals_apart(values: Iterable[float], least: int = DECIMALS) -> int:
    """The fewest decimals, from `least` up, at which no two unequal values look alike."""
    ordered = sorted({float(value) for value in values if not math.isnan(value)})
    for decimals in range(least, MOST_DECIMALS):
        written = (number(value, decimals) for value in ordered)
        if all(first != second for first, second in itertools.pairwise(written)):
            return decimals
    return MOST_DECIMALS


def joined(sentences: Iterable[Text]) -> Text:
    """Several sentences as one Text."""
    whole, *rest = list(sentences) or [Text("")]
    for sentence in rest:
        whole = Text("{first} {second}", first=whole, second=sentence)
    return whole
