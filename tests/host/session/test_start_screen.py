"""The start screen as any front end drives it."""

from datetime import date
from random import Random

import pytest
from detective_host.session.save_folder import SaveFolder
from detective_host.session.session_manager import SessionManager
from detective_host.session.start.page import Kind

from detective import keys
from detective_host.games import GAMES
from detective_host.session import launch
from detective_host.session.console.key_script import parse_script
from detective_host.session.daily import daily_case
from detective_host.session.game import GameList
from detective_host.session.set_up import Seat, SetUp, Strength

DETECTIVE, SUSPECT = GAMES.default, GAMES.named("suspect")
FIRST_MOVE = {DETECTIVE: "ON 1 1 ENTER SUSPECT 3 ENTER", SUSPECT: "ON SUSPECT 1 53"}
each_game = pytest.mark.parametrize("game", list(FIRST_MOVE), ids=lambda game: game.name)


class Player:
    def __init__(self, folder, game=DETECTIVE, case=None, set_up=None, games=GAMES):
        self.saves = SaveFolder(folder)
        started = launch.simulate(games, game, case, self.saves).as_asked(set_up)
        started.device.send("case 1979")
        # On a compact screen, Suspect's numbers can be dialled with no pawn placed.
        self.manager = SessionManager(started, is_compact=True)
        self.console, self.screen = self.manager.console, self.manager.start_screen
        self.started = []
        for session in self.manager.sessions.values():
            session.start_game = self._noting(session.start_game)
        self.settle()

    def _noting(self, start_game):
        return lambda set_up: (self.started.append(set_up), start_game(set_up))

    @property
    def kind(self):
        return self.screen.page().kind if self.screen.is_open else None

    def settle(self):
        while self.console.is_busy:
            self.manager.advance(500)

    def click(self, *names):
        for name in names:
            assert self.screen.page().find(name), name
            self.screen.activate(name)
            self.settle()

    def press(self, script):
        for press in parse_script(script):
            self.console.set_key(press.key, True)
            self.manager.advance(100 + keys.LONG_HOLD_MS * press.is_long)
            self.console.set_key(press.key, False)
            self.manager.advance(100)
            self.settle()


def play_a_move(folder, game):
    player = Player(folder, game)
    player.screen.close()
    player.press(FIRST_MOVE[game])
    return player


@each_game
def test_it_opens_first_unless_there_is_a_game_to_resume_or_a_case_to_play(tmp_path, game):
    first = Player(tmp_path, game)
    assert first.screen.focus(first.screen.page()).name.startswith(game.title)
    assert Player(tmp_path, game, case=7).kind is None
    play_a_move(tmp_path, game)
    again = Player(tmp_path, game)
    assert (again.kind, again.console.scope) == (None, game.name)


def test_either_game_in_progress_is_offered_and_continued(tmp_path):
    states = {game: play_a_move(tmp_path, game).console.state for game in FIRST_MOVE}
    player = Player(tmp_path)
    for game in (SUSPECT, SUSPECT, DETECTIVE, SUSPECT):
        player.manager.open_start_screen()
        assert all(row.news[0].startswith("In progress") for row in player.screen.page().rows[:2])
        player.click(f"{game.title}: Continue")
        assert (player.kind, player.console.state) == (None, states[game])


def by_the_start_screen(folder, game):
    player = Player(folder, game)
    player.manager.open_start_screen()
    player.click(f"{game.title}: New game", "Start")
    return player


def by_flags(folder, game):
    return Player(folder, game, set_up=SetUp(2, (game.load(game.options).person,), 8))


def by_choosing_a_case(folder, game):
    player = Player(folder, game, case=8)
    player.press("2 1 ENTER")
    return player


def by_the_consoles_keys(folder, game):
    player = Player(folder, game)
    player.press("ON 2 1 ENTER" if game is DETECTIVE else "ON QUESTION 4 SUSPECT")
    return player


def by_a_long_hold(folder, game):
    player = Player(folder, game)
    player.press("HOLD ACCUSE")
    return player


ROUTES = [
    *(
        (game, route)
        for game in FIRST_MOVE
        for route in (by_the_start_screen, by_flags, by_choosing_a_case, by_the_consoles_keys)
    ),
    (SUSPECT, by_a_long_hold),
]


