"""What the window and the terminal share: `detective play`'s flags, and the data folder."""

import shutil
from abc import abstractmethod
from contextlib import ExitStack, closing

from detective_host.cli.save_lock import open_save_folder

from detective_host.cli.seating import set_up_from_flags
from detective_host.devices.virtual.console import VirtualConsole
from detective_host.games import GAMES
from detective_host.session import launch
from stories.drivers.player import Player


class DesktopPlayer(Player):
    """Runs in this process. With `port=True`, a virtual console stands in for one on USB."""

    def __init__(self, folder):
        super().__init__()
        self._folder = folder
        self._stack = ExitStack()

    def dispose(self):
        self._close()

    def inherit(self, files):
        self._folder.mkdir()
        for name, data in files.items():
            (self._folder / name).write_bytes(data)

    def _start(self, flags):
        game, case = GAMES.named(flags.get("game", GAMES.default.name)), flags.get("case")
        seats = {name: flags.get(name) for name in ("level", "players", "rivals", "strength")}
        set_up = set_up_from_flags(game, case, daily=False, **seats)
        if flags.get("port"):
            saves = self._stack.enter_context(open_save_folder(self._folder / "mirror"))
            started = launch.mirror(VirtualConsole(), GAMES, game, case, saves)
        else:
            saves = self._stack.enter_context(open_save_folder(self._folder))
            started = launch.simulate(GAMES, game, case, saves, speaker=True)
        self._stack.enter_context(closing(started.device))
        self._open(started.as_asked(set_up))

    def _close(self):
        self._stack.close()

    def _kill(self):
        as_it_was = shutil.copytree(self._folder, self._folder.with_name("at the kill"))
        self._close()
        shutil.rmtree(self._folder)
        as_it_was.rename(self._folder)

    @abstractmethod
    def _open(self, started): ...
