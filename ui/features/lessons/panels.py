"""Gives a scene's panels the room beside the board."""

from dataclasses import replace

from explorer.scene import Scene, whole_number
from ui.workspace.workspace import Workspace

USUAL, WIDEST = 38, 80
"""Shares of the width, in per cent."""


def capture(workspace: Workspace) -> Scene:
    """What is on show, with the share of the width that the panels have."""
    scene, (board, side) = workspace.scene(), workspace.body.sizes()[:2]
    share = round(100 * side / (board + side)) if side and board else USUAL
    return scene if share == USUAL else replace(scene, view={**scene.view, "side": str(share)})


def share_width(workspace: Workspace, scene: Scene) -> None:
    share = min(whole_number(scene.view.get("side"), USUAL), WIDEST) or USUAL
    workspace.body.setSizes([100 * (100 - share), 100 * share])


def panels_of(scene: Scene) -> list[str]:
    return [name for name in scene.view.get("panels", "").split(",") if name]


def arrange_panels(workspace: Workspace, scene: Scene) -> None:
    """A lone panel is enlarged. One that an earlier scene opened gives way, with its overlay."""
    names = panels_of(scene)
    for group in workspace.sidebar.groups:
        wanted = [panel for panel in group.panels if panel.name in names]
        group.show_panel(next(iter(wanted or group.panels), None))
        group.enlarge.setChecked(bool(wanted) and len(names) == 1)
