"""The `match` command's work for Battleship and dominoes."""

import json
import time

from explorer.errors import InputError
from explorer.games.hidden import battleship, dominoes
from explorer.games.hidden.levels import Level, level_among, seat_name
from explorer.games.tally import Tally
from explorer.text import Text
from ui.cli.progress import progress_bar

Report = tuple[dict[str, object], list[Text]]


def hidden_match(game: str, players: list[str], games: int, seed: int, as_json: bool) -> None:
    known = battleship.LEVELS if game == "battleship" else dominoes.LEVELS
    levels = [level_among(known, player) for player in players]
    began = time.perf_counter()
    with progress_bar(Text("Playing")) as progress:
        if len(levels) == 2:
            play = battleship.match if game == "battleship" else dominoes.match
            facts, lines = _wins(levels, play((levels[0], levels[1]), games, seed, progress))
        elif game != "battleship":
            raise InputError(Text("Dominoes needs two levels, such as --players expert,hard."))
        elif len(levels) == 1:
            facts, lines = _shots(battleship.distribution(levels[0], games, seed, progress))
        else:
            raise InputError(Text("Battleship needs one level or two, such as --players hard."))
    if as_json:
        setting = {"game": game, "players": levels, "games": games, "seed": seed}
        print(json.dumps({**setting, **facts, "seconds": time.perf_counter() - began}))
    else:
        print(*lines, sep="\n")


def _shots(result: battleship.Distribution) -> Report:
    fewest, median, most = (result.within(share) for share in (0, 0.5, 1))
    interval = result.interval
    facts: dict[str, object] = {
        "wins": [result.games],
        "draws": 0,
        "mean_shots": result.mean,
        "mean_shots_interval": interval,
        "median_shots": median,
        "frequencies": result.frequencies,
    }
    player, mean = result.level.label, f"{result.mean:.2f}"
    lines = [
        Text("Games: {games}", games=result.games),
        Text("Mean shots by {player}: {mean}", player=player, mean=mean),
        Text(
            "Fewest {fewest}, median {median}, most {most}", fewest=fewest, median=median, most=most
        ),
    ]
    if interval:
        low, high = (f"{bound:.2f}" for bound in interval)
        lines.insert(2, Text("95% interval of the mean: {low} to {high}", low=low, high=high))
    return facts, lines


def _wins(levels: list[Level], tally: Tally) -> Report:
    facts: dict[str, object] = {
        "wins": tally.wins,
        "draws": tally.draws,
        "win_rates": [tally.rate(seat) for seat in (0, 1)],
        "intervals": [tally.interval(seat) for seat in (0, 1)],
    }
    lines = [Text("Games: {games}. Drawn: {draws}.", games=tally.games, draws=tally.draws)]
    for seat in (0, 1):
        if (rate := tally.rate(seat)) is not None:
            low, high = tally.interval(seat)
            lines.append(
                Text(
                    "{player} won {wins}: {rate} of those decided (95% interval {low} to {high}).",
                    player=seat_name(levels, seat),
                    wins=tally.wins[seat],
                    rate=f"{rate:.1%}",
                    low=f"{low:.1%}",
                    high=f"{high:.1%}",
                )
            )
    return facts, lines
