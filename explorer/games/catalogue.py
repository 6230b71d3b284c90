"""The games. Each is a module of `boards` that has a `GAME`, loaded when it is wanted.

The window reads this table as it starts, so nothing slow is imported here.
"""

import importlib.util
from typing import TYPE_CHECKING

from explorer.errors import InputError
from explorer.text import Text

if TYPE_CHECKING:
    from explorer.games.game import Game

GAMES = {
    "tictactoe": Text("Tic-tac-toe"),
    "connect4": Text("Connect Four"),
    "reversi": Text("Reversi"),
    "checkers": Text("Checkers"),
    "chess": Text("Chess"),
    "shogi": Text("Shogi"),
}
HIDDEN_GAMES = "battleship", "dominoes"
"""The packages of `hidden`."""
TREE = "tree:"
OPTIONAL_PACKAGES = {"shogi": "rsshogi"}
"""By game, a package that it needs and that some computers cannot have."""


def missing_package(name: str) -> str | None:
    """The package that a game needs, if it is not installed."""
    package = OPTIONAL_PACKAGES.get(name)
    return package if package and importlib.util.find_spec(package) is None else None


def require_game(name: str) -> None:
    if package := missing_package(name):
        raise InputError(
            Text(
                "{game} needs the package “{package}”, which is not installed. "
                "It has no version for Windows on Arm.",
                game=GAMES[name],
                package=package,
            )
        )


def find_game(name: str, root: str = "max") -> "Game":
    """A game by its `name`, which for an exercise tree is like `tree:[[3,5],[2,9]]`.

    `root` is "max" or "min": who is at the root of an exercise tree.
    """
    if name.startswith(TREE):
        from explorer.games import tree_game, trees

        return tree_game.TreeGame(trees.parse(name), root)
    if name not in GAMES:
        from explorer.games.settings import unknown

        raise unknown(name, {**GAMES, f"{TREE}[[3,5],[2,9]]": None})
    if root != "max":
        raise InputError(Text("In a board game, the side to move is always MAX."))
    require_game(name)
    game: Game = importlib.import_module(f"explorer.games.boards.{name}").GAME
    return game
