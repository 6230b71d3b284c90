"""What is to be exported, and the checks that need no window."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING

from explorer.errors import InputError
from explorer.scene import Document
from explorer.text import Text

if TYPE_CHECKING:
    from explorer.search.run import Run

PICTURES = ".png", ".svg", ".pdf"
TABLES = ".csv", ".md", ".tex"
TIKZ = ".tikz"
TEXTS = *TABLES, TIKZ
ENDINGS = *PICTURES, ".gif", ".html", ".pptx", *TEXTS
WINDOW = "window"
SHARED = {
    ".html": "ui.features.sharing.page:write_page",
    ".pptx": "ui.features.sharing.powerpoint:write_powerpoint",
    ".pdf": "ui.features.sharing.slides:write_pdf",
}
"""Each is given a Sharing, and is imported on first use."""
PREVIEW = "ui.features.sharing.slides:preview"

LEAST_SIDE, LONGEST_SIDE, MOST_PIXELS = 16, 16_384, 64_000_000
MOST_FRAMES, USUAL_FRAMES = 2_000, 300
PAGE_STEPS, USUAL_SLIDES, MOST_PANELS = 500, 20, 3
FASTEST = 50
"""In frames a second. Browsers slow down any GIF that asks for more."""


@dataclass(frozen=True)
class PictureStyle:
    view: str = "board"
    """Several, with commas between, stand side by side."""
    size: tuple[int, int] | None = None
    """None for one that suits the view."""
    background: str = "white"
    legend: bool = False
    sentence: bool = False
    """Whether the caption says what the step did."""
    title: str = ""
    note: str = ""
    """Markdown and mathematics, at the foot."""
    bare: bool = False
    """Whether it shows the problem alone, with no trace of a search."""
    black_and_white: bool = False

    @property
    def views(self) -> list[str]:
        return list(dict.fromkeys(name.strip() for name in self.view.split(",")))


@dataclass(frozen=True)
class Request:
    path: Path = Path("picture.png")
    style: PictureStyle = PictureStyle()
    steps: Sequence[int] = (0,)
    series: bool = False
    """Whether PNG and SVG files are numbered, and a PDF is a handout."""
    rate: float = 5
    """Frames a second."""
    columns: Sequence[str] | None = None
    """Of a trace table. None for the usual ones."""
    key: Sequence[str] | None = None
    """The algorithms, if the file is to be a key to the answers."""

    @property
    def ending(self) -> str:
        return self.path.suffix.lower()

    def files(self) -> list[Path]:
        if not (self.series and self.ending in (".png", ".svg")):
            return [self.path]
        # Video tools want numbers without gaps, so frames are counted, not named by their steps.
        stem = self.path.stem
        return [self.path.with_stem(f"{stem}-{index:04}") for index in range(len(self.steps))]


@dataclass(frozen=True)
class Sharing:
    """A web page or slides, of one search or of a lesson."""

    path: Path
    document: Document
    is_lesson: bool = False
    """Whether it goes by its scenes' beats, and not by `steps`."""
    steps: str | None = None
    """As `parse_steps` reads them. None leaves the choice to the format."""
    panels: Sequence[str] | None = None
    """None for those that each scene shows."""
    title: str = ""
    background: str = "white"
    speaker_notes: bool = True
    """Whether PowerPoint gets the private notes. No other format ever does."""
    shorten: bool = False
    """Whether a page keeps evenly spaced steps of a long search, and does not ask."""
    runs: Sequence["Run"] = ()
    """Searches of the scenes that have been done already."""

    @property
    def ending(self) -> str:
        return self.path.suffix.lower()


def too_long(last: int) -> Text | None:
    """The question to ask about a search with more steps than suit a page."""
    if last <= PAGE_STEPS:
        return None
    return Text(
        "This search has {count:,} steps, which is too many for one page. "
        "Choose the steps to keep, such as 0-{first} or {fewer}.",
        count=last,
        first=USUAL_FRAMES,
        fewer=evenly_spaced(last, USUAL_FRAMES),
    )


def check_ending(path: Path) -> None:
    if path.suffix.lower() not in ENDINGS:
        raise InputError(
            Text(
                "The ending of {file} chooses the format, and must be one of: {endings}.",
                file=str(path),
                endings=", ".join(ENDINGS),
            )
        )


def parse_size(text: str) -> tuple[int, int]:
    found = re.fullmatch(r"\s*(\d{1,9})\s*[xX×]\s*(\d{1,9})\s*", text)
    if not found:
        raise InputError(Text("{text} is not a size, such as 1920x1080.", text=repr(text)))
    return check_size(int(found[1]), int(found[2]))


def check_size(width: int, height: int) -> tuple[int, int]:
    sides_fit = all(LEAST_SIDE <= side <= LONGEST_SIDE for side in (width, height))
    if not sides_fit or width * height > MOST_PIXELS:
        raise InputError(
            Text(
                "The size {width}x{height} is out of range: each side is from {least} to "
                "{longest:,} pixels, and the whole is at most {most:,}.",
                width=width,
                height=height,
                least=LEAST_SIDE,
                longest=LONGEST_SIDE,
                most=MOST_PIXELS,
            )
        )
    return width, height


def parse_step(text: str, last: int) -> int:
    if text.strip() == "end":
        return last
    if not re.fullmatch(r"\d{1,18}", text.strip()) or int(text) > last:
        raise InputError(
            Text("There is no step {text}: the steps are 0 to {last}.", text=repr(text), last=last)
        )
    return int(text)


def parse_steps(text: str, last: int, most: int = MOST_FRAMES) -> list[int]:
    """Read `0-10, 15, 20-end/5` or `all`. A range that takes every fifth step keeps its last."""
    steps: list[int] = []
    for part in text.replace("all", "0-end").split(","):
        found = re.fullmatch(r"(\w+)(?: *[-–] *(\w+)(?: */ *([1-9]\d{0,17}))?)?", part.strip())
        if found:
            low, high = parse_step(found[1], last), parse_step(found[2] or found[1], last)
        if not found or low > high:
            raise InputError(
                Text("{text} is not a list of steps, such as 0-10, 15, 20-end/5.", text=repr(text))
            )
        span = range(low, high, int(found[3] or 1))
        if len(steps) + len(span) >= most:
            raise InputError(
                Text(
                    "That is over the limit of {most:,} steps. Choose fewer, such as {fewer}.",
                    most=most,
                    fewer=evenly_spaced(last, USUAL_FRAMES),
                )
            )
        steps += [*span, high]
    return steps


def evenly_spaced(last: int, count: int) -> str:
    """Steps from first to last, evenly spaced, with at most `count` gaps."""
    stride = -(-last // count)
    return f"0-end/{stride}" if stride > 1 else "0-end"
