"""The exports that are text: trace tables, keys and TikZ."""

from collections.abc import Callable, Iterator

from explorer.domains.world.moment import WalkMoment
from explorer.errors import InputError
from explorer.formats.figures.writing import (
    DRAWN,
    bare_tree_figure,
    game_figure,
    route_figure,
    walk_figure,
)
from explorer.formats.traces import game_table, trace_table, walk_table
from explorer.games.record import GameRecord
from explorer.progress import Progress
from explorer.search.choices import check_choice
from explorer.search.moment import Moment
from explorer.session.board_games import BoardGameSession
from explorer.session.exercise_trees import ExerciseSession
from explorer.session.minimax import MinimaxSession
from explorer.session.world import WorldSession
from explorer.text import Text
from ui.features.export.key_page import key_rows, key_runs
from ui.features.export.request import TIKZ, Request
from ui.text import say
from ui.workspace.workspace import Workspace

Writing = Callable[[Progress], Iterator[str]]
"""Touches no widget, so it can run on any thread."""


def writing(workspace: Workspace, request: Request) -> Writing:
    if request.ending == TIKZ:
        return _tikz(workspace, request)
    write, columns = trace_table.WRITERS[request.ending], request.columns
    if request.key is not None:
        searches = key_runs(workspace, request.key)
        return lambda progress: write(key_rows(searches(progress)))
    if workspace.routes:
        run = workspace.routes.run
        steps = [step for step in request.steps if step <= run.steps]
        return lambda progress: write(trace_table.trace_rows(run, steps, say, progress, columns))
    if isinstance(workspace.session, WorldSession):
        _check_no_question(workspace)
        walk = workspace.session.moment().walk
        steps = [step for step in request.steps if step <= walk.steps]
        return lambda progress: write(walk_table.walk_rows(walk, steps, say, progress, columns))
    record = _game_record(workspace)
    steps = [step for step in request.steps if step < record.steps]
    return lambda progress: write(game_table.game_rows(record, steps, say, progress, columns))


def column_titles(workspace: Workspace) -> tuple[dict[str, str], list[str]]:
    """The columns that a trace table can have, and those that it usually has."""
    if workspace.routes:
        offered, usual = trace_table.COLUMNS, trace_table.usual_columns(workspace.routes.run)
    elif isinstance(workspace.session, WorldSession):
        walk = workspace.session.moment().walk
        offered, usual = walk_table.COLUMNS, walk_table.usual_columns(walk)
    else:
        session = workspace.session
        has_chance = isinstance(session, MinimaxSession) and session.game.has_chance
        offered, usual = game_table.COLUMNS, game_table.usual_columns(session.settings, has_chance)
    return {name: say(title) for name, (title, _) in offered.items()}, usual


def tikz_views(workspace: Workspace) -> list[str]:
    """While the tree is withheld, the board is all that is left."""
    domain = workspace.session.subject.domain
    if domain in ("tree", "world") or "tree" not in workspace.view_names():
        return ["board"]
    return ["board"] * (domain in DRAWN) + ["tree"]


def _game_record(workspace: Workspace) -> GameRecord:
    session = workspace.session
    playing = isinstance(session, BoardGameSession) and not session.searching
    if playing or not isinstance(session, MinimaxSession) or session.record is None:
        raise InputError(Text("This needs a search for a route, or the search of a game tree."))
    _check_no_question(workspace)
    return session.record


def _check_no_question(workspace: Workspace) -> None:
    session = workspace.session
    if workspace.timeline.question or (isinstance(session, ExerciseSession) and session.answering):
        raise InputError(Text("This would give the answer to the open question away."))


def _tikz(workspace: Workspace, request: Request) -> Writing:
    style, step = request.style, request.steps[0]
    check_choice("view", style.view, ["board"] if style.bare else ["board", "tree"])
    view, plain, session = style.view, style.black_and_white, workspace.session
    if not style.bare:
        _check_no_question(workspace)
    if routes := workspace.routes:
        moment = Moment(routes.run, min(step, routes.run.steps), None, routes.decimals)
        return lambda progress: route_figure(moment, view, style.bare, plain, say)
    if isinstance(session, WorldSession):
        check_choice("view", view, ["board"])
        walk = session.moment().walk
        now = WalkMoment(walk, min(step, walk.steps))
        return lambda progress: walk_figure(now, style.bare, plain)
    if style.bare and isinstance(session, ExerciseSession):
        game = session.game
        return lambda progress: bare_tree_figure(game, plain)
    record = _game_record(workspace)
    return lambda progress: game_figure(record, min(step, record.steps - 1), view, plain)
