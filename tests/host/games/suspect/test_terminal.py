import pytest
from detective_host.session.save_folder import SaveFolder
from detective_host.session.session_manager import SessionManager

from detective_host.games import GAMES
from detective_host.session import launch
from detective_host.session.set_up import Seat, SetUp, Strength
from detective_host.ui.terminal.screen import Screen


@pytest.fixture
def open_terminal(data_folder, monkeypatch):
    """Gives a function that presses some keys and reads the screen."""
    monkeypatch.setenv("SDL_AUDIODRIVER", "dummy")
    data_folder.mkdir()

    def opened(case, *seats):
        started = launch.simulate(GAMES, GAMES.named("suspect"), case, SaveFolder(data_folder))
        manager = SessionManager(started, is_compact=True)
        screen = Screen(manager, lambda: True)
        if seats:
            manager.sessions["suspect"].start_game(SetUp(1, seats, case))

        def after(presses):
            for key in presses:
                screen.advance(8000)
                screen.press(key)
            screen.advance(8000)
            lines = ("".join(piece.text for piece in line) for line in screen.frame(80, 24))
            return " ".join(" ".join(lines).split())

        after.session = manager.sessions["suspect"]
        return after

    return opened


def test_a_whole_game_with_the_legend_the_sketch_and_the_clues(open_terminal):
    after = open_terminal(2006)
    assert "Choose a level" in after("")
    screen = after("1" + "53" + "42" + "36")
    for words in ("GLA glasses", "parted tile 2", "glasses, scar", "Asked 36 53", "2 at large"):
        assert words in screen
    assert "47 knows nothing" in after(["tab"])
    assert "Boris beard, earring" in after(["tab"])
    assert "Innocent 12" in after("a12")
    assert "Wrong arrest" in after("9r")
    assert "hair ?" in after("a35")
    assert "case closed" in after("a27")
    assert "This was case 2006" in after("a")
    assert "CHOOSE YOUR CASE" in after("n")


def test_a_resumed_game_has_its_sketch_and_its_clues(open_terminal):
    after = open_terminal(2006)
    after("1" + "53" + "42" + "36" + "42" + "42" + "1824" + "1835")
    for screen in (after("foe"), open_terminal(None)("")):
        for words in ("parted tile 2", "glasses, scar", "Asked 36 53", "Guilty Bruno (35)"):
            assert words in screen


def test_the_table_shows_pawns_reach_moves_and_ranks(open_terminal):
    after = open_terminal(2006, Seat("[b]Ann:smile:"[:12]), Seat(), Seat(), Seat(), Seat(), Seat())
    screen = after(["space"] * 6)
    for words in (">R [b]Ann:smile 0 SS III", "O Orange 0", "MR══11", "In reach 11 12 13 14"):
        assert words in screen
    assert "Boris (11) spiky hair, wide eyes" in after(["right"])
    assert "2 points Space Question Boris A 11 Arrest B Siren +3 U Undo E End" in after(["space"])
    assert "MR══11" in after("u")
    assert "It takes 5 movement points" in after("86")
    assert "1 R [b]Ann:smile asked Hugo (12)" in after("12")
    assert "more below" not in after("t")
    assert "Asked 12 86" in after("p86")


def test_a_whole_game_against_a_rival(open_terminal):
    after = open_terminal(2006, Seat("Ann"), Seat(rival=Strength.SERGEANT))
    assert "Sergeant Blue" in after(["space"])
    while after.session.is_in_play:
        is_rivals = after.session.rival_to_play
        screen = after(["enter"] if is_rivals else "ee")
    for words in ("Sergeant Blue wins!", "Ann: 0", "Bruno (35) Certain from turn", "N play"):
        assert words in screen


def test_between_games_the_advice_is_for_suspect_and_needs_no_key_held(open_terminal):
    after = open_terminal(2006)
    assert "END TURN resumes" in after("1" + "53" + "o")
    screen = after("e" + "a35" + "a27")
    assert "N starts a new game." in screen
    assert "Hold it" not in screen
    screen = after("o")
    assert "Press SUSPECT for a new game of Suspect" in screen
    assert "the other game" not in screen


def test_copying_the_result_is_acknowledged(open_terminal):
    after = open_terminal(2006, Seat(), Seat(rival=Strength.CHIEF))
    after(["space"])
    while after.session.is_in_play:
        after(["enter"] if after.session.rival_to_play else "ee")
    assert "C copy result L games" in after("")
    assert "C copied" in after("c")


def test_the_turns_page_says_why_it_is_empty(open_terminal):
    assert "No turn has been played yet." in open_terminal(2006, Seat())(["tab", "tab"])


def test_the_last_ending_shows_the_way_back_to_the_game_that_it_covers(open_terminal):
    after = open_terminal(2006)
    after("1" + "a35" + "a27" + "os1" + "53")
    after.session.show_last_ending()
    assert "Esc back to the game" in after("")
    assert "Case closed!" not in after(["escape"])
