"""The games. Each is a module of this package that has a `GAME`, loaded when it is wanted."""

import importlib

from explorer.games.game import Game
from explorer.games.settings import unknown
from explorer.text import Text

GAMES = {
    "tictactoe": Text("Tic-tac-toe"),
    "reversi": Text("Reversi"),
    "checkers": Text("Checkers"),
    "chess": Text("Chess"),
    "shogi": Text("Shogi"),
}
TREE = "tree:"


def find_game(name: str) -> Game:
    """A game by its `name`, which for an exercise tree is like `tree:[[3,5],[2,9]]`."""
    if name.startswith(TREE):
        from explorer.games import tree_game, trees

        return tree_game.TreeGame(trees.parse(name))
    if name not in GAMES:
        raise unknown(name, {**GAMES, f"{TREE}[[3,5],[2,9]]": None})
    game: Game = importlib.import_module(f"explorer.games.{name}").GAME
    return game
