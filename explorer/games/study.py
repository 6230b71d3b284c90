"""What a document keeps of a game or an exercise tree."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from explorer.games.play import MONTE_CARLO, Level, Play
from explorer.games.quiz import Answer
from explorer.games.settings import ALGORITHMS, LEVELS, OwnCode, Settings, unknown
from explorer.games.trees import Path, Tree, checked_root
from explorer.text import Text

PERSON = "person"
MAX_SIDE = 0
"""In the window, the side that moves first is MAX throughout a game."""
PLAYERS = {PERSON: Text("Person"), **LEVELS, MONTE_CARLO: ALGORITHMS[MONTE_CARLO]}


@dataclass(frozen=True)
class Study:
    """A game, who plays it, and the weights of its evaluation. `names` come from a record."""

    play: Play
    players: tuple[str, str] = PERSON, "medium"
    weights: Mapping[str, float] = field(default_factory=dict)
    names: tuple[str, str] = "", ""
    files: tuple[OwnCode, ...] = ()
    """A user's evaluations. Each may be a player, under its `name`."""

    def __post_init__(self) -> None:
        for player in self.players:
            if player not in self.titles:
                raise unknown(player, PLAYERS)
        self.play.game.weights(Settings(weights=self.weights).weights)

    @property
    def titles(self) -> dict[str, Text]:
        """Of all who may play."""
        return PLAYERS | {file.name: Text("{name}", name=str(file)) for file in self.files}

    def file(self, side: int) -> OwnCode | None:
        """The file that plays a side, if one does."""
        return next((file for file in self.files if file.name == self.players[side]), None)

    def level(self, side: int) -> Level:
        return self.file(side) or self.players[side]

    @property
    def domain(self) -> str:
        return self.play.game.name

    @property
    def usual_settings(self) -> Settings:
        return Settings(depth=min(self.play.game.depth, 4))


@dataclass(frozen=True)
class Exercise:
    """A tree, who is at its root, and what a student has written on it in the quiz."""

    tree: Tree
    answers: Mapping[Path, Answer] = field(default_factory=dict)
    root: str = "max"
    domain = "tree"
    usual_settings = Settings()

    def __post_init__(self) -> None:
        checked_root(self.root)
