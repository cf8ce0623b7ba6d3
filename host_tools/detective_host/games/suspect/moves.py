"""The keys that make a request, from whatever headquarters is in the middle of."""

from detective.games.suspect import game
from detective_host.games.suspect.replies import CANCEL_KEYS, Ask, Request
from detective_host.games.suspect.status import Status


def cancelling(status: Status) -> tuple[int, ...]:
    """They close whatever entry is open."""
    if status.digit != game.NO_DIGIT:
        return CANCEL_KEYS[1:]
    return CANCEL_KEYS if status.open_ask else ()


def keys_for(request: Request, status: Status) -> tuple[int, ...]:
    if status.digit == game.NO_DIGIT and status.open_ask is request.ask:
        return Request(Ask.QUESTION, request.number).key_presses()  # Only the number.
    return cancelling(status) + request.key_presses()
