"""What the engine makes of a lesson's scene, with short names for what the notes speak of."""

from dataclasses import dataclass, replace
from functools import cached_property

from explorer.analysis.audit import audit
from explorer.analysis.dominance import dominance
from explorer.analysis.proof import proof
from explorer.analysis.relaxation import Rule, relax
from explorer.analysis.verdict import verdict
from explorer.games.search import search as search_game
from explorer.games.settings import Settings as GameSettings
from explorer.games.tree_game import TreeGame
from explorer.scene import Scene
from explorer.search.moment import Moment
from explorer.search.solver import search
from tests.best_route import best_costed_route


def cited(figure):
    """A date, or another fact from the literature, which no run here can give."""
    return figure


@dataclass
class Searched:
    scene: Scene

    @cached_property
    def runs(self):
        return [search(self.scene.subject, settings) for settings in self.scene.searches]

    @property
    def run(self):
        return self.runs[0]

    @cached_property
    def moment(self):
        return Moment(self.run, min(self.scene.step, self.run.steps))

    @cached_property
    def verdict(self):
        assert self.moment.is_end
        return verdict(self.run)

    @cached_property
    def audit(self):
        return audit(self.run.problem, self.run.settings.heuristic, self.run.settings.weight)

    @property
    def dominance(self):
        return dominance(self.audit, audit(self.run.problem, self.scene.view["rival"]))

    @cached_property
    def proof(self):
        return proof(self.run, best_costed_route(self.run))

    @property
    def argument(self):
        return self.proof.at(self.moment.step)

    @property
    def relaxed(self):
        names = filter(None, self.scene.view.get("struck", "").split(","))
        return relax(self.run.problem, {Rule[name.upper()] for name in names})

    @property
    def waiting(self):
        """The names in the frontier, the next to leave first."""
        return [self.run.label(node) for node in self.moment.queue]

    @property
    def taken(self):
        return [self.run.label(node) for node in self.moment.expanded]

    def but(self, **changes):
        return Searched(replace(self.scene, searches=(self.scene.searches[0].replace(**changes),)))

    def node(self, name):
        node = self.moment.node_of(self.run.problem.state_of(name))
        assert node >= 0
        return node

    def g(self, name):
        return self.run.g(self.node(name))

    def h(self, name):
        return self.run.h(self.node(name))

    def f(self, name):
        return self.run.f(self.node(name))


@dataclass
class Played:
    """A scene of a board game or an exercise tree."""

    scene: Scene

    @cached_property
    def game(self):
        subject = self.scene.subject
        return TreeGame(subject.tree) if subject.domain == "tree" else subject.play.game

    @property
    def position(self):
        subject = self.scene.subject
        return self.game.start() if subject.domain == "tree" else subject.play.position

    @property
    def settings(self):
        return self.scene.game_search.settings if self.scene.game_search else GameSettings()

    @cached_property
    def record(self):
        return self.searched()

    @property
    def rival(self):
        settings = self.scene.game_search.searches[1]
        return search_game(self.game, self.position, settings)

    def searched(self, **changes):
        return search_game(self.game, self.position, replace(self.settings, **changes))

    def state(self, node):
        return self.record.state(node, min(self.scene.step, self.record.steps - 1))

    def values(self, node=0):
        """Of the node's children that the search has finished with."""
        states = map(self.state, self.record.children(node))
        return [state.value for state in states if state.done and not state.cut]

    def child(self, index):
        return self.record.children(0)[index]
