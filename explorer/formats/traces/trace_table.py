"""The trace of a search, as a textbook sets it out: a row a step, in CSV, Markdown or LaTeX."""

import csv
import io
import re
from collections.abc import Callable, Iterator, Sequence

from explorer.errors import InputError
from explorer.formats.traces import latex
from explorer.progress import Progress, unwatched
from explorer.search.moment import Moment
from explorer.search.run import Run
from explorer.search.structures.record import NO_NODE
from explorer.teaching.unfinished import Unfinished
from explorer.text import Text, number

Row = Sequence[str]
MOST_ENTRIES = 2_000_000
"""Each row lists a whole frontier, so a table grows much faster than its search."""
TITLES = {"depth": Text("Depth"), "parent": Text("Parent")}


def check_length(run: Run, steps: Sequence[int]) -> None:
    entries = len(steps) + int(run.record.held[steps].sum())
    if entries > MOST_ENTRIES:
        raise InputError(
            Text(
                "This table would list {count:,} nodes, and the limit is {limit:,}. "
                "Choose fewer steps, such as 0-100.",
                count=entries,
                limit=MOST_ENTRIES,
            )
        )


def trace_rows(
    run: Run,
    steps: Sequence[int],
    say: Callable[[Text], str] = str,
    progress: Progress = unwatched,
) -> Iterator[Row]:
    """The headings, then for each step the node taken and the frontier that it left behind."""
    if isinstance(run, Unfinished):
        raise InputError(Text("A trace table would give the answer to the open question away."))
    check_length(run, steps)
    columns, listed = _quantities(run)
    titles = [say(TITLES[name]) if name in TITLES else name for name in columns]
    node = Text("Node taken (ties chosen by hand)") if run.settings.picks else Text("Node taken")
    yield [say(Text("Step")), say(node), *titles, say(Text("Frontier, next first"))]
    words = {name: say(Text("depth")) if name == "depth" else name for name in listed}

    def entry(node: int, step: int) -> str:
        values = (f"{word}={_cell(run, node, name, step)}" for name, word in words.items())
        return f"{run.label(node)} ({', '.join(values)})"

    entries: dict[int, str] = {}
    for index, step in enumerate(steps):
        progress(index / len(steps))
        moment = Moment(run, step)
        known = {} if len(run.revisions) else entries
        entries = {node: known.get(node) or entry(node, step) for node in moment.queue.tolist()}
        cells = (_cell(run, moment.current, name, step) for name in columns)
        taken = [run.label(moment.current), *cells] if step else [""] * 4
        yield [str(step), *taken, "; ".join(entries.values())]


def _quantities(run: Run) -> tuple[Row, Row]:
    """What the table gives for the node taken, and for each node that waits."""
    if run.algorithm.by_depth and run.algorithm.informed:
        return ("depth", "g", "h"), ("depth", "h")
    if run.algorithm.by_depth:
        return ("depth", "g", "parent"), ("depth",)
    return ("f", "g", "h"), ("f", "g", "h")


def _cell(run: Run, node: int, name: str, step: int) -> str:
    if name == "depth":
        return str(run.record.depth[node])
    if name == "parent":
        return "" if (parent := run.record.parent[node]) == NO_NODE else run.label(parent)
    return number(float(run.f(node, step) if name == "f" else {"g": run.g, "h": run.h}[name](node)))


def as_csv(rows: Iterator[Row]) -> Iterator[str]:
    for row in rows:
        line = io.StringIO()
        # The apostrophe is how a spreadsheet is told that what follows is no formula.
        csv.writer(line).writerow([re.sub(r"^(?=\s*[=+\-@])", "'", cell) for cell in row])
        yield line.getvalue()


def as_markdown(rows: Iterator[Row]) -> Iterator[str]:
    for index, row in enumerate(rows):
        cells = (re.sub(r"[\\`*_\[\]<>|&~$@:]", r"\\\g<0>", _one_line(cell)) for cell in row)
        yield f"| {' | '.join(cells)} |\n"
        if index == 0:
            yield "| --: | :-- | --: | --: | --: | :-- |\n"


def as_latex(rows: Iterator[Row]) -> Iterator[str]:
    return latex.document(rows, r"rlrrr>{\raggedright\arraybackslash}p{0.5\linewidth}")


def _one_line(cell: str) -> str:
    return re.sub(r"[\x00-\x1f\x7f]", " ", cell)


WRITERS = {".csv": as_csv, ".md": as_markdown, ".tex": as_latex}
