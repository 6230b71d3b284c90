"""The trace of a game search: a row a step, with the node whose numbers the step set."""

from collections.abc import Callable, Iterator, Sequence
from math import isnan
from typing import NamedTuple

from explorer.formats.traces.trace_table import Heading, Row, check_columns
from explorer.games.algorithms import find_algorithm
from explorer.games.monte_carlo.record import MonteCarloRecord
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
    "probability": (Text("Probability"), "r"),
    "visits": (Text("Visits"), "r"),
    "ucb": (Text("UCB"), "r"),
    "value": (Text("Value"), "r"),
    "cut": (Text("Cut"), "p"),
}
PHASES = {
    "start": Text("Start"),
    "select": Text("Select"),
    "expand": Text("Expand"),
    "back-up": Text("Back up"),
    "choose": Text("Finish"),
}


class GameStep(NamedTuple):
    node: int
    """The node entered, or else the one to which a value is handed up."""
    down: bool
    cut: list[int]


def game_step(record: GameRecord, step: int) -> GameStep:
    node = int(record.current[step])
    down = bool(record.entered[node] == step)
    if isinstance(record, MonteCarloRecord):
        return GameStep(node, record.phase(step) != "back-up", [])
    if not down and record.parent[node] >= 0:
        node = int(record.parent[node])
    new = range(record.shown(step - 1), record.shown(step))
    return GameStep(node, down, [row for row in new if record.kind[row] == CUT])


def usual_columns(settings: Settings, has_chance: bool = False) -> list[str]:
    algorithm = find_algorithm(settings.algorithm)
    if algorithm.samples:
        return ["event", "path", "visits", "ucb", "value"]
    prunes, odds = algorithm.cuts, ["probability"] * (has_chance or algorithm.averages)
    return ["player", "event", *["alpha", "beta"] * prunes, *odds, "value", *["cut"] * prunes]


def _simulation_cells(record: MonteCarloRecord, step: int) -> dict[str, Text]:
    phase, node = record.phase(step), int(record.current[step])
    if phase == "simulate":
        result = float(record.simulations["result"][record.simulation_at(step)])
        return {"event": Text("Simulate: result {result}", result=result)}
    chosen = record.selected(step) if phase == "select" and node else None
    ucb = {"ucb": Text("{value}", value=chosen.bound)} if chosen else {}
    return {"event": PHASES[phase]} | ucb


def game_rows(
    record: GameRecord,
    steps: Sequence[int],
    say: Callable[[Text], str] = str,
    progress: Progress = unwatched,
    columns: Sequence[str] | None = None,
) -> Iterator[Row]:
    """The headings, then the steps. α, β and the value are the node's after the step."""
    usual = usual_columns(record.settings, record.game.has_chance)
    columns = check_columns(usual if columns is None else columns, COLUMNS)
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
        probability = record.show_probability(source)
        cells = {
            "probability": say(probability) if probability else "",
            "visits": str(now.visits or ""),
            "ucb": "",
            "player": say(MOVERS[record.mover[node]]) if inner else "",
            "event": say(event),
            "parent": name(record.parent[node]) if record.parent[node] >= 0 else "",
            "path": " → ".join(map(name, record.path(node))),
            "alpha": Digits(alpha),
            "beta": Digits(beta),
            "value": Digits(say(label) if label else ""),
            "cut": ", ".join(map(name, cut)),
        }
        if isinstance(record, MonteCarloRecord):
            cells |= {key: say(text) for key, text in _simulation_cells(record, step).items()}
        yield [str(step), name(node), *(cells[column] for column in columns)]
