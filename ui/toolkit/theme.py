"""Every colour, size and font. The colours of meanings are Okabe and Ito's."""

from dataclasses import dataclass, fields, replace

from PySide6.QtGui import QColor, QFont, QGuiApplication

from explorer.text import Text
from ui.text import language_cache

ORANGE, SKY, GREEN, YELLOW = map(QColor, ("#e69f00", "#56b4e9", "#009e73", "#f0e442"))
BLUE, VERMILION, PURPLE = map(QColor, ("#0072b2", "#d55e00", "#cc79a7"))
BLACK, WHITE = QColor("#000000"), QColor("#ffffff")
INK = QColor("#e0002a")
"""Of the lecturer's pen. No meaning has this colour."""

SMALL, BODY, LARGE = 11, 13, 16
"""Font sizes in pixels, before a theme's scale."""
LEGIBLE = 8
"""Text that would be smaller than this is left out."""


@dataclass(frozen=True, eq=False)
class Theme:
    name: str
    title: Text
    dark: bool
    scale: float
    # The window and its controls.
    window: QColor
    surface: QColor
    ink: QColor
    muted: QColor
    faint: QColor
    line: QColor
    edge: QColor
    hover: QColor
    chosen: QColor
    accent: QColor
    on_accent: QColor
    good: QColor
    bad: QColor
    # The boards.
    floor: QColor
    wall: QColor
    terrain: QColor
    water: QColor
    felt: QColor
    light_piece: QColor
    dark_piece: QColor
    light_wood: QColor
    dark_wood: QColor
    # The meanings, which are the same in every view.
    frontier: QColor
    on_frontier: QColor
    expanded: QColor
    backward: QColor
    current: QColor
    start: QColor
    goal: QColor
    route: QColor
    best: QColor
    selection: QColor
    lanes: tuple[QColor, ...]
    """One for each search of a comparison."""
    monochrome: bool = False
    """Whether meanings must differ by shape, outline and hatching, since they have no colours."""

    def px(self, size: float) -> int:
        return round(size * self.scale)

    def font(self, size: float = BODY, bold: bool = False) -> QFont:
        return sized_font(size * self.scale, bold)

    def shade(self, age: float, backward: bool = False) -> QColor:
        """The fill of an expanded node, from 0 for the first taken to 1 for the latest."""
        low, high = (0.22, 0.62) if self.dark else (0.25, 0.85)
        return mix(
            self.floor, self.backward if backward else self.expanded, low + (high - low) * age
        )

    def heat(self, value: float) -> QColor:
        """A fill for a value from -1 to 1: vermilion or mid-grey below 0, green or pale above."""
        if self.monochrome:
            return mix(self.floor, BLACK, 0.5 if value < 0 else 0.3 * value)
        return mix(self.floor, VERMILION if value < 0 else GREEN, 0.8 * abs(value))

    def tint(self, colour: QColor, otherwise: QColor = BLACK) -> QColor:
        """A colour that is no part of the theme, or what takes its place in black and white."""
        return otherwise if self.monochrome else colour

    def colour(self, name: str | int) -> QColor:
        """A colour by its name, or a lane's by its number."""
        return self.lanes[name % len(self.lanes)] if isinstance(name, int) else getattr(self, name)

    def colours(self) -> dict[str, QColor]:
        values = {field.name: getattr(self, field.name) for field in fields(self)}
        return {name: value for name, value in values.items() if isinstance(value, QColor)}


def sized_font(pixels: float, bold: bool = False) -> QFont:
    """A font of an exact size, with no theme's scale."""
    return QFont(_font(max(1, round(pixels)), bool(bold)))


@language_cache(256)
def _font(pixels: int, bold: bool) -> QFont:
    """Its copies share the typeface, which Qt would look up again for each new font."""
    font = QFont(QGuiApplication.font())
    font.setPixelSize(pixels)
    font.setWeight(QFont.Weight.DemiBold if bold else QFont.Weight.Normal)
    return font


def mix(base: QColor, colour: QColor, share: float) -> QColor:
    red, green, blue = base.red(), base.green(), base.blue()
    return QColor(
        round(red + (colour.red() - red) * share),
        round(green + (colour.green() - green) * share),
        round(blue + (colour.blue() - blue) * share),
    )


