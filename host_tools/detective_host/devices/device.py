"""What the host needs from a console, be it virtual, emulated, or at the end of a USB cable."""

from typing import Protocol


class Device(Protocol):
    """A console that has been sent `hello`, and so reports what it does."""

    now: int
    """Its clock, in milliseconds. Only `advance` moves it."""

    def key_down(self, key: int) -> None: ...

    def key_up(self, key: int) -> None: ...

    def advance(self, ms: int) -> None:
        """Let so much of its time pass. It never sleeps."""

    def due_in(self) -> int:
        """For how many milliseconds nothing will change unless a key does."""

    def send(self, line: str) -> None:
        """Send one line of the serial protocol."""

    def take_lines(self) -> list[str]:
        """The lines that it has sent since the last call."""

    def take_tones(self) -> list[tuple[int, int]]:
        """Each change of pitch since the last call: the time, and hertz or 0 for silence."""

    def take_speech(self) -> list[tuple[int, int, bytes]]:
        """The speech that its speaker has played since the last call, in runs with no gap.

        Each is the time, the sample rate, and 16-bit little-endian mono samples.
        """

    def segments(self) -> bytes:
        """What the seven digits show at this moment, with the point in bit 7."""

    def close(self) -> None:
        """Release it, losing nothing."""
