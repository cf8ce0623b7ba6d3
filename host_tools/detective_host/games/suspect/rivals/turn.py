"""A move, and the choices from which the simpler players build one."""

from collections.abc import Callable, Iterable, Sequence
from random import Random
from typing import NamedTuple

from detective.games.suspect import cast
from detective_host.games.suspect import movement
from detective_host.games.suspect.board import SPACE_OF
from detective_host.games.suspect.movement import distance
from detective_host.games.suspect.replies import SERVICE_OF, Ask, Request
from detective_host.games.suspect.state.table import Moved, Passed, SirenUsed, Table, TableEvent


class Move(NamedTuple):
    """Where to go, with a Siren token if it takes one, and what to ask there."""

    space: int
    request: Request | None = None

    @classmethod
    def to_make(cls, request: Request) -> "Move":
        return cls(SPACE_OF[request.place], request)

    def next_step(self, table: Table) -> TableEvent | Request:
        if distance(table.pawn.space, self.space) > table.points:
            return SirenUsed()
        if table.pawn.space != self.space:
            return Moved(self.space)
        return self.request or Passed()

    def walk(self, table: Table) -> Request | None:
        """Play every step at once, up to the request."""
        turn = table.turns_played
        while table.turns_played == turn:
            if isinstance(step := self.next_step(table), Request):
                return step
            table.play(step)
        return None


Player = Callable[[Table, Random], Move]


class Turn:
    """Finds moves for the detective whose turn it is. A method gives None if it does not apply."""

    def __init__(self, table: Table, random: Random) -> None:
        self.table = table
        self.suspects = table.sheet.suspects()
        self.informers = table.sheet.informers()
        self._random = random

    def visit(self, ask: Ask, numbers: Iterable[int], with_siren: bool = False) -> Move | None:
        """Go to one of these characters, preferring no Siren and then the best position."""
        table = self.table
        in_reach = [number for number in numbers if table.can_reach(number, with_siren)]
        if not in_reach:
            return None
        self._random.shuffle(in_reach)
        number = min(in_reach, key=lambda n: (not table.can_reach(n), self._distance_to_targets(n)))
        return Move.to_make(Request(ask, number))

    def call(
        self, ask: Ask, numbers: Sequence[int] = (cast.NOBODY,), with_siren: bool = False
    ) -> Move | None:
        if not (numbers and self.table.can_call(SERVICE_OF[ask], with_siren)):
            return None
        return Move.to_make(Request(ask, self._random.choice(numbers)))

    def drift_towards(self, numbers: Sequence[int]) -> Move:
        spaces = list(self.table.reachable())
        self._random.shuffle(spaces)
        return Move(min(spaces, key=lambda space: movement.total_distance(space, numbers)))

    def _distance_to_targets(self, number: int) -> int:
        wanted = self.suspects if len(self.suspects) < len(self.informers) else self.informers
        return movement.total_distance(SPACE_OF[number], wanted)
