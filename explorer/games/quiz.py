"""Checks a student's alpha-beta on an exercise tree against the record, and explains mistakes.

A node is asked for the value that it hands up, and for α and β as they stand when it does.
Books differ on whether the child that causes a cut updates α or β first, so both pass.
"""

from collections.abc import Collection, Iterator, Mapping
from math import isclose, isnan
from typing import NamedTuple

from explorer.games.algorithms import find_algorithm
from explorer.games.narration import expected_sum, why_cut
from explorer.games.search import search
from explorer.games.settings import ALGORITHMS, Settings
from explorer.games.structures.recorder import CHANCE, CUT, EXACT, INNER, MAX
from explorer.games.tree_game import TreeGame
from explorer.games.trees import Path, Tree, parse_number, write
from explorer.text import Text

TOPICS = "value", "alpha", "beta", "cut"
ROUNDING = 0.00501
"""How far an answer may be from an average that has more than two decimals."""


class Answer(NamedTuple):
    """What the student wrote at a node. `cut` says that the search never goes there."""

    value: float | None = None
    alpha: float | None = None
    beta: float | None = None
    cut: bool = False


class Mistake(NamedTuple):
    """`step` is where the record shows the answer. `blank` marks a question left unanswered."""

    path: Path
    topic: str
    reason: Text
    step: int
    blank: bool = False


def read_answer(text: str) -> float | None:
    """A number or an infinity as a student types it, perhaps as a bound; None if blank."""
    word = text.replace("−", "-").lstrip("≤≥<>= ").strip().lower()
    if word.lstrip("+-") in ("∞", "inf", "infinity", "oo"):
        return float("-inf" if word.startswith("-") else "inf")
    return parse_number(word) if word else None


def write_answer(number: float | None) -> str:
    """The text that `read_answer` reads."""
    return "" if number is None else write(number).replace("inf", "∞").replace("-∞", "−∞")


class Quiz:
    def __init__(
        self, tree: Tree, algorithm: str = "alphabeta", root: str = "max", cut: str = "equal"
    ) -> None:
        self.game = game = TreeGame(tree, root)
        self.record = search(game, game.start(), Settings(algorithm, cut=cut))
        self.topics = find_algorithm(algorithm).quiz_topics

    def check(
        self, answers: Mapping[Path, Answer], topics: Collection[str] = TOPICS
    ) -> list[Mistake]:
        """The mistakes in the order in which the search meets them: none if all is right."""
        record = self.record
        mistakes: list[Mistake] = []
        topics = set(topics) & set(self.topics)
        for path, row in zip(self.game.paths, self.game.rows(record).tolist(), strict=True):
            answer = answers.get(path, Answer())
            if record.kind[row] == CUT:
                mistakes += self._unvisited(path, row, answer)
                continue
            if answer.cut:
                step = int(record.entered[row])
                mistakes.append(Mistake(path, "cut", self._why_visited(row), step))
            if record.kind[row] == INNER:
                mistakes += self._numbers(path, row, answer)
        return sorted((m for m in mistakes if m.topic in topics), key=lambda m: m.step)

    def _unvisited(self, path: Path, row: int, answer: Answer) -> Iterator[Mistake]:
        step = int(self.record.entered[row])
        if self.record.ply[row] == len(path) and not answer.cut:
            yield Mistake(path, "cut", why_cut(self.record, row), step)
        for topic in TOPICS[:3]:
            if getattr(answer, topic) is not None:
                reason = Text("The search never comes here, so this node gets no numbers.")
                yield Mistake(path, topic, reason, step)

    def _why_visited(self, row: int) -> Text:
        record, show = self.record, self.game.show
        if record.parent[row] < 0:
            return Text("The root is always searched.")
        if "alpha" not in self.topics:
            return Text(
                "{algorithm} searches every node.", algorithm=ALGORITHMS[record.settings.algorithm]
            )
        if record.mover[record.parent[row]] == CHANCE:
            return Text("A child of a chance node is never cut: the average needs every value.")
        state = record.state(int(record.parent[row]), int(record.entered[row]))
        alpha, beta = show(state.alpha), show(state.beta)
        if state.alpha == state.beta:
            return Text(
                "This is searched: α and β are both {alpha}, and a cut needs α > β.", alpha=alpha
            )
        if record.parent[row] == row - 1:
            return Text(
                "A first child is never cut: its parent knows nothing yet, and α = {alpha} is "
                "below β = {beta}.",
                alpha=alpha,
                beta=beta,
            )
        return Text(
            "This is searched: when its turn comes α = {alpha} is still below β = {beta}, so it "
            "could change the result.",
            alpha=alpha,
            beta=beta,
        )

    def _numbers(self, path: Path, row: int, answer: Answer) -> Iterator[Mistake]:
        record, step = self.record, int(self.record.left[row])
        states = [record.state(row, step)]
        alpha, beta = states[0].alpha, states[0].beta
        if alpha > beta or (alpha == beta and record.settings.cut == "equal"):
            # At a cut, α and β from just before it pass too.
            states.append(record.state(row, step - 2))
        for topic in (each for each in self.topics if each != "cut"):
            given = getattr(answer, topic)
            accepted = states[:1] if topic == "value" else states
            right = [getattr(state, topic) for state in accepted]
            if isnan(right[0]):  # A chance node has no α or β.
                continue
            if given is None or not any(self._passes(given, number) for number in right):
                yield Mistake(path, topic, self._why(row, topic, right[0]), step, given is None)

    def _passes(self, given: float, right: float) -> bool:
        rounded = right not in self.game.leaves and round(right, 2) != right
        return isclose(given, right, abs_tol=min(ROUNDING, abs(right) / 20) if rounded else 0)

    def _why(self, row: int, topic: str, right: float) -> Text:
        record, value = self.record, self.game.show(right)
        is_max = record.mover[row] == MAX
        if record.mover[row] == CHANCE:
            return Text(
                "A chance node takes the average, weighted by the probabilities: {sum}.",
                sum=expected_sum(record, row, int(record.left[row])),
            )
        if topic == "value" and record.state(row, int(record.left[row])).bound != EXACT:
            return Text(
                "This node hands up {value}, the best for its player among the children searched. "
                "Because of a cut, that is only a bound.",
                value=value,
            )
        if topic == "value" and is_max:
            return Text("MAX takes the highest of its children's values: {value}.", value=value)
        if topic == "value":
            return Text("MIN takes the lowest of its children's values: {value}.", value=value)
        if topic == "alpha" and is_max:
            return Text(
                "α is {value}: the highest of the α handed down and the children's values.",
                value=value,
            )
        if topic == "alpha":
            return Text("α is {value}, as handed down: a MIN node never changes α.", value=value)
        if is_max:
            return Text("β is {value}, as handed down: a MAX node never changes β.", value=value)
        return Text(
            "β is {value}: the lowest of the β handed down and the children's values.", value=value
        )
