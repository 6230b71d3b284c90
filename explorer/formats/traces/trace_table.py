"""The trace of a search, as a textbook sets it out: a row a step, in CSV, Markdown or LaTeX."""

import csv
import io
import re
from collections.abc import Callable, Collection, Iterator, Sequence
from typing import Self

from explorer.errors import InputError
from explorer.formats.traces import latex
from explorer.progress import Progress, unwatched
from explorer.search.choices import check_choice
from explorer.search.moment import Moment
from explorer.search.run import Run
from explorer.search.sentences import marked
from explorer.search.structures.record import BACKWARD, IMPROVED, NO_NODE, REOPENED
from explorer.teaching.unfinished import Unfinished
from explorer.text import Digits, Text, number

Row = Sequence[str]
MOST_ENTRIES = 2_000_000
"""Each row lists a whole frontier, so a table grows much faster than its search."""
LETTERS, GUTTER = 92, 2.4
"""About how many letters a line of a LaTeX page holds, and the gap between two columns."""
COLUMNS = {
    "depth": (Text("Depth"), "r"),
    **{name: (Text("{text}", text=name), "r") for name in "fgh"},
    "parent": (Text("Parent"), "r"),
    "path": (Text("Path"), "p"),
    "frontier": (Text("Frontier, next first"), "p"),
    "closed": (Text("Closed list"), "p"),
}
"""Those that can follow the step and the node taken, each with its title and alignment."""


class Heading(str):
    """A column's title. `align` is r, l, or p for a paragraph."""

    align: str

    def __new__(cls, title: str, align: str) -> Self:
        heading = super().__new__(cls, title)
        heading.align = align
        return heading


def check_columns(columns: Sequence[str], offered: Collection[str]) -> list[str]:
    for name in columns:
        check_choice("columns", name, offered)
    return list(dict.fromkeys(columns))


def check_length(run: Run, steps: Sequence[int], columns: Collection[str]) -> None:
    entries = len(steps) + int(run.record.held[steps].sum()) * ("frontier" in columns)
    if "path" in columns:
        entries += int(run.record.depth[run.record.taken[steps]].sum())
    if "closed" in columns:
        entries += sum(step - run.first_step(step) + 1 for step in steps)
    check_entries(entries)


def check_entries(entries: int) -> None:
    if entries > MOST_ENTRIES:
        raise InputError(
            Text(
                "This table would list {count:,} nodes, and the limit is {limit:,}. "
                "Choose fewer steps, such as 0-100.",
                count=entries,
                limit=MOST_ENTRIES,
            )
        )


def check_finished(run: Run) -> None:
    if isinstance(run, Unfinished):
        raise InputError(Text("A trace table would give the answer to the open question away."))


def usual_columns(run: Run) -> list[str]:
    return [*_quantities(run)[0], "frontier"]


def trace_rows(
    run: Run,
    steps: Sequence[int],
    say: Callable[[Text], str] = str,
    progress: Progress = unwatched,
    columns: Sequence[str] | None = None,
) -> Iterator[Row]:
    """The headings, then for each step the node taken and the frontier that it left behind."""
    check_finished(run)
    columns = check_columns(usual_columns(run) if columns is None else columns, COLUMNS)
    check_length(run, steps, columns)
    node = Text("Node taken (ties chosen by hand)") if run.settings.picks else Text("Node taken")
    titles = dict(COLUMNS)
    if run.settings.duplicates != "all":  # Such a search keeps no list.
        titles["closed"] = Text("Expanded so far"), "p"
    for name in set(run.algorithm.inferred):
        for each in ("frontier", "parent", "path", "depth") if name == "frontier" else (name,):
            if each in titles:
                titles[each] = marked(run, name, titles[each][0]), titles[each][1]
    chosen = [(Text("Step"), "r"), (node, "l"), *(titles[name] for name in columns)]
    yield [Heading(say(title), align) for title, align in chosen]
    listed = _quantities(run)[1]
    words = {name: say(Text("depth")) if name == "depth" else name for name in listed}

    def entry(node: int, step: int) -> str:
        values = (f"{word}={_cell(run, node, name, step)}" for name, word in words.items())
        return f"{run.label(node)} ({', '.join(values)})"

    entries: dict[int, str] = {}
    for index, step in enumerate(steps):
        progress(index / len(steps))
        moment = Moment(run, step)
        cells = {"closed": _closed(moment) if "closed" in columns else ""}
        if "frontier" in columns:
            known = {} if len(run.revisions) else entries
            entries = {node: known.get(node) or entry(node, step) for node in moment.queue.tolist()}
            cells["frontier"] = "; ".join(entries.values())
        if step:
            asked = (name for name in columns if name not in cells)
            cells |= {name: _cell(run, moment.current, name, step) for name in asked}
        taken = run.label(moment.current) if step else ""
        yield [str(step), taken, *(cells.get(name, "") for name in columns)]


