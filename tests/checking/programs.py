"""Right searches in many styles, and faults planted in them. Each is the text of a file."""

HEAD = """
import bisect, heapq, itertools, math, queue, random
from collections import deque

def unwind(parent, state):
    route = []
    while state is not None:
        route.append(state)
        state = parent[state]
    return route[::-1]

class Node:
    def __init__(self, state, parent=None, g=0):
        self.state, self.parent, self.g = state, parent, g
"""

LAZY = """
def search(p):
    heap, closed = [(0, 0, [p.start])], set()
    while heap:
        f, g, path = heapq.heappop(heap)
        s = path[-1]
        if s in closed: continue
        if p.is_goal(s): return path
        closed.add(s)
        for t, c in p.successors(s):
            heapq.heappush(heap, (g + c + p.h(t), g + c, path + [t]))
    return None
"""
REOPENING = """
def search(p):
    tick = itertools.count()
    heap, g, parent = [(p.h(p.start), 0, p.start)], {p.start: 0}, {p.start: None}
    while heap:
        s = heapq.heappop(heap)[2]
        if p.is_goal(s): return unwind(parent, s)
        for t, c in p.successors(s):
            if g[s] + c < g.get(t, math.inf):
                g[t] = g[s] + c
                parent[t] = s
                heapq.heappush(heap, (g[t] + p.h(t), -next(tick), t))
"""
SORTED_LIST = """
def search(p):
    frontier, closed = [Node(p.start)], []
    while frontier:
        random.shuffle(frontier)
        frontier.sort(key=lambda n: n.g + p.h(n.state))
        n = frontier.pop(0)
        if p.is_goal(n.state): return n
        closed.append(n.state)
        for t, c in p.successors(n.state):
            old = [m for m in frontier if m.state == t]
            if t in closed or (old and old[0].g <= n.g + c): continue
            frontier = [m for m in frontier if m.state != t] + [Node(t, n, n.g + c)]
"""
PACMAN = """
def aStarSearch(problem, heuristic=lambda state, problem=None: 0):
    print("Start's successors:", problem.getSuccessors(problem.getStartState()))
    print("Is the start a goal?", problem.isGoalState(problem.getStartState()))
    fringe, seen = queue.PriorityQueue(), []
    fringe.put((0, problem.getStartState(), []))
    while not fringe.empty():
        _, s, actions = fringe.get()
        if problem.isGoalState(s): return actions
        if s not in seen:
            seen.append(s)
            for t, a, c in problem.getSuccessors(s):
                f = problem.getCostOfActions(actions + [a]) + heuristic(t, problem)
                fringe.put((f, t, actions + [a]))
    return []
"""
AIMA = """
class Searcher:
    def __init__(self, problem):
        self.problem, self.open = problem, []
        self.reached = {}
    def offer(self, n):
        if n.state not in self.reached or n.g < self.reached[n.state].g:
            self.reached[n.state] = n
            bisect.insort(self.open, n, key=lambda m: (m.g + self.problem.h(m), -m.g))
    def run(self):
        p = self.problem
        self.offer(Node(p.initial))
        while self.open:
            n = self.open.pop(0)
            if p.is_goal(n.state): return n
            for a in p.actions(n.state):
                t = p.result(n.state, a)
                self.offer(Node(t, n, n.g + p.action_cost(n.state, a, t)))
        raise LookupError("There is no route.")
def search(problem): return Searcher(problem).run()
"""
BEST_SO_FAR = """
def search(p):
    if p.is_goal(p.start): return [p.start]
    heap, best, g = [(0, 0, [p.start])], (math.inf, None), {p.start: 0}
    while heap and heap[0][0] < best[0]:
        _, cost, path = heapq.heappop(heap)
        for t, c in p.successors(path[-1]):
            if p.is_goal(t): best = min(best, (cost + c, path + [t]))
            elif cost + c < g.get(t, math.inf):
                g[t] = cost + c
                heapq.heappush(heap, (cost + c + p.h(t), cost + c, path + [t]))
    return best[1]
"""
PATH_CHECKING = """
def search(p):
    def cost(path): return sum(dict(p.successors(a))[b] for a, b in zip(path, path[1:]))
    heap = [(0, [p.start])]
    while heap:
        path = heapq.heappop(heap)[1]
        if p.is_goal(path[-1]): return path
        for t, _ in p.successors(path[-1]):
            if t not in path: heapq.heappush(heap, (cost(path + [t]) + p.h(t), path + [t]))
"""
DIJKSTRA = """
def search(p):
    g, parent, done = {p.start: 0}, {p.start: None}, set()
    while g.keys() - done:
        s = min(g.keys() - done, key=g.get)
        done.add(s)
        for t, c in p.successors(s):
            if g[s] + c < g.get(t, math.inf): g[t], parent[t] = g[s] + c, s
    goals = [s for s in g if p.is_goal(s)]
    return unwind(parent, min(goals, key=g.get)) if goals else None
"""
COPYING = """
def search(p):
    moves, todo, goals = {}, [p.start], []
    while todo:
        if (s := todo.pop()) not in moves:
            moves[s] = dict(p.successors(s))
            todo += moves[s]
            if p.is_goal(s): goals.append(s)
    g, parent = dict.fromkeys(moves, math.inf) | {p.start: 0}, {p.start: None}
    while moves:
        s = min(moves, key=g.get)
        for t, c in moves.pop(s).items():
            if g[s] + c < g[t]: g[t], parent[t] = g[s] + c, s
    return unwind(parent, min(goals, key=g.get)) if goals else None
"""
QUEUE = """
def search(p):
    if p.is_goal(p.start): return [p.start]
    todo, parent = deque([p.start]), {p.start: None}
    while todo:
        s = todo.popleft()
        for t, _ in p.successors(s):
            if t not in parent:
                parent[t] = s
                if p.is_goal(t): return unwind(parent, t)
                todo.append(t)
"""
LAYERS = """
def search(p):
    layer, seen = {p.start: [p.start]}, {p.start}
    while layer:
        for s in layer:
            if p.is_goal(s): return layer[s]
        layer = {t: layer[s] + [t] for s in layer for t, _ in p.successors(s) if t not in seen}
        seen |= set(layer)
"""
STACK = """
def search(p):
    todo, seen = [[p.start]], set()
    while todo:
        path = todo.pop()
        if p.is_goal(path[-1]): return path
        if path[-1] in seen: continue
        seen.add(path[-1])
        todo += [path + [t] for t, _ in p.successors(path[-1])]
"""
RECURSIVE = """
def search(p, path=None, seen=None):
    path, seen = path or [p.start], set() if seen is None else seen
    if p.is_goal(path[-1]): return path
    seen.add(path[-1])
    for t, _ in sorted(p.successors(path[-1])):
        if t not in seen and (found := search(p, path + [t], seen)): return found
"""
BACKTRACKING = """
def search(p):
    path, seen = [p.start], {p.start}
    while path and not p.is_goal(path[-1]):
        new = [t for t, _ in p.successors(path[-1]) if t not in seen]
        if new: seen.add(new[-1]); path.append(new[-1])
        else: path.pop()
    return path or None
"""
DEEPENING = """
def search(p):
    def within(path, depth):
        if p.is_goal(path[-1]): return path
        for t, _ in p.successors(path[-1]) if depth else ():
            if t not in path and (found := within(path + [t], depth - 1)): return found
    return next(filter(None, (within([p.start], depth) for depth in range(42))), None)
"""


