"""Plays a session with no front end, on a virtual clock, as every front end does."""

from collections.abc import Iterator

from detective import keys
from detective_host.devices.device import Device
from detective_host.games import GAMES
from detective_host.session.console.key_script import parse_script
from detective_host.session.console.transcript import read_display
from detective_host.session.controls import Controls
from detective_host.session.launch import Launch, open_history, simulator
from detective_host.session.screen.blocks import Action, Button, Control
from detective_host.session.screen.phases import Phase
from detective_host.session.screen.screen import CONSOLE_KEYS, Screen
from detective_host.session.session import Session
from detective_host.session.set_up import Seat, SetUp, Strength
from detective_host.session.storage.store import Backend, MemoryBackend, Store

_LONGEST_WAIT_MS = 600_000


def set_up(level: int, case: int | None, *seats: str | Strength) -> SetUp:
    """A seat is a person's name, which may be empty, or a rival's strength."""
    made = (Seat(rival=s) if isinstance(s, Strength) else Seat(s) for s in seats)
    return SetUp(level, tuple(made), case)


def launch(
    backend: Backend,
    game: str | None = None,
    chosen: SetUp | None = None,
    *,
    case: int | None = None,
    device: Device | None = None,
    speaker: bool = False,
) -> Launch:
    history = open_history(Store(backend), GAMES)
    device = device or simulator(history, speaker=speaker)
    return Launch(device, history, GAMES.named(game) if game else None, case, chosen)


def texts_in(value: object) -> Iterator[str]:
    """Every string in a screen or a block, the names of its controls included."""
    if isinstance(value, str):
        yield value
    elif isinstance(value, tuple) and not isinstance(value, Action):
        for part in value:
            yield from texts_in(part)


class Player:
    """Presses what a person would."""

    def __init__(
        self,
        game: str | None = None,
        chosen: SetUp | None = None,
        *,
        backend: Backend | None = None,
        case: int | None = None,
        device: Device | None = None,
    ) -> None:
        self.backend = backend or MemoryBackend()
        self.session = Session(launch(self.backend, game, chosen, case=case, device=device))
        self.controls = Controls(self.session)
        self.think()

    @property
    def screen(self) -> Screen:
        return self.session.screen()

    @property
    def text(self) -> str:
        return "\n".join(filter(None, texts_in(self.screen)))

    @property
    def display(self) -> str:
        assert self.screen.console
        return read_display(self.screen.console.segments)

    def control(self, label: str) -> Control:
        """By its name, or else by its label."""
        controls = list(self.screen.controls())
        named = (c for c in controls if c.name == label)
        labelled = (c for c in controls if isinstance(c, Button) and c.label == label)
        found = next(named, None) or next(labelled, None)
        assert found, f"No {label!r} among {[control.name for control in controls]}"
        return found

    def tap(self, *labels: str) -> "Player":
        for label in labels:
            self.controls.press(self.control(label))
            self.controls.release()
            self.think()
        return self

    def key(self, *names: str) -> "Player":
        """The computer's."""
        for name in names:
            self.controls.key_down(name)
            self.controls.key_up(name)
            self.think()
        return self

    def press(self, script: str) -> "Player":
        """The console's keys, waiting for each crime and verdict."""
        for key, is_long in parse_script(script):
            self.hear_out()
            self.controls.press(CONSOLE_KEYS[key])
            self.wait(keys.LONG_HOLD_MS * is_long)
            self.controls.release()
        return self.hear_out()

    def think(self) -> "Player":
        """Until all that the screen has asked for is worked out."""
        while self.screen and self.session.table.slow.is_wanted:
            self.session.advance(0)
        return self

    def wait(self, ms: int) -> "Player":
        while ms > 0:
            step = min(ms, max(1, self.session.due_in()))
            self.session.advance(step)
            ms -= step
        return self.think()

    def hear_out(self) -> "Player":
        return self.wait_while(Phase.VERDICT)

    def wait_while(self, *phases: Phase) -> "Player":
        deadline = self.session.console.now + _LONGEST_WAIT_MS
        while self.session.table.access.phase in phases or self.session.console.is_busy:
            assert self.session.console.now < deadline
            self.session.advance(max(1, self.session.due_in()))
        return self.think()

    def reopened(self, game: str | None = None) -> "Player":
        """As after a kill: the session is not closed."""
        return Player(game, backend=self.backend)
