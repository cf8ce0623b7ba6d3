import pygame
import pytest
from detective_host.session.save_folder import SaveFolder

from detective_host.games import GAMES
from detective_host.games.suspect import words
from detective_host.games.suspect.board import SPACE_OF
from detective_host.games.suspect.replies import Ask, Request
from detective_host.games.suspect.state.table import Answered, Moved, Placed, SirenUsed
from detective_host.session import launch
from detective_host.session.set_up import Seat, SetUp, Strength
from rigs.suspect_match import Match
from rigs.suspect_players import investigator
from rigs.window_driver import playing
from support.suspect_table import next_step

_BUTTONS = {
    Ask.TAIL: "Tail a suspect",
    Ask.REMOTE_CALL: "Call a witness",
    Ask.LABORATORY: "Ask the laboratory",
}


@pytest.fixture
def open_table(data_folder):
    """In case 2006 the gangsters are 35 and 27, and the first informer is 27."""
    data_folder.mkdir()
    return lambda case=2006: playing(
        launch.simulate(GAMES, GAMES.named("suspect"), case, SaveFolder(data_folder)), (800, 500)
    )


def table_of(player):
    return player.app.scene.session.table


def seat_two(player):
    for name in ("Start", "space 13", "space 2"):
        player.click(name)


def ask_by_mouse(player, request):
    if request.ask in _BUTTONS:
        player.click(_BUTTONS[request.ask])
        if request.number:
            player.click(f"character {request.number}")
    else:
        player.click(f"{request.ask.value.title()} {words.NAMES[request.number]}")


@pytest.mark.slow
def test_a_whole_game_by_mouse(open_table):
    match = Match(2006, 1, [investigator] * 4).play()
    requests = iter(match.requests)
    with open_table() as player:
        player.click("4")
        player.click("Start")
        for event in match.table.history:
            match event:
                case Moved(space) if space == table_of(player).pawn.space:
                    pass
                case Placed(space) | Moved(space):
                    player.click(f"space {space}")
                case SirenUsed():
                    player.click("Siren +3")
                case Answered():
                    ask_by_mouse(player, next(requests))
        assert table_of(player).pawns == match.table.pawns
        (result,) = (line for line in player.read().splitlines() if "WIN" in line)
        named = [seat for seat, d in enumerate(words.DETECTIVES) if d.name.upper() in result]
        assert named == match.table.winners()
        assert "Case 2006, level 1." in player.read()
        player.click("Play again")
        assert "CHOOSE YOUR CASE" in player.read()


def test_a_whole_game_by_keyboard(open_table):
    with open_table() as player:
        for key in (pygame.K_LEFT, pygame.K_LEFT, pygame.K_RETURN):
            player.tap(key)
        for key in (pygame.K_RIGHT, pygame.K_RIGHT, pygame.K_SPACE):
            player.tap(key)
        assert [pawn.space for pawn in table_of(player).pawns] == [2]
        for key in (pygame.K_DOWN, pygame.K_DOWN, pygame.K_LEFT, pygame.K_SPACE, pygame.K_SPACE):
            player.tap(key)
        assert "Greta (27) is the informer" in player.read()
        player.tap(pygame.K_b)
        assert "6 points" in player.read()
        player.press("ACCUSE 35 ACCUSE 27")
        assert {"CASE CLOSED!", "Red: 7"} <= set(player.read().splitlines())
        player.tap(pygame.K_n)
        assert "CHOOSE YOUR CASE" in player.read()


def test_an_illegal_click_is_refused_with_its_reason_and_costs_nothing(open_table):
    with open_table() as player:
        player.click("Start")
        player.click("character 47")
        assert "Start on a metro space" in player.read()
        player.click("space 13")
        player.click("space 2")
        player.click("character 35")
        assert "It takes 4 movement points to reach Bruno (35), and you have 3." in player.read()
        assert (table_of(player).pawn.space, table_of(player).points) == (13, 3)


