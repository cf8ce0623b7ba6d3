"""Speech from MP3 clips, for a drive too small for ADPCM. It takes far more heap, and starts later.

CircuitPython decodes them by itself, between bytecodes. Its decoder reads one stream, so a
sentence's frames are joined in memory first. Releases before 9.1 decode only whole files.
"""

import sys
from io import BytesIO

from audiobusio import I2SOut
from audiomp3 import MP3Decoder
from micropython import const

from detective.drivers import clip_pack
from detective.drivers.mp3_gain import attenuate

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator, Sequence

    from detective.boards.circuitpython.i2s_pins import I2SPins

_POLL_MS = const(20)


class Mp3Voice:
    """A `Voice` on the amplifier's pins."""

    codec = clip_pack.MP3

    def __init__(self, i2s_pins: "I2SPins") -> None:
        if sys.implementation.version[:2] < (9, 1):
            raise clip_pack.ClipError("old-runtime")
        self._pins = i2s_pins
        self._decoder: MP3Decoder | None = None  # Kept through a game: it needs large blocks.
        self._frames = BytesIO()
        self._i2s: I2SOut | None = None

    def say(self, pack: clip_pack.ClipPack, clips: "Sequence[int]", volume: int) -> "Iterator[int]":
        self._frames = BytesIO(sum([pack.seek(clip) for clip in clips]))  # type: ignore[arg-type]
        for clip in clips:
            frames = pack.read(clip)
            yield 0
            attenuate(frames, pack.rate, 2 * (8 - volume))
            self._frames.write(frames)
            del frames
            yield 0
        self._frames.seek(0)
        if self._decoder is None:
            self._decoder = MP3Decoder(self._frames)
        else:
            self._decoder.file = self._frames
        yield 0
        self._i2s = I2SOut(*self._pins.take())
        self._i2s.play(self._decoder)
        while self._i2s.playing:
            yield _POLL_MS

    def stop(self) -> None:
        i2s, self._i2s = self._i2s, None
        if i2s is not None:
            i2s.deinit()
            self._pins.give_back()
        self._frames.close()  # Frees them, though the decoder still refers to the stream.

    def free_memory(self) -> None:
        self._decoder = None
