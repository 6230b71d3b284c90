"""Puts a trace's events on their map, or else on a board that is made from them."""

import math
from collections.abc import Callable
from dataclasses import replace
from functools import cache, cached_property
from itertools import chain
from pathlib import Path

import numpy as np

from explorer.compiled.arrays import Floats
from explorer.domains.graph.network import Network
from explorer.domains.graph.problem import Graph
from explorer.domains.grid.moves import FREE, WALL
from explorer.domains.grid.problem import Grid
from explorer.domains.grid.states import MAX_CELLS, MAX_SIDE, parse_cell
from explorer.errors import InputError
from explorer.formats.parsing.reading import ANOTHER_FILE, Questions, Source, as_choices, excerpt
from explorer.formats.sources import open_source
from explorer.formats.traces.posthoc_events import DESTINATION, SOURCE, Logged, read_events
from explorer.scene import Document, Scene
from explorer.search.problem import Problem
from explorer.search.settings import Settings
from explorer.search.trace import END, EVENT, EXPAND, GENERATE, NO_ID, SKIP, Trace
from explorer.text import Text

MAP_ENDINGS = ".map", ".grid", ".lay", ".gr", ".graphml"
NO_MAP = "none"
Moves = dict[tuple[str, str], float]
"""The least rise in g along each move that the trace shows, or NaN."""


def read(source: Source) -> Document:
    events, board = read_events(source), _map(source)
    on_cells = _Search(events, _cell_namer()) if isinstance(board, Grid) else None
    on_cells = on_cells if board else _as_plain_grid(events)
    search = on_cells or _Search(events, _namer(events))
    if isinstance(board, Grid):
        board = _with_moves(board, search)
    try:
        problem = _on_map(board, search) if board else _grid(search) if on_cells else _graph(search)
    except InputError as error:
        if board is None:
            raise
        raise InputError(Text("It does not fit its map. {cause}", cause=error.text)) from None
    if board is None:
        source.notes.append(Text("no map (the board holds only what it reaches)"))
    name = f"{excerpt(_stem(source.path)) or 'search'}.trace"
    trace = Trace(name, states=list(search.states), events=search.rows, has_map=bool(board))
    return Document((Scene(replace(problem, own=(trace,)), (Settings(algorithm=name),)),))


def _stem(path: Path) -> str:
    return path.stem[:-6] if path.stem.lower().endswith(".trace") else path.stem


def _map(source: Source) -> Problem | None:
    """The one that the option names, or else the one of the same name beside the trace."""
    folder, stem = source.path.parent, _stem(source.path)
    beside = sorted(path.name for path in folder.glob("*") if path.suffix.lower() in MAP_ENDINGS)
    own = [name for name in beside if Path(name).stem == stem]
    choices = as_choices(own) | {NO_MAP: Text("No map")} | as_choices(beside[:200])
    choices |= {ANOTHER_FILE: Text("Another file…")}
    question = Text("On which map was this search made?")
    if (name := source.option("map")) is None or name in choices:
        ask = Questions.DOUBTFUL if beside and not own else Questions.ALL
        name = source.choose("map", question, choices, ask)
    else:
        source.decide("map", question, as_choices([name]) | choices, name)
    if name == NO_MAP:
        return None
    found = open_source(folder / name if name in beside else name, questions=Questions.NONE)
    board = found.main_scene.subject
    if not isinstance(board, Problem) or board.domain == "python":
        raise InputError(Text("The map of a trace must be a grid, a graph or a puzzle."))
    source.notes.append(Text("on {map}", map=excerpt(Path(name).name)))
    return board


