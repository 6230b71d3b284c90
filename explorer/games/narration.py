"""One plain sentence for each step of a game search, and the sentences that algorithms share."""

from collections.abc import Callable
from functools import reduce
from math import isfinite, isnan

from explorer.games.record import GameRecord
from explorer.games.structures.recorder import (
    BOUNDED,
    CHANCE,
    ENDED,
    EVALUATED,
    EXACT,
    INNER,
    QUIESCENT,
    STAND_PAT,
    TABLE_HIT,
)
from explorer.text import Text, joined

MOVERS = Text("MAX"), Text("MIN"), Text("Chance")
LONGEST_SUM = 5
"""The most terms that a sentence writes out."""

NodeSentence = Callable[[GameRecord, int, int], Text]
"""Of a record, a node and a step."""


def sentence(record: GameRecord, step: int) -> Text:
    if record.interrupted and step == record.steps - 1:
        return Text(
            "The budget is spent, so the move is that of the last finished depth, {depth}: {move}.",
            depth=record.depth,
            move=record.move.title if record.move else "",
        )
    return record.narrator(record, step)


def why_cut(record: GameRecord, node: int) -> Text:
    """Why a node of kind CUT was never visited."""
    return sentence(record, int(record.entered[node]))


def step_sentence(
    descend: NodeSentence, ascend: NodeSentence, record: GameRecord, step: int
) -> Text:
    """`descend` tells of a player's move that is searched further, and `ascend` of its return."""
    node = int(record.current[step])
    if step not in (record.entered[node], record.left[node]):
        return _revisit(record, node, step)
    if record.parent[node] < 0:
        return _root(record, node, step)
    if step == record.left[node]:
        return ascend(record, node, step)
    return _entry(record, node, step) or descend(record, node, step)


def entry_facts(record: GameRecord, node: int, step: int) -> dict[str, object]:
    move = record.move_to(node)
    return {
        "player": MOVERS[record.mover[record.parent[node]]],
        "move": move.title if move else "",
        "value": record.label(node, step),
    }


def exit_facts(record: GameRecord, node: int, step: int) -> dict[str, object]:
    parent = int(record.parent[node])
    return entry_facts(record, node, step) | {
        # Both values count the moves to a win from the parent, unless the game has ended.
        "value": record.label(node, step, node if record.kind[node] == ENDED else parent),
        "best": record.show(record.state(parent, step).value, parent),
    }


def back_up(record: GameRecord, node: int, step: int) -> Text:
    """What a node's value does to its parent's."""
    parent, facts = int(record.parent[node]), exit_facts(record, node, step)
    before, after = record.state(parent, step - 1), record.state(parent, step)
    if record.partial[node]:
        return Text("Move {move} comes to {value}, after more nodes than could be kept.", **facts)
    if record.mover[parent] == CHANCE:
        return _average(record, node, step, facts)
    if isnan(before.value) or after.value != before.value:
        if record.state(node, step).bound != EXACT:
            return Text("Move {move} gives {value}: only a bound, and no use to {player}.", **facts)
        return Text(
            "Move {move} gives {value}, the best for {player} at this node so far.", **facts
        )
    return Text("Move {move} gives {value}, which for {player} is no better than {best}.", **facts)


def expected_sum(record: GameRecord, node: int, step: int) -> Text:
    """The arithmetic of a chance node so far, such as 1/3 × 6 + 2/3 × 9 = 8."""
    children = record.children(node)
    done, terms = children[record.left[children] <= step].tolist(), []
    for child in done[-LONGEST_SUM:]:
        value = record.state(child, step).value
        shown = record.show(value, child)
        shown = Text("({value})", value=shown) if value < 0 else shown
        terms.append(Text("{p} × {value}", p=record.show_probability(child), value=shown))
    if len(done) > LONGEST_SUM:
        terms[:-2] = [Text("{text}", text="…")]
    added = reduce(lambda a, b: Text("{first} + {second}", first=a, second=b), terms)
    total = record.show(record.state(node, step).value, node)
    return Text("{terms} = {total}", terms=added, total=total)


def _average(record: GameRecord, node: int, step: int, facts: dict[str, object]) -> Text:
    parent = int(record.parent[node])
    facts |= {"sum": expected_sum(record, parent, step)}
    if record.left[parent] == step + 1:
        return Text("Move {move} gives {value}. The expected value is {sum}.", **facts)
    return Text("Move {move} gives {value}. The sum so far is {sum}.", **facts)


def _revisit(record: GameRecord, node: int, step: int) -> Text:
    if value := record.label(node, step):
        return Text("The search comes back to this node, whose value is now {value}.", value=value)
    return Text("The search comes back to this node.")


def _root(record: GameRecord, node: int, step: int) -> Text:
    value, depth = record.game.show(record.state(node, step).value), record.depth_at(step)
    if record.kind[node] == ENDED:
        return Text("There is no move to make, and the value is {value}.", value=value)
    if record.entered[node] == step and isfinite((state := record.state(node, step)).alpha):
        return Text(
            "Test a guess at the result: start at the root with α = {alpha} and β = {beta}.",
            alpha=record.show(state.alpha, node),
            beta=record.show(state.beta, node),
        )
    if record.entered[node] == step:
        return Text(
            "Start at the root, with {player} to move, and search to depth {n}.",
            player=MOVERS[record.mover[node]],
            n=depth,
        )
    if record.mover[node] == CHANCE:
        return Text(
            "Chance moves first, so no move is best. The root's value: {value}.", value=value
        )
    move = next((each.line[0].title for each in record.rounds if each.root == node), None)
    if move is None:
        return Text(
            "The root's value is {value}, which is not between α and β. That is the next guess.",
            value=record.label(node, step),
        )
    return Text(
        "At depth {n} the best move is {move}. The root's value: {value}.",
        n=depth,
        value=value,
        move=move,
    )


def _entry(record: GameRecord, node: int, step: int) -> Text | None:
    """None where a player's move leads to an ordinary inner node."""
    kind, facts = record.kind[node], entry_facts(record, node, step)
    if record.mover[record.parent[node]] == CHANCE:
        p = record.show_probability(node)
        said = Text("Chance gives move {move}, with probability {p}.", p=p, **facts)
        if kind == INNER and not isnan(record.state(node, step).alpha):
            return joined([said, Text("An average needs exact values, so α and β start afresh.")])
        return said
    if kind == INNER and record.mover[node] == CHANCE:
        return Text("{player} tries move {move}, where chance decides what comes next.", **facts)
    if kind == ENDED:
        return Text("{player} tries move {move} and reaches an end: {value}.", **facts)
    if kind == EVALUATED:
        return Text(
            "{player} tries move {move}; the search stops here and evaluates: {value}.", **facts
        )
    if kind == TABLE_HIT:
        return Text(
            "{player} tries move {move}, and the table knows this position: {value}.", **facts
        )
    if kind == BOUNDED:
        return Text(
            "{player} tries move {move}, and the rules alone tell enough about it: {value}.",
            **facts,
        )
    if kind == STAND_PAT:
        return Text(
            "{player} tries move {move}, but the other side needs no capture to refute it: "
            "{value}.",
            **facts,
        )
    if kind == QUIESCENT:
        facts["value"] = record.show(record.state(node, step).value, node)
        return Text(
            "{player} tries move {move}; the evaluation says {value}, but captures come next.",
            **facts,
        )
    if record.ply[node] >= record.depth_at(step):
        return Text(
            "{player} tries move {move}, which must be answered, so the search goes on.", **facts
        )
    return None
