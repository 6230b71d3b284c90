"""The directions of a move on a board, and the orders in which they can be tried."""

from explorer.errors import InputError
from explorer.search.settings import COMMON_ORDERS
from explorer.text import Text

DIRECTIONS = {
    "up-left": (-1, -1),
    "up": (0, -1),
    "up-right": (1, -1),
    "left": (-1, 0),
    "right": (1, 0),
    "down-left": (-1, 1),
    "down": (0, 1),
    "down-right": (1, 1),
}
ORDERS = {
    "default": ",".join(DIRECTIONS),
    "reverse": ",".join(reversed(DIRECTIONS)),
    "clockwise": "up,up-right,right,down-right,down,down-left,left,up-left",
    "anticlockwise": "up,up-left,left,down-left,down,down-right,right,up-right",
    **dict.fromkeys(COMMON_ORDERS, ",".join(DIRECTIONS)),
}
ORDER_HINT = Text(
    "List the directions in order, such as right, down, left, up. Any that you leave out come last."
)


def directions(order: str, diagonals: bool) -> list[tuple[int, int]]:
    """Each (dx, dy), for a named order or a list such as `right,down`; the rest follow it."""
    names = ORDERS.get(order, str(order)).lower().replace(",", " ").split()
    for name in names:
        if name not in DIRECTIONS:
            raise InputError(
                Text(
                    "In the order of successors, “{name}” is not a direction. "
                    "List some of: {directions}. Or give one of: {orders}.",
                    name=name,
                    directions=", ".join(DIRECTIONS),
                    orders=", ".join(ORDERS),
                )
            )
    moves = (DIRECTIONS[name] for name in dict.fromkeys([*names, *DIRECTIONS]))
    return [(dx, dy) for dx, dy in moves if diagonals or not (dx and dy)]


def direction_between(start: tuple[int, int], end: tuple[int, int]) -> tuple[int, int]:
    """The signs of dx and dy."""
    dx, dy = (max(-1, min(1, after - before)) for before, after in zip(start, end, strict=True))
    return dx, dy
