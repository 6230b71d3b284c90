"""The forms of a board game: setting up a position, typing a move, and the weights."""

from collections.abc import Callable, Mapping
from dataclasses import replace
from functools import partial

from PySide6.QtCore import QSize
from PySide6.QtGui import QActionGroup
from PySide6.QtWidgets import QLineEdit, QPushButton, QWidget

from explorer.errors import InputError
from explorer.games.game import Game, Move, Piece, Position
from explorer.games.settings import MAX_WEIGHT
from ui.domains.board_games.board import GameBoard
from ui.domains.board_games.controls import NumberBox
from ui.domains.board_games.painter import BoardPicture, Spot
from ui.domains.board_games.styles import icon_of
from ui.text import say, tr
from ui.toolkit.appearance import appearance
from ui.toolkit.widgets.commands import Button, Command
from ui.toolkit.widgets.controls import STRETCH, Choice, Label, column, container, named, row
from ui.toolkit.widgets.forms import ask, ask_until_right


class SetUpBoard(GameBoard):
    """Pieces may stand anyhow until the end. The text follows them whenever they make sense."""

    def __init__(self, game: Game, position: Position) -> None:
        super().__init__(game)
        self.piece = Piece(0, game.kinds[0])
        self.text = named(QLineEdit(), tr("Position"))
        self.text.textEdited.connect(self._read)
        self.mover = Choice(tr("To move"), self._set_mover)
        self.setMinimumSize(QSize(400, 330))
        self.load(position)

    def load(self, position: Position) -> None:
        self._show(BoardPicture.of(self.game, position))
        self.text.setText(self.game.format(position))

    def position(self) -> Position:
        if self.text.text().strip():
            return self.game.parse(self.text.text())
        return self.game.arrange(self.picture.pieces, self.mover.value, self.picture.hands)

    def clear(self) -> None:
        self._arrange(BoardPicture({}, ({}, {}), self.picture.mover))

    def choose(self, spot: Spot | None, erase: bool = False) -> None:
        pieces, hands = dict(self.picture.pieces), [dict(hand) for hand in self.picture.hands]
        if isinstance(spot, Piece):
            hand = hands[spot.side]
            hand[spot.kind] = max(0, hand.get(spot.kind, 0) + (-1 if erase else 1))
        elif spot is None or not self.game.square_name(spot):
            return
        elif pieces.pop(spot, None) != self.piece and not erase:
            pieces[spot] = self.piece
        self._arrange(BoardPicture(pieces, hands, self.picture.mover))

    def palette_row(self, side: int, group: QActionGroup) -> QWidget:
        buttons = []
        for kind in self.game.kinds:
            piece = Piece(side, kind)
            title = tr(
                "{side}: {piece}", side=self.game.sides[side], piece=self.game.piece_names[kind]
            )
            take = partial(setattr, self, "piece", piece)
            command = Command(self, title, take, checked=piece == self.piece)
            command.setIcon(icon_of(self.game, piece, appearance().theme))
            group.addAction(command)
            buttons.append(Button(command))
            buttons[-1].setIconSize(QSize(28, 28))
        return container(row(STRETCH, *buttons, STRETCH, spacing=0))

    def _set_mover(self, mover: int) -> None:
        self._arrange(replace(self.picture, mover=mover, checked=None))

    def _arrange(self, picture: BoardPicture) -> None:
        self._show(picture)
        self.text.clear()
        try:
            self.load(self.position())
        except InputError as error:
            self.text.setPlaceholderText(say(error.text))

    def _read(self, text: str) -> None:
        try:
            self._show(BoardPicture.of(self.game, self.game.parse(text)))
        except InputError:
            return  # It may be half typed. OK says what is wrong.

    def _show(self, picture: BoardPicture) -> None:
        self.mover.offer(dict(enumerate(map(say, self.game.sides))), picture.mover)
        self.show_picture(picture)


def ask_position(
    parent: GameBoard, position: Position, accept: Callable[[Position], object]
) -> None:
    game = parent.game
    board = SetUpBoard(game, position)
    board.flipped, group = parent.flipped, QActionGroup(board)
    clear = Command(board, tr("Empty the board"), board.clear, icon="eraser")
    usual = Command(board, tr("Usual start"), lambda: board.load(game.start()), icon="restart")
    foot = row(Label(tr("To move")), board.mover, STRETCH, Button(clear, True), Button(usual, True))
    palettes = [board.palette_row(side, group) for side in range(2)]
    page = container(column(palettes[1], board, palettes[0], foot, spacing=4))
    hint = tr("Choose a piece and click squares; a right click removes. Or paste a position below.")
    ask_until_right(
        parent, tr("Set up a position"), hint, [page, board.text], lambda: accept(board.position())
    )
    board.text.setFocus()
    board.text.selectAll()


def ask_move(parent: GameBoard, position: Position, accept: Callable[[Move], object]) -> None:
    game, field = parent.game, QLineEdit()
    field.setAccessibleName(tr("Move"))
    names = [move.name for move in game.moves(position)]
    hint = tr("Legal moves: {moves}", moves=" ".join(names[:60]) + " …" * (len(names) > 60))
    ask_until_right(
        parent,
        tr("Type a move"),
        hint,
        [field],
        lambda: accept(game.parse_move(position, field.text())),
    )


def ask_weights(
    parent: QWidget,
    game: Game,
    weights: Mapping[str, float],
    accept: Callable[[dict[str, float]], object],
) -> None:
    boxes = {term: NumberBox() for term in game.terms}
    usual = QPushButton(tr("Usual weights"))
    usual.setAutoDefault(False)
    for term, box in boxes.items():
        box.setAccessibleName(say(term.title))
        box.setRange(-MAX_WEIGHT, MAX_WEIGHT)
        box.setValue(weights.get(term.key, term.weight))
        usual.clicked.connect(lambda _=False, box=box, term=term: box.setValue(term.weight))

    def done() -> None:
        accept({term.key: box.value() for term, box in boxes.items() if box.value() != term.weight})

    ask(parent, tr("Weights of the evaluation"), [*boxes.values(), usual], done)
