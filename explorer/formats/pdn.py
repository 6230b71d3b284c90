"""Games of American checkers in PDN."""

import re
import textwrap
from collections.abc import Iterator

from explorer.formats.game_records import RecordedGame, quoted, result_of, unquoted
from explorer.games.checkers import GAME
from explorer.games.play import Play, Saved
from explorer.progress import Progress
from explorer.text import Text

AMERICAN = "21"  # PDN's number for this game.
TOKEN = re.compile(
    r"""\[\s*(?P<tag>\w+)\s*"(?P<value>[^\n]*?)"\s*\]
    | \{[^}]*\}? | (?:^%|;)[^\n]* | \$\d+ | \d+\s*\.+ | [\s.,!?]+
    | (?P<bracket>[()])
    | (?P<result>1/2-1/2|½-½|(?:[12]-0|0-[012]|1-1)(?!\d)|\*(?<![\d!?]\*))
    | (?P<move>\d+(?:\ ?[-x:×]\ ?\d+)+)\*?
    | (?P<other>[^\s(){]+)""",
    re.VERBOSE | re.MULTILINE | re.IGNORECASE,
)


def read(text: str, progress: Progress) -> Iterator[RecordedGame]:
    tags: dict[str, str] = {}
    moves: list[str] = []
    variations = 0
    for token in TOKEN.finditer(text.replace("–", "-")):
        # A game ends at its result or, failing that, where the next one's tags begin.
        if (token["tag"] and (moves or token["tag"] in tags)) or (
            token["result"] and not variations
        ):
            if tags or moves:
                progress(token.end() / len(text))
                yield _game(tags, moves)
            tags, moves, variations = {}, [], 0
        if token["tag"]:
            tags[token["tag"]] = unquoted(token["value"])
        elif token["bracket"]:
            variations = max(0, variations + (1 if token["bracket"] == "(" else -1))
        elif token["move"] and not variations:
            moves.append(token["move"].replace(" ", ""))
        elif token["other"] and not variations and (tags or moves):
            moves.append(token["other"])  # Refused, by name, when the game is replayed.
    if tags or moves:
        yield _game(tags, moves)


def _game(tags: dict[str, str], moves: list[str]) -> RecordedGame:
    other = tags.get("GameType", AMERICAN).partition(",")[0].strip() != AMERICAN
    fault = Text("Only American checkers, GameType 21, can be played.") if other else None
    saved = Saved(GAME.name, tags.get("FEN", GAME.opening), tuple(moves))
    return RecordedGame(saved, (tags.get("Black", "?"), tags.get("White", "?")), tags, fault)


def write(play: Play, players: tuple[str, str]) -> str:
    result = result_of(play)
    tags = {"GameType": AMERICAN, "Black": players[0], "White": players[1], "Result": result}
    if play.positions[0] != GAME.start():
        tags["FEN"] = play.save().start
    first = play.positions[0].mover
    words = ["1..."] if first and play.moves else []
    for ply, move in enumerate(play.moves, first):
        words.append(move.name if ply % 2 else f"{ply // 2 + 1}. {move.name}")
    head = "".join(f'[{name} "{quoted(value)}"]\n' for name, value in tags.items())
    body = textwrap.fill(" ".join([*words, result]), 80, break_on_hyphens=False)
    return f"{head}\n{body}\n"
