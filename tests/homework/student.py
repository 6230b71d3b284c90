"""A plain solver that knows only what a sheet prints: its English words, and its picture."""

import itertools
import math
import re
from types import SimpleNamespace

WAYS = {"up": (0, -1), "left": (-1, 0), "right": (1, 0), "down": (0, 1)}
WAYS |= {f"{a}-{b}": (WAYS[b][0], WAYS[a][1]) for a in ("up", "down") for b in ("left", "right")}


def solve(question, subject):
    lines = [question.task, *(line.text for line in question.listing), *question.rules]
    words = "\n".join(map(str, [*lines, *question.wanted]))
    if subject.domain == "tree":
        return tree(words, subject.tree)
    world = {"graph": graph, "grid": grid, "puzzle": puzzle}[subject.domain](words, subject)
    world.words = words
    world.weight = float(found[1]) if (found := re.search(r"g \+ ([\d.]+)·h", words)) else 1
    methods = {
        "RBFS(": rbfs,
        "keep its route": every_route,
        "visit a node": deepening,
        "each side in turn": bidirectional,
        "at a new level": beam,
        "this climb": climb,
        "frontier": best_first,
    }
    method = next(method for sign, method in methods.items() if sign in words)
    return ", ".join(map(world.label, method(world)))


def graph(words, problem):
    network, edges = problem.network, {}
    drawn = zip(network.tails, network.heads, network.costs, network.two_way, strict=True)
    for tail, head, cost, two_way in drawn:
        edges.setdefault(network.names[tail], {})[network.names[head]] = cost
        if two_way:
            edges.setdefault(network.names[head], {})[network.names[tail]] = cost
    table = dict(zip(network.names, network.table, strict=True))
    assert "alphabetical order" in words

    def successors(state):
        found = sorted(edges[state].items(), reverse="reverse alphabetical" in words)
        return sorted(found, key=lambda e: e[1]) if "cheaper move first" in words else found

    def h(state, goal):
        back = goal == "S" and "From the goal, h is 0" in words
        return table[state] if "has its h beside it" in words and not back else 0

    return SimpleNamespace(start="S", goal="G", successors=successors, h=h, label=str)


def ways(words):
    return [WAYS[name] for name in re.search(r"in this order: (.*)\.", words)[1].split(", ")]


def grid(words, problem):
    free = {(x, y) for y, row in enumerate(problem.cells) for x, cell in enumerate(row) if cell}
    beside = 2 if "both cells beside" in words else int("one cell beside" in words)

    def successors(state):
        x, y = state
        for dx, dy in ways(words):
            room = ((x + dx, y) in free) + ((x, y + dy) in free)
            if (x + dx, y + dy) in free and (not (dx and dy) or room >= beside):
                yield (x + dx, y + dy), math.sqrt(2) if dx and dy and "√2" in words else 1

    def h(state, goal):
        low, high = sorted(abs(a - b) for a, b in zip(state, goal, strict=True))
        named = {"Manhattan": low + high, "Octile": high + (math.sqrt(2) - 1) * low}
        return next((value for name, value in named.items() if name in words), 0)

    start, goal = ((int(x), int(y)) for x, y in re.findall(r"\((\d), (\d)\)", words)[:2])
    return SimpleNamespace(start=start, goal=goal, successors=successors, h=h, label=str)


def puzzle(words, problem):
    def successors(board):
        y, x = divmod(board.index("0"), 3)
        for dx, dy in ways(words):
            if 0 <= x + dx < 3 and 0 <= y + dy < 3:
                tile = board[3 * (y + dy) + x + dx]
                yield board.translate(str.maketrans("0" + tile, tile + "0")), 1

    def h(board, goal):
        places = [(divmod(board.index(t), 3), divmod(goal.index(t), 3)) for t in "12345678"]
        away = [abs(a - c) + abs(b - d) for (a, b), (c, d) in places]
        return sum(away) if "Manhattan" in words else sum(map(bool, away)) * ("Misplaced" in words)

    start, goal = (b.replace("/", "") for b in re.findall(r"\d{3}/\d{3}/\d{3}", words)[:2])
    label = lambda board: f"{board[:3]}/{board[3:6]}/{board[6:]}"  # noqa: E731
    return SimpleNamespace(start=start, goal=goal, successors=successors, h=h, label=label)


def children(world, node, goal):
    words = world.words
    for state, cost in world.successors(node.path[-1]):
        on_path = re.search(r"if .*\bpath\b.*: skip", words) and state in node.path
        is_parent = re.search(r"if .*parent.*: skip", words) and node.path[-2:-1] == [state]
        if not (on_path or is_parent):
            yield made(world, [*node.path, state], node.g + cost, goal)


def made(world, path, g, goal):
    h = world.h(path[-1], goal)
    return SimpleNamespace(path=path, state=path[-1], g=g, h=h, f=round(g + world.weight * h, 9))


def tests_early(words):
    return words.find("if it is a goal") > words.index("for each successor")


