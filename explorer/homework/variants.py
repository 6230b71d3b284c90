"""Exercises that differ from student to student, and are equally hard."""

from collections import Counter
from collections.abc import Hashable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import count, cycle, islice
from typing import Any

import numpy as np
from numpy.random import Generator

from explorer.api import problem_of, split_options, with_choices
from explorer.domains.puzzle.problem import Puzzle
from explorer.errors import InputError
from explorer.formats.courses import find_course
from explorer.formats.parsing.reading import inapplicable
from explorer.games import trees
from explorer.games.settings import GameSearch
from explorer.games.settings import Settings as GameSettings
from explorer.games.study import Exercise
from explorer.homework.problems import every_puzzle, renumbered, varied_grid
from explorer.progress import Progress
from explorer.scene import Scene
from explorer.search.algorithms.catalogue import ALGORITHMS
from explorer.search.algorithms.linear import LinearMemory
from explorer.search.choices import check_choice, resolve
from explorer.search.keys import SHALLOWEST
from explorer.search.problem import Problem
from explorer.search.settings import Settings
from explorer.search.solver import search
from explorer.teaching.conventions import STATED
from explorer.teaching.exercises import STEPS, short_graph, varied_graph
from explorer.teaching.questions import Difficulty, Question, RouteQuestion
from explorer.teaching.tree_questions import TreeQuestion, random_tree
from explorer.text import Text

KINDS = {
    "graph": Text("Graph"),
    "grid": Text("Grid"),
    "puzzle": Text("Puzzle"),
    "tree": Text("Game tree"),
}
TREE_ALGORITHMS = "alphabeta", "minimax"
TRY_ALL = "every-route", "branch-and-bound"
"""Only a small graph has few enough routes for these."""
GRID_OPTIONS = "moves", "diagonal_cost", "corners"
USUAL = {"beam": {"width": 2}, "dls": {"limit": 4}}
"""The program's own defaults would make no difference on so small a problem."""
USUAL_STEPS = range(7, 13)
SAMPLE, LARGER_SAMPLE, LARGEST_SAMPLE, COMMON = 400, 1200, 4000, 8
"""The difficulty is one that COMMON exercises of a sample have, so that more are quickly found."""
CLASS_TRIES = 5000
"""About how many problems are searched to find the exercises of 150 students."""
PATIENCE, FEW_TRIES, MANY_TRIES = 4, 30, 100
"""The best of PATIENCE exercises is kept. A repeated working will do after FEW_TRIES problems, and
a repeated answer after MANY_TRIES."""
MOST_TRIES = 20_000
BUDGET = 150


@dataclass(frozen=True)
class Recipe:
    """What a set's exercises have in common. `options` has the names of the command line."""

    kind: str
    options: Mapping[str, Any]

    def scenes(self, random: Generator) -> Iterator[Scene]:
        """Endless, but for puzzles. Options that do not suit the kind raise InputError."""
        check_choice("kind", self.kind, KINDS)
        if self.kind == "tree":
            root, settings = self._tree_settings()
            while True:
                yield Scene(Exercise(random_tree(random), {}, root), game_search=settings)
        rest, chosen = split_options(self.options)
        for name in rest.keys() - (GRID_OPTIONS if self.kind == "grid" else ()):
            raise inapplicable("heuristic FILE" if name == "table" else name)
        make = varied_grid if self.kind == "grid" else varied_graph
        problems = (
            every_puzzle(random) if self.kind == "puzzle" else (make(random) for _ in count())
        )
        first = next(problems).with_options(**rest)
        searches = (_route_settings(first, chosen),)
        if self.kind == "graph" and _repeats_much(searches[0]):
            problems = (short_graph(random) for _ in count())
        else:
            yield Scene(first, searches)
        for problem in problems:
            yield Scene(problem.with_options(**rest) if rest else problem, searches)

    def _tree_settings(self) -> tuple[str, GameSearch]:
        options = dict(self.options)
        algorithm, root = options.pop("algorithm", "alphabeta"), options.pop("root", "max")
        cut = options.pop("cut", find_course(options.pop("course", "none")).cut)
        for name in options:
            raise inapplicable(name)
        check_choice("algorithm", algorithm, TREE_ALGORITHMS)
        return trees.checked_root(root), GameSearch(GameSettings(algorithm, cut=cut))


def _route_settings(problem: Problem, chosen: Mapping[str, Any]) -> Settings:
    """With every default filled in, so that no student's depends on their problem."""
    algorithm = chosen.get("algorithm", "astar")
    check_choice("algorithm", algorithm, algorithms_for(problem.domain))
    by_hand = [name for name in problem.heuristics if name in (*problem.by_hand, "table", "zero")]
    check_choice("heuristic", chosen.get("heuristic", by_hand[0]), by_hand)
    if "max_nodes" in chosen:
        raise inapplicable("max_nodes")
    settings = with_choices(Scene(problem), {**USUAL.get(algorithm, {}), **chosen}).searches[0]
    if "random" in (settings.ties, settings.successors) or settings.restarts:
        raise InputError(Text("With a random order, an exercise has no one right answer."))
    if isinstance(ALGORITHMS[settings.algorithm], LinearMemory):
        if settings.duplicates == "all":
            raise InputError(Text("For homework, this search cannot skip all repeated states."))
        settings = settings.replace(duplicates=settings.duplicates or "path")
    return resolve(problem, settings).replace(max_nodes=None)


