"""What every figure shares: its styles, its text, and a file that compiles alone or by \\input."""

import math
from collections.abc import Callable, Iterator
from typing import NamedTuple

import numpy as np

from explorer.compiled.arrays import Int64s
from explorer.errors import InputError
from explorer.formats.traces import latex
from explorer.search.moment import Moment
from explorer.search.node_states import NodeState, node_states
from explorer.text import DECIMALS, Text, number

CLEARING = (
    r"path picture={\fill[white, rounded corners=1.5mm] "
    r"([shift={(1mm,1mm)}]path picture bounding box.south west) "
    r"rectangle ([shift={(-1mm,-1mm)}]path picture bounding box.north east);}"
)
STRUCK_OUT = (
    r"draw, path picture={\draw[very thin] (path picture bounding box.south west) "
    r"-- (path picture bounding box.north east);}"
)
STYLES: dict[str, str | tuple[str, str]] = {
    "state": "draw, circle, minimum size=8mm, inner sep=1pt",
    "place": "draw, circle, minimum size=4mm, inner sep=0pt",
    "tag": r"font=\footnotesize, align=center, inner sep=1.5pt",
    "cost": r"font=\footnotesize, fill=white, inner sep=1pt, text=black",
    "two way": "draw",
    "one way": "draw, -{Stealth[length=2.4mm]}",
    "start arrow": "{Stealth[length=2.4mm]}-, thick",
    "goal": "double, double distance=1.2pt, outer sep=1pt",
    "cell": "minimum size=\\cellsize, inner sep=0pt, outer sep=0pt",
    "lines": ("black!30", "thin"),
    "wall": ("fill=black!80", "fill=black"),
    "terrain": ("fill=brown!30", "pattern=dots"),
    "water": ("fill=blue!30", "pattern=horizontal lines"),
    "number": (
        r"font=\scriptsize, inner sep=0.5pt",
        r"font=\scriptsize, inner sep=1.3pt, fill=white",
    ),
    "index": r"font=\tiny",
    "end mark": r"draw, fill=white, circle, inner sep=1pt, font=\scriptsize\bfseries",
    "landmark": r"fill=black, text=white, inner sep=1pt, font=\tiny\bfseries",
    "visited": "densely dotted",
    "board": r"inner sep=0pt, font=\Large",
    "card": r"draw, rounded corners=2pt, inner sep=5pt, align=center, font=\footnotesize",
    "frontier": ("fill=orange!70", "draw, line width=1.8pt"),
    "expanded": ("fill=cyan!25", "pattern=north east lines, clear middle"),
    "expanded backward": ("fill=magenta!25", "pattern=north west lines, clear middle"),
    "clear middle": CLEARING,
    "over the bound": "draw, dashed",
    "superseded": ("draw=black!30, text=black!50", STRUCK_OUT),
    "forgotten": "draw, dotted",
    "current": ("draw=red!80!black, line width=1.5pt", "draw, double, thin"),
    "current ring": ("draw=red!80!black, line width=1.5pt", "draw, densely dashed, thick"),
    "route": ("blue!50!black, line width=2pt", "line width=2.4pt"),
    "walked": ("red!80!black, line width=1.5pt", "line width=1.5pt, densely dotted"),
    "raised": ("fill=magenta!25", "pattern=north west lines"),
    "unseen wall": ("fill=black!25", "pattern=crosshatch"),
    "asteroid": "draw=white, double=black, double distance=0.8pt",
    "drift": "gray, thick, -Stealth",
    "sight": "dashed",
    "max node": "draw, signal, signal to=north, signal pointer angle=130, minimum width=8mm",
    "min node": "draw, signal, signal to=south, signal pointer angle=130, minimum width=8mm",
    "chance node": "draw, ellipse, inner sep=1pt, minimum width=8mm",
    "probability": r"pos=0.8, fill=white, inner sep=1pt, font=\scriptsize",
    "leaf node": "draw, rounded corners=2pt, minimum width=6mm",
    "pruned": ("dashed, draw=black!50, text=black!60", "dashed"),
    "cut mark": (r"pos=0.6, sloped, red!80!black", r"pos=0.6, sloped"),
}
"""By name: the options, or those in colour and those in black and white."""
STANDING = {
    NodeState.SUPERSEDED: "superseded",
    NodeState.CUT: "over the bound",
    NodeState.EXPANDED: "expanded",
    NodeState.EXPANDED_BACKWARD: "expanded backward",
    NodeState.WAITING_BACKWARD: "frontier",
    NodeState.WAITING: "frontier",
    NodeState.FORGOTTEN: "forgotten",
}
HEAD = r"""% Compile this file, or \input it into a document that loads PACKAGE.
\ifdefined\tikzpicture\long\def\whenalone#1{}\else\long\def\whenalone#1{#1}\fi
\whenalone{%
\documentclass[border=4pt]{standalone}
\usepackage{PACKAGE,iftex}
\iftutex\usepackage{fontspec}\else\usepackage[T1]{fontenc}\fi
"""
LIBRARIES = r"\usetikzlibrary{arrows.meta,patterns,shapes.geometric,shapes.symbols}"


