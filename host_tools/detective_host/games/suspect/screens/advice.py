"""What the screen tells the players about the turn, and whom it shows them."""

from itertools import groupby

from detective.games.suspect import cast
from detective_host.games.suspect import board, words
from detective_host.games.suspect.rivals.turn import Move
from detective_host.games.suspect.screens import turn_log
from detective_host.games.suspect.state.clue_sheet import ClueSheet
from detective_host.games.suspect.state.replies import SERVICE_OF
from detective_host.games.suspect.state.table import Answered, Moved, Passed, Table


def for_rival(name: str, move: Move | None) -> str:
    if move is None:
        return f"{name} is thinking. Enter hurries."
    if move.request:
        return f"{name} is going to {turn_log.intention(move.request)}."
    return f"{name} will wait, and ask nothing this turn."


def for_person(table: Table, names: list[str]) -> str:
    if table.is_setting_up:
        return "Choose a lit metro space to start from."
    if table.is_chasing:
        gangster = words.person(table.sheet.tailed)
        is_there = table.number_here == table.sheet.tailed
        return f"Now arrest {gangster}." if is_there else f"Reach {gangster} and make the arrest."
    if table.points:
        before = table.whens[-1].seat
        has_passed = before != table.seat and isinstance(table.history[-1], Passed | Moved)
        news = f"{names[before]} asked nothing. " if has_passed else ""
        return f"{news}Choose a lit space, or dial a number to go and ask."
    choices = ["ask here"] * table.can_ask_here + ["use a Siren token"] * table.has_siren_to_use
    return f"No points are left: {' or '.join([*choices, 'end the turn'])}."


def points_left(table: Table) -> str:
    return f"{table.points} point{'s' * (table.points != 1)}"


def directions(table: Table, space: int | None) -> str:
    """Empty unless the pawn can go there."""
    if space is None or table.is_setting_up or not (route := table.reachable().get(space)):
        return ""
    legs = ((way, len(list(steps))) for way, steps in groupby(step.way for step in route))
    steps_taken = ", then ".join(f"{count} {way.value}" for way, count in legs)
    return f"To {board.place_name(board.SPACES[space].number)}: {steps_taken}."


def last_asker(table: Table, names: list[str]) -> str:
    """Whom the last reply was for, and what it scored."""
    for when, event in zip(reversed(table.whens), reversed(table.history), strict=True):
        if isinstance(event, Answered) and event.reply is table.last_reply:
            score = f": {table.last_score[1]:+}".replace("-", "−") if table.last_score else ""
            return f"To {names[when.seat]}{score}"
    return ""


def close_up(table: Table | None, pointed_at: int | None) -> int:
    """The number that is pointed at, or who has just replied, or where the pawn has gone."""
    if pointed_at is not None and board.SPACES[pointed_at].number:
        return board.SPACES[pointed_at].number
    if table is None or table.is_setting_up:
        return cast.NOBODY
    if isinstance(last := table.history[-1], Answered):
        return last.reply.character or SERVICE_OF[last.ask]
    return table.number_here


def who_fits(sheet: ClueSheet) -> tuple[list[int], list[int]]:
    """The possible informers and gangsters. Before a first clue all fit, so none is listed."""
    return (
        sheet.informers() if sheet.search.traits else [],
        sheet.suspects() if sheet.tiles or sheet.tailed else [],
    )


def standing_of(sheet: ClueSheet, number: int) -> str:
    marks = {
        "GUILTY": number == sheet.tailed,
        "jailed": number in sheet.arrested,
        "innocent": number in sheet.cleared,
        "asked": number in sheet.search.questioned,
    }
    return next((mark for mark, applies in marks.items() if applies), "")
