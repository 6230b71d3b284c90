"""The words for a watched search: what its code did, at which line, and what is only inferred."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path

from explorer.compiled.arrays import Ints
from explorer.domains.python.watch.recording import EXPAND, TEST
from explorer.domains.python.watch.steps import NO_SITE, Site
from explorer.search.reported import Reported
from explorer.search.run import Run
from explorer.search.sentences import arithmetic, effects
from explorer.search.steps import Phase, Step
from explorer.text import Text


@dataclass(frozen=True, kw_only=True, eq=False)
class Watched(Reported):
    file: str
    first_line: int
    """Where the function begins."""
    texts: Mapping[str, str] = field(repr=False)
    """The code of each file that made a call, as it was run."""
    places: list[Site]
    sites: Ints
    """For each step from 1, the places of its calls: columns EXPAND and TEST, or NO_SITE."""
    report_sites: Ints
    """For each node, where it was reported. Empty if the code reports nothing."""
    retests: Ints
    """As in Steps."""
    ending: tuple[Text, ...]
    last_site: Site | None
    """Where it ended, if that is known and is no call of the last step: a fault or a goal test."""
    failed: bool
    not_seen: tuple[str, ...]

    @property
    def inferred(self) -> tuple[str, ...]:
        return self.not_seen

    def with_new_f(self, worked: Text, f: float) -> Text:
        return Text("{sum}, but the code reports f = {f}", sum=worked, f=f)

    def sites_of(self, run: Run, step: Step | None, phase: Phase | None = None) -> list[Site]:
        """The lines that made a step, or one phase of it. The last is the one to keep in sight."""
        if step is None:
            found = [] if run.steps else [self.last_site]
            return [site for site in found if site] or [Site(self.file, self.first_line)]
        expand, test = self.sites[step.number - 1].tolist()
        added = [each.node for each in step.successors if not each.skipped]
        reports = self.report_sites[added].tolist() if len(self.report_sites) else []
        indices = [*reports, expand, test]
        if phase and phase.made:
            node = step.successors[phase.made - 1].node
            indices = [self.report_sites[node] if reports and node in added else expand]
        elif phase:
            indices = [expand if test == NO_SITE else test]
        sites = [self.places[index] for index in indices if index != NO_SITE]
        if step.number == len(self.sites) and self.last_site and not phase:
            sites.append(self.last_site)
        return sites or [Site(self.file, self.first_line)]

    def where(self, site: Site) -> Text:
        if site.file == self.file:
            return Text("Line {line}", line=site.line)
        return Text("Line {line} of {file}", line=site.line, file=Path(site.file).name)

    def opening(self, run: Run) -> Text:
        why = arithmetic(run, 0, 0)
        return Text("The code begins at {start}: {why}.", start=run.label(0), why=why)

    def step_sentences(self, run: Run, step: Step) -> list[Text]:
        if step.is_goal or self.sites[step.number - 1, EXPAND] != NO_SITE:
            result = effects(step, "frontier" in self.inferred)
        else:
            result = Text("It did not ask for its successors.")
        again = [Text("The search starts again.")] * self._restarts(run, step.number)
        return [*self._retested(run, step.number), *again, self._choice(run, step), result]

    def closing(self, run: Run) -> list[Text]:
        return list(self.ending)

    def phases(self, run: Run, step: Step) -> list[Phase]:
        found = [Phase("take", 0, self._choice(run, step))]
        for phase in super().phases(run, step)[1:]:
            if phase.made and "frontier" in self.inferred:
                phase = phase._replace(
                    sentence=Text("Inferred: {sentence}", sentence=phase.sentence)
                )
            if phase.made or self.sites[step.number - 1, TEST] != NO_SITE:
                found.append(phase)
        return found

    def _choice(self, run: Run, step: Step) -> Text:
        expand, test = self.sites[step.number - 1].tolist()
        values = {"node": run.label(step.node), "why": arithmetic(run, step.node, step.number)}
        if expand == test == NO_SITE:
            return Text("With no call of the goal test, it came to {node}: {why}.", **values)
        place = self.where(self.places[expand if test == NO_SITE else test])
        return Text("{place} took {node}: {why}.", place=place, **values)

    def _restarts(self, run: Run, step: int) -> bool:
        return step > 1 and run.first_step(step) == step

    def _retested(self, run: Run, step: int) -> list[Text]:
        rows = self.retests[self.retests[:, 0] == step].tolist()
        if not rows:
            return []
        node, count = run.problem.label(rows[0][1]), len(rows) - 1
        if count:
            return [
                Text(
                    "It passed over old entries for {node} and {count} more.",
                    node=node,
                    count=count,
                )
            ]
        return [Text("It passed over an old entry for {node}.", node=node)]
