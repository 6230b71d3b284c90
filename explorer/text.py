"""Words for the user, kept as an English template and its values until they are shown."""

import math
from collections.abc import Callable, Iterable


class Text:
    """A translatable message. The template must be a literal, since it is the catalogue's key."""

    def __init__(self, template: str, /, **values: object) -> None:
        self.template = template
        self.values = values

    def render(self, translate: Callable[[str], str] = str) -> str:
        """Translate the template, then fill it in, so that users' text is never looked up."""
        values = {name: _show(value, translate) for name, value in self.values.items()}
        return translate(self.template).format(**values)

    def __str__(self) -> str:
        return self.render()

    def __repr__(self) -> str:
        return f"Text({self.render()!r})"

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Text) and vars(self) == vars(other)

    def __hash__(self) -> int:
        return hash(self.template)


def _show(value: object, translate: Callable[[str], str]) -> object:
    if isinstance(value, Text):
        return value.render(translate)
    return number(value) if isinstance(value, float) else value


def number(value: float, decimals: int = 3) -> str:
    """Write a cost as a person would: 26, 3.828, 0.000125, ∞."""
    if math.isnan(value):
        return "?"
    if math.isinf(value):
        return "∞" if value > 0 else "−∞"
    if 0 < abs(value) < 0.1:
        return f"{value:.{max(decimals, 1)}g}"
    digits = f"{value + 0.0:.{decimals}f}"
    return digits.rstrip("0").rstrip(".") if decimals else digits


def joined(sentences: Iterable[Text]) -> Text:
    """Several sentences as one Text."""
    whole, *rest = list(sentences) or [Text("")]
    for sentence in rest:
        whole = Text("{first} {second}", first=whole, second=sentence)
    return whole
