"""The space that the arrow keys have chosen, for every screen that has a keyboard."""

from detective_host.games.suspect import movement
from detective_host.games.suspect.state.table import Table


class Cursor:
    """Walks along the roads from the current pawn. It lasts until the next move."""

    def __init__(self) -> None:
        self._space: int | None = None
        self._chosen_at: object = None  # The table, and how long its history was.

    def on(self, table: Table | None) -> int | None:
        return self._space if table and self._chosen_at == (table, len(table.history)) else None

    def or_pawn(self, table: Table) -> int:
        if (space := self.on(table)) is not None:
            return space
        return table.free_metro_spaces()[0] if table.is_setting_up else table.pawn.space

    def put(self, table: Table | None, space: int | None) -> None:
        self._space, self._chosen_at = space, table and (table, len(table.history))

    def step(self, table: Table, across: int, down: int) -> None:
        here = self.or_pawn(table)
        if table.is_setting_up:
            free = table.free_metro_spaces()
            step = 0 if self.on(table) is None else across + down
            self.put(table, free[(free.index(here) + step) % len(free)])
        else:
            self.put(table, movement.next_towards(here, across, down))
