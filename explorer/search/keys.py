"""What f stands for: the number by which a search chooses its next node."""

from typing import NamedTuple

from explorer.text import Text


class Key(NamedTuple):
    uses_g: bool
    uses_h: bool
    per_level: int
    """1 if the shallowest node goes first, -1 if the deepest does, and 0 if depth plays no part."""
    formula: Text

    def why_not_optimal(self, name: Text) -> Text:
        """For a key without g, given the title of the algorithm."""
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
