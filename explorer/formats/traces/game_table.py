"""The trace of minimax or alpha-beta: a row a step, with the node whose numbers the step set."""

from collections.abc import Callable, Iterator, Sequence
from math import isnan
from typing import NamedTuple

from explorer.formats.traces.trace_table import Heading, Row, check_columns
from explorer.games.algorithms import find_algorithm
from explorer.games.narration import MOVERS
from explorer.games.record import GameRecord
from explorer.games.settings import Settings
from explorer.games.structures.recorder import CUT, INNER, QUIESCENT
from explorer.games.tree_game import TreeGame
from explorer.progress import Progress, unwatched
from explorer.text import Digits, Text

COLUMNS = {
    "player": (Text("Player"), "l"),
    "event": (Text("What happens"), "l"),
    "parent": (Text("Parent"), "l"),
    "path": (Text("Path"), "l"),
    "alpha": (Text("{text}", text="α"), "r"),
    "beta": (Text("{text}", text="β"), "r"),
    "value": (Text("Value"), "r"),
    "cut": (Text("Cut"), "p"),
}


class GameStep(NamedTuple):
    node: int
    """The node entered, or else the one to which a value is handed up."""
    down: bool
    cut: list[int]


def game_step(record: GameRecord, step: int) -> GameStep:
    node = int(record.current[step])
    down = bool(record.entered[node] == step)
    if not down and record.parent[node] >= 0:
        node = int(record.parent[node])
    new = range(record.shown(step - 1), record.shown(step))
    return GameStep(node, down, [row for row in new if record.kind[row] == CUT])


def usual_columns(settings: Settings) -> list[str]:
    prunes = find_algorithm(settings.algorithm).cuts
    return ["player", "event", *["alpha", "beta"] * prunes, "value", *["cut"] * prunes]


def game_rows(
    record: GameRecord,
    steps: Sequence[int],
    say: Callable[[Text], str] = str,
    progress: Progress = unwatched,
    columns: Sequence[str] | None = None,
) -> Iterator[Row]:
    """The headings, then the steps. α, β and the value are the node's after the step."""
    columns = check_columns(usual_columns(record.settings) if columns is None else columns, COLUMNS)
    chosen = [(Text("Step"), "r"), (Text("Node"), "l"), *(COLUMNS[name] for name in columns)]
    yield [Heading(say(title), align) for title, align in chosen]

    def name(row: int) -> str:
        if isinstance(record.game, TreeGame):
            return record.game.letter(max(0, record.code[row]))
        move = record.move_to(row)
        return say(move.title if move else Text("Start"))

    for index, step in enumerate(steps):
        progress(index / len(steps))
        node, down, cut = game_step(record, step)
        now, label = record.state(node, step), record.label(node, step)
        inner, source = record.kind[node] in (INNER, QUIESCENT), int(record.current[step])
        event = Text("Visit") if down else Text("Finish")
        if source != node:
            value = record.label(source, step) or ""
            event = Text("{node} returns {value}", node=name(source), value=value)
        bounds = (now.alpha, now.beta) if inner and not isnan(now.alpha) else ()
        alpha, beta = [say(record.show(bound, node)) for bound in bounds] or ("", "")
        cells = {
            "player": say(MOVERS[record.mover[node]]) if inner else "",
            "event": say(event),
            "parent": name(record.parent[node]) if record.parent[node] >= 0 else "",
            "path": " → ".join(map(name, record.path(node))),
            "alpha": Digits(alpha),
            "beta": Digits(beta),
            "value": Digits(say(label) if label else ""),
            "cut": ", ".join(map(name, cut)),
        }
        yield [str(step), name(node), *(cells[column] for column in columns)]
