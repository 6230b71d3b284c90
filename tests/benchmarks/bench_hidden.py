"""Battleship's count of placements against plain Python, and the dominoes expert's pace."""

from functools import partial

from explorer.games.hidden import battleship, dominoes
from explorer.games.hidden.battleship import HIT_WEIGHT, Fleet, Hunt, Mark
from explorer.games.hidden.dominoes.players import options
from explorer.games.hidden.levels import Level
from tests.benchmarks.harness import Row, timed

GAMES, PEER_GAMES = 10_000, 50
FACTORS = {Mark.UNKNOWN: 1, Mark.HIT: HIT_WEIGHT, Mark.MISS: 0, Mark.WRECK: 0}


def plain_count(factors, lengths):
    """The weighted count on a 10 × 10 board, in lists and loops."""
    totals = [0] * 100
    for length in lengths:
        for line in range(10):
            for start in range(11 - length):
                for bow, stride in ((10 * line + start, 1), (10 * start + line, 10)):
                    squares = range(bow, bow + length * stride, stride)
                    weight = 1
                    for square in squares:
                        weight *= factors[square]
                        if not weight:
                            break
                    else:
                        for square in squares:
                            totals[square] += weight
    return [total if factor == 1 else 0 for total, factor in zip(totals, factors, strict=True)]


def hard_battleship():
    hunts = [Hunt(Fleet.random(seed), Level.HARD, seed).play_on() for seed in range(PEER_GAMES)]
    shown = [hunt.reasoning(step) for hunt in hunts for step in range(hunt.steps)]
    boards = [
        ([FACTORS[mark] for mark in at.marks.flat], [ship.length for ship in at.view.afloat])
        for at in shown
    ]
    peer_seconds, counts = timed(lambda: [plain_count(*board) for board in boards], 3)
    assert counts == [at.weights.ravel().tolist() for at in shown]
    seconds, result = timed(lambda: battleship.distribution(Level.HARD, GAMES), 3)
    return Row(
        f"{GAMES:,} hard Battleship games",
        seconds,
        "plain Python counts",
        peer_seconds / len(boards) * result.mean * GAMES,
        target=20,
        note=f"{result.mean:.2f} shots a game; peer scaled up from {PEER_GAMES} games",
    )


def expert_move():
    games = [dominoes.Round.deal((Level.EXPERT,) * 2, seed).play_on() for seed in range(20)]
    turns = [game.until(step) for game in games for step in range(game.steps)]

    def advance(turn):
        options.cache_clear()
        return turn.advance()

    slowest = max(timed(partial(advance, turn), 2)[0] for turn in turns)
    return Row("Dominoes expert, slowest move", slowest, limit=0.5, note=f"of {len(turns)} moves")


def expert_match():
    players = Level.EXPERT, Level.HARD
    timed(lambda: dominoes.match(players, 1), 1)  # Loading a kernel is no part of the time.
    seconds, tally = timed(lambda: dominoes.match(players, 1000), 1)
    return Row("1,000 rounds, expert against hard", seconds, note=f"{tally.rate(0):.1%} won")


def measure():
    yield hard_battleship()
    yield expert_move()
    yield expert_match()
