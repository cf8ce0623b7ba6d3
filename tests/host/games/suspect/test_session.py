"""The table and the simulated headquarters together."""

from random import Random

import pytest

from detective.games.suspect import cast
from detective_host.games.suspect.board import SPACE_OF
from detective_host.games.suspect.replies import Ask
from detective_host.games.suspect.screens.advice import close_up
from detective_host.session.controls import DOUBLE_PRESS_MS
from detective_host.session.screen.phases import Phase
from support.suspect_table import SuspectGame, seated, two_on_the_board


@pytest.fixture
def game():
    return two_on_the_board()


def test_dialling_takes_the_pawn_there_and_the_reply_is_scored(game):
    game.press("53 27")
    assert [pawn.space for pawn in game.table.pawns] == [SPACE_OF[53], SPACE_OF[27]]
    assert (game.ranks(), game.table.seat) == ([0, 1], 0)
    game.press("QUESTION 99")
    assert (game.ranks(), game.table.seat) == ([0, 1], 0)


@pytest.mark.parametrize("script", ["35", "ACCUSE 35", "42"])
def test_a_number_out_of_reach_never_gets_to_headquarters(game, script):
    status, history = game.actions.status, list(game.table.history)
    assert "movement points to reach" in game.press(script).text
    assert (game.actions.status, game.table.history) == (status, history)


def test_end_turn_counts_before_the_keys_that_follow_it_at_once(game):
    assert game.tap("Siren +3", "key END", "key 2", "key 7").ranks() == [0, 1]


def test_a_call_that_is_given_up_costs_no_token(game):
    assert game.request(Ask.TAIL).actions.status.open_ask is Ask.TAIL
    assert game.tap("Cancel").actions.status.open_ask is None
    assert (game.table.seat, game.table.pawn.tokens) == (0, 3)


@pytest.mark.parametrize("half_typed", ["", "4", "ACCUSE", "ACCUSE 4", "25", "25 1"])
def test_a_request_is_dialled_rightly_whatever_was_half_typed(game, half_typed):
    game.press(half_typed).request(Ask.REMOTE_CALL, 27)
    assert game.table.last_reply.said.word == "tile"
    assert (game.ranks(), game.table.pawns[0].tokens) == ([1, 0], 2)


def test_end_turn_out_of_habit_does_not_cost_the_next_player_theirs(game):
    assert game.press("53 END").table.seat == 1
    assert "again to pass" in game.text
    assert game.press("END").table.seat == 0


def test_the_game_resumes_in_the_middle_of_a_turn(game):
    again = game.press("53 42").tap("Siren +3").go_to(18).reopened()
    assert vars(again.table) == vars(game.table)
    assert (again.screen.messages, again.state.news) == ((), "")


def test_the_game_resumes_in_the_middle_of_a_call(game):
    again = game.press("25").reopened().press("27")
    assert (again.ranks(), again.table.pawns[0].tokens) == ([1, 0], 2)


def test_the_game_resumes_during_the_set_up():
    game = seated("", "").choose(13)
    assert vars(game.reopened().table) == vars(game.table)


@pytest.mark.parametrize("cut_off_by", ["a kill", "OFF ON END", "ON END"])
@pytest.mark.parametrize(("suspect", "rank"), [(35, 4), (34, 0)])
def test_a_verdict_that_is_cut_off_is_scored_on_resuming(game, cut_off_by, suspect, rank):
    assert game.press("53 27 52 ACCUSE 3").key(str(suspect % 10)).wait(100).phase is Phase.VERDICT
    if cut_off_by == "a kill":
        game = game.reopened()
    else:
        game.tap(*(f"key {name}" for name in cut_off_by.split()))
    assert (game.ranks(), game.table.seat) == ([0, rank], 0)
    assert bool(game.table.sheet.search.questioned) == (rank == 0)
    assert (game.screen.messages, game.state.news) == ((), "")


def test_clues_go_from_the_table_to_a_printed_board_and_back(game):
    pawns = game.press("53 42").table.pawns
    again = game.tap("Printed board").press("36 ACCUSE 12").reopened()
    assert (again.screen.board, again.table.sheet.search.questioned) == (None, {53, 36})
    assert again.tap("Board on screen").screen.board
    assert (again.table.sheet, again.table.pawns) == (game.table.sheet, pawns)


