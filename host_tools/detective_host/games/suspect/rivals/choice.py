"""What a rival does next. It depends on the table alone, so a resumed rival plays as before."""

from random import Random

from detective_host.games.suspect import board, movement
from detective_host.games.suspect.rivals import lookahead, simple
from detective_host.games.suspect.rivals.turn import Move, Player
from detective_host.games.suspect.state.table import Moved, SirenUsed, Table, When
from detective_host.session.set_up import Strength

PLAYERS: dict[Strength, Player] = {
    Strength.ROOKIE: simple.forgetful,
    Strength.SERGEANT: simple.methodical,
    Strength.CHIEF: lookahead.far_sighted,
}


def starting_space(table: Table) -> int:
    """The free metro space that is nearest to everything."""
    return min(table.free_metro_spaces(), key=lambda s: movement.total_distance(s, board.SPACE_OF))


def move(table: Table, strength: Strength, seed: int) -> Move:
    """The same move, however many of its steps have been made."""
    events, now = len(table.history), When(table.turns_played, table.seat)
    while (
        isinstance(table.history[events - 1], Moved | SirenUsed) and table.whens[events - 1] == now
    ):
        events -= 1
    return PLAYERS[strength](table.rewound(events), Random(f"{seed} {events}"))
