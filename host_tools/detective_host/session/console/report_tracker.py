"""What a console's reports add up to."""

from collections import deque

from detective_host.devices import reports
from detective_host.devices.reports import Report, State

_SENTENCES_KEPT = 3
_FAULTS = {
    "display": "The console cannot reach its display. Check the display's four wires.",
    "battery": "The console's cells are low. Change all six before you unplug USB.",
    "storage": "The console cannot save the game.",
}


class ReportTracker:
    """Follows the reports that mean the same in every game.

    state: the console's latest, or None until it has sent one.
    said: what the console has said of the display that it shows now.
    is_waiting: a crime or a verdict is playing, and its result is still to come.
    is_explained: the display's own state has been reported. Until then it could hold a secret.
    is_sounding: tones are playing.
    is_speaking: a sentence is playing, or follows the tones. A key would cut it short.
    faults: a sentence for each part that is failing.
    """

    def __init__(self) -> None:
        self.state: State | None = None
        self.said: deque[reports.Said] = deque(maxlen=_SENTENCES_KEPT)
        self.is_waiting = self.is_explained = False
        self.is_sounding = self.is_speaking = False
        self.faults: dict[str, str] = {}
        self._said_is_stale = False

    def follow(self, report: Report) -> None:
        self._follow_sound(report)
        if isinstance(report, reports.Hello | reports.Shown | State):
            self.is_explained = isinstance(report, State)
        match report:
            case reports.Hello():
                self.state = None
                self.said.clear()
                self.faults.clear()
            case reports.Pressed():
                self._said_is_stale = True
            case reports.Shown() if self._said_is_stale:
                self.said.clear()
                self._said_is_stale = False
            case reports.Said():
                self.said.append(report)
            case reports.Waiting():
                self.is_waiting = True
            case State():
                self._follow_state(report)
            case reports.Fault(part):
                self.faults[part] = _FAULTS.get(part, f"The console reports a fault: {part}.")
            case reports.Mended(part):
                self.faults.pop(part, None)

    def _follow_sound(self, report: Report) -> None:
        match report:
            case reports.Hello():
                self.is_sounding = self.is_speaking = False
            case reports.Played() | reports.Done():
                self.is_sounding = isinstance(report, reports.Played)
            case reports.Speaking() | reports.Spoken():
                self.is_speaking = isinstance(report, reports.Speaking)

    def _follow_state(self, state: State) -> None:
        if self.state is None or self.state.scope != state.scope:
            self.said.clear()  # An idle console switches off with no key, and maybe a secret.
        self.state = state
        self.is_waiting = False
