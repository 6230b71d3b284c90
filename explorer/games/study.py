"""What a document keeps of a game or an exercise tree, and how a scene's view sets its search."""

from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass, field, replace
from typing import Any

from explorer.errors import InputError
from explorer.games.play import Play
from explorer.games.quiz import Answer
from explorer.games.settings import ALGORITHMS, LEVELS, Settings, unknown
from explorer.games.trees import Path, Tree
from explorer.scene import Scene
from explorer.text import Text

PERSON = "person"
PLAYERS = {PERSON: Text("Person"), **LEVELS}
SWITCHES = {
    "ordering": Text("Move ordering"),
    "table": Text("Transposition table"),
    "quiescence": Text("Quiescence"),
}
RIVALS = "algorithm", *SWITCHES
"""What a comparison can vary."""
FLAGS = "deepening", *SWITCHES


@dataclass(frozen=True)
class Study:
    """A game, who plays it, and the weights of its evaluation. `names` come from a record."""

    play: Play
    players: tuple[str, str] = PERSON, "medium"
    weights: Mapping[str, float] = field(default_factory=dict)
    names: tuple[str, str] = "", ""

    def __post_init__(self) -> None:
        for player in self.players:
            if player not in PLAYERS:
                raise unknown(player, PLAYERS)
        self.play.game.weights(Settings(weights=self.weights).weights)

    @property
    def domain(self) -> str:
        return self.play.game.name


@dataclass(frozen=True)
class Exercise:
    """A tree, and what a student has written on it in the quiz."""

    tree: Tree
    answers: Mapping[Path, Answer] = field(default_factory=dict)
    domain = "tree"


def rival_of(settings: Settings, varied: str) -> Settings:
    """The same search with one of RIVALS the other way."""
    if varied == "algorithm":
        return replace(settings, algorithm=next(a for a in ALGORITHMS if a != settings.algorithm))
    return switched(settings, varied, not getattr(settings, varied))


def with_algorithm(scene: Scene, algorithm: str) -> Scene:
    """A game's scene, set to show a search by this algorithm."""
    Settings(algorithm)  # Which refuses an unknown one.
    return replace(scene, view={**scene.view, "mode": "search", "algorithm": algorithm})


def switched(settings: Settings, name: str, value: Any) -> Settings:
    return replace(settings, **{name: value})


def read_settings(view: Mapping[str, str], usual: Settings) -> Settings:
    """A value that makes no sense is passed over, like all else that a view does not know."""
    settings = replace(usual, depth=Settings().depth) if "seconds" in view else usual
    for name, kind in ("algorithm", str), ("depth", int), ("seconds", float):
        with suppress(KeyError, ValueError, InputError):
            settings = switched(settings, name, kind(view[name]))
    if "seconds" in view and not settings.budgeted:
        return read_settings({k: v for k, v in view.items() if k != "seconds"}, usual)
    for flag in FLAGS:
        settings = switched(settings, flag, view.get(flag) == "on")
    return settings


def write_settings(settings: Settings) -> dict[str, str]:
    view = {"algorithm": settings.algorithm}
    if settings.depth != Settings().depth or not settings.seconds:
        view["depth"] = str(settings.depth)
    if settings.seconds:
        view["seconds"] = str(settings.seconds)
    return view | {flag: "on" for flag in FLAGS if getattr(settings, flag)}
