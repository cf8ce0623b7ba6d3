import pytest

from detective import keys
from detective.games.electronic_detective import game
from detective_host.devices.reports import Pressed
from detective_host.games.electronic_detective.cases import par
from detective_host.games.electronic_detective.deduction.evidence import Alibi, Answer
from detective_host.games.electronic_detective.rivals import habits
from detective_host.games.electronic_detective.status import Status
from detective_host.session.set_up import Seat, SetUp, Strength
from detective_host.session.storage.records import Result
from rigs.detective_match import random_player, rival, winner
from support.detective_table import CASE, Table

ROOKIE, SERGEANT, CHIEF = (Seat(rival=strength) for strength in Strength)
ASK_SEX = "SUSPECT 2 ENTER QUESTION 2 ENTER"


def seated(folder, *seats, level=2):
    return Table(folder, set_up=SetUp(level, seats, CASE))


def test_the_strongest_rival_alone_plays_par():
    made = []

    def chief(*known):
        made.append(rival(Strength.CHIEF)(*known))
        return made[-1]

    assert winner(CASE, 2, [chief]) == 0
    assert made == [move.keys for move in par.play(CASE, 2)]


@pytest.mark.parametrize(
    ("stronger", "weaker"), [(rival(3), rival(2)), (rival(2), rival(1)), (rival(1), random_player)]
)
@pytest.mark.slow
def test_each_strength_beats_the_one_below_from_the_second_seat(stronger, weaker):
    assert sum(winner(case, 1, [weaker, stronger]) == 1 for case in range(1, 10)) > 4


def test_only_the_weakest_forgets_and_never_what_it_has_just_heard():
    heard = [Alibi(suspect, 1, 0, 0, 0, 0) for suspect in range(1, 21)]
    kept = {strength: habits.remembered(strength, heard, "seed") for strength in Strength}
    assert kept[Strength.CHIEF] == kept[Strength.SERGEANT] == heard != kept[Strength.ROOKIE]
    assert kept[Strength.ROOKIE][-4:] == heard[-4:]


def test_only_the_weakest_accuses_with_two_suspects_left():
    # A man, Uptown on the East Side, where 1 and 2 were.
    heard = [Alibi(1, 2, 3, 0, 2, 0), Answer(1, 1, 1), Answer(1, 2, 1), Answer(2, 3, 3)]
    status = Status(2, 2, 1, 0, 0, 2, game.PLAYING, 0, 19, 6, 7)
    accusations = [
        sum(habits.next_move(each, heard, status, str(n))[0] == keys.ACCUSE for n in range(20))
        for each in Strength
    ]
    assert 0 < accusations[0] < 10
    assert accusations[1:] == [0, 0]


def test_one_person_among_rivals_needs_no_peek_and_no_hand_over(tmp_path):
    table = seated(tmp_path, ROOKIE, Seat("Ann"), CHIEF).let_rivals_play().press(ASK_SEX)
    session = table.session
    assert (table.display, table.filled()["male"]) == ("     N0", "Woman")
    for _ in table.press("END").watch_rivals():
        assert (session.viewer, session.is_handing_over, session.can_peek) == (2, False, False)
    assert session.caption == "It is your turn."
    assert [who for who, _ in session.news] == ["Chief", "Rookie"]
    assert all('"I was' in alibi for _, alibi in session.news)


@pytest.mark.parametrize("people", [1, 2])
def test_a_rivals_alibi_is_public_and_all_else_of_its_turn_is_not(tmp_path, people):
    table = seated(tmp_path, CHIEF, *[Seat()] * people, level=3)
    session, pressed, captions = table.session, [], set()
    table.console.listen(lambda r: pressed.append(r.key) if isinstance(r, Pressed) else None)
    for _ in table.watch_rivals(20):
        session.peek(True)
        captions.add(session.caption)
        assert session.viewer != 1
        if keys.QUESTION in pressed[:-1]:
            assert table.display.strip() in ("-------", "")
            assert not any(map(keys.is_digit, session.lit_keys))
    assert len(session.notebooks.of(1).answers) == pressed.count(keys.QUESTION) == 3
    assert 'Al Farook (2): "I was Uptown on the West Side."' in captions
    assert not any("?" in caption for caption in captions)
    session.take_seat()
    session.peek(True)
    assert table.filled() == {"suspect-side 2": "West", "suspect-area 2": "Uptown"}
    assert (session.testimonies()[0].answers, len(session.hint().candidates)) == ([], 19)


