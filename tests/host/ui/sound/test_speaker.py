import os
import subprocess
import sys
from array import array

import pygame
import pytest

from detective import keys
from detective_host.devices.virtual.console import VirtualConsole
from detective_host.ui.sound.resampler import Resampler
from detective_host.ui.sound.speaker import NO_SOUND_NOTICE, Speaker
from detective_host.ui.sound.square_wave import SquareWave
from detective_host.voice.narration import recording
from detective_host.voice.script import Narration


@pytest.fixture
def speaker():
    speaker = Speaker(pytest.fail)
    yield speaker
    speaker.close()


@pytest.mark.parametrize("step", [3, 50, 137])
def test_the_mixer_gets_the_recorded_samples_however_seldom_it_is_fed(speaker, step):
    console = VirtualConsole()
    for key in (keys.ON, 3, 1, keys.ENTER):
        console.send(f"press {keys.NAMES[key]}")
    console.take_tones()
    tones = []
    while console.now < 5500:
        console.advance(step)
        tones += (fresh := console.take_tones())
        speaker.play(fresh, console.now)
    crime = SquareWave().render(tones, console.now).strip(b"\0")
    assert len(crime) > 300_000
    assert pygame.mixer.Channel(0).get_sound().get_raw().strip(b"\0") == crime


def test_silence_stops_the_mixer_and_asks_for_no_attention(speaker):
    speaker.play([(0, 862), (310, 0)], 320)
    assert pygame.mixer.get_busy()
    assert speaker.due_in() < 100
    speaker.play([], 5000)
    assert not pygame.mixer.get_busy()
    assert speaker.due_in() > 60_000


def test_a_note_outlasts_its_tape_and_a_spell_of_muting(speaker):
    def is_sounding():
        return pygame.mixer.get_busy() and any(pygame.mixer.Channel(0).get_sound().get_raw())

    speaker.play([(0, 440)], 0)
    speaker.play([], 100_000)
    assert is_sounding()
    speaker.set_muted(True)
    assert not is_sounding()
    speaker.set_muted(False)
    speaker.play([], 100_050)
    assert is_sounding()


def test_with_no_sound_device_the_notice_is_all_that_is_written():
    program = (
        "from detective_host.ui.sound.speaker import Speaker\n"
        "speaker = Speaker(print); speaker.play([(0, 862)], 10); speaker.close()"
    )
    environment = os.environ | {"SDL_AUDIODRIVER": "alsa", "AUDIODEV": "no-such-device"}
    environment.pop("PYGAME_HIDE_SUPPORT_PROMPT", None)
    done = subprocess.run(
        [sys.executable, "-c", program], env=environment, capture_output=True, text=True
    )
    assert (done.stdout, done.stderr) == (NO_SOUND_NOTICE + "\n", "")


def ramp(count):
    return array("h", range(1, count + 1)).tobytes()


def heard():
    channels = map(pygame.mixer.Channel, range(pygame.mixer.get_num_channels()))
    return [
        channel.get_sound().get_raw().strip(b"\0") for channel in channels if channel.get_busy()
    ]


@pytest.mark.parametrize("step", [7, 50, 160])
def test_speech_reaches_the_mixer_without_joins_however_it_is_divided(speaker, step):
    sentence = ramp(16000)
    for time in range(0, 2000, step):
        speaker.play([], time + step, [(time, 8000, sentence[16 * time : 16 * (time + step)])])
    assert heard() == [Resampler().convert(8000, sentence).strip(b"\0")]
    speaker.play([], 3000)
    assert not heard()
    assert speaker.due_in() > 60_000


def test_a_very_late_caller_loses_no_word(speaker):
    speaker.play([], 100, [(0, 8000, ramp(800))])
    speaker.play([], 1100, [(100, 8000, ramp(8000))])
    assert heard() == [Resampler().convert(8000, ramp(8000)).strip(b"\0")]


def test_a_new_tone_ends_what_is_left_of_a_sentence(speaker):
    speaker.play([], 100, [(0, 8000, ramp(800))])
    (sentence,) = heard()
    speaker.play([(120, 862)], 130, [(100, 8000, ramp(160))])
    (tone,) = heard()
    assert tone[:100] != sentence[:100]


def test_narration_can_be_replaced_stopped_and_muted(speaker):
    first, second = (Narration("electronic_detective_lesson", clip) for clip in range(2))
    speaker.narrate(first)
    speaker.narrate(second)
    assert heard() == [Resampler().convert(*recording(*second[:2])).strip(b"\0")]
    speaker.narrate(None)
    assert not heard()
    speaker.narrate(first)
    speaker.set_muted(True)
    speaker.narrate(second)
    speaker.play([], 100, [(0, 8000, ramp(800))])
    assert not heard()


def test_resampling_keeps_length_and_shape():
    converted = array("h", Resampler().convert(8000, ramp(8000)))
    assert len(converted) == 44100
    assert all(abs(sample - n * 8000 / 44100) <= 1 for n, sample in enumerate(converted))
