"""Plays a case with the solver, on a virtual console. The turns that it needs are par."""

from collections.abc import Iterator
from typing import NamedTuple

from detective import keys
from detective.games.electronic_detective import game
from detective_host.devices.reports import State
from detective_host.devices.virtual.console import VirtualConsole
from detective_host.games.electronic_detective.deduction import solver
from detective_host.games.electronic_detective.deduction.evidence import Alibi, Answer, Evidence
from detective_host.games.electronic_detective.deduction.knowledge import Knowledge
from detective_host.games.electronic_detective.status import Status
from detective_host.session.console.key_script import Press
from detective_host.session.console.transcript import Operator, Outcome


class Move(NamedTuple):
    """The keys that the solver pressed, and all that it knew before it did."""

    evidence: Evidence
    status: Status
    keys: tuple[int, ...]


class Solved(NamedTuple):
    """The result of the solver's game.

    `keys` runs from ON to the accusing ENTER.
    """

    accused: int
    turns: int
    keys: tuple[int, ...]


def solve(case_number: int, level: int) -> Solved:
    moves = [move.keys for move in play(case_number, level)]
    pressed = (*_opening(level), *(key for move in moves for key in move))
    accused = int("".join(map(str, filter(keys.is_digit, moves[-1]))))
    return Solved(accused, pressed.count(keys.SUSPECT), pressed)


def play(case_number: int, level: int) -> Iterator[Move]:
    operator = Operator(VirtualConsole(case_number=case_number))

    def press(script: tuple[int, ...]) -> tuple[Status, Outcome]:
        *_, last = [operator.press(Press(key)) for key in script]
        return Status.of(next(each for each in last.reports if isinstance(each, State))), last

    status, _ = press(_opening(level))
    evidence = Evidence(status.victim, status.scene)
    while status.phase != game.CLOSED:
        move = Move(evidence, status, solver.next_move(Knowledge(evidence), status))
        yield move
        status, outcome = press(move.keys)
        _, word, values = outcome.said[0]
        if word == "alibi":
            evidence = evidence._replace(alibis=(*evidence.alibis, Alibi(*values)))
        elif word == "answer":
            evidence = evidence._replace(answers=(*evidence.answers, Answer(*values)))


def _opening(level: int) -> tuple[int, ...]:
    players = 1
    return keys.ON, level, players, keys.ENTER
