"""A console in real time, for any game and any screen. Keys go to it as serial lines.

Each report is passed on twice: when the console has decided it, and when it shows it. These differ
only for a crime or a verdict in the simulator, which is decided before its sounds play. So a game
that is stopped during those sounds has already been stored with their result.
"""

from collections import deque
from collections.abc import Callable, Iterable

from detective import glyphs, keys
from detective.ticks import NEVER
from detective_host.devices.device import Device
from detective_host.devices.reports import Hello, Pressed, Report, State, Waiting, parse_reports
from detective_host.devices.virtual.console import VirtualConsole
from detective_host.session.console.report_tracker import ReportTracker

_LONGEST_SLEEP_MS = 1000
_GLOW_MS = 160
_AWAKE_EVERY_MS = 10_000
_LONGEST_REPLY_MS = 2000
_REPLY_AFTER_ECHO_MS = 100


class LiveConsole:
    """Runs a device's clock, presses its keys, and passes on its reports.

    heard: what the reports add up to.
    simulator: the device, if it is one whose saves the host keeps.
    revision: goes up with every report.
    is_torn: Ctrl-C came between the reports of one key, so what they led to must not be stored.
    """

    def __init__(
        self,
        device: Device,
        on_decided: Callable[[Report], object],
        on_shown: Callable[[Report], object],
        on_real_key: Callable[[int], object],
    ) -> None:
        """`on_real_key` is told of a key that was pressed on a real console's own keypad."""
        self.device = device
        self.simulator = device if isinstance(device, VirtualConsole) else None
        self.heard = ReportTracker()
        self.revision = 0
        self.is_torn = False
        self._on_decided, self._on_shown, self._on_real_key = on_decided, on_shown, on_real_key
        self._decided: list[Report] = []
        self._to_press: deque[tuple[int, int]] = deque()  # Each key, after its time.
        self._held: dict[int, int] = {}  # When each key will have been held for long.
        self._glowing: dict[int, int] = {}
        self._unechoed = self._replied_at = self._quiet_at = self._next_awake = 0

    @property
    def now(self) -> int:
        return self.device.now

    @property
    def is_busy(self) -> bool:
        """Whether keys that have been asked for are still to be pressed, or to be answered."""
        return bool(self._to_press) or self.now < self._replied_at

    @property
    def is_reporting(self) -> bool:
        """Whether a real console's lines may still be arriving, so that its state is half told."""
        return not self.simulator and self.now < self._quiet_at

    @property
    def lit_keys(self) -> frozenset[int]:
        return frozenset((*self._held, *self._glowing))

    def segments(self) -> bytes:
        return self.device.segments() if self.heard.is_explained else bytes(glyphs.DIGIT_COUNT)

    def press(self, script: Iterable[int], gap_ms: int = 0) -> None:
        """With a gap, slowly enough to watch."""
        self._to_press.extend((self.now + gap_ms * n, key) for n, key in enumerate(script))
        self.advance(0)

    def hold(self, key: int) -> None:
        """Count the time for which a key stays down, until `release`."""
        self._held[key] = self.now + keys.LONG_HOLD_MS

    def release(self, key: int) -> None:
        self._held.pop(key, None)

    def drop_keys(self) -> None:
        self._to_press.clear()

    def keep_awake(self) -> None:
        """Call it for any input, so that the console does not switch itself off."""
        if self.now >= self._next_awake:
            self._next_awake = self.now + _AWAKE_EVERY_MS
            self.device.send("awake")

    def advance(self, ms: int) -> None:
        self.device.advance(ms)
        self._read_reports()
        self._glowing = {key: until for key, until in self._glowing.items() if until > self.now}
        for key in (key for key, due in self._held.items() if due <= self.now):
            self._held[key] = self.now + NEVER
            self.device.send(f"hold {keys.NAMES[key]}")
            self._read_reports()
        while self._to_press and self._to_press[0][0] <= self.now:
            self._unechoed = self._unechoed + 1 if self.now < self._replied_at else 1
            self._replied_at = self.now + _LONGEST_REPLY_MS
            self.device.send(f"press {keys.NAMES[self._to_press.popleft()[1]]}")
            self._read_reports()

    def due_in(self) -> int:
        """For how many milliseconds the front end may sleep, if the player does nothing."""
        times = (*self._glowing.values(), *self._held.values(), *(t for t, _ in self._to_press))
        return max(0, min(_LONGEST_SLEEP_MS, self.device.due_in(), *(t - self.now for t in times)))

    def _read_reports(self) -> None:
        self.is_torn = True
        for report in parse_reports(self.device.take_lines()):
            self.revision += 1
            self._quiet_at = self.now + _REPLY_AFTER_ECHO_MS
            if isinstance(report, Pressed):
                self._follow_key(report.key)
            self.heard.follow(report)
            if isinstance(report, Waiting) and self.simulator:
                self._decided = parse_reports(self.simulator.withheld_lines())
                for decided in self._decided:
                    self._on_decided(decided)
            elif self._decided[:1] == [report]:
                del self._decided[0]
            else:
                if isinstance(report, State | Hello):
                    self._decided = []  # ON or OFF has cut the sounds off.
                self._on_decided(report)
            self._on_shown(report)
        self.is_torn = False

    def _follow_key(self, key: int) -> None:
        if key == keys.END:
            self._glowing.clear()  # Or the next player would see a hurried rival's questions.
        self._glowing[key] = self.now + _GLOW_MS
        if not self._unechoed:
            self._on_real_key(key)
            return
        self._unechoed -= 1
        if not self._unechoed:
            self._replied_at = self.now + (0 if self.simulator else _REPLY_AFTER_ECHO_MS)
