"""Runs the loop a slice at a time, makes room for it, and hands back the record."""

from collections.abc import Sequence
from contextlib import closing
from typing import Any

import numpy as np

from explorer.compiled import budget_clock, clock
from explorer.compiled.arrays import grown
from explorer.games.game import Game, Move, Position
from explorer.games.hidden.chance import new_rng
from explorer.games.monte_carlo import tree
from explorer.games.monte_carlo.loop import advance
from explorer.games.monte_carlo.record import MonteCarloRecord
from explorer.games.monte_carlo.sentences import narrate
from explorer.games.record import Iteration
from explorer.games.settings import MAX_SIMULATIONS, Settings
from explorer.games.structures.library_rules import LibraryRules, called_back
from explorer.games.structures.recorder import ENDED, INNER, MAX, MIN, NO_ROW, new_recorder
from explorer.games.structures.rules import ALL, GOES_ON, MAX_DEPTH, PLIES
from explorer.progress import Progress

SLICE_SECONDS, LARGEST_SLICE = 0.003, 1024
MOST_STEPS = MAX_DEPTH + 4
"""Of one simulation."""


def run(
    game: Game, position: Position, settings: Settings, progress: Progress, among: Sequence[Move]
) -> MonteCarloRecord:
    with closing(_Driver(game, position, settings, among)) as driver:
        seconds = driver.run(progress)
    search, control = driver.search, driver.search.control[0]
    recorder, counts = search.recorder, search.recorder.counts[0]
    recorded = min(control["simulations"], control["keep"])
    recorder.rows[0]["partial"] = recorded < control["simulations"]
    line, node, reached = [], search.nodes[0], position
    while node["best"] != tree.NONE:
        node = search.nodes[node["best"]]
        line.append(game.move(reached, int(node["move"])))
        reached = game.play(reached, line[-1])
    value, depth = driver.value(), int(np.flatnonzero(recorder.by_ply)[-1])
    nodes, leaves = int(counts["nodes"]), int(counts["leaves"])
    result = Iteration(depth, value, tuple(line), nodes, leaves, seconds, 0, not line)
    record = MonteCarloRecord(game, position, settings, narrate, recorder, [result], seconds, False)
    record.simulations = search.simulations[:recorded]
    record.playouts = search.playouts[: control["played"]]
    return record


class _Driver:
    def __init__(
        self, game: Game, position: Position, settings: Settings, among: Sequence[Move]
    ) -> None:
        self.game, self.position, self.settings = game, position, settings
        self.rules = rules = game.rules(position, PLIES + game.playout_plies)
        ended = rules.ending(0) != GOES_ON
        moves = rules.scratch.moves[0, : rules.moves(0, ALL)].tolist()
        moves = [code for code in moves if not among or code in {move.code for move in among}]
        rules.scratch.moves[0, : len(moves)] = moves
        if isinstance(rules, LibraryRules):
            self.rules = called_back(rules)

        self.search = search = tree.MonteCarloState(
            np.zeros(1, tree.CONTROL),
            np.zeros(1, tree.NODE),
            np.array(game.weights(settings.weights)),
            new_rng(),
            new_recorder(1, 2, 1),
            np.empty(0, tree.SIMULATION),
            np.empty(0, np.int64),
        )
        control, recorder = search.control[0], search.recorder
        control["exploration"], control["playout_plies"] = settings.exploration, game.playout_plies
        control["root_mover"] = MIN if settings.max_side == 1 - position.mover else MAX
        # The first simulations add the root's children, which say why a move was chosen.
        control["root_moves"], control["keep"] = len(moves), max(settings.keep, len(moves))
        search.random.state[0] = settings.seed
        none = tree.NONE
        search.nodes[0] = -1, 0, 0, none, none, none, none, tree.UNLISTED, ended
        recorder.counts[0]["nodes"] = recorder.by_ply[0] = 1
        recorder.enter(NO_ROW, -1, control["root_mover"], ENDED if ended else INNER)

    def run(self, progress: Progress) -> float:
        """Returns the seconds that it took."""
        settings, control = self.settings, self.search.control[0]
        wanted = MAX_SIMULATIONS if settings.seconds else settings.simulations
        wanted = min(wanted or self.game.simulations, settings.nodes or MAX_SIMULATIONS)
        began = now = clock()
        budget_began = budget_clock()
        size, spent = 1, float(self.search.nodes[0]["ended"])
        while spent < 1:
            progress(spent)
            until = int(min(control["simulations"] + size, wanted))
            self._make_room(until)
            advance(self.rules, self.search, until, False)
            before, now = now, clock()
            size = min(2 * size, LARGEST_SLICE) if now - before < SLICE_SECONDS else size // 2 or 1
            timed = (budget_clock() - budget_began) / (settings.seconds or np.inf)
            spent = max(until / wanted, timed)
        if control["simulations"]:
            self.search.recorder.leave(0)
        if control["simulations"] > control["keep"]:
            advance(self.rules, self.search, 0, True)
        return clock() - began

    def value(self) -> float:
        """MAX's mean after the chosen move; or in a finished game, its result."""
        nodes, is_max = self.search.nodes, self.search.control[0]["root_mover"] == MAX
        if outcome := self.game.outcome(self.position):
            won = outcome.winner == self.position.mover
            return 0.5 if outcome.winner is None else float(won == is_max)
        wins, visits = nodes[nodes[0]["best"]][["wins", "visits"]].item()
        return float((wins if is_max else visits - wins) / visits)

    def close(self) -> None:
        """Free the board on this thread, as rsshogi demands, even if a traceback keeps `self`."""
        del self.rules

    def _make_room(self, until: int) -> None:
        """For the worst that the simulations up to that one can do, and for the last step."""
        search, recorder = self.search, self.search.recorder
        control, counts = search.control[0], recorder.counts[0]
        kept = min(until, control["keep"])
        new = max(0, kept - control["simulations"])
        recorder = recorder._replace(
            rows=_room(recorder.rows, counts["rows"], new),
            steps=_room(recorder.steps, counts["steps"], new * MOST_STEPS + 1),
            revisions=_room(recorder.revisions, counts["revisions"], new * MOST_STEPS + kept + 1),
        )
        self.search = search._replace(
            nodes=_room(search.nodes, counts["nodes"], until - control["simulations"]),
            recorder=recorder,
            simulations=_room(search.simulations, kept - new, new),
            playouts=_room(search.playouts, control["played"], new * control["playout_plies"]),
        )


def _room(array: Any, used: int, more: int) -> Any:
    return array if used + more <= len(array) else grown(array, 2 * (used + more), used)
