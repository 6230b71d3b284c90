"""The position from which a KIF record starts: a handicap by name, or a diagram with its hands."""

import re

from rsshogi.record import Record

from explorer.errors import InputError
from explorer.formats.games.records import not_understood
from explorer.formats.parsing.reading import excerpt
from explorer.games.boards.shogi import GAME
from explorer.games.game import Piece, Position, Square
from explorer.text import Text

NUMERALS = "一二三四五六七八九"
NAMES = {
    "pawn": "歩",
    "lance": "香",
    "knight": "桂",
    "silver": "銀",
    "gold": "金",
    "bishop": "角",
    "rook": "飛",
    "king": "玉 王",
    "+pawn": "と",
    "+lance": "杏 成香",
    "+knight": "圭 成桂",
    "+silver": "全 成銀",
    "+bishop": "馬",
    "+rook": "龍 竜",
}
KINDS = {name: kind for kind, names in NAMES.items() for name in names.split()}
SIDES = {"先手": 0, "下手": 0, "後手": 1, "上手": 1}
"""In a handicap game the players are called by their strength."""
EVEN = "平手"

SIDE = f"(?P<side>{'|'.join(SIDES)})"
HELD = rf"([歩香桂銀金角飛])(十?)([{NUMERALS}]?)"
SQUARE = rf"([v^]?)(・|{'|'.join(KINDS)})"
LINE = re.compile(
    rf"""手合割\s*[:：]\s*(?P<handicap>.*)
    | {SIDE}(?:番 | の持ち?駒\s*[:：]\s*(?P<hand>.*))
    | \|(?P<row>.*)
    | 手数[=＝](?P<plies>\d{{1,6}})(?:\s.*)?
    | \+-+\+ | [9９](?:\s+\d){{8}}""",
    re.VERBOSE,
)


class Start:
    def __init__(self) -> None:
        self.handicap = EVEN
        self.pieces: dict[Square, Piece] = {}
        self.hands: tuple[dict[str, int], dict[str, int]] = {}, {}
        self.rows = self.plies = 0
        self.mover: int | None = None

    def take(self, line: re.Match[str]) -> None:
        """A line that matches LINE."""
        if line["handicap"]:
            self.handicap = line["handicap"]
        elif line["hand"] is not None:
            self._hold(self.hands[SIDES[line["side"]]], line["hand"])
        elif line["side"]:
            self.mover = SIDES[line["side"]]
        elif line["row"] is not None:
            self._place(line["row"])
        elif line["plies"]:
            self.plies = int(line["plies"])

    def position(self) -> Position:
        if self.rows not in (0, 9):
            raise InputError(Text("The diagram needs nine rows, and has {n}.", n=self.rows))
        if self.rows:
            pieces, mover = self.pieces, 0
        else:
            named = self._named()
            pieces, mover = GAME.pieces(named), named.mover
        position = GAME.arrange(pieces, mover if self.mover is None else self.mover, self.hands)
        return GAME.parse(f"{GAME.format(position).rpartition(' ')[0]} {self.plies + 1}")

    def _named(self) -> Position:
        # The library gives the usual start for a name that it does not know.
        sfen = Record.from_kif_str(f"手合割：{self.handicap}\n").init_position_sfen
        if sfen == GAME.opening and self.handicap != EVEN:
            name = excerpt(self.handicap)
            raise InputError(Text("The handicap “{name}” needs a diagram.", name=name))
        return GAME.parse(sfen)

    def _hold(self, hand: dict[str, int], text: str) -> None:
        if not re.fullmatch(rf"なし|(?:{HELD}\s*)*", text):
            raise InputError(not_understood(text))
        for name, ten, units in re.findall(HELD, text):
            count = 10 * len(ten) + (NUMERALS.index(units) + 1 if units else 0)
            hand[KINDS[name]] = hand.get(KINDS[name], 0) + (count or 1)

    def _place(self, text: str) -> None:
        rank = NUMERALS[self.rows : self.rows + 1]
        if not (rank and re.fullmatch(rf"(?:\s*{SQUARE}){{9}}\s*\|\s*{rank}?", text)):
            raise InputError(Text("This is not row {n} of a board of 9 × 9.", n=self.rows + 1))
        for column, (side, name) in enumerate(re.findall(SQUARE, text)):
            if name in KINDS:
                self.pieces[column, self.rows] = Piece(int(side == "v"), KINDS[name])
        self.rows += 1
