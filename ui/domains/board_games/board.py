"""A board that reports which square was chosen, by mouse or by keys, and one that takes moves."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from PySide6.QtCore import QEvent, QPointF, QRectF, QSizeF, Qt, QVariantAnimation, Signal
from PySide6.QtGui import QKeyEvent, QMouseEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QMenu

from explorer.games.game import Game, Move, Piece, Square
from ui.domains.board_games.painter import BoardLayout, BoardPicture, Spot, draw_board
from ui.domains.board_games.styles import icon_of
from ui.domains.board_games.wording import refusal
from ui.text import say, tr
from ui.toolkit.appearance import appearance
from ui.toolkit.painting.view import View
from ui.toolkit.theme import Theme
from ui.toolkit.widgets.commands import Command
from ui.toolkit.widgets.keys import ARROWS, ENTER

SLIDE_MS = 170


class GameBoard(View):
    """Up, Down or Enter shows a cursor. Until Escape hides it, Left and Right move it too."""

    def __init__(self, game: Game) -> None:
        super().__init__(tr("Board"))
        self.game, self.flipped = game, False
        self.picture = BoardPicture({})
        self.spot: Spot | None = None
        """Where the cursor is."""
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setContextMenuPolicy(Qt.ContextMenuPolicy.PreventContextMenu)

    def choose(self, spot: Spot | None, erase: bool = False) -> None:
        """The user has pressed here, or with None has let go of everything."""

    def show_picture(self, picture: BoardPicture) -> None:
        self.picture = picture
        self.update()

    def marked(self) -> BoardPicture:
        """The sight, with what the user is in the middle of."""
        return replace(self.picture, cursor=() if self.spot is None else (self.spot,))

    def board_layout(self, rect: QRectF | None = None, theme: Theme | None = None) -> BoardLayout:
        rect = QRectF(self.rect()) if rect is None else rect
        return BoardLayout.of(
            self.game, rect, theme or appearance().theme, self.flipped, bool(self.picture.names)
        )

    def natural_size(self) -> QSizeF:
        return QSizeF(680 if self.game.hand_kinds else 520, 560)

    def draw(self, painter: QPainter, rect: QRectF, theme: Theme) -> None:
        self.prepare()
        draw_board(painter, self.board_layout(rect, theme), self.picture, theme)

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            draw_board(painter, self.board_layout(), self.marked(), appearance().theme)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self.spot = None
        self.choose(
            self.board_layout().spot_at(event.position()),
            event.button() == Qt.MouseButton.RightButton,
        )
        self.update()

    def event(self, event: QEvent) -> bool:
        if isinstance(event, QKeyEvent) and event.type() == QEvent.Type.ShortcutOverride:
            event.setAccepted(self.spot is not None and event.key() in ARROWS)
            return event.isAccepted()
        return super().event(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        key = Qt.Key(event.key())
        if key == Qt.Key.Key_Escape and (self.spot or self.marked().held or self.picture.imagined):
            self.spot = None
            self.choose(None)
        elif key not in (*ARROWS, *ENTER, Qt.Key.Key_Delete, Qt.Key.Key_Backspace):
            super().keyPressEvent(event)
        elif self.spot is None:
            self.spot = self.game.size[0] // 2, self.game.size[1] // 2
        elif key in ARROWS:
            self.spot = self._beside(self.spot, QPointF(*ARROWS[key]))
        else:
            self.choose(self.spot, key not in ENTER)
        self.setAccessibleDescription(self._spoken())
        self.update()

    def _beside(self, spot: Spot, way: QPointF) -> Spot:
        layout = self.board_layout()
        centre = layout.box(spot).center()
        found = (layout.spot_at(centre + way * layout.side * reach) for reach in (1, 1.5, 2))
        return next((each for each in found if each is not None), spot)

    def _spoken(self) -> str:
        spot = self.spot
        if spot is None:
            return ""
        if isinstance(spot, Piece):
            place, piece = tr("In hand"), spot
        elif spot in self.picture.pieces:
            place, piece = self.game.square_name(spot), self.picture.pieces[spot]
        else:
            return self.game.square_name(spot)
        side, kind = self.game.sides[piece.side], self.game.piece_names[piece.kind]
        return tr("{place}: {side}, {piece}", place=place, side=side, piece=kind)


class PlayingBoard(GameBoard):
    """A move is its squares chosen in turn, or a drag."""

    played = Signal(object)
    refused = Signal(str)
    """Why the squares that were chosen are no move."""
    dismissed = Signal()
    """The user wants the game back, in place of a position from the search."""

    def __init__(self, game: Game) -> None:
        super().__init__(game)
        self.moves: Sequence[Move] = ()
        self.held: tuple[Spot, ...] = ()
        self._dragged: QPointF | None = None
        self._sliding: Move | None = None
        self._slide = QVariantAnimation(self)
        self._slide.setStartValue(0.0)
        self._slide.setEndValue(1.0)
        self._slide.valueChanged.connect(self.refresh)
        self.setWhatsThis(
            tr(
                "Up or Down shows a cursor, the arrows move it, and Enter chooses a piece or a "
                "square. Escape hides it, and gives Left and Right back to the timeline."
            )
        )

    def offer(self, moves: Sequence[Move]) -> None:
        if moves != self.moves:
            self.moves, self.held = moves, ()

    def slide(self, move: Move) -> None:
        """Show the last move being made."""
        if len(self._track(move)) > 1 and self._dragged is None and self.isVisible():
            self._sliding = move
            self._slide.stop()
            self._slide.setDuration(SLIDE_MS * (len(self._track(move)) - 1))
            self._slide.start()

    def marked(self) -> BoardPicture:
        depth, shifted = len(self.held), {}
        routes = [self._route(move) for move in self._through(self.held)]
        targets = {r[depth] for r in routes if len(r) > depth and (depth or len(r) == 1)}
        forced = not depth and self.game.must_jump
        jumpers = {move.path[0] for move in self.moves if forced and move.taken}
        if self._dragged is not None and self.held and not isinstance(self.held[0], Piece):
            shifted[self.held[0]] = self._dragged
        elif depth > 1 and not isinstance(self.held[0], Piece):
            shifted[self.held[0]] = self.board_layout().box(self.held[-1]).center()
        elif (
            (move := self._sliding) and move == self.picture.last and self._slide.currentValue() < 1
        ):
            shifted[move.path[-1]] = self._along(self._track(move), self._slide.currentValue())
        picture = super().marked()
        if (column := self._column(self.spot)) is not None:
            picture = replace(picture, cursor=((column, 0), (column, self.game.size[1] - 1)))
        return replace(picture, held=self.held, targets=targets, movable=jumpers, shifted=shifted)

    def choose(self, spot: Spot | None, erase: bool = False) -> None:
        if (column := self._column(spot)) is not None:
            spot = next((m.target for m in self.moves if m.target and m.target[0] == column), None)
            if spot is None and self.moves:
                self.refused.emit(tr("That column is full."))
        if self.picture.imagined:
            self.dismissed.emit()
        elif spot is None or erase or self.held == (spot,):
            self.held = ()
        elif self.held and self._through((*self.held, spot)):
            self._go((*self.held, spot))
        elif (
            len(ends := [m for m in self._through(self.held) if m.target == spot]) == 1
            and self.held
        ):
            self._go(self._route(ends[0]))  # Straight to the end of a multiple jump.
        elif self._through((spot,)):
            self._go((spot,))
        else:
            self._refuse(spot)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        inside = bool(self.held) and self.board_layout().box(self.held[-1]).contains(
            event.position()
        )
        if self.held and (self._dragged is not None or not inside):
            self._dragged = event.position()
            self.update()

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        spot = self.board_layout().spot_at(event.position())
        if self._dragged is not None and self.held and spot != self.held[-1]:
            if spot is None or any(spot in move.path for move in self._through(self.held)):
                self.choose(spot)
            else:
                self._refuse(spot)
        self._dragged = None
        self.update()

    def _refuse(self, spot: Spot) -> None:
        held, self.held = self.held, ()
        if self.moves and not isinstance(spot, Piece):
            self.refused.emit(refusal(self.game, self.picture, self.moves, held, spot))

    def _column(self, spot: Spot | None) -> int | None:
        """A spot's column, in a game whose moves are picked by column."""
        return spot[0] if spot and self.game.style.upright else None

    def _spoken(self) -> str:
        if (column := self._column(self.spot)) is None:
            return super()._spoken()
        return tr("Column {name}", name=self.game.square_name((column, 0))[0])

    def _track(self, move: Move) -> tuple[Square, ...]:
        """The squares that a piece is seen to pass. A piece that falls starts at the top."""
        falls = move.target and self.game.style.upright
        return ((move.path[0][0], 0), *move.path) if falls else move.path

    def _route(self, move: Move) -> tuple[Spot, ...]:
        return (Piece(self.picture.mover or 0, move.drop), *move.path) if move.drop else move.path

    def _through(self, spots: tuple[Spot, ...]) -> list[Move]:
        return [move for move in self.moves if self._route(move)[: len(spots)] == spots]

    def _go(self, spots: tuple[Spot, ...]) -> None:
        whole = [move for move in self.moves if spots and self._route(move) == spots]
        self.held = () if whole else spots
        if len(whole) == 1:
            self.played.emit(whole[0])
        elif whole:
            self._ask_promotion(whole)

    def _ask_promotion(self, moves: list[Move]) -> None:
        menu, piece = QMenu(self), self.picture.pieces[moves[0].path[0]]
        menu.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        menu.setStyleSheet(f"QMenu {{ icon-size: {appearance().theme.px(36)}px; }}")
        kinds = self.game.kinds
        for move in sorted(moves, key=lambda m: -kinds.index(m.promotion or piece.kind)):
            title = (
                say(self.game.piece_names[move.promotion])
                if move.promotion
                else tr("Do not promote")
            )
            command = Command(menu, title, partial(self._promote, move))
            after = Piece(piece.side, move.promotion or piece.kind)
            command.setIcon(icon_of(self.game, after, appearance().theme))
            menu.addAction(command)
        menu.popup(self.mapToGlobal(self.board_layout().box(moves[0].path[-1]).center().toPoint()))
        menu.setActiveAction(menu.actions()[0])

    def _promote(self, move: Move) -> None:
        if move in self.moves:
            self.played.emit(move)

    def _along(self, path: Sequence[Square], share: float) -> QPointF:
        leg, part = divmod(share * (len(path) - 1), 1)
        start, end = (self.board_layout().box(path[int(leg) + n]).center() for n in range(2))
        return start + (end - start) * (part * part * (3 - 2 * part))
