"""Shogi games in KIF, through rsshogi."""

from collections.abc import Iterator

from rsshogi.record import Record, RecordMetadata

from explorer.errors import InputError
from explorer.formats.game_records import RecordedGame
from explorer.games.play import Play, Saved
from explorer.progress import Progress
from explorer.text import Text

# Without this line, other programs take a KIF file for Shift-JIS.
DECLARATION = "#KIF version=2.0 encoding=UTF-8"
RESULTS = {0: "BLACK_WIN", 1: "WHITE_WIN", None: "DRAW_BY_REPETITION"}


def read(text: str, progress: Progress) -> Iterator[RecordedGame]:
    try:
        record = Record.from_kif_str(text)
    except ValueError as error:
        raise InputError(Text("This is not a KIF record: {cause}", cause=str(error))) from error
    moves = tuple(entry.move.to_usi() for entry in record.moves)
    about = record.metadata
    tags = {"Event": about.event, "Site": about.site, "Date": about.start_date}
    if moves or "手合割" in text or "持駒" in text or "手数" in text:
        yield RecordedGame(
            Saved("shogi", record.init_position_sfen, moves),
            (about.black_player or "?", about.white_player or "?"),
            {name: value for name, value in tags.items() if value},
        )


def write(play: Play, players: tuple[str, str]) -> str:
    saved, outcome = play.save(), play.outcome
    record = Record.from_usi_main_line(
        saved.start,
        list(saved.moves),
        RESULTS[outcome.winner] if outcome else "PAUSED",
        metadata=RecordMetadata(black_player=players[0], white_player=players[1]),
    )
    lines = [line for line in record.to_kif().splitlines() if not line.startswith("#KIF")]
    return "\n".join([DECLARATION, *lines, ""])
