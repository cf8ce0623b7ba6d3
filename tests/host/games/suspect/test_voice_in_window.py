import pygame
from detective_host.session.save_folder import SaveFolder

from detective.games.suspect import speech
from detective_host.games import GAMES
from detective_host.session import launch
from detective_host.ui.sound.resampler import Resampler
from detective_host.voice.narration import recording
from rigs.window_driver import playing


def in_mixer():
    channels = map(pygame.mixer.Channel, range(pygame.mixer.get_num_channels()))
    return b"".join(channel.get_sound().get_raw() for channel in channels if channel.get_busy())


def test_the_window_plays_headquarters_own_clips_until_it_is_muted(data_folder):
    data_folder.mkdir()
    saves = SaveFolder(data_folder)
    opening = Resampler().convert(*recording("suspect", speech.WHICH_LEVEL))[:80_000]
    with playing(
        launch.simulate(GAMES, GAMES.named("suspect"), 2006, saves, speaker=True), (800, 500)
    ) as player:
        for _ in range(30):
            player.wait(100)
        assert player.app.console.is_speaking
        assert opening in in_mixer()
        player.click("Mute")
        player.wait(100)
        assert not in_mixer()
