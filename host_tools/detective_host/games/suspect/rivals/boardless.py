"""A simulated player who solves a case with no board, from headquarters' replies alone."""

from collections.abc import Iterator

from detective_host.games.suspect.replies import Ask, Request
from detective_host.games.suspect.state.clue_sheet import ClueSheet
from detective_host.games.suspect.state.table import INVESTIGATION_TOKENS

WORTH_TAILING = 4  # As many suspects as two tiles leave.


def catch_one_gangster(sheet: ClueSheet) -> Iterator[Request]:
    """Each reply must be ticked on the sheet before the next request is taken."""
    yield Request(Ask.LABORATORY)
    tokens = INVESTIGATION_TOKENS - 1
    while len(suspects := sheet.suspects()) > 1:
        if tokens and len(suspects) <= WORTH_TAILING:
            tokens -= 1
            yield Request(Ask.TAIL, suspects[0])
        else:
            yield Request(Ask.QUESTION, sheet.informers()[0])
    yield Request(Ask.ARREST, suspects[0])
