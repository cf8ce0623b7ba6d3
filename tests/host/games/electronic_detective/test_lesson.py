"""The lesson's reasoning, and how its session deals with mistakes and interruptions."""

import pytest

from detective import keys
from detective.games.electronic_detective import cards
from detective_host.games.electronic_detective import actions
from detective_host.games.electronic_detective.deduction.knowledge import Knowledge
from detective_host.games.electronic_detective.lesson.steps import STEPS
from detective_host.games.electronic_detective.lesson.tasks import Accuse, EndTurn, Interview, Mark
from detective_host.games.electronic_detective.sheet.fact_sheet import SheetKind, suspect_of_box
from detective_host.games.electronic_detective.sheet.findings import findings
from support.detective_table import Table

TASKS = [step.task for step in STEPS]
WITNESS = TASKS.index(Interview(15))


def begin(table):
    table.manager.start_screen.begin_lesson(table.session)
    table.settle()
    return table


def do(table, tasks):
    for task in tasks:
        if isinstance(task, Mark):
            table.session.marking.turn(table.box(task.box), -1)
        table.console.type_keys(task.keys(table.session.status))
        table.settle()
    return table


def page(table):
    return table.session.lesson.page()


@pytest.fixture
def table(tmp_path):
    return begin(Table(tmp_path, None))


def test_every_conclusion_follows_from_what_has_been_heard_and_none_comes_early(table):
    left = []
    for step in STEPS:
        assert page(table).says == step.narration
        evidence = table.session.notebooks.evidence(1)
        proved = findings(evidence)
        assert step.claims.items() <= proved.items()
        if isinstance(step.task, Mark):
            for name, value in step.task.marks.items():
                if name.startswith("place-cleared"):
                    assert proved[name.replace("place-cleared", "gun")] == proved["weapon"]
                else:
                    assert proved[name] == value
        if step.task == Interview(15):
            assert "odd" not in proved  # Tony's word proves nothing.
            assert proved["gun 1"] == proved["weapon"]
            assert (proved["suspect-place 15"], proved["male"]) == (1, cards.is_male(15))
        if isinstance(step.task, EndTurn):
            marks = table.session.notebook.marks
            unstruck = 19 - len(list(filter(suspect_of_box, marks)))
            left.append((unstruck, len(Knowledge(evidence).candidates)))
        do(table, [step.task])
    assert left == [(10, 10), (10, 9), (4, 4), (4, 1)]  # "Ten left", and "only four left".
    assert page(table).heading == "Lesson complete"


def test_no_wrong_key_or_box_changes_the_game_at_any_step(table):
    session = table.session
    for task in TASKS:
        before = (page(table).heading, session.sheet(), session.status._replace(entry=0))
        slips = ["5", "ENTER", "SUSPECT 2 ENTER", "QUESTION 1 4 ENTER", "ACCUSE 1 3 ENTER", "END"]
        for slip in slips[: -1 if isinstance(task, EndTurn) else None]:
            assert page(table.press(slip)).nudge
        session.marking.turn(table.box("Women"))
        session.marking.mark(table.box("murderer"), 13)
        actions.request_sheet(session, SheetKind.BLANK)
        assert (page(table).heading, session.sheet(), session.status._replace(entry=0)) == before
        assert not page(do(table, [task])).nudge
    assert session.ending.result.won


def test_a_puzzle_keeps_its_answer_until_a_wrong_number(table):
    do(table, TASKS[:WITNESS]).press("SUSPECT")
    assert (page(table).keys, page(table).key) == ((keys.SUSPECT, None, keys.ENTER), None)
    assert "Eileen" not in str(page(table)._replace(actions=()))
    assert "Eileen, number 15" in page(table.press("4")).nudge
    assert page(table).key == keys.SUSPECT
    assert page(table.press("SUSPECT 1")).key == 5


def test_it_resumes_at_its_step_after_closing_or_switching_off(tmp_path, table):
    for number, task in enumerate(TASKS[:-1], 2):
        do(table, [task]).manager.close()
        table = Table(tmp_path, None)
        assert f"step {number} of" in page(table).heading
    assert page(table.press("OFF")) is None
    assert page(table.press("ON END")).key == keys.ACCUSE


def test_it_shows_the_way_back_after_stray_moves_on_a_real_consoles_keys(table):
    do(table, TASKS[:1])
    for name in ["END", "SUSPECT", "2", "ENTER"]:
        table.device.send(f"press {name}")
        table.settle()
    for move in ((keys.END,), (keys.SUSPECT, 1, keys.ENTER), (keys.QUESTION, 2, keys.ENTER)):
        assert page(table).keys == move
        table.console.type_keys(move)
        table.settle()
    assert page(table).box == "Men"


def test_it_asks_before_replacing_a_game_and_can_be_begun_again(tmp_path):
    table = begin(Table(tmp_path).press("3 1 ENTER SUSPECT 2 ENTER"))
    assert (table.session.status.victim, page(table)) == (19, None)
    do(table.replace_the_game(), TASKS[:3])
    assert table.session.in_progress().headline == "The lesson, after 1 turn"
    begin(table).replace_the_game()
    assert "step 1 of" in page(table).heading
    assert not table.session.notebook.marks


def test_it_is_no_win_in_the_records_and_the_next_game_is_free(tmp_path, table):
    assert isinstance(TASKS[-1], Accuse)
    do(table, TASKS).manager.close()
    table = Table(tmp_path)
    assert not list(table.manager.records)
    assert not table.manager.start_screen.is_first_start
    table.press("3 1 ENTER ACCUSE 1 5 ENTER")
    assert (page(table), len(list(table.manager.records))) == (None, 1)
