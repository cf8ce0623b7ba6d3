"""Speech on the simulator: the real announcer, pack reader and decoder on a virtual amplifier."""

from array import array

import pytest

from detective import keys
from detective.console.save_record import SaveRecord
from detective.drivers.adpcm import Decoder
from detective.games.suspect import luck, speech
from detective_host.devices.reports import Clips, SpeakerState, Speaking, Spoken, parse_reports
from detective_host.devices.virtual.ports import RamStorage
from detective_host.voice.pack import Codec, Pack
from detective_host.voice.shipped import pack_bytes
from support.bench import Bench

LONGEST_SENTENCE_MS = 15_000
SUSPECT_PACK = pack_bytes("suspect")
GANGSTER = luck.gang(1)[0]


def speaking_bench(clips=pack_bytes, **options):
    return Bench(speaker=True, clips=clips, **options)


def hear(bench, script):
    """The samples that follow the script's last key, which must have no gap."""
    *_, last = script.split()
    if script != last:
        bench.press(script.removesuffix(last))
    bench.console.key_down(keys.NAMES.index(last))
    bench.console.take_speech()
    bench.console.advance(40)
    bench.console.key_up(keys.NAMES.index(last))
    bench.console.advance(LONGEST_SENTENCE_MS)
    runs = bench.console.take_speech()
    assert len(runs) <= 1
    return runs[0][2].rstrip(b"\0") if runs else b""


def decoded(clips, gain=128):
    pack, decoder, whole = Pack.from_bytes(SUSPECT_PACK), Decoder(), array("h")
    for clip in clips:
        samples = array("h", bytes(4 * len(pack.clips[clip])))
        decoder.start_clip(gain)
        decoder.decode(pack.clips[clip], samples, len(samples))
        whole += samples
    return whole.tobytes().rstrip(b"\0")


def ask(console, line):
    console.take_lines()
    console.send(line)
    return parse_reports(console.take_lines())


def test_the_decoder_follows_the_ima_standard():
    samples = array("h", bytes(16))
    decoder = Decoder()
    decoder.start_clip(256)
    decoder.decode(bytearray.fromhex("777f08c4"), samples, 8)
    # Steps of 7, 16, 34, 73, 157, 143, 130 and 157.
    assert list(samples) == [11, 41, 104, -32, -13, -30, -176, 0]


def test_a_sentence_is_its_clips_back_to_back_after_the_tone():
    bench = speaking_bench()
    bench.press("ON SUSPECT 1")
    bench.console.advance(LONGEST_SENTENCE_MS)
    start, _, samples = bench.console.take_speech()[-1]
    assert samples.rstrip(b"\0") == decoded(speech.clips(("robbery", 2), 0))
    tone_end, pitch = bench.console.take_tones()[-1]
    assert (pitch, 0 <= start - tone_end < 20) == (0, True)


def test_a_speaker_changes_no_display_tone_or_caption():
    script = f"ON SUSPECT 1 11 25 12 42 QUESTION 18 {GANGSTER} ACCUSE {GANGSTER} 13 14 ON 1 1 ENTER"
    with_speaker, with_piezo = speaking_bench(), Bench()
    rows = [[row.as_json() for row in b.outcomes(script)] for b in (with_speaker, with_piezo)]
    assert rows[0] == rows[1]
    pitches = [[hertz for _, hertz in b.console.take_tones()] for b in (with_speaker, with_piezo)]
    assert pitches[0] == pitches[1]


