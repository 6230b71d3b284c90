"""What the sessions of Battleship and dominoes share.

The subject is what a person chose, and a run is the game with the computer's answers.
"""

from collections.abc import Callable
from dataclasses import replace
from typing import Any, TypeVar

from explorer.games.hidden.levels import Level
from explorer.scene import END, Scene, Subject
from explorer.session.events import Event
from explorer.session.runner import Computation
from explorer.session.session import Run, Selection, Session
from explorer.task import Task
from explorer.text import Text

Game = TypeVar("Game", bound=Subject)

WAIT = 0.1
GETTING_READY = Text("The computer is getting ready…")


class HiddenSession(Session[Game, Level | None, Run, Selection]):
    """A search is a level that plays by itself in a comparison, or None for the game as it is.

    `moment_changed` follows every change, so its views need no other event.
    """

    def __init__(self, task: Task, subject: Game, unplayed: Run) -> None:
        super().__init__(task, subject, None, [unplayed])
        self.refused: Event[[Text]] = Event()
        """Why the user's move cannot be made."""
        self.options: dict[str, str] = {}
        """What the switches and the panels keep in the scene."""
        self.picks_changed.connect(self.refresh)
        self._update_visible()

    @property
    def playing(self) -> bool:
        """Whether a person has a seat."""
        raise NotImplementedError

    def new_game(self, playing: bool) -> None:
        raise NotImplementedError

    def _unplayed(self) -> list[Run]:
        raise NotImplementedError

    def _work(self) -> Callable[[], list[Run]]:
        """What makes the runs. It must compile a slow player, even one that has no move yet."""
        raise NotImplementedError

    def _update_visible(self) -> None:
        """Work out what may be seen at the step on show. Views draw from that alone."""
        raise NotImplementedError

    @property
    def ready(self) -> bool:
        """Until the first run comes the players may be compiling, and must not be asked."""
        return self._runner.has_finished

    @property
    def current(self) -> bool:
        """Whether the run is the subject's, so that a move may be added to it."""
        return self.ready and not self.task.busy

    @property
    def face_up(self) -> bool:
        return self.options.get("face-up") == "on"

    def scene(self) -> Scene:
        return replace(super().scene(), view=self.options)

    def set_option(self, name: str, value: str) -> None:
        """Keep a value in the scene, or with "" drop it."""
        self.options = {k: v for k, v in {**self.options, name: value}.items() if v}

    def show_option(self, name: str, value: str) -> None:
        """Set an option that changes what is seen."""
        self.set_option(name, value)
        self._show_settings()

    def cancel(self) -> None:
        """The computer's answer is quick, and the game cannot go on without it."""

    def _computation(self, afresh: bool) -> Computation[Run]:
        alike = not afresh and len(self.runs) == len(self.searches)
        drafts, work = list(self.runs) if alike else self._unplayed(), self._work()
        return Computation(drafts, lambda progress: work(), WAIT * self.ready)

    def _place(self) -> int:
        return END if self.playing else self.timeline.wanted

    def _show_settings(self) -> None:
        self._show_step()
        super()._show_settings()

    def _show_step(self) -> None:
        self._update_visible()
        super()._show_step()


AnyHiddenSession = HiddenSession[Any, Any, Any]
