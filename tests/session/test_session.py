"""What every session does alike, with no window."""

import subprocess
import sys
from dataclasses import replace

import pytest

import explorer
from explorer.errors import InputError
from explorer.formats.sources import open_source
from explorer.games.catalogue import find_game
from explorer.games.quiz import Answer
from explorer.games.study import PERSON
from explorer.session import opponent
from explorer.session.battleship import BattleshipSession
from explorer.session.board_games import BoardGameSession
from explorer.session.dominoes import DominoesSession
from explorer.session.events import Event
from explorer.session.exercise_trees import ExerciseSession
from explorer.session.routes import RouteSession
from explorer.session.selection import Overlay
from explorer.session.timeline import OpenQuestion
from explorer.task import Task

KINDS = {
    "serpentine": lambda subject: RouteSession(Task(), subject),
    "romania": lambda subject: RouteSession(Task(), subject),
    "tictactoe": lambda subject: BoardGameSession(Task(), Task(), find_game("tictactoe")),
    "tree": lambda subject: ExerciseSession(Task(), Task()),
    "battleship": lambda subject: BattleshipSession(Task()),
    "dominoes": lambda subject: DominoesSession(Task()),
}
EDITS = {
    "serpentine": lambda session: session.edit(session.problem.with_options(start=(1, 0))),
    "tictactoe": lambda session: session.make_move(session.game.moves(session.position)[0]),
    "tree": lambda session: session.set_tree(((1.0, 2.0), (3.0, 4.0))),
    "battleship": lambda session: session.scatter(),
    "dominoes": lambda session: session.new_game(playing=True),
}


class HeldTask(Task):
    """Does its work only when told to, as a slow thread would."""

    def _launch(self, job, partial):
        pass

    def finish(self):
        super()._launch(self.job, None)


@pytest.fixture(autouse=True)
def faults(monkeypatch):
    reported = []
    monkeypatch.setattr(opponent, "PAUSE", 0)
    monkeypatch.setattr(sys, "excepthook", lambda kind, error, trace: reported.append(error))
    yield reported
    assert not reported


def opened(example):
    scene = open_source(example).scenes[0]
    session = KINDS[example](scene.subject)
    session.open(scene)
    return session


def test_sessions_import_no_qt():
    modules = "routes", "board_games", "exercise_trees", "battleship", "dominoes"
    code = "".join(f"import explorer.session.{name}\n" for name in modules)
    code += "import sys; sys.exit('PySide6' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", code], check=False).returncode == 0


@pytest.mark.parametrize("example", EDITS)
def test_an_edit_is_undone_and_redone_even_by_a_successor(example):
    session = opened(example)
    before = session.subject
    EDITS[example](session)
    after = session.subject
    assert after != before and len(session.history) == 1
    successor = KINDS[example](after)
    successor.open(session.scene())
    successor.take_over(session)
    successor.history.undo()
    assert successor.subject == before and not successor.history.can_undo
    successor.history.redo()
    assert successor.subject == after
    successor.open(session.scene())
    assert not len(successor.history)


@pytest.mark.parametrize(
    ("example", "lanes"), [("romania", 2), ("tictactoe", 2), ("tree", 2), ("battleship", 3)]
)
def test_a_comparison_has_a_run_for_each_lane_and_a_scene_keeps_it(example, lanes):
    session = opened(example)
    session.compare(True)
    session.timeline.seek(2)
    assert len(session.runs) == lanes
    assert session.timeline.last == max(map(session.steps, session.runs))
    again = KINDS[example](session.subject)
    again.open(session.scene())
    assert (again.scene(), str(again.sentence())) == (session.scene(), str(session.sentence()))
    assert len(again.runs) == lanes
    session.compare(False)
    assert len(session.runs) == 1


def test_a_gesture_is_one_edit_and_the_run_follows_it():
    session, gesture = opened("serpentine"), object()
    for x in 1, 2, 3:
        session.edit(session.problem.with_options(start=(x, 0)), gesture)
    assert session.run.cost == explorer.solve(session.problem).cost != 40
    session.history.undo()
    assert (session.run.cost, session.history.can_undo) == (40, False)


