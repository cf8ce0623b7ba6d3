from collections import Counter
from random import Random

import pytest

from detective.games.suspect import cast, luck, phrases
from detective_host.devices.reports import Speaking, Spoken
from detective_host.games.suspect.replies import Ask, Reply
from detective_host.games.suspect.rivals import choice, outcomes
from detective_host.games.suspect.rivals.choice import PLAYERS
from detective_host.games.suspect.state.clue_sheet import ClueSheet
from detective_host.games.suspect.state.table import Answered
from detective_host.session.screen.phases import Phase
from detective_host.session.set_up import Seat, SetUp, Strength
from rigs.suspect_figures import duel
from rigs.suspect_match import Match
from rigs.suspect_players import at_random
from support.suspect_table import SuspectGame, seated

ROOKIE, SERGEANT, CHIEF = PLAYERS.values()


@pytest.fixture
def game():
    """Ann has questioned 53, and it is the Sergeant's turn."""
    return seated("Ann", Strength.SERGEANT).choose(13).let_rivals_play().press("53")


def until_it_has_a_plan(game):
    while "is going to" not in game.text:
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


def test_rivals_play_as_they_did_in_the_last_release():
    table = seated(Strength.ROOKIE, "Ann", Strength.SERGEANT).play_to_the_end().table
    assert ([pawn.rank for pawn in table.pawns], table.turns_played) == ([3, 8, 0], 19)


def test_a_rival_hears_the_reply_out_says_what_it_will_do_and_presses_the_keys(game):
    began, events = game.session.console.now, len(game.table.history)
    request = choice.move(game.table, Strength.SERGEANT, game.state.status.tag).request
    assert f"Sergeant Blue is going to {request.in_words()}." in until_it_has_a_plan(game).text
    assert game.session.console.now - began > 3000
    assert (len(game.table.history), game.screen.console.lit) == (events + 1, set())
    lit = set()
    while game.phase is Phase.RIVAL:
        game.tick()
        lit |= game.screen.console.lit
    assert (lit, game.table.seat) == (set(request.key_presses()), 0)
    assert game.table.last_reply.request(request.ask) == request


@pytest.mark.parametrize("control", ["Hurry", "key ENTER"])
def test_a_hurried_rival_is_quick_and_makes_the_same_move(game, control):
    unhurried, began = game.reopened(), game.session.console.now
    assert game.tap(control).let_rivals_play().session.console.now - began < 1500
    assert game.table.history == unhurried.let_rivals_play().table.history
    assert not game.session.table.view.is_hurried


def test_a_person_cannot_play_a_rivals_turn(game):
    history, status = list(game.table.history), game.session.console.heard.state
    game.press("ACCUSE 27 END END").go_to(52).tap("End turn", "Question", "Arrest").key(
        "space", "b"
    )
    assert (game.table.history, game.session.console.heard.state) == (history, status)
    assert "Sergeant Blue is thinking." in game.text


def test_a_rival_waits_while_a_page_hides_the_table(game):
    history = list(game.table.history)
    assert game.tap("Faces").wait(60_000).table.history == history
    assert game.tap("Board").let_rivals_play().table.seat == 0


def test_a_slip_can_be_undone_until_the_rival_dials(game):
    history = list(game.let_rivals_play().table.history)
    until_it_has_a_plan(game.go_to(52).tap("End turn"))
    assert game.tap("Undo", "Undo").table.history == history
    assert "is going to" not in game.text


def test_undo_as_the_rival_dials_does_not_give_its_reply_to_a_person(game):
    game.let_rivals_play().go_to(52).tap("End turn")
    undisturbed = game.reopened().let_rivals_play()
    while not game.session.console.is_busy:
        game.tick()
    assert game.key("u").let_rivals_play().table.history == undisturbed.table.history


@pytest.mark.parametrize("strength", Strength)
def test_rivals_resume_wherever_the_game_is_killed(strength):
    chosen = SetUp(1, (Seat(rival=strength), Seat("Ann"), Seat("Hal", Strength.ROOKIE)), 2006)
    whole = SuspectGame(chosen).hear_out().play_to_the_end()
    game, random = SuspectGame(chosen).hear_out(), Random(1)
    for _ in range(12):
        for _ in range(random.randrange(20)):
            game.tick()
        game = game.reopened()
        if game.phase is Phase.OPEN:
            game.take_a_step()
    assert game.play_to_the_end().table.history == whole.table.history
    assert game.state.names == [f"{strength.label} Red", "Ann", "Hal"]


def test_a_rival_lets_headquarters_finish_its_sentence(game):
    history = list(game.table.history)
    game.session.console.heard.follow(Speaking())
    assert game.wait(15_000).table.history == history
    game.session.console.heard.follow(Spoken())
    assert game.let_rivals_play().table.seat == 0
