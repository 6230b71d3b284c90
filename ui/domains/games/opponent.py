"""The computer as a player: it thinks off the window's thread, and remembers why it moved."""

import random
import time

from PySide6.QtCore import QObject, Signal

from explorer.games.game import Move, Position
from explorer.games.play import ChosenMove, choose, level_settings
from explorer.games.study import Study
from explorer.task import Job
from ui.toolkit.task import BackgroundTask

PAUSE = 0.45
"""The least time that a move takes, so that the eye can follow the game."""
REMEMBERED = 8
"""A record can take ten megabytes."""


class Opponent(QObject):
    moved = Signal(object)

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.task = BackgroundTask(self)
        self.resting = False
        """Whether it waits to be told to move: after a cancel, an undo or opening a file."""
        self.dice = random.Random()
        self._pondered: Study | None = None
        self._choices: dict[tuple[Position, Move], ChosenMove] = {}

    def think(self, study: Study | None) -> None:
        """Choose a move at the end of this game, or with None stop."""
        if study is self._pondered:
            return
        self._pondered = study
        if study is None:
            self.task.cancel()
            return
        game, position = study.play.game, study.play.position
        level = study.players[position.mover]
        settings = level_settings(game, position, level, study.weights)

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
        self._choices, self.resting = other._choices, other.resting

    def forget(self) -> None:
        self.think(None)
        self._choices.clear()

    def _play(self, choice: ChosenMove) -> None:
        self._pondered = None
        older = list(self._choices.items())[1 - REMEMBERED :]
        self._choices = dict([*older, ((choice.record.start, choice.move), choice)])
        self.moved.emit(choice.move)
