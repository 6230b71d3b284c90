"""For each lesson, a function of its scenes that yields each scene's figures, in order.

The figures of the lesson's title and summary go before those of its first scene. What a note
claims in words is asserted on the way.
"""

from dataclasses import replace

import numpy as np

from explorer import check, solve, walk
from explorer.analysis.experiment import experiment
from explorer.analysis.verdict import Cause
from explorer.domains.world.moment import WalkMoment
from explorer.domains.world.verdict import verdict as walk_verdict
from explorer.folders import RESOURCES
from explorer.formats.graphs.text.typed_graph import write_lines
from explorer.games.alternatives import alternatives
from explorer.games.hidden import battleship, dominoes
from explorer.games.hidden.battleship.shot_map import HIT_WEIGHT
from explorer.games.hidden.dominoes.strategy import SAMPLES
from explorer.games.hidden.levels import Level
from explorer.games.structures.rules import WIN
from tests.teaching.lessons.shown import cited


def algorithms(*scenes):
    return [run.settings.algorithm for scene in scenes for run in scene.runs]


def uninformed(opening, bfs, dfs, ucs, deepening, closing):
    assert algorithms(bfs, dfs, ucs, deepening) == ["bfs", "dfs", "ucs", "iddfs"]
    yield ()
    assert bfs.run.path == ["S", "C", "G"] and bfs.run.cost > ucs.run.cost
    yield bfs.run.moves, bfs.run.cost
    assert dfs.taken == list("SADEFG") and dfs.waiting == ["B", "C"]
    assert dfs.run.moves > bfs.run.moves and dfs.run.cost > ucs.run.cost
    yield dfs.run.moves, dfs.run.cost
    assert ucs.verdict.optimal and ucs.taken[-4:] == list("FDCG")
    yield bfs.g("C"), ucs.g("C"), ucs.run.cost, ucs.run.moves
    assert deepening.run.path == bfs.run.path
    yield [each.bound for each in deepening.run.rounds]
    yield ()


def three_keys(loop, ucs, greedy, astar, dial):
    keys = len({scene.run.algorithm.key for scene in (ucs, greedy, astar)})
    yield (keys,)
    assert algorithms(ucs, greedy, astar) == ["ucs", "greedy", "astar"]
    assert ucs.verdict.optimal and astar.verdict.optimal
    yield ucs.run.cost, ucs.run.expanded, ucs.run.problem.state_count
    yield greedy.run.expanded, greedy.run.cost
    yield astar.run.cost, astar.run.expanded, ucs.run.expanded
    _, one, three, _ = dial.runs
    assert not three.optimal
    yield keys, cited(0), one.settings.weight, three.settings.weight, three.expanded, three.cost


def road_to_bucharest(start, out, close, sight, fall, end, rivals):
    assert start.audit.admissible
    yield start.g("Arad"), start.h("Arad")
    assert out.waiting[0] == "Sibiu" and min(out.waiting, key=out.g) == "Zerind"
    sibiu = out.g("Sibiu"), out.h("Sibiu"), out.f("Sibiu")
    yield len(out.waiting), out.g("Zerind"), out.f("Zerind"), *sibiu
    pair = "Fagaras", "Rimnicu Vilcea"
    yield *map(close.h, pair), *map(close.f, pair)
    assert sight.taken[-1] == "Fagaras" and sight.waiting[0] == "Pitesti"
    yield sight.f("Bucharest"), sight.f("Pitesti")
    assert fall.taken[-1] == "Pitesti" and fall.waiting[0] == "Bucharest"
    yield fall.g("Bucharest"), sight.g("Bucharest")
    assert min(map(end.f, end.waiting)) > end.run.cost
    yield len(end.taken), *map(end.f, end.taken)
    greedy, ucs = rivals.runs
    assert algorithms(rivals) == ["greedy", "ucs"]
    yield greedy.expanded, greedy.cost, ucs.cost, ucs.expanded, end.run.expanded


def greedy_trap(door, greedy, astar, loop, ever, cure):
    yield door.h(door.taken[0]), door.h(door.taken[-1])
    yield greedy.run.expanded, greedy.run.cost, greedy.verdict.optimum
    assert door.taken[-1] in astar.taken
    yield astar.run.expanded, astar.run.cost
    assert loop.taken == ["Iasi", "Neamt"] and loop.waiting == ["Iasi", "Vaslui"]
    yield ()
    assert set(map(ever.run.label, ever.run.record.taken[1:])) == {"Iasi", "Neamt"}
    assert ever.run.outcome == "limit"
    yield (ever.run.problem.state_count,)
    assert cure.taken[:3] == ["Iasi", "Neamt", "Vaslui"] and cure.moment.solved
    assert cure.taken.count("Neamt") == 1 and cure.h("Vaslui") > cure.h("Iasi")
    yield ()


