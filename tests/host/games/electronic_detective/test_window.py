"""One detective at the window, through pygame's events."""

import random

import pygame
import pytest
from detective_host.games.electronic_detective.notebooks import NOTES_LIMIT
from detective_host.session.save_folder import SaveFolder

from detective import keys
from detective_host.devices import panel
from detective_host.devices.reports import Pressed
from detective_host.devices.virtual.console import VirtualConsole
from detective_host.drawing.drawing import Text
from detective_host.games import GAMES
from detective_host.games.electronic_detective.art.card import card_face
from detective_host.session import launch
from detective_host.session.console.transcript import read_display
from detective_host.support.errors import UserError
from detective_host.ui.window import keyboard, theme
from detective_host.ui.window.region import STAGE
from rigs.window_driver import playing

PAGES = ("Suspects", "Sheet 1–2", "Sheet 3–4", "Statements", "Hint")


def display(player):
    return read_display(player.app.console.segments())


def pixels(player):
    return pygame.image.tobytes(player.look(), "RGB")


def log_presses(player):
    pressed = []
    player.app.console.listen(
        lambda report: pressed.append(report.key) if isinstance(report, Pressed) else None
    )
    return pressed


def test_a_newcomer_solves_a_case_with_the_mouse_alone(player):
    player.press("3 1 ENTER")
    assert "Ivy Little (11) was found at the Factory." in player.read()
    player.click("suspect 3")
    assert display(player) == "  C    "
    player.click("question 3")
    assert "“Downtown.”" in player.read()
    player.click("End turn")
    player.click("Accuse…")
    player.click("suspect 19")
    assert display(player) == "     19"
    player.click("Accuse!")
    for words in (
        "CASE SOLVED!",
        "1979",
        "1 turn",
        "Par is",
        "the .38, fired",
    ):
        assert words in player.read()


def test_two_detectives_follow_a_hint_and_mark_a_sheet_with_the_mouse_alone(player):
    player.press("3 2 ENTER")
    for name in ("Keep peeking", "Hint", "Do it", "Sheet 1–2", "Blank"):
        player.click(name)
    assert player.app.scene.session.status.suspect
    player.click("area")
    player.click("Midtown")
    assert "Detective 1’s sheet" in player.read()
    player.click("Hide")
    assert "Midtown" not in player.app.frame.words


def test_a_hint_is_fetched_only_when_asked_for(player):
    player.press("3 1 ENTER")
    player.click("Hint")
    player.press("SUSPECT 3 ENTER  QUESTION 3 ENTER  END")
    assert "Give me a hint" in player.read()
    player.press("ACCUSE 19 ENTER")
    assert "with 1 hint." in player.read()


def test_every_key_works_from_the_mouse_and_the_keyboard(player):
    pressed = log_presses(player)
    layout = [key for row in panel.KEY_LAYOUT for key in row if key is not None]
    player.press("OFF")
    for key in layout:
        player.click(f"key {keys.NAMES[key]}")
    for code in keyboard.CONSOLE_KEYS:
        player.tap(code)
    assert pressed == [keys.OFF, *layout, *keyboard.CONSOLE_KEYS.values()]
    assert set(keyboard.CONSOLE_KEYS.values()) == set(range(len(keys.NAMES)))


def test_a_clicked_suspect_presses_each_key_in_view(player):
    player.press("3 1 ENTER")
    player.point_at("suspect 12")
    at_rest = player.look()
    caps = {spot.name: spot.rect for spot in player.app.frame.hotspots if "key " in spot.name}
    player.push("suspect 12")
    moved = {}
    for _ in range(20):
        player.wait(50)
        for name, cap in caps.items():
            point = (cap.x + 5, cap.centery)
            if player.app.screen.surface.get_at(point) != at_rest.get_at(point):
                moved[name] = True
    assert list(moved) == ["key SUSPECT", "key 1", "key 2", "key ENTER"]


def test_keys_that_arrive_in_one_bunch_all_count(player):
    for kind in (pygame.KEYDOWN, pygame.KEYUP) * 2:
        pygame.event.post(pygame.Event(kind, key=pygame.K_1, mod=0, unicode="1"))
    player.settle()
    assert display(player) == "     11"


