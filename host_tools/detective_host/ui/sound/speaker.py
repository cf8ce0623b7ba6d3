"""Plays a console's tones and speech as it happens.

When a sound begins, the mixer starts on a silent buffer, and samples are written into it a
little ahead of the place being played. Each note lands where the console's clock puts it, so
there are no joins to hear, and a late caller changes no pitch and no length. Speech cannot be
foreseen as a note can, so it has a buffer of its own, which plays further behind.
"""

import copy
import os
from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING

from detective.ticks import NEVER
from detective_host.ui import sdl
from detective_host.ui.sound.resampler import Resampler
from detective_host.ui.sound.square_wave import SAMPLE_BYTES, SAMPLE_RATE, SquareWave
from detective_host.voice.narration import recording
from detective_host.voice.script import Narration

if TYPE_CHECKING:
    from pygame.mixer import Sound

    from detective_host.session.session import Session

NO_SOUND_NOTICE = "There is no sound device, so the game plays silently."

_LATENCY_MS = 60  # How late a caller may be without losing the start of a note.
_FORECAST_MS = 300  # The present pitch is written this far ahead, in case the caller is later.
_SPEECH_LATENCY_MS = 180
_REFRESH_MS = 50
_LONGEST_REST_MS = 1500  # A longer silence ends the sound.
_BUFFER_MS = 30_000
_MIXER_SAMPLES = 512


def _bytes_in(ms: int) -> int:
    return ms * SAMPLE_RATE // 1000 * SAMPLE_BYTES


class _Buffer:
    """A mixer sound that is written to while it plays."""

    def __init__(self, start: int, latency_ms: int) -> None:
        import pygame

        self.start = start
        self.sound = pygame.mixer.Sound(buffer=bytes(_bytes_in(_BUFFER_MS)))
        self._samples = memoryview(self.sound).cast("B")  # type: ignore[arg-type]
        self._written = _bytes_in(latency_ms)

    def _append(self, samples: bytes, forecast: bytes = b"") -> None:
        """The next call writes over the forecast."""
        room = self._samples[self._written : self._written + len(samples) + len(forecast)]
        room[:] = (samples + forecast)[: len(room)]
        self._written += len(samples)


class _ToneBuffer(_Buffer):
    """Holds the notes of one sound."""

    def __init__(self, start: int) -> None:
        super().__init__(start, _LATENCY_MS)
        self._wave = SquareWave(start)

    def has_room(self, now: int) -> bool:
        return now - self.start + _LATENCY_MS + 2 * _FORECAST_MS < _BUFFER_MS

    def write(self, tones: list[tuple[int, int]], now: int) -> None:
        past = self._wave.render(tones, now)
        self._append(past, copy.copy(self._wave).render((), now + _FORECAST_MS))


class _SpeechBuffer(_Buffer):
    """Holds one sentence. A very late caller puts a pause in it, and loses no word."""

    def __init__(self, start: int) -> None:
        super().__init__(start, _SPEECH_LATENCY_MS)
        self._resampler = Resampler()

    def is_used_up(self, now: int) -> bool:
        return self._written < _bytes_in(now - self.start)

    def write(self, speech: Sequence[tuple[int, int, bytes]]) -> None:
        for _, rate, samples in speech:
            self._append(self._resampler.convert(rate, samples))


class Speaker:
    """Plays a device's sound. Call `play` after it advances, and at least every `due_in` ms."""

    def __init__(self, notice: Callable[[str], object]) -> None:
        """`notice` is told, once, if there is no sound device."""
        self._is_muted = False
        self.is_open = _open_mixer()
        self._tones: _ToneBuffer | None = None
        self._speech: _SpeechBuffer | None = None
        self._narration: Sound | None = None
        self._narrated: Narration | None = None
        self._last_change = 0
        self._pitch = 0
        if not self.is_open:
            notice(NO_SOUND_NOTICE)

    @property
    def is_playing(self) -> bool:
        return bool(self._tones or self._speech)

    def follow(self, session: "Session") -> None:
        """Plays all that a session has to be heard. A front end calls this in place of `play`."""
        console = session.console
        self.set_muted(session.is_muted)
        self.play(console.device.take_tones(), console.now, console.device.take_speech())
        self.narrate(session.narration)

    def play(
        self, tones: list[tuple[int, int]], now: int, speech: Sequence[tuple[int, int, bytes]] = ()
    ) -> None:
        """Takes a device's `take_tones()`, `now` and `take_speech()`."""
        self._play_tones(tones, now)
        # What is left of a sentence that a key has cut short must not sound over the next tone.
        if notes := [time for time, pitch in tones if pitch]:
            self._stop_speech()
            speech = [run for run in speech if run[0] >= notes[-1]]
        if self._speech and self._speech.is_used_up(now):
            self._stop_speech()
        if self._speech:
            self._speech.write(speech)
        elif speech and self._is_audible:
            self._speech = _SpeechBuffer(now)
            self._speech.write(speech)
            self._speech.sound.play()

    def narrate(self, wanted: Narration | None) -> None:
        """Play a clip of the host's own, once, in place of any before it. None stops it."""
        if wanted == self._narrated:
            return
        self._narrated = wanted
        self._stop_narration()
        if wanted and self._is_audible:
            import pygame

            clip = recording(wanted.script_name, wanted.clip)
            self._narration = pygame.mixer.Sound(buffer=Resampler().convert(*clip))
            self._narration.play()

    def due_in(self) -> int:
        return _REFRESH_MS if self.is_playing else NEVER

    def set_muted(self, is_muted: bool) -> None:
        self._is_muted = is_muted
        if is_muted:
            self._stop_all()

    def close(self) -> None:
        if self.is_open:
            import pygame

            self._stop_all()
            self.is_open = False
            pygame.mixer.quit()

    @property
    def _is_audible(self) -> bool:
        return self.is_open and not self._is_muted

    def _play_tones(self, tones: list[tuple[int, int]], now: int) -> None:
        pitch_before = self._pitch
        if tones:
            self._last_change, self._pitch = tones[-1]
        is_over = not self._pitch and now - self._last_change > _LONGEST_REST_MS
        if is_over or not self._is_audible:
            self._stop_tones()
        elif self._tones and self._tones.has_room(now):
            self._tones.write(tones, now)
        elif tones or self._pitch:
            self._stop_tones()
            start = max(tones[0][0], now - _LONGEST_REST_MS) if tones else now
            self._tones = _ToneBuffer(start)
            self._tones.write([(start, pitch_before), *tones], now)
            self._tones.sound.play()

    def _stop_tones(self) -> None:
        if self._tones:
            self._tones.sound.stop()
            self._tones = None

    def _stop_speech(self) -> None:
        if self._speech:
            self._speech.sound.stop()
            self._speech = None

    def _stop_narration(self) -> None:
        if self._narration:
            self._narration.stop()
            self._narration = None

    def _stop_all(self) -> None:
        self._stop_tones()
        self._stop_speech()
        self._stop_narration()


def _open_mixer() -> bool:
    # Or SDL would turn SIGTERM into an event, which a terminal never reads.
    os.environ.setdefault("SDL_NO_SIGNAL_HANDLERS", "1")
    with sdl.quietly():
        import pygame

        try:
            pygame.mixer.init(SAMPLE_RATE, -8 * SAMPLE_BYTES, 1, _MIXER_SAMPLES, allowedchanges=0)
        except (pygame.error, NotImplementedError):
            return False
    return True
