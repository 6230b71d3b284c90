"""The one interface of all games. Side 0 moves first from the start, and sits at the bottom."""

import re
from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from math import inf
from typing import Any, ClassVar, NamedTuple

import numpy as np

from explorer.errors import InputError
from explorer.games.board_style import BoardStyle
from explorer.games.settings import LEVELS, Settings, Strength, unknown
from explorer.games.structures.recorder import MAX
from explorer.games.structures.rules import ALL, GOES_ON, NO_END, GameRules, Scratch, read_win
from explorer.text import Text

Square = tuple[int, int]
"""Column and row, from 0 at the top left."""

Hands = Sequence[Mapping[str, int]]
"""For each side, how many of each kind of piece it holds."""

Window = tuple[float, float]
"""The root's α and β."""


@dataclass(frozen=True)
class Position:
    """Each game chooses the form of its `state`. `past` is the history that its rules need."""

    state: Any
    mover: int
    past: tuple[Any, ...] = ()


class Piece(NamedTuple):
    side: int
    kind: str


@dataclass(frozen=True)
class Move:
    """`path` is the squares to click: none for a pass, one to place or drop, more to move.

    `taken` is the squares of the pieces captured or flipped. `drop` is the kind of piece that
    leaves the hand, and `promotion` the kind that the piece becomes.
    """

    code: int
    name: str
    path: tuple[Square, ...] = ()
    taken: tuple[Square, ...] = ()
    drop: str | None = None
    promotion: str | None = None
    label: str = ""
    """What the picture calls it, if not by its `name`."""

    @property
    def title(self) -> Text:
        """How sentences and tables name it."""
        return Text("pass") if self.name == "pass" else Text("{text}", text=self.label or self.name)

    @property
    def origin(self) -> Square | None:
        return self.path[0] if len(self.path) > 1 else None

    @property
    def target(self) -> Square | None:
        return self.path[-1] if self.path else None


class GameResult(NamedTuple):
    winner: int | None
    reason: Text


class Term(NamedTuple):
    key: str
    title: Text
    weight: float


class TermValue(NamedTuple):
    """`amount` is one side's count less the other's."""

    title: Text
    amount: float
    weight: float

    @property
    def value(self) -> float:
        return self.amount * self.weight + 0.0


