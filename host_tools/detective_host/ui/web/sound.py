"""What static/sound.js is to play."""

from base64 import b64encode

from detective_host.session.session import Session
from detective_host.voice.narration import recording
from detective_host.voice.script import Narration


class SoundFeed:
    """Takes the console's tones and speech, and the lesson's narration, as they happen."""

    def __init__(self, session: Session) -> None:
        self._session = session
        self._narration: Narration | None = None

    def take(self) -> dict[str, object] | None:
        """None while it is muted. Times are those of the console's clock."""
        console, is_muted = self._session.console, self._session.is_muted
        tones, speech = console.device.take_tones(), console.device.take_speech()
        narration = None if is_muted else self._session.narration
        before, self._narration = self._narration, narration
        if is_muted:
            return None
        # What is left of a sentence that a key has cut short must not sound over the next tone.
        last_note = max((time for time, pitch in tones if pitch), default=0)
        sound: dict[str, object] = {
            "now": console.now,
            "tones": tones,
            "speech": [_clip(rate, run) for start, rate, run in speech if start >= last_note],
        }
        if narration != before:
            clip = narration and recording(narration.script_name, narration.clip)
            sound["narration"] = clip and _clip(*clip)
        return sound


def _clip(rate: int, samples: bytes) -> tuple[int, str]:
    return rate, b64encode(samples).decode()
