"""A run that no built-in algorithm made, from the events that a student's code might report."""

from explorer.search.builder import RunBuilder
from explorer.search.keys import G_PLUS_H
from explorer.search.reported import Reported
from explorer.search.run import Outcome
from explorer.text import Text

# On Romania. The code forgets Sibiu's g, so Fagaras gets 99 for 239. It takes Zerind out of turn,
# and later raises its f and takes the same node again.
FAULTY = [
    ("add", "Arad", 0, 366),
    ("take", "Arad"),
    ("add", "Zerind", 75, 374),
    ("add", "Sibiu", 140, 253),
    ("take", "Zerind"),
    ("skip", "Arad", 150),
    ("take", "Sibiu"),
    ("add", "Fagaras", 99, 176),
    ("requeue", "Zerind", 500),
    ("take", "Zerind"),
    ("take", "Fagaras"),
    ("add", "Bucharest", 310, 0),
    ("take", "Bucharest"),
]


def reported_run(problem, events):
    builder = RunBuilder(problem, Reported(Text("Mine"), G_PLUS_H))
    for kind, name, *values in events:
        state = problem.state_of(name)
        if kind == "take":
            builder.take(builder.node_of(state))
        elif kind == "requeue":
            builder.revise(builder.node_of(state), *values)
        else:
            getattr(builder, kind)(state, *values)
    return builder.run(Outcome.SOLVED, builder.route_to(builder.current))
