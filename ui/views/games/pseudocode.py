"""The pseudocode of a game search, with the lines that the step runs."""

from collections.abc import Sequence
from typing import Any

from explorer.games.algorithms import find_algorithm
from explorer.games.settings import Settings
from explorer.search.steps import CodeLine, Guarantees
from explorer.session.minimax import MinimaxSession
from ui.text import tip, tr
from ui.views.pseudocode import Listing


class GamePseudocode(Listing):
    def __init__(self, session: MinimaxSession[Any]) -> None:
        super().__init__(session)
        self._session = session
        self.setToolTip(
            tip(
                tr(
                    "b: moves from a position. m: depth. p: probability. "
                    "n: a node's visits. N: its parent's visits."
                )
            )
        )

    @property
    def _settings(self) -> Settings:
        record = self._session.record
        return record.settings if record else self._session.settings

    def acting(self) -> set[str]:
        if (record := self._session.record) is None or record.settings.own_search:
            return set()
        return find_algorithm(record.settings.algorithm).acting(record, self._session.step(record))

    def _lines(self) -> Sequence[CodeLine]:
        settings = self._settings
        return find_algorithm(settings.algorithm).listing(self._session.game, settings)

    def _guarantees(self) -> Guarantees:
        return find_algorithm(self._settings.algorithm).guarantees
