"""Plays a case with one detective against the firmware's headquarters. Its turns are par."""

from functools import lru_cache
from typing import cast

from detective.cue import Cue
from detective.games.suspect import game
from detective_host.games.suspect.replies import Reply, Request
from detective_host.games.suspect.rivals import solo
from detective_host.games.suspect.state.table import Answered, Placed, Table


@lru_cache(4)
def play(case_number: int, level: int) -> Table:
    """The finished table."""
    headquarters, table = game.start(case_number, ""), Table(1)
    headquarters.press(level)
    table.play(Placed(solo.START))
    while not table.is_over:
        if request := solo.move(table).walk(table):
            table.play(Answered(request.ask, reply_to(request, headquarters)))
    return table


def reply_to(request: Request, headquarters: game.Headquarters) -> Reply:
    *_, cue = map(headquarters.press, request.key_presses())
    word, *values = cast(Cue, cue).meaning
    return cast(Reply, Reply.of(str(word), cast(tuple[int, ...], tuple(values))))
