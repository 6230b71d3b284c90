"""`solve`: run one search and report it."""

import json

from explorer import api
from explorer.search.run import Run
from explorer.text import number
from ui.cli.options import AsJson, Options, Source, with_search_options

SHOWN = 40


@with_search_options
def solve(problem: Source, options: Options, as_json: AsJson = False) -> None:
    """Search a problem, and print the route and the work done."""
    run = api.solve(problem, **options)
    print(json.dumps(_report(run)) if as_json else _summary(run))


def _report(run: Run) -> dict[str, object]:
    cost = run.cost
    return {
        "outcome": run.outcome,
        "message": run.message,
        "cost": int(cost) if cost is not None and cost.is_integer() else cost,
        "path": run.path,
        "expanded": run.expanded,
        "generated": run.generated,
        "reopened": run.reopened,
        "peak_frontier": run.peak_frontier,
        "seconds": run.seconds,
        "optimal": run.optimal,
        "bounds": [each.bound for each in run.rounds],
    }


def _summary(run: Run) -> str:
    lines = [run.message]
    if run.route is not None:
        route = [run.problem.label(state) for state in run.route_states[:SHOWN]]
        if len(run.route_states) > SHOWN:
            route[-2:] = "...", run.problem.label(run.route_states[-1])
        lines.append("Route: " + " > ".join(route))
    if run.rounds:
        bounds = [number(each.bound) for each in run.rounds]
        bounds[SHOWN:-1] = ["..."] * (len(bounds) > SHOWN + 1)
        lines.append("Bounds: " + ", ".join(bounds))
    lines.append(
        f"Expanded {run.expanded:,}, generated {run.generated:,}, reopened {run.reopened:,}, "
        f"peak frontier {run.peak_frontier:,}, in {run.seconds * 1000:,.1f} ms."
    )
    return "\n".join(lines)
