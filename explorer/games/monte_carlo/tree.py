"""The arrays in which a Monte Carlo search lives between slices, and how it writes its record.

The root is node 0, and a simulation adds at most one node. The first simulations are recorded,
and while they are, a node's number is also its row in the record.
"""

from math import nan
from typing import Any, NamedTuple

from explorer.compiled import inline
from explorer.compiled.arrays import struct
from explorer.games.hidden.chance import SplitMix
from explorer.games.structures.recorder import ENDED, EXACT, INNER, MAX, MIN, NO_ROW, Recorder

NONE = NO_ROW
NODE = struct(
    move="i8",
    wins="f8",  # For the player who made the move. A draw is half a win.
    visits="i4",
    parent="i4",
    child="i4",  # The newest. The others follow by `sibling`.
    sibling="i4",
    best="i4",  # The child with the most visits, and among those the most wins.
    untried="i2",  # How many moves have no child yet, or UNLISTED.
    ended="?",
)
UNLISTED = -1
SIMULATION = struct(
    result="f8",  # MAX's.
    last_move="i8",  # Where its playout ends in `playouts`.
    last_step="i4",
    leaf="i4",
)
CONTROL = struct(
    exploration="f8",
    simulations="i8",
    keep="i8",
    playout_plies="i8",
    played="i8",
    root_mover="i8",
    root_moves="i8",
)


class MonteCarloState(NamedTuple):
    control: Any  # One CONTROL.
    nodes: Any
    weights: Any
    random: SplitMix
    recorder: Recorder
    simulations: Any  # A SIMULATION for each that is recorded.
    playouts: Any  # Their random moves, end to end.


@inline
def mover_at(search: MonteCarloState, ply: int) -> int:
    return MIN if (ply + search.control[0].root_mover) & 1 else MAX


@inline
def note_expansion(search: MonteCarloState, leaf: int, ply: int) -> None:
    """Take the step of expansion, which adds no node where the game is over."""
    recorder, node = search.recorder, search.nodes[leaf]
    if leaf < recorder.counts[0].rows:
        recorder.add_step(leaf)
    else:
        recorder.enter(
            node.parent, node.move, mover_at(search, ply), ENDED if node.ended else INNER
        )


@inline
def note_numbers(search: MonteCarloState, index: int) -> None:
    """Record a node's visits, and its mean for MAX."""
    node, recorder = search.nodes[index], search.recorder
    wins = node.wins if recorder.rows[index].mover == MIN else node.visits - node.wins
    best = node.best if node.best < recorder.counts[0].rows else NONE
    mean = wins / node.visits if node.visits else nan
    recorder.revise(index, mean, EXACT, best).visits = node.visits
