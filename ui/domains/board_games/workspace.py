"""A board game. In Play the timeline is the game's moves; in Search, the steps of a search."""

from dataclasses import replace
from functools import partial

from PySide6.QtCore import QEvent, QRectF, Slot
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QWidget

from explorer.games.algorithms import find_algorithm
from explorer.games.catalogue import find_game
from explorer.games.game import Square
from explorer.games.play import Play
from explorer.games.study import PERSON, Study
from explorer.scene import Scene
from explorer.session.board_games import BoardGameSession
from explorer.task import Task
from ui.domains.board_games import wording
from ui.domains.board_games.board import PlayingBoard
from ui.domains.board_games.commands import GameCommands
from ui.domains.board_games.painter import BoardLayout, BoardPicture, draw_board
from ui.domains.board_games.tree import GameTree
from ui.domains.minimax import MinimaxWorkspace
from ui.text import say, tr
from ui.toolkit.painting.legend import Meaning
from ui.toolkit.task import BackgroundTask
from ui.toolkit.theme import Theme
from ui.views.games.nodes import move_name
from ui.workspace.panel_tabs import Panel
from ui.workspace.pictures import BareFigure

PLAYING, SEARCHING = 62, 50
"""The board's share of the width, in hundredths. A search needs more for its tree."""


