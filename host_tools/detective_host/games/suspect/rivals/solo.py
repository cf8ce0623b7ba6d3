"""The detective who sets par: alone, in a hurry, and never arresting on a guess.

Records are kept against par, so no move here may ever change. It uses no chance and no fractions.
"""

from collections.abc import Iterable

from detective.games.suspect import cast, phrases
from detective_host.games.suspect.board import SPACE_OF
from detective_host.games.suspect.movement import total_distance
from detective_host.games.suspect.replies import Ask, Request
from detective_host.games.suspect.rivals.turn import Move
from detective_host.games.suspect.state.table import Table

START = 10  # The metro space south of the tail.

_WORTH_TAILING = 4
_WORTH_A_TOKEN = 2  # So few possible informers are worth a Siren token or a remote call.


def move(table: Table) -> Move:
    suspects, informers = table.sheet.suspects(), table.sheet.informers()
    if len(suspects) == 1:
        return _visit(table, Ask.ARREST, suspects, suspects, True) or _approach(table, suspects)
    if len(informers) <= _WORTH_A_TOKEN:
        return _close_in(table, informers)
    if len(suspects) <= _WORTH_TAILING and table.can_call(phrases.TAIL, table.pawn.sirens > 1):
        return Move.to_make(Request(Ask.TAIL, suspects[0]))
    unasked = [number for number in cast.NUMBERS if number not in table.sheet.search.questioned]
    return (
        _visit(table, Ask.QUESTION, informers, informers)
        or _visit(table, Ask.QUESTION, unasked, informers)
        or _approach(table, informers)
    )


def _close_in(table: Table, informers: list[int]) -> Move:
    for with_siren in (False, True):
        if visit := _visit(table, Ask.QUESTION, informers, informers, with_siren):
            return visit
    if table.can_call(phrases.REMOTE_CALL):
        return Move.to_make(Request(Ask.REMOTE_CALL, informers[0]))
    return _approach(table, informers)


def _visit(
    table: Table, ask: Ask, numbers: Iterable[int], targets: list[int], with_siren: bool = False
) -> Move | None:
    in_reach = [number for number in numbers if table.can_reach(number, with_siren)]
    best = min(in_reach, key=lambda n: (total_distance(SPACE_OF[n], targets), n), default=None)
    return Move.to_make(Request(ask, best)) if best else None


def _approach(table: Table, targets: list[int]) -> Move:
    return Move(min(table.reachable(), key=lambda space: (total_distance(space, targets), space)))
