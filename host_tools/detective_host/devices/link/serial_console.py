"""A real console at the end of a USB cable, as a `Device`."""

from collections import deque
from contextlib import suppress

import serial

from detective import keys
from detective.glyphs import DIGIT_COUNT
from detective_host.devices.device import Device
from detective_host.devices.link.lines import Lines
from detective_host.devices.link.ports import choose_port, open_port
from detective_host.devices.reports import Shown, parse_reports
from detective_host.support.errors import UserError

GREETING_TIMEOUT_S = 8
MOST_LINES_KEPT = 1000

_POLL_MS = 20
_HELLO_EVERY_MS = 2000
_PLACE_IN_GREETING = {"hello": 0, "show": 1, "state": 2, "wait": 2}
_GREETING_LENGTH = 3
_DARK = Shown(bytes(DIGIT_COUNT), None)


def open_serial_console(port: str | None) -> Device:
    """With no port named, it finds the board."""
    connection = open_port(port or choose_port())
    try:
        return SerialConsole(connection)
    except BaseException:
        connection.close()
        raise


class _GreetingFilter:
    """Drops the reply to a periodic hello if nothing in it has changed.

    A front end takes a greeting for a restart, and would reset itself every time.
    """

    def __init__(self) -> None:
        self._latest: list[str | None] = [None] * _GREETING_LENGTH
        self._held: list[str] = []

    def feed(self, line: str) -> list[str]:
        """The lines to pass on. Those that may be part of a repeat are held back meanwhile."""
        place = _PLACE_IN_GREETING.get(line.partition(" ")[0])
        if place == len(self._held) and line == self._latest[place]:
            self._held.append(line)
            if len(self._held) == _GREETING_LENGTH:
                self._held = []
            return []
        if place is not None:
            self._latest[place] = line
        passed, self._held = [*self._held, line], []
        return passed


class SerialConsole:
    """Mirrors a real console: forwards key presses to it, and follows its display."""

    def __init__(self, port: serial.Serial) -> None:
        self.now = 0
        self._port = port
        self._lines = Lines(port)
        self._received: deque[str] = deque(maxlen=MOST_LINES_KEPT)
        self._greeting_filter = _GreetingFilter()
        self._shown = _DARK
        self._shown_since = 0
        self._holds_due: dict[int, int] = {}
        self._hello_due = 0
        if not self._lines.greet(GREETING_TIMEOUT_S):
            raise UserError(
                f"No console answers on {self._lines.name}. Unplug it and plug it in again.\n"
                "`detective flash` installs the console, and `detective doctor` says what is wrong."
            )
        self.advance(0)

    def key_down(self, key: int) -> None:
        self.send(f"press {keys.NAMES[key]}")
        self._holds_due = {key: self.now + keys.LONG_HOLD_MS}  # Only the last key can be held.

    def key_up(self, key: int) -> None:
        self._holds_due.pop(key, None)

    def advance(self, ms: int) -> None:
        self.now += ms
        for key, due in list(self._holds_due.items()):
            if self.now >= due:
                del self._holds_due[key]
                self.send(f"hold {keys.NAMES[key]}")
        if self.now >= self._hello_due:
            # A console that has restarted is silent until it is greeted again.
            self._hello_due = self.now + _HELLO_EVERY_MS
            self._lines.say_hello()
        lines = [
            passed for line in self._lines.receive() for passed in self._greeting_filter.feed(line)
        ]
        self._received.extend(lines)
        for report in parse_reports(lines):
            if isinstance(report, Shown):
                self._shown, self._shown_since = report, self.now

    def due_in(self) -> int:
        return _POLL_MS  # Its own keys may be pressed at any time.

    def send(self, line: str) -> None:
        self._lines.send(line)

    def take_lines(self) -> list[str]:
        lines = list(self._received)
        self._received.clear()
        return lines

    def take_tones(self) -> list[tuple[int, int]]:
        return []  # It has its own piezo.

    def take_speech(self) -> list[tuple[int, int, bytes]]:
        return []

    def segments(self) -> bytes:
        if self._shown.flash:
            lit, dark = self._shown.flash
            if (self.now - self._shown_since) % (lit + dark) >= lit:
                return _DARK.segments
        return self._shown.segments

    def close(self) -> None:
        with suppress(UserError):
            self.send("bye")
        with suppress(OSError):
            self._port.close()