def edit(program, *changes):
    """Pairs of an old text and a new one."""
    for old, new in zip(changes[::2], changes[1::2], strict=True):
        assert old in program, old
        program = program.replace(old, new)
    return program


F = "g + c + p.h(t),"
PUSH = "heapq.heappush(heap, (g + c"
CHEAPER = "g[s] + c < g.get(t, math.inf)"
UCS, GREEDY = edit(LAZY, F, "g + c,"), edit(LAZY, F, "p.h(t),")
EARLY = PUSH, "if p.is_goal(t): return path + [t]\n            " + PUSH
CLOSED_EARLY = CHEAPER, "t not in g"
BACKWARDS = "unwind(parent, s)", "unwind(parent, s)[::-1]"
LOOK_AHEAD = PUSH, "print(t, p.successors(t))\n            " + PUSH

RIGHT = {
    "lazy heap": ("astar", LAZY, "never reopens"),
    "reopening, last in first out": ("astar", REOPENING, None),
    "reopening on equal cost": ("astar", edit(REOPENING, "c < g.get", "c <= g.get"), None),
    "sorted list, eager, random ties": ("astar", SORTED_LIST, "never reopens"),
    "Pacman with debug prints": ("astar", PACMAN, "empty list"),
    "class in aima's names": ("astar", AIMA, "raises an error"),
    "keeps the best goal seen": ("astar", BEST_SO_FAR, None),
    "path checking, costs looked up": ("astar", PATH_CHECKING, None),
    "ties broken by a nudge": ("astar", edit(LAZY, F, "g + c + 1.001 * p.h(t),"), None),
    "pathmax": ("astar", edit(LAZY, F, "max(f, g + c + p.h(t)),"), None),
    "prints each child's successors": ("astar", edit(LAZY, *LOOK_AHEAD), None),
    "route without its start": (
        "astar",
        edit(LAZY, "return path", "return path[1:]"),
        "leaves out",
    ),
    "uniform cost": ("ucs", UCS, None),
    "Dijkstra on the whole graph": ("ucs", DIJKSTRA, "goes on"),
    "Dijkstra on its own copy of the graph": ("ucs", COPYING, "cannot be seen"),
    "breadth-first on its own copy": ("bfs", COPYING.replace("+ c", "+ 1"), "cannot be seen"),
    "greedy": ("greedy", GREEDY, None),
    "greedy, early test": ("greedy", edit(LAZY, *EARLY, F, "p.h(t),"), "is generated"),
    "greedy, first route": ("greedy", edit(REOPENING, *CLOSED_EARLY, "g[t] + p", "p"), None),
    "dictionaries as nodes": (
        "astar",
        edit(
            REOPENING,
            "def search",
            "def node(parent, s): return s and dict(state=s, parent=node(parent, parent[s]))\n"
            "def search",
            "return unwind",
            "return node",
        ),
        None,
    ),
    "another name for the heuristic": ("astar", PACMAN.replace("heuristic", "heuristic_fn"), None),
    "ties broken by a little more h": ("astar", edit(LAZY, "p.h(t)", "1.001 * p.h(t)"), None),
    "queue, early test": ("bfs", QUEUE, "is generated"),
    "layers": ("bfs", LAYERS, None),
    "list as a queue": ("bfs", edit(STACK, "pop()", "pop(0)"), None),
    "stack": ("dfs", STACK, None),
    "stack that marks on push": ("dfs", edit(QUEUE, "popleft", "pop"), "added to the stack"),
    "deepest first, again if cheaper": (
        "dfs",
        edit(REOPENING, "g[t] + p.h(t), -next(tick)", "-len(unwind(parent, t)), next(tick)"),
        None,
    ),
    "recursive": ("dfs", RECURSIVE, None),
    "recursive, path checking": ("dfs", edit(RECURSIVE, "t not in seen", "t not in path"), None),
    "backtracking": ("dfs", BACKTRACKING, None),
}
"""The algorithm, the program, and words of a note that it must get."""

