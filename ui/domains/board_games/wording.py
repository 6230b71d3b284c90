"""What the window says of a game in progress."""

from collections import Counter
from collections.abc import Sequence
from functools import lru_cache

from explorer.games.game import Game, Move, Position, Square
from explorer.games.play import PlayedMove
from explorer.games.record import GameRecord
from explorer.games.study import PERSON, Study
from ui.domains.board_games.painter import BoardPicture, Spot
from ui.text import say, tr
from ui.toolkit.painting.legend import Meaning
from ui.views.games.nodes import move_name


@lru_cache(16)
def legal_moves(game: Game, position: Position) -> list[Move]:
    """Naming every move is slow enough to feel, and each refresh asks again."""
    return game.moves(position)


def seat_titles(study: Study) -> dict[str, str]:
    return {
        name: say(title) if name == PERSON else tr("Computer: {level}", level=title)
        for name, title in study.titles.items()
    }


def seat_names(study: Study, picture: BoardPicture, winner: int | None) -> list[str]:
    game, names = study.play.game, []
    discs = Counter(piece.side for piece in picture.pieces.values())
    for side, player in enumerate(study.players):
        who = study.names[side] if player == PERSON else ""
        parts = [say(game.sides[side]), who or seat_titles(study)[player]]
        if game.counts_discs:
            parts.append(tr("Discs: {n}", n=discs[side]))
        names.append("  ·  ".join(parts + [tr("Winner")] * (side == winner)))
    return names


def story(study: Study, ply: int, thinking: bool) -> str:
    """The move that led to a position, and what comes next."""
    game, position, sentences = study.play.game, study.play.positions[ply], []
    if ply:
        move, side = study.play.moves[ply - 1], game.sides[1 - position.mover]
        played = tr("{side} played {move}.", side=side, move=move.name)
        if ply in study.play.weak:
            played = tr("{side} played {move}, a weak move, on purpose.", side=side, move=move.name)
        sentences.append(played if move.path else tr("{side} had to pass.", side=side))
    side, moves = game.sides[position.mover], legal_moves(game, position)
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
    elif game.must_jump and moves[0].taken:
        sentences.append(tr("{side} must jump.", side=side))
    else:
        sentences.append(tr("{side} is to move.", side=side))
    return " ".join(sentences)


def played_name(played: PlayedMove) -> str:
    """A weak move gets a question mark, as in a chess book."""
    return move_name(played.move) + "?" * played.weak


def played_ink(played: PlayedMove) -> str:
    return "bad" if played.weak else "good"


def played_instead(record: GameRecord, played: PlayedMove | None) -> str:
    """What the game went on with, if that is not the best move."""
    if played is None or played.move == record.move:
        return ""
    side, move = record.game.sides[record.start.mover], played.move.title
    if played.weak:
        return tr("{side} played {move}, a weak move, on purpose.", side=side, move=move)
    return tr("{side} played {move}.", side=side, move=move)


def line_of(record: GameRecord, node: int, step: int) -> str:
    """The moves that lead to a node, or for a root the best line."""
    nodes = record.path(node)[1:] or record.best_line(step)[1:]
    line = " ".join(move_name(move) for move in map(record.move_to, nodes) if move)
    if record.parent[node] >= 0:
        return tr("In the search, after {line}", line=line)
    return tr("Best line: {line}", line=line) if line else ""


def advice(game: Game, moves: list[Move], in_the_past: bool) -> str:
    if not moves or not moves[0].path:
        return ""
    if in_the_past:
        return tr("Another move here replaces the rest of the game.")
    if game.style.upright:
        return tr("Click a column.")
    placing = not (moves[0].origin or moves[0].drop)
    return tr("Click a square.") if placing else tr("Drag a piece, or click it and a square.")


def refusal(
    game: Game, picture: BoardPicture, moves: Sequence[Move], held: Sequence[Spot], square: Square
) -> str:
    """Why choosing a square, with these held before it, makes no move."""
    name, piece = game.square_name(square), picture.pieces.get(square)
    if game.must_jump and moves[0].taken:
        return tr("A jump is possible, so you must jump.")
    if picture.checked:
        return tr("You must get out of check.")
    if not name:
        return tr("Pieces stand only on the dark squares.")
    if held:
        return tr("That piece cannot go to {square}.", square=name)
    if not any(move.origin for move in moves):
        return tr("You cannot play at {square}.", square=name)
    if piece and piece.side == picture.mover:
        return tr("The piece on {square} has no legal move.", square=name)
    return tr("Choose one of your own pieces first.")


def board_meanings(study: Study) -> list[Meaning]:
    meanings = [Meaning(tr("Legal move"), "accent", "dot"), Meaning(tr("Last move"), "frontier")]
    return meanings + [Meaning(tr("In check"), "current")] * study.play.game.has_check
