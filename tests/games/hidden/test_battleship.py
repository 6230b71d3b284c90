import itertools
import random
from collections import Counter

import msgspec
import numpy as np
import pytest

from explorer.errors import InputError
from explorer.games.hidden.battleship import (
    HIT_WEIGHT,
    LEVELS,
    Battle,
    Distribution,
    Fleet,
    Hunt,
    Mark,
    Sea,
    SeaView,
    Setup,
    Ship,
    ShipPlacement,
    Shot,
    ShotReasoning,
    choose,
    compare,
    distribution,
    match,
)
from explorer.games.hidden.battleship.matches import hunt_all
from explorer.games.hidden.battleship.rules import placements, random_placements
from explorer.games.hidden.levels import Level
from explorer.progress import Cancelled

EASY, MEDIUM, HARD = LEVELS
CARRIER, BATTLESHIP, CRUISER, SUBMARINE, DESTROYER = Ship
SMALL_SEAS = [
    Sea(4, 4, (CRUISER, DESTROYER)),
    Sea(5, 3, (BATTLESHIP, CRUISER, DESTROYER)),
    Sea(3, 4, (CRUISER, SUBMARINE, DESTROYER)),
    Sea(1, 7, (CRUISER, DESTROYER)),
]
STACKED = Fleet(tuple(ShipPlacement(ship, 0, row) for row, ship in enumerate(Ship)))


def runs(sea, length):
    """Every straight run of squares, found by trying all sets of that size."""
    board = itertools.product(range(sea.width), range(sea.height))
    for squares in itertools.combinations(board, length):
        xs, ys = zip(*squares, strict=True)
        if sorted((max(xs) - min(xs), max(ys) - min(ys))) == [0, length - 1]:
            yield set(squares)


def marked(reasoning, *marks):
    return {(int(x), int(y)) for y, x in np.argwhere(np.isin(reasoning.marks, marks))}


def test_the_empty_sea_has_the_published_counts():
    counts = ShotReasoning(SeaView(Sea())).counts
    assert (counts[0, 0], counts[4, 4], counts.max()) == (10, 34, 34)


@pytest.mark.parametrize("sea", SMALL_SEAS)
def test_counts_equal_brute_force(sea):
    ways = {ship: list(runs(sea, ship.length)) for ship in sea.ships}
    for seed in range(12):
        hunt = Hunt(Fleet.random(seed, sea), LEVELS[seed % 3], seed).play_on()
        for step in range(hunt.steps + 1):
            reasoning, view = hunt.reasoning(step), hunt.view(step)
            misses = {shot.square for shot in view.shots if not shot.hit}
            wrecks = marked(reasoning, Mark.WRECK)
            hits = {shot.square for shot in view.shots if shot.hit} - wrecks
            for x, y in itertools.product(range(sea.width), range(sea.height)):
                weights = [
                    HIT_WEIGHT ** len(run & hits)
                    for ship in view.afloat
                    for run in ways[ship]
                    if (x, y) in run - hits and not run & (misses | wrecks)
                ]
                assert reasoning.counts[y, x] == len(weights)
                assert reasoning.weights[y, x] == sum(weights)
                assert list(reasoning.covering((x, y)).values()) == sorted(weights, reverse=True)


def test_a_wreck_always_belongs_to_a_sunk_ship():
    sea = Sea(5, 5, (BATTLESHIP, CRUISER, SUBMARINE, DESTROYER))
    for seed in range(60):
        hunt = Hunt(Fleet.random(seed, sea), LEVELS[seed % 3], seed).play_on()
        for step in range(hunt.steps + 1):
            view, wrecks = hunt.view(step), marked(hunt.reasoning(step), Mark.WRECK)
            assert all(hunt.fleet.at(square).ship not in view.afloat for square in wrecks)
            assert wrecks >= {shot.square for shot in view.shots if shot.sunk}


def test_sinking_one_of_two_touching_ships_does_not_show_where_it_lay():
    hits = Shot((0, 0), True), Shot((2, 0), True), Shot((1, 0), True, DESTROYER)
    reasoning = ShotReasoning(SeaView(Sea(), hits))
    assert marked(reasoning, Mark.WRECK) == {(1, 0)}
    assert marked(reasoning, Mark.HIT) == {(0, 0), (2, 0)}


