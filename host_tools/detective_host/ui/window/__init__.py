"""The simulator's window. Importing this package does not import pygame."""

import os
import sys
from typing import TYPE_CHECKING

from detective_host.ui import sdl

if TYPE_CHECKING:
    from detective_host.session.launch import Launch

_SCREENLESS_DRIVERS = ("dummy", "offscreen", "evdev")

sdl.hide_banner()


def has_screen() -> bool:
    """A driver that shows nothing is no screen: nobody could play or close its window."""
    is_chosen = bool(os.environ.get("SDL_VIDEODRIVER"))
    has_server = os.environ.get("DISPLAY") or os.environ.get("WAYLAND_DISPLAY")
    if sys.platform not in ("win32", "darwin") and not (is_chosen or has_server):
        return False
    import pygame

    from detective_host.ui.window.display import open_display

    try:
        open_display()
    except pygame.error:
        return False
    if pygame.display.get_driver() not in _SCREENLESS_DRIVERS:
        return True
    pygame.display.quit()
    return False


def play(launch: "Launch") -> None:
    """Returns when the window is closed, with everything saved."""
    from detective_host.ui.window.app import open_app

    with open_app(launch) as app:
        app.run()
