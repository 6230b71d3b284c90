"""The problems that come with the program."""

from pathlib import Path

from explorer.folders import RESOURCES
from explorer.games.catalogue import GAMES as BOARD_GAMES
from explorer.text import Text

GRIDS = {
    "detour": Text("A short detour"),
    "serpentine": Text("Serpentine"),
    "asteroids": Text("Asteroid field"),
    "terrain": Text("Roads, woods and a river"),
    "trap": Text("A trap for greedy search"),
    "errands": Text("Five goals to visit"),
}
WORLDS = {"drift": Text("A walk among drifting asteroids")}
PUZZLES = {
    "textbook-puzzle": Text("The textbook’s 8-puzzle"),
    "easy-puzzle": Text("An 8-puzzle in five moves"),
    "hardest-puzzle": Text("The hardest 8-puzzle"),
    "fifteen-puzzle": Text("A 15-puzzle"),
}
GRAPHS = {
    "romania": Text("Romania"),
    "exam": Text("An exam graph"),
    "reopening": Text("An inconsistent heuristic"),
}
GAMES = {**BOARD_GAMES, "tree": Text("An exercise in alpha-beta")}
HIDDEN = {
    "battleship": Text("Battleship: a hunt to watch"),
    "dominoes": Text("Dominoes: a round to watch"),
}
EXAMPLE_GROUPS = GRIDS, WORLDS, PUZZLES, GRAPHS, GAMES, HIDDEN
EXAMPLES = {name: title for group in EXAMPLE_GROUPS for name, title in group.items()}


def example_path(name: str) -> Path:
    return next((RESOURCES / "examples").glob(f"{name}.*"))
