"""Shows a lesson's text or picture. The lesson's editor changes it."""

from PySide6.QtWidgets import QWidget

from explorer.domains.slide import Slide
from explorer.scene import Scene
from explorer.session.slide import SlideSession
from ui.domains.slide.board import SlideBoard
from ui.workspace.workspace import Workspace


class SlideWorkspace(Workspace):
    def __init__(self, parent: QWidget, domain: str) -> None:
        super().__init__(parent, SlideSession)
        assert isinstance(self.session, SlideSession)
        board, bar = SlideBoard(self.session), QWidget()
        self.lay_out(board, bar, [], board)
        self.setFocusProxy(board)
        for part in bar, self.legend, self.sidebar, self.transport:
            part.hide()

    def sentence(self) -> str:
        return ""

    def blank_scene(self) -> Scene:
        return Scene(Slide())
