"""Picks the board and runs the console. On CircuitPython this file is code.py."""

import sys

from detective import appliance

if sys.implementation.name == "circuitpython":
    from detective.boards.circuitpython.pico import now, open_board, sleep
else:
    from detective.boards.micropython.pico import now, open_board, sleep

appliance.run(open_board(), now, sleep)
# Installed by `detective`, which asks before replacing this file if it is edited: 1423659abce4
