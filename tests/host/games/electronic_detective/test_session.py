import json
from random import Random

import pytest
from detective_host.games.electronic_detective.notebooks import FILE_NAME, NOTES_LIMIT

from detective import keys
from detective.console.console import AUTO_OFF_MS
from detective.games.electronic_detective.dealer import deal
from detective_host.devices.link.serial_console import SerialConsole
from detective_host.devices.virtual.console import VirtualConsole
from detective_host.games import GAMES
from detective_host.games.electronic_detective import moves
from detective_host.games.electronic_detective.cases import par
from detective_host.games.electronic_detective.sheet.fact_sheet import SheetKind
from detective_host.session.console.key_script import parse_script
from detective_host.session.console.transcript import Operator
from support.detective_table import CASE, Table
from support.plugged_in import VirtualPort

ASK_SEX = "SUSPECT 2 ENTER QUESTION 2 ENTER"
VEILED = "-------"

# As the first release writes it. Every later release must open it.
FORMAT_1 = (
    '{"format": 1, "by_hand": true, "games": [{"game": {"level": 2, "players": 2, "victim": 19,'
    ' "scene": 6, "tag": 7}, "books": [{"turns": 1, "answers": [[2, 2, 0]], "accused": 0,'
    ' "hints": 1, "marks": {"male": 0, "seat 1 0": 2, "cleared 4": 1}, "notes": "caf\\u00e9"},'
    ' {"turns": 0, "answers": [], "accused": 0, "hints": 0, "marks": {}, "notes": ""}],'
    ' "alibis": [[2, 1, 3, 0, 0, 0]], "joined_late": false, "has_moved": true}]}'
)


FORMAT_1_CLOSED = (
    '{"format": 1, "by_hand": false, "games": [], "closed": {"notebooks": {"game": {"level": 2,'
    ' "players": 1, "victim": 19, "scene": 6, "tag": 7}, "books": [{"turns": 0, "answers": [],'
    ' "accused": 15, "hints": 0, "marks": {}, "notes": ""}], "alibis": [], "joined_late": false,'
    ' "has_moved": true}, "number": 7, "murderer": 15}}'
)


@pytest.fixture
def solo(tmp_path):
    return Table(tmp_path).press("2 1 ENTER")


@pytest.fixture
def pair(tmp_path):
    return Table(tmp_path).press("2 2 ENTER")


def on_its_own_keys(device, script):
    operator = Operator(device, GAMES)
    for press in parse_script(script):
        operator.press(press)


def test_the_deducing_sheet_fills_with_what_was_said_and_what_follows(solo):
    solo.session.choose_sheet(SheetKind.DEDUCES)
    assert solo.filled() == {}
    solo.press(f"{ASK_SEX} QUESTION 3 ENTER END SUSPECT 20 ENTER QUESTION 4 ENTER")
    filled = solo.filled()
    assert (filled["male"], filled["area"], filled["weapon"]) == ("Woman", "Uptown", ".45")
    assert (filled["suspect-area 8"], filled["with 8 2"]) == ("Downtown", "20")
    assert {f"cleared {each}" for each in (*range(1, 11), 20)} <= filled.keys()
    assert "cleared 15" not in filled


def test_nothing_is_hidden_from_one_who_plays_alone(solo):
    solo.press(ASK_SEX)
    assert (solo.display, solo.session.is_handing_over) == ("     N0", False)
    assert not solo.press("END").session.is_handing_over


def test_an_alibi_is_public_and_an_answer_shows_only_to_a_peek(pair):
    session = pair.press("SUSPECT 2 ENTER").session
    assert pair.display == "13     "
    pair.press("QUESTION 2 ENTER")
    assert (pair.display, session.hint(), session.sheet().owner) == (VEILED, None, None)
    assert session.caption == "This answer is for detective 1’s eyes only."
    assert pair.filled() == {"suspect-side 2": "West", "suspect-area 2": "Uptown"}
    session.peek(True)
    assert (pair.display, pair.filled()["male"]) == ("     N0", "Woman")
    assert session.caption.endswith('"No."')


