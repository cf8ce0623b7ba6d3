from copy import deepcopy

import pytest

from detective.games.suspect import cast
from detective_host.games.suspect import movement
from detective_host.games.suspect.board import SPACE_OF, Way
from detective_host.games.suspect.movement import STEPS_FROM, Step
from detective_host.games.suspect.replies import Ask, Reply, Request
from detective_host.games.suspect.state.table import (
    Answered,
    IllegalMoveError,
    Moved,
    Passed,
    Placed,
    SirenUsed,
    Table,
)
from rigs import suspect_figures
from rigs.suspect_players import (
    ambusher,
    investigator,
    laboratory_only,
    opportunist,
    waiter,
)

METRO_BY_16, METRO_BY_49, TAXI_BY_47, TAXI_BY_84 = 5, 13, 12, 14


def table_with(place=47, players=2):
    """Red, who is to play, stands on the space with this number."""
    table = Table(players)
    while table.is_setting_up:
        table.play(Placed(table.free_metro_spaces()[0]))
    table.pawn.space = SPACE_OF[place]
    return table


def hear(table, ask, word, *values):
    table.play(Answered(ask, Reply.of(word, values)))


def assert_refused(table, event, reason):
    before = deepcopy(vars(table))
    with pytest.raises(IllegalMoveError, match=reason):
        table.play(event)
    assert vars(table) == before


def test_each_detective_starts_on_a_free_metro_space_with_five_tokens_and_no_rank():
    table = Table(2)
    assert_refused(table, Placed(TAXI_BY_47), "metro space")
    table.play(Placed(METRO_BY_16))
    assert_refused(table, Placed(METRO_BY_16), "taken")
    assert_refused(table, Passed(), "first choose")
    table.play(Placed(METRO_BY_49))
    assert_refused(table, Placed(0), "already")
    assert [(pawn.rank, pawn.sirens, pawn.tokens) for pawn in table.pawns] == [(0, 2, 3)] * 2
    assert (table.seat, table.points) == (0, 3)


@pytest.mark.parametrize("players", [0, 7])
def test_there_are_one_to_six_players(players):
    with pytest.raises(IllegalMoveError, match="1 to 6"):
        Table(players)


@pytest.mark.parametrize(
    ("start", "steps"),
    [
        (METRO_BY_16, [(Way.METRO, METRO_BY_49), (Way.TAXI, TAXI_BY_84), (Way.FOOT, SPACE_OF[84])]),
        (TAXI_BY_47, [(Way.TAXI, METRO_BY_49), (Way.TAXI, TAXI_BY_84), (Way.FOOT, SPACE_OF[56])]),
    ],
    ids=["metro, taxi, and a step to 84", "two taxis, and a step back"],
)
def test_the_rulebooks_movement_examples_take_three_points(start, steps):
    table = table_with()
    table.pawn.space = start
    for way, space in steps:
        assert Step(way, space) in STEPS_FROM[table.pawn.space]
        table.play(Moved(space))
    assert (table.seat, table.points) == (0, 0)
    table.check(Request(Ask.QUESTION, table.number_here))
    assert movement.distance(start, table.pawn.space) == 3


def test_only_the_lit_spaces_can_be_reached():
    table = table_with(48)
    lit = table.reachable()
    assert {SPACE_OF[48], SPACE_OF[54], TAXI_BY_47} <= set(lit)
    for space in set(SPACE_OF.values()) - set(lit):
        assert_refused(table, Moved(space), "you have 3")


def test_pawns_may_share_a_space_and_leave_points_unspent():
    table = table_with(49)
    table.pawns[1].space = SPACE_OF[48]
    table.play(Moved(SPACE_OF[48]))
    hear(table, Ask.QUESTION, "nothing", 48)
    assert table.pawns[0].space == table.pawns[1].space
    assert (table.seat, table.points) == (1, 3)


def test_turns_go_round_the_table():
    table = table_with(players=3)
    seats = []
    for _ in range(4):
        table.play(Passed())
        seats.append(table.seat)
    assert seats == [1, 2, 0, 1]


def test_a_move_that_ends_on_a_neutral_space_ends_the_turn():
    table = table_with(48)
    table.play(Moved(METRO_BY_16))
    assert table.seat == 0, "a siren could still be used"
    with pytest.raises(IllegalMoveError, match="nobody here"):
        table.check(Request(Ask.QUESTION))
    table = table_with(48)
    table.pawn.sirens = 0
    table.play(Moved(METRO_BY_16))
    assert table.seat == 1


def test_a_siren_adds_three_points_at_any_moment_once_a_turn_and_twice_a_gangster():
    table = table_with(players=1)
    assert_refused(table, Moved(SPACE_OF[84]), "Siren token would")
    table.play(Moved(SPACE_OF[49]))
    table.play(SirenUsed())
    assert (table.points, table.pawn.sirens) == (4, 1)
    assert_refused(table, SirenUsed(), "Only one")
    for event in (Passed(), SirenUsed(), Passed()):
        table.play(event)
    assert_refused(table, SirenUsed(), "no Siren")