def _closed(moment: Moment) -> str:
    """The states expanded so far in this round. One that is reopened leaves the list."""
    run, nodes = moment.run, moment.expanded
    if run.expanded_by(moment.step) < moment.step:
        nodes = nodes[:-1]
    if run.settings.duplicates != "all":
        return "; ".join(map(run.label, nodes.tolist()))

    def key(node: int) -> tuple[int, int]:
        return int(run.record.state[node]), int(run.record.marks[node] & BACKWARD)

    reopened = moment.frontier[run.record.marks[moment.frontier] & (REOPENED | IMPROVED) != 0]
    latest = {key(node): node for node in nodes.tolist()}
    closed = dict(sorted(latest.items(), key=lambda item: run.record.left[item[1]]))
    for node in reopened.tolist():
        closed.pop(key(node), None)
    return "; ".join(map(run.label, closed.values()))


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
    if name == "path":
        return " → ".join(map(run.label, run.path_to(node).tolist()))
    if name == "parent":
        return "" if (parent := run.record.parent[node]) == NO_NODE else run.label(parent)
    return number(float(run.f(node, step) if name == "f" else {"g": run.g, "h": run.h}[name](node)))


def as_csv(rows: Iterator[Row]) -> Iterator[str]:
    for row in rows:
        line = io.StringIO()
        csv.writer(line).writerow(map(_no_formula, row))
        yield line.getvalue()


def _no_formula(cell: str) -> str:
    """The apostrophe is how a spreadsheet is told that what follows is no formula."""
    if isinstance(cell, Digits) and re.fullmatch(r"-[0-9.]+", cell):
        return cell
    return re.sub(r"^(?=\s*[=+\-@])", "'", cell)


def as_markdown(rows: Iterator[Row]) -> Iterator[str]:
    for index, row in enumerate(rows):
        cells = (re.sub(r"[\\`*_\[\]<>|&~$@:]", r"\\\g<0>", _one_line(cell)) for cell in row)
        yield f"| {' | '.join(cells)} |\n"
        if index == 0:
            rules = ("--:" if align == "r" else ":--" for align in _alignments(row))
            yield f"| {' | '.join(rules)} |\n"


def as_latex(rows: Iterator[Row]) -> Iterator[str]:
    """Paragraphs share the width that the other columns leave, each as it needs."""
    table = list(rows)
    aligns = _alignments(table[0])
    widths = [max(map(len, column)) for column in zip(*table, strict=True)]
    needs = [width**0.5 * (align == "p") for width, align in zip(widths, aligns, strict=True)]
    fixed = sum(width for width, need in zip(widths, needs, strict=True) if not need)
    left = max(0.3, 1 - (1.1 * fixed + GUTTER * len(aligns)) / LETTERS)
    columns = (
        rf">{{\raggedright\arraybackslash}}p{{{left * need / sum(needs):.2f}\linewidth}}"
        if need
        else align
        for need, align in zip(needs, aligns, strict=True)
    )
    return latex.document(table, "".join(columns))


def _alignments(headings: Row) -> str:
    return "".join(each.align if isinstance(each, Heading) else "l" for each in headings)


def _one_line(cell: str) -> str:
    return re.sub(r"[\x00-\x1f\x7f]", " ", cell)


WRITERS = {".csv": as_csv, ".md": as_markdown, ".tex": as_latex}
