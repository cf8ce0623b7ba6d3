import json
import shutil
from pathlib import Path

import pytest
from detective_host.games.electronic_detective.notebooks import FILE_NAME

from detective_host.games.electronic_detective import actions
from detective_host.games.electronic_detective.cases import par
from detective_host.games.electronic_detective.deduction.evidence import Alibi, Answer, Evidence
from detective_host.games.electronic_detective.sheet.cross_reference import cross_referenced
from detective_host.games.electronic_detective.sheet.fact_sheet import (
    AT_ABC,
    AT_DEF,
    SOME_GUN,
    SheetKind,
)
from detective_host.games.electronic_detective.sheet.findings import findings
from detective_host.session.set_up import Seat, SetUp
from support.detective_table import CASE, Table

ASK_SEX = "SUSPECT 2 ENTER QUESTION 2 ENTER"
RELEASED = Path(__file__).parents[3] / "promises" / "stored-1.0.0"


@pytest.fixture
def solo(tmp_path):
    return Table(tmp_path).press("2 1 ENTER")


def struck(session):
    return [row.suspect for row in session.sheet().suspects if row.is_struck]


def test_what_is_said_of_a_suspect_is_recorded_for_their_companions_and_their_place():
    alibis = (Alibi(7, 1, 0, 2, 11, 0), Alibi(2, 0, 4, 0, 11, 0))
    boxes = cross_referenced(Evidence(16, 1, alibis, (Answer(6, 6, 2),)))
    for suspect in (2, 7, 11):
        assert [boxes[f"suspect-{part} {suspect}"] for part in ("side", "area", "place")] == [
            1,
            4,
            2,
        ]
    assert [boxes.get(f"seat 2 {kind}") for kind in range(4)] == [2, 7, None, 11]
    assert (boxes["with 7 0"], boxes["place-area 2"], boxes["gun 2"]) == (2, 4, 1)


@pytest.mark.parametrize("case", [1, 2, 3])
def test_the_recording_sheet_is_true_and_concludes_nothing_even_when_the_case_is_solved(case):
    *_, (evidence, _, _) = par.play(case, case)
    boxes, proved = cross_referenced(evidence), findings(evidence)
    assert "murderer" in proved
    assert not [name for name in boxes if name.startswith(("cleared", "murderer", "odd"))]
    whole = {
        name: value for name, value in boxes.items() if value not in (AT_ABC, AT_DEF, SOME_GUN)
    }
    assert whole
    assert whole.items() < proved.items()


def test_marks_go_on_top_of_the_record_but_not_over_what_was_said(solo):
    session = solo.press(f"{ASK_SEX} END SUSPECT 20 ENTER QUESTION 8 ENTER").session
    assert (session.sheet().kind, solo.filled()["place"]) == (SheetKind.RECORDS, "A, B or C")
    for name in ("male", "place", "odd"):
        session.marking.turn(solo.box(name))
    assert [solo.filled()[name] for name in ("male", "place", "odd")] == [
        "Woman",
        "A Art Show",
        "Odd",
    ]
    session.marking.turn(solo.box("place"), 0)
    assert solo.filled()["place"] == "A, B or C"


def test_undoing_one_group_leaves_another_struck_out(solo):
    session = solo.session
    for name in ("Men", "Odd"):
        session.marking.turn(solo.box(name))
    assert struck(session) == [*range(1, 12), 13, 15, 17]
    session.marking.turn(solo.box("Odd"))
    assert struck(session) == list(range(1, 11))


def test_three_people_choose_their_own_sheets_and_each_can_look_back(tmp_path):
    seats = (Seat("Ann", sheet="blank"), Seat("Bo", sheet="blank"), Seat("Cy", sheet="deduces"))
    table = Table(tmp_path, set_up=SetUp(2, seats, CASE)).press(f"{ASK_SEX} END")
    session = table.session
    session.take_seat()
    assert session.news == [("Ann", 'Al Farook (2): "I was Uptown on the West Side."')]
    session.peek(True)
    assert (table.filled(), [each.answers for each in session.testimonies()]) == ({}, [[]])
    session.choose_sheet(SheetKind.RECORDS)
    assert table.filled()["suspect-side 2"] == "West"
    table.press("SUSPECT 20 ENTER END").session.take_seat()
    assert session.sheet().kind is SheetKind.RECORDS  # The public sheet never deduces.
    table.press("SUSPECT 3 ENTER END").session.take_seat()
    session.peek(True)
    assert [each.suspect for each in session.testimonies()] == [3, 20, 2]
    assert session.testimonies()[-1].answers == [("Is the murderer a man?", "No")]
    assert [book.sheet for book in session.notebooks.books] == ["blank", "records", "deduces"]


def test_the_deducing_sheet_is_asked_for_twice_and_then_counts_as_help_for_good(solo):
    session = solo.press(ASK_SEX).session
    actions.toggle_sheet(session, SheetKind.DEDUCES)
    assert (struck(session), session.notebook.help) == ([], ())
    actions.toggle_sheet(session, SheetKind.DEDUCES)
    assert struck(session) == list(range(1, 11))
    actions.toggle_sheet(session, SheetKind.DEDUCES)
    assert struck(session) == []
    ending = solo.press("END ACCUSE 15 ENTER").session.ending
    assert ending.scores[0].startswith("You solved it in 1 turn, with the deducing sheet.")
    assert [record.result.help for record in session.records] == [("the deducing sheet",)]


@pytest.mark.parametrize(("by_hand", "kind"), [(True, "blank"), (False, "deduces")])
def test_a_released_game_opens_with_the_sheet_that_it_had_and_plays_on(tmp_path, by_hand, kind):
    folder = shutil.copytree(RELEASED, tmp_path / "saves")
    stored = json.loads((folder / FILE_NAME).read_text()) | {"by_hand": by_hand}
    (folder / FILE_NAME).write_text(json.dumps(stored))
    table = Table(folder, case=None)
    assert [book.sheet for book in table.session.notebooks.books] == [kind] * 3
    table.session.take_seat()
    table.press("END SUSPECT 3 ENTER QUESTION 3 ENTER END")
    again = Table(folder, case=None)
    assert (again.session.notebooks, again.manager.notices.take()) == (table.session.notebooks, [])
    assert again.session.notebooks.of(1).marks == stored["games"][0]["books"][0]["marks"]
    ending = again.press("ACCUSE 19 ENTER").session.ending
    assert ending.result.help == ("1 hint", "the deducing sheet")[: 2 - by_hand]
    assert len(ending.evidence[1].statements) == 6


@pytest.mark.parametrize(
    ("sound", "damaged"),
    [
        ("[1, 2, 2]]", "[1, 2, 3]]"),
        ("[1, 2, 0]", "[2, 2, 0]"),
        ('"sheet": "records", "has', '"sheet": "guesses", "has'),
        ('"rival": null', '"rival": 2'),
    ],
)
def test_a_damaged_log_or_seat_is_set_aside(tmp_path, solo, sound, damaged):
    solo.press(ASK_SEX)
    path = tmp_path / FILE_NAME
    path.write_text(path.read_text().replace(sound, damaged))
    assert "set aside" in Table(tmp_path, case=None).manager.notices.take()[0]
