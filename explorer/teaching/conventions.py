"""A search's conventions in full sentences, so that a question on paper has one right answer."""

from explorer.domains.directions import DIRECTIONS, directions
from explorer.domains.graph.problem import Graph
from explorer.domains.grid.distances import TITLES
from explorer.domains.grid.problem import Grid
from explorer.domains.puzzle.problem import Puzzle
from explorer.search.algorithms.linear import LinearMemory
from explorer.search.choices import heuristics
from explorer.search.keys import SHALLOWEST
from explorer.search.run import Run
from explorer.text import Text

STATED = {
    *("astar", "ucs", "greedy", "bfs", "dfs", "guided-dfs"),
    *("iddfs", "idastar", "rbfs", "bidirectional"),
    *("dls", "every-route", "branch-and-bound", "beam", "hill-climbing"),
}
"""The algorithms of which these sentences and the pseudocode leave nothing open."""
WAYS = {
    "up-left": Text("up-left"),
    "up": Text("up"),
    "up-right": Text("up-right"),
    "left": Text("left"),
    "right": Text("right"),
    "down-left": Text("down-left"),
    "down": Text("down"),
    "down-right": Text("down-right"),
}
FIRST_IN = Text("Of tied nodes, take the one that entered the frontier first.")
TIES = {
    "fifo": FIRST_IN,
    "lifo": Text("Of tied nodes, take the one that entered the frontier last."),
    "low-h": Text(
        "Of tied nodes, take the one with the lowest h, then the one that entered first."
    ),
    "name": Text("Of tied nodes, take the first by name, then the one that entered first."),
    "straight": Text(
        "Of tied nodes, take one that a straight move reached, then the one that entered first."
    ),
    "lowest": Text("Of tied nodes, take the lowest on the map, then the one that entered first."),
    "random": Text("Of tied nodes, take any."),
}
REPLACED = Text("A node that replaces another has just entered.")
ONE_STEP = Text("Only the nodes that entered the queue in one step are tied.")
DEEPEST_FIRST = Text("Of successors with equal f, take the one that was made first.")
REMARKS = {
    **dict.fromkeys(
        ("iddfs", "idastar"),
        Text("Each visit is a step, and each round begins again at the start."),
    ),
    **dict.fromkeys(("dls", "every-route", "branch-and-bound"), Text("Each visit is a step.")),
    "rbfs": Text("Each call is a step, even on a node that had one before."),
    "beam": Text("The tie rule also decides which nodes are kept. A dropped node is forgotten."),
}
TWO_SIDES = Text("The side of the start goes first. Each side has its own nodes and its own g.")
MEETING = Text("The sides meet at a state that both have generated.")
STOP_AT_F = Text("Stop when the lowest f of either side reaches the cost of the best meeting.")
STOP_AT_SUM = Text("Stop when the lowest g of the two sides add up to the best meeting, or more.")
BACK_TO_START = Text("From the goal, h is measured to the start.")
BACK_BLIND = Text("From the goal, h is 0.")
TO_NEAREST = Text("It is measured to the nearest goal.")
TO_FARTHEST = Text("It is measured to the farthest goal that is left.")
OVER_GOALS = {
    "farthest": Text("That is the true cost to the farthest goal that is left."),
    "sum": Text("That is the sum of the true costs to each goal that is left."),
    "spanning-tree": Text(
        "That is the true cost to the nearest goal that is left, plus the cheapest tree that "
        "joins all that are left."
    ),
}
BY_NAME = Text("Make the successors in alphabetical order.")
BY_NAME_REVERSED = Text("Make the successors in reverse alphabetical order.")
CHEAPEST = Text("But make those with a cheaper move first.")


def conventions(run: Run) -> list[Text]:
    """What the algorithm's pseudocode and a picture of the problem leave open."""
    return [*run.problem.rules(), *_estimate(run), *_successors(run), *_ties(run), *_steps(run)]


def listed(items: list[Text]) -> Text:
    whole, *rest = items
    for item in rest:
        whole = Text("{first}, {second}", first=whole, second=item)
    return whole


def _estimate(run: Run) -> list[Text]:
    name = str(run.settings.heuristic)
    if not run.algorithm.informed:
        return []
    if name in ("table", "straight-line") or (
        name == "landmarks" and isinstance(run.problem, Graph)
    ):
        return [Text("Each node has its h beside it.")]
    title = heuristics(run.problem)[name]
    if isinstance(run.problem, Puzzle):
        return [Text("The heuristic is: {name}. It does not count the blank.", name=title)]
    named = Text("The heuristic is: {name}.", name=title)
    if not (isinstance(grid := run.problem, Grid) and len(grid.goals) > 1):
        return [named]
    if name in TITLES and name != "zero":
        return [named, TO_FARTHEST if grid.visits else TO_NEAREST]
    return [named, OVER_GOALS[name]] if name in OVER_GOALS else [named]


def _successors(run: Run) -> list[Text]:
    problem, order = run.problem, run.settings.successors
    if order == "random":
        return [Text("Make the successors in any order.")]
    then, order = ([CHEAPEST], "default") if order == "cheapest" else ([], order)
    if isinstance(problem, Grid | Puzzle):
        names = {way: WAYS[name] for name, way in DIRECTIONS.items()}
        ways = directions(order, isinstance(problem, Grid) and problem.moves == 8)
        in_order = listed([names[way] for way in ways])
        return [Text("Make the successors in this order: {order}.", order=in_order), *then]
    if not isinstance(problem, Graph):
        return then
    usual = BY_NAME if order == "name" or _is_listed_by_name(problem) else None
    if order == "reverse":
        return [BY_NAME_REVERSED if usual else Text("Follow the list of edges backwards.")]
    usual = usual or Text("Make the successors in the order in which the edges are listed.")
    if order not in ("default", "name"):
        then = [Text("But make these first, in this order: {order}.", order=order)]
    return [usual, *then]


def _is_listed_by_name(graph: Graph) -> bool:
    network = graph.network
    if len(network.tails) > 200:
        return False
    ends = zip(network.tails.tolist(), network.heads.tolist(), strict=True)
    pairs = [sorted((network.names[tail], network.names[head])) for tail, head in ends]
    return pairs == sorted(pairs) and all(len(name) == 1 for name in network.names)


def _ties(run: Run) -> list[Text]:
    algorithm, settings = run.algorithm, run.settings
    if isinstance(algorithm, LinearMemory):
        return [DEEPEST_FIRST] * algorithm.has_frontier
    same_h = settings.ties == "low-h" and (algorithm.by_depth or not algorithm.informed)
    rule = FIRST_IN if same_h else TIES[settings.ties]
    if algorithm.key == SHALLOWEST:
        return [ONE_STEP, rule]
    return [rule, *[REPLACED] * (settings.duplicates == "all" and not algorithm.forgets)]


def _steps(run: Run) -> list[Text]:
    algorithm, settings = run.algorithm, run.settings
    if algorithm.two_sided:
        blind = settings.heuristic == "zero"
        stop = [STOP_AT_SUM if blind else STOP_AT_F] * (settings.goal_test == "expansion")
        back = [BACK_BLIND if settings.heuristic == "table" else BACK_TO_START] * (not blind)
        return [TWO_SIDES, *back, MEETING, *stop]
    return [REMARKS[settings.algorithm]] if settings.algorithm in REMARKS else []