def early_goal_test(before, wrong, queued, right):
    assert before.waiting[0] == "Fagaras"
    yield ()
    assert wrong.verdict.blame.cause is Cause.GOAL_TEST and "Pitesti" in wrong.waiting
    yield wrong.run.cost, wrong.verdict.optimum, wrong.f("Pitesti")
    yield queued.f("Bucharest"), queued.f("Pitesti")
    yield right.run.cost, right.run.expanded - wrong.run.expanded


def why_optimal(waits, priced, worse, end, broken):
    assert waits.argument.holds and priced.argument.holds and end.argument.holds
    yield (waits.proof.optimum,)
    assert priced.argument.node == priced.node("B")
    yield priced.g("B"), priced.h("B"), priced.f("B"), priced.proof.optimum
    assert worse.argument.node == worse.node("E") and worse.waiting[0] == "E"
    yield worse.f("G"), worse.f("E")
    assert end.taken[-2:] == ["E", "G"]
    yield (end.g("G"),)
    assert broken.run.f(broken.argument.node) > broken.proof.optimum
    yield broken.run.settings.weight, broken.run.cost


def idastar_memory(astar, first, rounds, path, roads):
    yield astar.run.cost, astar.run.expanded, len(astar.moment.frontier)
    one, two, *_ = first.run.rounds
    assert first.moment.step == two.steps_before and one.bound == first.run.h(0)
    yield one.bound, two.steps_before, two.bound
    yield [each.bound for each in rounds.run.rounds]
    yield path.run.peak_frontier, path.run.expanded
    astar_there = roads.but(algorithm="astar").run
    yield len(roads.run.rounds), roads.run.expanded, astar_there.expanded


def many_goals(any_one, blind, farthest, summed, tree):
    grid, nearest = blind.run.problem, any_one.run
    assert nearest.optimal and not nearest.problem.visits
    yield len(grid.goals), nearest.cost, nearest.expanded
    assert blind.verdict.optimal and len(set(blind.run.path)) < len(blind.run.path)
    yield nearest.problem.state_count, grid.state_count, blind.run.expanded, blind.run.cost
    assert farthest.audit.consistent and farthest.verdict.optimal
    yield farthest.run.h(0), farthest.run.cost, farthest.run.expanded
    yield summed.audit.overestimates, summed.run.cost, blind.run.cost
    assert tree.audit.consistent and tree.verdict.optimal
    yield tree.run.h(0), tree.run.cost, tree.run.expanded


def memory_bounded(limited, idastar, rbfs, bounded, beam):
    deeper = limited.but(limit=limited.run.settings.limit + 1).run
    assert limited.run.cut_off
    yield limited.run.settings.limit, deeper.settings.limit, deeper.cost
    run, astar = idastar.run, idastar.but(algorithm="astar").run
    assert run.optimal
    yield run.cost, run.peak_frontier, len(run.rounds), run.expanded, astar.expanded
    run, node = rbfs.run, rbfs.run.record.taken[3]
    assert rbfs.taken[2:5] == ["Rimnicu Vilcea", "Fagaras", "Rimnicu Vilcea"]
    yield run.f(node), run.f(node, 4), run.cost, run.expanded
    (first, second), every = bounded.run.better_routes, bounded.but(algorithm="every-route").run
    yield (
        first.cost,
        first.cost,
        second.cost,
        bounded.run.expanded,
        every.routes_found,
        every.expanded,
    )
    wider = beam.but(width=beam.run.settings.width + 1)
    assert "Rimnicu Vilcea" in set(map(beam.run.label, beam.moment.given_up)) & set(astar.path)
    assert "Rimnicu Vilcea" in wider.taken and wider.run.cost == beam.run.cost
    yield beam.run.settings.width, beam.run.cost


def guided_depth_first(start, wall, ties, tunnel, opened):
    grid = start.run.problem
    around = "0,2", "1,2", "1,3", "1,4", "0,4"
    assert start.run.settings.heuristic == "chebyshev"
    yield grid.moves, start.g("1,2"), len(start.waiting), *map(start.h, around)
    yield wall.run.moves, wall.verdict.optimum
    assert [run.settings.ties for run in ties.runs] == ["straight", "lowest"]
    yield (ties.runs[1].moves,)
    assert tunnel.run.route
    yield (tunnel.moment.report.backed_up,)
    assert np.count_nonzero(opened.run.problem.cells != tunnel.run.problem.cells) == 1
    yield (opened.run.moves,)