@pytest.mark.parametrize(("game", "route"), ROUTES)
def test_no_route_replaces_a_game_without_a_question(tmp_path, game, route):
    def progress(player):
        return player.console.state.values[: 6 if game is DETECTIVE else 4]

    before = progress(play_a_move(tmp_path, game))
    player = route(tmp_path, game)
    assert player.kind is Kind.QUESTION
    player.press("1 ENTER 5 3 SUSPECT 4 ENTER")  # Typed ahead, and so no answer.
    player.screen.press("enter")
    player.settle()
    assert (player.kind, progress(player)) == (None, before)

    player = route(tmp_path, game)
    player.click("Replace it")
    assert (player.kind, player.console.scope) == (None, game.name)
    assert progress(player) != before


def test_a_save_whose_notebooks_are_gone_is_still_asked_about(tmp_path):
    play_a_move(tmp_path, DETECTIVE)
    (tmp_path / "notebooks.json").unlink()
    assert by_flags(tmp_path, DETECTIVE).kind is Kind.QUESTION


def test_keys_that_replace_nothing_ask_nothing(tmp_path):
    player = play_a_move(tmp_path, DETECTIVE)
    player.press("ON ENTER 9 9 ENTER QUESTION 11 ENTER SUSPECT 1")
    assert (player.kind, player.console.scope) == (None, "suspect")


def test_a_replaced_game_can_be_had_back_until_the_first_move(tmp_path):
    before = play_a_move(tmp_path, DETECTIVE).console.state
    player = by_flags(tmp_path, DETECTIVE)
    player.click("Replace it")
    player.screen.resume(player.manager.current)
    player.settle()
    assert player.console.state == before


def test_the_choices_start_a_game_and_are_remembered(tmp_path):
    player = Player(tmp_path)
    player.click("Electronic Detective: Daily case", "Sleuth", "Add a rival", "Seat 2: who")
    player.click("Seat 1: sheet", "Seat 1: name")
    player.screen.take_text("Zoë\x1b\tB ")
    player.click("Start")
    seats = (Seat("Zoë B", None, "deduces"), Seat(rival=Strength.SERGEANT))
    assert player.started == [SetUp(2, seats, daily_case(date.today()), date.today())]
    assert player.console.state.values[:2] == (2, 2)

    (tmp_path / "console.save").unlink()
    again = Player(tmp_path)
    again.click("Electronic Detective: New game", "Start")
    assert again.started == [SetUp(2, seats)]


@pytest.mark.parametrize(
    ("typed", "case", "level"),
    [
        ("1979", 1979, 3),
        (" 1,234,567\n", 1234567, 3),
        ("Won in 5 turns. Your turn: detective play --case 42 --level 1", 42, 1),
        *((wrong, None, 0) for wrong in ("", "0", "12345678", "-5", "abc", "²")),
    ],
)
def test_a_friends_case_is_typed_or_pasted(tmp_path, typed, case, level):
    player = Player(tmp_path)
    player.click("Electronic Detective: Friend’s case")
    player.screen.take_text(typed)
    assert bool(player.screen.page().problem) == (case is None)
    player.screen.press("enter")
    assert [(s.case_number, s.level) for s in player.started] == [(case, level)] * bool(case)


def test_the_case_from_the_command_line_is_filled_in(tmp_path):
    player = Player(tmp_path, case=7)
    player.manager.open_start_screen()
    player.click("Electronic Detective: New game", "Start")
    assert player.started[0].case_number == 7


def test_rivals_alone_cannot_start_and_a_full_table_takes_no_more(tmp_path):
    player = Player(tmp_path)
    player.click("Electronic Detective: New game", *["Add a rival"] * 3, "Seat 1: who")
    page = player.screen.page()
    assert "person" in page.problem
    assert page.find("Start") is page.find("Add a rival") is None


def test_a_game_stands_still_under_the_start_screen(tmp_path):
    player, passed = play_a_move(tmp_path, DETECTIVE), []
    player.manager.current.advance = passed.append
    player.manager.advance(1)
    player.manager.open_start_screen()
    player.manager.advance(2)
    assert passed == [1]