def test_an_answer_stays_veiled_when_the_console_is_greeted_afresh(pair):
    pair.press(ASK_SEX).device.send("hello")
    pair.settle()
    assert (pair.display, pair.session.caption.count("No")) == (VEILED, 0)


def test_a_peek_ends_with_the_turn_and_the_next_detective_sees_only_their_own(pair):
    session = pair.press(ASK_SEX).session
    session.peek(True)
    session.write_notes("a woman")
    pair.press("END")
    session.peek(True)
    assert (session.is_handing_over, session.viewer) == (True, None)
    session.take_seat()
    assert session.viewer is None
    session.peek(True)
    assert (session.sheet().owner, session.sheet().notes) == (2, "")
    assert "male" not in pair.filled()
    assert len(session.hint().candidates) == 19


def test_an_accusation_is_hidden_on_the_display_the_keys_and_the_caption(pair):
    session = pair.session
    pair.console.type_keys(moves.accuse(12))
    for _ in range(500):
        pair.console.advance(10)
        assert not {1, 2} & session.lit_keys
        assert "12" not in pair.display + session.caption + session.next_step
        assert session.sheet().accused == 0
    assert (session.status.is_out(1), session.status.detective) == (True, 2)
    assert session.is_handing_over


def test_a_line_at_a_time_down_a_slow_cable_leaks_nothing(tmp_path, monkeypatch):
    device = VirtualConsole(case_number=CASE)
    table = Table(tmp_path, mirroring=device).press("ON 2 2 ENTER SUSPECT 2 ENTER QUESTION 2")
    device.send("press ENTER")
    lines = device.take_lines()
    monkeypatch.setattr(device, "take_lines", lambda: [lines.pop(0)])
    while lines:
        table.console.advance(0)
        assert (table.display, '"No."' in table.session.caption) == (VEILED, False)


@pytest.mark.parametrize("seed", range(4))
def test_whatever_is_pressed_no_answer_shows_without_a_peek(tmp_path, seed):
    random, table = Random(seed), Table(tmp_path).press("3 3 ENTER")
    scripts = ["SUSPECT 4 ENTER", "QUESTION 4 ENTER", "QUESTION 5 ENTER", "QUESTION 13 ENTER"] * 2
    scripts += ["END", "ENTER", "7", "QUESTION", "SUSPECT", "ON END"]
    answers = 0
    for press in parse_script(" ".join(random.choices(scripts, k=60))):
        table.console.tap(press.key)
        table.settle()
        if "?" in table.session.captions.sentences(table.console.said):
            answers += 1
            assert (table.display, "?" in table.session.caption) == (VEILED, False)
        elif "I was" in table.session.captions.sentences(table.console.said):
            assert table.display != VEILED
    assert answers


def test_a_purist_marks_the_sheet_and_nothing_fills_itself(solo):
    session = solo.press(ASK_SEX).session
    session.choose_sheet(SheetKind.BLANK)
    assert solo.filled() == {}
    sex = session.sheet().murder_facts[0]
    session.marking.turn(sex)
    assert solo.filled() == {"male": "Man"}
    session.choose_sheet(SheetKind.RECORDS)
    assert solo.filled()["male"] == "Woman"


def test_notes_are_plain_text_of_a_limited_length(solo):
    solo.session.write_notes("[b]é\x1b[2J\ud800\nx" + "y" * NOTES_LIMIT)
    notes = solo.session.sheet().notes
    assert (notes[:9], len(notes)) == ("[b]é[2J\nx", NOTES_LIMIT)


