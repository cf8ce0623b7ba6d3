"""Seven digits on one HT16K33 or two, found by asking the bus.

A loose wire never raises. The chip is marked missing, and `refresh` brings it back.
"""

from adafruit_ht16k33.ht16k33 import HT16K33
from micropython import const

from detective.glyphs import DIGIT_COUNT

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from detective.drivers.interfaces import I2CBus

MAX_DUTY = 15

_OSCILLATOR_ON = const(0x21)
_DISPLAY_ON = const(0x81)
_DIMMING = const(0xE0)


class _Chip(HT16K33):
    """One HT16K33, through Adafruit's base class: its text classes cost 14 KB of heap.

    They also draw other glyphs than the original's.
    """

    def __init__(self, bus: "I2CBus", address: int, digits: "list[tuple[int, int]]") -> None:
        """`digits` are those that it shows, each with its byte of memory."""
        super().__init__(bus, address)
        self._digits = digits
        # Byte 0 of the buffer is the command. The memory after the last digit is seldom sent.
        self._used = memoryview(self._buffer)[: max([byte for _, byte in digits]) + 2]

    def put(self, segments: bytes) -> None:
        used = self._used
        for digit, byte in self._digits:
            used[byte + 1] = segments[digit]

    def send_digits(self) -> None:
        # The inherited `show` copies the buffer, and a flashing display must not allocate.
        self._write(self._used)

    def resend_all(self, duty: int) -> None:
        """Send everything again, because a chip that lost power for a moment gives no sign."""
        self._write_cmd(_OSCILLATOR_ON)
        self._write(self._buffer)
        self._write_cmd(_DIMMING | duty)
        self._write_cmd(_DISPLAY_ON)

    def _write(self, data: "bytearray | memoryview") -> None:
        self.i2c_device[0].write(data)  # Without the lock, which no other user of the bus wants.


class Display:
    """Shows segment patterns, and reconnects a chip that has dropped off the bus."""

    def __init__(
        self,
        bus: "I2CBus",
        single_chip: "Sequence[tuple[int, int]]",
        two_chips: "Sequence[tuple[int, int]]",
    ) -> None:
        """Each layout gives every digit's I2C address and memory byte."""
        self._bus = bus
        self._layout = single_chip
        self._two_chips = two_chips
        self._addresses: tuple[int, ...] = (single_chip[0][0],)
        self._chips: dict[int, _Chip] = {}
        self._segments = bytes(DIGIT_COUNT)
        self._duty = MAX_DUTY
        self._turn = 0

    def show(self, segments: bytes) -> None:
        if segments != self._segments:
            self._segments = segments
            self._fill_buffers()
            self._send(resend_all=False)

    def set_duty(self, duty: int) -> None:
        if duty != self._duty:
            self._duty = duty
            self._send(resend_all=True)

    def detect(self) -> None:
        """Look for a second chip. Once it has answered, its absence is a fault."""
        second = self._two_chips[-1][0]
        if second not in self._addresses and self._wake(second):
            self._layout = self._two_chips
            self._addresses += (second,)
            self._chips.clear()  # The first chip's memory holds the other layout.
        if self.missing():
            self._connect()

    def refresh(self) -> None:
        """Reconnect missing chips, which allocates, or else resend everything to one in turn."""
        if self.missing():
            self.detect()
        else:
            self._turn = (self._turn + 1) % len(self._addresses)
            self._send_to(self._addresses[self._turn], resend_all=True)

    def missing(self) -> int:
        """The address of a chip that does not answer, or 0."""
        for address in self._addresses:
            if address not in self._chips:
                return address
        return 0

    def _connect(self) -> None:
        for address in self._addresses:
            if address not in self._chips and self._wake(address):
                layout = enumerate(self._layout)
                digits = [(digit, byte) for digit, (at, byte) in layout if at == address]
                try:
                    self._chips[address] = _Chip(self._bus, address, digits)
                except (OSError, ValueError):
                    pass  # Gone again; the next refresh retries.
        self._fill_buffers()
        self._send(resend_all=True)

    def _wake(self, address: int) -> bool:
        # Adafruit's constructor clears the memory before it starts the oscillator, and a chip
        # in standby need not accept that. Starting it here keeps garbage off the digits.
        if not self._bus.try_lock():
            return False
        try:
            self._bus.writeto(address, bytes((_OSCILLATOR_ON,)))
        except OSError:
            return False
        finally:
            self._bus.unlock()
        return True

    def _fill_buffers(self) -> None:
        for address in self._addresses:
            if address in self._chips:
                self._chips[address].put(self._segments)

    def _send(self, resend_all: bool) -> None:
        for address in self._addresses:
            if address in self._chips:
                self._send_to(address, resend_all)

    def _send_to(self, address: int, resend_all: bool) -> None:
        try:
            if resend_all:
                self._chips[address].resend_all(self._duty)
            else:
                self._chips[address].send_digits()
        except OSError:
            del self._chips[address]
