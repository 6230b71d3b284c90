"""What each node of an exercise tree shows: the search's numbers, or the student's."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property

import numpy as np

from explorer.compiled.arrays import Ints
from explorer.games import trees
from explorer.games.quiz import Answer, Mistake, write_answer
from explorer.games.record import GameRecord
from explorer.games.tree_game import TreeGame
from ui.text import local, say
from ui.views.games.nodes import (
    MOVER_STYLES,
    NodeStyle,
    NodeText,
    describe,
    level_names,
    styles_of,
    text_of,
)


@dataclass(frozen=True, eq=False)
class MarkedTree:
    """`rows` gives each node's row of the record. With no record, `answers` are shown."""

    game: TreeGame
    record: GameRecord | None = None
    rows: Ints = field(default_factory=lambda: np.empty(0, np.int32))
    step: int = 0
    answers: Mapping[trees.Path, Answer] | None = None
    mistakes: Sequence[Mistake] = ()
    algorithm: str = "minimax"
    _texts: dict[int, NodeText] = field(default_factory=dict, init=False)

    @cached_property
    def movers(self) -> Ints:
        return self.game.movers(self.algorithm)

    @cached_property
    def wrong(self) -> set[tuple[trees.Path, str]]:
        return {(mistake.path, mistake.topic) for mistake in self.mistakes}

    def styles(self, nodes: Ints) -> Ints:
        if self.record:
            return styles_of(self.record, self.rows[nodes], self.step)
        if self.answers is None:
            return np.full(len(nodes), NodeStyle.UNSEEN)
        styles = self.shapes(nodes)
        cuts = [path for path, answer in self.answers.items() if answer.cut]
        for index, node in enumerate(nodes.tolist()):
            if any(self.game.paths[node][: len(cut)] == cut for cut in cuts):
                styles[index] = NodeStyle.CUT
        return np.asarray(styles)

    def shapes(self, nodes: Ints) -> Ints:
        return np.where(self.game.inner[nodes], MOVER_STYLES[self.movers[nodes]], NodeStyle.LEAF)

    def level_names(self) -> Sequence[str]:
        game = self.game
        if not game.inner.any():
            return ()
        return level_names(game.ply[game.inner], self.movers[game.inner])

    def text_at(self, node: int) -> NodeText:
        if node not in self._texts:
            numbers = self._numbers_at(node)
            self._texts[node] = numbers._replace(name=self.game.letter(node), notes=())
        return self._texts[node]

    def _numbers_at(self, node: int) -> NodeText:
        path = self.game.paths[node]
        own = trees.subtree(self.game.tree, path)
        if not isinstance(own, tuple):
            return NodeText(local(trees.write(own)))
        if self.record:
            return text_of(self.record, int(self.rows[node]), self.step)
        if self.answers is None:
            return NodeText()
        value, alpha, beta, _ = self.answers.get(path, Answer())
        inks = ["bad" if (path, t) in self.wrong else "ink" for t in ("value", "alpha", "beta")]
        window = (local(write_answer(alpha)) or "?", local(write_answer(beta)) or "?")
        written = (alpha, beta) != (None, None) or "bad" in inks[1:]
        blank = "" if self.styles(np.array([node]))[0] == NodeStyle.CUT else "?"
        return NodeText(
            local(write_answer(value)) or blank, "", window * written, tuple(inks[1:]), inks[0]
        )

    def explain(self, node: int) -> str:
        return describe(self.record, int(self.rows[node]), self.step) if self.record else ""

    def returned_value(self) -> str:
        record, step = self.record, self.step
        if record is None or record.left[row := int(record.current[step])] != step:
            return ""
        # Under a chance node, the probability has that place on the edge.
        label = None if record.show_probability(row) else record.label(row, step)
        return say(label) if label else ""