@pytest.mark.parametrize(
    ("place", "ask", "reply", "rank", "tokens"),
    [
        (47, Ask.QUESTION, ("nothing", 47), 5, 3),
        (47, Ask.QUESTION, ("clue", 47, 1, 0), 5, 3),
        (47, Ask.QUESTION, ("tile", 47, 1, 3), 6, 3),
        (47, Ask.ARREST, ("arrest", 47, 1), 8, 3),
        (47, Ask.ARREST, ("wrong", 47), 3, 3),
        (42, Ask.LABORATORY, ("lab-tile", 1, 3), 6, 2),
        (42, Ask.LABORATORY, ("lab-nothing",), 5, 2),
        (42, Ask.LABORATORY, ("poor-line", 42), 5, 2),
        (25, Ask.REMOTE_CALL, ("clue", 86, 1, 0), 5, 2),
        (25, Ask.REMOTE_CALL, ("tile", 86, 1, 3), 6, 2),
        (25, Ask.REMOTE_CALL, ("poor-line", 25), 5, 2),
        (18, Ask.TAIL, ("innocent", 86), 5, 2),
        (18, Ask.TAIL, ("poor-line", 18), 5, 2),
    ],
)
def test_a_reply_is_scored_and_ends_the_turn(place, ask, reply, rank, tokens):
    table = table_with(place)
    red = table.pawn
    red.rank = 5
    assert_refused(table_with(11), Answered(ask, Reply.of(reply[0], reply[1:])), "first go to")
    hear(table, ask, *reply)
    assert (red.rank, red.tokens, table.seat, table.pawn.rank) == (rank, tokens, 1, 0)


def test_a_call_needs_a_token():
    table = table_with(42, players=1)
    for _ in range(3):
        hear(table, Ask.LABORATORY, "lab-nothing")
    assert_refused(table, Answered(Ask.LABORATORY, Reply.of("lab-nothing", ())), "no Investigation")


def test_a_successful_tail_scores_one_and_gives_three_points_for_the_arrest():
    table = table_with(53)
    table.play(Moved(SPACE_OF[18]))
    hear(table, Ask.TAIL, "guilty", 82)
    assert (table.seat, table.points, table.pawn.rank, table.pawn.tokens) == (0, 3, 1, 2)
    table.play(Moved(SPACE_OF[82]))
    assert_refused(
        table, Answered(Ask.QUESTION, Reply.of("nothing", (82,))), "only move and arrest"
    )
    hear(table, Ask.ARREST, "arrest", 82, 1)
    assert (table.seat, table.pawns[0].rank, table.is_chasing) == (1, 4, False)


def test_an_arrest_empties_the_holder_and_gives_everybody_their_tokens_back():
    table = table_with(players=3)
    for pawn in table.pawns:
        pawn.space, pawn.sirens, pawn.tokens = SPACE_OF[47], 0, 1
    hear(table, Ask.QUESTION, "tile", 47, 2, 3)
    hear(table, Ask.ARREST, "wrong", 47)
    assert (table.sheet.tiles, table.pawn.sirens, table.pawn.tokens) == ({2}, 0, 1)
    hear(table, Ask.ARREST, "arrest", 47, 1)
    assert {(pawn.sirens, pawn.tokens) for pawn in table.pawns} == {(2, 3)}
    assert (table.sheet.tiles, table.sheet.cleared, table.sheet.arrested) == (set(), set(), [47])


def test_a_rank_stops_at_zero():
    table = table_with(players=1)
    hear(table, Ask.QUESTION, "tile", 47, 2, 3)
    hear(table, Ask.ARREST, "wrong", 47)
    assert (table.pawn.rank, table.last_score) == (0, (0, -1))


@pytest.mark.parametrize(("blue", "winners"), [(2, [0]), (3, [0, 1]), (4, [1])])
def test_the_last_arrest_ends_the_game_and_equal_ranks_share_the_win(blue, winners):
    table = table_with()
    table.pawns[1].rank = blue
    hear(table, Ask.ARREST, "arrest", 47, 0)
    assert (table.is_over, table.winners()) == (True, winners)
    assert_refused(table, Passed(), "over")


def test_the_clue_sheet_ticks_itself_and_is_wiped_for_a_new_informer():
    table = table_with(25, players=1)
    table.pawn.tokens = 9
    hear(table, Ask.REMOTE_CALL, "clue", 81, cast.GLASSES, 2)
    assert table.sheet.informers() == [21, 27]
    table.sheet.tick(Reply.of("lab-tile", (2, 3)))
    hear(table, Ask.REMOTE_CALL, "clue", 36, cast.SCAR, 0)
    assert table.sheet.informers() == [27]
    hear(table, Ask.REMOTE_CALL, "tile", 27, 9, 2)
    assert len(table.sheet.informers()) == 35
    assert table.sheet.suspects() == [12, 24, 35, 81]


@pytest.mark.parametrize("level", [1, 2, 3])
@pytest.mark.parametrize("players", [1, 3, 6])
def test_simulated_players_finish_and_never_lose_sight_of_the_gang(level, players):
    for match in suspect_figures.among_investigators(10, level, players):
        assert len(match.table.sheet.arrested) == {1: 2, 2: 3, 3: 5}[level]


def test_a_level_1_game_takes_15_to_30_turns_and_no_seat_is_favoured_much():
    matches = suspect_figures.among_investigators(200, 1, 4)
    assert 15 <= suspect_figures.turns(matches)[0] <= 30
    assert suspect_figures.seat_shares(matches) == pytest.approx([0.25] * 4, abs=0.08)


@pytest.mark.parametrize("rival", [waiter, ambusher, laboratory_only])
def test_investigating_wins(rival):
    shares = suspect_figures.contest(100, 2, [investigator, rival])
    assert shares[investigator] > 0.55 > shares[rival]


def test_a_rival_who_only_pounces_and_tails_loses_at_a_table_of_four():
    shares = suspect_figures.contest(150, 2, [investigator] * 3 + [opportunist])
    assert shares[investigator] > shares[opportunist]