def test_a_rivals_false_accusation_names_nobody(tmp_path):
    table = seated(tmp_path, Seat(), CHIEF).press("ACCUSE 1 ENTER")
    session = table.session
    for _ in table.watch_rivals(20):
        if session.rival_to_play:
            assert not any(map(keys.is_digit, session.lit_keys))
            assert not any(map(str.isdigit, table.display.replace("N0", "") + session.caption))
    assert session.ending.scores[1] == "Chief accused wrongly after 0 turns."


def test_a_persons_keys_hurry_a_rival_and_neither_spoil_its_turn_nor_lose_their_own(tmp_path):
    patient, hasty = (seated(tmp_path / name, CHIEF, Seat()) for name in "ab")
    slow = len(list(patient.watch_rivals(50)))
    steps = 0
    for steps, _ in enumerate(hasty.watch_rivals(50)):
        if steps < 8:
            hasty.console.tap((keys.END, keys.ACCUSE, 1, keys.ENTER)[steps % 4])
    assert steps < slow * 0.7
    assert hasty.session.notebooks.log == patient.session.notebooks.log
    assert hasty.press("END").session.status == patient.session.status
    assert not hasty.session.rivals.is_hurried


def test_a_rival_resumes_in_mid_turn_as_it_would_have_gone_on(tmp_path):
    whole = seated(tmp_path / "whole", ROOKIE, Seat("Ann"), level=3).let_rivals_play()
    cut = seated(tmp_path / "cut", ROOKIE, Seat("Ann"), level=3)
    next(_ for _ in cut.watch_rivals(50) if cut.session.status.questions_left == 2)
    resumed = Table(tmp_path / "cut", case=None)
    assert resumed.session.in_progress().detail.endswith("Rookie and Ann are on the case.")
    assert resumed.display.strip() == "19F"
    assert resumed.let_rivals_play().session.notebooks.log == whole.session.notebooks.log


def test_a_kill_during_the_crime_keeps_the_seats(tmp_path):
    table, set_up = Table(tmp_path), SetUp(2, (Seat("Ann", sheet="blank"), CHIEF), CASE)
    table.session.start_game(set_up)
    while not table.console.is_waiting:
        table.manager.advance(50)
    assert Table(tmp_path, case=None).session.seats.set_up == set_up


def test_a_rival_wins_a_race_that_goes_to_the_records_once(tmp_path):
    table = seated(tmp_path, CHIEF, Seat("Ann"))
    while not table.let_rivals_play().session.ending:
        table.press("SUSPECT 2 ENTER END")
    turns = par.solve(CASE, 2).turns
    assert table.session.ending.title == "Chief wins!"
    table.press("ACCUSE")
    records = Table(tmp_path, case=None).manager.records
    assert [record.result for record in records] == [Result(CASE, False, turns, turns, (), "Chief")]


@pytest.mark.parametrize(("move", "recorded"), [("ACCUSE 4 ENTER", 1), ("SUSPECT 4 ENTER", 0)])
def test_a_game_that_is_left_to_the_rivals_is_recorded_as_lost(tmp_path, move, recorded):
    table = seated(tmp_path, Seat("Ann"), ROOKIE, ROOKIE).press(move)
    table.manager.start_screen.start(table.session, SetUp(1, (Seat("Ann"),)))
    table.replace_the_game()
    loss = Result(CASE, False, 0, par.solve(CASE, 2).turns)
    assert [record.result for record in table.manager.records] == [loss] * recorded
