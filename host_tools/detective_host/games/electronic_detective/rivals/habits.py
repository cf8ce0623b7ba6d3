"""The computer's detectives. Each chooses a move from what its seat has heard, and nothing else.

Their luck comes from a seed and from how much they have heard, so a resumed game goes on as it
would have.
"""

from collections.abc import Mapping, Sequence
from random import Random
from typing import NamedTuple

from detective.games.electronic_detective import cards, game
from detective_host.games.electronic_detective import moves
from detective_host.games.electronic_detective.deduction import solver
from detective_host.games.electronic_detective.deduction.evidence import (
    SUSPECTS,
    Evidence,
    Statement,
)
from detective_host.games.electronic_detective.deduction.knowledge import Knowledge
from detective_host.games.electronic_detective.status import Status


class _Habits(NamedTuple):
    """How a rival falls short of the solver. Each is a chance, from 0 to 1.

    forgets: that a statement is lost, once it is no longer among the latest.
    strays: that a suspect or a question is picked on a whim, among those not yet heard. It is
        by level, as a whim costs less where a turn has more questions.
    gambles: that a turn opens with an accusation when two suspects are left.
    """

    forgets: float
    strays: Mapping[int, float]
    gambles: float


# By strength: 1 is the Rookie and 2 the Sergeant. The Chief, 3, has none, and plays as the solver.
_HABITS = {
    1: _Habits(forgets=0.25, strays={1: 0.55, 2: 0.65, 3: 0.9}, gambles=0.1),
    2: _Habits(forgets=0.0, strays={1: 0.35, 2: 0.45, 3: 0.65}, gambles=0.0),
}
_FRESH_STATEMENTS = 4


def next_move(
    strength: int, heard: Sequence[Statement], status: Status, seed: str
) -> tuple[int, ...]:
    """`heard` is in order, with repeats."""
    habits = _HABITS.get(strength)
    kept = remembered(strength, heard, seed)
    knowledge = Knowledge(Evidence(status.victim, status.scene).plus(kept))
    if not knowledge.candidates:  # Only a notebook file that was edited contradicts itself.
        knowledge = Knowledge(Evidence(status.victim, status.scene))
    luck = Random(f"{seed} move {len(heard)}")
    slip = _slip(habits, knowledge, status, luck) if habits else None
    return slip or solver.next_move(knowledge, status)


def remembered(strength: int, heard: Sequence[Statement], seed: str) -> list[Statement]:
    forgets = _HABITS[strength].forgets if strength in _HABITS else 0.0
    luck = Random(f"{seed} memory")
    old, fresh = heard[:-_FRESH_STATEMENTS], heard[-_FRESH_STATEMENTS:]
    return [*(statement for statement in old if luck.random() >= forgets), *fresh]


def _slip(
    habits: _Habits, knowledge: Knowledge, status: Status, luck: Random
) -> tuple[int, ...] | None:
    """A move that the solver would not have made, if this is the moment for one."""
    candidates, evidence = knowledge.candidates, knowledge.evidence
    if status.phase != game.PLAYING or len(candidates) == 1:
        return None
    if not status.suspect and len(candidates) == 2 and luck.random() < habits.gambles:
        return moves.accuse(luck.choice(candidates))
    if luck.random() >= habits.strays[status.level]:
        return None
    if status.may_ask:
        asked = {answer.question for answer in evidence.answers if answer.suspect == status.suspect}
        options = [moves.ask(q) for q in cards.questions_of(status.suspect) if q not in asked]
    elif not status.suspect:
        done = {evidence.victim, *(alibi.suspect for alibi in evidence.alibis)}
        options = [moves.interview(suspect) for suspect in SUSPECTS if suspect not in done]
    else:
        options = []
    return luck.choice(options) if options else None
