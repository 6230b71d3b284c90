"""Chooses the figure for a route search, a walk or a game search."""

from collections.abc import Callable, Iterator

from explorer.domains.graph.problem import Graph
from explorer.domains.grid.problem import Grid
from explorer.domains.puzzle.problem import Puzzle
from explorer.domains.world.moment import WalkMoment
from explorer.errors import InputError
from explorer.formats.figures import forest
from explorer.formats.figures.graph import draw_graph
from explorer.formats.figures.grid import draw_grid
from explorer.formats.figures.puzzle import draw_puzzle
from explorer.formats.figures.tikz import TikzFigure
from explorer.formats.figures.world import draw_walk, draw_world
from explorer.games.record import GameRecord
from explorer.games.tree_game import TreeGame
from explorer.search.moment import Moment
from explorer.search.sentences import caveat
from explorer.text import Text

DRAWN = "graph", "grid", "puzzle"
"""The domains whose boards can be written. Any search's tree can."""
NO_BOARD = Text(
    "TikZ can show this problem's search tree, but not its board. Choose the view tree."
)


def route_figure(
    moment: Moment, view: str, bare: bool, black_and_white: bool, say: Callable[[Text], str] = str
) -> Iterator[str]:
    """The lines of a file. `view` is board or tree."""
    figure, problem = TikzFigure(black_and_white), moment.run.problem
    if view == "tree":
        forest.draw_search_tree(figure, moment)
    elif isinstance(problem, Graph):
        draw_graph(figure, problem, moment, bare)
    elif isinstance(problem, Grid):
        draw_grid(figure, problem, moment, bare)
    elif isinstance(problem, Puzzle):
        draw_puzzle(figure, problem, moment, bare, say)
    else:
        raise InputError(NO_BOARD)
    if not bare and (inferred := caveat(moment.run)):
        figure.lines.insert(0, r"\vbox{\hbox{%")
        figure.add(rf"}}\smallskip\hbox{{\footnotesize {figure.text(say(inferred))}}}}}%")
    return figure.file()


def walk_figure(moment: WalkMoment, bare: bool, black_and_white: bool) -> Iterator[str]:
    figure = TikzFigure(black_and_white)
    if bare:
        draw_world(figure, moment.walk.world)
    else:
        draw_walk(figure, moment)
    return figure.file()


def bare_tree_figure(game: TreeGame, black_and_white: bool) -> Iterator[str]:
    figure = TikzFigure(black_and_white)
    forest.draw_exercise_tree(figure, game, None, 0)
    return figure.file()


def game_figure(record: GameRecord, step: int, view: str, black_and_white: bool) -> Iterator[str]:
    """The lines of a file. An exercise tree is its own board."""
    figure = TikzFigure(black_and_white)
    if isinstance(record.game, TreeGame):
        forest.draw_exercise_tree(figure, record.game, record, step)
    elif view == "tree":
        forest.draw_game_tree(figure, record, step)
    else:
        raise InputError(NO_BOARD)
    return figure.file()
