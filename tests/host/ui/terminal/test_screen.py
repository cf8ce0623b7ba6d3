"""What the terminal draws, on a virtual clock."""

from random import Random

import pytest
from detective_host.session.save_folder import SaveFolder
from detective_host.session.session_manager import SessionManager
from rich.cells import cell_len
from rich.style import Style

from detective import glyphs, keys
from detective.console.console import AUTO_OFF_MS
from detective.games import ELECTRONIC_DETECTIVE
from detective_host.devices.reports import Pressed
from detective_host.games import GAMES
from detective_host.session import launch
from detective_host.ui.terminal import console_face
from detective_host.ui.terminal.screen import Screen


class Player:
    def __init__(self, folder, case=7, size=(80, 24)):
        folder.mkdir(exist_ok=True)
        started = launch.simulate(GAMES, GAMES.default, case, SaveFolder(folder))
        manager = SessionManager(started, is_compact=True)
        self.console = manager.console
        self.screen = Screen(manager, toggle_sound=lambda: True)
        self.size = size
        self.screen.advance(5000)

    def press(self, names, wait_ms=6000):
        for name in names.split():
            self.screen.press(name)
            self.screen.advance(wait_ms)
        return self.text

    @property
    def text(self):
        lines = ["".join(part.text for part in line) for line in self.screen.frame(*self.size)]
        assert [cell_len(line) for line in lines] == [self.size[0]] * self.size[1]
        return "\n".join(lines)


@pytest.fixture
def player(tmp_path):
    return Player(tmp_path)


def test_the_big_digits_read_without_colour():
    rows = console_face.face(
        glyphs.encode("4E5   0."), [""] * 4, frozenset(), str, has_ghosts=False
    )
    assert [row.plain[2:22] + row.plain[47:55] for row in rows[1:6]] == [
        "▄    ▄ ▄▀▀▀▀    ▄▀▀▀" + " ▄▀▀▀▀▄ ",
        "█    █ █        █   " + " █    █ ",
        " ▀▀▀▀▄ ▄▀▀▀▀     ▀▀▀" + " ▄    ▄ ",
        "     █ █            " + " █    █ ",
        "        ▀▀▀▀     ▀▀▀" + "  ▀▀▀▀ ▀",
    ]


def test_the_whole_card_and_the_longest_caption_fit_the_smallest_terminal(player):
    text = player.press("3 1 enter s 1 6 enter q 1 3 enter")
    assert "or END TURN." in " ".join(text.split())
    assert "14  Did an odd-numbered suspect hold the .45?" in text
    assert "more below" not in text


def test_every_card_can_be_browsed_and_the_victims_is_set_aside(player):
    player.press("1 1 enter s-tab")
    seen = [player.press("down") for _ in range(20)]
    assert len(set(seen)) == 20
    assert ["set aside" in text for text in seen].index(True) == 19 - 2
    assert "Lenny Little (1): " in player.press("g")


def test_a_note_begun_without_a_peek_presses_no_key_and_ends_hidden(player):
    player.press("3 2 enter")
    before = player.console.state
    assert "safe1" in player.press("n s a f e 1")
    assert "safe1" not in player.press("enter")
    assert player.console.state == before


@pytest.mark.parametrize(
    "burst", ["e enter p tab", "e e", "s 2 enter q 2 enter e p", "e enter n f"]
)
def test_keys_typed_in_one_burst_do_what_they_do_slowly(tmp_path, burst):
    slow, fast = Player(tmp_path / "slow"), Player(tmp_path / "fast")
    for player in (slow, fast):
        player.press("3 3 enter")
    fast.press(burst, wait_ms=0)
    for _ in range(100):
        fast.screen.advance(50)
    assert fast.text == slow.press(burst)


def test_no_repeated_key_is_lost_while_sounds_play(player):
    pressed = []
    player.console.listen(lambda report: pressed.append(isinstance(report, Pressed)))
    player.press("3 1 enter" + " 7" * 150, wait_ms=0)
    for _ in range(3000):
        player.screen.advance(13)
    assert sum(pressed) == 153


