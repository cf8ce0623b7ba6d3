from collections import Counter
from random import Random

import pytest
from detective_host.games.suspect.table_tracker import Page

from detective import keys
from detective.games.suspect import cast, luck, phrases
from detective_host.devices.reports import Pressed, Speaking, Spoken
from detective_host.games.suspect.board import SPACE_OF
from detective_host.games.suspect.replies import Ask, Reply, Request
from detective_host.games.suspect.rivals import outcomes
from detective_host.games.suspect.rivals.choice import PLAYERS
from detective_host.games.suspect.state.clue_sheet import ClueSheet
from detective_host.games.suspect.state.table import Answered, Moved, Placed
from detective_host.session.set_up import Seat, Strength
from rigs.suspect_figures import duel
from rigs.suspect_match import Match
from rigs.suspect_players import at_random
from support.suspect_table import SuspectGame

ROOKIE, SERGEANT, CHIEF = PLAYERS.values()


@pytest.fixture
def game(data_folder):
    """Ann has questioned 53, and it is the Sergeant's turn."""
    game = SuspectGame(data_folder).start(Seat("Ann"), Seat(rival=Strength.SERGEANT))
    game.session.play(Placed(13))
    game.let_rivals_play()
    game.session.request(Request(Ask.QUESTION, 53))
    while game.console.is_busy:
        game.tick()
    return game


@pytest.mark.parametrize("pair", [(ROOKIE, at_random), (SERGEANT, ROOKIE), (CHIEF, SERGEANT)])
def test_each_strength_beats_the_one_below(pair):
    results = duel(range(1, 41), 1, *pair)
    assert results["won"] > 2 * results["lost"]


@pytest.mark.parametrize("seats", [2, 6])
@pytest.mark.parametrize("player", PLAYERS.values())
def test_rivals_of_one_strength_finish_a_game_among_themselves(player, seats):
    for case in range(1, 3):
        assert len(Match(case, 3, [player] * seats).play().table.sheet.arrested) == 5


def test_only_the_rookie_asks_twice_and_arrests_among_more_than_two():
    slips = Counter()
    for case in range(1, 16):
        table, sheet = Match(case, 1, [ROOKIE, SERGEANT, CHIEF]).play().table, ClueSheet()
        for when, event in zip(table.whens, table.history, strict=True):
            if isinstance(event, Answered):
                if event.ask is Ask.ARREST and len(sheet.suspects()) > 2:
                    slips[when.seat, "too soon"] += 1
                if event.ask is Ask.QUESTION and event.reply.character in sheet.search.questioned:
                    slips[when.seat, "twice"] += 1
                sheet.tick(event.reply)
    assert set(slips) == {(0, "too soon"), (0, "twice")}


def test_the_chief_forecasts_with_headquarters_own_odds():
    told = Counter(luck.testimony(case, 0, 11) for case in range(1, 4001))
    sheet = ClueSheet()
    sheet.search.questioned = set(cast.NUMBERS) - {11, 21}  # No trait or district in common.
    sheet.tick(Reply(phrases.LAB_TILE, (1, 3)))
    forecast = outcomes.Forecast(sheet)
    unchanged = [o.chance for o in forecast.question(53) if o.informers == forecast.informers]
    assert unchanged == [pytest.approx(told[None] / 4000, abs=0.02)]
    assert outcomes.POOR_LINE == luck.POOR_LINE / luck.ODDS_OUT_OF
    assert outcomes.LABORATORY_FINDS[:4] == tuple(n / luck.ODDS_OUT_OF for n in luck.LAB_FINDS)
    for every in (forecast.question(11), forecast.by_telephone(forecast.laboratory())):
        assert sum(outcome.chance for outcome in every) == pytest.approx(1)


def test_a_rival_hears_the_reply_out_says_what_it_will_do_and_presses_the_keys(game):
    pressed, began, events = [], game.console.now, len(game.table.history)
    game.console.listen(lambda r: pressed.append(r.key) if isinstance(r, Pressed) else None)
    while not game.session.rivals.move:
        game.tick()
    request = game.session.rivals.move.request
    assert game.console.now - began > 3000
    assert "Sergeant Blue is going to" in game.session.next_step
    assert (len(game.table.history), pressed) == (events + 1, [])
    game.let_rivals_play()
    assert (tuple(pressed), game.table.seat) == (request.key_presses(), 0)


@pytest.mark.parametrize("by_key", [False, True])
def test_a_hurried_rival_is_quick_and_makes_the_same_move(game, data_folder, by_key):
    unhurried, began = SuspectGame(data_folder), game.console.now
    if by_key:
        game.console.tap(keys.ENTER)
    else:
        game.session.hurry()
    game.let_rivals_play()
    assert game.console.now - began < 1500
    unhurried.let_rivals_play()
    assert game.table.history == unhurried.table.history
    game.tick()
    assert not game.session.rivals.is_hurried


def test_a_person_cannot_play_a_rivals_turn(game):
    history, status = list(game.table.history), game.session.status
    game.press("ACCUSE 27 END END")
    game.session.choose_space(SPACE_OF[52])
    game.session.use_siren()
    game.session.request(Request(Ask.QUESTION, 52))
    assert (game.table.history, game.session.status) == (history, status)
    assert "Sergeant Blue’s turn" in game.session.refusal


def test_keys_on_a_real_console_score_nothing_for_the_rival(game):
    for key in (5, 2):
        game.device.send(f"press {key}")
    game.wait()
    assert (game.table.seat, game.table.sheet.search.questioned) == (1, {52, 53})


def test_a_rival_waits_while_a_page_hides_the_table(game):
    game.session.open_page(Page.CAST)
    game.manager.advance(60_000)
    assert game.session.rivals.move is None
    assert game.table.history[-1].ask is Ask.QUESTION


def test_a_slip_can_be_undone_until_the_rival_dials(game):
    game.let_rivals_play()
    history = list(game.table.history)
    game.session.play(Moved(SPACE_OF[52]))
    game.session.end_turn()
    while not game.session.rivals.move:
        game.tick()
    game.session.undo()
    game.session.undo()
    assert game.table.history == history


@pytest.mark.parametrize("strength", Strength)
def test_rivals_resume_wherever_the_game_is_closed(tmp_path, strength):
    seats = Seat(rival=strength), Seat("Ann"), Seat("Hal", Strength.ROOKIE)
    whole = SuspectGame(tmp_path / "whole").start(*seats)
    whole.play_to_the_end()
    game, random = SuspectGame(tmp_path / "cut").start(*seats), Random(1)
    for _ in range(12):
        for _ in range(random.randrange(20)):
            game.tick()
        game.manager.close()
        game = SuspectGame(tmp_path / "cut")
        if not game.session.rival_to_play:
            game.take_a_step()
    game.play_to_the_end()
    assert game.table.history == whole.table.history
    assert game.session.names == [f"{strength.label} Red", "Ann", "Hal"]


def test_a_rival_lets_headquarters_finish_its_sentence(game):
    table = game.session.table
    before = (table.turns_played, table.pawn.space)
    game.console._tracker.follow(Speaking())
    for _ in range(300):
        game.tick()
    assert (table.turns_played, table.pawn.space) == before
    game.console._tracker.follow(Spoken())
    game.let_rivals_play()
    assert game.session.table.turns_played > before[0]
