"""An amplifier and speaker, which play either tones or speech at any one time."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import BinaryIO

    from detective.drivers.interfaces import ToneGenerator, Voice


def open_pack_file(package: str) -> "BinaryIO":
    return open("/voice/" + package + ".pack", "rb")


class Speaker:
    """Shares the amplifier between the tone generator and the voice.

    volume: from 1 to 8, in steps of 3 dB.
    open_pack: opens the clips of a game's package, or raises OSError.
    """

    def __init__(
        self,
        load_voice: "Callable[[int], Voice]",
        generator: "ToneGenerator | None" = None,
        open_pack: "Callable[[str], BinaryIO]" = open_pack_file,
    ) -> None:
        """Without a generator, the board's tones need no starting and ignore the volume."""
        self.volume = 1
        self.open_pack = open_pack
        self._load_voice = load_voice
        self._generator = generator
        self._voice: Voice | None = None

    def voice(self, codec: int) -> "Voice":
        """For that codec if the board has one. Loaded late, so as not to delay the first bong."""
        if self._voice is None or self._voice.codec != codec:
            self._voice = self._load_voice(codec)
        return self._voice

    def free_memory(self) -> None:
        if self._voice:
            self._voice.free_memory()

    def start_tones(self) -> None:
        if self._generator:
            self._generator.start(self.volume)

    def stop(self) -> None:
        """Stop the clocks, which puts the amplifier in standby."""
        if self._voice:
            self._voice.stop()
        if self._generator:
            self._generator.stop()
