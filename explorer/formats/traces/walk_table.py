"""The trace of a walk in a moving world: a row a tick."""

from collections.abc import Callable, Iterator, Sequence

from explorer.domains.world.moment import DECIMALS, WalkMoment
from explorer.domains.world.record import Situation
from explorer.domains.world.walk import Walk
from explorer.formats.traces.trace_table import Heading, Row, check_columns, check_entries
from explorer.progress import Progress, unwatched
from explorer.text import Text, number

COLUMNS = {
    "walked": (Text("Walked"), "r"),
    "expanded": (Text("Expanded"), "r"),
    "touched": (Text("Touched"), "p"),
    "route": (Text("Planned"), "p"),
    "next": (Text("Next cell"), "l"),
    "event": (Text("What happens"), "p"),
}


def usual_columns(walk: Walk) -> list[str]:
    return ["walked", "expanded" if walk.planner.plans_route else "touched", "next", "event"]


def walk_rows(
    walk: Walk,
    steps: Sequence[int],
    say: Callable[[Text], str] = str,
    progress: Progress = unwatched,
    columns: Sequence[str] | None = None,
) -> Iterator[Row]:
    """The headings, then for each tick the character's cell and what it did there."""
    columns = check_columns(usual_columns(walk) if columns is None else columns, COLUMNS)
    ticks = [walk.ticks[step] for step in steps]
    touched = sum(len(tick.search.states) for tick in ticks if tick.search)
    planned = sum(len(tick.route) for tick in ticks)
    check_entries(touched * ("touched" in columns) + planned * ("route" in columns))
    chosen = [(Text("Tick"), "r"), (Text("Cell"), "l"), *(COLUMNS[name] for name in columns)]
    yield [Heading(say(title), align) for title, align in chosen]
    for index, step in enumerate(steps):
        progress(index / len(steps))
        moment = WalkMoment(walk, step)
        cells = (_cell(moment, name, say) for name in columns)
        yield [str(step), moment.grid.label(moment.tick.state), *cells]


def _cell(moment: WalkMoment, column: str, say: Callable[[Text], str]) -> str:
    tick, label = moment.tick, moment.grid.label
    match column:
        case "walked":
            return number(moment.distance, DECIMALS)
        case "expanded":
            return str(tick.search.expanded if tick.search else 0)
        case "touched":
            return "; ".join(_touched(moment))
        case "route":
            return " → ".join(map(label, tick.route.tolist()))
        case "next":
            return (
                "" if moment.ending or tick.situation is Situation.PENDING else label(tick.target)
            )
        case _:
            return say(moment.sentence())


def _touched(moment: WalkMoment) -> Iterator[str]:
    """Each cell with its values after the tick's search."""
    if search := moment.tick.search:
        numbers = moment.numbers(search.states).items()
        for index, state in enumerate(search.states.tolist()):
            values = (f"{name}={number(float(each[index]), DECIMALS)}" for name, each in numbers)
            yield f"{moment.grid.label(state)} ({', '.join(values)})"
