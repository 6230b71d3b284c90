"""Dominoes in sentences. `player` is the computer's name, or None for the reader."""

from explorer.games.hidden.dominoes.players import Option
from explorer.games.hidden.dominoes.strategy import SAMPLES
from explorer.games.hidden.dominoes.view import Action, DominoMove, Tile
from explorer.games.hidden.levels import Level
from explorer.text import Digits, Text, joined, number


def describe(level: Level) -> Text:
    """How a level plays."""
    return {
        Level.EASY: Text("Plays any legal tile, at random."),
        Level.MEDIUM: Text(
            "Sheds the number that its hand repeats most, with a slight preference for doubles."
        ),
        Level.HARD: Text(
            "Sheds the number that its hand repeats most, with a slight preference for doubles,"
            " and avoids opening an end that its own hand cannot answer."
        ),
        Level.EXPERT: Text(
            "Imagines {samples} hands that the opponent could hold, given the draws and passes"
            " seen, plays each move out against them, and picks the one that wins most.",
            samples=SAMPLES,
        ),
    }[level]


def opening(player: Text | None, tile: Tile) -> Text:
    if player is None:
        opened = Text("You opened with {tile}.", tile=str(tile))
    else:
        opened = Text("{player} opened with {tile}.", player=player, tile=str(tile))
    if tile.high == tile.low:
        return joined([opened, Text("It is the highest double in either hand.")])
    return joined([opened, Text("Neither hand has a double, and it is the heaviest tile.")])


def move_made(player: Text | None, move: DominoMove, drawn: Tile | None) -> Text:
    """A move after the opening. `drawn` is the tile taken, if the reader may know it."""
    tile = str(move.tile or drawn)
    if move.action is Action.DRAW and drawn is None:
        if player is None:
            return Text("You could not play, and drew a tile.")
        return Text("{player} could not play, and drew a tile.", player=player)
    if player is None:
        return {
            Action.LEFT: Text("You played {tile} at end A.", tile=tile),
            Action.RIGHT: Text("You played {tile} at end B.", tile=tile),
            Action.DRAW: Text("You could not play, and drew {tile}.", tile=tile),
            Action.PASS: Text("You could not play and the boneyard is empty, so you passed."),
        }[move.action]
    return {
        Action.LEFT: Text("{player} played {tile} at end A.", player=player, tile=tile),
        Action.RIGHT: Text("{player} played {tile} at end B.", player=player, tile=tile),
        Action.DRAW: Text("{player} could not play, and drew {tile}.", player=player, tile=tile),
        Action.PASS: Text(
            "{player} could not play and the boneyard is empty, so it passed.", player=player
        ),
    }[move.action]


def reason(level: Level, options: tuple[Option, ...], move: DominoMove) -> Text | None:
    """Why a level laid a tile. None for a draw, a pass, or a move that it would not have made."""
    if move.tile is None or move != options[0].move:
        return None
    if len(options) == 1:
        return Text("It had no other move.")
    if level is Level.EASY:
        return Text("It picked at random from {n} legal moves.", n=len(options))
    best, second = options[0].score, options[1].score
    if level is Level.EXPERT:
        return Text(
            "It put its chance of winning at {best}%, against {second}% for the next best move.",
            best=round(100 * best, 1),
            second=round(100 * second, 1),
        )
    if best == second:
        ties = sum(option.score == best for option in options)
        return Text(
            "The move scored {best}, the highest; picked at random from {ties} tied.",
            best=signed(best),
            ties=ties,
        )
    return Text(
        "The move scored {best}, against {second} for the next best.",
        best=signed(best),
        second=signed(second),
    )


def victory(player: Text | None, blocked: bool, points: int) -> Text:
    if player is None:
        if blocked:
            return Text("The round is blocked: you hold fewer pips, and score {n}.", n=points)
        return Text("You are out, and score {n}.", n=points)
    if blocked:
        return Text(
            "The round is blocked: {player} holds fewer pips, and scores {n}.",
            player=player,
            n=points,
        )
    return Text("{player} is out, and scores {n}.", player=player, n=points)


def signed(score: float) -> Digits:
    return Digits(number(score).replace("-", "−"))