class Game(ABC):
    name: str
    sides: tuple[Text, Text]
    size: tuple[int, int]  # Columns and rows.
    style: BoardStyle
    piece_names: ClassVar[Mapping[str, Text]]  # By kind.
    hand_kinds: tuple[str, ...] = ()
    opening: str
    terms: tuple[Term, ...]
    endings: tuple[Text, ...]
    levels: tuple[Strength, Strength, Strength]  # Easy, medium and hard.
    depth: int  # Deep enough to be worth watching, and quick even for minimax.
    extension = 0  # The plies that quiescence may add; 0 where it does not apply.
    most_moves: int
    root_mover = MAX  # Who the side to move is when a search starts.
    unit = 1  # What the rules' scores are divided by.
    win: float = 1000  # What a win is worth in an average: above any usual evaluation.
    simulations = 10_000  # The usual effort of Monte Carlo tree search.
    playout_plies = 300  # A playout that lasts longer is judged by the evaluation.
    has_chance = False
    has_check = False
    must_jump = False  # Whether a capture is compulsory.
    counts_discs = False  # Whether the score is the number of pieces.
    numbered_plies = False  # Whether a list of moves numbers each ply, and not each pair.
    own_evaluation: Callable[[Position], float] | None = None
    """On a copy of the game, a user's value for the mover. The loop asks it in place of terms."""

    @cached_property
    def kinds(self) -> tuple[str, ...]:
        return tuple(self.piece_names)

    @abstractmethod
    def _parse(self, text: str) -> Position:
        """Read a position in the game's usual notation, with nothing after it."""

    @abstractmethod
    def format(self, position: Position) -> str: ...

    @abstractmethod
    def arrange(self, pieces: Mapping[Square, Piece], mover: int, hands: Hands = ()) -> Position:
        """The position that a user has set up, or InputError if it cannot be played."""

    @abstractmethod
    def pieces(self, position: Position) -> dict[Square, Piece]: ...

    @abstractmethod
    def square_name(self, square: Square) -> str:
        """Empty for a square that is never used."""

    @abstractmethod
    def move(self, position: Position, code: int) -> Move:
        """Describe a legal move, given as the search knows it."""

    @abstractmethod
    def play(self, position: Position, move: Move) -> Position:
        """The position after one of its legal moves."""

    @abstractmethod
    def rules(self, position: Position, plies: int = 2) -> GameRules:
        """Fresh rules with this position at ply 0."""

    @abstractmethod
    def reached(self, rules: Any, root: Position, ply: int) -> Position:
        """The position that a search from `root` has reached with these rules, to be looked at."""

    def parse(self, text: str) -> Position:
        """Read a position, or raise InputError.

        Moves may follow, as engines are told them: `position startpos moves e2e4 e7e5`.
        """
        text = re.sub(r"(?i)^(position )?(s?fen )?", "", " ".join(text.split()))
        # After a semicolon or a quote, the word would be part of a comment.
        played = re.fullmatch(r'(?i)([^;"]*?) moves( .*|)', text)
        start, moves = played.groups() if played else (text, "")
        position = self._parse(self.opening if start.lower() == "startpos" else start)
        for number, name in enumerate(moves.split(), 1):
            position = self.play(position, self.parse_ply(position, name, number))
        return position

    def parse_ply(self, position: Position, text: str, number: int) -> Move:
        """A move of a list, with its place in the list named in any error."""
        try:
            return self.parse_move(position, text)
        except InputError as error:
            raise InputError(Text("Ply {n}: {cause}", n=number, cause=error.text)) from error

    def start(self) -> Position:
        return self.parse(self.opening)

    def hands(self, position: Position) -> Hands:
        return {}, {}

    def checked(self, position: Position) -> Square | None:
        """The square of a king that is in check."""
        return None

    def winning_lines(self, position: Position) -> list[tuple[Square, Square]]:
        """The two ends of each row of pieces that has won the game."""
        return []

    def moves(self, position: Position) -> list[Move]:
        """The legal moves: none once the game is over."""
        return [] if self.outcome(position) else self._playable(position)

    def parse_move(self, position: Position, text: str) -> Move:
        """Find a move by name. Records may play on past a draw that nobody claimed."""
        for move in self._playable(position):
            if move.name.lower() == text.strip().lower():
                return move
        raise illegal(text)

    def outcome(self, position: Position) -> GameResult | None:
        rules = self.rules(position)
        ending = rules.ending(0)
        if ending == GOES_ON:
            return None
        score = rules.score(0, ending)
        winner = None if score == 0 else position.mover if score > 0 else 1 - position.mover
        return GameResult(winner, self.endings[ending - 1])

    def weights(self, changed: Mapping[str, float]) -> list[float]:
        usual = {term.key: term.weight for term in self.terms}
        for key in changed:
            if key not in usual:
                raise unknown(key, usual)
        return [float(changed.get(key, weight)) for key, weight in usual.items()]

    def evaluation(
        self, position: Position, side: int, weights: Mapping[str, float] | None = None
    ) -> list[TermValue]:
        """The evaluation term by term, as `side` sees it."""
        rules = self.rules(position)
        rules.measure(0)
        amounts = rules.scratch.terms * (1 if side == position.mover else -1) + 0.0
        rows = zip(self.terms, amounts.tolist(), self.weights(weights or {}), strict=True)
        return [TermValue(term.title, amount, weight) for term, amount, weight in rows]

    def level(self, name: str, position: Position) -> Strength:
        if name not in LEVELS:
            raise unknown(name, LEVELS)
        return self.levels[list(LEVELS).index(name)]

    def longest(self, position: Position) -> int:
        """The most plies that the game can last, if its rules help to solve endings."""
        return NO_END

    def solves(self, position: Position, settings: Settings) -> bool:
        """Whether a search goes straight to the end of the game, with all the help there is."""
        helped = settings.algorithm == "alphabeta" and settings.ordering and settings.table
        deepens = settings.deepening or settings.budgeted
        return helped and not deepens and self.longest(position) <= settings.depth

    def window(self, position: Position, guess: float) -> Window:
        """The α and β with which to test a guess at the result of an ending."""
        return -inf, inf

    def adapt(self, settings: Settings) -> Settings:
        """The settings that a search of this game really uses."""
        return settings

    def show(self, value: float, ply: int = 0) -> Text:
        """A value in a word or two, short enough for a node's label.

        The moves to a win are counted from a node at this ply.
        """
        if not (won := read_win(value)):
            return Text("{value}", value=value)
        if won[0] < ply:  # As α or β can be, which come from another branch.
            return Text("earlier win") if value > 0 else Text("earlier loss")
        if won[0] == ply:
            return Text("win") if value > 0 else Text("loss")
        moves = (won[0] - ply + 1) // 2
        return Text("win in {n}", n=moves) if value > 0 else Text("loss in {n}", n=moves)

    def opponent(self, mover: int) -> int:
        """The player whom expectimax takes for chance, when that one is at the root."""
        return 1 - mover

    def show_probability(self, code: int, probability: float) -> Text:
        """That of a move which chance picks."""
        count = round(1 / probability)
        even = probability == 1 / count and count > 1
        return Text("{value}", value=f"1/{count}" if even else probability)

    def number(self, value: float) -> float:
        """A value as it is given to scripts."""
        return value

    def settled(self, value: float, depth: int) -> bool:
        """Whether this value, found at this depth, is one that no deeper search can change."""
        won = read_win(value)
        return won is not None and won[0] <= depth

    def scratch(self, plies: int, words: int = 0, past: int = 0) -> Scratch:
        moves, hints = np.zeros((2, plies, self.most_moves), np.int64)
        states = np.zeros((plies + past, words), np.int64)
        return Scratch(states, moves, hints, np.zeros(len(self.terms)))

    def _playable(self, position: Position) -> list[Move]:
        rules = self.rules(position)
        codes = rules.scratch.moves[0, : rules.moves(0, ALL)]
        return [self.move(position, code) for code in codes.tolist()]


