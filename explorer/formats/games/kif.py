"""Shogi games in KIF. rsshogi writes them, but its reader stops unseen at a line it cannot read."""

import re
from collections.abc import Iterator

from rsshogi.record import Record, RecordMetadata

from explorer.errors import InputError
from explorer.formats.games import kif_position
from explorer.formats.games.kif_position import KINDS, NUMERALS, SIDES, Start
from explorer.formats.games.records import RecordedGame, not_understood, out_of_order
from explorer.formats.parsing.reading import Source, at_line, excerpt
from explorer.games.boards.shogi import BASIC, GAME
from explorer.games.boards.shogi_rules import MATED, REPEATED, TOO_LONG
from explorer.games.game import Square, illegal
from explorer.games.play import Play
from explorer.text import Text

ENCODINGS = "cp932", "euc-jp"
# Without this line, other programs take a KIF file for Shift-JIS.
DECLARATION = "#KIF version=2.0 encoding=UTF-8"
ENDINGS = (
    "投了|中断|持将棋|千日手|詰み?|不詰|切れ負け|時間切れ|反則勝ち|反則負け|入玉勝ち|宣言勝ち|不戦勝|不戦敗"
    "|封じ手|最大手数|裁定引分|Time-up"
)
MOVE = re.compile(
    rf"""(?P<number>\d{{1,6}})\s*[▲△☗☖]?
    (?: (?P<ending>{ENDINGS})
      | (?P<move>(?:同\s*|(?P<file>[1-9１-９])(?P<rank>[1-9１-９{NUMERALS}]))
        (?P<piece>{"|".join(KINDS)}) [右左直]?[上寄引]? (?:(?P<promotes>成)|不成)?
        (?:打|\((?P<origin>[1-9]{{2}})\))) )
    \s*(?:\([\d\s:./]*\))?\s*\+?""",
    re.VERBOSE,
)
HEADING = re.compile(r"手数-+指手[-消費時間]*")
TAG = re.compile(r"([^\d\s:：][^:：]*)[:：]\s*(.*)")
ASIDE = re.compile(r"[#&]|まで\d+手|盤面(?:回転|反転)$")
"""A remark, a bookmark, the summing up, and a wish to see the board from the other side."""


class _KifReader:
    def __init__(self) -> None:
        self.game, self.start = RecordedGame(GAME.name), Start()
        self.players = ["", ""]
        self.kinds: dict[Square, str] = {}
        self.target: Square | None = None
        self.number: int | None = None
        """That of the last move, once there has been one."""
        self.ended = self.in_variation = self.recognised = False

    def take(self, line: int, text: str) -> None:
        if text.startswith("*"):
            self.game.annotated = True
        elif ASIDE.match(text):
            return
        elif move := MOVE.fullmatch(text):
            if not self.in_variation:
                self._move(line, move)
        elif (part := kif_position.LINE.fullmatch(text)) or HEADING.fullmatch(text):
            if self.number is not None:
                raise InputError(Text("Another game begins here, but a KIF file holds only one."))
            if part:
                self.start.take(part)
                self.game.start = self.game.start or (line, "")
            self.recognised = True
        elif tag := TAG.fullmatch(text):
            self._tag(tag[1].strip(), tag[2])
        else:
            raise InputError(not_understood(text))

    def begin(self) -> None:
        """Settle the first position."""
        line = self.game.start[0] if self.game.start else 1
        try:
            position = self.start.position()
        except InputError as error:
            self.game.refuse(line, error.text)
            return
        self.game.start = line, GAME.format(position)
        self.kinds = {square: piece.kind for square, piece in GAME.pieces(position).items()}

    def _tag(self, name: str, value: str) -> None:
        if name == "変化":
            self.in_variation = self.game.annotated = True
        elif name in SIDES:
            self.players[SIDES[name]] = value

    def _move(self, line: int, move: re.Match[str]) -> None:
        number = int(move["number"])
        if self.number is None:
            self.begin()
        expected = (1, self.start.plies + 1) if self.number is None else (self.number + 1,)
        if number not in expected:
            raise InputError(out_of_order(number))
        self.number, self.recognised = number, True
        if move["ending"]:
            self.ended = True
        elif self.ended:
            raise InputError(Text("This move comes after the end of the game."))
        else:
            self.game.moves.append((line, self._usi(move)))

    def _usi(self, move: re.Match[str]) -> str:
        target = _square(move["file"], move["rank"]) if move["file"] else self.target
        kind, origin = KINDS[move["piece"]], _square(*move["origin"]) if move["origin"] else None
        found = self.kinds.pop(origin, None) == kind if origin else kind in GAME.hand_kinds
        if not (target and found):
            raise illegal(excerpt(move["move"]))
        promotes = "+" if move["promotes"] else ""
        self.target, self.kinds[target] = target, promotes + kind
        whence = GAME.square_name(origin) if origin else f"{BASIC[kind][0]}*"
        return whence + GAME.square_name(target) + promotes


def _square(file: str, rank: str) -> Square:
    return 9 - int(file), NUMERALS.index(rank) if rank in NUMERALS else int(rank) - 1


def read(source: Source) -> Iterator[RecordedGame]:
    reader = _KifReader()
    game = reader.game
    for line, text in source.lines():
        try:
            reader.take(line, text)
        except InputError as error:
            raise game.fault or at_line(line, error.text) from None
    if reader.number is None:
        reader.begin()
    if reader.recognised:
        game.players = reader.players[0], reader.players[1]
        yield game


def write(play: Play, players: tuple[str, str]) -> str:
    saved = play.save()
    record = Record.from_usi_main_line(
        saved.start,
        list(saved.moves),
        _result(play),
        metadata=RecordMetadata(black_player=players[0], white_player=players[1]),
    )
    lines = [line for line in record.to_kif().splitlines() if not line.startswith("#KIF")]
    return "\n".join([DECLARATION, *lines, ""])


def _result(play: Play) -> str:
    """By the library's names. KIF counts perpetual check as a foul, and 500 moves as an impasse."""
    outcome, ending = play.outcome, GAME.rules(play.position).ending(0)
    if outcome is None:
        return "PAUSED"
    if outcome.winner is None:
        return {REPEATED: "DRAW_BY_REPETITION", TOO_LONG: "DRAW_BY_IMPASSE"}[ending]
    win = ("BLACK_WIN", "WHITE_WIN")[outcome.winner]
    return win if ending == MATED else f"{win}_BY_ILLEGAL_MOVE"
