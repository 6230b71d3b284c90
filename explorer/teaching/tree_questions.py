"""An exercise tree as a question on paper. Its leaves all differ, so a value names a leaf."""

import re
from collections.abc import Hashable, Iterator, Sequence
from functools import cached_property

from numpy.random import Generator

from explorer.games import trees
from explorer.games.quiz import Answer, Quiz
from explorer.games.structures.recorder import CUT
from explorer.search.steps import CodeLine
from explorer.teaching import notation
from explorer.teaching.questions import Difficulty, Mark
from explorer.text import Text

LEAVES = 14
CUT_RULES = {
    "equal": Text("As soon as α ≥ β at a node, cut off the rest of its children."),
    "strict": Text("As soon as α > β at a node, cut off the rest of its children."),
}
RIGHT = Text("Every step is right.")
CUT_OFF = re.compile(
    r"(?i:\b(?:pruned?|cut(?:[ -]?offs?)?|skipped|podad[ao]s?|cortad[ao]s?)\b|剪[枝掉除])"
    r"(?: (?:leaves|nodes))?((?:[\s:=,、]*(?:\band\b|\b(?!ROOT|VALUE)[A-Z]+\b|\b[a-z]\b))+)"
)
"""The leaves that are said to be cut off."""
RANGE = re.compile(r"(?<![\w\-–])([A-Z])[\-–]([A-Z])(?![\w\-–])")


def random_tree(random: Generator) -> trees.Tree:
    """Three levels below the root, and few enough nodes for each to have one letter."""
    values = iter((1.0 + random.permutation(20)).tolist())

    def nodes(count: int, most: int) -> list[int]:
        """How many children each of so many nodes has: 2 or 3, and `most` in all."""
        return list((2 + (random.permutation(count) < most - 2 * count)).tolist())

    lowest = (tuple(next(values) for _ in range(count)) for count in nodes(6, LEAVES))
    return tuple(
        tuple(next(lowest) for _ in range(n)) for n in nodes(int(random.integers(2, 4)), 6)
    )


