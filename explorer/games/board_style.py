"""How a game's board looks, and how a move is picked on it. The window draws from this alone."""

from dataclasses import dataclass
from typing import Literal

Colour = str | tuple[str, str, float]
"""The name of a theme's colour, a code such as "#2461b8", or two names and the second's share."""


@dataclass(frozen=True)
class BoardStyle:
    piece_shape: Literal["mark", "disc", "draught", "chessman", "wedge"]
    piece_colours: tuple[Colour, Colour] = "dark_piece", "light_piece"
    """Of each side's discs or draughts."""
    surface: Literal["chequered", "ruled", "holes"] = "chequered"
    ground: Colour = "light_wood"
    frame: Colour | None = "dark_wood"
    """Without one, the board is a plain drawing."""
    stars: tuple[int, ...] = ()
    """The lines whose crossings have a dot."""
    pale_hints: bool = False
    labels: Literal["edges", "squares", "columns"] = "edges"
    """Where names are written. On an edge, a square's name is its column's and then its row's."""
    upright: bool = False
    """Whether pieces fall. A move is then picked by its column, and a flip only mirrors."""

    @property
    def plain(self) -> bool:
        return self.frame is None
