"""Decodes IMA ADPCM in machine code, which is some ten times faster than `drivers.adpcm`.

This module goes on a board as source, and the board compiles it for whichever processor it has.
"""

from array import array

from detective.drivers.adpcm import STEPS

TYPE_CHECKING = False
if TYPE_CHECKING:  # The compiler knows these names by itself.
    import micropython

    ptr8 = bytearray
    ptr16 = array[int]
    ptr32 = array[int]


class ViperDecoder:
    """A `SampleDecoder` for MicroPython."""

    def __init__(self) -> None:
        # Viper takes only four arguments, so one array holds all else: the last sample plus 32768,
        # the index of the step, the gain, and the steps.
        self._state = array("i", (0, 0, 0) + STEPS)

    def start_clip(self, gain: int) -> None:
        self._state[0] = 32768
        self._state[1] = 0
        self._state[2] = gain

    def decode(self, codes: bytearray, samples: "array[int]", count: int) -> None:
        _decode(codes, samples, count, self._state)


@micropython.viper
def _decode(codes: ptr8, samples: ptr16, count: int, state: ptr32):  # type: ignore[no-untyped-def]  # noqa: ANN202, C901
    value = state[0]
    index = state[1]
    gain = state[2]
    for at in range(count):
        code = codes[at >> 1]
        if not at & 1:
            code >>= 4
        step = state[3 + index]
        change = step >> 3
        if code & 1:
            change += step >> 2
        if code & 2:
            change += step >> 1
        if code & 4:
            change += step
            index += 2 + ((code & 3) << 1)
            if index > 88:
                index = 88
        elif index:
            index -= 1
        if code & 8:
            value -= change
            if value < 0:
                value = 0
        else:
            value += change
            if value > 65535:
                value = 65535
        samples[at] = (value - 32768) * gain >> 8
    state[0] = value
    state[1] = index
