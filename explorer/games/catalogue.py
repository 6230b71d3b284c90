"""The games. Each is a module of this package that has a `GAME`, loaded when it is wanted.

The window reads this table as it starts, so nothing slow is imported here.
"""

import importlib
from typing import TYPE_CHECKING

from explorer.text import Text

if TYPE_CHECKING:
    from explorer.games.game import Game

GAMES = {
    "tictactoe": Text("Tic-tac-toe"),
    "reversi": Text("Reversi"),
    "checkers": Text("Checkers"),
    "chess": Text("Chess"),
    "shogi": Text("Shogi"),
}
TREE = "tree:"


def find_game(name: str) -> "Game":
    """A game by its `name`, which for an exercise tree is like `tree:[[3,5],[2,9]]`."""
    if name.startswith(TREE):
        from explorer.games import tree_game, trees

        return tree_game.TreeGame(trees.parse(name))
    if name not in GAMES:
        from explorer.games.settings import unknown

        raise unknown(name, {**GAMES, f"{TREE}[[3,5],[2,9]]": None})
    game: Game = importlib.import_module(f"explorer.games.{name}").GAME
    return game
