from dataclasses import replace

import pytest
from PySide6.QtCore import Qt, QTranslator

from explorer.beats import beats_in_order, note_parts, scene_at, stops
from explorer.formats.lessons import LESSONS
from explorer.formats.saving import save
from explorer.formats.sources import open_source
from explorer.scene import END, Document

Key = Qt.Key


def finish_beat(window, press):
    if window.workspace.timeline.playing:
        press(Key.Key_PageDown)


@pytest.mark.parametrize("name", LESSONS)
def test_page_down_alone_shows_every_beat_as_it_is_written(window, lessons, qtbot, user, name):
    def page_down():
        qtbot.keyClick(window.focusWidget() or window, Key.Key_PageDown)

    window.files.open(name)
    scenes = lessons.model.scenes
    for beat in beats_in_order(scenes):
        scene, workspace = scene_at(scenes[beat.scene], beat.number), window.workspace
        if "matches" not in scene.view and "boards" not in scene.view:  # These take seconds.
            workspace.settle()
        if workspace.timeline.playing:
            page_down()
        assert lessons.place == beat and lessons.bar.note.text() == scene.note
        shown, view = workspace.scene(), dict(scene.view)
        assert (shown.subject, shown.searches) == (scene.subject, scene.searches)
        assert scene.game_search in (None, shown.game_search)
        assert scene.step in (END, shown.step)
        assert scene.step != END or workspace.timeline.step == workspace.timeline.last
        if panels := view.pop("panels", ""):
            assert set(panels.split(",")) <= set(shown.view["panels"].split(","))
        view.pop("side", None)
        if offered := view.pop("code", None):
            assert offered in [bar.host.path.name for bar in window.own_code.bars]
        assert view.items() <= shown.view.items()
        assert window.size().toTuple() == (1280, 720) and not window.isWindowModified()
        page_down()
    assert lessons.place == beat and lessons.model.scenes == scenes


def test_a_long_beat_plays_and_a_press_finishes_it_or_takes_it_back(window, lessons, press, qtbot):
    window.files.open("three-keys")
    lessons.go(1, 2)
    window.workspace.settle()
    timeline, note = window.workspace.timeline, lessons.bar.note
    question, answer = note_parts(lessons.model.scene)
    press(Key.Key_PageDown)
    qtbot.waitUntil(lambda: timeline.step > 150)
    press(Key.Key_PageUp)
    assert (timeline.step, timeline.playing, note.text()) == (150, False, question)
    press(Key.Key_PageDown)
    assert timeline.playing and note.text() == question
    press(Key.Key_PageDown)
    assert (timeline.step, timeline.playing, note.text()) == (400, False, answer)
    press(Key.Key_PageUp)
    assert timeline.playing and note.text() == question
    press(Key.Key_PageUp)
    assert (timeline.step, lessons.place) == (150, (1, 2))


def test_page_up_goes_back_through_the_same_beats(window, lessons, press, qtbot):
    window.files.open("road-to-bucharest")
    scenes = lessons.model.scenes
    lessons.go(5, 1)
    window.workspace.settle()
    timeline, order = window.workspace.timeline, beats_in_order(scenes)
    for beat in reversed(order[: order.index((5, 1))]):
        press(Key.Key_PageUp)
        assert (lessons.place, timeline.step) == (beat, stops(scenes[beat.scene])[beat.number])


def test_the_clicker_goes_on_from_where_the_lecturer_stepped_to(window, lessons, press, qtbot):
    window.files.open("three-keys")
    window.workspace.settle()
    timeline = window.workspace.timeline
    timeline.seek(4)
    press(Key.Key_PageDown)
    qtbot.waitUntil(lambda: not timeline.playing)
    assert (timeline.step, lessons.beats.number) == (6, 3)
    lessons.go(1)
    window.workspace.settle()
    timeline.to_end()
    assert lessons.bar.note.text() == note_parts(lessons.model.scene)[1]
    timeline.seek(31)
    press(Key.Key_PageUp)
    assert timeline.step == 30


def test_a_shorter_search_leaves_no_press_that_does_nothing(window, lessons, press):
    window.files.open("three-keys")
    lessons.go(1, 1)
    window.workspace.session.change(algorithm="greedy")
    window.workspace.settle()
    press(Key.Key_PageDown)
    finish_beat(window, press)
    assert window.workspace.timeline.step == 73
    press(Key.Key_PageDown)
    assert lessons.place == (2, 0)


def test_scenes_with_no_beats_turn_at_each_press(window, lessons, press, tmp_path):
    scene = replace(open_source("trap").scenes[0], note="Above\n\n---\n\nBelow")
    save(Document((scene, replace(scene, step=9))), path := tmp_path / "plain.json")
    window.files.open(path)
    assert lessons.bar.note.text() == scene.note
    press(Key.Key_PageDown)
    assert (lessons.place, window.workspace.timeline.step) == ((1, 0), 9)


