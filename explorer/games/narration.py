"""One plain sentence for each step of a game search."""

from functools import partial
from math import isnan

from explorer.games.record import GameRecord
from explorer.games.structures.tables import (
    CUT,
    ENDED,
    EVALUATED,
    EXACT,
    QUIESCENT,
    RECALLED,
    STOOD,
)
from explorer.text import Text


def sentence(record: GameRecord, step: int) -> Text:
    node = int(record.current[step])
    if record.interrupted and step == record.steps - 1:
        return Text(
            "The budget is spent, so the move is that of the last finished depth, {depth}: {move}.",
            depth=record.depth,
            move=record.move.name if record.move else "",
        )
    if record.parent[node] < 0:
        return _root(record, node, step)
    return _entry(record, node, step) if record.entered[node] == step else _exit(record, node, step)


def why_cut(record: GameRecord, node: int) -> Text:
    """Why a node of kind CUT was never visited."""
    parent = int(record.parent[node])
    state, show = record.state(parent, int(record.entered[node])), partial(record.show, node=parent)
    if record.is_max(parent):
        return Text(
            "Cut: MAX can get {value} here, but MIN already has β = {beta} elsewhere and need "
            "never come this way, so the other moves do not matter.",
            value=show(state.alpha),
            beta=show(state.beta),
        )
    return Text(
        "Cut: MIN can hold this to {value}, but MAX already has α = {alpha} elsewhere and need "
        "never come this way, so the other moves do not matter.",
        value=show(state.beta),
        alpha=show(state.alpha),
    )


def _player(record: GameRecord, node: int) -> Text:
    return Text("MAX") if record.is_max(node) else Text("MIN")


def _root(record: GameRecord, node: int, step: int) -> Text:
    value, depth = record.game.show(float(record.values[node])), record.depth_at(step)
    if record.kind[node] == ENDED:
        return Text("There is no move to make, and the value is {value}.", value=value)
    if record.entered[node] == step:
        return Text("Start at the root, with MAX to move, and search to depth {n}.", n=depth)
    move = next(each.line[0].name for each in record.rounds if each.root == node)
    return Text(
        "At depth {n} the best move is {move}. The root's value: {value}.",
        n=depth,
        value=value,
        move=move,
    )


def _entry(record: GameRecord, node: int, step: int) -> Text:
    show, kind, move = partial(record.show, node=node), record.kind[node], record.move_to(node)
    facts = {
        "player": _player(record, record.parent[node]),
        "move": move.name if move else "",
        "value": record.label(node, step),
    }
    if kind == ENDED:
        return Text("{player} tries move {move} and reaches an end: {value}.", **facts)
    if kind == EVALUATED:
        return Text(
            "{player} tries move {move}; the search stops here and evaluates: {value}.", **facts
        )
    if kind == RECALLED:
        return Text(
            "{player} tries move {move}, and the table knows this position: {value}.", **facts
        )
    if kind == STOOD:
        return Text(
            "{player} tries move {move}, but the other side needs no capture to refute it: "
            "{value}.",
            **facts,
        )
    if kind == QUIESCENT:
        facts["value"] = show(float(record.stand[node]))
        return Text(
            "{player} tries move {move}; the evaluation says {value}, but captures come next.",
            **facts,
        )
    if record.ply[node] >= record.depth_at(step):
        return Text(
            "{player} tries move {move}, which must be answered, so the search goes on.", **facts
        )
    if record.settings.algorithm == "minimax":
        return Text("{player} tries move {move}, and each reply is searched in turn.", **facts)
    return Text(
        "{player} tries move {move}, handing down α = {alpha} and β = {beta}.",
        alpha=show(float(record.alpha[node])),
        beta=show(float(record.beta[node])),
        **facts,
    )


def _exit(record: GameRecord, node: int, step: int) -> Text:
    parent, last = int(record.parent[node]), record.shown(step) - 1
    if record.kind[last] == CUT and record.entered[last] == step:
        return why_cut(record, last)
    before, after = record.state(parent, step - 1), record.state(parent, step)
    move = record.move_to(node)
    facts = {
        "player": _player(record, parent),
        "move": move.name if move else "",
        # Values that are compared are counted from one node, but a game that is over is over.
        "value": record.label(node, step, node if record.kind[node] == ENDED else parent),
        "best": record.show(after.value, parent),
    }
    if record.partial[node]:
        return Text("Move {move} comes to {value}, after more nodes than could be kept.", **facts)
    if after.alpha > before.alpha:
        return Text("Move {move} gives {value}, MAX's best so far, so α rises to {best}.", **facts)
    if after.beta < before.beta:
        return Text("Move {move} gives {value}, MIN's best so far, so β falls to {best}.", **facts)
    if isnan(before.value) or after.value != before.value:
        if record.bound[node] != EXACT:
            return Text("Move {move} gives {value}: only a bound, and no use to {player}.", **facts)
        return Text(
            "Move {move} gives {value}, the best for {player} at this node so far.", **facts
        )
    return Text("Move {move} gives {value}, which for {player} is no better than {best}.", **facts)
