"""Plays Electronic Detective between computer players, on the firmware's own game."""

from collections.abc import Callable, Sequence
from functools import partial
from random import Random

from detective import keys
from detective.games.electronic_detective import cards, game
from detective_host.games.electronic_detective import moves
from detective_host.games.electronic_detective.deduction.evidence import (
    SUSPECTS,
    Alibi,
    Answer,
    Evidence,
    Statement,
)
from detective_host.games.electronic_detective.deduction.knowledge import Knowledge
from detective_host.games.electronic_detective.rivals import habits
from detective_host.games.electronic_detective.status import Status

Player = Callable[[Sequence[Statement], Status, str], tuple[int, ...]]


def rival(strength: int) -> Player:
    return partial(habits.next_move, strength)


def random_player(heard: Sequence[Statement], status: Status, seed: str) -> tuple[int, ...]:
    """Questions anybody about anything, but forgets nothing and accuses as soon as it is sure."""
    luck = Random(f"{seed} {len(heard)}")
    if status.suspect:
        question = luck.choice(cards.questions_of(status.suspect))
        return moves.ask(question) if status.may_ask else (keys.END,)
    candidates = Knowledge(Evidence(status.victim, status.scene).plus(heard)).candidates
    if len(candidates) == 1 or status.phase == game.MUST_ACCUSE:
        return moves.accuse(luck.choice(candidates))
    return moves.interview(luck.choice([each for each in SUSPECTS if each != status.victim]))


def winner(case_number: int, level: int, players: Sequence[Player]) -> int | None:
    """The index of the player who solves the case, if any does."""
    investigation = game.start(case_number, f"{level}{len(players)}")
    assert investigation
    heard: list[list[Statement]] = [[] for _ in players]
    while (status := Status(*investigation.status())).phase != game.CLOSED:
        seat = status.detective - 1
        move = players[seat](heard[seat], status, f"{case_number} {seat}")
        *_, cue = map(investigation.press, move)
        assert cue
        match cue.meaning:
            case "alibi", *values:
                for each in heard:
                    each.append(Alibi(*values))
            case "answer", *values:
                heard[seat].append(Answer(*values))
            case "solved", *_:
                return seat
    return None
