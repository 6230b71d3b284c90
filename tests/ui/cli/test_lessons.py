"""Commands and scripts on a lesson that begins with text."""

import pytest

import explorer
from explorer.domains.slide import Slide
from explorer.errors import InputError
from explorer.formats.saving import save
from explorer.formats.sources import open_source
from ui.api import chosen_scene


def test_the_first_search_is_used():
    assert explorer.solve("uninformed").cost == 13
    assert explorer.solve(explorer.load("uninformed"), algorithm="ucs").cost == 9
    assert chosen_scene(open_source("uninformed"), None, {}, None).searches[0].algorithm == "bfs"
    assert chosen_scene(open_source("uninformed"), 1, {}, None).subject.domain == "slide"


def test_options_reach_the_first_search_and_the_text_stays(tmp_path):
    save(open_source("uninformed"), path := tmp_path / "lesson.json")
    for source in "uninformed", path:
        assert explorer.solve(source, goal="F").path == ["S", "B", "F"]
        assert open_source(source, goal="F").scenes[0].subject.domain == "slide"


def test_text_alone_is_not_called_a_game(tmp_path):
    save(Slide("Welcome"), path := tmp_path / "text.json")
    with pytest.raises(InputError, match="only text or a picture"):
        explorer.load(path)
