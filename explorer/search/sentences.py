"""One plain account of each step: what it did, and why."""

from explorer.search.algorithms.catalogue import Key, Loop
from explorer.search.moment import Moment
from explorer.search.run import Outcome, Round, Run
from explorer.search.steps import Fate, Step
from explorer.search.structures.record import BACKWARD, NO_NODE
from explorer.text import Text, joined

SKIPPED = Fate.WAITING, Fate.EXPANDED, Fate.NOT_REOPENED, Fate.REPEATED


def sentence(moment: Moment) -> Text:
    run = moment.run
    parts = _opening(run) if moment.report is None else _account(run, moment.report)
    if moment.step == run.steps and (
        run.outcome is not Outcome.RUNNING or run.truncated or not parts
    ):
        parts += _ending(run)
    return joined(parts)


def formula(run: Run) -> Text:
    """What `run.f` stands for."""
    algorithm, weight = run.algorithm, run.settings.weight
    if algorithm.guided:
        return Text("deepest first, then f = h")
    if algorithm.weighted:
        return Text("f = g + h") if weight == 1 else Text("f = g + {w}·h", w=weight)
    return {
        Key.G: Text("f = g"),
        Key.H: Text("f = h"),
        Key.DEPTH: Text("f = depth"),
        Key.HEIGHT: Text("f = depth, the greatest first"),
    }[algorithm.key]


def arithmetic(run: Run, node: int) -> Text:
    """A node's f, worked out."""
    f, g, h = float(run.f(node)), float(run.g(node)), float(run.h(node))
    algorithm, weight = run.algorithm, run.settings.weight
    if algorithm.weighted and weight == 1:
        return Text("f = {g} + {h} = {f}", f=f, g=g, h=h)
    if algorithm.weighted:
        return Text("f = {g} + {w}·{h} = {f}", f=f, g=g, h=h, w=weight)
    if algorithm.informed:
        return Text("h = {h}", h=h)
    return Text("g = {g}", g=g) if algorithm.minds_cost else Text("depth {depth}", depth=f)


def _opening(run: Run) -> list[Text]:
    if not len(run.record.state):
        return []
    if run.algorithm.loop is Loop.BIDIRECTIONAL:
        return [Text("One search waits at the start, and another at the goal.")]
    start, why = run.label(0), arithmetic(run, 0)
    return [Text("The frontier holds only the start, {start}: {why}.", start=start, why=why)]


def _account(run: Run, step: Step) -> list[Text]:
    if run.algorithm.loop is Loop.DEEPENING:
        return _deepening_account(run, step)
    parts = []
    if run.algorithm.key is Key.HEIGHT:
        parts += _backing_up(run, step)
    if run.algorithm.loop is Loop.BIDIRECTIONAL:
        backward = run.record.marks[step.node] & BACKWARD
        parts.append(Text("From the goal:") if backward else Text("From the start:"))
    parts.append(choice(run, step))
    parts.append(Text("It is the goal.") if step.is_goal else _effects(step))
    return parts


def _backing_up(run: Run, step: Step) -> list[Text]:
    if not step.backed_up:
        return []
    parent = run.label(run.record.parent[step.node])
    return [Text("Backed up {count} to {node}.", count=step.backed_up, node=parent)]


def choice(run: Run, step: Step) -> Text:
    values = {"node": run.label(step.node), "why": arithmetic(run, step.node)}
    if run.algorithm.guided:
        reason = Text("the lowest of the deepest")
    else:
        by_depth = {Key.DEPTH: Text("the front of the queue"), Key.HEIGHT: Text("the deepest")}
        reason = by_depth.get(run.algorithm.key, Text("the lowest"))
    # A tie says that a node which still waits has the same f, and the student is asked for that.
    if step.tied == 1 or run.secret_after is not None:
        return Text("Took {node}: {why}, {reason}.", reason=reason, **values)
    rule = {
        "fifo": Text("first in of {count} tied", count=step.tied),
        "lifo": Text("last in of {count} tied", count=step.tied),
        "low-h": Text("lowest h of {count} tied", count=step.tied),
        "straight": Text("{count} tied, and straight moves go first", count=step.tied),
        "lowest": Text("lowest on the map of {count} tied", count=step.tied),
        "name": Text("first by name of {count} tied", count=step.tied),
    }[run.settings.ties]
    if run.settings.ties == "low-h" and run.algorithm.by_depth:
        rule = Text("first in of {count} tied", count=step.tied)  # These all have the same h.
    if step.number <= len(run.settings.picks):
        rule = Text("chosen from {count} tied", count=step.tied)
    return Text("Took {node}: {why}, {reason}; {rule}.", reason=reason, rule=rule, **values)


def _effects(step: Step) -> Text:
    if not step.successors:
        return Text("It adds nothing.")
    effects = Text("Added {count}", count=step.count(Fate.ADDED))
    if count := step.count(Fate.IMPROVED):
        effects = Text("{before}, improved {count}", before=effects, count=count)
    if count := step.count(Fate.REOPENED):
        effects = Text("{before}, reopened {count}", before=effects, count=count)
    if count := step.count(*SKIPPED):
        effects = Text("{before}, skipped {count}", before=effects, count=count)
    return Text("{effects}.", effects=effects)


def _deepening_account(run: Run, step: Step) -> list[Text]:
    index = run.round_index(step.number)
    this, parts = run.rounds[index], _backing_up(run, step)
    values = {"node": run.label(step.node), "why": arithmetic(run, step.node), "bound": this.bound}
    if run.record.parent[step.node] == NO_NODE:
        parts.append(Text("Round {number} begins.", number=index + 1))
    if run.algorithm.informed:
        parts.append(Text("Took {node}: {why}, within the bound of {bound}.", **values))
    else:
        parts.append(Text("Took {node}: {why}, within the limit of {bound}.", **values))
    if step.is_goal:
        parts.append(Text("It is the goal."))
    if count := step.count(Fate.CUT):
        parts.append(Text("Cut off {count} over the bound.", count=count))
    if this.next_bound is not None and run.rounds[index + 1].steps_before == step.number:
        parts.append(next_round(this))
        return [part.apart(this.bound, this.next_bound) for part in parts]
    return parts


def next_round(ended: Round) -> Text:
    assert ended.next_bound is not None
    text = Text("The round is over; the next goes up to {bound}.", bound=ended.next_bound)
    return text.apart(ended.bound, ended.next_bound)


def _ending(run: Run) -> list[Text]:
    parts = []
    if run.truncated:
        parts.append(
            Text("The record ends here; the search went on to {steps:,} steps.", steps=run.expanded)
        )
    if run.route is not None and run.meeting:
        node = run.label(run.meeting[0])
        if run.settings.goal_test == "generation":
            parts.append(Text("The sides first meet at {node}.", node=node))
        else:
            parts.append(Text("No waiting node can beat the meeting at {node}.", node=node))
    elif run.route is not None and run.settings.goal_test == "generation" and run.moves:
        parts.append(Text("The goal was generated, which ends the search."))
    return [*parts, run.message_text]