class _Search:
    """The events as rows of EVENT. `name` gives each one's state, or None if it does not say."""

    def __init__(self, events: list[Logged], name: Callable[[Logged], str | None]) -> None:
        self.places: dict[str, tuple[float, float] | None] = {}
        self.estimates: dict[str, float] = {}
        self.moves: Moves = {}

        @cache
        def told() -> dict[str, Logged]:
            return {event.id: event for event in reversed(events) if name(event)}

        def state_of(event: Logged) -> str:
            if (state := name(event)) is None:
                state = name(event := told().get(event.id, event))
            if state is None:
                text = Text("The node {id} has no whole x and y.", id=excerpt(event.id))
                raise InputError(text)
            self.places[state] = self.places.get(state) or event.place
            return state

        steps = _steps(events)
        self.states = {state_of(steps[0]): 0}
        ids: dict[str | None, int] = {}
        latest: dict[str | None, tuple[str, float]] = {}
        rows, states, moves = [], self.states, self.moves
        for event in steps:
            kind, node, above, _, _, g, h, f, effect, backward, bound = event
            state, before = state_of(event), latest.get(above)
            if before and before[0] != state:
                rise = max(g - before[1], 0)
                move = (state, before[0]) if backward else (before[0], state)
                moves[move] = min(rise, moves.get(move, rise))
            parent, number = ids.get(above, NO_ID), 0
            if kind != SKIP:
                number = ids.setdefault(node, len(ids))
                if kind != GENERATE or node not in latest or g < latest[node][1]:
                    latest[node] = state, g
                if not backward:
                    self.estimates.setdefault(state, h)
            index = states.setdefault(state, len(states))
            rows.append((kind, number, parent, index, g, h, f, effect, backward, bound))
        self.rows, self.start = np.array(rows, EVENT), state_of(steps[0])
        self.end = state_of(steps[-1]) if steps[-1].kind == END and not steps[-1].backward else None
        ends = (event for event in events if event.kind == DESTINATION)
        self.goals = list(dict.fromkeys(map(state_of, ends)))

    @cached_property
    def measured(self) -> tuple[Floats, Floats, Floats]:
        """The square of each move's length, and the known costs of single steps and diagonals."""
        ends = map(self.places.__getitem__, chain.from_iterable(self.moves))
        coordinates = np.fromiter(chain.from_iterable(filter(None, ends)), float)
        tails, heads = coordinates.reshape(-1, 2, 2).transpose(1, 0, 2)
        lengths, costs = ((tails - heads) ** 2).sum(axis=1), np.array([*self.moves.values()])
        known = ~np.isnan(costs)
        return lengths, costs[known & (lengths == 1)], costs[known & (lengths == 2)]


def _steps(events: list[Logged]) -> list[Logged]:
    """From the start's being generated, to an END if the search found a route."""
    stop = next((n for n, event in enumerate(events) if event.kind == END), len(events))
    steps = [event for event in events[:stop] if event.kind < END]
    source = next((event for event in events if event.kind == SOURCE), None)
    if source is None and not steps:
        raise InputError(Text("The trace has no event that generates or expands a node."))
    first = next((event for event in steps if source and event.id == source.id), None)
    if source and not first and (not steps or any(event.parent == source.id for event in steps)):
        first = source
    if not steps or steps[0] is not (first or steps[0]) or steps[0].kind != GENERATE:
        steps.insert(0, (first or steps[0])._replace(kind=GENERATE, parent=None))
    goals = {event.id for event in events if event.kind == DESTINATION}
    taken = [event for event in steps if event.kind == EXPAND][-1:]
    last = next((event for event in (*taken, steps[-1]) if event.id in goals), None)
    end = events[stop] if stop < len(events) and events[stop].id else last
    if end and not {end.id, end.parent} & {event.id for event in steps}:
        return steps  # Some programs log an end even when they never reach the goal.
    return steps + ([end._replace(kind=END)] if end else [])


def _cell_namer() -> Callable[[Logged], str | None]:
    @cache
    def name(place: tuple[float, float] | None) -> str | None:
        x, y = place or (0.5, 0.5)
        return None if x % 1 or y % 1 else f"({int(x)}, {int(y)})"

    return lambda event: name(event.place)


