import json
from random import Random

import pytest
from detective_host.games.suspect.actions import turn_actions
from detective_host.games.suspect.table_file import FILE_NAME
from detective_host.session.save_folder import SaveFolder

from detective import keys
from detective.games.suspect import cast
from detective_host.games.suspect.board import SPACE_OF
from detective_host.games.suspect.replies import Ask
from detective_host.games.suspect.screens.advice import close_up
from detective_host.games.suspect.state.table import Moved, Placed, SirenUsed
from detective_host.session.set_up import Seat
from support.bench import Bench
from support.suspect_table import SuspectGame

FIRST_RELEASE = """
{"format": 1, "level": 1, "tag": 249, "players": 2, "events": [
  ["catch-up", 0, 2], ["place", 13], ["place", 2], ["move", 42], ["question", "clue", 53, 3, 0],
  ["move", 64], ["laboratory", "lab-tile", 2, 3], ["siren"], ["pass"], ["overhear", "nothing", 11]]}
"""


@pytest.fixture
def game(data_folder):
    """Red is beside 49 and Blue beside 23."""
    game = SuspectGame(data_folder, 2006)
    game.press("1")
    game.session.play(Placed(13))
    game.session.play(Placed(2))
    return game


def test_dialling_takes_the_pawn_there_and_the_reply_is_scored(game):
    game.press("53 27")
    assert [pawn.space for pawn in game.table.pawns] == [SPACE_OF[53], SPACE_OF[27]]
    assert (game.ranks(), game.table.seat) == ([0, 1], 0)
    game.press("QUESTION 99")
    assert (game.ranks(), game.table.seat) == ([0, 1], 0)


@pytest.mark.parametrize("script", ["35", "ACCUSE 35", "42"])
def test_a_number_out_of_reach_never_gets_to_headquarters(game, script):
    status, history = game.session.status, list(game.table.history)
    game.press(script)
    assert "movement points to reach" in game.session.refusal
    assert (game.session.status, game.table.history) == (status, history)


