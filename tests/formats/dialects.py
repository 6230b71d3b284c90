"""Writes random graphs, grids and puzzles in each dialect of plain text, cell by cell.

A writer returns lines, each a list of strings and Cells. A Cell says which parts of the problem
depend on it, so that a test knows what damaging it may change.
"""

from typing import NamedTuple

WORDS = [
    "Arad",
    "Sibiu",
    "Zerind",
    "Oradea",
    "Lugoj",
    "Craiova",
    "Pitesti",
    "Iasi",
    "Neamt",
    "Vaslui",
]
NAME_SETS = list("SABCDEFG"), WORDS, [f"n{i}" for i in range(9)], [str(i) for i in range(1, 10)]
TITLES = "", "", "Week 3: the map for homework", "# Made for the second tutorial"
SHAPE = frozenset(["shape"])


class Cell(NamedTuple):
    text: str
    affects: frozenset = frozenset()


class Written(NamedTuple):
    lines: list
    options: dict
    """Answers that the reader may ask for."""


class RandomGraph(NamedTuple):
    names: list
    edges: list
    """Tail, head and cost; no pair of nodes twice."""
    directed: bool
    h: dict

    @property
    def arcs(self):
        back = [] if self.directed else [(head, tail, cost) for tail, head, cost in self.edges]
        return sorted(self.edges + back)


def random_graph(dice, directed, weighted=True, names=None, with_h=False):
    names = list(names or dice.choice(NAME_SETS))[: dice.randint(4, 8)]
    pairs = {(dice.choice(names[:at]), names[at]) for at in range(1, len(names))}
    pairs |= {tuple(sorted(dice.sample(names, 2), key=names.index)) for _ in range(len(names))}
    scale = dice.choice([1, 1, 2])
    edges = [(*pair, dice.randint(1, 40) / scale if weighted else 1) for pair in sorted(pairs)]
    dice.shuffle(edges)
    h = {name: dice.randint(1, 30) * (name != names[-1]) for name in names} if with_h else {}
    return RandomGraph(names, edges, directed, h)


def _cells(edge, *texts):
    return [Cell(f"{text:g}" if not isinstance(text, str) else text, pair(edge)) for text in texts]


def pair(edge):
    return frozenset([frozenset(edge[:2])])


def _joined(cells, between):
    return [part for cell in cells for part in (between, cell)][1:]


def _titled(dice, lines):
    title = dice.choice(TITLES)
    return [[title], *lines] if title else lines


def edge_list(dice):
    weighted, between = dice.random() < 0.8, dice.choice([",", ", ", ";", "\t", " ", "|"])
    graph = random_graph(dice, False, weighted)
    unit = dice.choice(["", "", " km", "min"])
    lines = [
        _joined(_cells(e, *(e[0], e[1], f"{e[2]:g}{unit}")[: 2 + weighted]), between)
        for e in graph.edges
    ]
    top = dice.choice(["none", "header", "count"])
    if top == "header":
        titles = dice.choice([("from", "to", "cost"), ("Source", "Target", "Weight")])
        lines.insert(0, _joined(list(map(Cell, titles[: 2 + weighted])), between))
    elif top == "count":
        lines.insert(0, [Cell(str(len(graph.names))), between, Cell(str(len(graph.edges)))])
    lines += [["END OF INPUT"]] * (dice.random() < 0.2)
    header = "yes" if top != "none" else "no"
    return graph, Written(_titled(dice, lines), {"read_as": "edges", "header": header})


def arrows(dice):
    directed = dice.random() < 0.5
    graph = random_graph(dice, directed)
    arrow = dice.choice([" -> ", "->", " → "] if directed else [" -- ", " - ", "--", " <-> "])
    before = dice.choice([" ", ": "])
    lines = [[a, arrow, b, before, c] for a, b, c in (_cells(e, *e) for e in graph.edges)]
    return graph, Written(_titled(dice, lines), {"read_as": "edges"})