def test_following_every_hint_is_par_and_the_ending_tells_all(solo):
    session = solo.session
    while not session.ending:
        solo.console.type_keys(session.hint().keys)
        solo.settle()
    ending, turns = session.ending, par.solve(CASE, 2).turns
    assert (ending.winner, ending.par, ending.case.place_of) == (1, turns, deal(CASE).place_of)
    assert ending.scores[0].startswith(f"You solved it in {turns} turns, with ")
    assert ending.scores[0].endswith(f"Par is {turns}, so that is level.")
    assert ending.share.endswith("detective play --case 7")
    session.choose_sheet(SheetKind.DEDUCES)
    assert solo.filled()["murderer"] == "Eileen Stellar (15)"


def test_the_last_detective_is_advised_to_guess_and_nobody_may_win(pair):
    session = pair.press("ACCUSE 1 ENTER").session
    session.take_seat()
    session.peek(True)
    assert session.hint().keys[0] == keys.ACCUSE
    ending = pair.press("ACCUSE 2 ENTER").session.ending
    assert (ending.title, ending.winner) == ("The murderer got away", None)
    assert ending.scores[0].startswith("Detective 1 accused wrongly")
    assert "Lenny" not in "".join(ending.scores)


def test_no_caption_gives_a_number_to_one_who_plays_alone(tmp_path):
    for accused in (15, 1):
        table, heard = Table(tmp_path), []
        for press in f"2 1 ENTER {ASK_SEX} END ON END ACCUSE {accused} ENTER".split():
            heard.append(table.press(press).session.caption)
        assert "did it" in heard[-1]
        assert "detective" not in " ".join(heard).lower()


@pytest.mark.parametrize("secret", [ASK_SEX, "ACCUSE 1 2"])
def test_a_console_that_switches_itself_off_gives_nothing_away(pair, secret):
    pair.press(secret).console.advance(AUTO_OFF_MS)
    assert (pair.display.strip(), pair.session.caption) == ("", "The console is off.")


def test_notes_stay_private_after_the_verdict(pair):
    session = pair.session
    session.peek(True)
    session.write_notes("mine")
    pair.press("ACCUSE 15 ENTER")
    assert (session.sheet().notes, session.is_display_hidden) == ("", False)
    session.peek(True)
    assert session.sheet().notes == "mine"


@pytest.mark.parametrize("accused", [15, 1])
@pytest.mark.parametrize("ms", [0, 300, 20_000])
def test_closing_during_or_after_the_verdict_keeps_the_ending(tmp_path, solo, accused, ms):
    solo.press(f"{ASK_SEX} END ACCUSE {accused}").console.set_key(keys.ENTER, True)
    solo.console.advance(ms)
    solo.console.close()
    again = Table(tmp_path, case=None).session
    assert (again.status, again.opens_at_ending) == (None, True)
    assert again.solution().scores == solo.session.ending.scores
    assert again.solution().share.endswith("--case 7")


def test_closing_during_the_crime_leaves_the_turns_countable(tmp_path):
    table = Table(tmp_path).press("2 1")
    table.console.set_key(keys.ENTER, True)
    table.console.close()
    ending = Table(tmp_path, case=None).press("ACCUSE 15 ENTER").session.ending
    assert ending.scores[0].startswith("You solved it in 0 turns")


def test_the_last_ending_does_not_spoil_the_same_case_for_a_friend(tmp_path, solo):
    solo.press("ACCUSE 15 ENTER")
    friend = Table(tmp_path)
    assert not friend.session.opens_at_ending
    assert friend.press("2 1 ENTER").session.solution() is None


def test_a_real_console_rejoined_after_the_verdict_has_its_ending_and_sheet(tmp_path):
    device = VirtualConsole(case_number=CASE)
    first = Table(tmp_path, mirroring=device).press(f"ON 2 1 ENTER {ASK_SEX} END ACCUSE 15 ENTER")
    again = Table(tmp_path, mirroring=device)
    assert again.session.ending.scores == first.session.ending.scores
    assert again.filled()["male"] == "Woman"


