"""Choosing places for labels."""

import itertools

import numpy as np

from explorer.layout.labels import Obstacles, choose


def points(chance, *shape, size=100):
    return chance.uniform(0, size, shape) + 1j * chance.uniform(0, size, shape)


def test_a_gap_is_never_too_high_and_a_touch_is_never_false():
    chance = np.random.default_rng(1)
    begins, ends, centres = points(chance, 4), points(chance, 4), points(chance, 30, 5)
    ends[0], halves = begins[0], points(chance, 30, size=8)
    gaps = Obstacles(begins, ends, np.zeros(4), np.arange(4)).gaps(centres, halves, 15)
    away = np.linspace(begins, ends, 2000).ravel() - centres[..., None]
    x, y = (
        np.maximum(abs(part(away)) - part(halves)[:, None, None], 0) for part in (np.real, np.imag)
    )
    true = np.hypot(x, y).min(axis=2)
    assert (gaps <= true + 1e-3).all()
    assert (gaps >= np.minimum(true, 15) * 0.7 - 0.1).all()
    assert 10 < (gaps <= 0).sum() < 100


def test_a_label_moves_aside_for_one_that_has_no_other_place():
    labels, centres = np.array([0, 0, 1]), np.array([[0j], [50], [1]])
    places = labels, centres, np.full((3, 1), 5 + 5j), np.array([0.0, 10, 0]), np.array([200, 100])
    assert choose(*places, passes=0) == [0, None]
    assert choose(*places, passes=1) == [1, 2]


def test_chosen_places_never_overlap():
    chance = np.random.default_rng(2)
    labels = np.repeat(np.arange(40), 6)
    centres, halves = points(chance, 240, 2), points(chance, 240, 2, size=9)
    chosen = choose(labels, centres, halves, chance.uniform(0, 50, 240), np.full(40, 100), 4)
    shown = [place for place in chosen if place is not None]
    assert 10 < len(shown) < 40
    assert all(place is None or labels[place] == label for label, place in enumerate(chosen))
    for a, b in itertools.combinations(shown, 2):
        away, room = centres[a, :, None] - centres[b], halves[a, :, None] + halves[b]
        assert ((abs(away.real) >= room.real) | (abs(away.imag) >= room.imag)).all()