def typed(dice):
    directed = dice.random() < 0.5
    graph = random_graph(dice, directed, with_h=dice.random() < 0.5)
    between = " > " if directed else " "
    lines = [["start: ", Cell(graph.names[0])], ["goal: ", Cell(graph.names[-1])]]
    lines += [[a, between, b, " ", c] for a, b, c in (_cells(e, *e) for e in graph.edges)]
    for name, h in graph.h.items():
        lines.append([Cell(name, frozenset([name])), " = ", Cell(str(h), frozenset([name]))])
    return graph, Written(_titled(dice, lines), {})


def networkx(dice):
    graph = random_graph(dice, False)
    lines = [
        [a, " ", b, " {'weight': ", c, "}"] for a, b, c in (_cells(e, *e) for e in graph.edges)
    ]
    return graph, Written(lines, {})


def _leaving(graph, name):
    arcs = [arc for arc in graph.arcs if arc[0] == name]
    touching = [arc for arc in graph.arcs if name in arc[:2]]
    return Cell(name, frozenset().union(*map(pair, touching))), arcs


def adjacency_list(dice):
    weighted = dice.random() < 0.6
    graph = random_graph(dice, dice.random() < 0.5, weighted)
    sign = dice.choice([": ", " -> "])
    if weighted:
        form, between = dice.choice(
            [
                (("", " ", ""), ", "),
                (("", "(", ")"), " "),
                (("(", ", ", ")"), ", "),
                (("", ":", ""), " "),
            ]
        )
    else:
        form, between = None, dice.choice([", ", " "] if sign == ": " else [", "])
    lines = []
    for name in graph.names:
        head, arcs = _leaving(graph, name)
        line = [head, sign]
        for arc in arcs:
            other, cost = _cells(arc, *arc[1:])
            line += [form[0], other, form[1], cost, form[2]] if form else [other]
            line.append(between)
        lines.append(line[:-1] if arcs else line)
    return graph, Written(_titled(dice, lines), {"read_as": "adjacency-list"})


def adjacency_matrix(dice):
    named, between = dice.random() < 0.6, dice.choice([",", ";", "\t", " "])
    names = dice.choice(NAME_SETS[:3]) if named else [str(at) for at in range(9)]
    graph = random_graph(dice, dice.random() < 0.5, names=names)
    costs, gap = {arc[:2]: arc[2] for arc in graph.arcs}, dice.choice(["0", "0", "inf", "-"])
    lines = [_joined(["", *(_leaving(graph, n)[0] for n in graph.names)], between)] * named
    for tail in graph.names:
        row = [_cells((tail, head), costs.get((tail, head), gap))[0] for head in graph.names]
        lines.append(_joined([_leaving(graph, tail)[0]] * named + row, between))
    return graph, Written(_titled(dice, lines), {"read_as": "adjacency-matrix"})


def literal(dice):
    style = dice.choice(["dict", "pairs", "names", "edges"])
    names = dice.choice(NAME_SETS[:3])
    graph = random_graph(dice, style != "edges" and dice.random() < 0.5, style != "names", names)
    mark = dice.choice("'\"")
    if style == "edges":
        rows = (_cells(edge, *edge) for edge in graph.edges)
        lines = [[f" ({mark}", a, f"{mark}, {mark}", b, f"{mark}, ", c, "),"] for a, b, c in rows]
        return graph, Written([["edges = ["], *lines, ["]"]], {})
    lines = [[dice.choice(["graph = {", "{"])]]
    for name in graph.names:
        head, arcs = _leaving(graph, name)
        line = [f" {mark}", head, f"{mark}: " + "[{"[style == "dict"]]
        for arc in arcs:
            other, cost = _cells(arc, *arc[1:])
            line += {
                "dict": [mark, other, f"{mark}: ", cost, ", "],
                "pairs": [f"({mark}", other, f"{mark}, ", cost, "), "],
                "names": [mark, other, f"{mark}, "],
            }[style]
        lines.append([*line, "]}"[style == "dict"] + ","])
    return graph, Written([*lines, ["}"]], {})


GRAPHS = edge_list, arrows, typed, networkx, adjacency_list, adjacency_matrix, literal


class RandomGrid(NamedTuple):
    cells: list
    """0 for a wall, else the cost."""
    ends: tuple | None


