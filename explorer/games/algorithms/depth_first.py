"""Runs the loop a slice at a time and a depth at a time, and hands back the record."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import closing
from functools import partial
from math import ceil, inf, isnan

import numpy as np

from explorer.compiled import budget_clock, clock, compiled
from explorer.compiled.callbacks import callback
from explorer.games.algorithms import find_algorithm
from explorer.games.game import Game, Move, Position, Window
from explorer.games.loop import advance
from explorer.games.record import GameRecord, Iteration, Narrator
from explorer.games.settings import SWITCHES, Settings
from explorer.games.structures import tables
from explorer.games.structures.library_rules import LibraryRules, called_back
from explorer.games.structures.recorder import CHANCE, MAX, MIN
from explorer.games.structures.rules import PLIES, RANKED, SOLVING, GameRules
from explorer.progress import Progress

SLICE_SECONDS = 0.003
SMALL_TABLE, LARGE_TABLE = 1 << 14, 1 << 19
SHORT_ENDING = 16  # The most moves for which the small table is enough.
GUESSES = 40  # The most narrow windows that are tried.
SAMPLE, LONG_SEARCH = 1000, 200_000  # Nodes: enough to judge by, and too many to interpret.


def run(
    window: Window,
    narrator: Narrator,
    game: Game,
    position: Position,
    settings: Settings,
    progress: Progress,
    among: Sequence[Move],
) -> GameRecord:
    heeded = find_algorithm(settings.algorithm).switches
    for name in SWITCHES.keys() - heeded:
        settings = settings.switched(name, False)
    with closing(_Driver(window, game, position, settings, progress, among)) as driver:
        interrupted = not driver.run()
    recorder, rounds, seconds = driver.search.recorder, driver.rounds, driver.seconds()
    if game.unit != 1:
        for column in "value", "alpha", "beta":
            recorder.revisions[column][: recorder.counts[0]["revisions"]] /= game.unit
    return GameRecord(game, position, settings, narrator, recorder, rounds, seconds, interrupted)


def _ask(
    game: Game,
    evaluate: Callable[[Position], float],
    root: Position,
    rules: GameRules,
    ply: int,
    _: int,
) -> int:
    rules.scratch.terms[0] = evaluate(game.reached(rules, root, ply))
    return 0


class _Driver:
    def __init__(
        self,
        window: Window,
        game: Game,
        position: Position,
        settings: Settings,
        progress: Progress,
        among: Sequence[Move],
    ) -> None:
        self.game, self.position, self.settings, self.progress = game, position, settings, progress
        self.window = window
        self.deepens = settings.deepening or settings.budgeted
        self.rules = rules = game.rules(position, PLIES)
        self.solves = solves = game.solves(position, settings)
        count = rules.moves(0, SOLVING if solves else RANKED)
        moves, hints = rules.scratch.moves[0, :count], rules.scratch.hints[0, :count]
        order = [moves.tolist().index(move.code) for move in among] or list(range(count))
        self.root_moves, self.root_hints = moves[order], hints[order]
        if isinstance(rules, LibraryRules):
            self.rules = called_back(rules)

        stores = settings.table or (settings.ordering and self.deepens)
        small = rules.moves_left(0) <= SHORT_ENDING if solves else settings.depth < 7
        slots = 1 if not stores else SMALL_TABLE if small else LARGE_TABLE
        roots = settings.depth + 1 if self.deepens else GUESSES + 1 if solves else 1
        rows = settings.keep + game.most_moves + roots * (count + 1)
        self.search = tables.allocate(game.weights(settings.weights), slots, rows)
        self.control = control = self.search.control[0]
        if game.own_evaluation:
            ask = partial(_ask, game, game.own_evaluation, position, rules)
            self.search = self.search._replace(weights=np.ones(1), evaluate=callback(ask))
            control["asks"] = True
        self.counts = self.search.recorder.counts[0]
        control["orders"], control["solves"] = settings.ordering, solves
        control["reuses"], control["stores"] = settings.table, stores
        control["keep"], control["root_moves"] = settings.keep, len(order)
        self._seat_players()
        control["strict"] = settings.cut == "strict"
        control["extension"] = game.extension if settings.quiescence else 0
        self.rounds: list[Iteration] = []
        self.slice = 16
        self.began, self.budget_began = clock(), budget_clock()

    def _seat_players(self) -> None:
        game, control, root = self.game, self.control, self.search.stack[0]
        turn = MIN if self.settings.max_side == 1 - self.position.mover else game.root_mover
        averages = find_algorithm(self.settings.algorithm).averages
        control["averaged"] = game.opponent(turn) if averages else CHANCE
        control["widest"], control["win"] = self.window[1], game.win if averages else inf
        mover = self.rules.mover(tables.NO_MOVE, turn)
        root["side"] = MIN if mover == MIN else MAX
        root["mover"] = CHANCE if mover == control["averaged"] else mover

    def run(self) -> bool:
        """Fill `rounds`. False if the budget ran out during one."""
        settings, finished = self.settings, True
        for depth in range(1 if self.deepens else settings.depth, settings.depth + 1):
            finished = self._round(depth)
            if not finished or self.rounds[-1].solved:
                break
        if not self.rounds:
            # There must be a move, and one ply without quiescence is very quick.
            self.control["extension"] = 0
            self._round(1, stoppable=False)
        if not finished:  # A last step returns to the depth whose move is played.
            self.search.recorder.add_step(self.rounds[-1].root)
        return finished

    def seconds(self) -> float:
        return clock() - self.began

    def close(self) -> None:
        """Free the board on this thread, as rsshogi demands, even if a traceback keeps `self`."""
        del self.rules
        self.search = self.search._replace(evaluate=np.zeros(1, np.int64))

    def _round(self, depth: int, stoppable: bool = True) -> bool:
        control, root = self.control, self.search.stack[0]
        nodes, leaves = int(self.counts["nodes"]), int(self.counts["leaves"])
        for window in self._windows():
            row = int(self.counts["rows"])
            if not self._search(depth, window, stoppable):
                return False

        value = float(root["value"]) * (-1 if root["side"] == MIN else 1) / self.game.unit + 0.0
        solved = control["evaluations"] == 0 or self.game.settled(value, depth)
        line = self._line(self.search.lines[0, : root["length"]].tolist())
        nodes, leaves = int(self.counts["nodes"]) - nodes, int(self.counts["leaves"]) - leaves
        seconds = self.seconds()
        self.rounds.append(Iteration(depth, value, line, nodes, leaves, seconds, row, bool(solved)))
        return True

    def _windows(self) -> Iterator[Window]:
        """The windows to search with, until one holds the value.

        A narrow window cuts far more. If the value is outside it, the bound is the next guess.
        """
        guess = 0.0
        for _ in range(GUESSES if self.solves and len(self.root_moves) else 0):
            yield (window := self.game.window(self.position, guess))
            guess = float(self.search.stack[0]["value"])
            if window[0] < guess < window[1]:
                return
        yield self.window

    def _search(self, depth: int, window: Window, stoppable: bool) -> bool:
        """Search once from the root. False if the budget runs out."""
        control, root, scratch = self.control, self.search.stack[0], self.rules.scratch
        (root["alpha"], root["beta"]), root["depth"] = window, depth
        root["tried"], root["move"] = tables.UNEXPANDED, tables.NO_MOVE
        scratch.moves[0, : len(self.root_moves)] = self.root_moves
        scratch.hints[0, : len(self.root_hints)] = self.root_hints
        control["ply"] = control["evaluations"] = 0

        limit = (self.settings.nodes if stoppable else None) or np.iinfo(np.int64).max
        while not self._advance(limit):
            spent = self._spent()
            if stoppable and spent >= 1:
                return False
            self.progress(min(spent if self.settings.budgeted else self._searched(), 1.0))
        return True

    def _advance(self, limit: int) -> bool:
        began = clock()
        until = min(int(self.counts["nodes"]) + self.slice, limit)
        with compiled(when=self._will_be_long()):
            done = advance(self.rules, self.search, until)
        if not done:
            growth = SLICE_SECONDS / max(clock() - began, SLICE_SECONDS / 16)
            self.slice = ceil(self.slice * growth)
        return done

    def _will_be_long(self) -> bool:
        """With no window nothing is cut, so the first subtrees foretell the size of the whole."""
        if not isnan(self.window[0]) or self.deepens:
            return False
        return int(self.counts["nodes"]) > max(SAMPLE, LONG_SEARCH * self._searched())

    def _spent(self) -> float:
        """The share of the budget that is used."""
        seconds = (budget_clock() - self.budget_began) / (self.settings.seconds or inf)
        return max(seconds, int(self.counts["nodes"]) / (self.settings.nodes or inf))

    def _searched(self) -> float:
        """The share of this round that is done, were all subtrees the same size."""
        share, width = 0.0, 1.0
        for frame in self.search.stack[: min(self.control["ply"], 4)]:
            width /= int(frame["count"])
            share += (int(frame["tried"]) - 1) * width
        return share

    def _line(self, codes: list[int]) -> tuple[Move, ...]:
        position, line = self.position, []
        for code in codes:
            line.append(self.game.move(position, code))
            position = self.game.play(position, line[-1])
        return tuple(line)