def test_a_double_click_on_end_turn_ends_one_turn(open_table):
    with open_table() as player:
        seat_two(player)
        for name in ("space 12", "End turn", "End turn"):
            player.click(name)
        assert "BLUE TO PLAY" in player.read()


def test_pointing_tells_the_route_and_who_fits_is_marked_on_request(open_table):
    with open_table() as player:
        seat_two(player)
        player.point_at("character 84")
        assert "To Gaspard (84): 1 by taxi, then 1 on foot." in player.read()
        player.point_at("character 55")
        assert "To Priya (55): 2 on foot." in player.read()
        player.point_at(f"space {SPACE_OF[18]}")
        assert "Tail (18)" in player.read()
        player.press("81")
        assert "?" not in player.app.frame.words
        player.tap(pygame.K_t)
        assert player.app.frame.words.count("?") == 2


def test_the_table_is_as_it_was_after_closing(open_table):
    with open_table() as player:
        seat_two(player)
        player.press("53 42")
        player.click(f"space {SPACE_OF[18]}")
        table = vars(table_of(player))
    with open_table(None) as player:
        assert vars(table_of(player)) == table
        assert "Tail a suspect" in player.read()


@pytest.mark.parametrize("slip", [pygame.K_n, pygame.K_o, pygame.K_f])
def test_one_click_undoes_a_slip_that_leaves_the_game(open_table, slip):
    with open_table() as player:
        seat_two(player)
        player.press("53")
        player.tap(slip)
        assert "BLUE TO PLAY" not in player.read()
        player.click("Back to the game")
        assert "BLUE TO PLAY" in player.read()


def take_a_step_by_mouse(player):
    table = table_of(player)
    match step := next_step(table):
        case Placed(space) | Moved(space):
            player.click(f"space {space}")
        case SirenUsed():
            player.click("Siren +3")
        case Request():
            ask_by_mouse(player, step)
        case _:
            player.click("End turn")


def test_a_whole_game_against_a_rival(open_table):
    with open_table() as player:
        session, told = player.app.scene.session, set()
        session.start_game(SetUp(1, (Seat(rival=Strength.CHIEF), Seat("Ann")), 2006))
        player.settle()
        while not table_of(player).is_over:
            if not session.rival_to_play:
                take_a_step_by_mouse(player)
            elif table_of(player).turns_played > 4 and not session.rivals.is_hurried:
                player.click("Hurry")
            else:
                player.wait(session.due_in())
                player.settle()
                told |= set(player.read().splitlines())
        assert any(line.startswith("Chief Red is going to ") for line in told)
        chief, ann = (pawn.rank for pawn in table_of(player).pawns)
        assert {f"Chief Red: {chief}", f"Ann: {ann}", "Bruno (35)"} <= set(player.app.frame.words)
        assert [record.result.won for record in session.records] == [ann >= chief]
        player.click("Electronic Detective")
        assert "CHOOSE YOUR CASE" in player.read()


def test_a_misclick_is_undone_by_button_or_key(open_table):
    with open_table() as player:
        seat_two(player)
        for undo in (lambda: player.click("Undo"), lambda: player.tap(pygame.K_u)):
            player.click("character 84")
            undo()
            assert (table_of(player).pawn.space, table_of(player).points) == (13, 3)


def test_the_faces_open_large_with_their_traits_and_the_turns_are_listed(open_table):
    with open_table() as player:
        seat_two(player)
        assert "No turn has been played" not in player.read()
        player.press("53")
        assert "Victor (53)" in player.app.frame.words  # The close-up, though it is Blue's turn.
        player.click("Turns")
        assert "Red asked Victor (53): glasses" in player.read()
        player.tap(pygame.K_c)
        assert {"27 Greta", "glasses, scar"} <= set(player.app.frame.words)
        player.click("face 27")
        assert "Question Greta" in player.read()


def test_the_help_explains_the_marks_of_who_fits(open_table):
    with open_table() as player:
        player.click("Help")
        assert "a possible informer with ? and a possible gangster with !" in player.read()
