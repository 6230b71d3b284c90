"""Chess games in PGN. python-chess's own reader is not used, since it skips what it cannot read."""

import re
from collections.abc import Iterator

import chess

from explorer.formats.games.movetext import LATIN_1, read_games, result_of, syntax, write_movetext
from explorer.formats.games.records import RecordedGame
from explorer.formats.parsing.reading import Source, at_line
from explorer.games.boards.chess import GAME
from explorer.games.play import Play
from explorer.text import Text

ENCODINGS = LATIN_1
# Any capital is taken for a piece, so that Sf3 is refused as a move. N marks a novelty.
TOKENS = syntax(
    r"""(?P<move>[A-Z♔-♟]?[a-h]?[1-8]?[-–x×:]?[a-h](?:[2-7]|[18](?:=?[QRBNqrbn♕-♘♛-♞])?)
        | [Oo0](?:[-–][Oo0]){1,2} | (?<![-+])--(?![-+]) | Z0)
        (?:\ ?e\.?p\b\.?)? (?:\+\+|[+\#])? (?:N|(?!\w))
    | N(?!\w)""",
    r"1\ ?[-–]\ ?0 | 0\ ?[-–]\ ?1",
)
SIGNS = str.maketrans("♔♕♖♗♘♚♛♜♝♞×:–o", "KQRBNKQRBNxx-O", "♙♟")
STANDARD = {"", *(name.lower() for name in chess.Board.aliases)}


def read(source: Source) -> Iterator[RecordedGame]:
    for game in read_games(source, GAME.name, TOKENS):
        if game.tag("variant").lower() not in STANDARD:
            cause = Text("Only standard chess can be played, and this is a variant.")
            game.fault = at_line(game.tags["variant"][0], cause)  # It explains any other fault.
        game.moves = [(line, move.translate(SIGNS)) for line, move in game.moves]
        for line, move in game.moves:
            if re.match(r"(?![KQRBN]|O-|Z0)[A-Z]", move):
                cause = Text(
                    "“{move}” is not a move. The pieces must be K, Q, R, B and N.", move=move
                )
                game.refuse(line, cause)
        game.players = game.tag("white"), game.tag("black")
        yield game


def write(play: Play, players: tuple[str, str]) -> str:
    tags = {"Event": "?", "Site": "?", "Date": "????.??.??", "Round": "?"}
    tags |= {"White": players[0], "Black": players[1], "Result": result_of(play)}
    start = play.save().start
    if start != GAME.opening:
        tags |= {"FEN": start, "SetUp": "1"}
    return write_movetext(play, tags, chess.Board(start).fullmove_number)
