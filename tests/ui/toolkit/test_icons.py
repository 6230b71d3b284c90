import re

from PySide6.QtGui import QIcon

from explorer.folders import RESOURCES
from ui.toolkit.appearance import appearance
from ui.toolkit.painting import icons
from ui.toolkit.theme import DARK

NAMES = {file.stem for file in (icons.FOLDER / "material").glob("*.svg")}


def test_the_icons_that_are_shipped_are_those_that_are_used():
    files = (RESOURCES.parent / "ui").rglob("*.py")
    source = "".join(file.read_text("utf-8") for file in files)
    assert set(re.findall(r'icon="([\w-]+)"', source)) - NAMES == set()
    assert {name for name in NAMES if f'"{name}"' not in source} == set()


def test_every_icon_is_drawn_in_the_colour_of_its_state_and_of_the_latest_theme(qapp):
    made = {name: icons.icon(name, "accent") for name in NAMES}
    appearance().set_theme(DARK)
    assert NAMES
    for name in NAMES:
        for mode, colour in (QIcon.Mode.Normal, DARK.accent), (QIcon.Mode.Disabled, DARK.faint):
            image = made[name].pixmap(48, mode).toImage()
            pixels = {image.pixelColor(at, y).rgba() for at in range(0, 48, 3) for y in range(48)}
            assert {pixel for pixel in pixels if pixel >> 24 == 255} == {colour.rgba()}, name
