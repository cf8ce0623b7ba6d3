"""Presses a key on any console, and notes what came of it once the console has settled."""

from typing import NamedTuple

from detective import glyphs, keys
from detective_host.devices.device import Device
from detective_host.devices.reports import (
    Done,
    Played,
    Report,
    Said,
    Shown,
    Speaking,
    Spoken,
    parse_reports,
)
from detective_host.session.console.captions import Captions
from detective_host.session.console.key_script import Press
from detective_host.session.game import GameList
from detective_host.support.errors import UserError

DOWN_MS, UP_MS = 40, 60  # As a finger would, or the console would take it for a bounce.
_STEP_MS = 20
_TIMEOUT_MS = 60_000
_GLYPHS = dict(zip(glyphs.PATTERNS, glyphs.ALPHABET, strict=True))


def read_display(segments: bytes) -> str:
    """Seven characters, without the points."""
    return "".join(_GLYPHS.get(pattern & ~glyphs.POINT, "?") for pattern in segments)


class Outcome(NamedTuple):
    """What came of one key press."""

    key: int
    segments: bytes
    flashing: bool
    reports: list[Report]
    says: str

    @property
    def display(self) -> str:
        return read_display(self.segments)

    @property
    def sounds(self) -> list[str]:
        played = (report for report in self.reports if isinstance(report, Played))
        return [sound for report in played for sound in report.sounds]

    @property
    def said(self) -> list[Said]:
        return [report for report in self.reports if isinstance(report, Said)]

    def as_json(self) -> dict[str, object]:
        return {
            "key": keys.NAMES[self.key],
            "display": self.display,
            "segments": [pattern & ~glyphs.POINT for pattern in self.segments],
            "flashing": self.flashing,
            "sounds": self.sounds,
            "says": self.says,
        }

    def as_text(self) -> str:
        point = "." if self.segments[-1] & glyphs.POINT else ""
        notes = [*self.sounds, "flashing"] if self.flashing else self.sounds
        noted = f"({', '.join(notes)}) " if notes else ""
        return f"{keys.NAMES[self.key]:<8} [{self.display}{point}] {noted}{self.says}".rstrip()


class Operator:
    """Presses a key, then waits until the console has settled."""

    def __init__(
        self, device: Device, games: GameList | None = None, *, hears_out: bool = True
    ) -> None:
        """Without the games, nothing is captioned. `hears_out` waits for speech to end too."""
        self._hears_out = hears_out
        self.device = device
        self._captions = Captions(games) if games else None
        self._dark_ms = 0  # How long each flash is dark, or 0 if the display is steady.
        device.take_lines()

    def press(self, press: Press) -> Outcome:
        device = self.device
        device.key_down(press.key)
        device.advance(DOWN_MS + (keys.LONG_HOLD_MS if press.is_long else 0))
        device.key_up(press.key)
        device.advance(UP_MS)

        deadline = device.now + _TIMEOUT_MS
        reports = self._read_reports()
        while not _is_finished(reports) or (self._hears_out and _is_speaking(reports)):
            if device.now > deadline:
                name = keys.NAMES[press.key]
                raise UserError(f"The console did not answer {name}. Is its firmware running?")
            device.advance(max(_STEP_MS, min(device.due_in(), _TIMEOUT_MS)))
            reports += self._read_reports()
        for _ in range(self._dark_ms // _STEP_MS + 1):
            if self._dark_ms and not any(device.segments()):
                device.advance(_STEP_MS)
        said = (report for report in reports if isinstance(report, Said))
        says = self._captions.sentences(said) if self._captions else ""
        return Outcome(press.key, device.segments(), bool(self._dark_ms), reports, says)

    def _read_reports(self) -> list[Report]:
        reports = parse_reports(self.device.take_lines())
        for report in reports:
            if isinstance(report, Shown):
                self._dark_ms = report.flash[1] if report.flash else 0
        return reports


def _is_finished(reports: list[Report]) -> bool:
    for report in reversed(reports):
        if isinstance(report, Done | Played | Shown):
            return isinstance(report, Done)
    return False


def _is_speaking(reports: list[Report]) -> bool:
    about_speech = (report for report in reversed(reports) if isinstance(report, Speaking | Spoken))
    return isinstance(next(about_speech, None), Speaking)