def test_a_key_cuts_speech_short_and_counts():
    bench = speaking_bench()
    bench.press("ON SUSPECT")
    assert Speaking in map(type, ask(bench.console, "press 1"))
    bench.console.advance(2000)
    cut_at = bench.console.now
    outcome = bench.press("1")
    bench.console.advance(LONGEST_SENTENCE_MS)
    start, rate, samples = bench.console.take_speech()[-1]
    assert (outcome.display, start + 500 * len(samples) // rate) == ("1_     ", cut_at)
    assert Spoken in map(type, outcome.reports)


def test_r_repeats_word_for_word_and_the_same_reply_later_is_worded_anew():
    bench = speaking_bench()
    bench.press("ON SUSPECT 1")
    innocent = next(number for number in (11, 12, 13) if number not in luck.gang(1))
    wrong = f"ACCUSE {innocent // 10} {innocent % 10}"
    first = hear(bench, wrong)
    assert hear(bench, "QUESTION") == first != b""
    later = {hear(bench, f"42 {wrong}") for _ in range(2)}
    assert later - {first}


def test_nothing_is_saved_until_the_sentence_has_ended():
    class Storage(RamStorage):
        def write(self, record):
            saved_at.append(bench.console.now)

    saved_at = []
    bench = speaking_bench(storage=Storage())
    bench.press("ON SUSPECT 1")
    bench.console.advance(LONGEST_SENTENCE_MS)
    start, rate, samples = bench.console.take_speech()[-1]
    assert len(samples) > 2 * rate * 3
    assert saved_at[0] > start + 500 * len(samples) // rate


@pytest.mark.parametrize(
    "script", ["ON SUSPECT 1 OFF", "ON SUSPECT 1 ON", "ON ACCUSE 3 ENTER SUSPECT"]
)
def test_off_on_and_mute_silence_the_voice(script):
    assert hear(speaking_bench(), script) == b""


def test_electronic_detective_is_silent_until_it_is_set_to_read_aloud():
    bench = speaking_bench()
    assert hear(bench, "ON 1 3 ENTER") + hear(bench, "SUSPECT 7 ENTER") == b""
    bench.check("ON ACCUSE 6 [rEAd 0N]")
    assert hear(bench, "ENTER 1 3 ENTER")
    assert hear(bench, "SUSPECT 7 ENTER")
    assert hear(bench, "QUESTION 5 ENTER") == b""
    assert hear(bench, "END ACCUSE 1 ENTER") == hear(bench, "ACCUSE 2 ENTER") != b""


def test_the_volume_scales_speech_and_both_settings_persist():
    storage = RamStorage()
    bench = speaking_bench(storage=storage)
    assert hear(bench, "ON ACCUSE 5") == decoded(speech.SAMPLE, gain=181)
    bench.check("5 5 [L0Ud  1] bong")
    bench.press("6 OFF")
    after = speaking_bench(storage=storage)
    assert ask(after.console, "speaker") == [SpeakerState(True, 1, True)]
    assert hear(after, "ON SUSPECT") == decoded([speech.WHICH_LEVEL], gain=23)


def test_a_computer_sets_the_volume_and_reading_aloud_within_their_ranges():
    storage = RamStorage()
    console = speaking_bench(storage=storage).console
    for line in ("volume 3", "aloud 1", "volume 0", "volume 9", "aloud 2"):
        console.send(line)
    console.advance(3000)
    settings = SaveRecord(storage).settings
    assert (settings.volume, settings.reads_aloud) == (3, True)


def test_a_piezo_console_has_the_released_menu_and_leaves_the_speakers_settings_alone():
    storage = RamStorage()
    bench = Bench(storage=storage, clips=pack_bytes)
    bench.check("ON ACCUSE 5 [5Er 1-4]\n6 [5Er 1-4]")
    assert hear(bench, "2 ENTER SUSPECT") == b""
    assert storage.record[:-4] == bytes((2, 1, 0, 6, 0))
    assert ask(bench.console, "speaker") == [SpeakerState(False, 6, False)]


def test_the_self_test_speaks_even_when_muted():
    bench = speaking_bench()
    bench.press("ON ACCUSE 3 1")
    bench.console.advance(LONGEST_SENTENCE_MS)
    assert bench.console.take_speech()[-1][2].rstrip(b"\0") == decoded(speech.SAMPLE)


def flipped(offset):
    return SUSPECT_PACK[:offset] + bytes([SUSPECT_PACK[offset] ^ 1]) + SUSPECT_PACK[offset + 1 :]


def in_the_first_question():
    return SUSPECT_PACK.index(Pack.from_bytes(SUSPECT_PACK).clips[speech.WHICH_LEVEL]) + 1500


@pytest.mark.parametrize(
    ("make_pack", "state"),
    [
        (lambda: None, "missing"),
        (lambda: b"", "cut"),
        (lambda: SUSPECT_PACK[:100], "cut"),
        (lambda: SUSPECT_PACK[:-1], "cut"),
        (lambda: flipped(0), "damaged"),
        (lambda: flipped(7), "damaged"),
        (lambda: flipped(50), "damaged"),
        (lambda: flipped(in_the_first_question()), "damaged"),
        (lambda: pack_bytes("suspect", Codec.MP3), "mismatched"),
        (lambda: pack_bytes("electronic_detective"), "mismatched"),
    ],
)
def test_bad_clips_are_reported_and_never_played_and_the_game_goes_on(make_pack, state):
    bench = speaking_bench(lambda _: make_pack())
    outcome = bench.press("ON SUSPECT")
    assert (outcome.sounds, Clips("suspect", state) in outcome.reports) == (["ask"], True)
    bench.console.advance(LONGEST_SENTENCE_MS)
    assert bench.console.take_speech() == []
    assert Clips("suspect", state) in ask(bench.console, "clips")
    bench.check("1 [F1Nd  2] alarm")


def test_checking_sound_clips_in_mid_game_leaves_the_game_speaking():
    bench = speaking_bench()
    bench.press("ON SUSPECT")
    reports = ask(bench.console, "clips")
    assert [report.state for report in reports if isinstance(report, Clips)] == ["ok", "ok"]
    assert hear(bench, "1") == decoded(speech.clips(("robbery", 2), 0))


def test_only_an_informers_tile_sends_the_players_after_a_new_informer():
    assert speech.FIND_NEW_INFORMER in speech.clips(("tile", 11, 2, 3), 0)
    assert speech.FIND_NEW_INFORMER not in speech.clips(("lab-tile", 2, 3), 0)
    assert speech.SKETCH_COMPLETE in speech.clips(("lab-tile", 2, 0), 0)
