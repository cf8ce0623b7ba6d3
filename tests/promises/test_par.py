"""Par as released: rows of `detective solve --json` from release 1.0.0, each with its level.

Records are kept against par, so it may never change. The moves are compared as well as the turns,
because a change that alters one move here alters the par of some other case.
"""

import json
from pathlib import Path

import pytest

from detective import keys
from detective_host.games.electronic_detective.cases import par
from detective_host.games.electronic_detective.deduction.evidence import Alibi, Answer, Evidence
from detective_host.games.electronic_detective.deduction.knowledge import Knowledge
from detective_host.games.electronic_detective.deduction.planner import Planner

ROWS = list(map(json.loads, Path(__file__).with_name("pars.jsonl").read_text().splitlines()))

# Two weights seldom or never decide a move in the solver's own games. In these positions they do.
# Each is a victim, a scene, alibis, answers, and the suspect that 1.0.0 picks at each level.
POSITIONS = {
    "the murderer's sex": (
        19,
        6,
        [(7, 0, 0, 2, 0, 0), (6, 0, 4, 4, 0, 0)],
        [(7, 14, 0), (6, 6, 2)],
        [17, 2, 2],
    ),
    "an unheard alibi": (
        1,
        1,
        [(12, 0, 3, 0, 6, 0), (5, 0, 5, 0, 8, 0), (15, 2, 0, 0, 9, 20), (3, 0, 0, 0, 18, 19)],
        [(12, 2, 0), (5, 14, 2), (15, 11, 0), (3, 13, 2)],
        [4, 3, 20],
    ),
}


@pytest.mark.parametrize("weight", POSITIONS)
def test_the_planner_picks_the_same_suspect(weight):
    victim, scene, alibis, answers, picked = POSITIONS[weight]
    heard = tuple(map(Alibi._make, alibis)), tuple(map(Answer._make, answers))
    planner = Planner(Knowledge(Evidence(victim, scene, *heard)))
    assert [planner.best_suspect(level) for level in (1, 2, 3)] == picked


@pytest.mark.parametrize("row", ROWS, ids=lambda row: f"case {row['case']}, level {row['level']}")
def test_par_is_the_same(row):
    solved = par.solve(row["case"], row["level"])
    assert (solved.turns, solved.accused) == (row["turns"], row["accused"])
    assert [keys.NAMES[key] for key in solved.keys] == row["keys"].split()
