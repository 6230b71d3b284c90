"""What Jupyter shows for a problem and for a run."""

import base64
import html
from dataclasses import replace
from pathlib import Path
from typing import Any

from explorer.domains.world.walk import Walk
from explorer.domains.world.world import World
from explorer.scene import END, Document, Scene
from explorer.search.problem import Problem
from explorer.search.run import Run
from explorer.search.settings import Settings
from ui.features.export.request import PictureStyle, Sharing
from ui.shell.display import go_without_display

HEIGHT = 640
"""Of the player, in pixels."""
WIDEST, TALLEST = 1440, 1000
"""Of a picture, which is shown at half its size to be sharp."""


def display_data(shown: Problem | Run | World | Walk) -> tuple[dict[str, str], dict[str, Any]]:
    """The data by its MIME type, and its metadata.

    A run has a picture too, for a viewer that runs no script. Its player is in a frame of its own,
    so that it can touch neither the notebook nor another player.
    """
    go_without_display()

    from PySide6.QtCore import QSize

    from ui.features.export.encoding import png
    from ui.features.export.export import finish
    from ui.features.export.offscreen import offscreen
    from ui.features.export.picture import ExportPicture
    from ui.features.sharing.hidden_window import hidden_window
    from ui.features.sharing.notes import printable
    from ui.features.sharing.page import make_page

    if isinstance(shown, Run):
        scene, runs = Scene(shown.problem, (shown.settings,), END), [shown]
    elif isinstance(shown, Walk):
        scene, runs = Scene(shown.world, (shown.settings,), END), []
    elif isinstance(shown, World):
        scene, runs = Scene(replace(shown, ticks=1)), []
    else:  # The least of searches, since none is drawn.
        scene, runs = Scene(shown, (Settings(max_nodes=1),)), []
    request, pages = Sharing(Path(), Document((scene,)), shorten=True, runs=runs), list[str]()
    plays = isinstance(shown, Run | Walk)
    with offscreen():
        with hidden_window(request) as window:
            finish(window.open(scene))
            bare = not plays and window.workspace.has_bare_figure
            picture = ExportPicture(window.workspace, PictureStyle(bare=bare, sentence=plays))
            image = picture.image(picture.size(limit=QSize(WIDEST, TALLEST)))
        if plays:
            finish(make_page(request, pages.append))
    data = {"image/png": base64.b64encode(png(image, clear=False)).decode()}
    for page in pages:
        data["text/html"] = (
            f'<iframe sandbox="allow-scripts" title="{html.escape(printable(repr(shown)))}" '
            f'style="width:100%;height:{HEIGHT}px;border:0" srcdoc="{html.escape(page)}"></iframe>'
        )
    return data, {"image/png": {"width": image.width() // 2, "height": image.height() // 2}}
