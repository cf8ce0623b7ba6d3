"""A console in real time, for any game and any screen. All that it knows comes from reports."""

from collections.abc import Callable, Iterable, Sequence
from contextlib import AbstractContextManager, nullcontext

from detective import keys
from detective.glyphs import DIGIT_COUNT
from detective_host.devices.device import Device
from detective_host.devices.reports import Pressed, Report, Said, State, parse_reports
from detective_host.session.console.report_tracker import ReportTracker
from detective_host.session.key_queue import VISIBLE, KeyFilter, KeyQueue

_LONGEST_SLEEP_MS = 1000
_GLOW_MS = 160
_AWAKE_EVERY_MS = 10_000
_INTERRUPTIONS = (keys.ON, keys.OFF)  # They cut a verdict off before it is reported.


class LiveConsole:
    """Runs a device's clock, presses its keys through one queue, and passes on its reports."""

    def __init__(
        self, device: Device, step: Callable[[], AbstractContextManager[object]] = nullcontext
    ) -> None:
        """Nothing is read before the first `advance`, so listeners miss nothing.

        `step` is entered around keys and the reports that they cause, to save them together.
        """
        self._step = step
        self._withheld: list[str] = []
        self._device = device
        self._keys = KeyQueue(device)
        self._tracker = ReportTracker()
        self._listeners: list[Callable[[Report], None]] = []
        self._revision = 0
        self._glowing: frozenset[int] = frozenset()
        self._glow_ends = 0
        self._next_awake = 0

    def listen(self, listener: Callable[[Report], None]) -> None:
        self._listeners.append(listener)

    def add_key_filter(self, key_filter: KeyFilter) -> None:
        """A key that a filter does not allow never goes down."""
        self._keys.add_filter(key_filter)

    @property
    def now(self) -> int:
        return self._device.now

    @property
    def revision(self) -> int:
        """Goes up with every report."""
        return self._revision

    @property
    def state(self) -> State | None:
        return self._tracker.state

    @property
    def scope(self) -> str:
        """`off`, `prompt`, `service`, or a game's name; empty until the console has said."""
        return self.state.scope if self.state else ""

    @property
    def said(self) -> Sequence[Said]:
        return self._tracker.said

    @property
    def faults(self) -> list[str]:
        return list(self._tracker.faults.values())

    @property
    def is_waiting(self) -> bool:
        return self._tracker.is_waiting

    @property
    def is_speaking(self) -> bool:
        return self._tracker.is_speaking

    @property
    def is_quiet(self) -> bool:
        return not (self._tracker.is_sounding or self.is_speaking)

    @property
    def is_typing(self) -> bool:
        """Whether queued presses are still to come."""
        return self._keys.is_busy

    @property
    def is_busy(self) -> bool:
        return self.is_typing or self.is_waiting

    @property
    def lit_keys(self) -> frozenset[int]:
        """The keys that are down, or were pressed a moment ago, here or on a real console."""
        return self._glowing | self._keys.held

    def segments(self) -> bytes:
        # Until its state report arrives, a new display could be a private answer.
        return self._device.segments() if self.state else bytes(DIGIT_COUNT)

    def take_tones(self) -> list[tuple[int, int]]:
        return self._device.take_tones()

    def take_speech(self) -> list[tuple[int, int, bytes]]:
        return self._device.take_speech()

    def set_key(self, key: int, is_down: bool) -> None:
        """For a front end that sees keys go down and up, so that long holds work."""
        self._keys.add_movement(key, is_down)
        self.advance(0)

    def is_held(self, key: int) -> bool:
        return key in self._keys.held

    def hold_at_once(self, key: int) -> None:
        """As if the key had stayed down for five seconds."""
        self._keys.add_action(lambda: self._device.send(f"hold {keys.NAMES[key]}"))

    def keep_awake(self) -> None:
        """Call it for any input, so that the console does not switch itself off."""
        if self.now >= self._next_awake:
            self._next_awake = self.now + _AWAKE_EVERY_MS
            self._device.send("awake")

    def tap(self, key: int) -> None:
        """Press and release, after any presses that are queued already."""
        self._keys.add_tap(key)

    def type_keys(self, script: Iterable[int]) -> None:
        """Press keys for the player, slowly enough to watch.

        Not while busy: the second click of a double click must press nothing, and during a
        verdict the console would ignore all but ENTER, which skips it.
        """
        if not self.is_busy:
            for key in script:
                self._keys.add_tap(key, VISIBLE)

    def after_keys(self, action: Callable[[], object]) -> None:
        """For input whose meaning depends on the keys before it."""
        if self.is_typing:
            self._keys.add_action(action)
        else:
            action()

    def before_next_key(self, action: Callable[[], object]) -> None:
        """For what a key that has just been pressed means to a session."""
        self._keys.add_action_before_next_press(action)

    def advance(self, ms: int) -> None:
        with self._step():
            self._advance(ms)

    def _advance(self, ms: int) -> None:
        while True:
            wait = min(ms, self._keys.due_in())
            self._device.advance(wait)
            ms -= wait
            self._read_reports()
            if self._keys.due_in() == 0:
                self._keys.take_next()
                self._read_reports()
            elif not ms:
                return

    def due_in(self) -> int:
        """For how many milliseconds the front end may sleep, if the player does nothing."""
        glow = self._glow_ends - self.now if self._glowing else _LONGEST_SLEEP_MS
        return max(0, min(glow, self._device.due_in(), self._keys.due_in()))

    def withheld_lines(self) -> list[str]:
        """Enough for `replay` to tell new listeners of the verdict that is playing, if any."""
        if not (self._withheld and self.state):
            return []
        before = " ".join(map(str, ("state", self.state.scope, *self.state.values)))
        return [before, "wait", *self._withheld]

    def replay(self, lines: list[str]) -> None:
        """As if the console had sent them."""
        for report in parse_reports(lines):
            if isinstance(report, Pressed) and report.key in _INTERRUPTIONS:
                self._report_withheld()
            self._revision += 1
            self._tracker.follow(report)
            if not self.is_waiting:
                self._withheld = []
            if isinstance(report, Pressed):
                self._glowing, self._glow_ends = frozenset([report.key]), self.now + _GLOW_MS
            for listener in self._listeners:
                listener(report)

    def close(self) -> None:
        """Release all keys, and report a verdict that is playing so that it is saved."""
        with self._step():
            self._keys.release_all()
            self._read_reports()
            self._report_withheld()

    def _read_reports(self) -> None:
        if lines := self._device.take_lines():
            self._device.save_now()
            self.replay(lines)
            self._withheld = self._device.withheld_lines() if self.is_waiting else []
        if self.now >= self._glow_ends:
            self._glowing = frozenset()

    def _report_withheld(self) -> None:
        lines, self._withheld = self._withheld, []
        self.replay(lines)
