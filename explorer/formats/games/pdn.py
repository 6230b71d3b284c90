"""Games of American checkers in PDN."""

from collections.abc import Iterator

from explorer.formats.games.movetext import LATIN_1, read_games, result_of, syntax, write_movetext
from explorer.formats.games.records import RecordedGame
from explorer.formats.parsing.reading import Source, at_line
from explorer.games.boards.checkers import GAME
from explorer.games.play import Play
from explorer.text import Text

ENCODINGS = LATIN_1
AMERICAN = "21"  # PDN's number for this game.
# A star straight after a move says that it was the only good one.
TOKENS = syntax(r"(?P<move>\d+(?:\ ?[-–xX:×]\ ?\d+)+) [!?]*\*?", r"[012][-–]0 | 0[-–][12] | 1[-–]1")
SIGNS = str.maketrans("–", "-", " ")


def read(source: Source) -> Iterator[RecordedGame]:
    for game in read_games(source, GAME.name, TOKENS):
        if game.tag("gametype", AMERICAN).partition(",")[0].strip() != AMERICAN:
            cause = Text("Only American checkers, GameType 21, can be played.")
            game.fault = at_line(game.tags["gametype"][0], cause)  # It explains any other fault.
        game.moves = [(line, move.translate(SIGNS)) for line, move in game.moves]
        game.players = game.tag("black"), game.tag("white")
        yield game


def write(play: Play, players: tuple[str, str]) -> str:
    result = result_of(play)
    tags = {"GameType": AMERICAN, "Black": players[0], "White": players[1], "Result": result}
    if play.positions[0] != GAME.start():
        tags["FEN"] = play.save().start
    return write_movetext(play, tags)