def test_end_turn_pressed_twice_skips_nobody(player):
    assert "Pass the keyboard to detective 2." in player.press("3 3 enter e e")
    player.screen.click(Style(meta={"console_key": keys.END}))
    assert "Pass the keyboard to detective 2." in player.press("x")


def test_the_terminal_opens_again_at_the_ending_that_it_closed_on(tmp_path, player):
    player.press("3 1 enter a 1 5 enter")
    again = Player(tmp_path, case=None)
    assert "detective play --case 7" in again.text
    assert "A new case" in again.press("escape")
    assert "Case solved!" not in Player(tmp_path).text


def test_the_hint_key_and_its_advice_play_a_whole_case(player):
    text = player.press("3 1 enter")
    for _ in range(60):
        if "Case solved!" in text:
            break
        text = player.press("t g")
    assert "Par is" in text
    assert "C Card Party  East Side, Uptown" in player.press("tab")


def test_a_purist_marks_boxes_with_the_arrows(player):
    text = player.press("1 1 enter b" + " down" * 7 + " x x down down right right -")
    assert "sex  Woman" in text
    assert next(line for line in text.splitlines() if "A Art Show" in line).count("Downtown") == 1
    assert "Downtown" not in player.press("delete")
    assert "The murderer  Lenny Little (1)" in player.press("tab up up x")


def test_letters_in_a_note_are_not_console_keys(player):
    player.press("1 1 enter n f e space h backspace")
    player.screen.paste("[red]o\x1b")
    assert "Notes  fe [red]o" in player.text
    assert player.console.scope == ELECTRONIC_DETECTIVE.name


def test_space_peeks_for_as_long_as_it_repeats(player):
    player.press("1 2 enter s 2 enter q 2 enter")
    assert all('"No."' in player.press("space", wait_ms=100) for _ in range(12))
    player.screen.advance(300)
    assert '"No."' not in player.text


@pytest.mark.parametrize("size", [(80, 24), (120, 30), (180, 50)])
@pytest.mark.slow
def test_without_a_peek_no_page_depends_on_the_other_detectives_secrets(tmp_path, size):
    def pages_after(name, secrets):
        player = Player(tmp_path / name, size=size)
        player.press("1 3 enter s 2 enter p")
        pages = [player.press(f"{secrets[0]} escape"), *map(player.press, ["tab"] * 3 + ["t"])]
        pages += map(player.press, ["e", "p", "enter", "p", "tab", "pagedown pagedown", "t", "p"])
        pages += map(player.press, ["a", *secrets[1], "enter", "enter", "p", "tab", "tab", "t"])
        return pages

    assert pages_after("one", ("q 2 enter n a enter p", "12")) == pages_after(
        "other", ("q 3 enter n b enter p", "04")
    )


def test_a_large_terminal_keeps_the_sheet_beside_the_console(tmp_path):
    text = Player(tmp_path, size=(170, 45)).press("1 1 enter s 2 enter")
    assert all(part in text for part in ("WHO DID IT?", "Al Farook · Tycoon", "The suspects"))


@pytest.mark.parametrize("seed", range(3))
@pytest.mark.slow
def test_no_keys_at_any_size_break_the_frame(tmp_path, seed):
    random, player = Random(seed), Player(tmp_path)
    player.press(f"3 {1 + seed} enter")
    names = [*"0123456789sqeptgnbxhm-é漢", "s 4 enter", "q 4 enter", "a 3 enter", "o e"]
    names += ["enter", "tab", "s-tab", "escape", "space", "up", "down", "left", "right", "pagedown"]
    for name in random.choices(names, k=120):
        player.size = random.choice([(80, 24), (80, 24), (111, 27), (165, 44), (7, 3), (1, 1)])
        assert player.press(name, wait_ms=random.choice([0, 150, 6000]))


def test_typing_a_note_keeps_the_console_on(player):
    player.press("1 1 enter n")
    player.press("a b c", wait_ms=AUTO_OFF_MS - 60_000)
    assert player.console.scope == ELECTRONIC_DETECTIVE.name