def test_hard_always_shoots_the_highest_weight_and_so_pursues_a_hit():
    for seed in range(5):
        hunt = Hunt(Fleet.random(seed), HARD, seed).play_on()
        for step, (x, y) in enumerate(hunt.shots):
            weights = hunt.reasoning(step).weights
            assert weights[y, x] == weights.max()
    two_hits = SeaView(Sea(), (Shot((4, 4), True), Shot((5, 4), True)))
    assert set(ShotReasoning(two_hits).candidates) == {(3, 4), (6, 4)}


def test_medium_shoots_alternate_squares_then_neighbours_without_wrapping():
    assert {(x + y) % 2 for x, y in ShotReasoning(SeaView(Sea()), MEDIUM).candidates} == {0}
    after_a_hit = ShotReasoning(SeaView(Sea(), (Shot((9, 3), True),)), MEDIUM)
    assert set(after_a_hit.candidates) == {(9, 2), (8, 3), (9, 4)}


@pytest.mark.parametrize("level", LEVELS)
def test_no_level_repeats_a_shot_or_stalls_when_ships_touch(level):
    packed = [Fleet.random(seed, Sea(5, 5)) for seed in range(20)]
    for seed, fleet in enumerate([STACKED] * 5 + packed):
        hunt = Hunt(fleet, level, seed).play_on()
        assert len(set(hunt.shots)) == hunt.steps
        assert Counter(shot.sunk for shot in hunt.view(hunt.steps).shots if shot.hit) == {
            None: 12,
            **dict.fromkeys(Ship, 1),
        }


@pytest.mark.parametrize("level", LEVELS)
def test_other_ships_behind_the_same_view_change_nothing(level):
    compared = 0
    for seed in range(10):
        hunt = Hunt(Fleet.random(seed), level, seed).play_on().until(15)
        view = hunt.view(15)
        for placement in random.Random(seed).sample(placements(Sea()), 60):
            if hunt.fleet.objection(placement) is None:
                fleet = hunt.fleet.moved(placement)
                if fleet != hunt.fleet and fleet.answers(hunt.shots) == view.shots:
                    other = Hunt(fleet, level, seed, hunt.shots)
                    assert other.advance().shots == hunt.advance().shots
                    compared += 1
    assert compared > 30


@pytest.mark.parametrize("level", LEVELS)
def test_a_match_plays_the_same_games_as_the_records(level):
    sea, seeds = Sea(), np.arange(10)
    rows = random_placements(sea, np.random.default_rng(1), 10)
    fleets = [Fleet(tuple(placements(sea)[berth] for berth in row)) for row in rows]
    singly = [Hunt(fleet, level, seed).play_on().steps for seed, fleet in enumerate(fleets)]
    assert hunt_all(level, sea, rows, seeds).tolist() == singly


def test_the_levels_need_the_shots_that_the_curriculum_gives():
    easy, medium, hard = (distribution(level, 2000) for level in LEVELS)
    low, high = easy.interval
    assert low < 17 * 101 / 18 < high < low + 0.5
    assert hard.mean <= 46 < medium.mean <= 63
    assert hard.games == 2000


def test_a_distribution_knows_its_mean_and_quantiles():
    result = Distribution(EASY, (0, 0, 1, 2, 0, 0, 0, 0, 1))
    assert result.mean == 4
    assert result.interval == pytest.approx((4 - 4.3089, 4 + 4.3089), abs=1e-3)
    assert [result.within(share) for share in (0, 0.5, 1)] == [2, 3, 8]
    assert Distribution(EASY, (0, 1)).interval is None


def test_alternating_the_first_shot_makes_a_match_fair():
    # Easy ties with itself in one game of ten, so always starting would be worth five points.
    low, high = match((EASY, EASY), 4000).interval(0)
    assert low < 0.5 < high
    assert match((MEDIUM, HARD), 400).interval(1)[0] > 0.7


def test_a_long_match_reports_progress_and_can_be_cancelled():
    shares = []

    def impatient(share):
        shares.append(share)
        if len(shares) == 3:
            raise Cancelled

    with pytest.raises(Cancelled):
        distribution(HARD, 10**9, progress=impatient)
    assert shares[0] < shares[1] < shares[2] < 0.001


