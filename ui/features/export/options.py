"""The options of `render`, declared once for the command line and for Python."""

from dataclasses import dataclass, field
from typing import Any

from explorer.errors import InputError
from explorer.search.choices import check_choice
from explorer.text import Text
from ui.features.export.request import FASTEST, PICTURES, SHARED, TABLES, TIKZ
from ui.languages.table import ENGLISH, LANGUAGES


def option(default: object, summary: str) -> Any:
    return field(default=default, metadata={"help": summary})


@dataclass(frozen=True)
class RenderOptions:
    step: str | None = option(None, "A number or end. By default, a document's own, or the end.")
    steps: str | None = option(
        None,
        "Such as all, or 0-10,15,20-end/5: a GIF's frames, a handout's pages, slides, "
        "a web page's steps, a table's rows, or numbered PNG or SVG files.",
    )
    view: str = option(
        "board",
        "window, board, tree, frontier, plot, or another panel. Several stand side by side.",
    )
    bare: bool = option(False, "The problem alone, with no trace of a search.")
    black_and_white: bool = option(False, "Outlines and hatching, for a photocopier.")
    size: str | None = option(None, "WIDTHxHEIGHT in pixels.")
    legend: bool = option(False, "Say what the colours mean.")
    caption: bool | None = option(None, "Say what the step did. A handout does by default.")
    title: str = option("", "A line of your own under the picture.")
    background: str = option("white", "white or clear.")
    theme: str = option("light", "light, dark or projector.")
    language: str = option(ENGLISH, ", ".join(LANGUAGES) + ".")
    compare: str | None = option(None, "More algorithms to show beside the first: ucs,greedy.")
    scene: int | None = option(
        None, "Which scene of a lesson, from 1. By default, its first search."
    )
    note: bool = option(False, "Add the scene's note under the picture.")
    tree: str | None = option(
        None, "What a tree shows: any of numbers,moves,costs,duplicates,fold,route."
    )
    panels: str | None = option(
        None, "What stands beside the board of a page or of slides: tree,frontier or none."
    )
    slides: bool | None = option(
        None, "Make a PDF of slides. A lesson does by default, unless one picture is asked for."
    )
    speaker_notes: bool = option(True, "Put the private notes in PowerPoint's notes.")
    columns: str | None = option(
        None,
        "A trace table's columns: any of f,g,h,depth,parent,path,frontier,closed. "
        "For a game: player,event,parent,path,alpha,beta,value,cut. "
        "For a moving world: walked,expanded,touched,route,next,event.",
    )
    key: str | None = option(None, "Write the answers of these algorithms: bfs,ucs,astar.")
    fps: float = option(5, "A GIF's frames a second. By default, 5.")

    def shares(self, ending: str, is_lesson: bool) -> bool:
        """Whether the file is a web page or slides."""
        if self.key is not None:
            return False
        if ending != ".pdf":
            return ending in SHARED
        one_picture = self.scene or self.step or self.steps or self.bare or self.view != "board"
        return (is_lesson and not one_picture) if self.slides is None else self.slides

    def check_sharing(self) -> None:
        """Refuse an option for pictures, which a page or slides would pass over in silence."""
        for name in "view", "size", "background", "bare", "black_and_white":
            if getattr(self, name) != getattr(RenderOptions, name):
                raise InputError(
                    Text(
                        "--{option} is for pictures. A web page and slides take --panels.",
                        option=name.replace("_", "-"),
                    )
                )

    def check(self, ending: str) -> None:
        """Refuse what makes no sense for a file with this ending. It needs no window."""
        check_choice("background", self.background, ("white", "clear"))
        check_choice("language", self.language, list(LANGUAGES))
        if self.step is not None and self.steps is not None:
            raise InputError(Text("Give --step or --steps, not both."))
        if self.bare and (ending not in (*PICTURES, TIKZ) or self.steps is not None):
            raise InputError(Text("A bare figure is one picture, with no steps."))
        if self.key is not None and (ending not in (".pdf", *TABLES) or self.bare):
            raise InputError(Text("A key is a PDF or a table, and cannot be bare."))
        if self.columns is not None and (ending not in TABLES or self.key is not None):
            raise InputError(Text("Only a trace table has columns to choose."))
        if ending == TIKZ and self.steps is not None:
            raise InputError(Text("A TikZ figure shows one step. Give --step."))
        if not 0.1 <= self.fps <= FASTEST:
            raise InputError(Text("--fps must be from 0.1 to {most}.", most=FASTEST))
        if ending == ".gif" and self.background == "clear":
            raise InputError(Text("A GIF cannot have a clear background. Numbered PNG frames can."))
