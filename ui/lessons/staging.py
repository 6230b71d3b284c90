"""Gives a scene's panels the room beside the board."""

from explorer.scene import Scene
from ui.workspace import Workspace


def panels_of(scene: Scene) -> list[str]:
    return [name for name in scene.view.get("panels", "").split(",") if name]


def arrange_panels(workspace: Workspace, scene: Scene) -> None:
    """A lone panel is enlarged. One that an earlier scene opened gives way, with its overlay."""
    names = panels_of(scene)
    for deck in workspace.side.decks:
        wanted = [panel for panel in deck.panels if panel.name in names]
        deck.turn_to(next(iter(wanted or deck.panels), None))
        deck.enlarge.setChecked(bool(wanted) and len(names) == 1)
