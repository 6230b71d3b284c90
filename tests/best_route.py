from explorer.analysis.costs import with_costs
from explorer.search.solver import optimum


def best_costed_route(run):
    """A best route to prove things about, and the run's own if it is one."""
    return with_costs(run.problem, run.route_states if run.optimal else optimum(run).route.states)
