"""An exercise tree in a document, with a quiz's answers under names such as "2.1"."""

import msgspec

from explorer.errors import InputError
from explorer.formats.parsing.reading import excerpt
from explorer.games import trees
from explorer.games.quiz import Answer, read_answer, write_answer
from explorer.games.study import Exercise
from explorer.text import Text


class StoredAnswer(msgspec.Struct, omit_defaults=True, forbid_unknown_fields=True):
    """The numbers are text, since JSON has no infinity."""

    value: str = ""
    alpha: str = ""
    beta: str = ""
    cut: bool = False


class Stored(msgspec.Struct, omit_defaults=True, forbid_unknown_fields=True):
    tree: str
    answers: dict[str, StoredAnswer] = {}
    root: str = "max"


def store(exercise: Exercise) -> Stored:
    answers = {
        trees.name_of(path): StoredAnswer(
            write_answer(value), write_answer(alpha), write_answer(beta), cut
        )
        for path, (value, alpha, beta, cut) in sorted(exercise.answers.items())
    }
    return Stored(trees.write(exercise.tree), answers, exercise.root)


def restore(stored: Stored) -> Exercise:
    tree, answers = trees.parse(stored.tree), {}
    paths = {trees.name_of(path): path for path, _ in trees.walk(tree)} if stored.answers else {}
    for name, kept in stored.answers.items():
        if name not in paths:
            raise InputError(Text("The tree has no node “{name}”.", name=excerpt(name)))
        value, alpha, beta = map(read_answer, (kept.value, kept.alpha, kept.beta))
        answers[paths[name]] = Answer(value, alpha, beta, kept.cut)
    return Exercise(tree, answers, stored.root)
