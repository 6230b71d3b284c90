"""Search trees and game trees, for LaTeX's `forest` package."""

from collections import defaultdict
from collections.abc import Sequence
from math import isnan
from typing import NamedTuple

import numpy as np

from explorer.domains.puzzle.problem import Puzzle
from explorer.formats.figures.puzzle import board_table
from explorer.formats.figures.tikz import (
    STANDING,
    TikzFigure,
    check_limit,
    node_numbers,
    round_nodes,
)
from explorer.games import trees
from explorer.games.record import GameRecord
from explorer.games.structures.recorder import CHANCE, INNER, QUIESCENT
from explorer.games.tree_game import TreeGame
from explorer.search.moment import Moment
from explorer.search.node_states import node_states
from explorer.text import Text

MOST_NODES, MOST_LEAVES, MOST_LEVELS = 300, 150, 40
MOVERS = "max node", "min node", "chance node"


class Branch(NamedTuple):
    """A node, with the edge that leads to it. Parents come before their children."""

    number: int
    parent: int
    name: str
    lines: Sequence[str]
    """In LaTeX."""
    options: str


def draw_search_tree(figure: TikzFigure, moment: Moment) -> None:
    run, nodes = moment.run, round_nodes(moment)
    check_limit(len(nodes), MOST_NODES, Text("nodes"))
    branches: list[Branch] = []
    route = set(moment.route.tolist())
    for node, kind in zip(nodes.tolist(), node_states(moment, nodes).tolist(), strict=True):
        head = figure.text(run.label(node))
        if isinstance(run.problem, Puzzle):
            head = r"\tabcolsep=3pt" + board_table(run.problem, int(run.record.state[node]))
        options = figure.style("card", STANDING[kind], "current" * (node == moment.current))
        parent = int(run.record.parent[node])
        if node in route and parent >= 0:
            options += f", edge={figure.style('route')}"
        lines = [head, *map(figure.text, node_numbers(moment, node))]
        branches.append(Branch(node, parent, f"n{len(branches) + 1}", lines, options))
    _draw(figure, branches)


def draw_exercise_tree(
    figure: TikzFigure, game: TreeGame, record: GameRecord | None, step: int
) -> None:
    """The whole tree, with what is under a cut too. With no record, only leaves have values."""
    check_limit(len(game.paths), MOST_NODES, Text("nodes"))
    rows = game.rows(record) if record else np.zeros(len(game.paths), int)
    branches, movers = [], game.movers(record.settings.algorithm) if record else game.mover
    for node, (path, row) in enumerate(zip(game.paths, rows.tolist(), strict=True)):
        own, parent = trees.subtree(game.tree, path), int(game.parent[node])
        lines, options = [game.letter(node)], figure.style(MOVERS[movers[node]])
        if not isinstance(own, tuple):
            lines.append(_value(figure, trees.write(own)))
            options = figure.style("leaf node")
        elif record and (numbers := _numbers(figure, record, row, step)):
            lines += numbers
        if record:
            options += _marks(figure, record, row, step, parent >= 0 and rows[parent] == row)
        if parent >= 0 and movers[parent] == CHANCE:
            options += _probability(figure, game.probability(node))
        branches.append(Branch(node, parent, game.letter(node), lines, options))
    _draw(figure, branches)


def draw_game_tree(figure: TikzFigure, record: GameRecord, step: int) -> None:
    """The nodes that a board game's search has come to. Of several depths, the one on show."""
    rows = range(record.path(record.current[step])[0], record.shown(step))
    check_limit(len(rows), MOST_NODES, Text("nodes"))
    branches: list[Branch] = []
    for row in rows:
        move, inner = record.move_to(row), record.kind[row] in (INNER, QUIESCENT)
        lines = [figure.text(move.name)] if move else []
        options = figure.style(MOVERS[record.mover[row]] if inner else "leaf node")
        options += _marks(figure, record, row, step, False)
        if probability := record.show_probability(row):
            options += _probability(figure, str(probability))
        lines += _numbers(figure, record, row, step)
        branches.append(
            Branch(row, int(record.parent[row]), f"n{len(branches) + 1}", lines, options)
        )
    _draw(figure, branches)


def _value(figure: TikzFigure, text: str) -> str:
    return rf"\textbf{{{figure.text(text.replace('-', '−'))}}}"


def _probability(figure: TikzFigure, text: str) -> str:
    """The option that writes it on the edge above a node."""
    return f", edge label={{node[{figure.style('probability')}] {{{figure.text(text)}}}}}"


def _numbers(figure: TikzFigure, record: GameRecord, row: int, step: int) -> list[str]:
    """A node's value, and under it α and β, or its visits."""
    label, now = record.label(row, step), record.state(row, step)
    lines = [_value(figure, str(label))] if label else []
    lines += [rf"\scriptsize$n$={now.visits}"] * bool(now.visits)
    if record.kind[row] in (INNER, QUIESCENT) and not isnan(now.alpha):
        for name, bound in ("alpha", now.alpha), ("beta", now.beta):
            text = figure.text(str(record.show(bound, row)).replace("-", "−"))
            lines.append(rf"\scriptsize$\{name}$={text}")
    return lines


def _marks(figure: TikzFigure, record: GameRecord, row: int, step: int, under_cut: bool) -> str:
    """Further options: for a node that was cut, on the best line, or current."""
    if record.state(row, step).cut:
        mark = rf", edge label={{node[{figure.style('cut mark')}] {{$\|$}}}}"
        return f", {figure.style('pruned')}, edge=pruned" + mark * (not under_cut)
    options = f", edge={figure.style('route')}" if row in record.line_at(step)[1:] else ""
    if row == record.current[step] and step < record.steps - 1:
        options += f", {figure.style('current')}"
    return options


def _draw(figure: TikzFigure, branches: Sequence[Branch]) -> None:
    children, levels = defaultdict(list), {-1: 0}
    for branch in branches:
        children[branch.parent].append(branch)
        levels[branch.number] = levels[branch.parent] + 1
    check_limit(max(levels.values()), MOST_LEVELS, Text("levels"))
    leaves = sum(branch.number not in children for branch in branches)
    check_limit(leaves, MOST_LEAVES, Text("leaves"))

    def add(branch: Branch, depth: int) -> None:
        text, below = r"\\".join(branch.lines), children.get(branch.number, [])
        line = f"{'  ' * depth}[{{{text}}}, name={branch.name}, {branch.options}"
        figure.add(line + "]" * (not below))
        for child in below:
            add(child, depth + 1)
        figure.lines[-1] += "]" * bool(below)

    figure.package = "forest"
    for root in children[-1]:  # A bidirectional search has two.
        figure.add(
            r"\begin{forest}",
            r"  for tree={align=center, font=\small, inner sep=3pt, s sep=2mm, l sep=11mm,",
            "    tier/.option=level, anchor=center, parent anchor=south, child anchor=north}",
        )
        add(root, 1)
        figure.add(r"\end{forest}\quad" if root is not children[-1][-1] else r"\end{forest}%")
