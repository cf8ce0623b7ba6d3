"""What `detective play` does where nobody can press a key: it plays a short case by itself."""

from collections.abc import Iterable
from functools import partial

from detective import keys
from detective_host.devices.reports import Said
from detective_host.devices.virtual.console import VirtualConsole
from detective_host.games import GAMES
from detective_host.session.console.key_script import Press
from detective_host.session.console.transcript import Operator
from detective_host.session.game_list import HostGame
from detective_host.session.launch import keys_for_new_game

_CASE = 1979


def demonstrate(game: HostGame, case_number: int | None) -> None:
    number = case_number or _CASE
    print(f"There is no screen or terminal here, so this is case {number}, played from a script.\n")
    operator = Operator(VirtualConsole(case_number=number), GAMES)
    if play := game.load(game.demo):
        play(partial(_narrate, operator), number)
    else:
        _narrate(operator, keys_for_new_game(game, None))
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
