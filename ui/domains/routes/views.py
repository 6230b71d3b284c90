"""What a scene keeps of a search's workspace, beyond its problem, its settings and its step."""

from collections.abc import Mapping
from contextlib import suppress
from typing import TYPE_CHECKING, Protocol, runtime_checkable

from explorer.errors import InputError
from ui.domains.routes.session import Pick
from ui.workspace.cameras import cameras_of, show_cameras

if TYPE_CHECKING:
    from ui.domains.routes.workspace import SearchWorkspace


@runtime_checkable
class HasOptions(Protocol):
    """A panel with choices of its own, which a scene keeps while the panel is on show."""

    def view_options(self) -> dict[str, str]: ...

    def show_options(self, view: Mapping[str, str]) -> None: ...


def view_of(workspace: "SearchWorkspace") -> dict[str, str]:
    session, panels = workspace.session, workspace.sidebar.visible_panels()
    options = {
        "active": str(session.active + 1) if session.active else "",
        "selected": session.problem.label(session.selected.state) if session.selected else "",
        "follow": "on" * workspace.follow.isChecked(),
    }
    for panel in panels:
        if panel.made and isinstance(panel.widget, HasOptions):
            options |= panel.widget.view_options()
    names = ",".join(panel.name for panel in panels)
    return (
        {"panels": names}
        | {key: value for key, value in options.items() if value}
        | cameras_of(workspace)
    )


def show_view(workspace: "SearchWorkspace", view: Mapping[str, str]) -> None:
    """A value that makes no sense is passed over."""
    session, names = workspace.session, view.get("panels", "").split(",")
    names += ["practice"] * (view.get("practice") == "on")
    for lane in range(len(session.searches)):
        if view.get("active") == str(lane + 1):
            session.activate(lane)
    if "selected" in view:
        with suppress(InputError):
            session.select(Pick(session.problem.state_of(view["selected"])))
    if workspace.follow.isChecked() != (view.get("follow") == "on"):
        workspace.follow.trigger()
    for name in reversed(names):
        workspace.sidebar.show_panel(name)
    for panel in workspace.sidebar.panels:
        if panel.name in names and isinstance(widget := workspace.view(panel.name), HasOptions):
            widget.show_options(view)
    show_cameras(workspace, view)