def test_a_lesson_is_offered_first_on_the_first_start_only(tmp_path, monkeypatch):
    begun = []
    monkeypatch.setattr(
        f"detective_host.games.{DETECTIVE.entry.package}.options.begin", begun.append, raising=False
    )
    games = GameList(DETECTIVE._replace(lesson="options:begin"), SUSPECT)
    player = Player(tmp_path, games.default, games=games)
    player.screen.press("enter")
    assert begun == [player.manager.current]
    play_a_move(tmp_path, SUSPECT)
    player = Player(tmp_path, games.default, games=games)
    assert player.screen.page().rows[0].controls[-1].action.label == "Lesson"


def test_damaged_choices_are_set_aside(tmp_path):
    (tmp_path / "choices.json").write_text('{"format": 1, "games": {"suspect": {"level": 1}}}')
    assert "set aside" in Player(tmp_path).manager.notices.take()[0]


def test_any_keys_leave_a_page_with_a_focus(tmp_path):
    player, chance = Player(tmp_path), Random(1)
    for _ in range(400):
        if not player.screen.is_open:
            player.manager.open_start_screen()
        player.screen.take_text("7")
        player.screen.press(
            chance.choice(
                ["up", "down", "left", "tab", "enter", "space"] * 3 + ["escape", "backspace"]
            )
        )
        if player.screen.is_open:
            page = player.screen.page()
            names = [control.name for row in page.rows for control in row.controls]
            assert len(set(names)) == len(names)
            assert player.screen.focus(page).name in names


def test_a_finished_game_is_recorded_once_and_its_ending_can_be_seen_again(tmp_path):
    player = Player(tmp_path)
    player.click("Electronic Detective: New game", "Start")
    player.press("SUSPECT 3 ENTER END ACCUSE 19 ENTER ACCUSE ON SUSPECT 1 53")
    again = Player(tmp_path, SUSPECT)
    assert [record.result[:3] for record in again.manager.records] == [(1979, True, 1)]
    again.manager.open_start_screen()
    again.click("Electronic Detective: Last ending")
    assert (again.kind, again.manager.current.pages.current.name) == (None, "SOLUTION")
    again.manager.open_start_screen()
    again.click("Suspect: Continue")
    assert again.manager.current.game is SUSPECT


@pytest.mark.parametrize(
    ("game", "other", "pasted"),
    [
        (SUSPECT, DETECTIVE, "Electronic Detective, case 42: won. play --case 42 --level 2"),
        (DETECTIVE, SUSPECT, "detective play --game suspect --case 42 --level 2"),
        (DETECTIVE, SUSPECT, "https://example.org/?game=suspect&case=42&level=2"),
    ],
)
def test_a_friends_result_starts_only_the_game_that_it_is_from(tmp_path, game, other, pasted):
    player = Player(tmp_path)
    player.click(f"{game.title}: Friend’s case")
    player.screen.take_text(pasted)
    player.screen.press("enter")
    assert not player.started
    assert player.screen.page().problem.startswith(f"That case is for {other.title}.")
    player.screen.take_text("7")
    assert not player.screen.page().problem
    player.click("Back", f"{other.title}: Friend’s case")
    player.screen.take_text(pasted)
    player.click("Start")
    assert [(each.case_number, each.level) for each in player.started] == [(42, 2)]


@each_game
def test_a_game_that_has_had_no_move_has_a_way_back(tmp_path, game):
    player = Player(tmp_path, game)
    assert not player.screen.page().find("Back to the game")
    player.click(f"{game.title}: New game", "Start")
    state = player.console.state
    player.manager.open_start_screen()
    player.click("Back to the game")
    assert (player.kind, player.console.state) == (None, state)


def test_the_last_ending_is_described_in_whole_sentences(tmp_path):
    player = Player(tmp_path, SUSPECT, case=2006)
    player.press("1 ACCUSE 35 ACCUSE 27")
    player.manager.open_start_screen()
    about = player.screen.page().find("Suspect: Last ending").about
    assert about == "Case closed! Case 2006, level 1."