def random_grid(dice, terrain, marked=True):
    width, height = dice.randint(4, 9), dice.randint(3, 8)
    kinds = [0, 0, 1, 1, 1, 1] + [2, 5, 9] * terrain
    cells = [[dice.choice(kinds) for _ in range(width)] for _ in range(height)]
    places = dice.sample([(x, y) for x in range(width) for y in range(height)], 7)
    for at, (x, y) in enumerate(places):
        cells[y][x] = int(at < 4)
    if all(row[-1] and not row[-2] for row in cells) or all(r[0] and not r[1] for r in cells):
        return random_grid(dice, terrain, marked)  # Spaces outside a whole wall are a margin.
    return RandomGrid(cells, tuple(places[:2]) if marked else None)


def _marks(grid, wall, free, letters="SG"):
    ends = dict(zip(grid.ends or (), letters, strict=False))
    return [
        [
            Cell(ends.get((x, y)) or {0: wall, 1: free}.get(cell, str(cell)), frozenset([(x, y)]))
            for x, cell in enumerate(row)
        ]
        for y, row in enumerate(grid.cells)
    ]


def _sized(dice, lines, width, height):
    if dice.random() < 0.3:
        lines = [[Cell(str(height), SHAPE), " ", Cell(str(width), SHAPE)], *lines]
    return _titled(dice, lines)


def drawn(dice):
    wall, free = dice.choice(["#.", "#.", "# ", "# ", "X.", "█ ", "#-", "* "])
    grid = random_grid(dice, terrain=free == "." and dice.random() < 0.5)
    lines = _marks(grid, wall, free, dice.choice(["SG", "SE", "AB", "sg"]))
    size = len(grid.cells[0]), len(grid.cells)
    return grid, Written(_sized(dice, lines, *size), {"spaces": "cells", "read_as": "grid"})


def parted(dice):
    wall, free = dice.choice([("#", "."), ("#", "-"), ("#", "1"), ("-1", "1"), ("x", ".")])
    grid, between = random_grid(dice, dice.random() < 0.5), dice.choice([" ", ",", ";", "\t"])
    lines = [_joined(row, between) for row in _marks(grid, wall, free, dice.choice(["SG", "SE"]))]
    size = len(grid.cells[0]), len(grid.cells)
    return grid, Written(_sized(dice, lines, *size), {"read_as": "grid"})


def noughts_and_ones(dice):
    wall, free = dice.choice(["01", "10"])
    grid, between = random_grid(dice, False, marked=False), dice.choice(["", " ", ",", "list"])
    rows = _marks(grid, wall, free)
    if between == "list":
        lines = [["maze = ["], *(["[", *_joined(row, ", "), "],"] for row in rows), ["]"]]
    else:
        lines = _titled(dice, [_joined(row, between) for row in rows])
    return grid, Written(lines, {"walls": wall, "read_as": "grid"})


GRIDS = drawn, parted, noughts_and_ones


class RandomPuzzle(NamedTuple):
    start: tuple
    goal: tuple
    width: int


def puzzle(dice):
    width, height = dice.choice([(3, 3), (3, 3), (4, 4), (3, 2), (4, 3), (2, 4)])
    squares, blank = width * height, dice.choice(["0", "0", "_", "x", "*", "b", "-", "."])
    between = dice.choice([" ", " ", ",", "\t", ", "])
    start, goal = (tuple(dice.sample(range(squares), squares)) for _ in range(2))
    flat = width == height and dice.random() < 0.2

    def board(tiles):
        cells, step = (
            [Cell(str(tile) if tile else blank) for tile in tiles],
            squares if flat else width,
        )
        return [_joined(cells[at : at + step], between) for at in range(0, squares, step)]

    lines = [[Cell(str(width))]] * (width == height and dice.random() < 0.5) + board(start)
    match dice.choice(["none", "below", "labelled"]):
        case "none":
            goal = (*range(1, squares), 0)
        case "below":
            lines += [[""], *board(goal)]
        case _:
            lines = [["Start:"], *lines, ["Goal:"], *board(goal)]
    return RandomPuzzle(start, goal, width), Written(_titled(dice, lines), {"read_as": "puzzle"})


def as_text(lines):
    return "".join("".join(getattr(part, "text", part) for part in line) + "\n" for line in lines)
