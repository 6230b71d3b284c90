"""What the table says to a player, and to a screen reader."""

from collections.abc import Iterable, Sequence

from explorer.games.hidden.dominoes import (
    Action,
    DominoMove,
    Tile,
)
from explorer.session.dominoes import DominoesSession
from ui.text import tr


def move_name(move: DominoMove, session: DominoesSession) -> str:
    if move.tile and not session.tiles.line:  # An empty table has no ends.
        return str(move.tile)
    return {
        Action.LEFT: tr("{tile} at A", tile=move.tile),
        Action.RIGHT: tr("{tile} at B", tile=move.tile),
        Action.DRAW: tr("Draw a tile"),
        Action.PASS: tr("Pass"),
    }[move.action]


def verdict(session: DominoesSession) -> str:
    game, outcome = session.round, session.outcome
    if outcome is None:
        return ""
    if outcome.winner is None:
        return tr("Drawn")
    if game.players[outcome.winner] is None:
        return tr("You win the round: +{n}", n=outcome.points)
    return tr("{player} wins the round: +{n}", player=game.name(outcome.winner), n=outcome.points)


def prompt(session: DominoesSession) -> str:
    choices = session.choices
    if session.outcome:
        return verdict(session)
    if session.replying:
        return tr("The computer is to move.")
    if not session.playing or session.round.over:
        return ""
    if session.secret(session.near):
        return tr("Return to your own view to play.")
    if not choices:
        return tr("Press End to go on with the game.")
    if session.lifted:
        return tr("{tile} fits both ends. Click one.", tile=session.lifted)
    if choices[0].action is Action.DRAW:
        return tr("You cannot play, so draw.")
    if choices[0].action is Action.PASS:
        return tr("You cannot play or draw, so pass.")
    if session.selected:
        return tr("Enter plays {move}.", move=move_name(session.selected, session))
    return tr("Click a tile, or use ↑ ↓ and Enter.") if session.pointer_edits else ""


def description(session: DominoesSession) -> str:
    tiles = session.tiles
    line = " ".join(f"{laid.left}–{laid.right}" for laid in tiles.line)
    told = [tr("Line: {tiles}.", tiles=line)] if line else []
    for seat, hand in enumerate(tiles.hands):
        told.append(tr("{player}: {tiles}.", player=session.round.name(seat), tiles=_tiles(hand)))
    told.append(tr("Boneyard: {tiles}.", tiles=_tiles(tiles.boneyard)))
    return " ".join([*told, prompt(session)])


def listed(tiles: Iterable[Tile | None]) -> str:
    return " ".join(map(str, tiles)) or tr("none")


def _tiles(tiles: Sequence[Tile | None]) -> str:
    return tr("{n} face down", n=len(tiles)) if None in tiles else listed(tiles)