@pytest.mark.parametrize("seed", [1, 2])
def test_no_key_is_lost_however_fast_it_is_typed_or_slow_the_frames_are(player, seed):
    chance, pressed = random.Random(seed), log_presses(player)
    typed = [pygame.K_3, pygame.K_1, pygame.K_RETURN]
    typed += chance.choices([pygame.K_7, pygame.K_7, pygame.K_e], k=60)
    for code in typed:
        for kind in (pygame.KEYDOWN, pygame.KEYUP):
            pygame.event.post(pygame.Event(kind, key=code, mod=0, unicode=""))
            if chance.random() < 0.6:
                player.wait(chance.choice((0, 1, 19, 20, 21, 300)))
    player.settle()
    assert pressed == [keyboard.CONSOLE_KEYS[code] for code in typed]


def test_a_key_stays_down_until_it_or_the_window_is_let_go(player):
    switches = player.device.switches
    player.hold(pygame.K_a)
    player.wait(2 * keys.LONG_HOLD_MS)
    assert switches.closed == {keys.ACCUSE}
    player.post(pygame.WINDOWFOCUSLOST)
    assert switches.closed == set()


def test_a_double_or_stray_click_wastes_no_question(player):
    player.press("3 1 ENTER  SUSPECT 3 ENTER")
    player.push("question 3")
    player.let_go()
    player.click("question 3")
    player.click("suspect 5")
    assert "(2 left)" in player.read()


@pytest.mark.parametrize(("code", "mod"), [("h", 0), ("f1", 0), ("/", pygame.KMOD_SHIFT)])
def test_help_opens_and_any_key_closes_it(player, code, mod):
    player.hold(pygame.key.key_code(code), mod)
    assert "HOW TO PLAY" in player.read()
    player.press("5")
    assert "HOW TO PLAY" not in player.read()
    assert display(player) == "     0N"


def test_m_mutes(player):
    assert pygame.mixer.get_busy()
    player.tap(pygame.K_m)
    player.press("ON")
    assert "Unmute" in player.read()
    assert not pygame.mixer.get_busy()


@pytest.mark.parametrize("size", [(1000, 500), (800, 900), (1921, 1079)])
def test_a_resized_window_is_drawn_afresh_and_still_takes_clicks(open_window, size):
    with open_window(size=size) as player:
        player.press("3 1 ENTER")
        born_that_size = pixels(player)
    with open_window() as player:
        player.press("3 1 ENTER")
        player.click("Replace it")
        player.app.screen.window.size = size
        assert pixels(player) == born_that_size
        window = player.app.screen.surface.get_rect()
        assert all(window.contains(spot.rect) for spot in player.app.frame.hotspots)
        player.click("suspect 3")
        assert display(player) == "  C    "


def test_repainting_what_changed_gives_the_same_picture_as_painting_it_all(player):
    player.press("3 1 ENTER  SUSPECT 3 ENTER")
    for name in (*PAGES, "question 4", "End turn", "Help", "Back to the game"):
        player.click(name)
        patched = pixels(player)
        player.post(pygame.WINDOWEXPOSED)
        assert pixels(player) == patched


def test_help_over_a_hand_over_is_painted_whole(player):
    player.press("3 2 ENTER  END")
    player.click("Help")
    patched = pixels(player)
    player.post(pygame.WINDOWEXPOSED)
    assert pixels(player) == patched


def test_an_idle_window_draws_nothing(player):
    player.wait(10_000)
    frame = player.app.frame
    player.post(pygame.MOUSEMOTION, pos=(1, 1))
    player.wait(60_000)
    assert player.app.frame is frame


def test_closing_loses_neither_the_game_nor_the_sheet(open_window):
    def pages(player):
        for page in PAGES[1:3]:
            player.click(page)
            yield player.read().partition("SHEET 1–2")[2]

    with open_window() as player:
        player.press("3 1 ENTER  SUSPECT 3 ENTER  QUESTION 3 ENTER")
        player.click("Sheet 3–4")
        player.click("notes")
        player.hold(pygame.K_f)
        player.post(pygame.TEXTINPUT, text="Fishy, café!")
        player.tap(pygame.K_BACKSPACE)
        player.tap(pygame.K_RETURN)
        before = list(pages(player))
        player.post(pygame.QUIT)
        assert not player.app.is_open
    assert "Downtown" in before[0]
    assert "Fishy, café\n" in before[1]
    with open_window(case=None) as player:
        assert "(2 left)" in player.read()
        assert list(pages(player)) == before


def test_a_purist_marks_the_sheet_by_hand(player):
    player.press("3 1 ENTER  SUSPECT 3 ENTER  QUESTION 3 ENTER")
    player.click("Sheet 1–2")
    assert "Downtown" in player.app.frame.words
    player.click("Blank")
    assert "Downtown" not in player.app.frame.words
    player.click("area")
    player.click("Uptown")
    assert {"Uptown", "Midtown"} & set(player.app.frame.words) == {"Uptown"}
    player.click("area")
    player.click("Rub out")
    assert "Uptown" not in player.app.frame.words
    player.click("Sheet 3–4")
    player.click("cleared 4")
    player.click("Suspects")
    assert [row.suspect for row in player.app.scene.session.sheet().suspects if row.is_struck] == [
        4
    ]


