"""The strongest rival. It weighs every reply to every move, and what each leaves the next player.

A move is worth the ranks that it can expect, less the worth of the position that it hands on. A
position's worth, to the detective who is to play, is the ranks that they can expect to gain on the
other before the gangster is caught. It is estimated as a weighted sum of `features`, and
`python -m benchmarks.suspect_weights` fits the weights by self-play.
"""

from collections.abc import Iterable, Iterator, Sequence
from functools import cache
from operator import mul
from random import Random
from typing import NamedTuple

from detective.games.suspect import cast, phrases
from detective_host.games.suspect import movement
from detective_host.games.suspect.board import SPACE_OF, SPACES
from detective_host.games.suspect.movement import distance
from detective_host.games.suspect.replies import SERVICE_OF, Ask, Request
from detective_host.games.suspect.rivals.outcomes import Forecast, Outcome, bits, members
from detective_host.games.suspect.rivals.turn import Move
from detective_host.games.suspect.rivals.weights import WEIGHTS
from detective_host.games.suspect.state.table import (
    MOVEMENT_POINTS,
    RANK_CHANGES,
    SIREN_POINTS,
    TAIL_POINTS,
    Answered,
    Pawn,
    Table,
)

Weights = Sequence[Sequence[float]]

_WORTH_A_GUESS = 2
_FEW = 6  # With more candidates than this, a token is not worth spending on one of them.
_STAGES = (1, 2, 3, 4, 7, len(cast.NUMBERS))  # The most suspects at each stage of the hunt.
_STAGE_OF = [sum(count > most for most in _STAGES) for count in range(_STAGES[-1] + 1)]


@cache
def _within(start: int, points: int) -> int:
    return bits(SPACES[space].number for space in movement.within(start, points))


class Prospects(NamedTuple):
    """What one detective could reach in a turn, as sets of numbers, and their tokens."""

    near: int
    with_siren: int
    sirens: int
    tokens: int

    @classmethod
    def of(cls, pawn: Pawn) -> "Prospects":
        near = _within(pawn.space, MOVEMENT_POINTS)
        far = _within(pawn.space, MOVEMENT_POINTS + SIREN_POINTS) if pawn.sirens else near
        return cls(near, far, pawn.sirens, pawn.tokens)


def stage(suspects: int) -> int:
    """Each stage of the hunt has weights of its own."""
    return _STAGE_OF[suspects.bit_count()]


def features(player: Prospects, other: Prospects, suspects: int, informers: int) -> list[float]:
    """1, the chance of guessing the informer, and the same eight for the player and the other."""
    guess = 1 / informers.bit_count() if informers else 0
    count = suspects.bit_count()
    found = [1, guess]
    for near, with_siren, sirens, tokens in (player, other):
        found += (
            (near & suspects).bit_count() / count,
            (with_siren & suspects).bit_count() / count,
            guess if near & informers else 0,
            guess if with_siren & informers else 0,
            near >> phrases.TAIL & 1 if tokens else 0,
            with_siren >> phrases.TAIL & 1 if tokens else 0,
            sirens,
            tokens,
        )
    return found


def far_sighted(table: Table, _random: Random) -> Move:
    return best_move(table, WEIGHTS)[1]


def best_move(table: Table, weights: Weights) -> tuple[float, Move]:
    """With its worth."""
    forecast = Forecast(table.sheet)
    following = Prospects.of(table.pawns[(table.seat + 1) % table.players])

    def worth(move: Move, outcomes: Iterable[Outcome]) -> float:
        pawn = Prospects.of(_after(table, move))
        total = 0.0
        for chance, ranks, suspects, informers in outcomes:
            total += chance * ranks
            if suspects:
                handed_on = features(following, pawn, suspects, informers)
                total -= chance * sum(map(mul, weights[stage(suspects)], handed_on))
        return total

    calls = ((call, forecast.by_telephone(outcomes)) for call, outcomes in _calls(table, forecast))
    requests = (*_visits(table, forecast), *calls)
    choices = [(Move.to_make(request), outcomes) for request, outcomes in requests]
    # Waiting any sooner gained next to nothing, and filled a third of its turns. It never follows
    # a turn with no request, or two of these rivals could wait for each other for ever.
    is_race = forecast.suspects.bit_count() <= _WORTH_A_GUESS
    if not choices or (is_race and isinstance(table.history[-1], Answered)):
        choices += [(Move(space), [forecast.no_news()]) for space in table.reachable()]
    return max(((worth(*choice), choice[0]) for choice in choices), key=lambda pair: pair[0])


def _after(table: Table, move: Move) -> Pawn:
    pawn = table.pawn
    uses_siren = distance(pawn.space, move.space) > table.points
    uses_token = bool(move.request and move.request.ask in SERVICE_OF)
    return Pawn(move.space, pawn.rank, pawn.sirens - uses_siren, pawn.tokens - uses_token)


def _visits(table: Table, forecast: Forecast) -> Iterator[tuple[Request, Iterable[Outcome]]]:
    suspects, informers = members(forecast.suspects), members(forecast.informers)
    penalty = max(-table.pawn.rank, RANK_CHANGES[phrases.WRONG])
    for number in suspects if len(suspects) <= _WORTH_A_GUESS else ():
        if table.can_reach(number, with_siren=True):
            outcomes = forecast.accuse(number, RANK_CHANGES[phrases.ARREST], penalty, left=0)
            yield Request(Ask.ARREST, number), outcomes
    for number in cast.NUMBERS if informers and not table.is_chasing else ():
        with_siren = len(informers) <= _FEW and number in informers
        if number not in table.sheet.search.questioned and table.can_reach(number, with_siren):
            yield Request(Ask.QUESTION, number), forecast.question(number)


def _calls(table: Table, forecast: Forecast) -> Iterator[tuple[Request, Iterable[Outcome]]]:
    """With what each would bring on a good line."""
    suspects, informers = members(forecast.suspects), members(forecast.informers)
    if table.can_call(phrases.LABORATORY, with_siren=True) and informers:
        yield Request(Ask.LABORATORY), forecast.laboratory()
    if table.can_call(phrases.REMOTE_CALL, with_siren=True) and len(informers) <= _FEW:
        for number in informers:
            yield Request(Ask.REMOTE_CALL, number), forecast.question(number)
    if table.can_call(phrases.TAIL, with_siren=True) and len(suspects) <= 2 * _FEW:
        for number in suspects:
            yield Request(Ask.TAIL, number), _tail(table, forecast, number)


def _tail(table: Table, forecast: Forecast, suspect: int) -> Iterator[Outcome]:
    has_siren = table.has_siren_to_use and table.can_reach(phrases.TAIL)
    ranks = RANK_CHANGES[phrases.GUILTY]
    if distance(SPACE_OF[phrases.TAIL], SPACE_OF[suspect]) > TAIL_POINTS + SIREN_POINTS * has_siren:
        return forecast.accuse(suspect, ranks, 0, left=1 << suspect)
    return forecast.accuse(suspect, ranks + RANK_CHANGES[phrases.ARREST], 0, left=0)
