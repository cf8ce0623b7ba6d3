"""What `detective play`, or a browser, hands to a session."""

from collections.abc import Callable
from typing import NamedTuple

from detective.console import save_record
from detective_host.devices.device import Device
from detective_host.devices.virtual.console import VirtualConsole
from detective_host.devices.virtual.ports import RamStorage
from detective_host.session.game import Game, GameList
from detective_host.session.history import released_games
from detective_host.session.history.history import History
from detective_host.session.set_up import SetUp
from detective_host.session.storage.store import Store
from detective_host.voice.shipped import pack_bytes


class Launch(NamedTuple):
    """A console to play on, and how to begin.

    game: None for whichever was played last.
    case_number: to choose at the prompt, in place of resuming.
    set_up: a game to start at once.
    finish_share: rewrites a line that is shared, as a site does to end it with a link.
    """

    device: Device
    history: History
    game: Game | None = None
    case_number: int | None = None
    set_up: SetUp | None = None
    finish_share: Callable[[str], str] = str

    @property
    def is_mirror(self) -> bool:
        """Whether it is a real console, which makes its own sound and has keys of its own."""
        return not isinstance(self.device, VirtualConsole)


def open_history(store: Store, games: GameList) -> History:
    history = History(store, games)
    released_games.bring_in(history)
    return history


def simulator(history: History, *, speaker: bool = True) -> VirtualConsole:
    """With the settings that it last had. The session gives it its saves, from their logs."""
    storage = RamStorage()
    record = save_record.SaveRecord(storage)
    record.settings = save_record.Settings(*history.settings.console)
    record.flush()
    return VirtualConsole(storage=storage, speaker=speaker, clips=pack_bytes)
