"""The two weaker rivals, who follow rules of thumb."""

from dataclasses import replace
from random import Random

from detective.games.suspect import cast, phrases
from detective_host.games.suspect.replies import Ask
from detective_host.games.suspect.rivals.turn import Move, Turn
from detective_host.games.suspect.state.clue_sheet import ClueSheet, Search
from detective_host.games.suspect.state.table import Table

_RECALLS = 0.5  # The chance, in each turn, of remembering one clue, or the Siren tokens.
_JUMPS_TO_CONCLUSIONS = 0.35
_FEW_SUSPECTS = 4
_WORTH_TAILING = 2


def forgetful(table: Table, random: Random) -> Move:
    """Takes no notes, never calls headquarters, and may arrest on half a sketch."""
    turn, sheet = Turn(table, random), _as_remembered(table.sheet, random)
    turn.suspects, turn.informers = sheet.suspects(), sheet.informers()
    is_rash = len(turn.suspects) <= _FEW_SUSPECTS and random.random() < _JUMPS_TO_CONCLUSIONS
    if len(turn.suspects) == 1:
        with_siren = random.random() < _RECALLS
        arrest = turn.visit(Ask.ARREST, turn.suspects, with_siren)
        return arrest or turn.drift_towards(turn.suspects)
    arrest = turn.visit(Ask.ARREST, turn.suspects) if is_rash else None
    return arrest or turn.visit(Ask.QUESTION, turn.informers) or turn.drift_towards(turn.informers)


def _as_remembered(sheet: ClueSheet, random: Random) -> ClueSheet:
    """The tiles are in the holder for all to see. Any spoken clue may be forgotten."""

    def some_of(facts: set[int]) -> set[int]:
        return {fact for fact in sorted(facts) if random.random() < _RECALLS}

    search = sheet.search
    district = search.district if random.random() < _RECALLS else phrases.NO_DISTRICT
    remembered = Search(some_of(search.traits), district, some_of(search.questioned))
    return replace(sheet, search=remembered, cleared=some_of(sheet.cleared))


def methodical(table: Table, random: Random) -> Move:
    """Forgets nothing and arrests only when sure, but gives no thought to who plays next."""
    turn = Turn(table, random)
    if len(turn.suspects) == 1:
        return turn.visit(Ask.ARREST, turn.suspects, True) or turn.drift_towards(turn.suspects)
    unasked = [number for number in cast.NUMBERS if number not in table.sheet.search.questioned]
    is_informer_known = len(turn.informers) == 1
    return (
        (turn.call(Ask.TAIL, turn.suspects) if len(turn.suspects) <= _WORTH_TAILING else None)
        or turn.visit(Ask.QUESTION, turn.informers, with_siren=is_informer_known)
        or (None if is_informer_known else turn.visit(Ask.QUESTION, unasked))
        or turn.drift_towards(turn.informers)
    )