@pytest.mark.parametrize("note", ["W" * 300, "\N{COMBINING ACUTE ACCENT}", "探偵 🕵", "<b>\0"])
def test_any_note_stays_in_its_box(player, note):
    player.press("3 1 ENTER")
    player.click("Sheet 3–4")
    box = next(spot.rect for spot in player.app.frame.hotspots if spot.name == "notes")
    before = set(player.app.frame.sprites)
    player.tap(pygame.K_n)
    player.post(pygame.TEXTINPUT, text=note)
    player.tap(pygame.K_RETURN)
    written = set(player.app.frame.sprites) - before
    assert written
    assert all(box.contains(sprite.rect) for sprite in written)


def test_the_longest_note_unfolds_whole_within_the_page(player):
    note = " ".join(f"word{count}" for count in range(300))[:NOTES_LIMIT].strip()
    player.press("3 1 ENTER")
    player.tap(pygame.K_n)
    player.post(pygame.TEXTINPUT, text=note)
    player.tap(pygame.K_RETURN)
    assert "word0 " not in player.read()
    player.point_at("notes")
    assert note in " ".join(player.app.frame.words)


def test_a_case_is_browsed_and_solved_with_the_keyboard_alone(player):
    player.press("3 1 ENTER")
    player.click("Suspects")
    for code in (pygame.K_RIGHT, pygame.K_RIGHT, pygame.K_DOWN, pygame.K_g):
        player.tap(code)
    assert player.app.scene.session.status.suspect == 7
    for _ in range(80):
        player.tap(pygame.K_t)
        player.tap(pygame.K_g)
        if "CASE SOLVED!" in player.read():
            return
    pytest.fail("the hints never led to an accusation")


def test_a_mouse_at_rest_does_not_hide_the_card_that_was_typed_for(player):
    player.press("3 1 ENTER")
    player.point_at("suspect 12")
    player.press("SUSPECT 3 ENTER")
    assert "question 3" in [spot.name for spot in player.app.frame.hotspots]


def test_the_last_detective_is_not_invited_to_question_anybody(player):
    player.press("3 2 ENTER  ACCUSE 1 ENTER")
    player.click("I am detective 2")
    assert "You must accuse" in player.read()
    assert "to question" not in player.read()


def test_the_desktops_shortcuts_press_nothing(player):
    player.hold(pygame.K_f, pygame.KMOD_LALT)
    player.settle()
    assert player.app.console.scope == "prompt"