NO_MEMORY = "if s in closed: continue", "pass"
WRONG = {
    "early test": ("astar", edit(LAZY, *EARLY), "early-goal-test"),
    "early test, uniform cost": ("ucs", edit(LAZY, *EARLY, F, "g + c,"), "early-goal-test"),
    "closed early": ("astar", edit(REOPENING, *CLOSED_EARLY), "closed-when-generated"),
    "never replaces": (
        "ucs",
        edit(SORTED_LIST, " + p.h(n.state)", "", "(old and old[0].g <= n.g + c)", "old"),
        "closed-when-generated",
    ),
    "greedy as A*": ("astar", GREEDY, "ignores-g"),
    "breadth-first as uniform cost": ("ucs", QUEUE, "ignores-g"),
    "uniform cost as A*": ("astar", UCS, "ignores-h"),
    "heuristic not passed on": ("astar", edit(PACMAN, "heuristic(t, problem)", "0"), "ignores-h"),
    "uniform cost as greedy": ("greedy", UCS, "ignores-h"),
    "f taken for g": ("astar", edit(LAZY, F, "f + c + p.h(t),"), "h-in-g"),
    "h stored in g": ("astar", edit(LAZY, "g + c, path", "g + c + p.h(t), path"), "h-in-g"),
    "last move only": ("astar", edit(LAZY, F, "c + p.h(t),"), "last-move-only"),
    "moves counted": ("astar", edit(LAZY, "g + c", "g + 1"), "counts-moves"),
    "parent's h": ("astar", edit(LAZY, "p.h(t)", "p.h(s)"), "h-of-parent"),
    "h doubled": ("astar", edit(REOPENING, "p.h(t)", "2 * p.h(t)"), "inflated-h"),
    "h a twentieth more": ("astar", edit(LAZY, "p.h(t)", "1.05 * p.h(t)"), "inflated-h"),
    "parent's g": (
        "astar",
        edit(PACMAN, "Actions(actions + [a])", "Actions(actions)"),
        "g-of-parent",
    ),
    "state first in the entry": ("astar", edit(LAZY, F, "t,"), "ordered-by-state"),
    "always replaces": (
        "astar",
        edit(SORTED_LIST, " or (old and old[0].g <= n.g + c)", ""),
        "keeps-last-route",
    ),
    "compares f with g": (
        "astar",
        edit(SORTED_LIST, "<= n.g + c)", "<= n.g + c + p.h(t))"),
        "other",
    ),
    "h subtracted": ("astar", edit(LAZY, "+ p.h(t)", "- p.h(t)"), "subtracts-h"),
    "highest first": ("astar", edit(LAZY, F, "-g - c - p.h(t),"), "highest-first"),
    "no new place in the queue": (
        "astar",
        edit(
            REOPENING,
            "g[t] = g",
            "new = t not in g; g[t] = g",
            "heapq.heappush",
            "if new: heapq.heappush",
        ),
        "stale-priority",
    ),
    "replaces without comparing": (
        "astar",
        edit(
            LAZY,
            "s = path[-1]",
            "s = path[-1]; g, path = last.get(s, (g, path))",
            PUSH,
            "last[t] = g + c, path + [t]; " + PUSH,
            "    while",
            "    last = {}\n    while",
        ),
        "keeps-last-route",
    ),
    "backwards": ("astar", edit(REOPENING, *BACKWARDS), "wrong-route"),
    "goal left out": ("dfs", edit(STACK, "return path", "return path[:-1] or path"), "wrong-route"),
    "first parent kept": (
        "astar",
        edit(REOPENING, "parent[t] = s", "parent.setdefault(t, s)"),
        "wrong-route",
    ),
    "order returned": ("bfs", edit(QUEUE, "unwind(parent, t)", "list(parent)"), "wrong-route"),
    "tree search": ("astar", edit(LAZY, *NO_MEMORY), "never-ends"),
    "recursion with no memory": ("dfs", edit(RECURSIVE, "t not in seen and ", ""), "never-ends"),
    "parents in a circle": (
        "bfs",
        edit(QUEUE, "{p.start: None}", "{p.start: p.start}"),
        "never-ends",
    ),
    "waits on an empty queue": (
        "astar",
        edit(PACMAN, "not fringe.empty()", "fringe"),
        "never-ends",
    ),
    "pops an empty heap": ("astar", edit(LAZY, "while heap", "while True"), "crash"),
    "nodes compared on a tie": (
        "astar",
        edit(
            LAZY,
            "g + c, path + [t]",
            "Node(t, g=g + c), path + [t]",
            "s = path[-1]",
            "s, g = path[-1], g and g.g",
        ),
        "crash",
    ),
    "start not tested": (
        "bfs",
        edit(QUEUE, "if p.is_goal(p.start): return [p.start]", ""),
        "start-not-tested",
    ),
    "default argument": ("dfs", edit(RECURSIVE, "seen=None", "seen=set()"), "keeps-state"),
    "a global, and an error for no route": (
        "astar",
        "closed = set()"
        + edit(LAZY, "heap, closed", "heap, _", "return None", "raise ValueError('No route.')"),
        "keeps-state",
    ),
    "stack as breadth-first": ("bfs", STACK, "wrong-algorithm"),
    "queue as depth-first": ("dfs", QUEUE, "wrong-algorithm"),
    "A* as uniform cost": ("ucs", LAZY, "wrong-algorithm"),
    "A* as greedy": ("greedy", REOPENING, "wrong-algorithm"),
    "deepening as breadth-first": ("bfs", DEEPENING, "other"),
    "last successor skipped": ("bfs", edit(QUEUE, "successors(s)", "successors(s)[:-1]"), "other"),
    "costs rounded": ("ucs", edit(UCS, "g + c", "g + int(c)"), "other"),
    "does not stop at the goal": (
        "astar",
        edit(DIJKSTRA, "done, key=g.get", "done, key=lambda s: g[s] + p.h(s)"),
        "other",
    ),
    "999 for infinity": ("astar", edit(REOPENING, "math.inf", "999"), "other"),
    "only one goal": ("astar", edit(LAZY, "p.is_goal(s)", "s == p.goals[0]"), "other"),
    "two: closed early and backwards": (
        "astar",
        edit(REOPENING, *CLOSED_EARLY, *BACKWARDS),
        "other",
    ),
    "two: early test and no h": ("astar", edit(LAZY, *EARLY, F, "g + c,"), "other"),
    "two: early test and no memory": ("astar", edit(LAZY, *EARLY, *NO_MEMORY), "other"),
    "two: closed early and no h": (
        "astar",
        edit(REOPENING, *CLOSED_EARLY, " + p.h(t)", ""),
        "other",
    ),
}
"""The algorithm, the program, and the name of its fault."""