class TikzFigure:
    """Collects lines, and notes the styles and fonts that they need."""

    def __init__(self, black_and_white: bool = False) -> None:
        self.black_and_white = black_and_white
        self.lines: list[str] = []
        self.package = "tikz"
        self._styles: set[str] = set()
        self._scripts: dict[latex.Script, None] = {}

    def add(self, *lines: str) -> None:
        self.lines += lines

    def style(self, *names: str) -> str:
        """The names as a list of options. Empty ones are left out."""
        self._styles.update(names)
        return ", ".join(filter(None, names))

    def text(self, text: str) -> str:
        return latex.escape(text, self._scripts)

    def number(self, value: object, decimals: int = DECIMALS) -> str:
        return self.text(number(float(value), decimals).replace("-", "−"))  # type: ignore[arg-type]

    def file(self) -> Iterator[str]:
        yield from latex.engine_line(self._scripts)
        yield HEAD.replace("PACKAGE", self.package)
        yield from latex.font_setup(self._scripts)
        yield "}%\n"
        # Within another document, its own fonts must have the letters.
        yield from (f"\\providecommand\\{script.command}[1]{{#1}}%\n" for script in self._scripts)
        yield f"{LIBRARIES}%\n\\whenalone{{\\begin{{document}}}}%\n\\begingroup\n\\tikzset{{\n"
        chosen = {
            name: each if isinstance(each, str) else each[self.black_and_white]
            for name, each in STYLES.items()
        }
        used = " ".join(chosen[name] for name in self._styles if name)
        for name, options in chosen.items():
            if name in self._styles or f", {name}" in used:
                yield f"  {name}/.style={{{options}}},\n"
        yield "}%\n"
        yield from (line + "\n" for line in self.lines)
        yield "\\endgroup\n\\whenalone{\\end{document}}%\n"


class Standing(NamedTuple):
    node: int
    style: str


def standings(
    moment: Moment, place: Callable[[Int64s], Int64s] = np.asarray
) -> dict[int, Standing]:
    """By state: its best node that waits, or else its last that was taken, or else one cut off.

    States count as one if `place` makes them so.
    """
    run, nodes = moment.run, round_nodes(moment)
    cut = nodes[node_states(moment, nodes) == NodeState.CUT]
    waiting = moment.frontier[np.argsort(-run.f(moment.frontier, moment.step), kind="stable")]
    nodes = np.concatenate([cut, moment.expanded, waiting, moment.expanded[-1:]])
    _, lasts = np.unique(place(run.record.state[nodes])[::-1], return_index=True)
    nodes = nodes[::-1][lasts]
    kinds = node_states(moment, nodes).tolist()
    return {
        int(run.record.state[node]): Standing(node, STANDING[kind])
        for node, kind in zip(nodes.tolist(), kinds, strict=True)
    }


def node_numbers(moment: Moment, node: int) -> list[str]:
    """A line or two with what the algorithm goes by."""
    run = moment.run
    values = run.f(node, moment.step), run.g(node), run.h(node)
    f, g, h = (number(float(value), moment.decimals) for value in values)
    if run.algorithm.by_depth or not run.algorithm.informed:
        return [f"g={g}", *[f"h={h}"] * run.algorithm.informed]
    if not run.algorithm.uses_cost:
        return [f"h={h}"]
    is_sum = math.isclose(values[0], values[1] + values[2])
    return [f"{f}={g}+{h}"] if is_sum else [f"f={f}", f"g={g} h={h}"]


def round_nodes(moment: Moment) -> np.ndarray:
    """The nodes so far. Of a search that deepens, those of the round on show."""
    run = moment.run
    first = run.record.taken[run.first_step(moment.step)] if run.rounds and moment.step else 0
    return np.arange(first, moment.node_count)


def check_limit(count: int, limit: int, things: Text) -> None:
    if count > limit:
        raise InputError(
            Text(
                "This has {count:,} {things}, and TikZ is written for at most {limit:,}. "
                "A PDF or SVG picture has no such limit.",
                count=count,
                things=things,
                limit=limit,
            )
        )


def point(place: complex) -> str:
    return f"({round(place.real, 2) + 0:g},{round(place.imag, 2) + 0:g})"
