"""Battleship in sentences."""

from explorer.games.hidden.battleship.players import ShotReasoning
from explorer.games.hidden.battleship.rules import Shot, Square, square_name
from explorer.games.hidden.battleship.shot_map import ALTERNATE, BESIDE_A_HIT, HIT_WEIGHT
from explorer.games.hidden.levels import Level
from explorer.text import Text


def describe(level: Level) -> Text:
    """How a level plays."""
    return {
        Level.EASY: Text("Shoots at random."),
        Level.MEDIUM: Text("Shoots on alternate squares; after a hit, at its neighbours."),
        Level.HARD: Text(
            "Counts the placements of the ships afloat that cover each square, and shoots the"
            " highest. Each hit that a placement runs through multiplies it by {factor}.",
            factor=HIT_WEIGHT,
        ),
    }[level]


def result(player: Text | None, shot: Shot) -> Text:
    """The result of a shot by a named computer or, with no name, by the reader."""
    square = square_name(shot.square)
    if player is None:
        if shot.sunk:
            return Text(
                "You fired at {square} and sank the {ship}.", square=square, ship=shot.sunk.label
            )
        if shot.hit:
            return Text("You fired at {square} and hit.", square=square)
        return Text("You fired at {square} and missed.", square=square)
    if shot.sunk:
        return Text(
            "{player} fired at {square} and sank the {ship}.",
            player=player,
            square=square,
            ship=shot.sunk.label,
        )
    if shot.hit:
        return Text("{player} fired at {square} and hit.", player=player, square=square)
    return Text("{player} fired at {square} and missed.", player=player, square=square)


def reason(reasoning: ShotReasoning, square: Square) -> Text | None:
    """Why a level shot there, or None if it would not have, as in a document edited by hand."""
    if square not in reasoning.candidates:
        return None
    x, y = square
    ties, score = len(reasoning.candidates), int(reasoning.scores[y, x])
    if reasoning.level is Level.HARD:
        return _count(int(reasoning.counts[y, x]), score, ties)
    if score == BESIDE_A_HIT:
        return Text("The square is next to a hit that no sunk ship is known to explain.")
    if score == ALTERNATE:
        return Text("With no hit to follow up, it picked one of the alternate squares at random.")
    return Text("It picked at random from the squares left, of which there were {n}.", n=ties)


def _count(count: int, weight: int, ties: int) -> Text:
    if weight > count:
        return Text(
            "Placements through hits gave the square a weight of {weight}, and none had more.",
            weight=weight,
        )
    if ties > 1:
        return Text(
            "Its count of placements was {count}, the highest; picked at random from {ties} tied.",
            count=count,
            ties=ties,
        )
    return Text("Its count of placements was {count}, the highest.", count=count)
