"""Chance nodes, levels of any kind, and expectimax, against an oracle in fractions."""

import pickle
import random
from fractions import Fraction
from math import inf

import pytest

from explorer.errors import InputError
from explorer.formats.documents.codecs import tree as codec
from explorer.games import trees
from explorer.games.algorithms import find_algorithm
from explorer.games.alternatives import alternatives
from explorer.games.catalogue import find_game
from explorer.games.narration import sentence
from explorer.games.quiz import Answer, Quiz, read_answer
from explorer.games.search import search
from explorer.games.settings import Settings
from explorer.games.structures.recorder import AT_LEAST, AT_MOST, CHANCE, CUT, EXACT, MAX, MIN
from explorer.games.study import Exercise
from explorer.games.tree_game import TreeGame


def searched(text, algorithm="minimax", root="max", cut="equal"):
    game = TreeGame(trees.parse(text), root)
    return search(game, game.start(), Settings(algorithm, cut=cut))


def random_tree(dice, height):
    """Its text, and the same tree as (kind, probabilities, children), which only `worth` reads."""
    if not height or dice.random() < 0.1:
        leaf = dice.choice(["0", "1", "2", "3", "-2", "0.1", "0.2", "0.3", "1/3"])
        return leaf, Fraction(leaf)
    kind = dice.choice(["max", "min", "chance"])
    texts, children = zip(
        *(random_tree(dice, height - 1) for _ in range(dice.randint(1, 3))), strict=True
    )
    weights = [dice.randint(not place, 3) for place in range(len(texts))]
    shares = [Fraction(weight, sum(weights)) for weight in weights]
    if kind == "chance":
        texts = [f"{share}: {text}" for share, text in zip(shares, texts, strict=True)]
    return f"{kind}[{', '.join(texts)}]", (kind, shares, children)


def worth(node, random_min, found):
    """Fills `found` with every node's value, each before its children."""
    found.append(None)
    place = len(found) - 1
    if isinstance(node, tuple):
        kind, shares, children = node
        values = [worth(child, random_min, found) for child in children]
        if kind == "chance":
            node = sum(share * value for share, value in zip(shares, values, strict=True))
        elif kind == "min":
            node = sum(values) / len(values) if random_min else min(values)
        else:
            node = max(values)
    found[place] = node
    return node


@pytest.mark.parametrize(
    ("algorithm", "cut"),
    [
        ("minimax", "equal"),
        ("expectimax", "equal"),
        ("alphabeta", "equal"),
        ("alphabeta", "strict"),
    ],
)
def test_every_value_and_bound_agrees_with_fractions(algorithm, cut):
    cuts = 0
    for seed in range(150):
        text, plain = random_tree(random.Random(seed), 5)
        record, truth = searched(text, algorithm, cut=cut), []
        assert record.value == float(worth(plain, algorithm == "expectimax", truth))
        assert record.state(0, record.steps).bound == EXACT
        for row in (record.kind != CUT).nonzero()[0]:
            state, value = record.state(row, record.steps), float(truth[max(0, record.code[row])])
            assert value >= (state.value if state.bound & AT_LEAST else -inf)
            assert value <= (state.value if state.bound & AT_MOST else inf)
        assert all(float(truth[move.code]) == record.value for move in record.line)
        cuts += record.cuts
        listed = {
            line.name for line in find_algorithm(algorithm).listing(record.game, record.settings)
        }
        for step in range(record.steps if seed < 15 else 0):
            assert not {"nan", "None", "?"} & set(str(sentence(record, step))[:-1].split())
            assert set() < find_algorithm(algorithm).acting(record, step) <= listed
    assert (cuts > 30) == (algorithm == "alphabeta")


def test_expectimax_gives_the_published_answer():
    record = searched("[[3,12,9],[2,4,6],[15,6,0]]", "expectimax")
    assert [record.state(row, record.steps).value for row in record.children(0)] == [8, 4, 7]
    assert (record.value, [move.name for move in record.line]) == (8, ["1"])
    assert str(sentence(record, 7)) == (
        "Move G gives 9. The expected value is 1/3 × 3 + 1/3 × 12 + 1/3 × 9 = 8."
    )


def test_a_chance_node_uses_up_no_turn():
    """AIMA's two trees whose leaves have the same order, but whose best moves differ."""
    small = searched("[[0.9:[2,2], 0.1:[3,3]], [0.9:[1,1], 0.1:[4,4]]]")
    large = searched("[[0.9:[20,20], 0.1:[30,30]], [0.9:[1,1], 0.1:[400,400]]]")
    assert [each.value for each in alternatives(small)] == [2.1, 1.3]
    assert [(each.move.name, each.value) for each in alternatives(large)] == [
        ("2", 40.9),
        ("1", 21),
    ]
    assert small.mover[:3].tolist() == [MAX, CHANCE, MIN]


def test_chance_at_the_root_has_a_value_and_no_move():
    record = searched("[1/3: [1,7], 2/3: 0]", "alphabeta")
    assert (str(record.game.show(record.value)), record.move) == ("7/3", None)
    assert alternatives(record) == []


