"""The piezo through `pwmio`, which CircuitPython and Blinka both offer."""

from pwmio import PWMOut

from detective.boards.board import HALF_DUTY, RESTING_HERTZ

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable


def square_wave(pin: object) -> "Callable[[int], None]":
    wave = PWMOut(pin, frequency=RESTING_HERTZ, duty_cycle=0, variable_frequency=True)

    def tone(hertz: int) -> None:
        if hertz:
            wave.frequency = hertz
        wave.duty_cycle = HALF_DUTY if hertz else 0

    return tone
