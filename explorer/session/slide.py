"""The session of a scene that has no search, and so no steps."""

from explorer.domains.slide import Slide
from explorer.scene import Scene
from explorer.session.session import Session
from explorer.task import Task
from explorer.text import Text


class SlideSession(Session[Slide, None, None, None]):
    def __init__(self, task: Task) -> None:
        super().__init__(task, Slide(), None, [None])

    def open(self, scene: Scene) -> None:
        assert isinstance(scene.subject, Slide)
        self.load(scene.subject, [None])

    def steps(self, run: None) -> int:
        return 0

    def sentence(self) -> Text:
        return Text("This scene has no steps.")

    def _computation(self, afresh: bool) -> None:
        return None