def _namer(events: list[Logged]) -> Callable[[Logged], str | None]:
    """Labels name the states if every node has one, and they are not just the names of moves."""
    places: dict[str | None, object] = {}
    labels = {event.id: event.label for event in events if event.kind != SKIP}
    usable = all(
        event.label
        and places.setdefault(event.label, event.place) == event.place
        and (event.kind != GENERATE or labels.get(event.parent or "") != event.label)
        for event in events
    )
    return (lambda event: event.label) if usable else (lambda event: event.id)


def _as_plain_grid(events: list[Logged]) -> _Search | None:
    """None unless every move is to a neighbouring cell, at the cost that a plain grid has."""
    try:
        search = _Search(events, _cell_namer())
    except InputError:
        return None
    cells = np.array([*search.places.values()])
    sides = cells.max(axis=0) + 1
    if not search.moves or cells.min() < 0 or sides.max() > MAX_SIDE or sides.prod() > MAX_CELLS:
        return None
    lengths, *costs = search.measured
    even = all(np.ptp(each) <= 0.05 * each.max() for each in costs if len(each))
    return search if even and lengths.max() <= 2 else None


def _with_moves(grid: Grid, search: _Search) -> Grid:
    """With diagonals if the trace has any, and at the cost that it gives them."""
    if not search.moves:
        return grid
    lengths, straight, diagonal = search.measured
    equal = len(straight) and len(diagonal) and diagonal.min() < 1.2 * straight.min()
    count = 4 if (lengths == 1).all() else 8
    return replace(grid, moves=count, diagonal_cost="1" if equal else "sqrt2")


def _on_map(board: Problem, search: _Search) -> Problem:
    for state in search.states:
        board.state_of(state)
    return _with_ends(board, search)


def _with_ends(board: Problem, search: _Search) -> Problem:
    goal = search.end if search.end in search.goals or not search.goals else search.goals[0]
    if isinstance(board, Graph) and search.goals:
        return board.with_options(start=search.start, goal=search.goals)
    goal = goal or next(iter(search.goals), None)
    return board.with_options(start=search.start, **({"goal": goal} if goal else {}))


def _grid(search: _Search) -> Problem:
    x, y = np.array([*search.places.values()], np.int64).T
    cells = np.full((y.max() + 1, x.max() + 1), WALL, np.uint8)
    cells[y, x] = FREE
    ends = parse_cell(search.start), parse_cell([*search.states][-1])
    return _with_ends(_with_moves(Grid(cells, *ends, corners="always"), search), search)


def _graph(search: _Search) -> Problem:
    goals = [search.end] if search.end else search.goals or [[*search.states][-1]]
    nodes = {name: node for node, name in enumerate(dict.fromkeys([*search.states, *goals]))}
    moves, places = search.moves, [search.places[name] for name in nodes]
    two_way = {move for move, cost in moves.items() if _alike(cost, moves.get(move[::-1]))}
    kept = [move for move in moves if move not in two_way or nodes[move[0]] < nodes[move[1]]]
    tails, heads = (np.array([nodes[move[end]] for move in kept], np.int32) for end in (0, 1))
    costs = np.nan_to_num([moves[move] for move in kept], nan=1).clip(0, 1e15)
    table = np.nan_to_num([search.estimates.get(name, 0) for name in nodes]).clip(0, 1e15)
    placed = all(places) and len(set(places)) > len(places) / 2
    network = Network(
        list(nodes),
        tails,
        heads,
        np.array([float(f"{cost:.10g}") for cost in costs]),
        np.array([move in two_way for move in kept], np.bool_),
        np.array(places, np.float64) if placed else None,
        table=np.array([float(f"{h:.10g}") for h in table]) if table.any() else None,
    )
    ends = tuple(nodes[goal] for goal in goals)
    return Graph(network, 0, ends, ends if table.any() else ())


def _alike(cost: float, back: float | None) -> bool:
    return back is not None and (math.isclose(cost, back) or math.isnan(cost + back))
