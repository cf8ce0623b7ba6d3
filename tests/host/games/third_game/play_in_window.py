"""Opens Tally in the window, presses a key script, and prints the window's words."""

import sys

from detective_host.session.storage.folder import open_store
from detective_host.support.folders import data_folder
from rigs.player import launch
from rigs.window_driver import playing

with (
    open_store(data_folder()) as store,
    playing(launch(store.backend, "tally"), (800, 500)) as player,
):
    player.press(sys.argv[1])
    print(player.read())