class CompiledGame(Game):
    """A game whose state is a few integers. Outside a search its rules run interpreted."""

    history_plies = 0  # How many earlier states the rules may look at, as plies below 0.
    make_rules: Callable[[Scratch], GameRules]

    def rules(self, position: Position, plies: int = 2) -> GameRules:
        scratch = self.scratch(plies, len(position.state), len(position.past))
        scratch.states[0] = position.state
        if position.past:
            scratch.states[plies:] = position.past
        return self.make_rules(scratch)

    def reached(self, rules: Any, root: Position, ply: int) -> Position:
        *before, state = map(tuple, rules.scratch.states[: ply + 1].tolist())
        past = (*root.past, *before) if self.history_plies else ()
        return Position(state, root.mover ^ ply & 1, past)

    def play(self, position: Position, move: Move) -> Position:
        rules = self.rules(position)
        rules.play(0, move.code)
        past = (*position.past, position.state)[-self.history_plies :] if self.history_plies else ()
        return Position(tuple(rules.scratch.states[1].tolist()), 1 - position.mover, past)


def left_over(words: str) -> InputError:
    return InputError(Text("“{words}” comes after the end of the position.", words=words))


def illegal(move: str) -> InputError:
    return InputError(Text("“{move}” is not a legal move here.", move=move))
