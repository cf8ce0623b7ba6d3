import random
from collections import Counter
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from detective import glyphs, keys
from detective.games import LAST_CASE_NUMBER
from detective.games.suspect import cast, game, luck, phrases
from detective_host.devices.reports import Said, State
from detective_host.devices.virtual.ports import RamStorage
from detective_host.games import GAMES
from detective_host.games.suspect import legend
from detective_host.games.suspect.status import Status
from detective_host.session.console.captions import Captions
from detective_host.session.console.key_script import parse_script
from support import suspect_game
from support.bench import Bench, steps_of, transcripts_in
from support.real_micropython import assert_same_on_micropython

TRANSCRIPTS = transcripts_in(Path(__file__).with_name("transcripts"))
DOCS = Path(__file__).parents[3] / "firmware/docs"

case_numbers = st.integers(1, LAST_CASE_NUMBER)
entries = st.one_of(
    st.sampled_from(range(keys.OFF)).map(lambda key: (key,)),
    st.sampled_from((*cast.NUMBERS, *[18, 25, 42] * 6)).map(lambda number: divmod(number, 10)),
)
key_runs = st.lists(entries, max_size=60).map(lambda run: [key for entry in run for key in entry])


def begin(case, level=3):
    headquarters = game.start(case, "")
    headquarters.press(level)
    return headquarters


def dial(headquarters, script):
    return [headquarters.press(press.key) for press in parse_script(str(script))][-1]


def status_of(headquarters):
    return Status.of(State("suspect", headquarters.status()))


def seen(cue):
    return cue and (cue.text, cue.meaning, [sound.name for sound in cue.sounds])


def next_tile(headquarters):
    """Questions everybody in turn. Returns the witnesses' replies and the informer's."""
    heard = []
    for number in cast.NUMBERS:
        word, *values = dial(headquarters, number).meaning
        if word == "tile":
            return heard, values
        heard.append((word, *values))
    pytest.fail("there is no informer")


@pytest.mark.parametrize("title", TRANSCRIPTS)
def test_transcript(title):
    Bench().check(TRANSCRIPTS[title])


def test_micropython_gives_the_same_transcripts():
    scripts = [" ".join(step["keys"] for step in steps_of(text)) for text in TRANSCRIPTS.values()]
    chance = random.Random(2006)
    words = [*map(str, cast.NUMBERS), *["18", "25", "42", "7", "ACCUSE", "QUESTION", "ON END"] * 3]
    scripts += ["ON SUSPECT 3 " + " ".join(chance.choices(words, k=100)) for _ in range(3)]
    assert_same_on_micropython(enumerate([suspect_game.WHOLE_GAME, *scripts], 1))


def test_the_shared_script_is_a_whole_game():
    *_, arrest, number = Bench().outcomes(suspect_game.WHOLE_GAME)
    assert arrest.sounds == ["siren", "fanfare"]
    assert number.says == "This was case 2006."


@given(case_numbers, st.sampled_from([(1, 2), (2, 3), (3, 5)]))
def test_every_clue_is_true_and_four_informers_lead_to_each_gangster(case, level_and_gang):
    level, gangsters = level_and_gang
    headquarters = begin(case, level)
    arrested = []
    for at_large in reversed(range(gangsters)):
        tiles, informers = [], []
        for missing in (3, 2, 1, 0):
            heard, (informer, tile, still_missing) = next_tile(headquarters)
            assert still_missing == missing
            assert informer not in informers[-1:]
            tiles.append(tile)
            informers.append(informer)
            for word, _, *clue in heard:
                assert word in ("nothing", "clue")
                if clue:
                    assert clue[0] in cast.traits_of(informer)
                    assert clue[1] in (0, cast.district_of(informer))
        assert status_of(headquarters).sketch == tuple(sorted(tiles))
        assert {dial(headquarters, n).meaning[0] for n in cast.NUMBERS} == {"sketch-full"}
        (culprit,) = (n for n in cast.NUMBERS if set(cast.sketch_of(n)) == set(tiles))
        assert culprit not in informers + arrested
        assert dial(headquarters, f"ACCUSE {culprit}").meaning == ("arrest", culprit, at_large)
        assert status_of(headquarters).sketch == ()
        arrested.append(culprit)
    assert headquarters.snapshot() is None


@given(case_numbers)
def test_the_laboratory_and_the_tail_tell_the_truth(case):
    headquarters, culprit = begin(case), luck.gang(case)[0]
    replies = [dial(headquarters, 42).meaning for _ in range(40)]
    tiles = [reply[1] for reply in replies if reply[0] == "lab-tile"]
    assert len(set(tiles)) == len(tiles)
    assert set(tiles) <= set(cast.sketch_of(culprit))
    for number in cast.NUMBERS:
        verdict = ("guilty" if number == culprit else "innocent", number)
        assert dial(headquarters, f"18 {number}").meaning in (verdict, ("poor-line", 18))


@given(case_numbers, st.sampled_from(cast.NUMBERS))
def test_a_remote_call_that_gets_through_is_a_question(case, number):
    in_person = dial(begin(case), number).meaning
    assert dial(begin(case), f"25 {number}").meaning in (in_person, ("poor-line", 25))


def test_anybody_may_be_a_gangster_or_the_next_informer():
    assert {luck.gang(case)[0] for case in range(1, 300)} == set(cast.NUMBERS)
    informers = set()
    for case in range(1, 300):
        headquarters = begin(case)
        next_tile(headquarters)
        informers.add(next_tile(headquarters)[1][0])
    assert informers == set(cast.NUMBERS)