def test_a_hint_does_not_promise_news_from_a_question_whose_answer_is_known(tmp_path):
    # 11 was with 20, who was at the .45, so 11 cannot have been at the .38.
    table = Table(tmp_path).press(
        f"3 1 ENTER {ASK_SEX} QUESTION 3 ENTER END  SUSPECT 20 ENTER QUESTION 4 ENTER"
        " QUESTION 14 ENTER END  SUSPECT 17 ENTER QUESTION 10 ENTER QUESTION 7 ENTER END"
        " SUSPECT 11 ENTER QUESTION 6 ENTER QUESTION 11 ENTER"
    )
    assert table.session.hint().keys == (keys.END,)


def test_a_kill_at_once_after_a_move_loses_nothing(tmp_path, solo):
    solo.press("SUSPECT 2 ENTER QUESTION 2").session.write_notes("mine")
    solo.console.set_key(keys.ENTER, True)
    again = Table(tmp_path, case=None)
    assert again.session.sheet() == solo.session.sheet()
    assert (again.filled()["male"], again.session.status.questions_left) == ("Woman", 1)


def test_a_new_game_displaces_the_notebooks_only_at_its_first_move(tmp_path, solo):
    solo.press(ASK_SEX)
    Table(tmp_path, case=8).press("2 1 ENTER").replace_the_game().session.write_notes("a slip")
    resumed = Table(tmp_path, case=None)
    assert (resumed.filled()["male"], resumed.session.sheet().notes) == ("Woman", "")
    Table(tmp_path, case=8).press("2 1 ENTER").replace_the_game().press("SUSPECT 1 ENTER")
    assert [alibi.suspect for alibi in Table(tmp_path, case=None).session.alibis] == [1]


def test_notes_made_before_any_move_last_as_long_as_the_consoles_save(tmp_path, solo):
    solo.session.write_notes("first thoughts")
    Table(tmp_path, case=8).press("1 1 ENTER").replace_the_game()
    assert Table(tmp_path, case=None).session.sheet().notes == "first thoughts"


def test_the_same_case_again_starts_with_a_blank_sheet(tmp_path, solo):
    solo.press(ASK_SEX)
    assert Table(tmp_path).press("2 1 ENTER").replace_the_game().filled() == {}


def test_a_real_console_is_joined_in_mid_game_and_rejoined(tmp_path):
    device = VirtualConsole(case_number=CASE)
    on_its_own_keys(device, f"ON 2 2 ENTER {ASK_SEX}")
    table = Table(tmp_path, mirroring=device)
    assert (table.display, table.session.status.suspect) == (VEILED, 2)
    assert table.session.sheet().crime == "Candy Roll (19), found at the Factory"
    table.session.take_seat()
    table.press("END SUSPECT 20 ENTER END")
    table = Table(tmp_path, mirroring=device)
    assert [alibi.suspect for alibi in table.session.alibis] == [20]
    assert "an unknown number of turns" in table.press("ACCUSE 15 ENTER").session.ending.scores[0]


def test_over_the_serial_link_the_sheet_is_the_simulators(tmp_path):
    script = f"2 1 ENTER {ASK_SEX} QUESTION 3 ENTER END SUSPECT 20 ENTER QUESTION 14 ENTER"
    port = VirtualPort()
    port.console.send(f"case {CASE}")
    mirrored = Table(tmp_path / "usb", mirroring=SerialConsole(port))
    for press in parse_script(f"ON {script}"):
        port.console.key_down(press.key)
        port.console.key_up(press.key)
        port.console.advance(6000)
        mirrored.settle()
    simulated = Table(tmp_path / "simulator").press(script)
    assert mirrored.session.sheet() == simulated.session.sheet()
    assert (mirrored.display, mirrored.filled()["male"]) == ("  4E5  ", "Woman")


