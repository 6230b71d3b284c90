"""Alpha-beta: the loop of `explorer.games.loop`, from the window α = −∞, β = ∞."""

from functools import partial
from math import inf

from explorer.games.algorithms import GameAlgorithm, pseudocode
from explorer.games.algorithms.depth_first import run
from explorer.games.narration import back_up, entry_facts, exit_facts, step_sentence
from explorer.games.record import GameRecord
from explorer.games.structures.recorder import CUT, MAX
from explorer.search.steps import Guarantees
from explorer.text import Text


def _descend(record: GameRecord, node: int, step: int) -> Text:
    state = record.state(node, step)
    return Text(
        "{player} tries move {move}, handing down α = {alpha} and β = {beta}.",
        alpha=record.show(state.alpha, node),
        beta=record.show(state.beta, node),
        **entry_facts(record, node, step),
    )


def _ascend(record: GameRecord, node: int, step: int) -> Text:
    parent, newest = int(record.parent[node]), record.shown(step) - 1
    if record.kind[newest] == CUT and record.entered[newest] == step:
        return _cut(record, parent, step)
    before, after = record.state(parent, step - 1), record.state(parent, step)
    facts, whole = exit_facts(record, node, step), not record.partial[node]
    closed = whole and before.alpha < before.beta and after.alpha == after.beta
    if closed and record.settings.cut == "strict":
        return Text(
            "Move {move} gives {value}, so α = β = {best}. That is no cut: a cut needs α > β.",
            **facts,
        )
    if whole and after.alpha > before.alpha:
        return Text("Move {move} gives {value}, MAX's best so far, so α rises to {best}.", **facts)
    if whole and after.beta < before.beta:
        return Text("Move {move} gives {value}, MIN's best so far, so β falls to {best}.", **facts)
    return back_up(record, node, step)


def _cut(record: GameRecord, node: int, step: int) -> Text:
    state = record.state(node, step)
    alpha, beta = record.show(state.alpha, node), record.show(state.beta, node)
    if record.mover[node] == MAX:
        return Text(
            "Cut: MAX can get {value} here, but MIN already has β = {beta} elsewhere and need "
            "never come this way, so the other moves do not matter.",
            value=alpha,
            beta=beta,
        )
    return Text(
        "Cut: MIN can hold this to {value}, but MAX already has α = {alpha} elsewhere and need "
        "never come this way, so the other moves do not matter.",
        value=beta,
        alpha=alpha,
    )


ALGORITHM = GameAlgorithm(
    run=partial(run, (-inf, inf), partial(step_sentence, _descend, _ascend)),
    finds_minimax_value=True,
    averages=False,
    samples=False,
    cuts=True,
    switches=("ordering", "table", "quiescence"),
    recommended=("ordering", "table", "quiescence"),
    panels=("plot", "deepening"),
    quiz_topics=("value", "alpha", "beta", "cut"),
    listing=pseudocode.listing,
    acting=pseudocode.acting,
    guarantees=Guarantees(
        pseudocode.COMPLETE,
        pseudocode.OPTIMAL,
        Text("O(b^m), or its square root in the best order"),
        pseudocode.MEMORY,
    ),
)
