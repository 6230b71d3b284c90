"""The computer as a player: it thinks in the background, and remembers why it moved."""

import random
import time
from collections.abc import Callable
from dataclasses import replace

from explorer.games.game import Move, Position
from explorer.games.play import ChosenMove, choose, level_settings
from explorer.games.study import MAX_SIDE, Study
from explorer.task import Job, Task

PAUSE = 0.45
"""The least time that a move takes, so that the eye can follow the game."""
REMEMBERED = 8
"""A record can take over twenty megabytes."""


class Opponent:
    def __init__(self, task: Task, moved: Callable[[ChosenMove], None]) -> None:
        self.task, self._moved = task, moved
        self.paused = True
        """Whether it waits to be told to move: after a cancel, an undo or opening a file."""
        self.dice = random.Random()
        self._thinking_about: Study | None = None
        self._choices: dict[tuple[Position, Move], ChosenMove] = {}

    def think(self, study: Study | None) -> None:
        """Choose a move at the end of this game, or with None stop."""
        if study is self._thinking_about:
            return
        self._thinking_about = study
        if study is None:
            self.task.cancel()
            return
        game, position = study.play.game, study.play.position
        level = study.level(position.mover)
        settings = replace(level_settings(game, position, level, study.weights), max_side=MAX_SIDE)

        def work(job: Job) -> ChosenMove:
            due = time.monotonic() + PAUSE
            choice = choose(game, position, level, self.dice, settings, job)
            while time.monotonic() < due:
                job(1)
                time.sleep(0.02)
            return choice

        self.task.start(work, self._play)

    def recall(self, position: Position, move: Move) -> ChosenMove | None:
        return self._choices.get((position, move))

    def take_over(self, other: "Opponent") -> None:
        self._choices, self.paused = other._choices, other.paused

    def forget(self) -> None:
        self.think(None)
        self._choices, self.paused = {}, True

    def _play(self, choice: ChosenMove) -> None:
        self._thinking_about = None
        older = list(self._choices.items())[1 - REMEMBERED :]
        self._choices = dict([*older, ((choice.record.start, choice.move), choice)])
        self._moved(choice)
