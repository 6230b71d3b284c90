"""Why A* is optimal, told at any step in the run's own numbers."""

from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from explorer.analysis.causes import Blame, Cause
from explorer.analysis.costs import CostedRoute
from explorer.compiled.arrays import Ints
from explorer.search.rounding import costs_more, exceeds
from explorer.search.run import Outcome, Run
from explorer.search.sentences import arithmetic
from explorer.search.structures.record import NO_NODE
from explorer.text import Text

AT_A_NODE = Cause.OVERESTIMATE, Cause.NO_REOPENING


class Claim(NamedTuple):
    holds: bool
    text: Text
    working: Text | None = None


class Argument(NamedTuple):
    """The proof at one step."""

    node: int
    """n, the best route's node that waits with its best g; else the node to blame, or NO_NODE."""
    left: float | None
    """h*(n), if there is an n."""
    claims: tuple[Claim, ...]

    @property
    def holds(self) -> bool:
        return all(claim.holds for claim in self.claims)


def why_no_proof(run: Run) -> Text | None:
    if not (run.algorithm.uses_cost and run.algorithm.one_queue and run.algorithm.exhaustive):
        return Text("The proof is about one frontier ordered by cost. Choose A* or uniform cost.")
    if run.algorithm.any_angle:
        return Text("The proof is about routes made of moves, and Theta* leaves them.")
    if run.outcome is Outcome.NO_PATH:
        return Text("There is no route, so there is nothing to prove.")
    return None


@dataclass(frozen=True, eq=False)
class Proof:
    run: Run
    best: CostedRoute
    nodes: Ints
    """Those that reach a state of the best route at its least cost, the farthest along last."""
    blame: Blame | None = None
    """From the verdict, so that at the end of the run both refer to the same node."""

    @property
    def optimum(self) -> float:
        return self.best.cost / self.run.problem.unit

    def at(self, step: int) -> Argument:
        """The argument about the frontier after a step; at the end, about the last one."""
        run, record = self.run, self.run.record
        ended = step == run.steps and run.route is not None
        goal_taken = ended and run.route is not None and record.taken[step] == run.route.nodes[-1]
        moment = step - goal_taken
        waiting = (record.entered[self.nodes] <= moment) & (moment < record.left[self.nodes])
        candidates = self.nodes[waiting]
        blamed = self.blame if ended and self.blame and self.blame.cause in AT_A_NODE else None
        if blamed and blamed.node not in candidates:
            lost = () if len(candidates) else (self._lost(),)
            return Argument(blamed.node, None, (*lost, Claim(False, blamed.text)))
        if not len(candidates):
            return Argument(NO_NODE, None, (self._lost(),))
        node = blamed.node if blamed else int(candidates[-1])
        left = self.best.cost - int(record.g[node])
        unit, weight = run.problem.unit, run.settings.weight
        admissible = not exceeds(weight, int(record.h[node]), left, float(unit))
        claims = [self._waits(node, goal_taken), *self._bounded(node, left / unit, admissible)]
        if ended:
            claims.append(self._conclusion(node, goal_taken))
        elif step < run.steps:
            claims.append(self._next(node, int(record.taken[step + 1]), admissible))
        return Argument(node, left / unit, tuple(claims))

    def _lost(self) -> Claim:
        if self.run.settings.reopen:
            return Claim(False, Text("No node of this best route waits with its least g."))
        return Claim(
            False,
            Text(
                "No node of this best route waits with its least g: one was expanded by a "
                "dearer route, and is not reopened. The proof fails here."
            ),
        )

    def _waits(self, node: int, before: bool) -> Claim:
        if before:
            text = Text("Before the last step, a node n of a best route waited with its least g.")
        else:
            text = Text("A node n of a best route waits in the frontier, with its least g.")
        working = Text("n = {node}, g = {g}", node=self.run.label(node), g=float(self.run.g(node)))
        return Claim(True, text, working)

    def _bounded(self, node: int, left: float, admissible: bool) -> list[Claim]:
        run, weight = self.run, self.run.settings.weight
        symbol = Text("h") if weight == 1 else Text("w·h")
        h = weight and weight * float(run.h(node))
        values = {"symbol": symbol, "h": h, "left": left}
        totals = {"f": arithmetic(run, node), "optimum": self.optimum}
        if admissible:
            estimate = Text("Its estimate is no more than the true cost left.")
            total = Text("So f(n) is no more than the optimum.")
            h_working = Text("{symbol} = {h} ≤ h* = {left}", **values)
            f_working = Text("{f} ≤ C* = {optimum}", **totals)
        else:
            estimate = Text("Its estimate is more than the true cost left.")
            total = Text("So f(n) is more than the optimum.")
            h_working = Text("{symbol} = {h} > h* = {left}", **values).apart(h, left)
            f_working = Text("{f} > C* = {optimum}", **totals)
            f_working = f_working.apart(float(run.f(node)), self.optimum)
        return [Claim(admissible, estimate, h_working), Claim(admissible, total, f_working)]

    def _next(self, node: int, taken: int, admissible: bool) -> Claim:
        run = self.run
        working = Text(
            "Next is {node}: f = {f} ≤ {limit}",
            node=run.label(taken),
            f=float(run.f(taken)),
            limit=float(run.f(node)),
        )
        if taken == node:
            working = Text("Next is n itself.")
        if admissible:
            text = Text("The lowest f is taken first, so no goal dearer than C* can go before n.")
        else:
            text = Text("The lowest f is taken first, so a goal dearer than C* may go before n.")
        return Claim(admissible, text, working)

    def _conclusion(self, node: int, goal_taken: bool) -> Claim:
        run = self.run
        assert run.route is not None
        values = {"cost": run.cost, "optimum": self.optimum}
        optimal = not costs_more(run.problem, run.route.cost, self.best.cost)
        if optimal:
            working = Text("cost {cost} = C*", **values)
        else:
            working = Text("cost {cost} > C* = {optimum}", **values)
            working = working.apart(run.route.cost / run.problem.unit, self.optimum)
        if not goal_taken:
            text = Text("The goal was accepted without waiting its turn, so nothing is proved.")
            return Claim(False, text, working)
        if optimal:
            return Claim(True, Text("The goal was taken, and its route is a best one."), working)
        return Claim(False, Text("A dearer goal went before n."), working)


def proof(run: Run, best: CostedRoute, blame: Blame | None = None) -> Proof:
    """Prepare the proof for a run that `why_no_proof` accepts, about one best route."""
    nodes, along = best.visits(run.record)
    least = ~costs_more(run.problem, run.record.g[nodes], best.g[along])
    return Proof(run, best, nodes[least][np.argsort(along[least], kind="stable")], blame)
