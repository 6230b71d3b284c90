"""Plain text and sheets, whose endings do not say what they hold.

Every reader says how well the text fits it. One that fits best reads it, and must account for
every line. Two that fit equally well are a question.
"""

from typing import NamedTuple, Protocol

from explorer.domains.graph.problem import Graph
from explorer.errors import InputError
from explorer.formats import puzzle as board
from explorer.formats.graphs import h_table
from explorer.formats.graphs.text import (
    adjacency_list,
    adjacency_matrix,
    edge_list,
    networkx_edges,
    sections,
    typed_file,
)
from explorer.formats.graphs.text.edge_columns import titled_row
from explorer.formats.grids import matrix, pacman, text_grid
from explorer.formats.parsing.limits import LIST_BYTES, LISTING_BYTES, check_bytes
from explorer.formats.parsing.lines import without_end_mark
from explorer.formats.parsing.reading import Ambiguous, LineError, Source, at_line, excerpt
from explorer.formats.parsing.rows import Fit, Rows
from explorer.search.choices import check_choice
from explorer.search.problem import Problem
from explorer.text import Text, joined


class Module(Protocol):
    def fit(self, rows: Rows, /) -> Fit: ...
    def read(self, source: Source, /) -> Problem: ...


class Reader(NamedTuple):
    choice: str
    """The value of `--read-as`."""
    name: Text
    module: Module
    limit: int = LIST_BYTES


READERS = (
    Reader("puzzle", Text("sliding puzzle"), board),
    Reader("edges", Text("edge list"), edge_list),
    Reader("edges", Text("NetworkX edge list"), networkx_edges, LISTING_BYTES),
    Reader("typed", Text("typed graph"), typed_file),
    Reader("adjacency-list", Text("adjacency list"), adjacency_list, LISTING_BYTES),
    Reader("adjacency-matrix", Text("adjacency matrix"), adjacency_matrix, LISTING_BYTES),
    Reader("grid", Text("text grid"), text_grid),
    Reader("grid", Text("matrix of cells"), matrix),
    Reader("grid", Text("Pacman layout"), pacman),
    Reader("h-table", Text("table of h"), h_table),
)
CHOICES = {
    "edges": Text("A graph: each row is an edge"),
    "typed": Text("A graph, as it is typed in this program"),
    "adjacency-list": Text("A graph: each row is a node and its neighbours"),
    "adjacency-matrix": Text("A graph: each row and each column is a node"),
    "grid": Text("A grid: each number or mark is a cell"),
    "puzzle": Text("A sliding puzzle: each number is a tile"),
    "h-table": Text("A table of h, for a graph that is open"),
}
GRID_OPTIONS = "walls", "moves", "corners", "diagonal_cost", "spaces", "numbers", "visit"
GRAPH_OPTIONS = "edges", "cost", "letter_case", "header", "h_of"
QUESTION = Text("What does the file hold?")


def read(source: Source) -> Problem:
    source = source.with_text(without_end_mark(source.text))
    rows = Rows(source)
    if source.options.get("read_as") in ("grid", "puzzle") or not (found := sections.find(rows)):
        return _read_best(source, rows)
    sections.take_out(source, found)
    problem = _read_best(source, Rows(source))
    if not isinstance(problem, Graph):
        raise at_line(
            min(found.lines), Text("This line belongs to a graph, but the rest is not a graph.")
        )
    return sections.add_to(source, found, problem)


def _read_best(source: Source, rows: Rows) -> Problem:
    fits = _fits(rows)
    ranked: dict[str, Reader] = {}
    for reader in sorted(READERS, key=fits.__getitem__, reverse=True):
        ranked.setdefault(reader.choice, reader)
    offered = {choice: reader for choice, reader in ranked.items() if fits[reader]}
    if (given := source.option("read_as")) is not None:
        check_choice("read-as", given, CHOICES)
        reader = offered[given] = ranked[given]
    else:
        reader = _pick(source, rows, list(offered.values()), fits)
    source.decide("read_as", QUESTION, {each: CHOICES[each] for each in offered}, reader.choice)
    source.kind = reader.name
    return _read(source, reader)


def is_likely(source: Source) -> bool:
    return max(_fits(Rows(source)).values()) >= Fit.LIKELY


def _fits(rows: Rows) -> dict[Reader, Fit]:
    """Titles such as `from` and `to` rule out a matrix of cells, whatever stands below them."""
    titled = titled_row(rows.sample) is not None
    return {r: Fit.NO if titled and r.module is matrix else r.module.fit(rows) for r in READERS}


def _pick(source: Source, rows: Rows, offered: list[Reader], fits: dict[Reader, Fit]) -> Reader:
    if not offered:
        number, line = rows.lines[0] if rows.lines else next(source.lines(), (1, ""))
        cause = Text(
            "“{text}” is not an edge of a graph, or a row of a grid or of a puzzle.",
            text=excerpt(line.strip()),
        )
        raise at_line(number, cause)
    best = [reader for reader in offered if fits[reader] == fits[offered[0]]]
    best = [reader for reader in best if _suits_options(source, reader)] or best
    sure = fits[best[0]] >= Fit.LIKELY
    if len(best) == 1 and sure and best[0].module is not h_table:
        return best[0]
    faults = {reader: _fault(source, reader) for reader in best}
    sound = [reader for reader in best if faults[reader] is None]
    if not sound:
        return best[0]
    if len(best) == 1:
        others = (reader for reader in offered if reader not in best)
        sound += [r for r in others if r.module is edge_list or _fault(source, r) is None]
    question = QUESTION
    if [reader.module for reader in sound] == [h_table]:
        question = h_table.LOOKS_LIKE_TABLE
    elif sure and (fault := next(filter(None, faults.values()), None)):
        question = joined([fault.text, QUESTION])
    choices = {reader.choice: CHOICES[reader.choice] for reader in sound}
    raise Ambiguous(str(source.path), "read_as", question, choices)


def _suits_options(source: Source, reader: Reader) -> bool:
    """An option that only a grid or only a graph takes says which the file is."""
    ends = [source.options[name] for name in ("start", "goal") if name in source.options]
    named = any(isinstance(end, str | int) and not {*str(end)} & {*",/ "} for end in ends)
    for_grid, for_graph = (source.options.keys() & own for own in (GRID_OPTIONS, GRAPH_OPTIONS))
    against = {
        "grid": for_graph or named,
        "puzzle": for_grid or for_graph,
        "h-table": for_grid or for_graph or ends,
    }
    return not against.get(reader.choice, for_grid)


def _fault(source: Source, reader: Reader) -> LineError | None:
    """The line that a reader cannot account for, found in a trial that leaves no trace."""
    try:
        _read(source.trial(), reader)
    except LineError as error:
        return error
    except InputError:
        return None
    return None


def _read(source: Source, reader: Reader) -> Problem:
    check_bytes(len(source.text), reader.limit)
    try:
        return reader.module.read(source)
    except LineError as error:
        cause = Text("{cause} (Nearest format: {kind}.)", cause=error.cause, kind=reader.name)
        raise at_line(error.line, cause) from None
