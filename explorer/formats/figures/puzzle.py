"""A sliding puzzle in TikZ. A board is a `tabular`."""

from collections.abc import Callable

from explorer.domains.puzzle.problem import Puzzle
from explorer.formats.figures.tikz import TikzFigure, node_numbers
from explorer.search.moment import Moment
from explorer.text import Text


def board_table(puzzle: Puzzle, state: int) -> str:
    tiles, width = [str(tile or "") for tile in puzzle.board(state)], puzzle.width
    rows = (" & ".join(tiles[first : first + width]) for first in range(0, len(tiles), width))
    body = " ".join(rf"{row} \\ \hline" for row in rows)
    return rf"\begin{{tabular}}{{|{'c|' * width}}} \hline {body} \end{{tabular}}"


def draw_puzzle(
    figure: TikzFigure, puzzle: Puzzle, moment: Moment, bare: bool, say: Callable[[Text], str]
) -> None:
    """The start and the goal, and between them the board that a step took."""
    boards = [("start", puzzle.start_state, [say(Text("Start"))])]
    if moment.step and not bare:
        state = int(moment.run.record.state[moment.current])
        boards += [("taken", state, [say(Text("Taken")), *node_numbers(moment, moment.current)])]
    boards += [("goal", puzzle.goal_states[0], [say(Text("Goal"))])]
    pitch = puzzle.width * (1 if len(puzzle.start) > 10 else 0.75) + 1.5
    figure.add(r"\begin{tikzpicture}")
    for place, (name, state, lines) in enumerate(boards):
        words = r"\\".join(map(figure.text, lines))
        figure.add(
            rf"  \node[{figure.style('board')}] ({name}) at ({place * pitch:g},0)",
            f"    {{{board_table(puzzle, state)}}};",
            rf"  \node[{figure.style('tag')}, below=1mm] at ({name}.south) {{{words}}};",
        )
    figure.add(r"\end{tikzpicture}%")
