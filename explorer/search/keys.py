"""What f stands for: the number by which a search chooses its next node."""

from typing import NamedTuple

from explorer.search.settings import Settings
from explorer.text import Text


class Key(NamedTuple):
    uses_g: bool
    uses_h: bool
    per_level: int
    """1 if the shallowest node goes first, -1 if the deepest does, and 0 if depth plays no part."""
    formula: Text
    any_angle: bool = False
    """Whether g is the length of straight lines, which is rounded whatever the problem."""

    def complete(self, settings: Settings) -> Text:
        avoids_cycles = settings.duplicates in ("all", "path")
        if self.per_level > 0:
            return Text("Yes")
        if self.uses_g and avoids_cycles:
            return Text("Yes, if costs are above 0 or states finite")
        if self.uses_g:
            return Text("Yes, if costs are above 0")
        if avoids_cycles:
            return Text("Only if the states are finite")
        return Text("No: it can loop for ever")

    def optimal(self, settings: Settings, needs_consistency: bool) -> Text:
        if self.per_level > 0:
            return Text("Only if all moves cost the same")
        if not self.uses_g:
            return Text("No")
        if settings.goal_test == "generation":
            return Text("No: the goal is tested too early")
        if not self.uses_h or settings.weight == 0:
            return Text("Yes")
        if settings.weight > 1:
            if needs_consistency:
                return Text("Within {w}·C*, if h is consistent", w=settings.weight)
            return Text("Within {w}·C*, if h is admissible", w=settings.weight)
        return Text("If h is consistent") if needs_consistency else Text("If h is admissible")

    def why_not_optimal(self, name: Text) -> Text:
        """For a key without g, given the title of the algorithm."""
        if self.per_level > 0 and self.uses_h:
            return Text("{name} goes by h alone, whatever the cost so far.", name=name)
        if self.per_level > 0:
            return Text("{name} search counts moves, whatever they cost.", name=name)
        if self.per_level < 0:
            return Text("{name} search takes the deepest node, whatever it cost.", name=name)
        return Text("Greedy search goes by h alone, whatever the cost so far.")


G_PLUS_H = Key(True, True, 0, Text("f = g + h"))
G = Key(True, False, 0, Text("f = g"))
H = Key(False, True, 0, Text("f = h"))
SHALLOWEST = Key(False, False, 1, Text("f = depth"))
DEEPEST = Key(False, False, -1, Text("f = depth, the greatest first"))
DEEPEST_THEN_H = Key(False, True, -1, Text("deepest first, then f = h"))
LEVEL_THEN_H = Key(False, True, 1, Text("f = h"))
LENGTH_PLUS_H = G_PLUS_H._replace(any_angle=True)
