"""Pictures and pages, for scripts and notebooks.

The engine cannot draw. These calls look up the program's painters by name when they are first
made, so nothing imports Qt until a picture is asked for.
"""

import os
import pkgutil
from typing import Any


def render(source: object, file: str | os.PathLike[str], **options: Any) -> None:
    """Draw a problem, a run, a file, an example or a lesson into a file. It needs no display.

    The file's ending chooses the format. The options are those of the `render` command, and
    `progress`. Bad input raises InputError.
    """
    pkgutil.resolve_name("ui.api:render")(source, file, **options)


class Displayable:
    """A notebook shows a problem as its picture, and a run as a player."""

    def _repr_mimebundle_(self, **wishes: object) -> object:
        return pkgutil.resolve_name("ui.notebook:display_data")(self)
