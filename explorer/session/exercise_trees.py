"""The session of an exercise tree, which is searched at once unless it is set as a quiz."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from typing import Any

from explorer.games import trees
from explorer.games.algorithms import find_algorithm
from explorer.games.quiz import Answer, Mistake, Quiz
from explorer.games.record import GameRecord
from explorer.games.settings import VARIABLES, GameSearch, OwnCode, Settings
from explorer.games.study import Exercise
from explorer.games.tree_game import TreeGame
from explorer.scene import END, Scene
from explorer.session.events import Event
from explorer.session.minimax import MinimaxSession, Query
from explorer.session.runner import Computation
from explorer.session.timeline import OpenQuestion
from explorer.task import Task
from explorer.text import Text, joined

BLANK = Exercise(((0.0, 0.0), (0.0, 0.0)))


class ExerciseSession(MinimaxSession[Exercise]):
    game: TreeGame

    def __init__(self, task: Task, marking: Task) -> None:
        """A quiz is marked on `marking`."""
        super().__init__(task, BLANK)
        self.leaving_node: Event[[]] = Event()
        """The selection is about to move, so an answer that is being typed must be given now."""
        self.marked: Event[[]] = Event()
        self.game, self._marking = TreeGame(BLANK.tree), marking
        self.path: trees.Path | None = None
        """The selected node of the tree, which a quiz has even where there is no search."""
        self.quiz, self.asks_windows = False, True
        self.mistakes: list[Mistake] | None = None
        """None until the answers on show have been checked."""
        self.fault: Text | None = None
        """Why what was typed is not an answer."""
        self._file: OwnCode | None = None
        """It stays on offer while a built-in algorithm is chosen."""

    def scene(self) -> Scene:
        view = {"quiz": "on" if self.asks_windows else "values"} if self.quiz else {}
        return replace(super().scene(), view=view)

    def open(self, scene: Scene) -> None:
        exercise = scene.subject
        assert isinstance(exercise, Exercise)
        settings, varied = scene.game_search or GameSearch(exercise.usual_settings)
        quiz = scene.view.get("quiz", "off")
        self.game = TreeGame(exercise.tree, exercise.root)
        self.path, self.varied = None, VARIABLES[0]
        self.quiz, self.asks_windows = quiz != "off" and not varied, quiz != "values"
        self._drop_marks()
        self._file = None if self.quiz else settings.own_search
        settings = Settings(settings.algorithm, cut=settings.cut, own_search=self._file)
        self.load(exercise, self._with_rival(settings, bool(varied)), scene.step)
        self._ask(scene.step, in_scene=True)

    # The tree.

    def select_path(self, path: trees.Path | None, lane: int = 0) -> None:
        self.leaving_node.emit()
        if self.quiz:
            self.timeline.seek(0)
            self._ask(0)
        self.path, self.fault, row = path, None, -1
        if path is not None and lane < len(self.runs):
            row = int(self.game.rows(self.runs[lane])[self.game.numbers[path]])
        self.select_node(lane if self.runs else 0, None if row < 0 else row)

    def set_tree(self, tree: trees.Tree, new: bool = False) -> None:
        """Answers belong to the tree that they were given for. A new tree opens unsolved."""
        if tree != self.subject.tree:
            self.edit(Exercise(tree, root=self.subject.root), place=0 if new else self._place())

    def set_root(self, root: str) -> None:
        if root != self.subject.root:
            self.edit(Exercise(self.subject.tree, root=root), place=self._place())

    def set_level(self, level: int, mover: int) -> None:
        """Say who moves at a level: MAX, MIN or CHANCE."""
        old = self.subject
        tree, root = trees.set_level(old.tree, old.root, level, mover)
        if (tree, root) != (old.tree, old.root):
            self.edit(Exercise(tree, root=root), place=self._place())

    def reorder(self, index: int) -> None:
        """Give the selected node another place among its siblings."""
        path = self.path or ()
        self.set_tree(trees.reorder(self.subject.tree, path, index))
        self.select_path((*path[:-1], index))

    def change(self, **changes: Any) -> None:
        self._drop_marks()
        super().change(**changes)

    @property
    def files(self) -> tuple[OwnCode, ...]:
        return (self._file,) if self._file else ()

    def swap_file(self, old: OwnCode | None, new: OwnCode | None) -> None:
        if self.quiz:
            self.set_quiz(False)
        self._file = new
        self.change(own_search=new)

    # The quiz.

    @property
    def answering(self) -> bool:
        """In a quiz the first step is the student's sheet, and the later ones give it away."""
        return self.quiz and not self.timeline.step

    @property
    def topics(self) -> list[str]:
        topics = find_algorithm(self.settings.algorithm).quiz_topics
        return [each for each in topics if self.asks_windows or each not in ("alpha", "beta")]

    def set_quiz(self, quiz: bool) -> None:
        self.timeline.pause()
        self.quiz = quiz
        self._ask(0)
        self.timeline.wanted = 0 if quiz else END
        self._drop_marks()
        self.set_searches([replace(self.settings, own_search=None)])

    def ask_windows(self, asked: bool) -> None:
        self.asks_windows = asked
        self.change()

    def answer(self, answer: Answer) -> None:
        """Give the selected node's answer."""
        if self.path is not None:
            given = {**self.subject.answers, self.path: answer}
            answers = {place: each for place, each in given.items() if each != Answer()}
            self.edit(replace(self.subject, answers=answers))

    def check(self) -> None:
        self.leaving_node.emit()
        exercise, settings, topics = self.subject, self.settings, self.topics
        quiz = partial(Quiz, exercise.tree, settings.algorithm, exercise.root, settings.cut)
        self._marking.start(lambda job: quiz().check(exercise.answers, topics), self._mark)

    def mistakes_here(self) -> list[Mistake]:
        return [each for each in self.mistakes or () if each.path == self.path]

    def show_mistake(self) -> None:
        """Show the search as far as the step that settles the selected node's first mistake."""
        self._ask(step := max(1, self.mistakes_here()[0].step))
        self.timeline.restore(step)

    def verdict(self) -> Text:
        if self.mistakes is None and "alpha" in self.topics:
            return Text(
                "Select each node and give the value that it hands up, with its α and β "
                "at that moment. Mark the nodes that are cut, then choose Check."
            )
        if self.mistakes is None:
            return Text(
                "Select each node and give its value. Mark any that are cut, then choose Check."
            )
        if not self.mistakes:
            return Text("All correct.")
        blank = sum(mistake.blank for mistake in self.mistakes)
        wrong = len(self.mistakes) - blank
        return Text("Wrong: {wrong}. Unanswered: {blank}.", wrong=wrong, blank=blank)

    def sentence(self) -> Text:
        if not self.answering:
            return super().sentence()
        told = [tell_mistake(self.game, each) for each in self.mistakes_here()[:2]]
        return self.fault or (joined(told) if told else self.verdict())

    def _ask(self, step: int, in_scene: bool = False) -> None:
        """Open the quiz's question at a step, or close it if there is no quiz."""
        in_scene = in_scene or bool(self.timeline.question and self.timeline.question.in_scene)
        question = OpenQuestion(step, ("quiz",), in_scene=in_scene)
        self.timeline.set_question(question if self.quiz else None)

    def _mark(self, mistakes: list[Mistake]) -> None:
        self.mistakes = sorted(mistakes, key=lambda mistake: mistake.blank)
        self.marked.emit()
        self.select_path(self.mistakes[0].path if mistakes else None)

    def _drop_marks(self) -> None:
        self._marking.cancel()
        self.mistakes = self.fault = None

    # For Session.

    def counters(self) -> tuple[Text, ...]:
        return () if self.answering else super().counters()

    def _computation(self, afresh: bool) -> Computation[GameRecord] | None:
        if self.quiz and not (self.timeline.question and self.timeline.question.step):
            return self._answer(None, afresh)  # No view can show a search that has not been made.
        return self._answer(Query(self.game, self.game.start(), self.searches), afresh)

    def _place(self) -> int:
        """An edit leaves an unsolved tree unsolved."""
        return END if self.timeline.wanted else 0

    def _edited(self, before: Exercise, place: int | None) -> None:
        if (self.subject.tree, self.subject.root) != (self.game.tree, self.game.root):
            self.game = TreeGame(self.subject.tree, self.subject.root)
        if self.path not in self.game.numbers:
            self.path = None
        super()._edited(before, 0 if self.quiz else place)
        self._drop_marks()
        self._ask(0)

    def _compared(self, comparing: bool) -> tuple[Sequence[Settings], int]:
        if self.quiz:
            self.set_quiz(False)
        return super()._compared(comparing)


def tell_mistake(game: TreeGame, mistake: Mistake) -> Text:
    node = game.letter(game.numbers[mistake.path])
    if not mistake.blank:
        return Text("Node {node}: {reason}", node=node, reason=mistake.reason)
    if mistake.topic == "value":
        return Text("Node {node} has no value yet.", node=node)
    letter = "α" if mistake.topic == "alpha" else "β"
    return Text("Node {node} has no {letter} yet.", node=node, letter=letter)
