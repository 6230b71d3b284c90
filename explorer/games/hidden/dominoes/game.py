"""The record of a round of dominoes. Step n is the round after n moves, draws and passes included.

While a person is playing, the computer's tiles are secret: `scene`, `reasoning` and `sentence`
give nothing of them away until the round is over, unless a teacher asks for them `face_up`.
Given a `viewer`, they keep back whatever that seat does not know as well.
"""

import functools
from collections.abc import Iterable
from dataclasses import dataclass, replace
from typing import ClassVar, NamedTuple

import numpy as np

from explorer.compiled.arrays import Int64s
from explorer.errors import InputError
from explorer.games.hidden import check_step
from explorer.games.hidden.chance import SEEDS, generator
from explorer.games.hidden.dominoes import rules, words
from explorer.games.hidden.dominoes.players import MoveReasoning, choose, options
from explorer.games.hidden.dominoes.view import (
    TILES,
    Action,
    DominoMove,
    Laid,
    SeatView,
    Tile,
    legal_moves,
    line_of,
    tiles_in,
)
from explorer.games.hidden.levels import Level, Player, seat_name
from explorer.text import Text, joined


class RoundResult(NamedTuple):
    winner: int | None
    points: int
    blocked: bool


class VisibleTiles(NamedTuple):
    """What may be drawn at a step. A tile that lies face down is None."""

    line: tuple[Laid, ...]
    hands: tuple[tuple[Tile | None, ...], ...]
    boneyard: tuple[Tile | None, ...]
    turn: int | None


@dataclass(frozen=True)
class Round:
    """`tiles` is the deal: the boneyard (drawn from its end), seat 0's hand, then seat 1's."""

    players: tuple[Player, Player]
    tiles: tuple[Tile, ...]
    seed: int = 0
    moves: tuple[DominoMove, ...] = ()

    def __post_init__(self) -> None:
        if self.players == (None, None):
            raise InputError(Text("The computer must take at least one seat."))
        if tuple(sorted(self.tiles)) != TILES:
            raise InputError(Text("A deal must hold each of the 28 tiles once."))
        self._position(self.steps)

    @staticmethod
    def deal(
        players: tuple[Player, Player], seed: int | None = None, opener: int | None = None
    ) -> "Round":
        """Shuffle and deal. If a seat is to be the opener, it gets the hand that opens."""
        rng = generator(seed)
        codes = shuffled(rng, 1, None if opener is None else np.array([opener]))[0].tolist()
        tiles = tuple(Tile(*rules.numbers(code)) for code in codes)
        return Round(players, tiles, int(rng.integers(SEEDS)))

    @property
    def steps(self) -> int:
        return len(self.moves)

    @property
    def over(self) -> bool:
        return self.turn is None

    @property
    def turn(self) -> int | None:
        """The seat to move next, or None when the round is over."""
        return self._turn(self.steps)

    @property
    def outcome(self) -> RoundResult | None:
        if not self.over:
            return None
        end = self._position(self.steps)
        winner, points = end.result()
        return RoundResult(None if winner == rules.NOBODY else winner, points, end.other != 0)

    @property
    def legal_moves(self) -> tuple[DominoMove, ...]:
        """What the person may do now: nothing, unless it is their turn."""
        now = self._position(self.steps)
        return () if self.over or self.players[now.seat] else legal_moves(now.hand, now.table)

    def play(self, move: DominoMove) -> "Round":
        """Add a person's move."""
        if self._mover() is not None:
            raise InputError(Text("It is the computer's turn."))
        return replace(self, moves=(*self.moves, move))

    def advance(self) -> "Round":
        """Add one move by the computer."""
        level = self._mover()
        if level is None:
            raise InputError(Text("It is your turn."))
        view = self.view(self.steps, self._position(self.steps).seat)
        return replace(self, moves=(*self.moves, choose(view, level, self.seed)))

    def play_on(self) -> "Round":
        """Let the computer move until it is a person's turn or the round is over."""
        game = self
        while not game.over and game._mover():
            game = game.advance()
        return game

    def until(self, step: int) -> "Round":
        """Take back the moves after a step."""
        check_step(step, self.steps)
        return replace(self, moves=self.moves[:step])

    def name(self, seat: int) -> Text:
        return seat_name(self.players, seat)

    def secret(self, seat: int, face_up: bool = False, viewer: int | None = None) -> bool:
        """Whether a seat's tiles, and so its view, must be kept from the screen."""
        return viewer not in (None, seat) or (bool(self.players[seat]) and self._covered(face_up))

    def view(self, step: int, seat: int) -> SeatView:
        """What a seat knows, its hand included. Ask `secret` before showing it."""
        position = self._position(step)
        hand = position.hand if position.seat == seat else position.other
        return SeatView(tiles_in(hand), self._position(0).seat == seat, self.moves[:step])

    def scene(self, step: int, face_up: bool = False, viewer: int | None = None) -> VisibleTiles:
        def shown(tiles: tuple[Tile, ...], secret: bool) -> tuple[Tile | None, ...]:
            return (None,) * len(tiles) if secret else tiles

        hands = (shown(self.view(step, s).hand, self.secret(s, face_up, viewer)) for s in (0, 1))
        boneyard = self.tiles[: self._position(step).table.boneyard]
        line, covered = line_of(self.moves[:step]), viewer is not None or self._covered(face_up)
        return VisibleTiles(line, tuple(hands), shown(boneyard, covered), self._turn(step))

    def reasoning(
        self,
        step: int,
        face_up: bool = False,
        adviser: Level = Level.HARD,
        viewer: int | None = None,
    ) -> MoveReasoning:
        """The scores for the move that follows a step. A person is shown the adviser's."""
        seat = self._turn(step)
        if seat is None:
            return MoveReasoning(None, None, Text("The round is over."))
        level = self.players[seat] or adviser
        if self.secret(seat, face_up):
            wait = Text("Its scores would show its tiles, so they appear when the round is over.")
            return MoveReasoning(seat, level, joined([words.describe(level), wait]))
        if self.secret(seat, face_up, viewer):
            unknown = Text("The other seat is to move, and this one cannot see its tiles.")
            return MoveReasoning(seat, level, unknown)
        scored = options(self.view(step, seat), level, self.seed)
        return MoveReasoning(seat, level, words.describe(level), scored)

    def sentence(self, step: int, face_up: bool = False, viewer: int | None = None) -> Text:
        """The move that led to a step, and the reason for it."""
        after = self._position(step)
        if step == 0:
            return Text("Each player has seven tiles. The highest double opens, or the heaviest.")
        seat, move = self._position(step - 1).seat, self.moves[step - 1]
        level, secret = self.players[seat], self.secret(seat, face_up, viewer)
        if step == 1 and move.tile:
            return words.opening(self._subject(seat), move.tile)
        drew = move.action is Action.DRAW and not secret
        drawn = self.tiles[after.table.boneyard] if drew else None
        sentence = words.move_made(self._subject(seat), move, drawn)
        if step == self.steps and self.outcome:
            return joined([sentence, self._ending(self.outcome)])
        if level is None or secret:
            return sentence
        reason = words.reason(level, self.reasoning(step - 1, True).options, move)
        return joined([sentence, reason]) if reason else sentence

    def _ending(self, outcome: RoundResult) -> Text:
        if outcome.winner is None:
            return Text("The round is blocked with equal pips, so nobody scores.")
        return words.victory(self._subject(outcome.winner), outcome.blocked, outcome.points)

    def _subject(self, seat: int) -> Text | None:
        return self.name(seat) if self.players[seat] else None

    def _covered(self, face_up: bool) -> bool:
        return None in self.players and not face_up and not self.over

    def _mover(self) -> Player:
        if self.turn is None:
            raise InputError(Text("The round is over."))
        return self.players[self.turn]

    def _turn(self, step: int) -> int | None:
        position = self._position(step)
        return None if position.over() else position.seat

    def _position(self, step: int) -> rules.RoundState:
        check_step(step, self.steps)
        return _replay(self.tiles, self.moves)[step]


