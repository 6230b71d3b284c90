"""The `match` command's work for Battleship and dominoes."""

from explorer.errors import InputError
from explorer.games.hidden import battleship, dominoes
from explorer.games.hidden.levels import level_among, seat_name
from explorer.text import Text
from ui.cli.progress import progress_bar
from ui.cli.wins import Report, report_wins


def hidden_match(game: str, players: list[str], games: int, seed: int) -> Report:
    known = battleship.LEVELS if game == "battleship" else dominoes.LEVELS
    levels = [level_among(known, player) for player in players]
    with progress_bar(Text("Playing")) as progress:
        if len(levels) == 2:
            play = battleship.match if game == "battleship" else dominoes.match
            tally = play((levels[0], levels[1]), games, seed, progress)
            return report_wins([seat_name(levels, seat) for seat in (0, 1)], tally)
        if game != "battleship":
            raise InputError(Text("Dominoes needs two levels, such as --players expert,hard."))
        if len(levels) == 1:
            return _shots(battleship.distribution(levels[0], games, seed, progress))
        raise InputError(Text("Battleship needs one level or two, such as --players hard."))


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
