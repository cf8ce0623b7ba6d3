"""Plays in the window through pygame's event queue, on a clock that jumps."""

from collections.abc import Iterator
from contextlib import closing, contextmanager

import pygame

from detective import keys
from detective_host.devices.device import Device
from detective_host.session.console.key_script import parse_script
from detective_host.session.launch import Launch
from detective_host.ui.window import keyboard
from detective_host.ui.window.app import App, open_app

_STROKE_MS = 50
_CODES = {key: code for code, key in reversed(keyboard.CONSOLE_KEYS.items())}


class WindowDriver:
    """Posts the events that a player's mouse and keyboard would, and reads the window."""

    def __init__(self, app: App, device: Device) -> None:
        self.device = device
        self.app = app
        self.settle()

    def post(self, kind: int, **attributes: object) -> None:
        pygame.event.post(pygame.Event(kind, attributes))
        self.wait(0)

    def wait(self, ms: int) -> None:
        self.app.step(ms, pygame.event.get())

    def settle(self) -> None:
        """Until the keys are still and the result shows."""
        self.wait(_STROKE_MS)
        console = self.app.console
        while self.app.console.is_typing or console.is_waiting:
            self.wait(_STROKE_MS * (20 if console.is_waiting else 4))

    def hold(self, code: int, mod: int = 0) -> None:
        self.post(pygame.KEYDOWN, key=code, mod=mod, unicode="")

    def release(self, code: int) -> None:
        self.post(pygame.KEYUP, key=code, mod=0, unicode="")

    def tap(self, code: int, ms: int = _STROKE_MS) -> None:
        self.hold(code)
        self.wait(ms)
        self.release(code)
        self.settle()

    def press(self, script: str) -> None:
        """A key script, typed on the computer's keyboard."""
        for press in parse_script(script):
            self.tap(_CODES[press.key], _STROKE_MS + keys.LONG_HOLD_MS * press.is_long)

    def point_at(self, name: str) -> tuple[int, int]:
        places = {hotspot.name: hotspot.rect.center for hotspot in self.app.frame.hotspots}
        if name not in places:
            raise LookupError(f"Nothing to click is called {name!r}. There are: {list(places)}")
        self.post(pygame.MOUSEMOTION, pos=places[name])
        return places[name]

    def push(self, name: str) -> None:
        self.push_at(self.point_at(name))

    def push_at(self, place: tuple[int, int], clicks: int = 1) -> None:
        self.post(pygame.MOUSEBUTTONDOWN, pos=place, button=pygame.BUTTON_LEFT, clicks=clicks)

    def let_go(self) -> None:
        self.post(pygame.MOUSEBUTTONUP, button=pygame.BUTTON_LEFT)

    def click(self, name: str) -> None:
        self.push(name)
        self.let_go()
        self.settle()

    def look(self) -> pygame.Surface:
        """The window, once the keys have come up and a flashing display is lit."""
        self.wait(4 * _STROKE_MS)
        for _ in range(4):
            if not any(self.app.console.segments()):
                self.wait(_STROKE_MS)
        return self.app.screen.surface.copy()

    def read(self) -> str:
        return "\n".join(self.app.frame.words)


@contextmanager
def playing(launch: Launch, size: tuple[int, int]) -> Iterator[WindowDriver]:
    with closing(launch.device), open_app(launch, size) as app:
        yield WindowDriver(app, launch.device)
