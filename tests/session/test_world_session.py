from explorer import World, walk
from explorer.formats.documents.document import decode_document, encode_document
from explorer.formats.sources import open_source
from explorer.scene import Document
from explorer.session.content import is_edit, same
from explorer.session.world import WorldSession
from explorer.task import Task
from tests.domains.world.oracle import drawn


def opened(world=None):
    scene = open_source("drift").scenes[0]
    session = WorldSession(Task(), scene.subject)
    session.load(world or scene.subject, scene.searches)
    return session


def test_a_stroke_keeps_the_past_and_the_playing_and_is_undone_as_one():
    session, gesture = opened(), object()
    world, before = session.subject, session.run
    session.timeline.seek(5)
    session.timeline.toggle()
    ahead = [world.grid.xy(int(state)) for state in session.moment().tick.route[:4]]
    for cell in *ahead, (-1, 0), world.grid.goal:
        session.paint([cell], 0, gesture)
    assert session.timeline.playing and session.timeline.step == 5
    assert {(p.tick, p.x, p.y) for p in session.subject.paints} == {(5, *c) for c in ahead[1:]}
    assert all(a is b for a, b in zip(before.ticks[:5], session.run.ticks, strict=False))
    assert session.run.path == walk(session.subject).path != before.path
    assert is_edit(world, session.subject)
    session.history.undo()
    assert session.subject is world and session.run.path == before.path


def test_a_comparison_ends_though_some_are_cut_off_at_once():
    session = opened(World(drawn("S.#G"), ticks=40))
    session.compare(True)
    assert [(each.outcome, each.steps) for each in session.runs[2:]] == [
        ("no-path", 0),
        ("limit", 40),
    ]
    session.timeline.seek(10)
    session.paint([(2, 0)], 1)
    assert {each.outcome for each in session.runs} == {"arrived"} and session.timeline.step == 10


def test_a_document_keeps_the_world_its_painting_and_the_comparison():
    session = opened()
    session.edit(session.subject.with_options(sight=3, ticks=90))
    session.change(algorithm="dstar-lite", heuristic="euclidean")
    session.compare(True)
    session.timeline.seek(4)
    session.paint([(8, 4), (8, 5)], 0)
    [scene] = decode_document(b"".join(encode_document(Document((session.scene(),))))).scenes
    again = opened()
    again.open(scene)
    assert same(scene.subject, session.subject) and (again.active, again.timeline.step) == (2, 4)
    assert [each.path for each in again.runs] == [each.path for each in session.runs]