def history(dijkstra, traverser, shakey, dial, proofs, korf):
    assert algorithms(dijkstra, traverser, shakey, korf) == ["ucs", "greedy", "astar", "idastar"]
    yield cited(1959), dijkstra.run.expanded
    yield cited(1966), traverser.run.cost, traverser.verdict.optimum
    yield cited(1968), shakey.run.cost, shakey.run.expanded
    yield (cited(1970),)
    assert proofs.audit.consistent
    yield cited(1972), cited(1985), cited(1972), cited(1985)
    assert korf.verdict.optimal
    yield cited(1985), korf.run.cost, korf.run.peak_frontier


def inflated_heuristic(honest, accident, red, blamed, weight_effect):
    assert honest.audit.admissible and honest.audit.consistent
    yield honest.audit.states, honest.run.cost
    run = accident.run
    yield run.settings.weight, run.expanded, honest.run.expanded, run.cost, honest.run.cost
    yield red.audit.overestimates, red.audit.states
    cell, state = blamed.scene.view["selected"], blamed.verdict.blame.state
    assert run.problem.label(state) == cell and cell in blamed.waiting
    [place] = blamed.audit.places(np.array([state]))
    yield *run.problem.xy(state), blamed.audit.h_star[place], blamed.audit.h[place]
    yield (
        weight_effect.run.settings.weight,
        weight_effect.run.cost,
        honest.run.expanded,
        weight_effect.run.expanded,
    )


def inconsistent_heuristic(jumpy, soon, again, end, closed):
    assert jumpy.audit.admissible and jumpy.audit.inconsistent_moves == 1
    yield again.h("B") - again.h("A"), again.g("A") - again.g("B")
    assert soon.taken[-1] == "A"
    yield soon.f("B"), soon.g("A")
    assert "A" in again.taken and again.waiting[0] == "A"
    yield (again.g("A"),)
    assert end.verdict.optimal and end.run.reopened == 1
    yield *end.run.f(end.moment.expanded), end.run.cost
    assert closed.verdict.blame.cause is Cause.NO_REOPENING
    yield closed.run.cost, closed.verdict.optimum


def dominance(first, second, audited, both, depths):
    assert [scene.run.settings.heuristic for scene in (first, second)] == ["misplaced", "manhattan"]
    yield first.run.h(0), first.run.cost
    yield second.run.h(0), second.run.cost
    assert audited.dominance.winner is audited.audit
    yield (audited.audit.states,)
    assert both.runs[0].cost == both.runs[1].cost
    yield both.runs[0].cost, *(run.expanded for run in both.runs)
    misplaced, manhattan = experiment(depths=[28], boards=int(depths.scene.view["boards"]))
    yield manhattan.depth, misplaced.branching_factor, manhattan.branching_factor, manhattan.ratio


def relaxation(*scenes):
    real, no_blank, no_rules, audited, conflict, both = scenes
    yield sum(each.scene.title.endswith("?") for each in scenes), real.relaxed.value
    assert (no_blank.relaxed.heuristic, no_rules.relaxed.heuristic) == ("manhattan", "misplaced")
    yield (no_blank.relaxed.value,)
    yield (no_rules.relaxed.value,)
    assert audited.audit.consistent
    yield (audited.audit.states,)
    assert conflict.dominance.winner is conflict.audit
    yield ()
    yield [run.expanded for run in both.runs]


def perfect_heuristic(nothing, everything, busy, straight):
    ucs = nothing.but(algorithm="ucs")
    assert nothing.taken == ucs.taken
    yield nothing.run.h(0), nothing.run.expanded
    yield everything.run.h(0), everything.but(heuristic="manhattan").run.h(0)
    [f] = set(busy.run.f(busy.moment.expanded).tolist())
    yield f, busy.run.expanded
    assert list(straight.moment.expanded_states) == list(straight.run.route_states)
    yield straight.run.expanded, straight.run.moves


