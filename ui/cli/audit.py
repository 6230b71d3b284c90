"""`audit`: check a heuristic against the true costs."""

import json
from typing import Annotated

import typer

from explorer import api
from explorer.analysis import audit as checks
from explorer.analysis.dominance import Dominance, default_comparison, dominance
from explorer.domains.python.loading import with_heuristic
from explorer.search.choices import resolve
from explorer.text import Text
from ui.cli.options import AsJson, Options, Source, results_only, with_search_options
from ui.cli.streams import progress_bar

SHOWN = 5

Against = Annotated[
    str | None, typer.Option(help="The heuristic to compare with, for dominance.", metavar="NAME")
]


@with_search_options
def audit(
    problem: Source, options: Options, against: Against = None, as_json: AsJson = False
) -> None:
    """Check whether a heuristic is admissible and consistent, and dominates another."""
    with results_only(), progress_bar(Text("Auditing")) as progress:
        subject, settings = api.prepare(problem, options)
        subject, against = with_heuristic(subject, against)
        resolve(subject, settings)
        found = checks.audit(subject, settings.heuristic, settings.weight, progress)
        other = against or default_comparison(subject, found.heuristic)
        compared = dominance(found, checks.audit(subject, other, 1.0, progress)) if other else None
    print(json.dumps(_report(found, compared)) if as_json else _summary(found, compared))


def _report(found: checks.Audit, compared: Dominance | None) -> dict[str, object]:
    return {
        "heuristic": found.heuristic,
        "weight": found.weight,
        "states": found.states,
        "overestimates": found.overestimates,
        "inconsistent_moves": found.inconsistent_moves,
        "exhaustive": found.exhaustive,
        "admissible": found.admissible,
        "consistent": found.consistent,
        "dominance": compared
        and {
            "against": compared.second.heuristic,
            "higher": compared.higher,
            "equal": compared.equal,
            "lower": compared.lower,
            "dominant": compared.winner and compared.winner.heuristic,
        },
    }


def _summary(found: checks.Audit, compared: Dominance | None) -> str:
    lines: list[object] = [Text("Heuristic: {name}.", name=found.title), found.known.description]
    for finding, examples in (
        (found.admissibility, found.listed_overestimates),
        (found.consistency, found.listed_moves),
    ):
        lines += [finding, *(f"  {each}" for each in examples[:SHOWN])]
    return "\n".join(map(str, [*lines, compared.text] if compared else lines))
