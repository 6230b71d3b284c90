import pytest

from explorer.beats import beat_reached, beats_in_order, neighbour, note_at, scene_at
from explorer.domains.slide import Slide
from explorer.scene import END, Scene


def scene(*beats, note=""):
    return Scene(Slide(), step=2, beats=beats, note=note)


def test_each_scene_comes_before_its_beats():
    scenes = scene(5, END), scene(), scene(1)
    order = beats_in_order(scenes)
    assert order == [(0, 0), (0, 1), (0, 2), (1, 0), (2, 0), (2, 1)]
    assert [neighbour(scenes, beat, 1) for beat in order] == [*order[1:], None]
    assert [neighbour(scenes, beat, -1) for beat in order] == [None, *order[:-1]]
    assert [scene_at(scenes[i], n).step for i, n in order] == [2, 5, END, 2, 2, 1]


@pytest.mark.parametrize(
    ("note", "shown"),
    [
        ("a", ["a", "a", "a"]),
        ("a\n\n---\n\nb", ["a", "a", "b"]),
        ("a\n---\nb\n-----\nc", ["a", "b", "c"]),
        ("a\n---\nb\n---\nc\n---\nd", ["a\n\nb", "c", "d"]),
        ("---\nb", ["", "", "b"]),
        ("a --- b\n|---|", ["a --- b\n|---|"] * 3),
    ],
)
def test_the_last_part_of_a_note_waits_for_the_last_beat(note, shown):
    assert [note_at(scene(3, 4, note=note), number) for number in range(3)] == shown
    assert note_at(scene(note=note), 0) == note


def test_stepping_by_hand_reaches_beats_but_does_not_cross_a_turn():
    rising, turning = scene(5, 5, END), scene(8, 3, 9)
    assert [beat_reached(rising, 0, step, 10) for step in (0, 4, 6, 10)] == [0, 0, 2, 3]
    assert [beat_reached(rising, 3, step, 10) for step in (0, 4, 6, 10)] == [0, 0, 2, 3]
    assert beat_reached(rising, 1, 5, 10) == 1
    assert (beat_reached(turning, 0, 10, 10), beat_reached(turning, 3, 0, 10)) == (1, 2)
