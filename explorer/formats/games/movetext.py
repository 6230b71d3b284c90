"""The syntax that PGN and PDN share: tags, then numbered moves with comments and variations."""

import re
import textwrap
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field

from explorer.formats.games.records import RecordedGame, not_understood, out_of_order
from explorer.formats.parsing.reading import Source
from explorer.games.play import Play
from explorer.text import Text

LATIN_1 = "cp1252", "iso-8859-1"
"""By section 4.1 of the PGN standard. Windows adds its quotes and dashes."""


def syntax(move: str, result: str) -> re.Pattern[str]:
    """A pattern that takes every character as part of some token. `move` has a group `move`."""
    return re.compile(
        rf"""\[\s*(?P<tag>\w+)\s*"(?P<value>(?:[^"\\\n]|\\.)*+|[^\[\n]*?)"\s*\]
        | (?P<comment>\{{(?:[^}}\n]|\n(?![\ \t]*+\[\w+\ +"))*+(?P<closed>\}})? | (?:^%|;).*)
        | (?P<bracket>[()])
        | (?P<result>(?:(?:1/2|½)(?:\ ?[-–]\ ?(?:1/2|½))?|{result})(?![\w-]) | \*)
        | {move}
        | (?P<number>\d{{1,6}})(?:\ *[.…]+|(?!\S))
        | \$\d+ | \s+ | [.…,!?]+ | [-–−+=/±∓⩲⩱∞]+(?![^\s(){{])
        | (?P<other>[^\s(){{]+)""",
        re.VERBOSE | re.MULTILINE,
    )


@dataclass
class TaggedGame(RecordedGame):
    tags: dict[str, tuple[int, str]] = field(default_factory=dict)
    """The line and the value of each, by its name in lower case."""
    variations: list[int] = field(default_factory=list)
    """The lines on which those that are still open began."""
    numbered: tuple[int, int] | None = None
    """The last move number, and the plies that came before it."""

    def tag(self, name: str, usual: str = "") -> str:
        return self.tags[name][1] if name in self.tags else usual

    def is_over_at(self, token: re.Match[str]) -> bool:
        """Whether the token begins another game, though this one has had no result."""
        if token["tag"]:
            return bool(self.moves) or token["tag"].lower() in self.tags
        return token["number"] == "1" and len(self.moves) > 1 and not self.variations

    def take(self, token: re.Match[str], line: int) -> None:
        if token["tag"]:
            self.tags[token["tag"].lower()] = line, re.sub(r'\\(["\\])', r"\1", token["value"])
        elif token["comment"]:
            self.annotated = True
            if token[0][0] == "{" and not token["closed"]:
                self._refuse_bracket(line, "{")
        elif token["bracket"] == "(":
            self.annotated = True
            self.variations.append(line)
        elif token["bracket"] and self.variations:
            self.variations.pop()
        elif token["bracket"] or token["other"]:
            self.refuse(line, not_understood(token[0]))
        elif token["move"] and not self.variations:
            self.moves.append((line, token["move"]))
        elif token["number"] and not self.variations:
            self._count(int(token["number"]), line)

    def finished(self) -> "TaggedGame":
        if self.variations:
            self._refuse_bracket(self.variations[0], "(")
        self.start = self.tags.get("fen")
        return self

    def _count(self, number: int, line: int) -> None:
        """Two lost plies would leave the right side to move, and often a legal game."""
        last, plies = self.numbered or (number, len(self.moves))
        if abs(len(self.moves) - plies - 2 * (number - last)) > 1:
            self.refuse(line, out_of_order(number))
        self.numbered = number, len(self.moves)

    def _refuse_bracket(self, line: int, bracket: str) -> None:
        self.refuse(line, Text("This “{bracket}” is never closed.", bracket=bracket))


def read_games(source: Source, name: str, tokens: re.Pattern[str]) -> Iterator[TaggedGame]:
    """What is not understood after a game's result is a fault of that game."""
    text = source.text
    games, line, ended = [TaggedGame(name)], 1, False
    for token in tokens.finditer(text):
        game = games[-1]
        begins = token["tag"] or token["move"] or token["number"]
        if begins and (ended or game.is_over_at(token)):
            source.progress(token.start() / len(text))
            games.append(game := TaggedGame(name))
            ended = False
        if token["result"] and not game.variations:
            ended = True
        elif token.lastgroup:
            game.take(token, line)
        line += token[0].count("\n")
    return (game.finished() for game in games if game.tags or game.moves or game.fault)


def write_movetext(play: Play, tags: Mapping[str, str], number: int = 1) -> str:
    """`number` is that of the first move."""
    first = play.positions[0].mover
    words = [f"{number}..."] if first and play.moves else []
    for ply, move in enumerate(play.moves, first):
        words.append(move.name if ply % 2 else f"{number + ply // 2}. {move.name}")
    escapes = str.maketrans({"\\": "\\\\", '"': '\\"'})
    head = "".join(f'[{name} "{value.translate(escapes)}"]\n' for name, value in tags.items())
    body = textwrap.fill(" ".join([*words, result_of(play)]), 79, break_on_hyphens=False)
    return f"{head}\n{body}\n"


def result_of(play: Play) -> str:
    """The side that usually moves first comes first."""
    outcome = play.outcome
    return {0: "1-0", 1: "0-1", None: "1/2-1/2"}[outcome.winner] if outcome else "*"
