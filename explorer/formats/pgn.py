"""Chess games in PGN, through python-chess."""

import io
import re
from collections.abc import Iterator
from dataclasses import replace
from itertools import pairwise

import chess
import chess.pgn

from explorer.formats.game_records import RecordedGame, quoted, result_of, unquoted
from explorer.games.chess_rules import decode
from explorer.games.play import Play, Saved
from explorer.progress import Progress
from explorer.text import Text

TAG = re.compile(r'\[\w+\s+"')
NOTES = re.compile(r"\{[^}]*\}?|;.*|^[%\[].*", re.MULTILINE)
FIGURINES = str.maketrans("♔♕♖♗♘♚♛♜♝♞×–", "KQRBNKQRBNx-", "♙♟")


class _MainLine(chess.pgn.BaseVisitor[RecordedGame]):
    def __init__(self) -> None:
        self.tags: dict[str, str] = {}
        self.moves: list[str] = []
        self.fault: Text | None = None

    def visit_header(self, tagname: str, tagvalue: str) -> None:
        self.tags[tagname] = unquoted(tagvalue)

    def visit_board(self, board: chess.Board) -> None:
        if board.chess960 or board.uci_variant != "chess":
            self.fault = Text("Only standard chess can be played, and this is a variant.")

    def begin_variation(self) -> chess.pgn.SkipType:
        return chess.pgn.SKIP

    def visit_move(self, board: chess.Board, move: chess.Move) -> None:
        self.moves.append(move.uci())

    def handle_error(self, error: Exception) -> None:
        cause = Text("Ply {n}: {cause}", n=len(self.moves) + 1, cause=str(error))
        self.fault = self.fault or cause

    def result(self) -> RecordedGame:
        saved = Saved("chess", self.tags.get("FEN", chess.STARTING_FEN), tuple(self.moves))
        players = self.tags.get("White", "?"), self.tags.get("Black", "?")
        return RecordedGame(saved, players, self.tags, self.fault)


def read(text: str, progress: Progress) -> Iterator[RecordedGame]:
    # The library ends a game at a blank line, and only there. People are less careful.
    lines = [line for line in map(str.strip, text.split("\n")) if line]
    text = "".join(
        f"\n{line}\n" if TAG.match(line) and not TAG.match(before) else f"{line}\n"
        for before, line in pairwise(["", *lines])
    )
    text = text.translate(FIGURINES)
    stream, start = io.StringIO(text), 0
    while game := chess.pgn.read_game(stream, Visitor=_MainLine):
        progress(stream.tell() / len(text))
        if game.tags or game.saved.moves:
            yield replace(game, fault=_misspelt(text[start : stream.tell()]) or game.fault)
        start = stream.tell()


def _misspelt(game: str) -> Text | None:
    """The library skips letters that it does not know, and would read Sf3 as a pawn's move."""
    for word in re.findall(r"[^\W\d_]+\d\w*", NOTES.sub(" ", game)):
        if not chess.SAN_REGEX.match(word):
            return Text("“{move}” is not a move. The pieces must be K, Q, R, B and N.", move=word)
    return None


def write(play: Play, players: tuple[str, str]) -> str:
    board = chess.Board(play.save().start)
    for move in play.moves:
        board.push(decode(move.code))
    game = chess.pgn.Game.from_board(board)
    game.headers.update(White=quoted(players[0]), Black=quoted(players[1]), Result=result_of(play))
    return f"{game.accept(chess.pgn.StringExporter())}\n"
