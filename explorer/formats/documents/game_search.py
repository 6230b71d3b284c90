"""A document keeps a game's search as text, among the keys of its scene's `view`."""

from collections.abc import Mapping
from contextlib import suppress
from dataclasses import replace

from explorer.errors import InputError
from explorer.games.settings import SWITCHES, VARIABLES, GameSearch, Settings
from explorer.scene import GameSubject, Scene

FLAGS = "deepening", *SWITCHES
NUMBERS = {"simulations": int, "exploration": float, "seed": int}
KEYS = {"algorithm", "code", "compare", "cut", "depth", "seconds", *FLAGS, *NUMBERS}


def with_game_search(scene: Scene) -> Scene:
    """Turn those keys of a stored scene into its `game_search`."""
    subject, view = scene.subject, scene.view
    if not (isinstance(subject, GameSubject) and KEYS & view.keys()):
        return scene
    varied = view.get("compare", "off")
    settings = _read(view, subject.usual_settings)
    if subject.domain == "tree" and settings.algorithm == "mcts":
        settings = replace(settings, algorithm=subject.usual_settings.algorithm)
    if subject.domain == "tree" and view.get("code", "").lower().endswith(".py"):
        from explorer.own_games.hosted import HostedCode

        settings = replace(settings, own_search=HostedCode(view["code"]))
    search = GameSearch(
        settings,
        None if varied == "off" else varied if varied in VARIABLES else "algorithm",
    )
    rest = {key: text for key, text in view.items() if key not in KEYS}
    return replace(scene, game_search=search, view=rest)


def stored_view(scene: Scene) -> dict[str, str]:
    """A scene's view, with the keys of its `game_search`."""
    if not (scene.game_search and isinstance(scene.subject, GameSubject)):
        return dict(scene.view)
    settings, varied = scene.game_search
    view = {**scene.view, "algorithm": settings.algorithm}
    if settings.own_search:
        view["code"] = settings.own_search.name
    if settings.seconds:
        view["seconds"] = str(settings.seconds)
    if settings.cut != Settings().cut:
        view["cut"] = settings.cut
    implied = _read(view, scene.subject.usual_settings).depth
    if not settings.depth == implied == Settings().depth:
        view["depth"] = str(settings.depth)
    changed = (name for name in NUMBERS if getattr(settings, name) != getattr(Settings(), name))
    view |= {name: str(getattr(settings, name)) for name in changed}
    view |= {flag: "on" for flag in FLAGS if getattr(settings, flag)}
    return view | ({"compare": varied} if varied else {})


def _read(view: Mapping[str, str], settings: Settings) -> Settings:
    """A value that makes no sense is passed over, like all else that a view does not know."""
    with suppress(KeyError, ValueError, InputError):
        settings = replace(settings, seconds=float(view["seconds"]), depth=Settings().depth)
    with suppress(KeyError, ValueError, InputError):
        settings = replace(settings, depth=int(view["depth"]))
    with suppress(KeyError, InputError):
        settings = replace(settings, algorithm=view["algorithm"])
    with suppress(KeyError, InputError):
        settings = replace(settings, cut=view["cut"])
    for name, read in NUMBERS.items():
        with suppress(KeyError, ValueError, InputError):
            settings = settings.switched(name, read(view[name]))
    for flag in FLAGS:
        settings = settings.switched(flag, view.get(flag) == "on")
    return settings