class BoardGameWorkspace(MinimaxWorkspace):
    session: BoardGameSession

    def __init__(self, parent: QWidget, name: str) -> None:
        def make_session(task: Task) -> BoardGameSession:
            self._thinking = BackgroundTask(self)
            return BoardGameSession(task, self._thinking, find_game(name))

        super().__init__(parent, make_session)
        session, self._share = self.session, PLAYING
        self.main_board = board = PlayingBoard(session.game)
        self.controls = controls = GameCommands(self, session, board)
        self.commands["edit"] += controls.edit_menu
        self.commands["view"] += [*controls.view_menu, None, self.room.fill]
        tree = partial(GameTree, session)
        self.assemble(board, tree, controls.bar, controls.tools, controls.foot)
        own, shared = "ui.domains.board_games", "ui.views.games"
        comparison = self.panel(
            "comparison",
            tr("Comparison"),
            f"{shared}.tables:Comparison",
            question=tr("How much does pruning save?"),
            shows_result=True,
        )
        comparison.actions = [self.compare]
        self.set_panels(
            [
                Panel(
                    "tree", tr("Tree"), partial(tree, 0), question=tr("Which moves did it search?")
                ),
                self.panel(
                    "why",
                    tr("Why"),
                    f"{own}.why:WhyPanel",
                    question=tr("Why this move, and what is wrong with the others?"),
                ),
                self.panel(
                    "position",
                    tr("Position"),
                    f"{own}.position:PositionView",
                    board,
                    question=tr("What is the board at this node?"),
                ),
            ],
            [
                self.panel(
                    "selection",
                    tr("UCB"),
                    f"{own}.selection:Selection",
                    question=tr("Which move does Monte Carlo try next?"),
                ),
                self.panel(
                    "evaluation",
                    tr("Evaluation"),
                    f"{own}.tables:Evaluation",
                    controls.weigh,
                    question=tr("What is this position worth?"),
                ),
                self.panel(
                    "moves",
                    tr("Moves"),
                    f"{own}.tables:MoveList",
                    question=tr("What has been played?"),
                ),
                self.panel(
                    "plot",
                    tr("Growth"),
                    f"{shared}.plots:GrowthPlot",
                    question=tr("How fast does the tree grow?"),
                    shows_result=True,
                ),
                self.panel(
                    "deepening",
                    tr("Deepening"),
                    f"{shared}.plots:DeepeningPlot",
                    question=tr("Does a deeper search change the move?"),
                ),
                comparison,
            ],
        )
        board.played.connect(session.make_move)
        board.refused.connect(self.prompt.setText)
        board.dismissed.connect(session.leave_line)
        session.played.connect(board.slide)
        controls.mode_chosen.connect(self._show_usual_panels)
        self.algorithm.activated.connect(self._show_selection)
        controls.why.triggered.connect(self._show_why)
        self.transport.watch(self._thinking)
        self._thinking.refused.connect(lambda error: session.give_up_move())
        self.sidebar.show_panel("moves")

    def blank_scene(self) -> Scene:
        return Scene(Study(Play.begin(self.session.game)))

    def bare_figure(self) -> BareFigure:
        game, flipped = self.session.game, self.session.flipped
        position = self.session.position
        names = [
            tr("{side} to move", side=side) if index == position.mover else say(side)
            for index, side in enumerate(game.sides)
        ]
        picture = BoardPicture(game.pieces(position), game.hands(position), position.mover, names)

        def draw(painter: QPainter, rect: QRectF, theme: Theme) -> None:
            draw_board(painter, BoardLayout.of(game, rect, theme, flipped, True), picture, theme)

        return BareFigure(draw, self.main_board.natural_size())

    def event(self, event: QEvent) -> bool:
        # An export would otherwise wait for two computers to finish their game.
        if event.type() == QEvent.Type.WindowBlocked and PERSON not in self.session.subject.players:
            self.session.stop_thinking()
        return super().event(event)

    def sentence(self) -> str:
        if self.session.searching:
            return super().sentence()
        return wording.story(self.session.subject, self.session.ply, self._thinking.busy)

    def shows_settings(self) -> bool:
        return self.session.searching

    def show_moment(self) -> None:
        super().show_moment()
        session, picture = self.session, self._picture()
        study, searching, comparing = session.subject, session.searching, session.comparing
        due, thinking = session.computer_is_due, self._thinking.busy
        moves = (
            [] if due or picture.imagined else wording.legal_moves(session.game, session.position)
        )
        self.main_board.flipped = session.flipped
        self.main_board.offer(moves)
        self.main_board.show_picture(picture)
        self.controls.show_state(moves, due and not thinking)
        self.algorithm.setVisible(searching)
        self.bar.fit_words()
        if self._share != (share := SEARCHING if searching and not comparing else PLAYING):
            self._share = share
            self.body.setSizes([100 * share, 100 * (100 - share)])
        seen = session.looked_at()
        line = wording.line_of(*seen, session.step(seen[0])) if seen else ""
        if (playout := session.playout()) and playout.moves:
            line = tr("Playout: {line}", line=" ".join(map(move_name, playout.moves)))
        if seen and line and comparing:
            line = tr("{search}: {sentence}", search=session.title(seen[0].settings), sentence=line)
        advice = wording.advice(session.game, moves, session.ply < len(study.play.moves))
        self.prompt.setText(line or (advice if session.pointer_edits and not comparing else ""))
        own = [Meaning(tr("Best move"), "best", "line")] * (not comparing)
        self.legend.show_meanings(
            own + self.meanings() if searching else wording.board_meanings(study)
        )

    @Slot()
    def _show_usual_panels(self) -> None:
        self.sidebar.show_panel("tree")
        self.sidebar.show_panel("evaluation" if self.session.searching else "moves")
        self._show_selection()

    @Slot()
    def _show_selection(self) -> None:
        session = self.session
        samples = find_algorithm(session.settings.algorithm).samples
        if samples and session.searching and not session.comparing:
            for name in "pseudocode", "selection":  # Both, where there are two columns.
                self.sidebar.show_panel(name)

    @Slot()
    def _show_why(self) -> None:
        self.panel_wanted.emit("why")
        self.sidebar.show_panel("why")

    def _picture(self) -> BoardPicture:
        session = self.session
        position, ply, best, imagined = session.position, session.ply, None, False
        last = session.subject.play.moves[ply - 1] if ply else None
        numbers: dict[Square, int] = {}
        if seen := session.looked_at():
            record, node = seen
            step, imagined = session.step(record), record.position(node) != position
            if imagined:
                position, last = record.position(node), record.move_to(node)
            if (child := record.best_child(node, step)) is not None:
                best = record.move_to(child)
        if playout := session.playout():
            position, best, imagined, numbers = playout.end, None, True, playout.numbers()
        picture = replace(
            BoardPicture.of(session.game, position), last=last, best=best, imagined=imagined
        )
        if numbers:
            picture = replace(picture, last=None, numbers=numbers)
        outcome = session.game.outcome(position)
        names = wording.seat_names(session.subject, picture, outcome.winner if outcome else None)
        return replace(picture, names=names, mover=None if outcome else picture.mover)
