"""The window itself. It repaints only where one frame's sprites differ from the last one's."""

import os
from collections import Counter

import pygame

from detective_host.ui import sdl
from detective_host.ui.window import sprites, theme
from detective_host.ui.window.canvas import Frame, Sprite
from detective_host.ui.window.region import STAGE

_SHARE_OF_DESKTOP = 0.88
_SMALLEST = (1024, 640)  # The small print is then 10 pixels high.


def open_display() -> None:
    # Without these, Windows would stretch a low-density picture.
    os.environ.setdefault("SDL_WINDOWS_DPI_AWARENESS", "permonitorv2")
    os.environ.setdefault("SDL_WINDOWS_DPI_SCALING", "1")
    os.environ.setdefault("SDL_MOUSE_FOCUS_CLICKTHROUGH", "1")
    with sdl.quietly():
        pygame.display.init()
    pygame.font.init()
    if pygame.display.get_driver() == "x11":
        # X takes the picture from shared memory. The way through OpenGL may be all in software.
        os.environ.setdefault("SDL_FRAMEBUFFER_ACCELERATION", "0")


class Display:
    """Owns the desktop window, and paints frames in it."""

    def __init__(self, title: str, size: tuple[int, int] | None = None) -> None:
        open_display()
        size = size or _fitting_size()
        with sdl.quietly():
            self.window = pygame.Window(title, size, resizable=True, allow_high_dpi=True)
            self.window.minimum_size = (min(size[0], _SMALLEST[0]), min(size[1], _SMALLEST[1]))
            self.window.get_surface()
        self._shown: list[Sprite] = []

    @property
    def surface(self) -> pygame.Surface:
        return self.window.get_surface()

    def to_pixels(self, position: tuple[float, float]) -> tuple[int, int]:
        """The mouse is measured in points, of which a high-density screen has fewer than pixels."""
        density = self.surface.width / self.window.size[0]
        return int(position[0] * density), int(position[1] * density)

    def forget(self) -> None:
        """The next frame is painted in full."""
        self._shown = []

    def show(self, frame: Frame) -> None:
        if frame.sprites == self._shown:
            return
        surface = self.surface
        now, before = Counter(frame.sprites), Counter(self._shown)
        changed = [sprite.rect for sprite in (now - before) + (before - now)]
        damage = changed[0].unionall(changed) if changed and self._shown else surface.get_rect()
        surface.set_clip(damage)
        surface.blit(sprites.backdrop(surface.size, theme.DESK_LIT, theme.DESK), (0, 0))
        for sprite in frame.sprites:
            surface.set_clip(damage.clip(sprite.clip) if sprite.clip else damage)
            surface.blit(sprite.image, (sprite.x, sprite.y), special_flags=sprite.blend)
        surface.set_clip(None)
        self._shown = frame.sprites
        self.window.flip()

    def close(self) -> None:
        self.window.destroy()
        pygame.display.quit()


def _fitting_size() -> tuple[int, int]:
    width, height = pygame.display.get_desktop_sizes()[0]
    scale = _SHARE_OF_DESKTOP * min(width / STAGE.width, height / STAGE.height)
    return round(STAGE.width * scale), round(STAGE.height * scale)