@functools.lru_cache(maxsize=16)
def _replay(tiles: tuple[Tile, ...], moves: tuple[DominoMove, ...]) -> list[rules.RoundState]:
    codes = np.array([tile.code for tile in tiles])
    positions = [rules.dealt(codes)]
    for number, move in enumerate(moves, 1):
        now = positions[-1]
        if now.over() or move not in legal_moves(now.hand, now.table):
            raise InputError(Text("Move {number} is against the rules.", number=number))
        positions.append(now.after(move.code, codes))
    return positions


def shuffled(rng: np.random.Generator, count: int, openers: Int64s | None = None) -> Int64s:
    """Deals, a row of tile codes each. Hands change seats where need be, to suit `openers`."""
    codes = np.array([tile.code for tile in TILES])
    order = rng.permuted(np.tile(np.arange(len(TILES)), (count, 1)), axis=1)
    if openers is not None:
        hands = order[:, rules.BONEYARD :]
        ranks = np.array([rules.precedence(tile.code) for tile in TILES])
        swap = ranks[hands].argmax(axis=1) // rules.HAND != openers
        hands[swap] = np.roll(hands[swap], rules.HAND, axis=1)
    return codes.take(order)


def totals(rounds: Iterable[Round]) -> tuple[int, int]:
    """Each seat's points over a series of rounds."""
    points = [0, 0]
    for game in rounds:
        if game.outcome and game.outcome.winner is not None:
            points[game.outcome.winner] += game.outcome.points
    return points[0], points[1]


@dataclass(frozen=True)
class Series:
    """Rounds between the same players. The last is on the table, and may be unfinished."""

    domain: ClassVar[str] = "dominoes"
    rounds: tuple[Round, ...]

    def __post_init__(self) -> None:
        if not self.rounds:
            raise InputError(Text("A game of dominoes needs at least one round."))
        if not all(game.over for game in self.rounds[:-1]):
            raise InputError(Text("Every round but the last must be over."))
        if any(game.players != self.current.players for game in self.rounds):
            raise InputError(Text("Every round must be between the same players."))

    @staticmethod
    def begin(players: tuple[Player, Player], seed: int | None = None) -> "Series":
        return Series((Round.deal(players, seed),))

    @property
    def current(self) -> Round:
        return self.rounds[-1]

    def with_current(self, game: Round) -> "Series":
        return Series((*self.rounds[:-1], game))

    def dealt_again(self, seed: int | None = None) -> "Series":
        return Series((*self.rounds, Round.deal(self.current.players, seed)))

    def play_on(self) -> "Series":
        return self.with_current(self.current.play_on())
