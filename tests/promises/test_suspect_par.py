"""Suspect's par: each row is a case, a level, its turns, and each request's initial and character.

Records are kept against par, so it may never change. The requests are compared as well as the
turns, because a change that alters one here alters the par of some other case.
"""

import json
from pathlib import Path

import pytest

from detective_host.games.suspect.ending import par
from detective_host.games.suspect.state.table import Answered

_LINES = Path(__file__).with_name("suspect_pars.jsonl").read_text().splitlines()
ROWS = list(map(json.loads, _LINES))


@pytest.mark.parametrize("row", ROWS, ids=lambda row: f"case {row['case']}")
def test_par_is_the_same(row):
    table = par.play(row["case"], row["level"])
    replies = [event for event in table.history if isinstance(event, Answered)]
    assert table.turns_played == row["par"]
    assert " ".join(f"{ask.value[0]}{reply.character}" for ask, reply in replies) == row["requests"]
