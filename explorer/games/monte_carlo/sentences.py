"""One sentence for each step of Monte Carlo tree search. It begins with the name of the phase."""

from explorer.games.monte_carlo.record import MonteCarloRecord
from explorer.games.record import GameRecord
from explorer.games.structures.recorder import ENDED
from explorer.text import Text, joined


def narrate(record: GameRecord, step: int) -> Text:
    assert isinstance(record, MonteCarloRecord)
    phase = record.phase(step)
    if record.move is None:
        return Text("There is no move to make, and the value is {value}.", value=record.value)
    if phase == "start":
        return Text(
            "Start with only the root. Each simulation selects, expands, simulates and backs up."
        )
    if phase == "choose":
        return choice(record)
    tell = {"select": _select, "expand": _expand, "simulate": _simulate, "back-up": _back_up}
    return tell[phase](record, int(record.current[step]), step)


def choice(record: GameRecord) -> Text:
    """Why the search ends with its move."""
    last = record.steps - 1
    return Text(
        "Move {move} has the most visits, {visits:,} of {total:,}, so it is chosen. "
        "Its mean for {side} is {mean}.",
        move=record.line[0].title,
        visits=record.state(record.best_line(last)[1], last).visits,
        total=record.leaves,
        side=record.game.sides[record.max_side],
        mean=record.value,
    )


def _name(record: GameRecord, node: int) -> Text:
    move = record.move_to(node)
    return move.title if move else Text("Start")


def _mover(record: GameRecord, node: int) -> Text:
    return record.game.sides[record.position(node).mover]


def _select(record: MonteCarloRecord, node: int, step: int) -> Text:
    if (parent := int(record.parent[node])) < 0:
        return Text("Select: the root has a move that is not yet tried, so selection stops there.")
    chosen = record.selected(step)
    mean = Text("{value}", value=chosen.mean)
    if record.position(parent).mover != record.max_side:
        mean = Text("(1 − {mean})", mean=record.state(node, step).value)
    return Text(
        "Select: for {side}, move {move} has the highest UCB: "
        "{mean} + {c} × √(ln {total} / {visits}) = {bound}.",
        side=_mover(record, parent),
        move=_name(record, node),
        mean=mean,
        c=float(record.settings.exploration),
        total=record.state(parent, step).visits,
        visits=chosen.visits,
        bound=chosen.bound,
    )


def _expand(record: MonteCarloRecord, node: int, step: int) -> Text:
    if record.entered[node] == step:
        return Text(
            "Expand: {side} has not tried move {move} here, so it joins the tree.",
            side=_mover(record, record.parent[node]),
            move=_name(record, node),
        )
    if record.kind[node] == ENDED:
        return Text("Expand: the game is over here, so there is no move to add.")
    return Text("Expand: the tree may go no deeper, so no move is added.")


def _simulate(record: MonteCarloRecord, node: int, step: int) -> Text:
    moves, end, result = record.playout(step)
    side = record.game.sides[record.max_side if result else 1 - record.max_side]
    if not moves:
        played = Text("Simulate: there is nothing left to play.")
    else:
        played = Text("Simulate: both sides play at random. Moves: {n}.", n=len(moves))
    if record.game.outcome(end):
        told = Text("The game is drawn.") if result == 0.5 else Text("{side} wins.", side=side)
    elif result == 0.5:
        told = Text("The evaluation is then level, which counts as a draw.")
    else:
        told = Text("The evaluation then favours {side}, which counts as a win.", side=side)
    return joined([played, told])


def _back_up(record: MonteCarloRecord, node: int, step: int) -> Text:
    first = record.path(record.leaf_at(step))[1]
    state = record.state(first, step)
    return Text(
        "Back up: each node on the way gains a visit, and {result} for {side}. "
        "The mean of move {move} is now {wins} / {visits} = {mean}.",
        result=float(record.simulations["result"][record.simulation_at(step)]),
        side=record.game.sides[record.max_side],
        move=_name(record, first),
        wins=round(2 * state.value * state.visits) / 2,
        visits=state.visits,
        mean=state.value,
    )
