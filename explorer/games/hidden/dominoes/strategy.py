"""How each level chooses a domino, compiled.

A player is handed a Seat, which holds no hidden tile. The only RoundStates here are sampled ones.
"""

from typing import NamedTuple

import numpy as np

from explorer.compiled import compilable, inline
from explorer.compiled.arrays import Floats, Int64s
from explorer.compiled.machine import count_bits, lowest_bit
from explorer.games.hidden.chance import SplitMix, new_rng
from explorer.games.hidden.dominoes.rules import (
    BONEYARD,
    DRAW,
    EVERY_TILE,
    HAND,
    LEFT,
    MOST_MOVES,
    NOBODY,
    PASS,
    RoundState,
    TableState,
    decode,
    numbers,
    precedence,
    suit,
)
from explorer.games.hidden.levels import EASY, EXPERT, HARD

DOUBLE = 0.5
"""Less than one repeat, so it only settles ties."""
UNANSWERED = -7.0
"""More than the other terms can make up, so the hard level opens such an end only if it must."""
SAMPLES = 1000
"""How many deals the expert samples."""


@compilable
class Clues(NamedTuple):
    """What anyone watching can tell of one hand: for each of its tiles, which it could be.

    The tiles are listed oldest first. An older one was held during every draw and pass that a
    newer one was, so each set lies within the next.
    """

    sets: Int64s

    def size(self) -> int:
        size = 0
        while self.sets[size]:
            size += 1
        return size

    def deal(self) -> None:
        for place in range(len(self.sets)):
            self.sets[place] = EVERY_TILE if place < HAND else 0

    def watch(self, table: TableState, move: int, own: bool) -> None:
        """Learn from a move about to be made on a table, by this hand or by the other."""
        action, tile = decode(move)
        if not table.played:
            for better in range(64):
                if precedence(better) > precedence(tile):
                    self.rule_out(1 << better & EVERY_TILE)
        if not own:
            return
        if action >= DRAW:
            self.rule_out(suit(table.left) | suit(table.right))
            if action != PASS:
                self.sets[self.size()] = EVERY_TILE
            return
        # Remove the oldest tile that it could be. That rules out no hand that is possible.
        place = 0
        while self.sets[place] and not self.sets[place] >> tile & 1:
            place += 1
        while self.sets[place]:
            self.sets[place] = self.sets[place + 1]
            place += 1

    def rule_out(self, tiles: int) -> None:
        for place in range(self.size()):
            self.sets[place] &= ~tiles


def new_clues() -> Clues:
    clues = Clues(np.zeros(HAND + BONEYARD + 1, np.int64))
    clues.deal()
    return clues


class Seat(NamedTuple):
    """All that a player is handed: its own hand, the table, and the clues to the other hand."""

    hand: int
    table: TableState
    clues: Clues


@inline
def terms(level: int, hand: int, table: TableState, move: int) -> tuple[float, float, float]:
    """The parts of a play's score: repeats, a double, and an end that the hand cannot answer."""
    if level == EASY:
        return 0.0, 0.0, 0.0
    high, low = numbers(decode(move)[1])
    repeats = max(count_bits(hand & suit(high)), count_bits(hand & suit(low)))
    rest = hand & ~(1 << decode(move)[1])
    unanswered = level >= HARD and rest != 0 and rest & suit(opened(table, move)) == 0
    return float(repeats), DOUBLE if high == low else 0.0, UNANSWERED if unanswered else 0.0


@inline
def opened(table: TableState, move: int) -> int:
    """The number that a play leaves open."""
    after = table.after(move)
    return after.left if decode(move)[0] == LEFT else after.right


@compilable
class ScoredMoves(NamedTuple):
    """The legal moves and their scores."""

    moves: Int64s
    scores: Floats

    def by_terms(self, level: int, hand: int, table: TableState, count: int, rng: SplitMix) -> int:
        for place in range(count):
            repeats, double, unanswered = terms(level, hand, table, self.moves[place])
            self.scores[place] = repeats + double + unanswered
        return rng.best(self.scores, count)


@compilable
class Chooser(NamedTuple):
    """Chooses moves, with its own random numbers and working arrays."""

    samples: int
    rng: SplitMix
    real: ScoredMoves
    sampled: ScoredMoves
    outcomes: Int64s  # For each move, the play-outs won, those drawn, and the points up.
    boneyard: Int64s

    def choose(self, level: int, seat: Seat) -> int:
        count = seat.table.choices(seat.hand, self.real.moves)
        move: int = self.real.moves[self.score_moves(level, seat, count) if count > 1 else 0]
        return move

    def score_moves(self, level: int, seat: Seat, count: int) -> int:
        """Score the plays listed in `real`, and return the place of the best."""
        if level != EXPERT:
            return self.real.by_terms(level, seat.hand, seat.table, count, self.rng)
        outcomes = self.outcomes
        for place in range(count):
            outcomes[place, 0] = outcomes[place, 1] = outcomes[place, 2] = 0
        for _ in range(self.samples):
            # Every move meets the same deals, so that luck cancels when they are compared.
            state = self.sample_deal(seat)
            for place in range(count):
                winner, points = self.play_out(state.after(self.real.moves[place], self.boneyard))
                outcomes[place, 0] += winner == state.seat
                outcomes[place, 1] += winner == NOBODY
                outcomes[place, 2] += points if winner == state.seat else -points
        for place in range(count):
            self.real.scores[place] = (outcomes[place, 0] + outcomes[place, 1] / 2) / self.samples
        return self.rng.best(self.real.scores, count)

    def sample_deal(self, seat: Seat) -> RoundState:
        """Share the unseen tiles between the other hand and the boneyard, as the clues allow."""
        unseen, other = EVERY_TILE & ~seat.hand & ~seat.table.played, 0
        for place in range(seat.clues.size()):
            other |= 1 << self.pick(unseen & ~other & seat.clues.sets[place])
        unseen &= ~other
        for place in range(seat.table.boneyard):
            self.boneyard[place] = self.pick(unseen)
            unseen &= ~(1 << self.boneyard[place])
        return RoundState(0, seat.hand, other, seat.table)

    def pick(self, tiles: int) -> int:
        for _ in range(self.rng.below(count_bits(tiles))):
            tiles &= tiles - 1
        return lowest_bit(tiles)

    def play_out(self, state: RoundState) -> tuple[int, int]:
        """Finish a sampled round at the hard level, each side seeing only its own hand."""
        scored = self.sampled
        while not state.over():
            hand, table = state.hand, state.table
            count = table.choices(hand, scored.moves)
            place = scored.by_terms(HARD, hand, table, count, self.rng) if count > 1 else 0
            state = state.after(scored.moves[place], self.boneyard)
        return state.result()


def new_chooser(samples: int = SAMPLES) -> Chooser:
    real, sampled = (
        ScoredMoves(np.zeros(MOST_MOVES, np.int64), np.zeros(MOST_MOVES)) for _ in range(2)
    )
    outcomes = np.zeros((MOST_MOVES, 3), np.int64)
    return Chooser(samples, new_rng(), real, sampled, outcomes, np.zeros(BONEYARD, np.int64))