def faded(colour: QColor, opacity: float) -> QColor:
    return QColor(colour.red(), colour.green(), colour.blue(), round(255 * opacity))


LIGHT = Theme(
    name="light",
    title=Text("Light"),
    dark=False,
    scale=1.0,
    window=QColor("#f1f3f6"),
    surface=WHITE,
    ink=QColor("#1b2430"),
    muted=QColor("#566170"),
    faint=QColor("#9aa3af"),
    line=QColor("#dfe3e9"),
    edge=QColor("#c3cad4"),
    hover=QColor("#e9edf2"),
    chosen=QColor("#d5e8f6"),
    accent=BLUE,
    on_accent=WHITE,
    good=QColor("#007a59"),
    bad=QColor("#b84a00"),
    floor=QColor("#fbfcfd"),
    wall=QColor("#2f3a48"),
    terrain=QColor("#8c6d3f"),
    water=QColor("#6f86b8"),
    felt=QColor("#1c6250"),
    light_piece=QColor("#fbf7ec"),
    dark_piece=QColor("#23262d"),
    light_wood=QColor("#efdcb7"),
    dark_wood=QColor("#b58a60"),
    frontier=ORANGE,
    on_frontier=QColor("#14181d"),
    expanded=SKY,
    backward=PURPLE,
    current=VERMILION,
    start=GREEN,
    goal=QColor("#b1508a"),
    route=QColor("#00568a"),
    best=GREEN,
    selection=QColor("#14181d"),
    lanes=(BLUE, VERMILION, GREEN, PURPLE),
)

DARK = replace(
    LIGHT,
    name="dark",
    title=Text("Dark"),
    dark=True,
    window=QColor("#12161c"),
    surface=QColor("#1c222b"),
    ink=QColor("#e9edf2"),
    muted=QColor("#a5afbc"),
    faint=QColor("#657080"),
    line=QColor("#2e3743"),
    edge=QColor("#465262"),
    hover=QColor("#29313d"),
    chosen=QColor("#23445d"),
    accent=SKY,
    on_accent=QColor("#0c141c"),
    good=QColor("#3fcf9f"),
    bad=QColor("#ff8f4d"),
    floor=QColor("#171c24"),
    wall=QColor("#aab5c4"),
    terrain=QColor("#a5834e"),
    water=QColor("#34477a"),
    felt=QColor("#153d35"),
    light_piece=QColor("#ece7d9"),
    current=QColor("#f8640f"),
    light_wood=QColor("#c4b18f"),
    dark_wood=QColor("#8d6a49"),
    goal=PURPLE,
    route=YELLOW,
    best=QColor("#3fcf9f"),
    selection=WHITE,
    lanes=(SKY, QColor("#ff8f4d"), QColor("#3fcf9f"), PURPLE),
)

PROJECTOR = replace(
    LIGHT,
    name="projector",
    title=Text("Projector"),
    window=WHITE,
    ink=BLACK,
    muted=QColor("#2b2b2b"),
    faint=QColor("#6e6e6e"),
    line=QColor("#a9b0b9"),
    edge=QColor("#5c6570"),
    floor=WHITE,
    wall=BLACK,
    on_frontier=BLACK,
    route=QColor("#003a5e"),
    selection=BLACK,
)

BLACK_AND_WHITE = replace(
    LIGHT,
    name="black-and-white",
    title=Text("Black and white"),
    monochrome=True,
    **dict.fromkeys(LIGHT.colours(), BLACK)  # type: ignore[arg-type]
    | dict.fromkeys(("window", "surface", "floor", "hover", "on_accent"), WHITE)
    | dict.fromkeys(("frontier", "expanded", "backward", "terrain", "water"), WHITE)
    | dict.fromkeys(("felt", "light_piece", "light_wood", "dark_wood"), WHITE)
    | dict.fromkeys(("line", "chosen"), QColor("#d9d9d9")),
    lanes=(BLACK,) * len(LIGHT.lanes),
)
"""For exports that will be photocopied. What has a white fill here is hatched or outlined."""

THEMES = {theme.name: theme for theme in (LIGHT, DARK, PROJECTOR)}
