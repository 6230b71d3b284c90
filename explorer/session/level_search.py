"""What a level adds to the settings of its search, so that a scene can repeat that search."""

from collections.abc import Mapping
from contextlib import suppress
from typing import NamedTuple, Self

from explorer.errors import InputError
from explorer.games.game import Game
from explorer.games.settings import Settings
from explorer.games.study import Study


class LevelSearch(NamedTuple):
    weights: Mapping[str, float] = {}
    """Those that differ from the game's."""
    order: tuple[str, ...] = ()
    """The names of the moves that the root tries first. The first of equal moves is chosen."""

    @classmethod
    def of(cls, study: Study, settings: Settings, order: tuple[str, ...]) -> Self:
        game = study.play.game
        used, own = game.weights(settings.weights), game.weights(study.weights)
        terms = zip(game.terms, used, own, strict=True)
        return cls({term.key: weight for term, weight, other in terms if weight != other}, order)

    @classmethod
    def read(cls, game: Game, view: Mapping[str, str]) -> Self:
        """Weights that make no sense are passed over, like all else that a view does not know."""
        order = tuple(filter(None, view.get("first-moves", "").split(",")))
        with suppress(KeyError, ValueError, InputError):
            pairs = (each.split("=") for each in view["weights"].split(","))
            settings = Settings(weights={key.strip(): float(text) for key, text in pairs})
            game.weights(settings.weights)
            return cls(settings.weights, order)
        return cls(order=order)

    def view(self) -> dict[str, str]:
        weights = ",".join(f"{key}={weight}" for key, weight in self.weights.items())
        view = {"weights": weights, "first-moves": ",".join(self.order)}
        return {key: text for key, text in view.items() if text}
