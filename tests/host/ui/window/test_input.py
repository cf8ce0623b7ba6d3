"""The keyboard and the mouse, through real events."""

import random

import pygame
import pytest

from detective import keys
from detective.console.console import AUTO_OFF_MS
from detective_host.devices import panel
from detective_host.session.console.transcript import read_display
from detective_host.ui.window import keyboard
from rigs.window_driver import CODES

CONSOLE_KEYS = {
    **{getattr(pygame, f"K_{pad}{digit}"): digit for digit in range(10) for pad in ("", "KP")},
    **dict.fromkeys((pygame.K_RETURN, pygame.K_KP_ENTER), keys.ENTER),
    **{ord(letter): key for letter, key in panel.KEYBOARD_LETTERS.items()},
}


def scope(player):
    return player.session.console.heard.state.scope


@pytest.fixture
def sent(player, monkeypatch):
    """The presses and holds that reach the console."""
    device, lines = player.session.console.device, []
    send = device.send

    def noting(line):
        lines.extend([line] * line.startswith(("press", "hold")))
        send(line)

    monkeypatch.setattr(device, "send", noting)
    return lines


def presses(*pressed):
    return [f"press {keys.NAMES[key]}" for key in pressed]


def post_key(kind, code, **more):
    pygame.event.post(pygame.Event(kind, {"key": code, "mod": 0, "unicode": ""} | more))


def test_every_key_works_from_the_mouse_and_the_keyboard(player, sent):
    layout = [key for row in panel.KEY_LAYOUT for key in row if key is not None]
    player.press("OFF")
    player.click(*(f"key {keys.NAMES[key]}" for key in layout))
    for code in CONSOLE_KEYS:
        post_key(pygame.KEYDOWN, code)
        post_key(pygame.KEYUP, code)
        player.settle()
    assert sent == presses(keys.OFF, *layout, *CONSOLE_KEYS.values())
    assert set(CONSOLE_KEYS.values()) == set(range(len(keys.NAMES)))


def test_keys_that_arrive_in_one_bunch_all_count(player):
    for kind in (pygame.KEYDOWN, pygame.KEYUP) * 2:
        post_key(kind, pygame.K_1)
    player.settle()
    assert read_display(player.screen.console.segments) == "     11"


@pytest.mark.parametrize("seed", [1, 2])
def test_no_key_is_lost_however_fast_it_is_typed_or_slow_the_frames_are(player, sent, seed):
    chance = random.Random(seed)
    player.press("3 1 ENTER")
    typed = chance.choices([pygame.K_7, pygame.K_7, pygame.K_e], k=60)
    for code in typed:
        for kind in (pygame.KEYDOWN, pygame.KEYUP):
            post_key(kind, code)
            if chance.random() < 0.6:
                player.wait(chance.choice((0, 1, 19, 20, 21, 300)))
    player.settle()
    assert sent == presses(3, 1, keys.ENTER, *map(CONSOLE_KEYS.get, typed))


def test_a_key_stays_down_until_it_or_the_window_is_let_go_and_does_not_repeat(player, sent):
    player.hold("a")
    player.wait(2 * keys.LONG_HOLD_MS)
    player.hold("a")
    assert (player.screen.console.lit, sent) == ({keys.ACCUSE}, ["press ACCUSE", "hold ACCUSE"])
    player.post(pygame.WINDOWFOCUSLOST)
    player.wait(500)
    assert not player.screen.console.lit


@pytest.mark.parametrize(("code", "mod"), [("h", 0), ("f1", 0), ("/", pygame.KMOD_SHIFT)])
def test_help_opens_and_takes_no_key_of_the_console(player, sent, code, mod):
    post_key(pygame.KEYDOWN, pygame.key.key_code(code), mod=mod)
    player.press("5")
    assert "HOW TO PLAY" in player.read()
    player.tap("esc")
    assert "HOW TO PLAY" not in player.read()
    assert not sent


def test_the_desktops_shortcuts_press_nothing(player):
    player.hold("f", pygame.KMOD_LALT)
    player.settle()
    assert scope(player) == "prompt"


@pytest.mark.parametrize(
    ("script", "name"),
    [
        ("3 2 ENTER  END", "I am Detective 2"),
        ("3 2 ENTER", "End turn"),
        ("3 2 ENTER", "key END"),
        ("3 2 ENTER", "Accuse…"),
        ("3 2 ENTER  ACCUSE 19", "Accuse my choice!"),
        ("3 1 ENTER  ACCUSE 19 ENTER", "New case"),
        ("3 1 ENTER  SUSPECT 3 ENTER", "question 3"),
        ("3 1 ENTER", "Help"),
    ],
)
@pytest.mark.slow
def test_a_slow_double_click_does_what_one_click_does(open_window, tmp_path, script, name):
    def after(clicks):
        with open_window(folder=tmp_path / str(clicks)) as player:
            player.press(script)
            player.wait(1000)
            place = player.point_at(name)
            for _ in range(clicks):
                player.push_at(place)
                player.wait(50)
                player.let_go()
                player.wait(300)
            player.settle()
            player.wait(1000)
            return player.session.console.heard.state, player.read()

    assert after(2) == after(1)


@pytest.mark.parametrize(
    ("kind", "attributes"),
    [
        (pygame.TEXTINPUT, {"text": "a"}),
        (pygame.KEYDOWN, {"key": pygame.K_LSHIFT, "mod": 0, "unicode": ""}),
        (pygame.MOUSEMOTION, {"pos": (1, 1)}),
    ],
)
def test_any_input_keeps_the_console_on(player, kind, attributes):
    player.press("1 1 ENTER")
    player.wait(AUTO_OFF_MS - 60_000)
    player.post(kind, **attributes)
    player.wait(AUTO_OFF_MS - 60_000)
    assert scope(player) == "electronic-detective"
    player.wait(61_000)
    assert scope(player) == "off"


@pytest.mark.parametrize(
    ("typed", "places", "latin_places", "meant"),
    [
        ("ыйфуд", "SQAEL", {}, "sqael"),  # Russian
        (";\N{GREEK SMALL LETTER SIGMA}", "QS", {}, "qs"),  # Greek
        ("/ד", "QS", {}, "qs"),  # Hebrew
        ("aq,&é", "QAM12", {"m": pygame.KSCAN_SEMICOLON}, "aq,12"),  # French
        ("o.'", "SEQ", {"e": pygame.KSCAN_D, "q": pygame.KSCAN_X}, "o.'"),  # Dvorak
    ],
)
def test_letters_and_digits_on_any_layout(monkeypatch, typed, places, latin_places, meant):
    monkeypatch.setattr(keyboard, "place_of", lambda letter: latin_places.get(letter, 0))
    codes = (getattr(pygame, f"KSCAN_{place}") for place in places)
    events = (
        pygame.Event(pygame.KEYDOWN, key=ord(letter), scancode=code, mod=0, unicode=letter)
        for letter, code in zip(typed, codes, strict=True)
    )
    assert "".join(map(keyboard.name_of, events)) == meant


def test_a_russian_key_goes_down_and_comes_up_though_the_layout_is_switched(player):
    post_key(pygame.KEYDOWN, ord("ы"), scancode=pygame.KSCAN_S, unicode="ы")
    post_key(pygame.KEYUP, CODES["o"], scancode=pygame.KSCAN_S)
    player.settle()
    player.wait(500)
    assert (scope(player), player.screen.console.lit) == ("suspect", set())