def _repeats_much(settings: Settings) -> bool:
    broad = ALGORITHMS[settings.algorithm].key == SHALLOWEST and settings.duplicates != "all"
    return broad or settings.algorithm in TRY_ALL or settings.duplicates in ("parent", "none")


def algorithms_for(kind: str) -> Sequence[str]:
    """Those whose rules a sheet states in full."""
    stated = STATED if kind == "graph" else STATED - set(TRY_ALL)
    return TREE_ALGORITHMS if kind == "tree" else [name for name in ALGORITHMS if name in stated]


def question_of(scene: Scene) -> Question:
    if isinstance(subject := scene.subject, Exercise):
        settings = scene.game_search.settings if scene.game_search else subject.usual_settings
        return TreeQuestion(subject.tree, settings.algorithm, subject.root, settings.cut)
    return RouteQuestion(search(problem_of(scene), scene.searches[0].replace(max_nodes=BUDGET)))


def choose_difficulty(
    recipe: Recipe, seed: int, steps: int | None, students: int, progress: Progress
) -> Difficulty:
    """A common one, and if possible one in which the search has something to show."""
    counts: Counter[Difficulty] = Counter()
    puzzles = recipe.kind == "puzzle"
    scenes = recipe.scenes(np.random.default_rng([seed, 0]))
    for tries, scene in enumerate(scenes if puzzles else islice(scenes, LARGEST_SAMPLE), 1):
        progress(tries / (tries + SAMPLE))
        question = question_of(scene)
        if question.is_solved and question.difficulty.steps in ([steps] if steps else STEPS):
            counts[question.difficulty] += 1
        if tries % SAMPLE == 0:
            # Puzzles can run out. The other kinds cannot, but a rare one takes long to find.
            enough = max(COMMON, students if puzzles else tries * min(students, 150) / CLASS_TRIES)
            common = [each for each in counts if counts[each] >= enough]
            leaves_route = any(_interest(each)[0] for each in common)
            may_yet = puzzles and any(
                _interest(each)[0] for each in counts if counts[each] >= COMMON
            )
            if leaves_route or (common and not may_yet and tries >= LARGER_SAMPLE):
                break
    else:
        least = max(1 if puzzles else COMMON, 0.8 * min(max(counts.values(), default=0), enough))
        common = [each for each in counts if counts[each] >= least]
    if not common:
        raise InputError(
            Text("With these settings, too few exercises take {steps} steps.", steps=steps)
            if steps
            else Text("With these settings no problem is short enough to do by hand.")
        )
    return max(common, key=lambda each: (*_interest(each), counts[each]))


def _interest(work: Difficulty) -> tuple[bool, ...]:
    has_event = bool(work.improved or work.reopened or work.repeats) or work.cuts > 1
    # A tree has more nodes visited than steps, and no route to leave.
    leaves_route = work.steps > work.moves + 1 or work.moves > work.steps
    return leaves_route, has_event or work.rounds > 1, work.steps in USUAL_STEPS, work.cuts > 2


def variants(
    recipe: Recipe,
    seed: int,
    difficulty: Difficulty,
    earlier: Sequence[Scene],
    progress: Progress,
) -> Iterator[Scene]:
    """One exercise after another, each unlike those before it and the `earlier` ones.

    No two are the same problem. Their working and their answers differ too, until the kind has so
    few left that finding one would take long. `progress` serves only to cancel.
    """
    seen = Counter(trait for scene in earlier for trait in _traits(question_of(scene)))

    def fitting(place: int) -> Iterator[tuple[int, Scene]]:
        scenes = islice(recipe.scenes(np.random.default_rng([seed, place])), MOST_TRIES)
        for tries, scene in enumerate(scenes):
            progress(0)
            if earlier:  # A saved course may have been changed since.
                scene = replace(earlier[0], subject=scene.subject, step=0)
            question = question_of(scene)
            if question.is_solved and question.difficulty == difficulty:
                yield tries, scene

    # Each puzzle is searched for once, and comes again only when all have been given out.
    puzzles = islice(cycle(scene for _, scene in fitting(0)), len(earlier), None)

    def offers(place: int) -> Iterator[tuple[int, Scene]]:
        if recipe.kind != "puzzle":
            yield from fitting(place)
        elif (scene := next(puzzles, None)) and isinstance(scene.subject, Puzzle):
            random = np.random.default_rng([seed, place])
            for _ in range(MOST_TRIES):
                yield FEW_TRIES, replace(scene, subject=renumbered(scene.subject, random))

    for place in count(len(earlier) + 1):
        found = []
        for tries, scene in offers(place):
            traits = _traits(question_of(scene))
            same_problem, same_answer, same_working = (seen[trait] for trait in traits)
            if not same_problem:
                found.append(((same_answer, same_working), scene, traits))
                worth = MANY_TRIES if same_answer else FEW_TRIES if same_working else 0
                if tries >= worth or len(found) == PATIENCE:
                    break
        if not found:
            message = Text("These settings give only {count} different exercises.", count=place - 1)
            raise InputError(message)
        _, scene, traits = min(found, key=lambda each: each[0])
        seen.update(traits)
        yield scene


def different_answers(scenes: Iterable[Scene]) -> int:
    """A puzzle may be answered in moves, and other numbers on its tiles do not change those."""
    asked = ((isinstance(scene.subject, Puzzle), question_of(scene)) for scene in scenes)
    return len({question.pattern if moves else question.answer for moves, question in asked})


def _traits(question: Question) -> Sequence[Hashable]:
    """What must not be repeated, then what should not be, the worse first."""
    return (question.pattern, question.answer), question.answer, question.pattern