def test_numbers_too_large_for_a_common_unit_are_still_averaged():
    assert searched("chance[1e308, 1e308, 1e-300]").value == pytest.approx(1e308 / 3 * 2)


def test_expectimax_on_a_board_averages_the_replies_of_whoever_is_not_to_move():
    game = find_game("tictactoe")

    def expected(position, player):
        if outcome := game.outcome(position):
            return Fraction({None: 0, 0: 100, 1: -100}[outcome.winner])
        values = [expected(game.play(position, m), player) for m in game.moves(position)]
        return (max, min)[player](values) if position.mover == player else sum(values) / len(values)

    for text in "XO--X---O X", "XO--X---- O":
        position = game.parse(text)
        settings = Settings("expectimax", 9, max_side=0, ordering=True, table=True)
        record = search(game, position, settings)
        assert record.value == pytest.approx(float(expected(position, position.mover)))
    ranked = alternatives(search(game, game.start(), Settings("expectimax", 9, keep=0)))
    assert ranked[0].value == pytest.approx(100 * 191 / 192)
    assert len({each.value for each in ranked}) == 3  # Corners, the centre and edges.


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("[[1/3:1, 1/2:2], 3]", "character 15: .* add up to 1, but 1/3 [+] 1/2 = 5/6"),
        ("[0.33:1, 0.33:2, 0.33:3]", "0.33 = 0.99"),
        ("[1/2:1, 2]", "Children: 2. Probabilities: 1"),
        ("[1, 1/2:2, 1/2:]", "before each child"),
        ("[1/2:1/2:1, 2]", "before each child"),
        ("[-1:1, 2:2]", "“-1” is not a probability"),
        ("[1/0:1]", "not a probability"),
        ("[1e999999999:1]", "not a probability"),
        ("min[1/2:1, 1/2:2]", "Only the children of a chance node"),
        ("1:[2]", "before each child"),
        ("[:2]", "not a number"),
        ("[1/0]", "not a number"),
        ("chance", "not a number"),
    ],
)
def test_bad_text_names_its_cause(text, cause):
    with pytest.raises(InputError, match=cause):
        trees.parse(text)


def test_a_tree_survives_text_documents_and_pickling():
    for seed in range(40):
        tree = trees.parse(random_tree(random.Random(seed), 3)[0])
        assert codec.restore(codec.store(Exercise(tree))).tree == tree
        assert pickle.loads(pickle.dumps(tree)) == tree
    assert trees.write(trees.parse("( 25% : MAX (1 2), .75: {1/2:1; 0.5:2} )")) == (
        "[1/4:max[1,2],3/4:chance[1,2]]"
    )
    different = [trees.parse(t) for t in ("[1,2]", "max[1,2]", "chance[1,2]", "[0.1:1,0.9:2]")]
    assert len(set(different)) == 4 and different[0] != different[1]


def test_edits_keep_probabilities_with_their_children_and_adding_up():
    tree = trees.parse("[[1/2:1,1/3:2,1/6:3],4]")
    edits = {
        "[[1/6:3,1/2:1,1/3:2],4]": trees.reorder(tree, (0, 2), 0),
        "[[2/3:2,1/3:3],4]": trees.remove(tree, (0, 0)),
        "[[3/8:1,1/4:2,1/8:3,1/4:0],4]": trees.add_child(tree, (0,)),
        "[[1/2:1,1/3:2,1/6:3],chance[4]]": trees.add_child(tree, (1,)),
        "[[1/2:9,1/3:2,1/6:3],4]": trees.replace(tree, (0, 0), 9.0),
        "[4,[1/2:1,1/3:2,1/6:3]]": trees.sort(tree, True),
    }
    assert [*map(trees.write, edits.values())] == [*edits]


def test_setting_a_level_leaves_the_others_alone():
    dice, tree, root = random.Random(0), trees.generate(0, 4, 1, 2), "max"
    kinds = [MAX, MIN, MAX, MIN]
    for _ in range(40):
        level = dice.randrange(4)
        kinds[level] = dice.randrange(3)
        tree, root = trees.set_level(tree, root, level, kinds[level])
        game = TreeGame(tree, root)
        assert game.mover[game.inner].tolist() == [kinds[n] for n in game.ply[game.inner]]
    for level in range(4):
        tree, root = trees.set_level(tree, root, level, level % 2)
    assert (tree, root) == (trees.generate(0, 4, 1, 2), "max")


def test_the_quiz_takes_fractions_or_two_decimals_and_asks_no_window_of_chance():
    quiz = Quiz(trees.parse("[chance[1,2,4],0]"))
    for text in "7/3", "2.33":
        value = read_answer(text)
        assert quiz.check({(): Answer(value, value, inf), (0,): Answer(value)}) == []
    wrong = quiz.check({(0,): Answer(2.3), (0, 1): Answer(cut=True)})
    assert [str(each.reason)[-35:] for each in wrong if not each.blank] == [
        "cut: the average needs every value.",
        ": 1/3 × 1 + 1/3 × 2 + 1/3 × 4 = 7/3."[-35:],
    ]
