"""How the work grows with depth: minimax beside alpha-beta, and the two curves of the textbook."""

from dataclasses import dataclass, replace

import numpy as np

from explorer.games.game import Game, Position
from explorer.games.search import search
from explorer.games.settings import Settings
from explorer.progress import Progress, unwatched


@dataclass(frozen=True)
class Growth:
    """`nodes` has, for each algorithm, the nodes of a search to depth 1, 2, 3 and so on."""

    nodes: dict[str, list[int]]
    branching: float

    def curve(self, share: float) -> list[float]:
        """b^(share·d) at each depth: b^d for a share of 1, and b^(d/2) for a half."""
        deepest = max(map(len, self.nodes.values()))
        return [self.branching ** (share * depth) for depth in range(1, deepest + 1)]


def growth(
    game: Game,
    position: Position,
    settings: Settings,
    seconds: float = 1.0,
    progress: Progress = unwatched,
) -> Growth:
    """Deepen each algorithm to `settings.depth`, or as far as its half of the time allows.

    Alpha-beta keeps the given ordering and table; minimax is plain. Neither has quiescence.
    """
    shared = replace(settings, seconds=seconds / 2, nodes=None, quiescence=False, keep=0)
    shared = replace(shared, own_search=None)
    plain = replace(shared, algorithm="minimax", ordering=False, table=False)
    nodes, branching = {}, 0.0
    deepens = settings.deepening or settings.budgeted
    for half, own in enumerate([plain, replace(shared, algorithm="alphabeta")]):

        def report(share: float, half: int = half) -> None:
            progress((half + share) / 2)

        record = search(game, position, own, report)
        if record.settings.budgeted and (own.ordering or own.table) and not deepens:
            # A round of deepening gains from those before it, which a lone search cannot.
            lone = (replace(own, seconds=None, depth=each.depth) for each in record.rounds)
            nodes[own.algorithm] = [
                search(game, position, one, lambda _: report(1)).nodes for one in lone
            ]
        elif record.settings.budgeted:
            nodes[own.algorithm] = [each.nodes for each in record.rounds]
        else:  # An exercise tree is searched whole, and counted down to each level.
            nodes[own.algorithm] = np.cumsum(record.by_ply)[1:].tolist()
        if own is plain:
            branching = record.rounds[-1].leaves ** (1 / record.depth)
    return Growth(nodes, branching)
