import statistics

import pytest

from detective.games.electronic_detective.dealer import deal
from detective_host.games.electronic_detective.cases import par
from support.command import detective, json_lines, refusal
from support.slow_solver import SlowSolver


@pytest.mark.parametrize(("level", "published_median"), [(1, 10), (2, 8), (3, 7)])
@pytest.mark.slow
def test_it_accuses_only_when_certain_and_beats_the_published_solver(level, published_median):
    turns = []
    for number in range(101, 113):
        *_, accusing = par.play(number, level)
        assert SlowSolver(accusing.evidence).candidates() == (deal(number).murderer,)
        turns.append(len(accusing.evidence.alibis))
    assert statistics.median(turns) < published_median


def test_the_keys_replay_to_the_siren_without_a_slip():
    lines = json_lines("solve", "41-43", "--level", 2)
    assert [line["case"] for line in lines] == [41, 42, 43]
    for line in lines:
        script = line["keys"].split(" ")
        assert (script[:4], script[-1]) == (["ON", "2", "1", "ENTER"], "ENTER")
        assert line["turns"] == script.count("SUSPECT")
        presses = json_lines("run", "--case", line["case"], line["keys"])
        assert presses[-1]["display"] == f"{line['accused']:2}4E5  ".replace("6", "b")
        assert not {"     EE", "  ENd  "} & {press["display"] for press in presses}


def test_par_is_the_same_in_every_process_and_whatever_was_solved_before():
    (alone,) = json_lines("solve", 9_999_999, "--level", 3)
    par.solve(5, 3)
    again = par.solve(9_999_999, 3)
    assert (alone["accused"], alone["turns"]) == (again.accused, again.turns)
    assert json_lines("solve", "9999998-9999999", "--level", 3)[1] == alone


def test_without_json_it_names_the_murderer():
    assert detective("solve", 7).stdout.startswith("Case 7: Eileen Stellar (15) did it.")


@pytest.mark.parametrize("level", ["0", "4", "easy"])
def test_a_wrong_level_is_told_the_levels(level):
    assert "1 (Master Detective), 2 (Sleuth) or 3 (Gumshoe)" in refusal(
        "solve", 1, "--level", level
    )


@pytest.mark.parametrize("numbers", ["0", "-5", "10000000"])
def test_a_wrong_case_is_told_the_range(numbers):
    assert "9,999,999" in refusal("solve", numbers, "--level", 1)
