"""What `detective play` does where nobody can press a key: it plays a short case by itself."""

from collections.abc import Iterable
from datetime import date
from functools import partial
from itertools import count

from detective import keys
from detective_host.devices.reports import Said
from detective_host.devices.virtual.console import VirtualConsole
from detective_host.games import GAMES
from detective_host.session.console.key_script import Press
from detective_host.session.console.transcript import Operator
from detective_host.session.daily import daily_case
from detective_host.session.game import Game

_CASE = 1979


def demonstrate(game: Game, asked_for: int | None) -> None:
    """It gives its case away, so that is never the one that was asked for, nor today's."""
    number = next(n for n in count(_CASE) if n not in (asked_for, daily_case(date.today())))
    spared = f" Case {asked_for} is left for you to solve." if asked_for else ""
    print(
        f"There is no screen or terminal here, so this is case {number}, played from a script."
        f"{spared}\n"
    )
    narrate = partial(_narrate, Operator(VirtualConsole(case_number=number), GAMES))
    if not game.parts.demonstrate(narrate, number):
        narrate(game.keys_to_start(None))
    print(
        "\nTo play for real, run `detective play` on a desktop, or `detective play --terminal` in a"
        " terminal.\nTo press keys from a script, use `detective run`."
    )


def _narrate(operator: Operator, script: Iterable[int]) -> list[Said]:
    heard = []
    pressed = []
    for key in script:
        pressed.append(keys.NAMES[key])
        outcome = operator.press(Press(key))
        if outcome.said:
            print(f"{' '.join(pressed):<19}[{outcome.display}]  {outcome.says}")
            pressed.clear()
            heard += outcome.said
    return heard