@pytest.mark.parametrize(
    ("script", "name"),
    [
        ("3 2 ENTER  END", "I am detective 2"),
        ("3 2 ENTER", "End turn"),
        ("3 2 ENTER", "key END"),
        ("3 2 ENTER", "Accuse…"),
        ("3 2 ENTER  ACCUSE 19", "Accuse!"),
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
            place = player.point_at(name)
            for count in range(1, clicks + 1):
                player.push_at(place, count)
                player.wait(50)
                player.let_go()
                player.settle()
            return player.app.console.state, player.read()

    assert after(2) == after(1)


def test_the_window_opens_again_at_the_ending_that_it_closed_on(open_window):
    with open_window() as player:
        player.press("3 1 ENTER  ACCUSE 19 ENTER")
    with open_window(case=None) as player:
        assert "1979" in player.read()
        player.press("3 1 ENTER")
        assert "1979" not in player.read()
    with open_window() as player:
        assert "CASE SOLVED!" not in player.read()


def test_the_window_cannot_be_made_too_small_to_read(open_window):
    with open_window(size=(1280, 800)) as player:
        scale = player.app.screen.window.minimum_size[0] / STAGE.width
        assert theme.SMALL_PRINT.size * scale >= 10


@pytest.mark.parametrize("players", [1, 3])
@pytest.mark.slow
def test_random_clicks_leave_every_hotspot_named_apart_and_in_the_window(player, players):
    chance = random.Random(players)
    player.press(f"2 {players} ENTER")
    window = player.app.screen.surface.get_rect()
    for _ in range(60):
        spots = player.app.frame.hotspots
        assert len({spot.name for spot in spots}) == len(spots)
        assert all(window.contains(spot.rect) for spot in spots)
        chance.choice((player.hold, player.hold, player.release))(pygame.K_SPACE)
        names = [spot.name for spot in player.app.frame.hotspots]
        player.click(chance.choice([name for name in names if not name.startswith("key ")]))


def test_a_notice_is_shown_and_printed_once(open_window, data_folder, capsys):
    data_folder.mkdir()
    (data_folder / "console.save").write_bytes(b"not a save")
    with open_window() as player:
        assert "set aside" in player.read()
        player.click(player.app.frame.hotspots[-1].name)
        assert "set aside" not in player.read()
    assert capsys.readouterr().err.count("set aside") == 1


def test_a_mirror_follows_the_console_and_closes_when_the_cable_is_pulled(tmp_path):
    class Cabled(VirtualConsole):
        is_pulled = False

        def advance(self, ms):
            if self.is_pulled:
                raise UserError("The cable is out.")
            super().advance(ms)

    device = Cabled(case_number=1979)

    def watch():
        mirror = launch.mirror(device, GAMES, GAMES.default, None, SaveFolder(tmp_path))
        with playing(mirror, (800, 500)) as player:
            for name in ("ON", "3", "1", "ENTER", "SUSPECT", "3", "ENTER"):
                device.send(f"press {name}")
                player.settle()
            player.click("question 3")
            assert "“Downtown.”" in player.read()
            assert not pygame.mixer.get_init()
            device.is_pulled = True
            player.app.run()

    with pytest.raises(UserError, match="cable"):
        watch()
    assert not pygame.display.get_init()


def test_a_whole_game_against_a_rival_from_the_start_screen_to_the_records(player):
    for name in ("Games", "Electronic Detective: New game", "Add a rival", "Start"):
        player.click(name)
    session, seen = player.app.scene.session, set()
    while not session.ending:
        if not session.rival_to_play:
            player.click("Hint")
            player.click("Do it")
        elif session.turns_taken(1) == 1:
            player.wait(400)
            seen.add(session.caption)
        else:
            player.tap(pygame.K_SPACE)
    assert any("in private" in caption for caption in seen)
    assert session.turns_taken(2) >= session.turns_taken(1) - 1 > 0
    assert session.ending.title.upper() in player.read()
    player.click("The proof")
    assert "statements heard, it takes" in player.read()
    player.click("How par did it")
    assert f"sure after {session.ending.par} turns" in player.read()
    (record,) = player.app.manager.records
    assert (len(record.rivals), record.result) == (1, session.ending.result)


def test_the_sheet_is_struck_out_and_filled_in_beside_the_suspects(player):
    player.press("3 1 ENTER  SUSPECT 3 ENTER  QUESTION 3 ENTER")
    session = player.app.scene.session
    player.click("cleared 20")
    player.click("place-cleared 3")
    for code in (pygame.K_DOWN, pygame.K_RIGHT, pygame.K_x, *[pygame.K_DOWN] * 3, pygame.K_x):
        player.tap(code)
    assert [row.suspect for row in session.sheet().suspects if row.is_struck] == [2, 3, 20]
    assert {"Odd", "Downtown"} <= {box.text for box in session.sheet().murder_facts}
    player.tap(pygame.K_DELETE)
    assert session.sheet().murder_facts[1].text == ""
    player.click("cards with 6")
    assert "Where is the .45? Ask 6, 12, 14 or 16." in player.read()


def test_section_3_gives_every_answer_beside_its_number(player):
    player.press("3 1 ENTER  SUSPECT 14 ENTER  QUESTION 1 ENTER  QUESTION 11 ENTER")
    player.press("QUESTION 13 ENTER  END  SUSPECT 14 ENTER  QUESTION 14 ENTER  QUESTION 6 ENTER")
    player.click("Sheet 3–4")
    assert "1 Yes 11 Yes 13 Yes 14 ? 6 D" in " ".join(player.app.frame.words)


@pytest.mark.parametrize("peek", [pygame.K_p, pygame.K_SPACE])
def test_enter_ends_a_note_and_not_the_peek(player, peek):
    player.press("3 2 ENTER")
    player.hold(peek)
    player.tap(pygame.K_n)
    if peek == pygame.K_p:
        player.tap(pygame.K_SPACE)
    player.post(pygame.TEXTINPUT, text="mine")
    player.tap(pygame.K_RETURN)
    assert "mine" in player.app.frame.words


def test_the_prints_are_asked_about_in_plain_words_on_the_card_and_in_the_caption(player):
    question = "Did an odd-numbered suspect hold the .38?"
    player.press("3 1 ENTER  SUSPECT 3 ENTER  QUESTION 13 ENTER")
    assert question in player.read()
    assert question in [item.text for item in card_face(3).items if isinstance(item, Text)]
