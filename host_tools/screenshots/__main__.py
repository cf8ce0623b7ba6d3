"""Plays each key script in the window, and saves the last thing that it shows.

The scripts are those of `detective run`. Comments of these forms also work the window:
`# click: NAME`, `# point: NAME`, `# hold: KEYBOARD KEY`, `# type: TEXT` and `# wait: MILLISECONDS`.
"""

import os
import re
import sys
from pathlib import Path

from PIL import Image, ImageOps

from detective_host.session.storage.store import MemoryBackend
from detective_host.ui import sdl
from rigs.player import launch

FOLDER = Path(__file__).parent
SIZE = (1280, 800)
SIZE_LIMIT = 300_000

_BITS = 6  # For each colour. The eye misses the other two, which take a fifth of the room.
_STEP_MS = 250  # A rival makes one move at most in each step of the clock.
_DIRECTION = re.compile(r"# (click|point|hold|type|wait): (.+)")


def photograph(script: Path, size: tuple[int, int] = SIZE) -> Image.Image:
    sdl.hide_banner()
    import pygame

    from rigs.window_driver import playing

    with playing(launch(MemoryBackend()), size) as player:
        for line in script.read_text(encoding="utf-8").splitlines():
            if not (direction := _DIRECTION.fullmatch(line)):
                player.press(line)
            elif direction[1] == "wait":
                for _ in range(int(direction[2]) // _STEP_MS):
                    player.wait(_STEP_MS)
            else:
                getattr(player, direction[1].replace("point", "point_at"))(direction[2])
        return Image.frombytes("RGB", size, pygame.image.tobytes(player.look(), "RGB"))


def save_small(picture: Image.Image, path: Path) -> None:
    ImageOps.posterize(picture, _BITS).save(path, optimize=True)
    if path.stat().st_size >= SIZE_LIMIT:
        picture.quantize(method=Image.Quantize.MAXCOVERAGE, kmeans=1).save(path, optimize=True)


def main(names: list[str]) -> None:
    os.environ.update(SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy")
    for script in sorted(FOLDER.glob("*.keys")):
        if script.stem in names or not names:
            path = script.with_suffix(".png")
            save_small(photograph(script), path)
            print(f"{path.name}: {path.stat().st_size // 1000} KB")


if __name__ == "__main__":
    main(sys.argv[1:])