def test_players_who_join_a_printed_boards_game_get_its_clues():
    desk = SuspectGame(case=2006).press("1 53 42 36")
    game = desk.reopened()
    assert game.screen.board is None
    assert (game.tap("seat 2").table.players, game.table.sheet) == (2, desk.table.sheet)
    assert game.choose(13).choose(2).reopened().state.names == ["Red", "Blue"]


@pytest.mark.parametrize(
    "script", ["53 OFF", "53 ON SUSPECT", "53 HOLD ACCUSE", "ON", "53 ON 11 ENTER ON SUSPECT"]
)
def test_going_back_returns_to_the_table_wherever_the_console_is(game, script):
    first = game.session.table.play.log.id
    assert game.press(script).tap("Back to the game").hear_out().session.table.play.log.id == first
    assert (game.phase, game.table.replies) == (Phase.OPEN, script.count("53"))


@pytest.mark.parametrize("seed", range(4))
@pytest.mark.slow
def test_no_keys_and_no_kill_part_the_table_from_headquarters(game, seed):
    random = Random(seed)
    others = ("18", "25", "42", "ACCUSE", "QUESTION", "END END", "3", "00", "OFF ON END")
    for _ in range(300):
        game.press(str(random.choice(random.choice((cast.NUMBERS, others)))))
        table, status = game.table, game.actions.status
        if table.is_over:
            break
        assert (table.replies, table.sheet.tiles) == (status.replies, set(status.sketch))
        assert (game.screen.messages, game.state.news) == ((), "")
        if random.random() < 0.1:
            game = game.reopened()
            assert vars(game.table) == vars(table)
    assert game.table.replies > 10


def test_a_game_in_which_only_a_pawn_has_moved_is_not_replaced_unasked(game):
    table = vars(game.go_to(53).table)
    game.tap("Games", "Suspect: New game", "Start")
    assert game.screen.find("Replace it")
    assert vars(game.tap("Continue that game").press("QUESTION").table) == table


def test_a_long_hold_begins_a_new_game_and_the_older_one_is_kept(game):
    first = game.press("53 27").session.table.play
    assert game.press("HOLD ACCUSE").session.table.play is None
    assert (game.press("2").table.at_large, game.table.pawns) == (3, [])
    assert game.table.sheet.tiles == set()
    again = game.reopened().tap("Games", "Unfinished games", f"Continue {first.log.id}")
    assert vars(again.hear_out().table) == vars(first.state.table)


def test_moves_can_be_undone_until_a_number_is_dialled(game):
    before = vars(game.press("53").table)
    game.tap("Siren +3").go_to(47).tap("End turn", "Undo", "Undo", "Undo")
    assert vars(game.table) == before == vars(game.reopened().table)
    assert not game.control("Undo").action


def test_undo_gives_up_a_call_that_is_half_dialled(game):
    assert game.request(Ask.TAIL).tap("Undo").actions.status.open_ask is None
    assert (game.table.pawn.space, game.table.points) == (13, 3)


def test_somebody_behind_bars_cannot_be_arrested_again(game):
    moves = game.press("53 ACCUSE 35 81").screen.moves
    labels = [button.label for row in moves for button in row.items if button.action]
    assert labels == ["Question Bruno", "Siren +3", "End turn"]
    assert "Bruno (35) is behind bars already." in game.press("ACCUSE 35").text
    assert game.ranks() == [0, 3]


def test_the_close_up_shows_who_spoke_until_the_next_pawn_moves(game):
    assert close_up(game.press("53").table, None) == SPACE_OF[53]
    assert close_up(game.go_to(22).table, None) == SPACE_OF[22]
    # Refused: the laboratory is out of reach.
    assert close_up(game.press("42").table, None) == SPACE_OF[22]


def test_a_game_is_in_progress_from_its_start_wherever_the_console_is():
    game = seated("Ann", "")
    assert "In progress: Level 1, 2 at large · Ann, Blue" in game.tap("Games").text
    game.tap("Back to the game").choose(2).choose(13).press("27 OFF")
    assert "In progress: Level 1, 2 at large · Ann 1, Blue 0" in game.tap("Games").text


def test_a_doubled_or_repeating_key_does_not_play_the_next_persons_turn():
    game = seated("Ann", "Bo").key("space").wait(DOUBLE_PRESS_MS).key("space").wait(DOUBLE_PRESS_MS)
    for _ in range(40):
        game.key("e").wait(30)
    assert game.table.turns_played == 1
    assert game.wait(DOUBLE_PRESS_MS).key("e", "e").table.turns_played == 2
