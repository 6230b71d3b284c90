"""`solve`: run one search and report it."""

import json

from explorer import api
from explorer.analysis.verdict import verdict
from explorer.search.run import Run
from explorer.text import Text, number
from ui.cli.options import AsJson, Options, Source, results_only, with_search_options

SHOWN = 40


@with_search_options
def solve(problem: Source, options: Options, as_json: AsJson = False) -> None:
    """Search a problem, and print the route and the work done."""
    with results_only() as out:
        run = api.solve(problem, **options)
        # The result goes out first, since the verdict may take further searches.
        result = json.dumps(_report(run), default=str) if as_json else _summary(run)
        print(result, file=out, flush=True)
        if not as_json and run.route is not None:
            print(Text("Verdict: {verdict}", verdict=verdict(run).text), file=out)


def _report(run: Run) -> dict[str, object]:
    cost, judged = run.cost, None if run.route is None else verdict(run)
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
        "optimum": judged and judged.optimum,
        "cause": judged and judged.blame and judged.blame.cause,
        "verdict": judged and str(judged.text),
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
