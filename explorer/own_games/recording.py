"""Makes an ordinary game record of what a user's minimax did, and tells each of its steps."""

from collections.abc import Mapping
from functools import partial
from math import isnan, nan

from explorer.games import trees
from explorer.games.narration import MOVERS
from explorer.games.record import GameRecord, Iteration
from explorer.games.settings import Settings
from explorer.games.structures.recorder import (
    CUT,
    ENDED,
    EXACT,
    INNER,
    MIN,
    NEVER,
    NO_ROW,
    UNKNOWN,
    new_recorder,
)
from explorer.games.structures.tables import NO_MOVE
from explorer.games.tree_game import TreeGame
from explorer.own_games.watching import Watched
from explorer.text import Text, joined


def record_of(game: TreeGame, settings: Settings, seen: Watched, seconds: float) -> GameRecord:
    """A node is left after the last visit below it. Its unvisited children are then cut."""
    writer, visits = _Writer(game, seen), list(seen.visits or [()])
    last = {path[:n]: place for place, path in enumerate(visits) for n in range(len(path) + 1)}
    for place, path in enumerate(visits):
        writer.enter(path)
        for above in (path[:n] for n in range(len(path), -1, -1)):
            is_open = seen.fault and above == seen.stopped_at[: len(above)]
            if last[above] == place and not is_open:
                writer.leave(above)
    if seen.fault:
        writer.stop(seen.stopped_at)

    line, path = [], ()
    while path in writer.best:
        path = writer.best[path]
        line.append(game.move(game.start(), game.numbers[path]))
    nodes, leaves = writer.counts[["nodes", "leaves"]].item()
    value = writer.values.get((), nan)
    whole = Iteration(game.depth, value, tuple(line), nodes, leaves, seconds, 0, not seen.fault)
    lines = {writer.rows[path]: line for path, line in seen.visits.items()}
    ending = seen.fault or Text("The code returns {answer}.", answer=seen.answer)
    narrator = partial(_sentence, lines, ending)
    start, recorder = game.start(), writer.recorder
    record = GameRecord(game, start, settings, narrator, recorder, [whole], seconds, False)
    record.fault = seen.fault
    return record


class _Writer:
    def __init__(self, game: TreeGame, seen: Watched) -> None:
        self.game, self.seen, size = game, seen, len(game.paths)
        self.recorder = new_recorder(size, 2 * size + 1, 3 * size)
        self.counts = self.recorder.counts[0]
        self.rows: dict[trees.Path, int] = {}
        self.tried: dict[trees.Path, list[trees.Path]] = {}
        self.values: dict[trees.Path, float] = {}
        """MAX's."""
        self.best: dict[trees.Path, trees.Path] = {}
        self._turned = _turned_movers(game, seen)

    def enter(self, path: trees.Path) -> None:
        tree, number = trees.subtree(self.game.tree, path), self.game.numbers[path]
        self.counts["nodes"] += 1
        self.recorder.by_ply[len(path)] += 1
        if not isinstance(tree, tuple):
            self.counts["leaves"] += 1
            self.values[path] = tree
        parent, kind = self.rows[path[:-1]] if path else NO_ROW, INNER
        kind = kind if isinstance(tree, tuple) else ENDED
        move = number if path else NO_MOVE
        self.rows[path] = self.recorder.enter(parent, move, self.game.mover[number], kind)
        self.tried[path] = []
        if path:
            self.tried[path[:-1]].append(path)
        self._revise(path)

    def leave(self, path: trees.Path) -> None:
        tried = self.tried[path]
        self.counts["cuts"] += bool(self._add_unvisited(path))
        self.recorder.leave(self.rows[path])
        if path in self.seen.values:
            self.values[path] = self.seen.values[path] * (-1 if self._is_turned(path) else 1) + 0.0
        equal = (child for child in tried if self.values.get(child) == self.values.get(path, nan))
        if not path and self.seen.move is not None:
            self.best[path] = chosen = (self.seen.move,)
            self.values.setdefault(path, self.values.get(chosen, nan))
        elif best := next(equal, None):
            self.best[path] = best
        self._revise(path)
        if path:
            self._revise(path[:-1])

    def stop(self, path: trees.Path) -> None:
        """The last step is at a fault. The moves that were still to come have rows, but no step."""
        self.recorder.add_step(self.rows[path])
        for above in (path[:n] for n in range(len(path) + 1)):
            for row in self._add_unvisited(above):
                self.recorder.rows["entered"][row] = NEVER

    def _add_unvisited(self, path: trees.Path) -> list[int]:
        tree, game = trees.subtree(self.game.tree, path), self.game
        children = [(*path, n) for n in range(len(tree) if isinstance(tree, tuple) else 0)]
        numbers = [game.numbers[child] for child in children if child not in self.rows]
        return [self.recorder.add_node(self.rows[path], n, game.mover[n], CUT) for n in numbers]

    def _is_turned(self, path: trees.Path) -> bool:
        return self.game.mover[self.game.numbers[path]] in self._turned

    def _revise(self, path: trees.Path) -> None:
        value = self.values.get(path, nan)
        best = self.rows.get(self.best[path], NO_ROW) if path in self.best else NO_ROW
        bound = UNKNOWN if isnan(value) else EXACT
        revision = self.recorder.revise(self.rows[path], value, bound, best)
        alpha, beta = self.seen.windows.get((path, len(self.tried[path])), (nan, nan))
        alpha, beta = (-beta, -alpha) if self._is_turned(path) else (alpha, beta)
        revision.alpha, revision.beta = alpha + 0.0, beta + 0.0


def _turned_movers(game: TreeGame, seen: Watched) -> tuple[int, ...]:
    """At whose nodes the code's numbers are MIN's: as in negamax, or for a MIN at the root."""
    leaves: dict[trees.Path, set[float]] = {path: set() for path in seen.visits}
    for path in seen.visits:
        if not isinstance(value := trees.subtree(game.tree, path), tuple):
            for length in range(len(path)):
                leaves[path[:length]].add(value)

    def agreeing(movers: tuple[int, ...]) -> int:
        return sum(
            (-value if game.mover[game.numbers[path]] in movers else value) in leaves.get(path, ())
            for path, value in seen.values.items()
        )

    return max([(), (MIN,), *[(MIN, 1 - MIN)] * (game.root_mover == MIN)], key=agreeing)


def _sentence(lines: Mapping[int, int], ending: Text, record: GameRecord, step: int) -> Text:
    """`lines` has the line of code that first came to each row."""
    node, game = int(record.current[step]), record.game
    assert isinstance(game, TreeGame)
    if step == record.steps - 1:
        return ending
    facts: dict[str, object] = {"node": game.letter(max(0, record.code[node]))}
    facts["value"] = record.label(node, step)
    if step == record.entered[node]:
        facts |= {"line": lines.get(node) or "?", "player": MOVERS[record.mover[node]]}
        if record.kind[node] == ENDED:
            said = Text("Line {line} reads the leaf {node}: {value}.", **facts)
        else:
            said = Text("Line {line} asks for the moves of {player} at {node}.", **facts)
    elif facts["value"]:
        said = Text("The code takes {value} as the value of {node}.", **facts)
    else:
        said = Text("The code is done with {node}. Its calls show no value for it.", **facts)
    new = range(record.shown(step - 1), record.shown(step))
    if cut := [game.letter(record.code[row]) for row in new if record.kind[row] == CUT]:
        return joined([said, Text("It never visits {nodes}.", nodes=", ".join(cut[:12]))])
    return said
