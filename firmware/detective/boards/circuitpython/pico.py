"""A Pico or Pico 2, with or without W, that runs CircuitPython."""

import errno
import gc
import os
import time

import busio
import microcontroller
import supervisor
import usb_cdc
from digitalio import DigitalInOut, Pull

from detective.boards import pins
from detective.boards.board import I2C_HERTZ, READ_SIZE, Board, runtime_name
from detective.boards.circuitpython.keys import KeypadScanner
from detective.boards.circuitpython.storage import Journal

TYPE_CHECKING = False
if TYPE_CHECKING:
    from detective.drivers.battery import Battery

now = supervisor.ticks_ms


def sleep(ms: int) -> None:
    time.sleep(ms / 1000)  # CircuitPython's floats are not on the heap.


def _pin(number: int) -> object:
    return getattr(microcontroller.pin, f"GPIO{number}")


class _Bus:
    """`busio.I2C`, opened late. It refuses to open without the display's pull-up resistors.

    For the same reason it is closed after a timeout: with the display gone the lines may float
    low, and each write would then wait for a whole second.
    """

    def __init__(self) -> None:
        self._i2c: busio.I2C | None = None

    def try_lock(self) -> bool:
        return True

    def unlock(self) -> None:
        pass

    def writeto(
        self, address: int, buffer: bytes, *, start: int = 0, end: "int | None" = None
    ) -> None:
        i2c = self._open()
        try:
            i2c.writeto(address, buffer, start=start, end=len(buffer) if end is None else end)
        except OSError as error:
            if error.errno == errno.ETIMEDOUT:
                self._i2c = None
                i2c.deinit()
            raise

    def probe(self, address: int) -> bool:
        """For the `adafruit_bus_device` that is built into CircuitPython."""
        return bool(self._open().probe(address))

    def readfrom_into(self, address: int, buffer: bytearray) -> None:
        self._open().readfrom_into(address, buffer)

    def _open(self) -> "busio.I2C":
        if self._i2c is None:
            try:
                self._i2c = busio.I2C(_pin(pins.SCL), _pin(pins.SDA), frequency=I2C_HERTZ)
            except RuntimeError:
                raise OSError(errno.ENODEV)
            self._i2c.try_lock()  # Never unlocked, since it has only one user.
        return self._i2c


class _Serial:
    """A `Serial` on the REPL's USB port, which a boot.py may have switched off."""

    def __init__(self) -> None:
        self._port = usb_cdc.console
        if self._port is not None:
            self._port.timeout = self._port.write_timeout = 0
        # The status bar's escape codes would land in the middle of our lines.
        supervisor.status_bar.console = False
        self.write(b"\n")

    def read(self) -> bytes:
        if self._port is None or not self._port.in_waiting:
            return b""
        return self._port.read(READ_SIZE) or b""

    def write(self, data: bytes) -> int:
        if self._port is None or not self._port.connected:
            return len(data)
        return self._port.write(data) or 0


def _open_battery() -> "Battery | None":
    from detective.boards.circuitpython.battery import open_battery

    return open_battery()


def open_board() -> Board:
    strap = DigitalInOut(_pin(pins.SPEAKER_STRAP))
    strap.switch_to_input(Pull.UP)
    latch = DigitalInOut(_pin(pins.DROP_LATCH))
    latch.switch_to_output(False)
    scanner = KeypadScanner(_pin)
    if strap.value:  # Read last, so that its pull-up has had time.
        from detective.boards.circuitpython.piezo import square_wave

        speaker, tone = None, square_wave(_pin(pins.PIEZO))
    else:
        from detective.boards.circuitpython.speaker import open_speaker

        speaker, tone = open_speaker()
    return Board(
        name=runtime_name(),
        scanner=scanner,
        bus=_Bus(),
        tone=tone,
        speaker=speaker,
        drop_latch=latch.switch_to_output,
        entropy=os.urandom,
        storage=Journal(microcontroller.nvm),
        serial=_Serial(),
        open_battery=_open_battery,
        collect_garbage=gc.collect,
    )
