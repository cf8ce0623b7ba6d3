"""What has been released. Every later release must pass these as they stand.

Suspect's cases are frozen in tests/firmware/suspect/transcripts.
"""

import json
from pathlib import Path

import pytest

from detective.games.electronic_detective.dealer import deal
from detective_host.devices.virtual.ports import RamStorage
from detective_host.games.electronic_detective.cases.case_file import case_as_json, case_from_json
from support.bench import Bench, transcripts_in

FOLDER = Path(__file__).parent
CASES = [json.loads(line) for line in (FOLDER / "cases.jsonl").read_text().splitlines()]
TRANSCRIPTS = transcripts_in(FOLDER)

# Brightness 3, sound off, a remote call half dialled in Suspect's case 1979, and before that
# case 9,999,999 at level 2, with the first of three detectives out and the second in mid-turn.
SAVE_IN_FORMAT_1 = "01030102bb070009190200000033020006017f9698070203020107010001b91db7"


@pytest.mark.parametrize("case", CASES, ids=lambda case: case["case"])
def test_a_case_number_is_the_same_case(case):
    assert {"case": case["case"]} | case_as_json(deal(case["case"])) == case
    assert case_from_json(case, "the case file").number == case["case"]


@pytest.mark.parametrize("title", TRANSCRIPTS)
def test_a_case_plays_the_same(title):
    Bench().check(TRANSCRIPTS[title])


def test_a_save_in_format_1_opens_whole():
    storage = RamStorage()
    storage.write(bytes.fromhex(SAVE_IN_FORMAT_1))
    bench = Bench(storage=storage)
    bench.check("""
        ON                 [     0N.]
        END                [CALL __]
        11                 [11 no  ]
        ON 0 END           [ 9d    ]
        QUESTION 5 ENTER   [  F    ]
        QUESTION 12 ENTER  [  ENd  ]
    """)
    assert [bench.press("END").says[6:17] for _ in range(2)] == ["detective 3", "detective 2"]
    assert bench.console.bus.chips[0x70].duty == 5
