"""Names for a route search and for its conventions."""

from collections.abc import Mapping, Sequence
from typing import Any

from explorer.search.algorithms.catalogue import ALGORITHMS, FAMILIES
from explorer.search.choices import heuristics
from explorer.search.run import Outcome, Run
from explorer.search.settings import PARAMETERS, Settings
from explorer.text import Text
from ui.text import grouped, number, say, tr
from ui.toolkit.widgets.controls import Heading

TITLES: dict[str, dict[object, Text]] = {
    "ties": {
        "fifo": Text("First in, first out"),
        "lifo": Text("Last in, first out"),
        "low-h": Text("Lower h first"),
        "random": Text("At random"),
        "straight": Text("Straight moves first"),
        "lowest": Text("Lowest on the map first"),
        "name": Text("By name"),
    },
    "successors": {
        "default": Text("The usual order"),
        "reverse": Text("The reverse order"),
        "clockwise": Text("Clockwise from up"),
        "anticlockwise": Text("Anticlockwise from up"),
        "name": Text("By name"),
        "cheapest": Text("Cheapest move first"),
        "random": Text("In random order"),
    },
    "goal_test": {
        "expansion": Text("When a node is taken"),
        "generation": Text("When a node is generated"),
    },
    "count_goal": {True: Text("Counts as expanded"), False: Text("Does not count as expanded")},
    "duplicates": {
        "all": Text("Skip all (graph search)"),
        "path": Text("Skip those on the path"),
        "parent": Text("Skip only the parent"),
        "none": Text("Skip none (tree search)"),
    },
    "reopen": {True: Text("Reopen on a cheaper route"), False: Text("Never reopen")},
}
NAMES = {
    "ties": Text("Ties"),
    "successors": Text("Successors"),
    "goal_test": Text("Goal test"),
    "count_goal": Text("The goal"),
    "duplicates": Text("Repeated states"),
    "reopen": Text("Expanded states"),
    "max_nodes": Text("Budget of nodes"),
}


def by_family(titles: Mapping[str, str]) -> dict[Any, str]:
    """Algorithms' titles, each under its family's heading. Those of no family come first."""
    listed: dict[Any, str] = {name: titles[name] for name in titles if name not in ALGORITHMS}
    for family, members in FAMILIES.items():
        if offered := {name: titles[name] for name in members if name in titles}:
            listed[Heading(str(family))] = say(family)
            listed |= offered
    return listed


def without_route(run: Run) -> str | None:
    """In a word, how a run ended without a route, if it did."""
    return {
        Outcome.NO_PATH: tr("no path"),
        Outcome.LIMIT: tr("cut off") if run.cut_off else tr("budget"),
        Outcome.CANCELLED: tr("cancelled"),
    }.get(run.outcome)


def parameter_value(settings: Settings, name: str) -> str:
    value = getattr(settings, name)
    return "∞" if name == "bound" and not value else grouped(value)


def search_title(run: Run, among: Sequence[Run] = (), in_full: bool = False) -> str:
    """The algorithm, with whatever sets this search apart from its defaults and its namesakes."""
    settings, parts = run.settings, [say(run.algorithm.title)]
    offered = heuristics(run.problem)
    namesakes = [other.settings for other in among if other.algorithm == run.algorithm]
    unusual = any(each.heuristic != next(iter(offered)) for each in (settings, *namesakes))
    if run.algorithm.informed and (in_full or unusual):
        parts.append(say(offered[str(settings.heuristic)]))
    if settings.weight != 1:
        parts.append(f"w = {number(settings.weight)}")
    others = Settings(), *namesakes
    for name, parameter in PARAMETERS.items():
        value = getattr(settings, name)
        defines = name == "limit" and run.algorithm.limits_depth
        if defines or any(getattr(other, name) != value for other in others):
            parts.append(f"{say(parameter.title).lower()} {parameter_value(settings, name)}")
    twins = [
        s for s in namesakes if (s.heuristic, s.weight) == (settings.heuristic, settings.weight)
    ]
    for name, titles in TITLES.items():
        value = getattr(settings, name)
        if any(getattr(other, name) != value for other in twins):
            parts.append(say(titles[value]) if value in titles else str(value))
    return ", ".join(parts)
