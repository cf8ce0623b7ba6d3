"""What reaches the mixer while the window plays."""

import pygame

from detective.games.suspect import speech
from detective_host.ui.sound.resampler import Resampler
from detective_host.voice.narration import recording
from rigs.player import MemoryBackend, launch
from rigs.window_driver import playing


def in_mixer():
    channels = map(pygame.mixer.Channel, range(pygame.mixer.get_num_channels()))
    return b"".join(channel.get_sound().get_raw() for channel in channels if channel.get_busy())


def test_m_mutes(player):
    assert pygame.mixer.get_busy()
    player.tap("m")
    player.press("ON")
    assert "Unmute" in player.read()
    assert not pygame.mixer.get_busy()


def test_the_window_plays_headquarters_own_clips_until_it_is_muted():
    opening = Resampler().convert(*recording("suspect", speech.WHICH_LEVEL))[:80_000]
    with playing(launch(MemoryBackend(), "suspect", case=2006, speaker=True), (800, 500)) as player:
        for _ in range(30):
            player.wait(100)
        assert player.session.console.heard.is_speaking
        assert opening in in_mixer()
        player.click("Mute")
        player.wait(100)
        assert not in_mixer()
