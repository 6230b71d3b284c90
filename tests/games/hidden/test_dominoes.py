import itertools
import random
from collections import Counter, deque
from dataclasses import replace

import msgspec
import numpy as np
import pytest

from explorer.errors import InputError
from explorer.games.hidden.dominoes import (
    LEVELS,
    TILES,
    Action,
    DominoMove,
    Round,
    SeatView,
    Tile,
    lay_out,
    match,
    options,
    totals,
)
from explorer.games.hidden.dominoes.game import shuffled
from explorer.games.hidden.dominoes.matches import NO_MOVE, play_all
from explorer.games.hidden.dominoes.strategy import SAMPLES, new_chooser
from explorer.games.hidden.dominoes.view import tiles_in
from explorer.progress import Cancelled

EASY, MEDIUM, HARD, EXPERT = LEVELS
LEFT, RIGHT, DRAW, PASS = Action
PAIRINGS = list(itertools.combinations_with_replacement(LEVELS, 2))


def tiles(text):
    return tuple(Tile(int(word[0]), int(word[1])) for word in text.split())


def set_up(players, first, second):
    hands = tiles(first) + tiles(second)
    return Round(players, tuple(tile for tile in TILES if tile not in hands) + hands)


def referee(deal, moves):
    """Replay a round by rules written apart from the product's, and give its winner and points."""
    boneyard, hands, line = list(deal[:14]), [list(deal[14:21]), list(deal[21:])], deque()
    opener = max(deal[14:], key=lambda tile: (tile[0] == tile[1], sum(tile), tile[0]))
    assert moves[0].tile == opener
    seat, passes, laid = int(opener in hands[1]), 0, []
    for move in moves:
        assert all(hands) and passes < 2
        hand = hands[seat]
        if move.tile is None:
            assert not any(line[0][0] in tile or line[-1][1] in tile for tile in hand)
            assert (move.action is DRAW) == bool(boneyard)
            if boneyard:
                hand.append(boneyard.pop())
            else:
                passes, seat = passes + 1, 1 - seat
        else:
            hand.remove(move.tile)
            laid.append(move.tile)
            a, b = move.tile
            if not line:
                line.append((a, b))
            elif move.action is LEFT:
                line.appendleft((a, b) if b == line[0][0] else (b, a))
                assert line[0][1] == line[1][0]
            else:
                line.append((a, b) if a == line[-1][1] else (b, a))
                assert line[-2][1] == line[-1][0]
            passes, seat = 0, 1 - seat
        everything = laid + boneyard + hands[0] + hands[1]
        assert len(everything) == len(set(everything)) == 28
    assert passes == 2 or not all(hands)
    pips = [sum(map(sum, hand)) if hand else -1 for hand in hands]
    return (None, 0) if pips[0] == pips[1] else (pips.index(min(pips)), max(pips))


@pytest.mark.parametrize("players", PAIRINGS)
def test_thousands_of_rounds_keep_the_rules(players):
    rounds = 2000
    luck = np.random.default_rng(PAIRINGS.index(players))
    deals = shuffled(luck, rounds, np.arange(rounds) % 2)
    # Fewer samples make the expert quicker and weaker, and leave the rules as they are.
    winners, played = play_all(players, deals, np.arange(rounds), new_chooser(samples=20))
    tile_of, move_of = (
        {tile.code: tile for tile in TILES},
        [DominoMove.decode(n) for n in range(256)],
    )
    for number, (deal, codes) in enumerate(zip(deals.tolist(), played.tolist(), strict=True)):
        deal = [tile_of[code] for code in deal]
        moves = [move_of[code] for code in codes if code != NO_MOVE]
        winner, _ = referee(deal, moves)
        assert winners[number] == (-1 if winner is None else winner)
        assert (moves[0].tile in deal[21:]) == number % 2


@pytest.mark.parametrize("players", PAIRINGS)
def test_records_are_the_rounds_that_a_match_plays_and_show_every_tile_once(players):
    for seed in range(6):
        game = Round.deal(players, seed).play_on()
        assert game.outcome[:2] == referee(game.tiles, game.moves)
        deal = np.array([[tile.code for tile in game.tiles]])
        _, played = play_all(players, deal, np.array([game.seed]), new_chooser())
        assert tuple(DominoMove.decode(code) for code in played[0] if code != NO_MOVE) == game.moves
        for step in range(game.steps + 1):
            line, hands, boneyard, _ = game.scene(step)
            on_table = [laid.tile for laid in line]
            assert tuple(sorted([*on_table, *hands[0], *hands[1], *boneyard])) == TILES
            assert all(a.right == b.left for a, b in itertools.pairwise(line))