def test_the_odds_are_as_the_manual_says():
    cases = range(1, 3001)
    told = [dial(begin(case), 47).meaning for case in cases]
    words = Counter(word for word, *_ in told)
    lab = Counter(dial(begin(case), 42).meaning[0] for case in cases)
    shares = (
        words["nothing"] / (words["nothing"] + words["clue"]),
        sum(reply[0] == "clue" and reply[3] > 0 for reply in told) / words["clue"],
        lab["poor-line"] / len(cases),
        lab["lab-tile"] / (lab["lab-tile"] + lab["lab-nothing"]),
    )
    assert shares == pytest.approx((2 / 12, 7 / 12, 2 / 12, 6 / 12), abs=0.03)


@given(case_numbers, key_runs)
def test_no_keys_wedge_headquarters(case, run):
    headquarters = game.start(case, "")
    for key in run:
        if cue := headquarters.press(key):
            assert len(cue.text) == len(glyphs.encode(cue.text))
            assert not cue.meaning or Captions(GAMES).sentence(
                Said("suspect", cue.meaning[0], cue.meaning[1:])
            )
        assert Captions(GAMES).next_step(State("suspect", headquarters.status()))
    dial(headquarters, "1")
    for culprit in luck.gang(case):
        dial(headquarters, f"ACCUSE {culprit}")
    assert status_of(headquarters).is_over


@given(case_numbers, key_runs, key_runs)
def test_a_snapshot_restores_the_last_phrase_and_all_future_luck(case, before, after):
    headquarters = begin(case)
    for key in before:
        headquarters.press(key)
    snapshot = headquarters.snapshot()
    assert len(snapshot) <= 12
    restored = game.restore(case, snapshot)
    assert seen(restored.opening()) == seen(headquarters.press(keys.QUESTION))
    for key in after:
        assert seen(restored.press(key)) == seen(headquarters.press(key))
        assert restored.status() == headquarters.status()


def test_a_snapshot_of_the_first_release_still_opens():
    restored = game.restore(2006, bytes.fromhex("00 01 00 0d 01 35 0900 031b0b01"))
    assert restored.opening().meaning == ("tile", 27, 11, 1)
    assert status_of(restored) == (1, 2, 9, 249, 0, 10, (2, 9, 11), None)
    assert dial(restored, 53).meaning == ("tile", 53, 6, 0)


@given(st.integers(0, 12), st.integers(0, 255), st.booleans(), key_runs)
def test_a_damaged_snapshot_is_refused_or_playable(place, byte, is_cut, run):
    headquarters = begin(2006)
    dial(headquarters, "81")
    whole = headquarters.snapshot()
    damaged = whole[:place] + (b"" if is_cut else bytes([byte]) + whole[place + 1 :])
    try:
        restored = game.restore(2006, damaged)
    except ValueError:
        return
    for cue in filter(None, (restored.opening(), *map(restored.press, run))):
        assert len(glyphs.encode(cue.text)) == len(cue.text)


@given(case_numbers, key_runs, st.sampled_from(sorted(set(range(100)) - {18, 25, 42})))
def test_a_number_that_nobody_has_changes_nothing(case, run, number):
    headquarters = begin(case)
    for key in (*run, keys.QUESTION):
        headquarters.press(key)
    before = headquarters.snapshot()
    cue = dial(headquarters, f"{number:02}")
    is_ignored = not (cue.meaning or cue.sounds) and headquarters.snapshot()[1:] == before[1:]
    assert is_ignored == (number not in cast.NUMBERS)


@given(case_numbers)
def test_the_status_does_not_depend_on_the_solution(case):
    same_tag = 1 + (case - 1) % 251
    assert begin(case).status() == begin(same_tag).status()


def test_a_verdict_is_saved_before_it_can_be_known():
    storage = RamStorage()
    bench = Bench(storage=storage, case_number=2006)
    bench.press("ON SUSPECT 1 ACCUSE 1")
    bench.console.take_tones()
    bench.console.key_down(2)
    assert not any(bench.console.segments())
    assert bench.console.take_tones() == []
    assert Bench(storage=storage).press("ON END").display == "12Err  "


def test_standby_comes_after_15_minutes_and_loses_nothing():
    bench = Bench()
    reply = bench.press("ON SUSPECT 1 47")
    bench.console.advance(14 * 60_000)
    assert any(bench.console.segments())
    bench.console.advance(60_000)
    assert not any(bench.console.segments())
    assert bench.press("ON END").says == reply.says


def test_each_sound_has_its_own_name_and_notes():
    assert len({s.name for s in game.SOUNDS}) == len({s.notes for s in game.SOUNDS}) == 13


def test_the_manual_lists_every_display_and_word():
    manual = (DOCS / "suspect.md").read_text(encoding="utf-8")
    protocol = (DOCS / "serial-protocol.md").read_text(encoding="utf-8")
    assert len(legend.EXAMPLES) > len(phrases.WORDS)
    assert [shown for shown, _ in legend.EXAMPLES if f"`{shown}`" not in manual] == []
    assert [word for word in phrases.WORDS if f"`{word}`" not in protocol] == []
    assert all(f"| {n} | `{phrases.WORDS[n]}` |" in protocol for n in range(phrases.WHICH_LEVEL))


def test_the_state_line_tells_the_case_number_only_once_the_game_is_over():
    headquarters = begin(2006, 1)
    for gangster, told in ((35, None), (27, 2006)):
        for key in (keys.ACCUSE, *divmod(gangster, 10)):
            headquarters.press(key)
        assert (status_of(headquarters).case_number, 2006 in headquarters.status()) == (
            told,
            bool(told),
        )
