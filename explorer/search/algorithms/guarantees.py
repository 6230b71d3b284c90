"""The guarantees that follow from a search's key."""

from explorer.search.keys import Key
from explorer.search.settings import Settings
from explorer.text import Text

EVERY_STATE = Text("Every state reached: not linear")


def complete(key: Key, settings: Settings) -> Text:
    avoids_cycles = settings.duplicates in ("all", "path")
    if key.per_level > 0:
        return Text("Yes")
    if key.uses_g and avoids_cycles:
        return Text("Yes, if costs are above 0 or states finite")
    if key.uses_g:
        return Text("Yes, if costs are above 0")
    if avoids_cycles:
        return Text("Only if the states are finite")
    return Text("No: it can loop for ever")


def optimal(key: Key, settings: Settings, needs_consistency: bool) -> Text:
    if key.per_level > 0:
        return Text("Only if all moves cost the same")
    if not key.uses_g:
        return Text("No")
    if settings.goal_test == "generation":
        return Text("No: the goal is tested too early")
    if not key.uses_h or settings.weight == 0:
        return Text("Yes")
    if settings.weight > 1:
        if needs_consistency:
            return Text("Within {w}·C*, if h is consistent", w=settings.weight)
        return Text("Within {w}·C*, if h is admissible", w=settings.weight)
    return Text("If h is consistent") if needs_consistency else Text("If h is admissible")