@pytest.mark.parametrize("number", [35, 53])
def test_checking_a_key_changes_nothing(game, number):
    game.press(str(number // 10))
    history, revision = list(game.table.history), game.manager.revision
    assert game.session._allows(number % 10) == (number == 53)
    assert (game.table.history, game.manager.revision) == (history, revision)
    assert not game.console.is_typing


def test_end_turn_counts_before_the_keys_that_are_queued_behind_it(game):
    game.session.play(SirenUsed())
    for key in (keys.END, 2, 7):
        game.console.tap(key)
    game.wait()
    assert game.ranks() == [0, 1]


def test_a_call_that_is_given_up_costs_no_token(game):
    game.request(Ask.TAIL)
    assert game.session.open_ask is Ask.TAIL
    game.session.cancel()
    game.wait()
    assert (game.session.open_ask, game.table.seat, game.table.pawn.tokens) == (None, 0, 3)


@pytest.mark.parametrize("half_typed", ["", "4", "ACCUSE", "ACCUSE 4", "25", "25 1"])
def test_a_request_is_dialled_rightly_whatever_was_half_typed(game, half_typed):
    game.press(half_typed)
    game.request(Ask.REMOTE_CALL, 27)
    assert game.table.last_reply.said.word == "tile"
    assert (game.ranks(), game.table.pawns[0].tokens) == ([1, 0], 2)


def test_end_turn_out_of_habit_does_not_cost_the_next_player_theirs(game):
    game.press("53 END")
    assert game.table.seat == 1
    assert "again to pass" in game.session.refusal
    game.press("END")
    assert game.table.seat == 0


def test_a_real_consoles_illegal_request_is_noted_and_scores_nothing(game):
    for key in (3, 5, 4, 2):
        game.device.send(f"press {key}")
    game.wait()
    assert "scores nothing" in game.session.refusal
    assert (game.ranks(), game.table.seat, game.table.sheet.tiles) == ([0, 0], 0, {2})


def test_the_game_resumes_in_the_middle_of_a_turn(game, data_folder):
    game.press("53 42")
    game.session.play(SirenUsed())
    game.session.play(Moved(SPACE_OF[18]))
    again = SuspectGame(data_folder)
    assert vars(again.table) == vars(game.table)
    assert again.manager.notices.take() == []


@pytest.mark.parametrize("cut_off_by", ["closing", "OFF ON END", "ON END"])
@pytest.mark.parametrize(("suspect", "rank"), [(35, 4), (34, 0)])
def test_a_verdict_that_is_cut_off_is_scored_on_resuming(
    game, data_folder, cut_off_by, suspect, rank
):
    game.press("53 27 52 ACCUSE 3")
    game.console.set_key(suspect % 10, True)
    game.console.advance(100)
    game.console.set_key(suspect % 10, False)
    assert game.console.is_waiting
    if cut_off_by == "closing":
        game = SuspectGame(data_folder)
    else:
        game.press(cut_off_by)
    assert (game.ranks(), game.table.seat) == ([0, rank], 0)
    assert bool(game.table.sheet.search.questioned) == (rank == 0)
    assert game.manager.notices.take() == []


@pytest.mark.parametrize("last", ["27", "22", "42", "25 27", "25 11", "18 35", "18 11"])
def test_a_reply_that_only_the_console_saved_is_scored_on_resuming(game, data_folder, last):
    game.press("53")
    game.session.play(Moved(SPACE_OF[int(last[:2])]))
    before = (data_folder / FILE_NAME).read_bytes()
    game.press(last)
    (data_folder / FILE_NAME).write_bytes(before)
    assert vars(SuspectGame(data_folder).table) == vars(game.table)


def test_clues_go_from_the_table_to_a_printed_board_and_back(game, data_folder):
    game.press("53 42")
    desk = SuspectGame(data_folder, is_compact=True)
    desk.session.toggle_printed_board()
    desk.press("36 ACCUSE 12")
    assert SuspectGame(data_folder, is_compact=True).session.uses_printed_board
    assert desk.table.sheet.search.questioned == {53, 36}
    again = SuspectGame(data_folder)
    assert (again.table.sheet, again.table.pawns) == (desk.table.sheet, game.table.pawns)
    assert again.manager.notices.take() == []


def test_players_who_join_a_printed_boards_game_get_its_clues(data_folder):
    desk = SuspectGame(data_folder, 2006, is_compact=True)
    desk.press("1 53 42 36")
    game = SuspectGame(data_folder)
    assert game.table is None
    game.session.set_up_table()
    assert (game.table.players, game.table.sheet) == (2, desk.table.sheet)


@pytest.mark.parametrize(
    ("script", "can_go_back"),
    [
        ("53 OFF", True),
        ("53 ON SUSPECT", True),
        ("53 HOLD ACCUSE 2 ON", True),
        ("ON", False),
        ("53 ON 11 ENTER ON", False),
    ],
)
def test_going_back_is_offered_only_to_the_game_that_would_resume(game, script, can_go_back):
    game.press(script)
    assert game.session.can_go_back == can_go_back


@pytest.mark.parametrize("seed", range(4))
@pytest.mark.slow
def test_no_keys_and_no_closing_part_the_table_from_headquarters(game, data_folder, seed):
    random = Random(seed)
    others = ("18", "25", "42", "ACCUSE", "QUESTION", "END END", "3", "00", "OFF ON END")
    for _ in range(300):
        game.press(str(random.choice(random.choice((cast.NUMBERS, others)))))
        table, status = game.table, game.session.status
        if table.is_over:
            break
        assert (table.replies, table.sheet.tiles) == (status.replies, set(status.sketch))
        assert "scores nothing" not in game.session.refusal
        assert game.manager.notices.take() == []
        if random.random() < 0.1:
            game = SuspectGame(data_folder)
            assert vars(game.table) == vars(table)
    assert game.table.replies > 10


def test_the_game_resumes_during_the_set_up(game, data_folder):
    assert vars(SuspectGame(data_folder).table) == vars(game.table)


def test_a_game_in_which_only_a_pawn_has_moved_is_not_replaced_unasked(game, data_folder):
    game.session.play(Moved(SPACE_OF[53]))
    table = vars(game.table)
    game.press("ON SUSPECT")
    assert game.manager.start_screen.page().find("Replace it")
    game.manager.start_screen.activate("Continue that game")
    game.press("QUESTION")
    assert vars(game.table) == table


def test_a_new_game_displaces_the_table_only_with_its_first_reply(game, data_folder):
    game.press("53")
    saved = vars(game.table)
    game.press("ON SUSPECT")
    game.manager.start_screen.activate("Replace it")
    game.press("2")
    game.session.play(Placed(0))
    assert game.table.at_large == 3
    assert vars(SuspectGame(data_folder).table) == saved


def test_a_long_hold_clears_the_table(game):
    game.press("53 27 HOLD ACCUSE")
    assert game.table is None
    game.press("1")
    assert (game.table.pawns, game.table.sheet.tiles) == ([], set())


def test_the_table_goes_back_to_where_the_consoles_save_is(game, data_folder):
    game.press("53")
    older = (data_folder / "console.save").read_bytes()
    game.press("27")
    (data_folder / "console.save").write_bytes(older)
    again = SuspectGame(data_folder)
    assert (again.ranks(), again.table.seat, again.table.sheet.tiles) == ([0, 0], 1, set())
    again.press("27")
    assert again.ranks() == [0, 1]


def test_the_table_catches_up_with_a_game_that_went_on_without_it(game, data_folder):
    game.press("53 42")
    elsewhere = Bench(storage=SaveFolder(data_folder))
    elsewhere.press("ON END 11 ACCUSE 35 OFF")
    again = SuspectGame(data_folder)
    assert "without this table" in again.manager.notices.take()[0]
    assert (again.ranks(), again.table.at_large, again.table.sheet.tiles) == ([0, 1], 1, set())
    assert again.table.pawns[1].tokens == 3


def test_a_table_of_the_first_release_still_opens(data_folder):
    data_folder.mkdir()
    Bench(storage=SaveFolder(data_folder), case_number=2006).press("ON SUSPECT 1 53 42 11 OFF")
    (data_folder / FILE_NAME).write_text(FIRST_RELEASE)
    game = SuspectGame(data_folder)
    pawns = [vars(pawn) for pawn in game.table.pawns]
    assert pawns == [
        {"space": 42, "rank": 0, "sirens": 1, "tokens": 3},
        {"space": 64, "rank": 1, "sirens": 2, "tokens": 2},
    ]
    assert (game.table.seat, game.manager.notices.take()) == (1, [])
    game.session.play(SirenUsed())
    written, expected = json.loads((data_folder / FILE_NAME).read_text()), json.loads(FIRST_RELEASE)
    assert (written["format"], written["events"]) == (2, [*expected["events"], ["siren"]])
    assert vars(SuspectGame(data_folder).table) == vars(game.table)
    assert game.session.names == ["Red", "Blue"]


@pytest.mark.parametrize(
    ("sound", "damaged"),
    [
        ('"format": 1', '"format": 3'),
        ('"players": 2', '"players": 9'),
        ('["move", 42]', '["move", 650]'),
        ('["move", 42]', '["move", 16]'),
        ('["move", 42]', "42"),
        ('"clue", 53, 3, 0', '"clue", 53, "3", 0'),
        ('"clue", 53, 3, 0', '"lab-nothing"'),
        ('"question"', '"bribe"'),
        ("]]}", "]]"),
    ],
)
def test_a_damaged_table_is_set_aside_and_the_game_can_be_joined(data_folder, sound, damaged):
    data_folder.mkdir()
    Bench(storage=SaveFolder(data_folder), case_number=2006).press("ON SUSPECT 1 53 42 11 OFF")
    (data_folder / FILE_NAME).write_text(FIRST_RELEASE.replace(sound, damaged))
    game = SuspectGame(data_folder)
    assert "set aside" in game.manager.notices.take()[0]
    assert game.table is None
    game.press("27")
    assert "how many" in game.session.refusal
    game.session.set_up_table()
    assert (game.table.sheet.tiles, game.table.replies) == ({2}, 3)


def test_moves_can_be_undone_until_a_number_is_dialled(game, data_folder):
    game.press("53")
    before = vars(game.table.rewound(len(game.table.history)))
    game.session.play(SirenUsed())
    game.session.play(Moved(SPACE_OF[47]))
    game.session.end_turn()
    for _ in range(3):
        game.session.undo()
    assert vars(game.table) == before == vars(SuspectGame(data_folder).table)
    assert not game.session.can_undo


def test_undo_gives_up_a_call_that_is_half_dialled(game):
    game.request(Ask.TAIL)
    game.session.undo()
    game.wait()
    assert (game.session.open_ask, game.table.pawn.space, game.table.points) == (None, 13, 3)


def test_somebody_behind_bars_cannot_be_arrested_again(game):
    game.press("53 ACCUSE 35 81")
    labels = [action.label for action in turn_actions(game.session, game.table) if action.run]
    assert labels == ["Question Bruno", "Siren +3", "End turn"]
    game.press("ACCUSE 35")
    assert (game.session.refusal, game.ranks()) == ("Bruno (35) is behind bars already.", [0, 3])


def test_the_close_up_shows_who_spoke_until_the_next_pawn_moves(game):
    game.press("53")
    assert close_up(game.table, None) == 53
    game.session.play(Moved(SPACE_OF[22]))
    assert close_up(game.table, None) == 22
    game.press("42")
    assert close_up(game.table, None) == 22  # Refused: the laboratory is out of reach.


def test_a_game_is_in_progress_from_its_first_reply_wherever_the_console_is(data_folder):
    game = SuspectGame(data_folder).start(Seat("Ann"), Seat())
    game.session.play(Placed(2))
    game.session.play(Placed(13))
    assert game.session.in_progress() is None
    game.press("27 OFF")
    assert game.session.in_progress() == ("Level 1, 2 at large", "Ann 1, Blue 0")
