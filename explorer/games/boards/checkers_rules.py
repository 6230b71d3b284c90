"""The rules of American checkers, on bitboards.

Square n is bit n − 1, with a spare bit after every eight, so that each diagonal is a shift of
4 or 5 and a step off the side lands on no square. A move holds its square in 6 bits, its number
of jumps in 4, and then the direction of each step in 2.
"""

from explorer.compiled import compilable, inline
from explorer.compiled.machine import count_bits, lowest_bit
from explorer.games.structures.rules import (
    GOES_ON,
    LOST,
    MINE,
    MUST_ANSWER,
    QUIET,
    THEIRS,
    BasicRules,
    mix,
)

KINGS, SIDE, CLOCK = range(2, 5)  # The words of a state after MINE and THEIRS.
REPEATED, NO_PROGRESS = 2, 3
DRAW_PLIES = 80  # Plies without a capture or a man's move.
STEPS = 4, 5, -4, -5  # Black's men take the first two, and White's the others.


def bit_of(number: int) -> int:
    return number - 1 + (number - 1) // 8


def _mask(*numbers: int) -> int:
    return sum(1 << bit_of(number) for number in numbers)


BOARD = _mask(*range(1, 33))
HOME = _mask(1, 2, 3, 4), _mask(29, 30, 31, 32)
FAR_HALF = _mask(*range(17, 33)), _mask(*range(1, 17))
CENTRE = _mask(10, 11, 14, 15, 18, 19, 22, 23)


@inline
def jumps_of(move: int) -> int:
    return move >> 6 & 15


@inline
def follow(move: int, jumps: int) -> tuple[int, int]:
    """Where a piece stands after the first jumps of a move, and what it has taken."""
    square, taken = move & 63, 0
    for jump in range(jumps):
        step = STEPS[move >> 10 + 2 * jump & 3]
        taken |= 1 << square + step
        square += 2 * step
    return square, taken


@inline
def finish(move: int) -> tuple[int, int]:
    if jumps_of(move):
        return follow(move, jumps_of(move))
    return (move & 63) + STEPS[move >> 10], 0


@inline
def _behind(squares: int, direction: int) -> int:
    """The squares from which a step in this direction lands on one of those given."""
    shift = 4 + (direction & 1)
    return squares >> shift if direction < 2 else squares << shift


@inline
def _around(squares: int) -> int:
    return (squares | squares << 4 | squares << 5 | squares >> 4 | squares >> 5) & BOARD


