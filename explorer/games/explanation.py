"""Says why a move was chosen, what is wrong with the others, and what each line changes."""

from collections.abc import Sequence
from functools import reduce
from typing import NamedTuple

from explorer.games.alternatives import Alternative, mover_sign
from explorer.games.monte_carlo.sentences import choice
from explorer.games.record import GameRecord
from explorer.games.structures.recorder import CHANCE, INNER
from explorer.games.structures.rules import read_win
from explorer.text import Digits, Text, joined, number

LISTED = 6
"""The most moves that a sentence names."""


class TermChange(NamedTuple):
    """How much more a term adds to MAX's evaluation at the end of a line than at its start."""

    title: Text
    change: float

    def text(self) -> Text:
        signed = Digits("+" * (self.change > 0) + number(self.change))
        return Text("{term} {change}", term=self.title, change=signed)


def summary(record: GameRecord, ranked: Sequence[Alternative]) -> Text:
    """The best move, and how the others compare. It claims nothing that a bound leaves open."""
    best, *others = ranked
    side = record.game.sides[record.start.mover]
    if not others:
        return Text("{move} is the only legal move.", move=best.move.title)
    if best.visits:
        return choice(record)
    lead = Text(
        "At depth {n}, the best move for {side} is {move}.",
        n=record.depth,
        side=side,
        move=best.move.title,
    )
    return joined([lead, *_comparison(record, best, others)])


def _comparison(record: GameRecord, best: Alternative, others: list[Alternative]) -> list[Text]:
    if loses(record, best):
        return [Text("Every move loses against best play.")]
    losing = [each for each in others if loses(record, each)]
    if len(losing) == len(others):
        if reply := _common_reply(losing):
            return [Text("Every other move loses to {reply}.", reply=reply)]
        return [Text("Every other move loses.")]
    if equal := [each for each in others if each.exact and each.value == best.value]:
        said = [Text("Just as good: {moves}.", moves=_moves(equal))]
    elif others[0].exact:
        said = [Text("The next best is {move}.", move=others[0].move.title)]
    elif others[0].value == best.value:
        said = [Text("No other move is better.")]
    else:
        said = [Text("Every other move is worse.")]
    if losing and (reply := _common_reply(losing)):
        said.append(Text("Losing to {reply}: {moves}.", reply=reply, moves=_moves(losing)))
    elif losing:
        said.append(Text("Losing: {moves}.", moves=_moves(losing)))
    return said


def loses(record: GameRecord, alternative: Alternative) -> bool:
    """Whether the other side can force a win. A bound is the most that the mover can hope for."""
    value = mover_sign(record) * alternative.value
    return value < 0 and read_win(value) is not None


def term_changes(record: GameRecord, alternative: Alternative) -> list[TermChange]:
    """Largest first. There are none for a bound or an average, or where the line ends the game."""
    game = record.game
    if alternative.visits or _is_average(record, alternative):
        return []
    end = reduce(game.play, alternative.line, record.start)
    if not alternative.exact or game.outcome(end) or record.settings.own_evaluation:
        return []
    before, after = (
        game.evaluation(position, record.max_side, record.settings.weights)
        for position in (record.start, end)
    )
    pairs = zip(before, after, strict=True)
    changes = [TermChange(old.title, new.value - old.value) for old, new in pairs]
    return sorted((each for each in changes if each.change), key=lambda each: -abs(each.change))


def line_story(record: GameRecord, alternative: Alternative) -> Text:
    """Where a move leads: to the end of the game, or to a change in the evaluation."""
    game, (move, *rest) = record.game, alternative.line
    facts = {"move": move.title, "value": alternative.label(game)}
    if not alternative.exact and rest:
        return Text(
            "The reply {reply} shows that {move} is no better, so its value is only a bound: "
            "{value}.",
            reply=rest[0].title,
            **facts,
        )
    if not alternative.exact:
        return Text("{move} is no better, so its value is only a bound: {value}.", **facts)
    line, side = _listed([each.title for each in alternative.line]), game.sides[record.max_side]
    if alternative.visits:
        facts |= {"line": line, "side": side}
        return Text(
            "The playouts after {move} average {value} for {side}. Most visited: {line}.", **facts
        )
    if _is_average(record, alternative):
        return Text(
            "Against random replies, {move} is worth {value} to {side} on average. A win is {win}.",
            side=side,
            win=game.win,
            **facts,
        )
    if outcome := game.outcome(reduce(game.play, alternative.line, record.start)):
        if outcome.winner is None:
            return Text("After {line}, the game is drawn.", line=line)
        return Text("After {line}, {side} has won.", line=line, side=game.sides[outcome.winner])
    if code := record.settings.own_evaluation:
        facts |= {"line": line, "side": side, "file": Text("{name}", name=str(code))}
        return Text("After {line}, {file} makes the position worth {value} to {side}.", **facts)
    if not (changes := term_changes(record, alternative)):
        return Text("After {line}, no term of the evaluation has changed.", line=line)
    start = sum(term.value for term in record.evaluation(0))
    return Text(
        "After {line}, the evaluation for {side} goes from {start} to {end}: {changes}.",
        line=line,
        side=side,
        start=start,
        end=start + sum(each.change for each in changes),
        changes=_listed([each.text() for each in changes]),
    )


def _is_average(record: GameRecord, alternative: Alternative) -> bool:
    return bool(record.mover[alternative.node] == CHANCE and record.kind[alternative.node] == INNER)


def _common_reply(found: Sequence[Alternative]) -> Text | None:
    replies = {each.line[1].title if each.line[1:] else None for each in found}
    return replies.pop() if len(replies) == 1 else None


def _moves(found: Sequence[Alternative]) -> Text:
    if len(found) <= LISTED + 1:
        return _listed([each.move.title for each in found])
    named = _listed([each.move.title for each in found[:LISTED]])
    return Text("{moves} and {n} others", moves=named, n=len(found) - LISTED)


def _listed(items: Sequence[Text]) -> Text:
    return reduce(lambda a, b: Text("{first}, {second}", first=a, second=b), items)
