"""The table of domains. Nothing else in the window knows one by name."""

from explorer.games.catalogue import GAMES as BOARD_GAMES
from explorer.text import Text
from ui.workspace.window.domain import Domain

GAMES = Text("Games")


DOMAINS = {
    "grid": Domain(Text("Grid"), "ui.domains.grid.workspace:workspace", "detour"),
    "world": Domain(
        Text("Moving world"), "ui.domains.world.workspace:WorldWorkspace", "drift", listed=False
    ),
    "puzzle": Domain(Text("Puzzle"), "ui.domains.puzzle.workspace:workspace", "textbook-puzzle"),
    "graph": Domain(Text("Graph"), "ui.domains.graph.workspace:GraphWorkspace", "romania"),
    **{
        name: Domain(title, "ui.domains.board_games.workspace:BoardGameWorkspace", name, GAMES)
        for name, title in BOARD_GAMES.items()
    },
    "tree": Domain(
        Text("Exercise tree"),
        "ui.domains.exercise_trees.workspace:ExerciseWorkspace",
        "tree",
        GAMES,
    ),
    "battleship": Domain(
        Text("Battleship"),
        "ui.domains.battleship.workspace:BattleshipWorkspace",
        "battleship",
        GAMES,
    ),
    "dominoes": Domain(
        Text("Dominoes"), "ui.domains.dominoes.workspace:DominoesWorkspace", "dominoes", GAMES
    ),
    "python": Domain(Text("Python"), "ui.domains.python.editor:workspace", listed=False),
    "slide": Domain(Text("Slide"), "ui.domains.slide.workspace:SlideWorkspace", listed=False),
}