def test_refused_settings_change_nothing():
    session = opened("romania")
    run, searches = session.run, session.searches
    with pytest.raises(InputError):
        session.change(algorithm="no such algorithm")
    assert (session.run, session.searches) == (run, searches)


def test_a_finished_run_is_reused_in_a_comparison():
    session = opened("romania")
    run = session.run
    session.compare(True)
    assert session.runs[0] is run and run.cost == 418


def test_a_scene_taken_during_a_search_has_the_step_that_is_waited_for():
    scene, task = replace(open_source("serpentine").scenes[0], step=40), HeldTask()
    session = RouteSession(task, scene.subject)
    session.open(scene)
    assert (session.timeline.step, session.scene().step) == (0, 40)
    task.finish()
    assert (session.timeline.step, session.scene().step) == (40, 40)


def test_the_old_run_stays_until_the_latest_edit_is_run_and_a_cancel_says_so():
    scene, task = open_source("serpentine").scenes[0], HeldTask()
    session = RouteSession(task, scene.subject)
    session.open(scene)
    task.finish()
    old = session.run
    for x in 1, 2:
        session.edit(session.problem.with_options(start=(x, 0)))
    assert session.run is old and session.finished_run is None
    task.finish()
    assert session.finished_run.problem.start == (2, 0)
    session.change(algorithm="bfs")
    session.cancel()
    assert (session.run.outcome, task.busy) == ("cancelled", False)


def test_a_question_withholds_the_later_steps_and_the_overlays():
    session, allowed = opened("romania"), []
    session.timeline.restricted.connect(allowed.append)
    session.set_overlay("hint", Overlay(route=session.run.route_states))
    session.timeline.set_question(OpenQuestion(2, ("practice",)))
    session.timeline.to_end()
    assert (session.timeline.step, session.run.steps, session.run.cost) == (2, 2, None)
    assert not session.overlays and session.answer_key.cost == 418
    session.timeline.set_question(None)
    assert session.run.cost == 418 and "hint" in session.overlays
    assert allowed == [("practice",), None]


def test_one_undo_takes_back_a_move_and_its_reply_and_a_redo_brings_both():
    session = opened("tictactoe")
    study = replace(session.subject, players=(PERSON, "hard"))
    session.open(replace(session.scene(), subject=study))
    EDITS["tictactoe"](session)
    moves = session.subject.play.moves
    assert len(moves) == 2
    session.history.undo()
    assert not session.subject.play.moves
    session.history.redo()
    assert (session.subject.play.moves, session.ply) == (moves, 2)


def test_a_quiz_has_no_search_until_a_mistake_is_shown():
    session = opened("tree")
    session.set_tree(((3.0, 12.0, 8.0), (2.0, 4.0, 6.0), (14.0, 5.0, 2.0)))
    session.set_quiz(True)
    session.select_path((0,))
    session.answer(Answer(12.0))
    session.check()
    assert not session.runs and (session.path, session.mistakes[0].topic) == ((0,), "value")
    session.show_mistake()
    assert 0 < session.timeline.step == session.timeline.last < session.steps(session.run)
    session.select_path(None)
    assert not session.runs


def test_a_listener_that_fails_is_reported_and_does_not_stop_the_others(faults):
    event, heard = Event(), []
    event.connect(lambda word: 1 / 0)
    event.connect(heard.append)
    event.emit("first")
    assert isinstance(faults.pop(), ZeroDivisionError)
    event.disconnect_all(heard)
    event.emit("second")
    assert heard == ["first"] and faults.pop()


def test_the_path_that_is_counted_is_the_one_on_show():
    scene = open_source("romania").scenes[0]
    session = RouteSession(Task(), scene.subject)
    session.open(replace(scene, searches=(scene.searches[0].replace(algorithm="idastar"),)))
    for step in range(1, session.run.steps + 1):
        session.timeline.seek(step)
        shown = session.run.path_to(session.moment().current)
        assert str(session.counters()[0]).endswith(f"path {len(shown)}")
