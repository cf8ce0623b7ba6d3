"""Measures the WAV file that `run --wav` writes, against the original's figures."""

import wave
from array import array
from itertools import pairwise

import pytest

from detective import keys
from detective_host.session.console.transcript import read_display
from support.bench import Bench
from support.command import detective

DIRGE = [
    *[(316, 379), (316, 202), (316, 202), (316, 379), (373, 172), (346, 185), (346, 185)],
    *[(316, 202), (316, 202), (296, 216), (316, 379)],
]


class Burst:
    """Sound between silences: its start and end, and the time of each edge, in milliseconds."""

    def __init__(self, start):
        self.start = self.end = start
        self.edges = []

    def pitch(self, start=0, end=None):
        edges = [at for at in self.edges if start < at - self.start < (end or self.length)]
        return 500 * (len(edges) - 1) / (edges[-1] - edges[0])

    @property
    def length(self):
        return self.end - self.start


@pytest.fixture(scope="module")
def bursts(tmp_path_factory):
    path = tmp_path_factory.mktemp("sound") / "game.wav"
    detective("run", "--case", 1, "--wav", path, "ON 1 2 ENTER ACCUSE 1 ENTER ACCUSE 20 ENTER")
    with wave.open(str(path)) as wav:
        samples = array("h", wav.readframes(wav.getnframes()))
        ms = 1000 / wav.getframerate()
    peak = max(samples)
    found = []
    level = 0
    for index, sample in enumerate(samples):
        if abs(sample) != peak:
            continue
        if not found or index * ms - found[-1].end > 1:
            found.append(Burst(index * ms))
        elif sample != level:
            found[-1].edges.append((index - (1 - samples[index - 1] / level) / 2) * ms)
        level = sample
        found[-1].end = index * ms
    assert len(found) == 20
    return found


def assert_notes(bursts, notes):
    assert [burst.pitch() for burst in bursts] == pytest.approx([hz for hz, _ in notes], rel=0.01)
    assert [burst.length for burst in bursts] == pytest.approx([ms for _, ms in notes], rel=0.05)


def assert_gaps(bursts, gaps):
    measured = [later.start - earlier.end for earlier, later in pairwise(bursts)]
    assert measured == pytest.approx(gaps, rel=0.05)


def test_three_bongs(bursts):
    assert_notes(bursts[:3], [(862, 310)] * 3)
    assert_gaps(bursts[:3], [875, 875])


def test_a_shot_is_a_falling_sweep_twice(bursts):
    pitches = [75000 / (43 + 8 * step) for step in range(16)] * 2
    for shot in bursts[3:5]:
        assert shot.length == pytest.approx(200, rel=0.05)
        start = 0
        for pitch in pitches:
            end = start + 4500 / pitch
            assert shot.pitch(start + 0.7, end - 0.4) == pytest.approx(pitch, rel=0.01)
            start = end


def test_the_crime_is_shots_and_a_dirge(bursts):
    assert_notes(bursts[5:16], DIRGE)
    assert_gaps(bursts[3:16], [185, 550] + [10] * 10)


def test_a_false_accusation_is_shots_and_a_bong(bursts):
    assert_gaps(bursts[16:19], [185, 1200])
    assert_notes(bursts[18:19], [(862, 310)])


def test_the_siren_is_six_pairs(bursts):
    siren = bursts[19]
    assert siren.length == pytest.approx(12 * 270, rel=0.05)
    pitches = [siren.pitch(270 * note + 5, 270 * note + 265) for note in range(12)]
    assert pitches == pytest.approx([676, 1056] * 6, rel=0.01)


def tap(console, *pressed):
    for key in pressed:
        console.key_down(key)
        console.key_up(key)
        console.advance(25)
    return read_display(console.segments())


@pytest.mark.parametrize(
    ("script", "silence", "result_at", "result"),
    [("ON 1 2", 1000, 4934, "13A    "), ("ON 1 2 ENTER ACCUSE 1", 900, 2681, "     N0")],
)
def test_the_result_waits_for_the_shots_and_keys_are_ignored(script, silence, result_at, result):
    bench = Bench()
    bench.press(script)
    console = bench.console
    console.take_tones()
    start = console.now
    assert tap(console, keys.ENTER, keys.SUSPECT, 7, keys.END) == "       "
    console.advance(start + result_at - 10 - console.now)
    assert console.take_tones()[0][0] == start + silence
    assert not any(console.segments())
    console.advance(20)
    assert read_display(console.segments()) == result


def test_enter_skips_to_the_result():
    bench = Bench()
    bench.press("ON 1 1")
    tap(bench.console, keys.ENTER)
    bench.console.advance(1050)
    assert bench.console.pitch
    assert (tap(bench.console, keys.ENTER), bench.console.pitch) == ("13A    ", 0)

    assert tap(bench.console, keys.ACCUSE, 2, 0, keys.ENTER, keys.SUSPECT) == "204E5  "
    assert bench.console.pitch
    assert (tap(bench.console, keys.ENTER), bench.console.pitch) == ("204E5  ", 0)


def test_keys_count_during_a_bong_and_do_not_cut_it():
    console = Bench().console
    assert (tap(console, keys.ON, 3, 1), console.pitch) == ("     31", 862)


def test_off_silences_at_once():
    console = Bench().console
    tap(console, keys.ON, keys.OFF)
    console.advance(5000)
    assert console.take_tones() == [(0, 862), (25, 0)]
