"""The sentence that describes a step, and the phrases that algorithms share."""

import math

from explorer.search.moment import Moment
from explorer.search.run import Outcome, Run
from explorer.search.steps import Effect, Step
from explorer.search.structures.record import BACKWARD, NO_NODE
from explorer.text import Text, joined


def sentence(moment: Moment) -> Text:
    run = moment.run
    if moment.report:
        parts = run.algorithm.step_sentences(run, moment.report)
        parts += _arrival(run, moment.current)
    else:
        parts = [run.algorithm.opening(run)] if len(run.record.state) else []
    if moment.step == run.steps and (
        run.outcome is not Outcome.RUNNING or run.truncated or not parts
    ):
        parts += _ending(run)
    return joined(parts)


def _arrival(run: Run, node: int) -> list[Text]:
    record, parent = run.record, run.record.parent[node]
    if parent == NO_NODE or record.marks[node] & BACKWARD:
        return []
    return run.problem.achieved(int(record.state[parent]), int(record.state[node]))


def _ending(run: Run) -> list[Text]:
    cut = Text("The record ends here; the search went on to {steps:,} steps.", steps=run.taken)
    why = [] if run.route is None else run.algorithm.closing(run)
    why += [Text("The goal does not count as expanded.")] * run.goal_uncounted
    return [*[cut] * run.truncated, *why, run.message_text]


def formula(run: Run) -> Text:
    """What `run.f` stands for."""
    weight = run.settings.weight
    text = run.algorithm.key.formula if weight == 1 else Text("f = g + {w}·h", w=weight)
    return marked(run, "f", text)


def marked(run: Run, part: str, text: Text) -> Text:
    """Words about the run's `frontier`, `g` or `f`, with a mark if that part is inferred."""
    return Text("{text} (inferred)", text=text) if part in run.algorithm.inferred else text


def symbol(run: Run, name: str) -> str:
    """`g` or `f` as the head of a narrow column, with a question mark if it is inferred."""
    return name + "?" * (name in run.algorithm.inferred)


def caveat(run: Run) -> Text | None:
    """What was not seen but worked out, in a sentence."""
    inferred = run.algorithm.inferred
    if "frontier" in inferred:
        return Text("The frontier, the parents, g and f are inferred.")
    return Text("Inferred: {sentence}.", sentence=", ".join(inferred)) if inferred else None


def arithmetic(run: Run, node: int, step: int | None = None) -> Text:
    """A node's f, worked out; with a step, as revised by then."""
    text = _arithmetic(run, node, step)
    if "f" not in run.algorithm.inferred and "g" in run.algorithm.inferred:
        return Text("{text} (g inferred)", text=text)
    return marked(run, "f", text)


def _arithmetic(run: Run, node: int, step: int | None = None) -> Text:
    f, g, h = float(run.f(node)), float(run.g(node)), float(run.h(node))
    algorithm, weight = run.algorithm, run.settings.weight
    if step is not None and (now := float(run.f(node, step))) != f and not math.isnan(f):
        return algorithm.with_new_f(_arithmetic(run, node), now).apart(f, now)
    if algorithm.weighted and weight == 1:
        return Text("f = {g} + {h} = {f}", f=f, g=g, h=h)
    if algorithm.weighted:
        return Text("f = {g} + {w}·{h} = {f}", f=f, g=g, h=h, w=weight)
    if algorithm.informed:
        return Text("h = {h}", h=h)
    return Text("g = {g}", g=g) if algorithm.uses_cost else Text("depth {depth}", depth=f)


def only_start(run: Run) -> Text:
    start, why = run.label(0), arithmetic(run, 0)
    return Text("The frontier holds only the start, {start}: {why}.", start=start, why=why)


def backing_up(run: Run, step: Step) -> list[Text]:
    if not step.backed_up:
        return []
    parent = run.label(run.record.parent[step.node])
    return [Text("Backed up {count} to {node}.", count=step.backed_up, node=parent)]


def effects(step: Step, inferred: bool = False) -> Text:
    """What came of taking the node."""
    if step.is_goal:
        return Text("It is the goal.")
    if not step.successors:
        return Text("It adds nothing.")
    counts = Text("Added {count}", count=step.count(Effect.ADDED))
    if count := step.count(Effect.IMPROVED):
        counts = Text("{before}, improved {count}", before=counts, count=count)
    if count := step.count(Effect.REOPENED):
        counts = Text("{before}, reopened {count}", before=counts, count=count)
    if count := sum(successor.skipped for successor in step.successors):
        counts = Text("{before}, skipped {count}", before=counts, count=count)
    return Text(
        "{effects}.", effects=Text("{text} (inferred)", text=counts) if inferred else counts
    )


def generated_goal(run: Run) -> list[Text]:
    early = run.settings.goal_test == "generation" and run.moves
    return [Text("The goal was generated, which ends the search.")] if early else []


def comparison(run: Run, step: int, node: int) -> Text:
    """A node's f beside that of the one which a step took instead."""
    taken = run.record.taken[step]
    return Text(
        "Not {node}: it has {own}, but {other} has {its}.",
        node=run.label(node),
        own=arithmetic(run, node, step - 1),
        other=run.label(taken),
        its=arithmetic(run, taken, step - 1),
    ).apart(float(run.f(node, step - 1)), float(run.f(taken, step - 1)))
