"""One heuristic dominates another if both are admissible and it is nowhere lower."""

from dataclasses import dataclass

import numpy as np

from explorer.analysis.audit import Audit
from explorer.search.problem import Problem
from explorer.text import Text, joined


@dataclass(frozen=True)
class Dominance:
    first: Audit
    second: Audit
    higher: int
    """In how many states the first is higher."""
    lower: int

    @property
    def equal(self) -> int:
        return self.first.states - self.higher - self.lower

    @property
    def winner(self) -> Audit | None:
        """The one that dominates, in the states that were checked."""
        if self.first.overestimates or self.second.overestimates:
            return None
        if bool(self.higher) == bool(self.lower):
            return None
        return self.first if self.higher else self.second

    @property
    def text(self) -> Text:
        return joined([self.finding, self.counts])

    @property
    def counts(self) -> Text:
        return Text(
            "Of {states:,} states, {first} is higher in {higher:,}, "
            "equal in {equal:,} and lower in {lower:,}.",
            states=self.first.states,
            first=self.first.title,
            higher=self.higher,
            equal=self.equal,
            lower=self.lower,
        )

    @property
    def finding(self) -> Text:
        for each in self.first, self.second:
            if each.overestimates:
                return Text("No dominance: {name} is not admissible.", name=each.title)
        if self.winner is None and self.higher:
            return Text("No dominance: each is the higher somewhere.")
        if self.winner is None:
            return Text("The two are the same in every state checked.")
        loser = self.second if self.winner is self.first else self.first
        names = {"winner": self.winner.title, "loser": loser.title}
        if self.first.exhaustive:
            return Text("{winner} dominates {loser}, and both are admissible.", **names)
        return Text("In the sample, {winner} dominates {loser}.", **names)


def dominance(first: Audit, second: Audit) -> Dominance:
    """Compare two audits of one problem."""
    differ = ~np.isclose(first.h, second.h, rtol=1e-12, atol=1 / first.problem.unit * 0.999)
    higher = int(np.count_nonzero(differ & (first.h > second.h)))
    return Dominance(first, second, higher, int(np.count_nonzero(differ)) - higher)


def default_comparison(problem: Problem, heuristic: str) -> str | None:
    """The heuristic most worth comparing with: the first other that the problem offers."""
    others = [name for name in problem.heuristics if name != heuristic]
    return min(others, key=lambda name: name == "zero", default=None)
