"""The case that `detective play` shows where nobody can press a key."""

from detective_host.games.electronic_detective.cases import par
from detective_host.session.console.transcript import Narrator

_EASIEST_LEVEL = 3


def play(narrate: Narrator, case_number: int) -> None:
    narrate(par.solve(case_number, _EASIEST_LEVEL).keys)