def test_rounds_end_in_every_way_and_are_scored():
    rounds = [Round.deal((EASY, EASY), seed).play_on() for seed in range(300)]
    assert all(game.outcome[:2] == referee(game.tiles, game.moves) for game in rounds)
    endings = {(game.outcome.blocked, game.outcome.winner): game for game in rounds}
    assert set(endings) == {(False, 0), (False, 1), (True, 0), (True, 1), (True, None)}
    last = {key: str(game.sentence(game.steps)) for key, game in endings.items()}
    assert last[True, None].endswith("blocked with equal pips, so nobody scores.")
    assert "Easy 2 holds fewer pips" in last[True, 1]
    assert last[False, 0].endswith(f"is out, and scores {endings[False, 0].outcome.points}.")
    first, second = endings[False, 0], endings[True, 1]
    assert totals([first, second, first, endings[True, None], first.until(3)]) == (
        2 * first.outcome.points,
        second.outcome.points,
    )


def test_with_no_double_the_heaviest_tile_opens():
    game = set_up((None, EASY), "63 10 20 30 40 21 31", "54 50 60 41 51 61 32")
    assert game.legal_moves == (DominoMove(RIGHT, Tile(6, 3)),)
    assert "heaviest" in str(game.play(*game.legal_moves).sentence(1))


def test_medium_and_hard_score_each_move_term_by_term():
    view = SeatView(tiles("60 62 63 55 53 21 41"), False, (DominoMove(RIGHT, Tile(6, 5)),))

    def scored(level):
        found = options(view, level)
        assert all(option.score == sum(t.value for t in option.terms) for option in found)
        assert [option.chosen for option in found] == [True] + [False] * 4
        assert found[0].score == max(option.score for option in found)
        return {str(option.move.tile): [t.value for t in option.terms] for option in found}

    medium = {"6–0": [3, 0], "6–2": [3, 0], "6–3": [3, 0], "5–5": [2, 0.5], "5–3": [2, 0]}
    assert scored(MEDIUM) == medium
    assert scored(HARD) == {tile: [*t, -7 * (tile == "6–0")] for tile, t in medium.items()}
    assert [str(term.why) for term in options(view, HARD)[-1].terms] == [
        "Tiles in hand with a 6: 3.",
        "It is not a double.",
        "It opens a 0, which the hand cannot answer.",
    ]


def test_easy_picks_evenly():
    view = SeatView(tiles("60 62 63 55 21 41 11"), False, (DominoMove(RIGHT, Tile(6, 5)),))
    picks = Counter(options(view, EASY, seed)[0].move for seed in range(800))
    assert len(picks) == 4
    assert all(160 < times < 240 for times in picks.values())


def test_the_expert_shows_its_estimate_for_each_move():
    game = Round.deal((EXPERT, EXPERT), 3).play_on()
    for step, move in enumerate(game.moves):
        found = game.reasoning(step).options
        assert found[0].move == move
        for option in found if move.tile else ():
            won, drawn, lost, _ = option.estimate
            assert won + drawn + lost == SAMPLES
            assert option.score == (won + drawn / 2) / SAMPLES <= found[0].score
    assert found[0].score == 1  # The last tile wins, whatever the other hand.


def could_have_been_held(hand, game, step, seat):
    """Undo the moves, trying every tile for each draw, and see whether all were legal."""
    if step == 0:
        rank = {tile: (tile[0] == tile[1], sum(tile), tile[0]) for tile in TILES}
        return all(rank[tile] <= rank[game.moves[0].tile] for tile in hand)
    move, (line, _, _, mover) = game.moves[step - 1], game.scene(step - 1)
    if mover != seat:
        earlier = [hand]
    elif move.tile:
        earlier = [hand | {move.tile}]
    else:
        earlier = [hand - {tile} for tile in hand] if move.action is DRAW else [hand]
        ends = {line[0].left, line[-1].right}
        earlier = [held for held in earlier if not any(ends & set(tile) for tile in held)]
    return any(could_have_been_held(held, game, step - 1, seat) for held in earlier)


@pytest.mark.filterwarnings("ignore:overflow")  # The dice wrap around, and here run interpreted.
def test_the_expert_imagines_only_hands_that_fit_the_draws_and_passes():
    mind, narrowed = new_chooser(), 0
    for seed in range(25):
        game = Round.deal((HARD, HARD), seed).play_on()
        for step in range(1, min(game.steps, 14)):
            _, hands, boneyard, seat = game.scene(step)
            view, truth = game.view(step, seat), hands[1 - seat]
            assert (view.opponent, view.boneyard) == (len(truth), len(boneyard))
            assert set(truth) <= set(view.possible)
            narrowed += len(view.possible) < len(view.unseen) - 4
            if len(boneyard) > 10:
                hand = tiles_in(mind.sample_deal(view.seat()).other)
                rest = [Tile(*divmod(int(code), 8)) for code in mind.boneyard[: len(boneyard)]]
                assert (len(hand), tuple(sorted([*hand, *rest]))) == (len(truth), view.unseen)
                assert could_have_been_held(set(hand), game, step, 1 - seat)
    assert narrowed > 20