def test_a_scene_that_opens_a_tab_leaves_no_panel_over_its_board(window, lessons):
    window.presenter.enter()
    window.files.open("idastar-memory")
    lessons.turn(1)
    workspace = window.workspace
    workspace.settle()
    visible = [p.name for p in workspace.sidebar.panels if p.made and p.widget.isVisible()]
    assert visible == ["rounds"]


def test_keys_walk_in_and_out_of_present(window, lessons, press):
    window.files.open("road-to-bucharest")
    presenter, timeline = window.presenter, window.workspace.timeline
    press(Key.Key_PageDown)
    press(Key.Key_Right)
    assert (lessons.model.index, timeline.step) == (1, 1)
    presenter.enter()
    assert [panel.name for panel in window.workspace.sidebar.visible_panels()] == ["frontier"]
    press(Key.Key_Right)
    press(Key.Key_Right, Qt.ShiftModifier)
    assert (lessons.model.index, timeline.step) == (2, 2)
    assert presenter.note.isVisible() and not lessons.bar.isVisible()
    assert presenter.note.text.text() == note_parts(lessons.model.scene)[1]
    assert not window.workspace.sidebar.visible_panels()
    presenter.leave()
    press(Key.Key_PageUp)
    press(Key.Key_PageUp)
    assert lessons.model.index == 1 and lessons.bar.isVisible()
    lessons.close()
    press(Key.Key_PageDown)
    assert timeline.step == 2 and not lessons.bar.isVisible() and presenter.panels == []


def test_unsaved_work_in_a_tab_is_asked_about(window, lessons, user, edit):
    work = edit(window)
    user.will("Cancel")
    window.files.open("three-keys")
    assert lessons.document is None
    window.files.open("idastar-memory")
    window.files.open("road-to-bucharest")
    lessons.model.add(open_source("trap").scenes[0])
    lessons.go(0)
    user.will("Cancel")
    lessons.forward()
    assert lessons.model.index == 0 and window.workspaces["grid"].session.problem is work


@pytest.mark.parametrize(("start", "way", "place", "end"), [(1, 1, 2, 3), (1, -1, 2, 0)])
def test_a_change_made_in_class_is_kept_with_no_question(
    window, lessons, user, edit, start, way, place, end
):
    window.files.open("three-keys")
    before = lessons.model.scenes
    lessons.go(start)
    work = edit(window)
    lessons.turn(way)
    scenes = lessons.model.scenes
    assert scenes[place].subject is work and scenes[:place] + scenes[place + 1 :] == before
    assert lessons.model.index == end and lessons.model.scene is before[start + way]
    assert window.isWindowModified()


def test_a_long_note_leaves_the_board_its_room(window, lessons, qtbot, tmp_path):
    scene = replace(open_source("trap").scenes[0], title="<b>x</b> " * 99, note="50%_a " * 2000)
    save(Document((scene,)), path := tmp_path / "long.json")
    window.resize(1024, 768)
    window.files.open(path)
    qtbot.waitUntil(lambda: lessons.bar.note.height() > 60)
    qtbot.waitUntil(lambda: window.workspace.board().height() > 280)
    assert window.size().toTuple() == (1024, 768)


def test_only_shipped_words_are_translated(window, lessons, qapp, tmp_path):
    class Shouting(QTranslator):
        def translate(self, context, text, *_):
            return text.upper() if "{" not in text else text

        def isEmpty(self):
            return False

    english = open_source("three-keys")
    save(english, path := tmp_path / "mine.json")
    qapp.installTranslator(translator := Shouting())
    try:
        window.files.open("three-keys")
        assert lessons.bar.note.text() == english.scenes[0].note.upper()
        window.files.open(path)
        assert lessons.bar.note.text() == english.scenes[0].note
    finally:
        qapp.removeTranslator(translator)


def test_the_gallery_draws_its_pictures_aside_and_opens_a_lesson(
    window, lessons, qtbot, monkeypatch
):
    kept = {}
    monkeypatch.setattr("ui.features.lessons.thumbnails.LESSONS", ("three-keys",))
    monkeypatch.setattr("ui.features.lessons.thumbnails.cache.keep", kept.__setitem__)
    monkeypatch.setattr("ui.features.lessons.thumbnails.cache.fetch", kept.get)
    lessons.browse()
    gallery, thumbnails = lessons.gallery, lessons.gallery.thumbnails
    assert tuple(gallery.cards) == LESSONS and not thumbnails.images
    qtbot.waitUntil(lambda: bool(thumbnails.images), timeout=200_000)
    image = thumbnails.images.pop("three-keys")
    assert len({image.pixel(x, image.height() // 2) for x in range(image.width())}) > 10
    thumbnails.fetch("light")
    assert thumbnails.images == {"three-keys": image}
    qtbot.keyClick(gallery.cards["three-keys"], Key.Key_Return)
    qtbot.waitUntil(lambda: lessons.document is not None)
    assert not gallery.isVisible() and lessons.document.name == "One queue, three keys"
