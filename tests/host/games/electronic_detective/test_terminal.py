"""Sheets, names and rivals in the smallest terminal, on a virtual clock."""

from detective_host.session.save_folder import SaveFolder
from detective_host.session.session_manager import SessionManager

from detective_host.games import GAMES
from detective_host.session import launch
from detective_host.session.set_up import Seat, SetUp, Strength
from detective_host.ui.terminal.screen import Screen


class Player:
    def __init__(self, folder, *seats):
        started = launch.simulate(GAMES, GAMES.default, None, SaveFolder(folder))
        self.manager = SessionManager(started.as_asked(SetUp(3, seats, 7)), is_compact=True)
        self.session = self.manager.current
        self.screen = Screen(self.manager, toggle_sound=lambda: True)
        self.settle()

    def settle(self):
        while self.session.rival_to_play or self.manager.console.is_busy:
            self.screen.advance(500)

    def press(self, names):
        for name in names.split():
            self.screen.press(name)
            self.settle()
        return "\n".join("".join(part.text for part in line) for line in self.screen.frame(80, 24))

    def click(self, text):
        parts = (part for line in self.screen.frame(80, 24) for part in line)
        self.screen.click(next(part.style for part in parts if part.text.strip() == text))


def test_the_suspects_and_the_sheet_fit_one_page_and_take_keys_and_clicks(tmp_path):
    player = Player(tmp_path, Seat())
    player.press("s 2 enter q 2 enter tab down down x" + " down" * 4 + " right x c c")
    player.click("4")
    text = player.press("")
    for part in ("× 2•Al Farook", "× 4 Tony", "×11 Ivy", "sex  Woman", "Ask 1, 2, 7, 12 or 17."):
        assert part in text
    assert "F Factory" in text
    assert "more below" not in text


def test_a_race_against_a_rival_ends_with_the_proof_and_par(tmp_path):
    player = Player(tmp_path, Seat(), Seat(rival=Strength.ROOKIE))
    assert "Rookie questioned " in player.press("s 2 enter e")
    while not player.session.ending:
        player.press("t g")
    assert "You win!" in player.press("tab")
    assert "only 15" in player.press("tab")
    assert "the solver was sure after" in player.press("tab")


def test_names_stay_text(tmp_path):
    name = "[red]{0}%s"
    player = Player(tmp_path, Seat("Ann"), Seat(name))
    assert f"Pass the keyboard to {name}." in player.press("s 2 enter e")
    assert f"{name}’s sheet" in player.press("enter p tab")
    assert f"{name} wins!" in player.press("a 1 5 enter")


def test_enter_ends_a_note_and_not_the_peek(tmp_path):
    assert "Notes  me" in Player(tmp_path, Seat(), Seat()).press("p n m e enter")


def test_no_move_is_offered_at_the_prompt_where_s_starts_the_other_game(tmp_path):
    player = Player(tmp_path, Seat())
    assert "S suspect" in player.press("")
    assert "S suspect" not in player.press("o")


def test_copying_the_result_is_acknowledged(tmp_path):
    player = Player(tmp_path, Seat())
    assert "Y copy result" in player.press("a 1 5 enter tab")
    assert "Y copied" in player.press("y")


def test_the_lesson_has_no_result_to_copy(tmp_path):
    player = Player(tmp_path, Seat())
    player.manager.start_screen.begin_lesson(player.session)
    player.settle()
    player.press("s 1 enter q 2 enter x q 1 enter e s 4 enter q 4 enter q 5 enter q 1 3 enter e")
    player.press("s 1 5 enter q 1 3 enter x x x x e s 1 3 enter q 3 enter e")
    text = player.press("a 1 8 enter tab")
    assert "Lesson complete" in text
    assert "Y cop" not in text


def test_a_rivals_accusation_does_not_turn_the_rest_of_a_note_into_keys(tmp_path):
    player = Player(tmp_path, Seat(), Seat(rival=Strength.CHIEF))
    while not player.session.ending:
        player.press("enter escape s 2 enter")
        player.screen.press("e")
        player.screen.press("n")
        player.settle()
    text = player.press("o f f enter")
    assert "Chief has solved the case!" in text
    assert "Notes  off" in text
    assert "Chief wins!" in player.press("escape")


def test_a_tab_that_comes_as_a_key_parts_the_words_of_a_note(tmp_path):
    assert "Notes  5 14" in Player(tmp_path, Seat()).press("n 5 tab 1 4 enter")