def test_random_fleets_are_equally_likely():
    sea = Sea(1, 7, (CRUISER, DESTROYER))
    seen = Counter(map(tuple, random_placements(sea, np.random.default_rng(0), 12_000).tolist()))
    assert len(seen) == 12
    assert all(880 < times < 1120 for times in seen.values())


def test_a_ship_may_be_dragged_beside_another_but_not_onto_it_or_off_the_board():
    beside = ShipPlacement(DESTROYER, 5, 0, down=True)
    assert STACKED.moved(beside).at((5, 1)) == beside
    assert str(STACKED.objection(ShipPlacement(DESTROYER, 4, 0))).endswith("overlaps the carrier.")
    with pytest.raises(InputError, match="does not fit"):
        STACKED.moved(ShipPlacement(DESTROYER, 9, 9))


def test_the_levels_are_compared_on_one_fleet():
    hunts = compare(STACKED)
    assert [(hunt.player, hunt.fleet, hunt.over) for hunt in hunts] == [
        (level, STACKED, True) for level in LEVELS
    ]


def against(level):
    return Setup(STACKED, level, seed=1, enemy=Fleet.random(1)).unplayed()


def test_a_person_plays_a_battle_to_its_end():
    battle = against(EASY)
    hidden = battle.ships_shown(0, face_up=True)
    for square in [square for ship in hidden for square in ship.squares]:
        assert battle.ships_shown(0) == ()
        assert battle.ships_shown(1) == STACKED.placements
        battle = battle.shoot(square).play_on()
    assert (battle.winner, battle.steps, battle.turn) == (0, 33, None)
    assert battle.ships_shown(0) == hidden
    assert [len(battle.view(3, seat).shots) for seat in (0, 1)] == [2, 1]
    assert str(battle.sentence(33)).endswith(
        "sank the destroyer. The whole fleet is sunk, on shot 17. You win."
    )
    assert str(battle.sentence(2)).startswith("Easy fired at ")
    assert battle.until(1).advance() == battle.until(2)


def test_a_shot_has_a_sentence_with_its_reason():
    assert str(Hunt(STACKED, HARD, 0, ((5, 5),)).sentence(1)) == (
        "Hard fired at F6 and missed."
        " Its count of placements was 34, the highest; picked at random from 4 tied."
    )
    assert str(Hunt(STACKED, HARD, 0, ((0, 0),)).sentence(1)) == "Hard fired at A1 and hit."
    assert str(ShotReasoning(SeaView(Sea())).explain((0, 0))) == "Placements that cover A1: 10."


def test_a_record_survives_being_saved():
    battle = against(HARD).shoot((3, 3)).play_on()
    saved = msgspec.json.encode(battle)
    assert msgspec.json.decode(saved, type=Battle) == battle
    with pytest.raises(msgspec.ValidationError, match="off the board"):
        msgspec.json.decode(saved.replace(b"[[3,3]]", b"[[3,30]]"), type=Battle)


@pytest.mark.parametrize(
    ("attempt", "cause"),
    [
        (lambda: Hunt(STACKED, None).shoot((1, 1)).shoot((1, 1)), "B2 has been shot"),
        (lambda: Hunt(STACKED, None).shoot((-1, 0)), "off the board"),
        (lambda: Hunt(STACKED, None).advance(), "your turn"),
        (lambda: Hunt(STACKED, HARD).play_on().advance(), "over"),
        (lambda: Hunt(STACKED, Level.EXPERT), "no level"),
        (lambda: against(EASY).shoot((0, 0)).shoot((1, 1)), "computer's turn"),
        (lambda: Battle((Hunt(STACKED, EASY), Hunt(STACKED, EASY).advance())), "in turn"),
        (lambda: Fleet(STACKED.placements[1:]), "each of its ships"),
        (lambda: Sea(4, 4), "too small"),
        (lambda: choose(SeaView(Sea(), (Shot((10, 0), True),)), HARD), "off the board"),
        (lambda: distribution(HARD, 0), "at least one game"),
    ],
)
def test_refusals_name_their_cause(attempt, cause):
    with pytest.raises(InputError, match=cause):
        attempt()