class TreeQuestion:
    """Alpha-beta asks for the leaves evaluated and the root's value; minimax, for every value."""

    listing: Sequence[CodeLine] = ()
    is_solved = True

    def __init__(self, tree: trees.Tree, algorithm: str, root: str, cut: str) -> None:
        self.quiz = Quiz(tree, algorithm, root, cut)
        self.game, self.record = self.quiz.game, self.quiz.record
        self.prunes = algorithm == "alphabeta"
        self._rows = self.game.rows(self.record).tolist()
        self.leaves = {
            node: value
            for node, (_, value) in enumerate(trees.walk(tree))
            if not isinstance(value, tuple)
        }
        self.evaluated = [n for n in self.leaves if self.record.kind[self._rows[n]] != CUT]

    @cached_property
    def values(self) -> dict[int, float]:
        """By node, the values that are asked for, in the order in which they are found."""
        record, rows = self.record, self._rows
        inner = [node for node in range(len(rows)) if node not in self.leaves]
        asked = [0] if self.prunes else sorted(inner, key=lambda node: record.left[rows[node]])
        return {n: record.state(rows[n], int(record.left[rows[n]])).value for n in asked}

    @property
    def task(self) -> Text:
        root = trees.ROOTS[self.game.root]
        if self.prunes:
            return Text("Search this tree with alpha-beta. The root is {root}.", root=root)
        return Text("Search this tree with minimax. The root is {root}.", root=root)

    @property
    def rules(self) -> list[Text]:
        rules = [Text("MAX and MIN take turns. Visit a node's children from left to right.")]
        if self.prunes:
            rules.append(Text("Begin with α = −∞ and β = ∞, and hand both down to each child."))
            rules.append(CUT_RULES[self.record.settings.cut])
        return rules

    @property
    def wanted(self) -> list[Text]:
        if not self.prunes:
            nodes = ", ".join(map(self.game.letter, self.values))
            return [Text("Your answer is the values of {nodes}, in that order.", nodes=nodes)]
        return [
            Text("Your answer is the leaves that are evaluated, and then the value of the root."),
            Text("Write it in this form: {form}", form="X, Y, Z = 25".replace(" ", "\xa0")),
        ]

    @property
    def answer(self) -> str:
        values = ", ".join(map(trees.write, self.values.values()))
        leaves = ", ".join(map(self.game.letter, self.evaluated))
        return f"{leaves} = {values}" if self.prunes else values

    @property
    def difficulty(self) -> Difficulty:
        steps = len(self.evaluated) * self.prunes + len(self.values)
        return Difficulty(steps, self.record.nodes, cuts=self.record.cuts)

    @property
    def pattern(self) -> Hashable:
        ranks = sorted(self.evaluated, key=self.leaves.__getitem__)
        return tuple(self.game.paths), tuple(ranks)

    def mark(self, typed: str) -> Mark:
        text = notation.without_markup(typed[:4000])
        numbers = [float(each) for each in re.findall(r"(?<![\w.])-?\d+(?:\.\d+)?", _apart(text))]
        if self.prunes:
            marks = [self._mark_leaves(*each) for each in self._readings(text, numbers)]
            return max(marks, key=lambda mark: mark.points)
        named = dict(re.findall(r"\b([A-Z])\s*[=:(]?\s*(\d+)", text.upper()))
        names = [self.game.letter(node) for node in self.values]
        by_name = [float(named.get(name, "nan")) for name in names] if named else numbers
        marks = [self._mark_values(each, 0) for each in (by_name, numbers)]
        return max(marks, key=lambda mark: mark.points)

    def _readings(self, text: str, numbers: list[float]) -> Iterator[tuple[list[int], list[float]]]:
        """The leaves and the root's value. Nodes that are no leaves are passed over."""
        by_letter = {self.game.letter(node): node for node in self.leaves}
        names = [self.game.letter(node) for node in range(len(self._rows))]
        text = RANGE.sub(lambda ends: " ".join(n for n in names if ends[1] <= n <= ends[2]), text)
        cut_off = "".join(CUT_OFF.findall(text)).replace("and", "").upper()
        text = CUT_OFF.sub(" ", text)
        # The value is the last number, or the first if it stands before the leaves.
        last = re.search(r"(-?\d+(?:\.\d+)?)\W*$", _apart(text))
        first = re.match(r"(?:[^\W\d]{3,}|\W)*(\d+)", text)
        value = [float(found[1])] if (found := last or first) else []
        # With so many letters for nodes, most words could be read as nodes run together.
        wordless = re.sub(r"[A-Za-z]{2,}", lambda word: word[0] * _is_in_order(word[0]), text)
        wordless = re.sub(r"\b(?:MAX|MIN|ROOT|VALUE)\b", " ", wordless)
        for rest in wordless, re.sub(r"(?i)\bv\s*=", " ", wordless):
            letters = next(notation.letters(rest, names))
            others = [each for each in by_letter if cut_off and each not in cut_off]
            named = [each for each in letters if each in by_letter] or others
            yield [by_letter[each] for each in named], value
        by_value = {value: node for node, value in self.leaves.items()}
        for listed, root in (numbers[:-1], numbers[-1:]), (numbers, []):
            if all(each in by_value for each in listed):
                yield [by_value[each] for each in listed], root

    def _mark_leaves(self, typed: list[int], value: list[float]) -> Mark:
        """Leaves are met from left to right, so the order in which they are typed tells nothing."""
        if not typed:
            return Mark(0, Text("The answer names no leaf."))
        wrong = min(set(typed) ^ set(self.evaluated), default=None)
        if wrong is None:
            return self._mark_values(value, len(self.evaluated))
        right = sum(node < wrong for node in self.evaluated)
        paths = self.game.paths
        reached = {paths[node][:depth] for node in typed for depth in range(len(paths[node]) + 1)}
        cuts = {path: Answer(cut=True) for path in paths if path not in reached}
        mistakes = self.quiz.check(cuts, ["cut"])
        why = next(m for m in mistakes if paths[wrong][: len(m.path)] == m.path)
        return self._wrong(right, self.game.numbers[why.path], why.reason)

    def _mark_values(self, typed: Sequence[float], before: int) -> Mark:
        for index, (node, value) in enumerate(self.values.items()):
            if index == len(typed):
                missing = Text("Its value is missing.")
                return self._wrong(before + index, node, missing)
            if typed[index] != value:
                mistakes = self.quiz.check({}, ["value"])
                why = next(m.reason for m in mistakes if m.path == self.game.paths[node])
                return self._wrong(before + index, node, why)
        return Mark(before + len(self.values), RIGHT)

    def _wrong(self, right: int, node: int, why: Text) -> Mark:
        at = Text("Node {node}: {why}", node=self.game.letter(node), why=why)
        return Mark(right, Text("Step {step} is wrong. {why}", step=right + 1, why=at))


def _apart(text: str) -> str:
    """A hyphen between two items is no minus sign, and `K5` is a letter and a number."""
    return re.sub(r"(?<=[^\W\d])(?=\d)|(?<=[\w)])\s*-+>?\s*", " ", text)


def _is_in_order(word: str) -> bool:
    return word.isupper() or list(word) == sorted(set(word))
