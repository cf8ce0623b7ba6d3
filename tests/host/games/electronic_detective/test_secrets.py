"""Two games that differ only in one seat's secrets give equal screens to everybody else."""

import pytest

from detective_host.session.screen.phases import Phase
from detective_host.session.set_up import Strength
from support.detective_table import ASK_SEX, CASE, seated

# It has case 7's crime, and 2 has the same alibi. His answers and the murderer are not the same.
TWIN = 2062


def every_page(table):
    """With nothing pointed at, and with a suspect, and after each key that asks for something."""
    screens = [table.screen]
    for tab in table.screen.tabs:
        screens.append(table.tap(tab.name).screen)
        table.controls.point("suspect 12")
        screens.append(table.screen)
    return [*screens, *(table.key(name).screen for name in "ctu")]


def every_frame(table, ms):
    return [table.wait(50).screen for _ in range(0, ms, 50)]


def keep_secrets(table, question=2, marks=(), note="", keys=""):
    """Ann's first turn."""
    table.peek().press(f"SUSPECT 2 ENTER QUESTION {question} ENTER").tap("Sheet 1–2", *marks)
    return table.write(note).key(*keys).tap("Suspects", "Hide").wait(1000)


def seen_by_the_others(table):
    """Screens by phase, from the end of Ann's turn until Bo, who accuses, has seen the verdict."""
    screens = [table.press("END").screen, table.wait(1000).screen, *every_page(table.sit())]
    screens += every_page(table.peek())
    table.press("ACCUSE 1").key("enter")
    return [*screens, *every_page(table), *every_frame(table, 8000)]


@pytest.mark.parametrize(
    ("case", "secrets"),
    [
        (TWIN, {}),
        (CASE, {"question": 3}),
        (CASE, {"marks": ("Men", "cleared 12", "odd", "Even")}),
        (CASE, {"note": "a woman"}),
        (CASE, {"keys": "t"}),
        (CASE, {"keys": "dd"}),
    ],
)
def test_answers_marks_notes_and_help_change_no_other_screen(case, secrets):
    plain = keep_secrets(seated("Ann", "Bo", "Cy"))
    other = keep_secrets(seated("Ann", "Bo", "Cy", case=case), **secrets)
    assert plain.state != other.state
    if "question" not in secrets:  # In her own turn, everybody sees what she has asked.
        assert every_page(plain) == every_page(other)
    screens = seen_by_the_others(plain)
    assert screens == seen_by_the_others(other)
    phases = {Phase.HANDING_OVER, Phase.OPEN, Phase.PEEKING, Phase.VERDICT}
    assert {screen.phase for screen in screens} == phases


def test_no_frame_tells_whom_another_accuses():
    def seen(accused):
        table = seated("Ann", "Bo", "Cy").wait(1000).tap("Accuse…")
        screens = [table.key(digit).screen for digit in accused]
        screens += [*every_page(table), table.key("enter").screen, *every_frame(table, 8000)]
        return [*screens, *every_page(table.sit().peek())]

    assert seen("12") == seen("04")


@pytest.mark.parametrize("people", [1, 2])
@pytest.mark.parametrize("is_hurried", [False, True])
def test_no_frame_tells_what_a_rival_asks_or_is_told(people, is_hurried):
    def seen(case):
        table = seated(Strength.CHIEF, *[""] * people, level=3, case=case)
        screens = [table.screen for _ in table.key(*["space"] * is_hurried).watch_rivals(20)]
        return table.state.evidence(1).answers, [*screens, *every_page(table)]

    (answers, screens), (other_answers, other_screens) = seen(CASE), seen(TWIN)
    assert answers != other_answers
    assert screens == other_screens


def test_marks_notes_and_a_false_accusation_stay_secret_after_the_verdict():
    def seen(accused, **secrets):
        table = keep_secrets(seated("Ann", "Bo", "Cy"), **secrets).press("END")
        for turn in ("END", "END", f"ACCUSE {accused} ENTER", "ACCUSE 15 ENTER"):
            table.sit().press(turn)
        screens = [table.wait(1000).tap(page).screen for page in ("The proof", "How par did it")]
        screens += every_page(table)
        return [*screens, *every_page(table.tap("Sheet 1–2", "I am Bo"))]

    assert seen(12) == seen(4, marks=("Men", "cleared 12"), note="a woman")


def test_the_comparison_sees_a_secret_that_is_shown():
    one, other = (seated("Ann", "Bo", case=case).press(ASK_SEX) for case in (CASE, TWIN))
    assert every_page(one.peek()) != every_page(other.peek())
