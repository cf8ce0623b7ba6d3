"""Gives each story a `player` at each front end."""

import shutil
from importlib.util import find_spec

import pytest

from stories.drivers.terminal import TerminalPlayer
from stories.drivers.window import WindowPlayer
from stories.moves import FRONT_ENDS, params
from support.command import detective
from support.needs import need

W, T, B = FRONT_ENDS
COMMAND = "command"

# What the released host gets wrong: a story, and the front ends at which it fails.
KNOWN_FAULTS = {
    # Privacy.
    "space_that_hurries_a_rival_does_not_take_the_next_seat": (B,),
    "space_never_leaves_a_hand_over_and_enter_keeps_secrets_hidden": (W, B),
    "a_hand_over_takes_nothing_until_the_keys_have_been_still": (W, T, B),
    "end_turn_tapped_twice_does_not_skip_the_hand_over": (B,),
    "only_i_can_see_peeks_for_one_whole_turn": (W, T),
    "after_the_verdict_each_person_can_open_their_own_sheet_and_no_other": (W, T, B),
    "a_finished_case_opened_again_by_its_number_shows_no_frame_of_its_ending": (B,),
    "a_new_game_shows_no_frame_of_the_last": (W,),
    "a_shared_command_with_no_screen_does_not_name_the_murderer": (COMMAND,),
    # Keeping.
    "a_note_before_the_first_alibi_is_kept_beside_a_saved_game_of_suspect": (W, T, B),
    "a_first_turn_that_was_passed_is_kept": (W, T, B),
    "pawn_moves_before_suspects_first_reply_are_kept": (W, T, B),
    "continue_opens_the_game_that_replaced_another": (W, T, B),
    "a_second_simulators_game_is_offered_afterwards": (W, T),
    "continue_opens_the_latest_of_two_games_and_the_list_has_both": (W, T),
    "games_finished_elsewhere_join_one_history_in_order": (W, T),
    "records_are_in_the_order_of_finishing_across_the_date_line": (W, T),
    "a_group_strike_never_removes_the_players_own_marks": (W, T, B),
    "u_undoes_the_last_mark": (W, T, B),
    "a_note_that_is_too_long_gets_a_message": (W, T, B),
    "a_notebook_with_no_such_victim_is_set_aside_with_a_message": (W, T, B),
    "a_records_file_that_is_cut_short_costs_no_other": (COMMAND,),
    "a_misspelt_date_costs_one_record_and_the_message_names_it": (COMMAND,),
    # Input.
    "the_red_button_names_whom_it_accuses_and_that_is_the_card_on_screen": (W, T, B),
    "a_double_tap_on_accuse_does_not_press_the_key_that_comes_beneath": (B,),
    "a_double_tap_on_question_does_not_press_the_key_that_comes_beneath": (B,),
    "a_question_whose_answer_is_hidden_is_marked_as_asked_and_costs_one": (W, T, B),
    "the_questions_stay_where_they_are_as_one_is_asked": (B,),
    "a_quick_tap_on_a_second_question_is_not_dropped": (W, B),
    "on_in_suspect_gives_suspects_own_instructions": (B,),
    "the_key_in_qs_place_works_as_the_first_letter_on_a_greek_keyboard": (W, B),
    "ctrl_q_closes_as_the_first_key_on_a_greek_keyboard": (W,),
    "the_browsers_back_returns_to_the_game": (B,),
    "home_opens_the_list_of_games": (B,),
    "minus_marks_and_delete_rubs_out": (B,),
    "b_and_d_change_the_kind_of_sheet": (B,),
    "c_picks_out_the_cards_that_have_a_question": (B,),
    # The browser has no board.
    "two_people_play_suspect_on_the_board_to_its_end": (B,),
    "suspect_is_played_against_a_rival_to_its_end": (B,),
    "a_siren_token_adds_three_points_and_undo_gives_it_back": (B,),
    "a_character_out_of_reach_is_refused_until_a_siren_token_is_used": (B,),
    "the_arrows_and_space_move_a_pawn_and_a_pass_takes_two_presses": (B,),
    "a_tail_gives_points_for_the_chase_and_cannot_be_undone": (B,),
}


def pytest_generate_tests(metafunc):
    is_chosen = any(m.args[0] == "player" for m in metafunc.definition.iter_markers("parametrize"))
    if "player" in metafunc.fixturenames and not is_chosen:
        metafunc.parametrize("player", params(*FRONT_ENDS), indirect=True)


def pytest_itemcollected(item):
    given = item.callspec.params if hasattr(item, "callspec") else {}
    if given.get("player", COMMAND) in KNOWN_FAULTS.get(item.originalname[len("test_") :], ()):
        raises = (AssertionError, KeyError)
        item.add_marker(pytest.mark.xfail(strict=True, raises=raises, reason="a known fault"))


@pytest.fixture(autouse=True)
def no_screen_or_sound(monkeypatch):
    monkeypatch.setenv("SDL_VIDEODRIVER", "dummy")
    monkeypatch.setenv("SDL_AUDIODRIVER", "dummy")


@pytest.fixture(scope="package")
def chromium_and_site(tmp_path_factory):
    need(find_spec("playwright"), "playwright")
    from rigs import web

    need(web.find_chromium(), "chromium")
    need(shutil.which("npm"), "npm")
    site = tmp_path_factory.mktemp("host") / "site"
    detective("web", "-o", site).check_returncode()
    with web.file_host(site) as address, web.open_chromium() as browser:
        yield browser, address


@pytest.fixture
def player(request, data_folder):
    if request.param == "browser":
        chromium_and_site = request.getfixturevalue("chromium_and_site")
        from stories.drivers.browser import BrowserPlayer

        player = BrowserPlayer(*chromium_and_site)
    else:
        player = {"window": WindowPlayer, "terminal": TerminalPlayer}[request.param](data_folder)
    yield player
    player.dispose()


@pytest.fixture
def second_player(data_folder):
    """Another simulator on the same computer. It is a terminal, as pygame has only one window."""
    player = TerminalPlayer(data_folder)
    yield player
    player.dispose()
