"""Which lines of pseudocode a step runs, and the lines and phases that algorithms share."""

from explorer.search.moment import Moment
from explorer.search.run import Run
from explorer.search.sentences import arithmetic
from explorer.search.settings import Settings
from explorer.search.steps import CodeLine, Effect, Phase, Step, Successor
from explorer.text import Text


def phases(moment: Moment) -> list[Phase]:
    """Step 0 has none."""
    run, step = moment.run, moment.report
    if step is None:
        return []
    found = run.algorithm.phases(run, step)
    if (ending := closing_line(moment)) and not (step.is_goal and ending == "test"):
        found.append(Phase(ending, len(step.successors), run.message_text))
    return found


def closing_line(moment: Moment) -> str | None:
    """The line at which the search ends, if it does with this step."""
    run = moment.run
    last = moment.step == run.steps and not run.truncated
    solved = "fail" if run.better_routes else "test"  # The last line returns the best, if any.
    cut_off = "fail" if run.settings.bound else "cut"
    lines = {"solved": solved, "no-path": "fail", "limit": cut_off if run.cut_off else None}
    return lines.get(run.outcome) if last else None


def tree_search_lines(settings: Settings) -> list[CodeLine]:
    skip = {
        "path": Text("if it is on the path: skip it"),
        "parent": Text("if it is the parent: skip it"),
    }.get(str(settings.duplicates))
    return [CodeLine("skip", 2, skip)] if skip else []


def expansion_phases(run: Run, step: Step) -> list[Phase]:
    """The goal test, and then each successor."""
    node, lines = run.label(step.node), {line.name for line in run.algorithm.listing(run.settings)}
    found = []
    if step.is_goal:
        found.append(Phase("test", 0, Text("{node} is the goal.", node=node)))
    elif run.settings.goal_test == "expansion" and not run.algorithm.two_sided:
        found.append(Phase("test", 0, Text("{node} is not the goal.", node=node)))
    for made, successor in enumerate(step.successors, 1):
        line, sentence = _effect(run, step.number, successor)
        # Where two ways to be skipped share a line, it is whichever of them is listed.
        line = next(name for name in (line, "skip", "closed") if name in lines)
        found.append(Phase(line, made, sentence))
    return found


def _effect(run: Run, step: int, successor: Successor) -> tuple[str, Text]:
    node, g = run.problem.label(successor.state), successor.g
    why = None if successor.skipped else arithmetic(run, successor.node, step)
    old = float(run.g(successor.earlier)) if successor.earlier >= 0 else None
    values = {"node": node, "g": g, "old": old, "why": why}
    by_depth, both = run.algorithm.by_depth, (g, g if old is None else old)
    match successor.effect:
        case Effect.ADDED:
            return "add", Text("{node} is added: {why}.", **values)
        case Effect.CUT if not run.rounds:
            return "cut", Text("{node} is cut off: {why}, which cannot beat the bound.", **values)
        case Effect.CUT:
            text = Text("{node} is cut off: {why}, over the bound.", **values)
            bound = run.rounds[run.round_index(run.record.entered[successor.node])].bound
            return "cut", text.apart(bound, float(run.f(successor.node)))
        case Effect.IMPROVED if by_depth:
            return "improve", Text("{node} was waiting, and now waits deeper: {why}.", **values)
        case Effect.IMPROVED:
            text = Text("{node} is improved: its g falls from {old} to {g}.", **values)
            return "improve", text.apart(*both)
        case Effect.REOPENED:
            text = Text("{node} is reopened: its g falls from {old} to {g}.", **values)
            return "reopen", text.apart(*both)
        case Effect.WAITING if by_depth:
            return "skip", Text("{node} is skipped: it is waiting already.", **values)
        case Effect.WAITING:
            return "skip", Text("{node} is skipped: g = {g} does not beat {old}.", **values)
        case Effect.EXPANDED:
            return "closed", Text("{node} is skipped: it has been expanded already.", **values)
        case Effect.NOT_REOPENED:
            return "closed", Text(
                "{node} is skipped although g = {g} beats {old}: nothing is reopened.", **values
            ).apart(*both)
        case Effect.REPEATED:
            return "skip", Text("{node} is skipped: the path has just come through it.", **values)
        case Effect.SKIPPED:
            return "skip", Text("{node} is skipped, with g = {g}.", **values)
