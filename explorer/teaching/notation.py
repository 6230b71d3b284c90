"""The ways in which students write a list of nodes.

Notation is often ambiguous: `g=5` may be a node's g, or the node G with its f. So an answer has
several readings, and the marker takes the one that does best.
"""

import html
import re
import unicodedata
from collections.abc import Collection, Iterator, Mapping
from itertools import pairwise

from explorer.domains.directions import DIRECTIONS
from explorer.domains.graph.problem import Graph
from explorer.domains.grid.problem import Grid
from explorer.domains.puzzle.boards import format_board
from explorer.domains.puzzle.problem import Puzzle
from explorer.search.run import Run

BETWEEN = re.compile(r"\s+-+\s+|-*>|[\s,;→()\[\]/，、]+")
NUMBER = r"(?:\d+(?:\.\d+)?|∞)"
SUM = rf"{NUMBER}(?:\s*[+=*·]\s*{NUMBER})*"
NAMED_NUMBER = re.compile(rf"(?<![^\W\d])[fgh](?:\(\w\))?\s*[=:]\s*{SUM}")
"""Such as `f = 3 + 4 = 7`."""
LONE_NUMBER = re.compile(rf"[(\[{{]\s*(?:\d{{1,2}}(?:\.\d+)?(?:\s*[+=]\s*{NUMBER})*)?[\s,]*[)\]}}]")
STEP_NUMBER = re.compile(r"(?<![^\s;])\d{1,2}[.):](?=\s|[(\[])")
AFTERWORD = re.compile(
    r"(?i)(?<=\S)\W*(?:\b(?:path|route|cost|caminho|rota|custo)\b|路[徑線]|成本)"
)
"""What follows such a word is no longer the order."""
FOREWORD = re.compile(
    r"(?is).*(?:A\s?\*|\b(?:[A-Z]*[BD]FS|order|expanded|taken|visited|ordem|expandidos)\b|順序)"
)
"""What comes before such a word may be no part of the order."""
TAG = re.compile(r"</?(?:p|br|div|span|li|ol|ul|strong|em)\b[^<>]*>")
"""The text box of a course system adds these."""
MOVE_WORDS = {
    "U": "up|cima|上|↑",
    "D": "down|baixo|下|↓",
    "L": "left|esquerda|左|←",
    "R": "right|direita|右",
}
MOVES = {name[0].upper(): DIRECTIONS[name] for name in ("up", "down", "left", "right")}


def words(text: str) -> list[str]:
    return [word for word in BETWEEN.split(text) if word]


def plain(typed: str) -> str:
    """With full-width signs as their usual forms, and nothing that cannot be seen."""
    text = unicodedata.normalize("NFKC", typed).replace("−", "-")
    return "".join(letter for letter in text if unicodedata.category(letter) != "Cf")


def without_markup(typed: str) -> str:
    return plain(html.unescape(TAG.sub(" ", typed)))


def readings(run: Run, typed: str) -> list[list[str]]:
    """Each is a list of words, as the labels of nodes have them. The likeliest is first."""
    whole, found = without_markup(typed), list[list[str]]()
    rest = whole[foreword.end() :] if (foreword := FOREWORD.match(whole)) else whole
    for text in dict.fromkeys([*(AFTERWORD.split(each, 1)[0] for each in (rest, whole)), whole]):
        found += _by_domain(run, text)
    if run.problem.domain == "grid":  # The start may show that rows are written first.
        start = words(run.label(0))
        swapped = [each for each in found if start != each[:2] == start[::-1] and not len(each) % 2]
        found += [[each[at ^ 1] for at in range(len(each))] for each in swapped]
    found.append(words(typed))
    return [list(each) for each in dict.fromkeys(map(tuple, found)) if each]


def letters(text: str, names: Collection[str]) -> Iterator[list[str]]:
    """Readings of a list of capitals, which may be run together or have words among them."""
    for rest in NAMED_NUMBER.sub(" ", text), text, re.sub(r"(?i)\b[fgh]\s*=\s*\d", " ", text):
        runs = [run.upper() for run in re.findall("[A-Za-z]+", rest)]
        yield [name for run in runs if len(run) == 1 or set(run) <= set(names) for name in run]
        # One slip is forgiven, but a word such as “sorry” is no list of nodes.
        yield [name for run in runs if sum(x not in names for x in run) <= 1 for name in run]


def _by_domain(run: Run, text: str) -> Iterator[list[str]]:
    problem = run.problem
    bare = STEP_NUMBER.sub(" ", LONE_NUMBER.sub(" ", NAMED_NUMBER.sub(" ", text)))
    if isinstance(problem, Graph):
        names = [problem.label(state) for state in range(min(problem.state_count, 27))]
        if lettered := all(re.fullmatch("[A-Z]", name) for name in names):
            yield from _lettered(run, text, names)
        yield words(bare)
        whole = found[0] if len(found := words(text)) == 1 and not lettered else ""
        if whole.casefold() != run.label(0).casefold():
            yield list(whole)
    elif isinstance(problem, Puzzle):
        yield from _boards(run, problem, bare, text)
    elif isinstance(problem, Grid):
        ends = {"S": problem.start_state, "G": problem.goal_states[0]}
        if run.route and problem.more_goals:
            ends["G"] = int(run.route_states[-1])
        for letter, state in ends.items():
            bare = re.sub(rf"(?i)\b{letter}\b(?!\s*[=:]?\s*[(\[])", problem.label(state), bare)
        yield from _with_visits(bare) if problem.visits else _cells(bare)


