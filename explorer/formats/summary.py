"""The line that says how a file was read."""

from collections.abc import Iterable, Iterator
from functools import reduce

from explorer.domains.graph.problem import Graph
from explorer.domains.grid.problem import Grid
from explorer.domains.puzzle.problem import Puzzle
from explorer.formats.parsing.reading import Source
from explorer.scene import Subject
from explorer.text import Text


def summarise(kind: Text, subject: Subject | None, notes: Iterable[Text]) -> Text:
    parts = [*_contents(subject), *notes]
    if not parts:
        return kind
    listed = reduce(
        lambda first, second: Text("{first}, {second}", first=first, second=second), parts
    )
    return Text("{kind}: {contents}", kind=kind, contents=listed)


def _contents(subject: Subject | None) -> Iterator[Text]:
    if isinstance(subject, Graph):
        nodes, two_way = subject.state_count, int(subject.network.two_way.sum())
        one_way = len(subject.network.two_way) - two_way
        yield Text("1 node") if nodes == 1 else Text("{count:,} nodes", count=nodes)
        if two_way == 1:
            yield Text("1 two-way edge")
        elif two_way:
            yield Text("{count:,} two-way edges", count=two_way)
        if one_way == 1:
            yield Text("1 one-way edge")
        elif one_way:
            yield Text("{count:,} one-way edges", count=one_way)
    elif isinstance(subject, Grid):
        yield Text("{width} × {height} cells", width=subject.width, height=subject.height)
        if subject.visits:
            yield Text("visit all {count} goals", count=len(subject.goals))
        elif subject.more_goals:
            yield Text("reach any of {count:,} goals", count=len(subject.goals))
    elif isinstance(subject, Puzzle):
        yield Text("{width} × {height} squares", width=subject.width, height=subject.height)


def note_chosen(source: Source, start: str | None, goal: str | None) -> None:
    if start and goal:
        note = Text("start {start} and goal {goal} chosen for you", start=start, goal=goal)
        source.notes.append(note)
    elif start:
        source.notes.append(Text("start {start} chosen for you", start=start))
    elif goal:
        source.notes.append(Text("goal {goal} chosen for you", goal=goal))