def minimax(answers, rising, best, limit, price):
    leaves = answers.values(answers.child(0))
    yield max(leaves), min(leaves)
    yield rising.values()
    yield len(best.values()), *best.values(), best.record.value
    weights = {term.key: term.weight for term in limit.game.terms}
    assert min(weights["corners"], weights["mobility"]) >= 10 * weights["discs"]
    yield (limit.record.depth,)
    record = price.record
    assert 0.8 < record.leaves ** (1 / record.depth) / len(price.values()) < 1.2
    yield len(price.values()), record.depth, record.nodes, cited(35), cited(80)


def alpha_beta(floor, cut, same, worst, best, real, ordered):
    yield (floor.state(floor.child(1)).alpha,)
    node = cut.child(1)
    assert [cut.state(leaf).cut for leaf in cut.record.children(node)] == [False, True, True]
    yield *cut.values(node), cut.state(node).alpha, cut.state(node).value
    plain = same.searched(algorithm="minimax")
    assert plain.value == same.record.value
    yield plain.value, same.record.leaves, plain.leaves, same.values(same.child(2))[-1]
    trees = [sorted(map(sorted, each.scene.subject.tree)) for each in (same, worst, best)]
    assert trees[0] == trees[1] == trees[2] and worst.record.leaves == plain.leaves
    yield (worst.record.leaves,)
    yield best.record.leaves, cited(2), cited(2)
    record, rival = real.record, real.rival
    assert (record.value, record.move) == (rival.value, rival.move)
    yield record.depth, rival.nodes, record.nodes, record.value
    yield ordered.rival.nodes, ordered.record.nodes, ordered.record.value


def deepening(one, two, rounds, cheap, quiet):
    assert one.record.move.taken and not two.record.move.taken
    yield one.record.depth, one.record.move.name
    yield two.record.depth, two.record.move.name, two.record.nodes, one.record.nodes
    *early, last = rounds.record.rounds
    moves = dict.fromkeys(each.line[0].name for each in early)
    yield *(each.depth for each in early), *moves, last.depth, last.line[0].name
    nodes = [each.nodes for each in cheap.record.rounds]
    assert all(nodes[depth] > 3 * sum(nodes[:depth]) for depth in range(len(nodes)))
    yield (100 * nodes[-1] / sum(nodes),)
    assert not quiet.record.move.taken
    yield quiet.record.depth, quiet.record.nodes


def solved_game(every, corners, slip, less):
    record, game = every.record, every.game
    assert record.solved
    yield len(record.by_ply) - 1, record.leaves, record.nodes, record.value
    replies = [corners.record.move_to(node).name for node in corners.record.children(0)]
    values = dict(zip(replies, corners.values(), strict=True))
    draws = [reply for reply in replies if values[reply] == 0]
    assert sorted(draws) == ["a1", "a3", "c1", "c3"]
    yield len(replies), len(draws), sum(value < 0 for value in values.values())
    yield ((WIN - slip.record.value + 1) / 2,)
    seen, level = 0, [game.start()]
    while level:
        seen += len(level)
        after = [game.play(p, move) for p in level if not game.outcome(p) for move in game.moves(p)]
        level = list({game.format(position): position for position in after}.values())
    plain = less.searched(ordering=False, table=False)
    assert less.record.value == plain.value == 0
    yield seen, plain.nodes, less.record.nodes, cited(2007)


def counting_ships(start, misses, hit, line, three, many):
    hunt = start.subject.played()

    def aim(scene):
        reasoning = hunt.reasoning(scene.step)
        x, y = reasoning.choice
        assert battleship.square_name((x, y)) == scene.view["square"]
        return scene.view["square"], reasoning.weights[y, x]

    yield hunt.reasoning(0).counts[0, 0], *aim(start)
    shots = hunt.view(hunt.steps).shots
    yield sum(not shot.hit for shot in shots[: misses.step]), *reversed(aim(misses))
    assert shots[hit.step - 1].hit
    yield HIT_WEIGHT, battleship.square_name(shots[hit.step - 1].square), *aim(hit)
    yield *aim(line), next(number for number, shot in enumerate(shots, 1) if shot.sunk)
    *others, hard = battleship.compare(three.subject.fleet, three.subject.seed)
    assert hard.steps == three.step < min(other.steps for other in others)
    yield 1 + len(others), hard.steps
    games = int(many.view["games"])
    yield games, *(battleship.distribution(level, games).mean for level in battleship.LEVELS)


