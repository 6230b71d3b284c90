"""What the table says to a player, and to a screen reader."""

from collections.abc import Iterable, Sequence
from typing import TYPE_CHECKING

from explorer.games.hidden.dominoes import (
    Action,
    DominoMove,
    Round,
    RoundResult,
    Tile,
    VisibleTiles,
)
from ui.text import tr

if TYPE_CHECKING:
    from ui.domains.dominoes.workspace import DominoesWorkspace


def move_name(move: DominoMove) -> str:
    return {
        Action.LEFT: tr("{tile} left", tile=move.tile),
        Action.RIGHT: tr("{tile} right", tile=move.tile),
        Action.DRAW: tr("Draw a tile"),
        Action.PASS: tr("Pass"),
    }[move.action]


def verdict(game: Round, outcome: RoundResult) -> str:
    if outcome.winner is None:
        return tr("Drawn")
    if game.players[outcome.winner] is None:
        return tr("You win the round: +{n}", n=outcome.points)
    return tr("{player} wins the round: +{n}", player=game.name(outcome.winner), n=outcome.points)


def refusal(tile: Tile, sight: VisibleTiles, choices: Sequence[DominoMove]) -> str:
    if not sight.line:
        return tr("You must open with {tile}.", tile=choices[0].tile)
    left, right = sight.line[0].left, sight.line[-1].right
    return tr(
        "{tile} fits neither end: they show {left} and {right}.", tile=tile, left=left, right=right
    )


def prompt(workspace: "DominoesWorkspace") -> str:
    choices = workspace.choices
    if workspace.verdict:
        return workspace.verdict
    if workspace.replying:
        return tr("The computer is to move.")
    if not workspace.playing or workspace.round.over:
        return ""
    if workspace.secret(workspace.near):
        return tr("Return to your own view to play.")
    if not choices:
        return tr("Press End to go on with the game.")
    if workspace.lifted:
        return tr("{tile} fits both ends. Click one.", tile=workspace.lifted)
    if choices[0].action is Action.DRAW:
        return tr("You cannot play, so draw.")
    if choices[0].action is Action.PASS:
        return tr("You cannot play or draw, so pass.")
    if workspace.pointed:
        return tr("Enter plays {move}.", move=move_name(workspace.pointed))
    return tr("Click a tile, or use ↑ ↓ and Enter.")


def description(workspace: "DominoesWorkspace") -> str:
    sight = workspace.sight
    line = " ".join(f"{laid.left}–{laid.right}" for laid in sight.line)
    told = [tr("Line: {tiles}.", tiles=line)] if line else []
    for seat, hand in enumerate(sight.hands):
        told.append(tr("{player}: {tiles}.", player=workspace.round.name(seat), tiles=_tiles(hand)))
    told.append(tr("Boneyard: {tiles}.", tiles=_tiles(sight.boneyard)))
    return " ".join([*told, workspace.prompt.text()])


def listed(tiles: Iterable[Tile | None]) -> str:
    return " ".join(map(str, tiles)) or tr("none")


def _tiles(tiles: Sequence[Tile | None]) -> str:
    return tr("{n} face down", n=len(tiles)) if None in tiles else listed(tiles)