def _with_visits(text: str) -> Iterator[list[str]]:
    """Cells, each with the letters of the goals visited, in any order."""
    states = re.findall(r"(\d+)\s*,\s*(\d+)\W*((?:[A-Z][\s,]*)*)", text.upper())
    named = ((x, y, "".join(sorted(filter(str.isalpha, goals)))) for x, y, goals in states)
    yield [word for state in named for word in state if word]


def _lettered(run: Run, text: str, names: Collection[str]) -> Iterator[list[str]]:
    yield from (found := list(letters(text, names)))
    # Among capitals, a small letter is a word, such as the Portuguese “e”.
    if len(capitals := next(letters(re.sub(r"\b[a-z]\b", " ", text), names))) > len(found[0]) / 2:
        yield capitals
    # Some courses write a node as its whole path, from the start or back to it.
    start, joined = run.label(0), "".join(found[0])
    for path in f"{start}[^{start}]*", f"[^{start}]*{start}":
        paths = re.findall(path, joined)
        if len(paths) > 2 and "".join(paths) == joined:
            yield [each[-1 if path[0] == start else 0] for each in paths]


def _cells(text: str) -> Iterator[list[str]]:
    in_brackets = r"[(\[{<]\s*(?:x\s*=\s*)?(\d+)\s*[,;. ]\s*(?:y\s*=\s*)?(\d+)"
    for pattern in in_brackets, r"(\d+)\s*,\s*(\d+)", r"(\d+)\D+(\d+)", r"(\d)\D*(\d)":
        yield [number for pair in re.findall(pattern, text) for number in pair]


def _boards(run: Run, puzzle: Puzzle, bare: str, text: str) -> Iterator[list[str]]:
    size = len(puzzle.start)
    if size <= 10:
        for rest in bare, text, re.sub(r"(?<![\d_])\d{1,2}(?![\d_])", " ", bare):
            digits = re.findall(r"\d", re.sub(r"[_*□#]|(?<![a-z])[xXbB](?![a-z])", "0", rest))
            rows = re.findall(f".{{1,{puzzle.width}}}", "".join(digits))
            yield rows if len(digits) >= size else []
    for letter, names in MOVE_WORDS.items():
        bare = re.sub(f"(?i){names}", letter, bare)
    if re.search("[↑↓←]", text):
        bare = bare.replace("→", "R")  # Elsewhere it only stands between two nodes.
    # Only commas may stand between the nodes, as in “R, R-D” or “right, right down”.
    for text in bare, re.sub(r"(?<=[UDLR])[ \->→]+(?=[UDLR])", "", bare):
        paths = [run for run in re.findall("[A-Z]+", text.upper()) if set(run) <= set(MOVES)]
        if paths:
            yield _with_each_round(run, [_after(puzzle, path) for path in paths])
            yield _by_last_moves(run, puzzle, "".join(paths))


def _after(puzzle: Puzzle, path: str) -> str:
    """The board to which the blank's moves lead from the start, or the moves if it cannot."""
    board, width = list(puzzle.start), puzzle.width
    for move in path:
        blank, (dx, dy) = board.index(0), MOVES[move]
        if not (0 <= blank % width + dx < width and 0 <= blank + dy * width < len(board)):
            return path
        board[blank], board[blank + dx + dy * width] = board[blank + dx + dy * width], 0
    return format_board(tuple(board), width)


def _with_each_round(run: Run, boards: list[str]) -> list[str]:
    """No moves lead to the start, so they cannot say when a round begins there again."""
    for first in run.rounds[1:]:
        if first.steps_before <= len(boards):
            boards.insert(first.steps_before - 1, run.label(0))
    return words(" ".join(boards))


def _by_last_moves(run: Run, puzzle: Puzzle, moves: str) -> list[str]:
    """Each node is named by the move that made it. A wrong one is taken from the node before."""
    found, paths, left = list[str](), move_paths(run), list(moves)
    for step in list(paths)[1:]:
        if left and paths[step] and (move := left.pop(0)) != paths[step][-1]:
            return words(" ".join([*found, _after(puzzle, paths[step - 1] + move)]))
        found.append(run.label(run.record.taken[step]))
        if not left:
            break
    return words(" ".join(found + left))


def move_paths(run: Run) -> Mapping[int, str]:
    """For each step on a puzzle, the blank's moves from the root to the node taken."""
    puzzle = run.problem
    assert isinstance(puzzle, Puzzle)
    by_shift = {dx + dy * puzzle.width: letter for letter, (dx, dy) in MOVES.items()}
    paths = {}
    for step in range(1, min(run.steps, 500) + 1):
        states = run.record.state[run.path_to(int(run.record.taken[step]))]
        blanks = [board.index(0) for board in puzzle.values(states)]
        paths[step] = "".join(by_shift[b - a] for a, b in pairwise(blanks))
    return paths
