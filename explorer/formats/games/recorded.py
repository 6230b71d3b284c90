"""Opens one game of a PGN, KIF or PDN file as a scene, and writes a game as such a file."""

from collections.abc import Iterator

from explorer.errors import InputError
from explorer.formats.games.records import RecordedGame, games_in, write_game
from explorer.formats.parsing.reading import Questions, Source, excerpt
from explorer.games.study import PERSON, PLAYERS, Study
from explorer.scene import Document, Scene
from explorer.text import Text


def read(source: Source) -> Document:
    games = games_in(source)
    titles = {str(number): _title(number, game) for number, game in enumerate(games, 1)}
    number = source.choose("game", Text("Which game should be opened?"), titles, Questions.DOUBTFUL)
    game = games[int(number) - 1]
    try:
        play = game.replay()
    except InputError as error:
        raise InputError(Text("Game {n}: {cause}", n=number, cause=error.text)) from None
    source.notes.append(Text("game {n} of {count:,}", n=number, count=len(games)))
    if game.annotated:
        source.notes.append(Text("without its comments and variations"))
    first, second = ("" if name == "?" else name for name in game.players)
    study = Study(play, (PERSON, PERSON), names=(first, second))
    return Document((Scene(study, step=len(play.moves), view={"mode": "play"}),))


def write(study: Study) -> Iterator[bytes]:
    first, second = (
        name or "?" if player == PERSON else f"Search Explorer ({PLAYERS[player]})"
        for name, player in zip(study.names, study.players, strict=True)
    )
    yield write_game(study.play, (first, second)).encode()


def _title(number: int, game: RecordedGame) -> Text:
    first, second = (excerpt(name) or "?" for name in game.players)
    return Text(
        "{n}. {first} – {second} (plies: {plies})",
        n=number,
        first=first,
        second=second,
        plies=len(game.moves),
    )
