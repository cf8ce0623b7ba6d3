from collections import Counter
from itertools import pairwise
from math import sqrt

import pytest
from hypothesis import given
from hypothesis import strategies as st

from detective.games import LAST_CASE_NUMBER
from detective.games.electronic_detective.dealer import deal
from detective_host.games.electronic_detective.cases.case_file import case_as_json

CASES = [deal(number) for number in range(1, 12_001)]


def assert_even(values, kinds):
    """A chi-squared test, at four standard deviations."""
    counts = Counter(values)
    assert len(counts) == kinds
    expected = counts.total() / kinds
    chi_squared = sum((count - expected) ** 2 / expected for count in counts.values())
    assert chi_squared < kinds - 1 + 4 * sqrt(2 * (kinds - 1))


@given(st.integers(1, LAST_CASE_NUMBER))
def test_every_case_is_legal(number):
    case = case_as_json(deal(number))
    places = case["places"]
    companies = [place["suspects"] for place in places.values()]
    everybody = [suspect for company in companies for suspect in company]
    assert sorted([*everybody, case["victim"]]) == list(range(1, 21))
    assert sorted(map(len, companies)) == [0, 3, 4, 4, 4, 4]
    assert places[case["scene"]]["suspects"] == []
    for company in companies:
        assert len({(suspect > 10, suspect % 2) for suspect in company}) == len(company)
    assert len({(place["side"], place["area"]) for place in places.values()}) == 6
    (hideout,) = [letter for letter in places if case["murderer"] in places[letter]["suspects"]]
    assert len({case["scene"], hideout, *case["guns"].values()}) == 4


@pytest.mark.parametrize(
    ("kinds", "feature"),
    [
        (380, lambda case: (case.victim, case.murderer)),
        (360, lambda case: (case.scene, case.place_of[case.murderer], *case.gun_places)),
        (60, lambda case: (case.scene, case.place_of_three, case.weapon)),
        (720, lambda case: tuple(case.address_of[place] for place in range(1, 7))),
        (120, lambda case: (case.murderer, case.address_of[case.place_of[case.murderer]])),
    ],
)
def test_cases_are_even(kinds, feature):
    assert_even(map(feature, CASES), kinds)


@pytest.mark.slow
def test_the_place_of_three_gets_its_fair_share_of_murderers():
    # 3 in 19 over all legal cases. Dealing the guns first would give 3 in 20.
    sample = CASES + [deal(number) for number in range(5_000_000, 5_028_000)]
    share = sum(case.place_of[case.murderer] == case.place_of_three for case in sample) / 40_000
    assert share == pytest.approx(3 / 19, abs=0.005)


def test_neighbouring_numbers_are_unrelated():
    assert_even(((one.murderer, other.murderer) for one, other in pairwise(CASES)), 400)
    assert_even(((one.scene, other.scene) for one, other in pairwise(CASES)), 36)