def twins(game, seat):
    """Rounds that look the same from a seat, with a tile of the other hand swapped."""
    _, hands, boneyard, _ = game.scene(game.steps, face_up=True)
    for held, spare in itertools.islice(itertools.product(hands[1 - seat], boneyard), 0, None, 7):
        swap = {held: spare, spare: held}
        try:
            yield replace(game, tiles=tuple(swap.get(tile, tile) for tile in game.tiles))
        except InputError:
            continue


@pytest.mark.parametrize("level", LEVELS)
def test_other_tiles_behind_the_same_view_change_nothing(level):
    compared = 0
    for seed in range(12):
        game = Round.deal((level, level), seed).play_on().until(2 + seed % 6)
        step, seat = game.steps, game.turn
        for twin in twins(game, seat):
            assert twin.view(step, seat) == game.view(step, seat)
            assert twin.reasoning(step) == game.reasoning(step)
            assert twin.advance().moves == game.advance().moves
            compared += 1
    assert compared > 40


def against(level, seed):
    game, luck = Round.deal((None, level), seed).play_on(), random.Random(seed)
    while not game.over:
        game = game.play(luck.choice(game.legal_moves)).play_on()
    return game


def everything_shown(game, face_up=False):
    return [
        (game.scene(step, face_up), game.sentence(step, face_up), game.reasoning(step, face_up))
        for step in range(game.steps + 1)
    ]


@pytest.mark.parametrize("level", LEVELS)
def test_a_real_game_shows_nothing_of_the_computers_hand(level):
    compared = 0
    for seed in range(10):
        game = against(level, seed).until(3 + seed)
        for twin in twins(game, 0):
            assert everything_shown(twin) == everything_shown(game)
            assert twin.scene(twin.steps, True) != game.scene(game.steps, True)
            compared += 1
    assert compared > 15


def test_the_secrets_come_out_for_a_teacher_or_when_the_round_is_over():
    game = against(HARD, 1)
    step = next(s for s in range(1, game.steps) if game.scene(s).turn == 1 and game.moves[s].tile)
    live = game.until(step + 1)
    assert live.secret(1) and not live.secret(0) and not game.secret(1)
    assert live.reasoning(step).options == ()
    assert game.reasoning(step).options[0].move == game.moves[step]
    assert everything_shown(live, face_up=True) == everything_shown(game)[: step + 2]


def test_the_expert_beats_hard_and_each_level_beats_the_one_below():
    assert match((EXPERT, HARD), 400).interval(0)[0] > 0.55
    assert match((HARD, MEDIUM), 20_000).interval(0)[0] > 0.5
    assert match((MEDIUM, EASY), 20_000).interval(0)[0] > 0.5
    low, high = match((HARD, HARD), 20_000).interval(0)
    assert low < 0.5 < high


def test_a_long_match_can_be_cancelled():
    def impatient(share):
        if share:
            raise Cancelled

    with pytest.raises(Cancelled):
        match((EXPERT, EXPERT), 10**9, progress=impatient)


@pytest.mark.parametrize("width", [8, 9, 12.5, 20])
def test_the_line_turns_to_fit_with_every_join_touching_and_nothing_moving(width):
    for seed in range(25):
        game = Round.deal((EASY, EASY), seed).play_on()
        spots = lay_out(game.scene(game.steps).line, width)
        halves = [half for spot in spots for half in (spot.left, spot.right)]
        assert all(abs(x) + 0.5 <= width / 2 for x, _ in halves)
        assert all(gap(a, b) >= 1 for a, b in itertools.combinations(halves, 2))
        assert all(gap(a.right, b.left) == 1 for a, b in itertools.pairwise(spots))
        assert set(lay_out(game.scene(game.steps // 2).line, width)) <= set(spots)


def gap(a, b):
    return max(abs(a[0] - b[0]), abs(a[1] - b[1]))


def test_a_record_survives_being_saved():
    game = against(HARD, 2)
    saved = msgspec.json.encode(game)
    assert msgspec.json.decode(saved, type=Round) == game
    with pytest.raises(msgspec.ValidationError, match="Move 1 is against the rules"):
        msgspec.json.decode(saved.replace(b'"right"', b'"pass"', 1), type=Round)


@pytest.mark.parametrize(
    ("attempt", "cause"),
    [
        (lambda: Round.deal((None, EASY), opener=0).play(DominoMove(DRAW)), "against the rules"),
        (lambda: Round.deal((None, EASY), opener=0).advance(), "your turn"),
        (lambda: Round.deal((None, EASY), opener=1).play(DominoMove(PASS)), "computer's turn"),
        (lambda: Round.deal((EASY, EASY)).play_on().advance(), "over"),
        (lambda: Round.deal((None, None)), "at least one seat"),
        (lambda: Round((EASY, EASY), TILES[:-1] + TILES[:1]), "28 tiles"),
        (lambda: SeatView(tiles("66"), True, (DominoMove(DRAW),) * 15), "No round"),
    ],
)
def test_refusals_name_their_cause(attempt, cause):
    with pytest.raises(InputError, match=cause):
        attempt()
