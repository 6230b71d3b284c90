"""What the window says of a game in progress."""

from collections import Counter

from explorer.games.game import Move
from explorer.games.study import PERSON, PLAYERS, Study
from ui.boards.games.painter import Sight
from ui.text import say, tr
from ui.widgets.legend import Meaning


def move_name(move: Move) -> str:
    return move.name if move.path else tr("pass")


def seat_titles() -> dict[str, str]:
    return {
        name: say(title) if name == PERSON else tr("Computer: {level}", level=title)
        for name, title in PLAYERS.items()
    }


def seat_names(study: Study, sight: Sight) -> list[str]:
    game, names = study.play.game, []
    discs = Counter(piece.side for piece in sight.pieces.values())
    for side, player in enumerate(study.players):
        who = study.names[side] if player == PERSON else ""
        parts = [say(game.sides[side]), who or seat_titles()[player]]
        if game.name == "reversi":
            parts.append(tr("Discs: {n}", n=discs[side]))
        names.append("  ·  ".join(parts))
    return names


def story(study: Study, ply: int, thinking: bool) -> str:
    """The move that led to a position, and what comes next."""
    game, position, sentences = study.play.game, study.play.positions[ply], []
    if ply:
        move, side = study.play.moves[ply - 1], game.sides[1 - position.mover]
        played = tr("{side} played {move}.", side=side, move=move.name)
        sentences.append(played if move.path else tr("{side} had to pass.", side=side))
    side, moves = game.sides[position.mover], game.moves(position)
    if outcome := game.outcome(position):
        sentences.append(say(outcome.reason))
        if outcome.winner is None:
            sentences.append(tr("The game is drawn."))
        else:
            sentences.append(tr("{side} wins.", side=game.sides[outcome.winner]))
    elif thinking:
        sentences.append(tr("The computer is thinking for {side}…", side=side))
    elif game.checked(position):
        sentences.append(tr("{side} is in check.", side=side))
    elif not moves[0].path:
        sentences.append(tr("{side} has no move, and must pass.", side=side))
    elif game.name == "checkers" and moves[0].taken:
        sentences.append(tr("{side} must jump.", side=side))
    else:
        sentences.append(tr("{side} is to move.", side=side))
    return " ".join(sentences)


def board_meanings(study: Study) -> list[Meaning]:
    meanings = [Meaning(tr("Legal move"), "accent", "dot"), Meaning(tr("Last move"), "frontier")]
    return meanings + [Meaning(tr("Check"), "current")] * (study.domain in ("chess", "shogi"))
