"""The key to a question: each chosen algorithm's order, route and cost, and its conventions."""

import html
from collections.abc import Callable, Iterator, Sequence
from contextlib import closing
from dataclasses import dataclass

from PySide6.QtCore import QRectF, QSize
from PySide6.QtGui import QImage, QPainter

from explorer.errors import InputError
from explorer.formats.traces.trace_table import Heading, Row
from explorer.progress import Progress
from explorer.search.algorithms.catalogue import ALGORITHMS
from explorer.search.choices import adapt, check_choice
from explorer.search.run import Run
from explorer.search.settings import PARAMETERS
from explorer.search.solver import search
from explorer.session.routes import RouteSession
from explorer.text import Text
from ui.text import grouped, number, say, tr
from ui.toolkit.painting.pdf import Pdf
from ui.toolkit.theme import BLACK_AND_WHITE, WHITE
from ui.views.practice.sheet import write_html
from ui.views.search_titles import NAMES, TITLES, by_family, parameter_value, search_title
from ui.workspace.pictures import BareFigure
from ui.workspace.workspace import Workspace

LISTED = 100
"""The most states of one order or route."""
USUAL = "bfs", "dfs", "ucs", "greedy", "astar"
PAPER = QSize(700, 1000)
FIGURE = 0.34
"""The figure's share of the page's height."""


def algorithm_titles(session: RouteSession) -> tuple[dict[str, str], list[str]]:
    """The algorithms that suit the problem, and those that a key has at first."""
    on_show = [each.algorithm for each in session.searches]
    offered = {name: ALGORITHMS[name] for name in (*ALGORITHMS, *on_show)}
    fit = {name: each for name, each in offered.items() if not each.why_unfit(session.problem)}
    small = 0 < (session.problem.state_count or 0) <= LISTED
    titles = by_family({name: say(each.title) for name, each in fit.items()})
    return titles, [*on_show, *USUAL * small]


def key_runs(workspace: Workspace, names: Sequence[str]) -> Callable[[Progress], list[Run]]:
    """Each algorithm runs as it does in the window, or as it would if it were chosen there."""
    if (session := workspace.routes) is None:
        raise InputError(Text("A key needs a problem with a start and a goal."))
    if workspace.timeline.question:
        raise InputError(Text("This would give the answer to the open question away."))
    if not names:
        raise InputError(Text("Choose at least one algorithm for the key."))
    problem, searches = session.problem, []
    for name in dict.fromkeys(names):
        if not problem.own_search(name):
            check_choice("algorithm", name, ALGORITHMS)
        if reason := ALGORITHMS[name].why_unfit(problem):
            raise InputError(reason)
        other = session.course.switched(problem, session.settings, name).replace(picks=())
        on_show = [each for each in session.searches if each.algorithm == name]
        searches += [adapt(problem, each) for each in on_show or [other]]
    # A user's code that has run is not run again, since it might then do something else.
    own = {name: run for run in session.runs if problem.own_search(name := run.settings.algorithm)}

    def runs(progress: Progress) -> list[Run]:
        done: list[Run] = []

        def report(share: float) -> None:
            progress((len(done) + share) / len(searches))

        for settings in searches:
            done.append(own.get(settings.algorithm) or search(problem, settings, report))
        return done

    return runs


def key_rows(runs: Sequence[Run], shared: Sequence[str] = ()) -> Iterator[Row]:
    """The headings, then a row for each run. Conventions that are `shared` are left out."""
    titles = tr("Algorithm"), tr("Order of expansion"), tr("Route"), tr("Cost"), tr("Conventions")
    yield [Heading(title, align) for title, align in zip(titles, "ppprp", strict=True)]
    for run in runs:
        states = run.route_states
        route = _ending(" → ".join(map(run.problem.label, states[:LISTED].tolist())), len(states))
        yield [
            search_title(run, runs, in_full=True),
            _order(run),
            route or say(run.message_text),
            "" if run.cost is None else number(run.cost, run.decimals),
            " ".join(each for each in _conventions(run) if each not in shared),
        ]


def _order(run: Run) -> str:
    """A semicolon ends a round of deepening."""
    words = []
    for step in range(1, min(run.steps, run.expanded, LISTED) + 1):
        mark = "" if step == 1 else "; " if run.first_step(step) == step else ", "
        words.append(mark + run.label(int(run.record.taken[step])))
    return _ending("".join(words), run.expanded)


def _ending(text: str, count: int) -> str:
    return text if count <= LISTED else f"{text} … ({tr('{count} in all', count=grouped(count))})"


def _conventions(run: Run) -> list[str]:
    used = ALGORITHMS[run.settings.algorithm].options(run.settings)
    chosen = {name: getattr(run.settings, name) for name in TITLES if name in used}
    rules = [
        tr(
            "{name}: {value}.",
            name=say(NAMES[name]),
            value=say(TITLES[name].get(value) or Text("{text}", text=value)),
        )
        for name, value in chosen.items()
    ]
    for name, parameter in PARAMETERS.items():
        if name in used:
            value = parameter_value(run.settings, name)
            rules.append(tr("{name}: {value}.", name=say(parameter.title), value=value))
    rules += [tr("Some ties were chosen by hand.")] * bool(run.settings.picks)
    return rules + [say(rule) for rule in run.problem.rules()]


@dataclass
class KeyPage:
    """One page. Its type shrinks until all fits."""

    figure: BareFigure
    runs: Sequence[Run]
    title: str
    paper = WHITE

    def draw(self, painter: QPainter, rect: QRectF) -> None:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        rect.setTop(write_html(painter, rect, f"<h2>{html.escape(self.title)}</h2>") + 6)
        size = self.figure.size
        scale = min(rect.width() / size.width(), FIGURE * rect.height() / size.height(), 1)
        painter.save()
        painter.translate(rect.center().x() - scale * size.width() / 2, rect.top())
        painter.scale(scale, scale)
        self.figure.draw(painter, QRectF(0, 0, size.width(), size.height()), BLACK_AND_WHITE)
        painter.restore()
        rect.setTop(rect.top() + scale * size.height() + 10)
        write_html(painter, rect, self._table())

    def _table(self) -> str:
        first, *others = map(_conventions, self.runs)
        shared = [rule for rule in first if all(rule in each for each in others)]
        rows = list(key_rows(self.runs, shared))
        widths = (15, 31, 23, 9, 22) if any(row[-1] for row in rows[1:]) else (17, 44, 30, 9)
        body = ""
        for row, tag in zip(rows, ["th"] + ["td"] * len(self.runs), strict=True):
            cells = zip(widths, map(html.escape, row), strict=False)
            line = "".join(f'<{tag} width="{w}%" align="left">{text}</{tag}>' for w, text in cells)
            body += f"<tr>{line}</tr>"
        style = 'width="100%" cellpadding="5" cellspacing="0" style="border-collapse: collapse"'
        foot = html.escape(tr("For every search: {rules}", rules=" ".join(shared)))
        return f"<table {style}>{body}</table>" + f"<p>{foot}</p>" * bool(shared)

    def image(self) -> QImage:
        image = QImage(PAPER * 2, QImage.Format.Format_RGB32)
        image.fill(self.paper)
        with QPainter(image) as painter:
            painter.scale(2, 2)
            self.draw(painter, QRectF(20, 20, PAPER.width() - 40, PAPER.height() - 40))
        return image

    def pdf(self) -> bytes:
        with closing(Pdf(PAPER, self.title, handout=True)) as pdf:
            pdf.add(self)
            return pdf.data()
