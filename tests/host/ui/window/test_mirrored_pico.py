"""The window mirrors MicroPython on the emulated Pico, over pyserial, as `play --port` does."""

import time

import pygame
import pytest

from detective import keys
from detective_host.devices.link.serial_console import open_serial_console
from detective_host.images.pinned import Runtime
from detective_host.session.storage.store import MemoryBackend
from detective_host.support.errors import UserError
from rigs.player import launch
from rigs.window_driver import playing
from support.emulated_pico import console_flash, plugged_in, tap

_PATIENCE_S = 60
_FRAME_MS = 20


def wait_for(player, words):
    give_up = time.monotonic() + _PATIENCE_S
    while words not in player.read() or player.session.console.is_busy:
        assert time.monotonic() < give_up, player.read()
        time.sleep(_FRAME_MS / 1000)
        player.wait(_FRAME_MS)


def test_keys_at_both_ends_a_restart_and_a_pulled_cable():
    backend = MemoryBackend()

    def mirroring(port, case=None):
        device = open_serial_console(port.url)
        return playing(launch(backend, case=case, device=device), (800, 500))

    with plugged_in(console_flash(Runtime.MICROPYTHON)) as (pico, port):
        with mirroring(port, case=1979) as player:
            wait_for(player, "The case that you chose is next.")
            for key in (3, 1, keys.ENTER, keys.ENTER):
                tap(pico, key)
            wait_for(player, "was found at the Factory")
            assert not pygame.mixer.get_init()
            player.click("suspect 3")
            wait_for(player, "at the Card Party")
            for key in (keys.QUESTION, 3, keys.ENTER):
                tap(pico, key)
            wait_for(player, "“Downtown.”")

        with mirroring(port) as player:
            wait_for(player, "“Downtown.”")
            player.click("key OFF")  # Which saves the game.
            wait_for(player, "The console is off.")
            with port.lock:
                pico.power_off()
                pico.power_on()
            tap(pico, keys.ON, ms=1500)
            wait_for(player, "Back to the game")
            player.click("Back to the game")
            wait_for(player, "“Downtown.”")

        with pytest.raises(UserError, match="Check the cable"), mirroring(port) as player:  # noqa: PT012
            port.close()
            player.app.run()
        assert not pygame.display.get_init()