def test_notebooks_are_not_paired_with_another_game_that_looks_the_same(tmp_path):
    crime = (deal(CASE).victim, deal(CASE).scene)
    twin = next(n for n in range(8, 5000) if (deal(n).victim, deal(n).scene) == crime)
    Table(tmp_path, mirroring=VirtualConsole(case_number=CASE)).press(f"ON 2 1 ENTER {ASK_SEX}")
    device = VirtualConsole(case_number=twin)
    on_its_own_keys(device, f"ON 2 1 ENTER {ASK_SEX}")
    assert Table(tmp_path, mirroring=device).filled() == {}


@pytest.mark.parametrize(
    "line",
    [
        "state electronic-detective 2 1",
        "state electronic-detective 2 1 9 0 0 2 0 0 19 6 7",
        "say electronic-detective alibi 2 9 9 9 99 0",
        "say electronic-detective answer 2 5 1",
        "say electronic-detective answer 2",
        "say electronic-detective wrong 9 3",
        "say electronic-detective solved 1 77 7",
    ],
)
def test_a_garbled_line_writes_nothing_on_the_sheet(solo, monkeypatch, line):
    monkeypatch.setattr(solo.device, "take_lines", lambda: [line])
    solo.console.advance(0)
    assert (solo.filled(), solo.session.ending, solo.session.status.detective) == ({}, None, 1)


def test_format_1_opens(tmp_path, pair):
    pair.press(ASK_SEX)
    (tmp_path / FILE_NAME).write_text(FORMAT_1, encoding="utf-16")
    table = Table(tmp_path, case=None)
    table.session.take_seat()
    table.session.peek(True)
    assert table.filled() == {"male": "Woman", "seat 1 0": "2", "cleared 4": "Cleared"}
    assert (table.session.sheet().notes, table.session.turns_taken(1)) == ("café", 1)
    table.session.choose_sheet(SheetKind.RECORDS)
    assert (table.filled()["male"], table.filled()["suspect-side 2"]) == ("Woman", "West")
    assert json.loads((tmp_path / FILE_NAME).read_text())["format"] == 2
    again = Table(tmp_path, case=None).session
    assert again.notebooks == table.session.notebooks
    assert [book.sheet for book in again.notebooks.books] == ["records", "blank"]


@pytest.mark.parametrize(
    "text",
    [
        FORMAT_1[:100],
        "[]",
        FORMAT_1.replace('"format": 1', '"format": 3'),
        FORMAT_1.replace("[[2, 2, 0]]", "[[2, 2, 7]]"),
        FORMAT_1.replace("[[2, 1, 3,", "[[21, 1, 3,"),
        FORMAT_1.replace('"turns": 1', '"turns": "1"'),
        FORMAT_1.replace('"marks": {}', '"marks": []'),
        FORMAT_1.replace('"players": 2', '"players": 3'),
        FORMAT_1_CLOSED.replace('"number": 7', '"number": 10000000'),
        FORMAT_1_CLOSED.replace('"murderer": 15', '"murderer": 21'),
        FORMAT_1_CLOSED.replace('"level": 2', '"level": 4'),
    ],
)
def test_a_damaged_file_is_set_aside_and_the_game_goes_on(tmp_path, pair, text):
    pair.press(ASK_SEX)
    (tmp_path / FILE_NAME).write_text(text)
    table = Table(tmp_path, case=None)
    assert "set aside" in table.manager.notices.take()[0]
    assert (tmp_path / f"{FILE_NAME}.damaged-1").read_text() == text
    assert (table.session.status.suspect, table.filled()) == (2, {})


def test_a_notebook_that_contradicts_itself_gets_a_plain_hint(tmp_path, pair):
    pair.press(ASK_SEX)
    (tmp_path / FILE_NAME).write_text(FORMAT_1.replace("[[2, 2, 0]]", "[[2, 2, 0], [1, 2, 1]]"))
    session = Table(tmp_path, case=None).session
    session.take_seat()
    session.peek(True)
    assert session.hint().summary.startswith("No case fits")
