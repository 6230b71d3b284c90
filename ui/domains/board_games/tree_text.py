"""The words in and under the tree of a board game."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from explorer.games.algorithms import find_algorithm
from explorer.games.monte_carlo.record import MonteCarloRecord
from explorer.games.play import PlayedMove
from explorer.games.record import GameRecord
from explorer.games.structures.recorder import CUT
from ui.domains.board_games import wording
from ui.text import tr
from ui.toolkit.appearance import appearance
from ui.toolkit.painting.fonts import cached_font
from ui.toolkit.theme import SMALL
from ui.views.games.nodes import NodeText, move_name, text_of

LISTED = 20
"""The most moves in a tooltip."""


class Tag(NamedTuple):
    """Words that take the place of a node's α and β. Its edge has their colour."""

    lines: tuple[str, ...]
    ink: str
    name: str = ""


def tags(record: GameRecord, step: int, played: PlayedMove | None) -> dict[int, Tag]:
    """By row: the best move and the one played, if they differ and the search has finished."""
    if played is None or played.move == record.move or step < record.steps - 1:
        return {}
    found = {}
    for row in record.children(record.rounds[-1].root).tolist():
        if record.code[row] == played.move.code:
            lines = (tr("played"), tr("weak")) if played.weak else (tr("played"),)
            found[row] = Tag(lines, wording.played_ink(played), wording.played_name(played))
        elif record.move and record.code[row] == record.move.code:
            found[row] = Tag((tr("best"),), "route")
    return found


def node_text(record: GameRecord, row: int, step: int, tagged: Mapping[int, Tag]) -> NodeText:
    written, move = text_of(record, row, step), record.move_to(row)
    if move:
        ends = map(record.game.square_name, move.path[:: len(move.path) - 1 or 1])
        short = "x".join(ends) if len(move.path) > 2 else ""
        written = written._replace(name=move_name(move), short_name=short)
    if tag := tagged.get(row):
        name = tag.name or written.name
        return written._replace(name=name, window=(), notes=tag.lines, note_ink=tag.ink)
    return written


def others_text(record: GameRecord, rows: list[int]) -> NodeText:
    cut = (record.kind[rows] == CUT).all()
    words = tr("{n} cut", n=len(rows)) if cut else tr("{n} others", n=len(rows))
    return NodeText(name=words.replace(" ", "\n", 1))


def others_tip(record: GameRecord, rows: Sequence[int], step: int) -> str:
    lines = [tr("Click to show every move.")]
    for row in rows[:LISTED]:
        written = node_text(record, row, step, {})
        lines.append(f"{written.name}   {written.value or tr('Cut')}   {written.visits}".strip())
    return "\n".join(lines + ["…"] * (len(rows) > LISTED))


def caption(record: GameRecord, step: int, played: PlayedMove | None, width: float) -> str:
    """As many of its sentences as fit, the most needed first."""
    side, depth = record.game.sides[record.max_side], record.depth_at(step)
    sentences = [tr("MAX is {side}. Depth {n}.", side=side, n=depth)]
    if isinstance(record, MonteCarloRecord):
        sentences = [tr("Means are for {side}, and n is the visits.", side=side)]
        sentences.append(tr("A win is 1, and a draw 0.5."))
    elif find_algorithm(record.settings.algorithm).averages:
        sentences.append(tr("A win is worth {win}.", win=record.game.win))
    if played and played.weak:
        sentences.append(tr("The computer played {move} on purpose.", move=played.move.title))
    sentences += [tr("Purple: from the table.")] * bool(record.table_hits)
    if record.truncated and isinstance(record, MonteCarloRecord):
        sentences.insert(
            1, tr("Only the first {n:,} simulations have steps.", n=len(record.simulations))
        )
    elif record.truncated:
        sentences.append(tr("Past {n:,} nodes, only first moves are kept.", n=record.settings.keep))
    font = cached_font(appearance().theme.px(SMALL))
    while len(sentences) > 1 and font.width(" ".join(sentences)) > width - 18:
        sentences.pop()
    return " ".join(sentences)
