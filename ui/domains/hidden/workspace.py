"""The parts that the workspaces of Battleship and dominoes have in common."""

from collections.abc import Callable, Sequence

from PySide6.QtGui import QActionGroup
from PySide6.QtWidgets import QWidget

from explorer.session.hidden_games import AnyHiddenSession
from explorer.task import Task
from ui.text import say, tr
from ui.toolkit.painting.view import View
from ui.toolkit.widgets.commands import Button, Command
from ui.toolkit.widgets.controls import column, container, row
from ui.workspace.bar import ButtonBar, PromptLabel
from ui.workspace.workspace import Workspace


class HiddenWorkspace(Workspace):
    session: AnyHiddenSession

    def __init__(self, parent: QWidget, make_session: Callable[[Task], AnyHiddenSession]) -> None:
        super().__init__(parent, make_session)
        session, self.prompt = self.session, PromptLabel()
        self._switches: dict[Command, Callable[[], bool]] = {}
        self.watch = self._mode(tr("Watch"), "television-play", playing=False)
        self.play = self._mode(tr("Play"), "account-outline", playing=True)
        modes = QActionGroup(self)
        modes.addAction(self.watch)
        modes.addAction(self.play)
        self.again = Command(
            self,
            tr("New game"),
            lambda: session.new_game(session.playing),
            icon="restart",
            keys=["F2"],
        )
        self.commands["edit"] += [self.watch, self.play, None, self.again]
        self.transport.set_speed(2)
        session.refused.connect(lambda reason: self.prompt.setText(say(reason)))

    def switch(self, name: str, title: str, icon: str, key: str, usual: str = "off") -> Command:
        """Add a switch for one of the session's options to the View menu."""

        def toggle() -> None:
            value = "on" if command.isChecked() else "off"
            self.session.show_option(name, "" if value == usual else value)

        command = Command(self, title, toggle, icon=icon, keys=[key], checked=False)
        self._switches[command] = lambda: self.session.options.get(name, usual) == "on"
        self.commands["view"].append(command)
        return command

    def assemble(
        self, board: View, settings: Sequence[QWidget | None], moves: Sequence[QWidget] = ()
    ) -> None:
        """The settings go above. The prompt and the buttons for moves go under the board."""
        bar = ButtonBar([Button(self.watch, words=True), Button(self.play, words=True), *settings])
        below = row(self.prompt, *moves, margins=(6, 0, 0, 0), grow=self.prompt)
        centre = column(board, below, spacing=4, grow=board)
        self.lay_out(board, bar, [], container(centre))
        self.setFocusProxy(board)

    def show_moment(self) -> None:
        super().show_moment()
        (self.play if self.session.playing else self.watch).setChecked(True)
        for command, is_on in self._switches.items():
            command.setChecked(is_on())

    def _mode(self, title: str, icon: str, playing: bool) -> Command:
        def choose() -> None:
            if playing != self.session.playing:
                self.session.new_game(playing)

        return Command(self, title, choose, icon=icon, checked=False)
