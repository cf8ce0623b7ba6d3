"""Games recorded from the 1979 program, replayed through the key matrix and the virtual chip.

firmware/docs/fidelity.md says where the recordings go, and in what form.
"""

import json
import os
from pathlib import Path

import pytest

from detective_host.games.electronic_detective.cases.case_file import case_from_json
from detective_host.games.electronic_detective.cases.fixed_case import console_with_case
from support.bench import Bench

FOLDER = Path(__file__).parents[3] / "shared" / "recordings"
RECORDINGS = sorted(FOLDER.glob("*.json"))
ARE_REQUIRED = os.environ.get("DETECTIVE_REQUIRE_RECORDINGS") == "1"

# Stated apart from the firmware's table, so that a wrong pattern there cannot cancel out.
SEGMENTS = dict(
    zip(" 012345b789ACdEFNU", bytes.fromhex("003f065b4f666d7c077f6f77395e7971373e"), strict=True)
)


def displays_of(recording):
    yield "ON 3 1 ENTER", recording["crime_display"]
    for suspect, interview in recording["interviews"].items():
        yield f"END SUSPECT {suspect} ENTER", interview["alibi"]
        for question, answer in interview.get("answers", {}).items():
            yield f"END SUSPECT {suspect} ENTER QUESTION {question} ENTER", answer


@pytest.mark.skipif(not (RECORDINGS or ARE_REQUIRED), reason=f"no recordings in {FOLDER}")
@pytest.mark.parametrize("path", RECORDINGS or [None], ids=lambda path: path and path.stem)
def test_every_display_matches_the_original(path):
    assert path, f"the recordings are required, and {FOLDER} has no JSON file"
    recording = json.loads(path.read_text())
    bench = Bench(console_with_case(case_from_json(recording["case"], path.name)))
    displays = list(displays_of(recording))
    assert len(displays) == 135
    for script, display in displays:
        assert list(bench.press(script).segments) == [SEGMENTS[glyph] for glyph in display], script
