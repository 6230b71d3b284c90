"""What `match` says of two players, which is the same for every game."""

from collections.abc import Sequence

from explorer.games.tally import Tally
from explorer.text import Text

Report = tuple[dict[str, object], list[Text]]
"""The facts for --json, and the lines for a person."""


def report_wins(names: Sequence[Text | str], tally: Tally) -> Report:
    seats = 0, 1
    facts: dict[str, object] = {
        "wins": tally.wins,
        "draws": tally.draws,
        "scores": [tally.score(seat) for seat in seats],
        "win_rates": [tally.rate(seat) for seat in seats],
        "intervals": [tally.interval(seat) for seat in seats],
    }
    lines = [Text("Games: {games}. Drawn: {draws}.", games=tally.games, draws=tally.draws)]
    for seat in seats:
        if (rate := tally.rate(seat)) is not None:
            low, high = tally.interval(seat)
            lines.append(
                Text(
                    "{player} won {wins}: {rate} of those decided "
                    "(95% interval {low} to {high}). Score: {score}.",
                    player=names[seat],
                    wins=tally.wins[seat],
                    rate=f"{rate:.1%}",
                    low=f"{low:.1%}",
                    high=f"{high:.1%}",
                    score=f"{tally.score(seat):.1%}",
                )
            )
    return facts, lines
