"""Opens Tally in the window, presses a key script, and prints the window's words."""

import sys

from detective_host.session.save_folder import SaveFolder

from detective_host.games import GAMES
from detective_host.session import launch
from detective_host.support.folders import data_folder
from rigs.window_driver import playing

data_folder().mkdir(exist_ok=True)
started = launch.simulate(GAMES, GAMES.named("tally"), None, SaveFolder(data_folder()))
with playing(started, (800, 500)) as player:
    player.press(sys.argv[1])
    print(player.read())
