"""Simulated players with one way of playing each, for tuning the odds and measuring the rivals."""

from collections.abc import Callable
from functools import wraps
from random import Random

from detective.games.suspect import cast, phrases
from detective_host.games.suspect.board import SPACE_OF, SPACES
from detective_host.games.suspect.movement import distance
from detective_host.games.suspect.replies import ASK_AT, Ask, Request
from detective_host.games.suspect.rivals.boardless import WORTH_TAILING
from detective_host.games.suspect.rivals.turn import Move, Player, Turn
from detective_host.games.suspect.state.table import INVESTIGATION_TOKENS, TAIL_POINTS, Table

_FEW_INFORMERS = 3


def _player(choose: Callable[[Turn], Move]) -> Player:
    return wraps(choose)(lambda table, random: choose(Turn(table, random)))


def at_random(table: Table, random: Random) -> Move:
    """Goes to any space within reach, and makes any request that is allowed there."""
    space = random.choice(list(table.reachable()))
    number = SPACES[space].number
    if number in cast.NUMBERS:
        ask = Ask.ARREST if table.is_chasing else random.choice((Ask.QUESTION, Ask.ARREST))
        return Move(space, Request(ask, number))
    if number and table.can_call(number):
        whom = cast.NOBODY if number == phrases.LABORATORY else random.choice(cast.NUMBERS)
        return Move(space, Request(ASK_AT[number], whom))
    return Move(space)


@_player
def investigator(turn: Turn) -> Move:
    """Questions whoever may be the informer, and tails suspects once the sketch leaves only a few.

    Every clue helps the next player first, so it keeps tokens and a Siren for the race at the end.
    """
    if len(turn.suspects) == 1:
        return _arrest_or_approach(turn)
    pawn = turn.table.pawn
    move = _find_informer(turn) or _tail_if_few(turn)
    if len(turn.informers) <= _FEW_INFORMERS:
        move = move or turn.visit(Ask.QUESTION, turn.informers, pawn.sirens > 1)
    elif not turn.table.sheet.tiles and pawn.tokens == INVESTIGATION_TOKENS:
        move = move or turn.call(Ask.LABORATORY)
    return move or _question_a_witness(turn)


@_player
def waiter(turn: Turn) -> Move:
    """Lets the others find the clues, and goes for an informer or a gangster once certain."""
    return (_find_informer(turn) if len(turn.suspects) > 1 else None) or _arrest_or_approach(turn)


@_player
def opportunist(turn: Turn) -> Move:
    """Waits too, but tails suspects as the investigator does."""
    move = _tail_if_few(turn) or _find_informer(turn) if len(turn.suspects) > 1 else None
    return move or _arrest_or_approach(turn)


@_player
def ambusher(turn: Turn) -> Move:
    """Waits, and keeps even the sirens for the arrest."""
    return _arrest_or_approach(turn)


@_player
def laboratory_only(turn: Turn) -> Move:
    """Spends every token at the laboratory, questions nobody, and arrests when it is certain."""
    if len(turn.suspects) == 1 or not turn.table.pawn.tokens:
        return _arrest_or_approach(turn)
    move = turn.call(Ask.LABORATORY, with_siren=turn.table.pawn.sirens > 1)
    return move or turn.drift_towards([phrases.LABORATORY])


def _arrest_or_approach(turn: Turn) -> Move:
    move = None
    if len(turn.suspects) == 1:
        move = turn.visit(Ask.ARREST, turn.suspects, with_siren=True)
        if move is None and _is_near_the_tail(turn.suspects[0]):
            move = turn.call(Ask.TAIL, turn.suspects, with_siren=True)
    return move or turn.drift_towards(turn.suspects)


def _tail_if_few(turn: Turn) -> Move | None:
    """Tail one of the last few suspects. With only two left, spend a Siren to get there."""
    if len(turn.suspects) > WORTH_TAILING:
        return None
    return turn.call(Ask.TAIL, turn.suspects, with_siren=len(turn.suspects) == 2)


def _find_informer(turn: Turn) -> Move | None:
    """Question the informer, if only one is possible: in person, or else by remote call."""
    if len(turn.informers) != 1:
        return None
    in_person = turn.visit(Ask.QUESTION, turn.informers, with_siren=True)
    return in_person or turn.call(Ask.REMOTE_CALL, turn.informers)


def _question_a_witness(turn: Turn) -> Move:
    """Once the sketch has begun, prefer those near the tail space."""
    sheet = turn.table.sheet
    unasked = [n for n in cast.NUMBERS if n not in sheet.search.questioned]
    choices = [turn.informers, unasked] if len(turn.informers) > 1 else []
    if sheet.tiles:
        choices[:0] = [[n for n in choice if _is_near_the_tail(n)] for choice in choices]
    for witnesses in choices:
        if move := turn.visit(Ask.QUESTION, witnesses):
            return move
    return turn.drift_towards(turn.informers)


def _is_near_the_tail(number: int) -> bool:
    return distance(SPACE_OF[phrases.TAIL], SPACE_OF[number]) <= TAIL_POINTS
