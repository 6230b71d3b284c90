"""A view for each search of a route, under its name and its count."""

from explorer.session.routes import RouteSession
from ui.text import grouped, number, tr
from ui.views.comparison.side_by_side import Lane, SideBySide
from ui.views.search_titles import search_title, without_route


class RouteLanes(SideBySide[Lane]):
    session: RouteSession

    def title(self, lane: int) -> str:
        return search_title(self.session.runs[lane], self.session.runs)

    def count(self, lane: int) -> str:
        moment, count = self.session.moment(lane), self.short_count(lane)
        if moment.solved:
            cost = number(moment.run.cost or 0, moment.decimals)
            return tr("{count} expanded, cost {cost}", count=count, cost=cost)
        if moment.is_end and (ending := without_route(moment.run)):
            return tr("{count} expanded, {ending}", count=count, ending=ending)
        return count

    def short_count(self, lane: int) -> str:
        moment = self.session.moment(lane)
        run = moment.run
        return grouped(run.expanded if moment.is_end else run.expanded_by(moment.step))
