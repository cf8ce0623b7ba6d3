"""The share of a core that the window uses while nobody touches it.

It opens a real window: with no screen, run it under `xvfb-run`. The time is the whole process's,
mixer thread included. With no sound device, set SDL_AUDIODRIVER=dummy to have that thread run.
"""

import sys
import time

from detective.games.electronic_detective.dealer import deal
from detective_host.session.storage.store import MemoryBackend
from detective_host.ui import window
from rigs.player import launch

_CASE = 1979
_SECONDS = 10
_SOUNDS_END_MS = 10_000
_GAME = "3 1 ENTER  SUSPECT 3 ENTER  QUESTION 3 ENTER"
_SITUATIONS = {
    "at the prompt": "",
    "in a game": _GAME,
    "flashing": f"{_GAME}  END  ACCUSE {deal(_CASE).murderer} ENTER",
}


def idle_share(script: str, size: tuple[int, int]) -> float:
    import pygame

    from rigs.window_driver import playing

    with playing(launch(MemoryBackend(), case=_CASE), size) as player:
        player.press(script)
        player.wait(_SOUNDS_END_MS)
        player.look()
        pygame.time.set_timer(pygame.QUIT, _SECONDS * 1000, loops=1)
        start, used = time.monotonic(), time.process_time()
        player.app.run()
        return (time.process_time() - used) / (time.monotonic() - start)


def main() -> None:
    if not window.has_screen():
        sys.exit('There is no screen. Try: xvfb-run -s "-screen 0 2560x1600x24" python -m ...')
    for width, height in ((1280, 800), (2560, 1600)):
        for situation, script in _SITUATIONS.items():
            share = idle_share(script, (width, height))
            print(f"{width}×{height}, {situation}: {share:.1%} of a core")


if __name__ == "__main__":
    main()
