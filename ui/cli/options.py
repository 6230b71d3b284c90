"""The problem and search options, declared once for every command that takes them."""

import contextlib
import functools
import inspect
import sys
from collections.abc import Callable, Iterator, Mapping
from typing import Annotated, Any, TextIO

import typer

from explorer.search.algorithms.catalogue import FAMILIES
from explorer.search.settings import DUPLICATES, GOAL_TESTS, PARAMETERS, TIES, Settings

Command = Callable[..., None]
Options = dict[str, Any]
"""Those that the user gave, by their Python names."""

Source = Annotated[
    str,
    typer.Argument(
        metavar="PROBLEM",
        help="A file, FILE.py, the name of an example, or puzzle:7,2,4,5,0,6,8,3,1.",
    ),
]
AsJson = Annotated[bool, typer.Option("--json", help="Print one JSON object and nothing else.")]

COURSE_HELP = (
    "Use a course's conventions: aima, berkeley, mit, poole, alphabetical, or a set that you saved "
    "in the window. Other options win over it."
)

OPTIONS: dict[str, tuple[type, str]] = {
    "start": (str, "x,y from 0 at the top left; a node's name; a board."),
    "goal": (str, "Like --start. There may be several: A,B on a graph, 1,2;3,4 on a grid."),
    "visit": (str, "Of a grid's goals: any or all. A Pacman layout means all."),
    "landmarks": (
        str,
        "Like --goal. It implies --heuristic landmarks, which can also choose them.",
    ),
    "moves": (int, "On a grid: 4 or 8."),
    "diagonal_cost": (str, "sqrt2 or 1."),
    "corners": (str, "When a diagonal may cut a corner: never, one, always."),
    "read_as": (
        str,
        "What a text holds: edges, typed, adjacency-list, adjacency-matrix, grid or puzzle.",
    ),
    "walls": (str, "In a matrix, the number that is a wall; in a picture, dark or light."),
    "edges": (str, "Read every edge of a graph as one-way, or as two-way."),
    "cost": (str, "The column or attribute that holds an edge's cost, or none."),
    "decimal": (str, "The file's decimal mark: point or comma."),
    "letter_case": (str, "Whether names that differ only by case are one node: ignore or keep."),
    "map": (str, "The map of a Posthoc trace: a file, an example, or none."),
    "scenario": (int, "Which row of a .scen file, from 1."),
    "game": (int, "Which game of a PGN, KIF or PDN file, from 1."),
    "sheet": (str, "Which sheet of a workbook, by its name."),
    "header": (str, "Whether the first line of an edge list is a title or a count: yes or no."),
    "h_of": (str, "Whose h an edge list's column gives: from or to."),
    "spaces": (str, "A maze's rows and columns of spaces: cells, or ignore."),
    "numbers": (str, "Two lone numbers in a matrix of 0 and 1: ends or costs."),
    "axes": (str, "How a Python or JSON file names cells: row-column or x-y."),
    "grey": (str, "A picture's grey pixels: wall or free."),
    "encoding": (str, "The file's encoding, such as cp1250, if names come out wrong."),
    "course": (str, COURSE_HELP),
    "algorithm": (
        str,
        " ".join(f"{family}: {', '.join(names)}." for family, names in FAMILIES.items())
        + " Your own: FILE.py or FILE.py:FUNCTION.",
    ),
    "heuristic": (
        str,
        "zero, perfect; manhattan, chebyshev, octile, euclidean; "
        "spanning-tree, farthest, sum; misplaced, linear-conflict, patterns; "
        "straight-line, table; landmarks; FILE.py; "
        "or a file of names and h.",
    ),
    "weight": (float, "w in f = g + w*h."),
    "ties": (str, ", ".join(TIES) + "."),
    "successors": (
        str,
        "default, reverse, name, clockwise, cheapest, random, or a list of directions or of nodes.",
    ),
    "goal_test": (str, " or ".join(GOAL_TESTS) + "."),
    "count_goal": (bool, "Count the goal among the nodes expanded."),
    "duplicates": (str, "Which repeated states to skip: " + ", ".join(DUPLICATES) + "."),
    "reopen": (bool, "Expand a state again when a cheaper route to it turns up."),
    "max_nodes": (int, "The budget: the most nodes that the search may add to its tree."),
    **{
        name: (int, f"{parameter.summary} The default is {getattr(Settings(), name)}.")
        for name, parameter in PARAMETERS.items()
    },
}


@contextlib.contextmanager
def results_only() -> Iterator[TextIO]:
    """Yield standard output, and meanwhile send what a user's code prints to standard error."""
    out = sys.stdout
    with contextlib.redirect_stdout(sys.stderr):
        yield out


def with_options(table: Mapping[str, tuple[Any, str]]) -> Callable[[Command], Command]:
    """Give a command these options, by name, type and help, gathered into its `options`."""
    return functools.partial(_with_options, table)


def _with_options(table: Mapping[str, tuple[Any, str]], command: Command) -> Command:
    own = [p for p in inspect.signature(command).parameters.values() if p.name != "options"]
    # A command may give a name, such as `seed`, a meaning of its own.
    table = {name: table[name] for name in table if name not in {p.name for p in own}}

    @functools.wraps(command)
    def gather(**arguments: Any) -> None:
        values = {name: arguments.pop(name) for name in table}
        given = {name: value for name, value in values.items() if value is not None}
        command(options=given, **arguments)

    shared = [
        inspect.Parameter(
            name,
            inspect.Parameter.KEYWORD_ONLY,
            default=typer.Option(None, help=summary, show_default=False),
            annotation=kind | None,
        )
        for name, (kind, summary) in table.items()
    ]
    parameters = [*own, *shared]
    vars(gather)["__signature__"] = inspect.Signature(parameters)
    gather.__annotations__ = {p.name: p.annotation for p in parameters}
    return gather


with_search_options = with_options(OPTIONS)
