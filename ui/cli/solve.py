"""`solve`: run one search and report it."""

import json
import math
from typing import Annotated

import typer

from explorer import api
from explorer.analysis.breakpoints import run_until
from explorer.analysis.verdict import verdict
from explorer.domains.python.faults import shown
from explorer.search.reported import Reported
from explorer.search.run import Run
from explorer.search.sentences import caveat
from explorer.search.solver import search
from explorer.text import Text, decimals_apart, number
from ui.cli.options import AsJson, Options, Source, results_only, with_search_options

SHOWN = 40
LONGEST_ORDER = 10_000
LONGEST_INTEGER = 10**4300
"""Python neither writes nor reads a longer one in decimal."""
DEEPEST_STATE = 50
UNTIL_HELP = (
    "The first step with taken=STATE, generated=STATE, reopened[=STATE], f=N or frontier=N."
)
Until = Annotated[str | None, typer.Option(metavar="CONDITION", help=UNTIL_HELP)]


@with_search_options
def solve(problem: Source, options: Options, until: Until = None, as_json: AsJson = False) -> None:
    """Search a problem, and print the route and the work done."""
    with results_only() as out:
        document = api.open_problem(problem, options)
        scene, reading = document.scenes[0], document.reading
        if reading and not as_json:
            print(Text("Read as {summary}.", summary=reading.summary), file=out, flush=True)
        run = search(api.problem_of(scene), scene.searches[0])
        read_as = {"read_as": reading and str(reading.summary)}
        condition, _, value = (until or "").partition("=")
        stop = run_until(run, condition.strip(), value) if until else None
        more = read_as | ({"until": stop.step} if stop else {})
        # The result goes out first, since the verdict may take further searches.
        result = json.dumps(_report(run) | more, allow_nan=False) if as_json else _summary(run)
        print(result, file=out, flush=True)
        if stop and not as_json:
            print(f"{until}: {stop.text}", file=out, flush=True)
        if not as_json:
            print(Text("Verdict: {verdict}", verdict=verdict(run).text), file=out)


def _report(run: Run) -> dict[str, object]:
    cost, judged = run.cost, verdict(run)
    order = run.problem.path_values(run.taken_states[1 : LONGEST_ORDER + 1])
    return {
        "outcome": run.outcome,
        "message": run.message,
        "cost": int(cost) if cost is not None and cost.is_integer() else cost,
        "path": [_as_json(state) for state in run.path],
        "order": [_as_json(state) for state in order],
        "expanded": run.expanded,
        "generated": run.generated,
        "reopened": run.reopened,
        "peak_frontier": run.peak_frontier,
        "seconds": run.seconds,
        "optimal": run.optimal,
        "optimum": judged.optimum,
        "cause": judged.cause,
        "verdict": str(judged.text),
        "bounds": [_as_json(each.bound) for each in run.rounds],
        "inferred": list(run.algorithm.inferred),
        "better_routes": [each.cost for each in run.better_routes],
        "routes_found": run.routes_found or int(run.route is not None),
    }


def _as_json(value: object, depth: int = 0) -> object:
    """The value if JSON can hold it, and else its text. A Python problem's state is anything."""
    if isinstance(value, int):
        return value if abs(value) < LONGEST_INTEGER else hex(value)
    if value is None or isinstance(value, str):
        return value
    if isinstance(value, float) and math.isfinite(value):
        return value
    if isinstance(value, tuple | list) and depth < DEEPEST_STATE:
        return [_as_json(part, depth + 1) for part in value]
    try:
        return str(value)
    except Exception:
        return shown(value)


def _summary(run: Run) -> str:
    is_own = run.route is not None and isinstance(run.algorithm, Reported)
    lines = [run.message, *map(str, run.algorithm.closing(run) if is_own else ())]
    if run.route is not None:
        route = [run.problem.label(state) for state in run.route_states[:SHOWN]]
        if len(run.route_states) > SHOWN:
            route[-2:] = "...", run.problem.label(run.route_states[-1])
        lines.append("Route: " + " > ".join(route))
    if run.algorithm.limits_depth:
        lines.append(f"Depth limit: {run.settings.limit:,}. Set it with --limit.")
    if run.rounds:
        lines.append("Bounds: " + _listed([each.bound for each in run.rounds]))
    if run.better_routes:
        costs = _listed([each.cost for each in run.better_routes])
        lines.append(f"Routes found: {run.routes_found:,}. The best so far, in turn: {costs}")
    lines.append(
        f"Expanded {run.expanded:,}, generated {run.generated:,}, reopened {run.reopened:,}, "
        f"peak frontier {run.peak_frontier:,}, in {run.seconds * 1000:,.1f} ms."
    )
    if inferred := caveat(run):
        lines.append(str(inferred))
    return "\n".join(lines)


def _listed(costs: list[float]) -> str:
    decimals = decimals_apart(costs[: SHOWN + 1])
    written = [number(cost, decimals) for cost in costs]
    written[SHOWN:-1] = ["..."] * (len(written) > SHOWN + 1)
    return ", ".join(written)