@compilable
class CheckersRules(BasicRules):
    def movers(self, ply: int, direction: int) -> int:
        """The mover's pieces that may go in a direction."""
        states = self.scratch.states
        forward = direction >> 1 == states[ply, SIDE]
        pieces: int = states[ply, MINE] if forward else states[ply, MINE] & states[ply, KINGS]
        return pieces

    def empty(self, ply: int) -> int:
        mine, theirs = self.sides(ply)
        return BOARD & ~(mine | theirs)

    def steppers(self, ply: int, direction: int) -> int:
        return self.movers(ply, direction) & _behind(self.empty(ply), direction)

    def jumpers(self, ply: int, direction: int) -> int:
        targets: int = self.scratch.states[ply, THEIRS] & _behind(self.empty(ply), direction)
        return self.movers(ply, direction) & _behind(targets, direction)

    def moves(self, ply: int, which: int) -> int:
        moves, count = self.scratch.moves, 0
        jumps = int(self.quietness(ply) == MUST_ANSWER)
        for direction in range(4):
            pieces = self.jumpers(ply, direction) if jumps else self.steppers(ply, direction)
            while pieces:
                moves[ply, count] = lowest_bit(pieces) | jumps << 6 | direction << 10
                self.scratch.hints[ply, count] = 0
                pieces &= pieces - 1
                count += 1
        return self.complete_jumps(ply, count) if jumps else count

    def complete_jumps(self, ply: int, count: int) -> int:
        """Extend each jump until it can go no further; where it forks, list the other way too."""
        moves, index = self.scratch.moves, 0
        while index < count:
            move = moves[ply, index]
            jumps, piece = jumps_of(move), 1 << (move & 63)
            square, taken = follow(move, jumps)
            targets, empty = self.scratch.states[ply, THEIRS] ^ taken, self.empty(ply) | piece
            extended = False
            for direction in range(4):
                origins = _behind(targets & _behind(empty, direction), direction)
                if self.movers(ply, direction) & piece and origins >> square & 1:
                    longer = move + (1 << 6) | direction << 10 + 2 * jumps
                    moves[ply, count if extended else index] = longer
                    count += extended
                    extended = True
            if not extended:
                self.scratch.hints[ply, index] = jumps
                index += 1
        return count

    def play(self, ply: int, move: int) -> None:
        states = self.scratch.states
        square, taken = finish(move)
        origin, target = 1 << (move & 63), 1 << square
        kings, side = states[ply, KINGS], states[ply, SIDE]
        crowned = target if kings & origin else target & HOME[1 - side]
        states[ply + 1, MINE] = states[ply, THEIRS] ^ taken
        states[ply + 1, THEIRS] = states[ply, MINE] ^ origin | target
        states[ply + 1, KINGS] = kings & ~(origin | taken) | crowned
        states[ply + 1, SIDE] = 1 - side
        states[ply + 1, CLOCK] = states[ply, CLOCK] + 1 if kings & origin and not taken else 0

    def occurrences(self, ply: int) -> int:
        states, count = self.scratch.states, 1
        for back in range(4, min(states[ply, CLOCK], DRAW_PLIES) + 1, 2):
            # No man has moved meanwhile, so the kings must match too.
            count += int(self.sides(ply - back) == self.sides(ply))
        return count

    def ending(self, ply: int) -> int:
        able = 0
        for direction in range(4):
            able |= self.steppers(ply, direction) | self.jumpers(ply, direction)
        if not able:
            return LOST
        if self.scratch.states[ply, CLOCK] >= DRAW_PLIES:
            return NO_PROGRESS
        return REPEATED if self.occurrences(ply) >= 3 else GOES_ON

    def measure(self, ply: int) -> None:
        states, terms = self.scratch.states, self.scratch.terms
        mine, theirs = self.sides(ply)
        kings, side = states[ply, KINGS], states[ply, SIDE]
        my_men, their_men = mine & ~kings, theirs & ~kings
        terms[0] = count_bits(my_men) - count_bits(their_men)
        terms[1] = count_bits(mine & kings) - count_bits(theirs & kings)
        terms[2] = count_bits(my_men & HOME[side]) - count_bits(their_men & HOME[1 - side])
        terms[3] = count_bits(mine & CENTRE) - count_bits(theirs & CENTRE)
        terms[4] = count_bits(my_men & FAR_HALF[side]) - count_bits(their_men & FAR_HALF[1 - side])
        # The side that is ahead must trade and give chase, or it will never win.
        lead = count_bits(mine) - count_bits(theirs)
        sign = int(lead > 0) - int(lead < 0)
        chasers, near = (mine & kings, theirs) if lead > 0 else (theirs & kings, mine)
        closeness = 0
        if chasers:
            for _ in range(5):
                near = _around(near)
                closeness += count_bits(chasers & near)
        terms[5] = sign * (24 - count_bits(mine | theirs))
        terms[6] = sign * closeness

    def quietness(self, ply: int) -> int:
        able = 0
        for direction in range(4):
            able |= self.jumpers(ply, direction)
        return MUST_ANSWER if able else QUIET

    def key(self, ply: int) -> int:
        states = self.scratch.states
        key = mix(mix(1, states[ply, MINE]), states[ply, THEIRS])
        return mix(key, states[ply, KINGS] << 1 | states[ply, SIDE])

    def plies_to_draw(self, ply: int) -> int:
        states = self.scratch.states
        plies: int = DRAW_PLIES - states[ply, CLOCK]
        if states[ply, KINGS] & states[ply, MINE] and states[ply, KINGS] & states[ply, THEIRS]:
            return min(plies, 4 * (3 - self.occurrences(ply)))
        return plies
