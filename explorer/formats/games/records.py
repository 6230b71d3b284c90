"""A game as the reader of any format of record finds it."""

from dataclasses import dataclass, field

from explorer.errors import InputError
from explorer.formats.parsing.reading import at_line, excerpt, on_line
from explorer.games.catalogue import find_game
from explorer.games.play import Play
from explorer.text import Text


@dataclass
class RecordedGame:
    """A game's main line. It is checked when it is opened, so one bad game spoils no other."""

    game: str
    start: tuple[int, str] | None = None
    """The line and the text of a position that is not the usual one."""
    moves: list[tuple[int, str]] = field(default_factory=list)
    """Each after its line."""
    players: tuple[str, str] = "", ""
    annotated: bool = False
    """Whether it has comments or variations."""
    fault: InputError | None = None

    def refuse(self, line: int, cause: Text) -> None:
        self.fault = self.fault or at_line(line, cause)

    def replay(self) -> Play:
        if self.fault:
            raise self.fault
        game = find_game(self.game)
        line, start = self.start or (0, game.opening)
        with on_line(line):
            play = Play.begin(game, game.parse(start))
        for ply, (line, name) in enumerate(self.moves, 1):
            with on_line(line):
                play = play.after(game.parse_ply(play.position, name, ply))
        return play


def not_understood(words: str) -> Text:
    return Text("“{words}” is not a move, a tag or a comment.", words=excerpt(words))


def out_of_order(number: int) -> Text:
    return Text("Move number {n} does not follow from the moves before it.", n=number)