class Side:
    def __init__(self, world, start, goal):
        self.world, self.goal, self.clock = world, goal, itertools.count(1)
        root = made(world, [start], 0, goal)
        root.entered = root.step = 0
        self.frontier, self.best = [root], {start: root}

    def rank(self, node):
        words, depth = self.world.words, len(node.path)
        keys = {
            "lowest f": node.f,
            "lowest g": round(node.g, 9),
            "node with the lowest h": round(node.h, 9),
            "front of the queue": node.step,
            "lowest h first": (-depth, round(node.h, 9)),
            "deepest": -depth,
        }
        ties = {
            "frontier last": -node.entered,
            "lowest h, then": round(node.h, 9),
            "first by name": node.state,
            "frontier first": 0,
        }
        take, tie = re.search("take the .*", words)[0], re.search("Of tied .*", words)[0]
        key = next(value for name, value in keys.items() if name in take)
        return key, next(value for name, value in ties.items() if name in tie), node.entered

    def take(self):
        self.frontier.sort(key=self.rank)
        return self.frontier.pop(0)

    def expand(self, node, step):
        words = self.world.words
        for child in children(self.world, node, self.goal):
            if (old := self.best.get(child.state)) and re.search("reached|expanded already", words):
                waiting = any(each is old for each in self.frontier)
                if "reached before" in words or (not waiting and "expanded already" in words):
                    continue
                if "as cheaply" in words and old.g <= child.g + 1e-9:
                    continue
                self.frontier = [each for each in self.frontier if each is not old]
            child.entered, child.step, self.best[child.state] = next(self.clock), step, child
            self.frontier.append(child)
            yield child


def best_first(world):
    side = Side(world, world.start, world.goal)
    for step in range(1, 99):
        yield (node := side.take()).state
        if node.state == world.goal:
            return
        new = [child.state for child in side.expand(node, step)]
        if tests_early(world.words) and world.goal in new:
            return


def bidirectional(world):
    sides = Side(world, world.start, world.goal), Side(world, world.goal, world.start)
    for step in range(99):
        met = sides[0].best.keys() & sides[1].best.keys()
        cost = min((sum(side.best[state].g for side in sides) for state in met), default=math.inf)
        lowest = [min((node.f for node in side.frontier), default=math.inf) for side in sides]
        bound = sum(lowest) if "add up" in world.words else max(lowest)
        if bound >= cost - 1e-9 or (met and "have met: stop" in world.words):
            return
        yield (node := sides[step % 2].take()).state
        list(sides[step % 2].expand(node, step))


def deepening(world):
    order, cut = [], []

    def visit(node, bound):
        order.append(node.state)
        if node.state == world.goal:
            return True
        for child in children(world, node, world.goal):
            by_depth = "limit ←" in world.words
            f = len(child.path) - 1 if by_depth else child.f
            if (
                tests_early(world.words)
                and child.state == world.goal
                and (f <= bound or not by_depth)
            ):
                return True
            if f > bound:
                cut.append(f)
            elif visit(child, bound):
                return True
        return False

    root = made(world, [world.start], 0, world.goal)
    bound = int(found[1]) if (found := re.search(r"limit ← (\d+)", world.words)) else root.f
    while not visit(root, bound):
        bound, cut[:] = min(cut), []
    return order


def every_route(world):
    order, best = [], [math.inf]

    def visit(node):
        order.append(node.state)
        if node.state == world.goal:
            best.append(node.g)
            return
        for child in children(world, node, world.goal):
            if "f ≥ the bound" not in world.words or child.f < best[-1]:
                visit(child)

    visit(made(world, [world.start], 0, world.goal))
    return order


def beam(world):
    width = int(re.search(r"keep its best (\d+)", world.words)[1])
    assert "frontier first" in world.words
    level, kept = [made(world, [world.start], 0, world.goal)], set()
    while level:
        best, below = sorted(level, key=lambda node: node.h)[:width], {}
        kept |= {node.state for node in best}
        for node in best:
            yield node.state
            for child in children(world, node, world.goal):
                below.setdefault(child.state, child)
            if world.goal in (below if tests_early(world.words) else [node.state]):
                return
        level = [child for child in below.values() if child.state not in kept]


def climb(world):
    node = made(world, [world.start], 0, world.goal)
    yield node.state
    while node.state != world.goal:
        near = [c for c in children(world, node, world.goal) if c.state not in node.path]
        if tests_early(world.words) and world.goal in [child.state for child in near]:
            return
        yield (node := min(near, key=lambda child: child.h)).state


def rbfs(world):
    order = []

    def call(node, limit):
        order.append(node.state)
        if node.state == world.goal:
            return None
        below = list(children(world, node, world.goal))
        if tests_early(world.words) and world.goal in [child.state for child in below]:
            return None
        for child in below:
            child.f = max(child.f, node.f)
        while below:
            best, *others = sorted(below, key=lambda child: child.f)
            if best.f > limit or best.f == math.inf:
                return best.f
            best.f = call(best, min([limit, *(child.f for child in others)]))
            if best.f is None:
                return None
        return math.inf

    call(made(world, [world.start], 0, world.goal), math.inf)
    return order


def tree(words, root):
    queue, evaluated, values = [((), root)], [], {}
    for path, node in queue:
        queue += [((*path, at), c) for at, c in enumerate(node if isinstance(node, tuple) else ())]
    names = {path: chr(65 + at) for at, (path, _) in enumerate(queue)}

    def value(path, node, is_max, alpha, beta):
        if not isinstance(node, tuple):
            evaluated.append(names[path])
            return node
        found = []
        for at, child in enumerate(node):
            found.append(value((*path, at), child, not is_max, alpha, beta))
            alpha, beta = (max(alpha, *found), beta) if is_max else (alpha, min(beta, *found))
            if ("α ≥ β" in words and alpha >= beta) or ("α > β" in words and alpha > beta):
                break
        values[names[path]] = max(found) if is_max else min(found)
        return values[names[path]]

    value((), root, "root is MAX" in words, -math.inf, math.inf)
    if asked := re.search("values of (.*), in that", words):
        return ", ".join(f"{values[name]:g}" for name in asked[1].split(", "))
    return f"{', '.join(evaluated)} = {values['A']:g}"
