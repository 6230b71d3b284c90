"""A game in progress, and the computer's choice of move."""

import random
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace
from typing import NamedTuple, Self

from explorer.errors import InputError
from explorer.games.catalogue import find_game
from explorer.games.game import Game, GameResult, Move, Position
from explorer.games.monte_carlo.sentences import choice
from explorer.games.record import GameRecord
from explorer.games.search import search
from explorer.games.settings import (
    EXPLORATION,
    LEVELS,
    MAX_SEED,
    OwnCode,
    Settings,
    Strength,
    unknown,
)
from explorer.progress import Progress, unwatched
from explorer.text import Text


class Saved(NamedTuple):
    """A game in progress as plain text: its name, its first position and its moves."""

    game: str
    start: str
    moves: tuple[str, ...]


class PlayedMove(NamedTuple):
    move: Move
    weak: bool


@dataclass(frozen=True)
class Play:
    """Immutable, so undo is an earlier Play. `positions[n]` is the position after n moves."""

    game: Game
    positions: tuple[Position, ...]
    moves: tuple[Move, ...] = ()
    weak: frozenset[int] = frozenset()
    """The plies, from 1, at which the computer played a worse move on purpose."""

    @classmethod
    def begin(cls, game: Game, start: Position | None = None) -> Self:
        """From the usual start, or from a position without its history."""
        return cls(game, (game.parse(game.format(start)) if start else game.start(),))

    @classmethod
    def restore(cls, game: str, start: str, moves: Iterable[str]) -> Self:
        """Replay what `save` gave, checking every move."""
        rules = find_game(game)
        play = cls(rules, (rules.parse(start),))
        for number, name in enumerate(moves, 1):
            play = play.after(rules.parse_ply(play.position, name, number))
        return play

    def save(self) -> Saved:
        names = tuple(str(move.name) for move in self.moves)  # No encoder takes a ChessMove.
        return Saved(self.game.name, self.game.format(self.positions[0]), names)

    @property
    def position(self) -> Position:
        return self.positions[-1]

    @property
    def outcome(self) -> GameResult | None:
        return self.game.outcome(self.position)

    def after(self, move: Move, weak: bool = False) -> Self:
        positions = (*self.positions, self.game.play(self.position, move))
        marked = self.weak | {len(self.positions)} if weak else self.weak
        return replace(self, positions=positions, moves=(*self.moves, move), weak=marked)

    def played(self, ply: int) -> PlayedMove:
        """The move of that number, from 1."""
        return PlayedMove(self.moves[ply - 1], ply in self.weak)

    def until(self, plies: int) -> Self:
        """The game as it stood after that many moves."""
        positions, weak = self.positions[: plies + 1], frozenset(n for n in self.weak if n <= plies)
        return replace(self, positions=positions, moves=self.moves[:plies], weak=weak)


class ChosenMove(NamedTuple):
    """A move and the search behind it. If it is `weak` on purpose, `record.move` is better."""

    move: Move
    record: GameRecord
    reason: Text
    order: tuple[str, ...]
    """The names of the moves, in the order in which the search was given them."""
    weak: bool = False


Level = str | OwnCode
"""The name of a level, or a user's file with an evaluation.

`alphabeta` is the hard level. `mcts` may be followed by its simulations and its exploration
constant, as in `mcts:1000:0.7`.
"""
MONTE_CARLO = "mcts"


def _samples(level: Level) -> bool:
    return isinstance(level, str) and level.partition(":")[0] == MONTE_CARLO


def strength(game: Game, position: Position, level: Level) -> Strength:
    """A user's evaluation looks as deep as the medium level does, and never errs on purpose."""
    if not isinstance(level, str):
        return Strength(level.depth or game.level("medium", position).depth)
    if _samples(level):
        return Strength()
    if level not in (names := dict.fromkeys([*LEVELS, "alphabeta", MONTE_CARLO])):
        raise unknown(level, names)
    return game.level("hard" if level == "alphabeta" else level, position)


def _monte_carlo_settings(level: str) -> Settings:
    _, *numbers = level.split(":", 2)
    try:
        simulations = int(numbers[0]) if numbers else None
        exploration = float(numbers[1]) if numbers[1:] else EXPLORATION
    except ValueError as error:
        message = Text(
            "“{name}” is not a player. Write mcts, mcts:1000 or mcts:1000:0.7.", name=level
        )
        raise InputError(message) from error
    return Settings(MONTE_CARLO, simulations=simulations, exploration=exploration)


def level_settings(
    game: Game, position: Position, level: Level, weights: Mapping[str, float] | None = None
) -> Settings:
    if _samples(level):
        return replace(_monte_carlo_settings(str(level)), weights=weights or {})
    chosen = strength(game, position, level)
    return Settings(
        depth=chosen.depth,
        seconds=chosen.seconds,
        ordering=True,
        table=True,
        quiescence=chosen.quiescence,
        weights={**(weights or {}), **dict.fromkeys(chosen.ignores, 0)},
        own_evaluation=None if isinstance(level, str) else level,
    )


def choose(
    game: Game,
    position: Position,
    level: Level,
    rng: random.Random,
    settings: Settings | None = None,
    progress: Progress = unwatched,
) -> ChosenMove:
    """The move of a level. `settings` replaces the level's own, but not its rate of errors."""
    moves = game.moves(position)
    if not moves:
        raise InputError(Text("The game is over."))
    settings = settings or level_settings(game, position, level)
    if len(moves) == 1 and settings.budgeted:
        settings = replace(settings, depth=min(settings.depth, game.depth))
    if settings.algorithm == MONTE_CARLO:
        record = search(game, position, replace(settings, seed=rng.randint(0, MAX_SEED)), progress)
        return ChosenMove(record.line[0], record, choice(record), ())
    rng.shuffle(moves)  # So that equal moves take turns.
    record = search(game, position, settings, progress, moves)
    chosen, best, order = record, record.line[0], tuple(str(each.name) for each in moves)
    if rng.random() < strength(game, position, level).error_rate and len(moves) > 1:
        moves.remove(best)
        chosen = search(game, position, replace(settings, keep=0), progress, moves)
    move = chosen.line[0]
    if chosen.value != record.value:
        reason = Text(
            "The search chose {best}, but this level now and then plays the next best: {move}.",
            best=best.title,
            move=move.title,
        )
        return ChosenMove(move, record, reason, order, weak=True)
    if move != best:
        reason = Text("{move} is just as good as {best}.", move=move.title, best=best.title)
        return ChosenMove(move, record, reason, order)
    reason = Text(
        "{move} is the best move at depth {n}. Value for {side}: {value}.",
        move=best.title,
        n=record.depth,
        side=game.sides[record.max_side],
        value=game.show(record.value),
    )
    return ChosenMove(best, record, reason, order)