def sampling_hands(knows, thumb, draw, imagine, match):
    played = knows.subject.current.play_on()
    assert played.players == (Level.HARD, Level.EXPERT)
    view = played.view(knows.step, 0)
    yield len(view.unseen), view.opponent, view.boneyard
    best, second, *_ = played.reasoning(thumb.step).options
    yield str(best.move.tile), best.score, second.score
    line, view = played.view(draw.step - 1, 1).line, played.view(draw.step, 1)
    [end] = {line[0].left, line[-1].right}
    ruled_out = set(view.unseen) - set(view.possible)
    assert ruled_out and ruled_out == {tile for tile in view.unseen if end in tile}
    yield end, end
    best, second, *_ = played.reasoning(imagine.step).options
    yield SAMPLES, str(best.move.tile), 100 * best.score, 100 * second.score
    *levels, rounds = match.view["matches"].split()
    tally = dominoes.match(tuple(map(Level, levels)), int(rounds))
    yield tally.games, 100 * tally.rate(0)


def moving_world(again, door, fog, line, pocket, four):
    def walked(scene, lane=0):
        chosen = scene.searches[lane]
        whole = walk(scene.subject, algorithm=chosen.algorithm, heuristic=chosen.heuristic)
        return WalkMoment(whole, min(scene.step, whole.steps))

    totals = walked(again).tick.totals
    assert totals.expanded > 3 * again.subject.grid.state_count
    yield again.step, totals.searches, totals.expanded
    search, grid = walked(door).tick.search, door.subject.grid
    assert len(search.states) < grid.state_count / 2
    yield (search.cost / grid.unit,)
    assert (13, 4) in walked(fog).walk.path
    yield walked(fog).distance, walk_verdict(walked(fog).walk).still_cost
    learner, dip = walked(line), line.subject.grid.state(np.array([2, 3]), 0)
    assert [x for x, _ in learner.walk.path[:5]] == [2, 3, 2, 3, 4]
    yield *set(line.subject.h[0][2:4]), *set(learner.numbers(dip)["h"])
    stale, grid = walked(pocket), pocket.subject.grid
    opened = replace(grid, cells=stale.cells, start=(3, 2))
    [h] = stale.numbers(np.array([opened.start_state]))["h"]
    yield len(stale.outdated), h, solve(opened).cost
    walks = [walked(four, lane).walk for lane in range(4)]
    distances = [each.distance for each in walks]
    assert (min(distances), max(distances)) == (distances[0], distances[-1])
    yield *(each.expanded for each in walks), distances[-1], distances[0]


def own_search(calls, starter, bug, smallest, turn):
    def offered(scene):
        file = RESOURCES / "python" / scene.scene.view["code"]
        return file, solve(scene.run.problem, algorithm=str(file))

    yield ()
    assert offered(starter)[1].path == starter.run.path
    yield starter.run.moves, starter.run.cost
    file, wrong = offered(bug)
    agree = wrong.taken_states[1 : bug.run.steps + 1] == bug.run.taken_states[1:]
    assert bug.taken[-1] == "Bucharest" and list(agree).index(False) == bug.run.steps - 1
    yield agree.sum(), bug.run.cost, wrong.cost
    report = check(file, "astar")
    assert report.fault == "closed-when-generated"
    assert write_lines(report.graph) == write_lines(smallest.run.problem)
    yield report.got["cost"], smallest.run.cost
    yield ()


def chance(dice, careless, first, bonus, centre, greedy):
    record, gamble = dice.record, dice.child(0)
    outcomes = [(record.probability[n], dice.state(n).value) for n in record.children(gamble)]
    assert min(dice.values(dice.child(1))) > min(dice.values(gamble))
    yield *outcomes[0], *outcomes[1], *dice.values()
    cautious = careless.rival
    assert (careless.record.move.name, cautious.move.name) == ("3", "1")
    yield *careless.values(), cautious.value, alternatives(cautious)[-1].value
    yield (first.record.playout(first.scene.step).result,)
    record = bonus.record
    chosen = record.selected(bonus.scene.step)
    [winner] = [each for each in record.candidates(0, bonus.scene.step) if each.mean == 1]
    assert (winner.visits, chosen.visits) == (2, 1)
    names = [record.move_to(each.node).name for each in (winner, chosen)]
    yield names[0], winner.bound, names[1], chosen.bound
    best = alternatives(centre.record)[0]
    assert best.move.name == greedy.record.move.name == "4"
    yield centre.record.leaves, best.visits, best.value
    stuck = greedy.rival
    [middle] = [each for each in alternatives(stuck) if each.move == best.move]
    assert middle.value == 0
    yield (
        middle.move.name,
        middle.visits,
        stuck.move.name,
        alternatives(stuck)[0].visits,
        stuck.leaves,
    )
