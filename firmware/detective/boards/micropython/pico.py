"""A Pico or Pico 2, with or without W, that runs MicroPython."""

import gc
import os
import select
import sys
import time

from machine import I2C, PWM, Pin

from detective.boards import pins
from detective.boards.board import (
    HALF_DUTY,
    I2C_HERTZ,
    READ_SIZE,
    RESTING_HERTZ,
    Board,
    runtime_name,
)
from detective.boards.micropython.keys import TimerScanner
from detective.boards.micropython.storage import FileStorage
from detective.drivers.pin_scanner import SETTLE_US, PinScanner

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from detective.drivers.battery import Battery

now = time.ticks_ms  # type: ignore[attr-defined]
sleep = time.sleep_ms  # type: ignore[attr-defined]
_sleep_us = time.sleep_us  # type: ignore[attr-defined]

_I2C_TIMEOUT_US = 5000  # The stall if a wire is shorted. Ten times the longest write.
_WRITE_SIZE = 6


class _Bus:
    """`machine.I2C` in the manner of CircuitPython's `busio.I2C`. It has only one user."""

    def __init__(self) -> None:
        scl, sda = Pin(pins.SCL), Pin(pins.SDA)
        self._i2c = I2C(pins.I2C_BUS, scl=scl, sda=sda, freq=I2C_HERTZ, timeout=_I2C_TIMEOUT_US)

    def try_lock(self) -> bool:
        return True

    def unlock(self) -> None:
        pass

    def writeto(
        self, address: int, buffer: bytes, *, start: int = 0, end: "int | None" = None
    ) -> None:
        is_whole = start == 0 and (end is None or end == len(buffer))  # A slice would allocate.
        self._i2c.writeto(address, buffer if is_whole else buffer[start:end])

    def readfrom_into(self, address: int, buffer: bytearray) -> None:
        self._i2c.readfrom_into(address, buffer)


class _Serial:
    """A `Serial` on the REPL's USB port.

    A write waits half a second for a computer that has stopped reading, and a poll promises room
    for one byte only. So bytes go singly, and few at a time so that key scans are not late.
    """

    def __init__(self) -> None:
        self._input = select.poll()
        self._input.register(sys.stdin, select.POLLIN)
        self._output = select.poll()
        self._output.register(sys.stdout, select.POLLOUT)

    def read(self) -> bytes:
        data = b""
        while _is_ready(self._input) and len(data) < READ_SIZE:
            data += sys.stdin.buffer.read(1)
        return data

    def write(self, data: bytes) -> int:
        count = 0
        while count < min(len(data), _WRITE_SIZE) and _is_ready(self._output):
            sys.stdout.buffer.write(data, count, 1)  # type: ignore[call-overload]
            count += 1
        return count


def _is_ready(poll: "select.poll") -> bool:
    for _ in poll.ipoll(0):  # type: ignore[attr-defined]  # Unlike `poll`, this does not allocate.
        return True
    return False


def _piezo() -> "Callable[[int], None]":
    wave = PWM(Pin(pins.PIEZO), freq=RESTING_HERTZ, duty_u16=0)

    def tone(hertz: int) -> None:
        if hertz:
            wave.freq(hertz)
        wave.duty_u16(HALF_DUTY if hertz else 0)

    return tone


def _open_battery() -> "Battery | None":
    from detective.boards.micropython.battery import open_battery

    return open_battery()


def open_board() -> Board:
    strap = Pin(pins.SPEAKER_STRAP, Pin.IN, Pin.PULL_UP)
    scanner = PinScanner(
        pins.KEY_MATRIX,
        rows=[Pin(number, Pin.OPEN_DRAIN, value=1) for number in pins.ROWS],
        columns=[Pin(number, Pin.IN, Pin.PULL_UP) for number in pins.COLUMNS],
        on_key=Pin(pins.ON_KEY, Pin.IN, Pin.PULL_UP),
        settle=lambda: _sleep_us(SETTLE_US),
    )
    speaker, tone = None, _piezo()
    if not strap():  # Read last, so that its pull-up has had time.
        from detective.boards.micropython.speaker import open_speaker

        speaker, tone = open_speaker()
    return Board(
        name=runtime_name(),
        scanner=TimerScanner(scanner),
        bus=_Bus(),
        tone=tone,
        speaker=speaker,
        drop_latch=Pin(pins.DROP_LATCH, Pin.OUT, value=0),
        entropy=os.urandom,
        storage=FileStorage("console.save"),
        serial=_Serial(),
        open_battery=_open_battery,
        collect_garbage=gc.collect,
    )
