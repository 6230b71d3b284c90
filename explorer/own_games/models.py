"""Game searches, right and wrong, with which a user's is compared."""

from dataclasses import dataclass, replace
from math import inf

from explorer.games.trees import Path, Tree
from explorer.text import Text


@dataclass(frozen=True)
class Model:
    """A way to search, right or wrong. By default it is alpha-beta that cuts only if α > β."""

    cuts_at: tuple[bool, ...] = True, False
    """At whose nodes it cuts: MAX's are True."""
    equal_cuts: bool = False
    clamps: bool = False
    """Whether a node returns α or β in place of a value beyond them."""
    root_raises_alpha: bool = True
    hands_down_both: bool = True
    maximises: tuple[bool, ...] = (True,)
    starts_at_zero: tuple[bool, ...] = ()
    stops_at_first: tuple[bool, ...] = ()
    """At whose nodes it tries only one child."""

    @property
    def keeps_value(self) -> bool:
        spoilt = self.starts_at_zero or self.stops_at_first
        return self.maximises == (True,) and not spoilt

    def variants(self) -> list["Model"]:
        """Itself, and the same fault made for only one player."""
        made = [self]
        for player in (True,), (False,):
            made += [replace(self, starts_at_zero=player)] * bool(self.starts_at_zero)
            made += [replace(self, stops_at_first=player)] * bool(self.stops_at_first)
        return made

    def search(self, tree: Tree, order: dict[Path, int]) -> tuple[float, set[Path]]:
        """The root's value and the leaves read. Children go by their places in `order`."""
        read: set[Path] = set()

        def value_of(node: Tree, path: Path, alpha: float, beta: float) -> float:
            if not isinstance(node, tuple):
                read.add(path)
                return node
            is_max = (len(path) % 2 == 0) in self.maximises
            if not self.hands_down_both:
                alpha, beta = (-inf, beta) if is_max else (alpha, inf)
            best = (alpha if is_max else beta) if self.clamps else -inf if is_max else inf
            best = 0 if is_max in self.starts_at_zero else best
            for n in sorted(range(len(node)), key=lambda n: order.get((*path, n), inf)):
                best = (max if is_max else min)(best, value_of(node[n], (*path, n), alpha, beta))
                if is_max in self.stops_at_first:
                    break
                if not is_max:
                    beta = min(beta, best)
                elif path or self.root_raises_alpha:
                    alpha = max(alpha, best)
                if is_max in self.cuts_at and (alpha > beta or (self.equal_cuts and alpha == beta)):
                    break
            return best

        return value_of(tree, (), -inf, inf), read


MINIMAX = Model(cuts_at=())
FAULTY = {
    "no-cuts": (MINIMAX, Text("No cut is ever made. Are α and β updated and handed down?")),
    "cuts-only-at-max": (Model(cuts_at=(True,)), Text("You cut at MAX's nodes, but not at MIN's.")),
    "cuts-only-at-min": (
        Model(cuts_at=(False,)),
        Text("You cut at MIN's nodes, but not at MAX's."),
    ),
    "root-keeps-no-alpha": (
        Model(root_raises_alpha=False),
        Text("You do not raise α at the root, so each of its moves is searched afresh."),
    ),
    "no-deep-cuts": (
        Model(hands_down_both=False),
        Text("You hand down only one of α and β, so a bound never reaches the deeper levels."),
    ),
    "always-max": (Model(maximises=(True, False)), Text("You take the highest value for MIN too.")),
    "players-swapped": (
        Model(maximises=(False,)),
        Text("You have MAX and MIN the wrong way round."),
    ),
    "starts-at-zero": (
        Model(starts_at_zero=(True, False)),
        Text("Your best value begins at 0, and not at −∞ or ∞."),
    ),
    "first-child-only": (
        Model(stops_at_first=(True, False)),
        Text(
            "You leave a loop after the first child. Look at where you return, "
            "at your test for a cut, and at the order of α and β."
        ),
    ),
}
"""A fault is named if its model does just what the code does, on every tree."""
