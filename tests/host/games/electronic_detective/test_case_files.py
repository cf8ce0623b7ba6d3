import copy
import json
from contextlib import suppress

import pytest
from hypothesis import given
from hypothesis import strategies as st

from detective_host.games.electronic_detective.cases.case_file import (
    SIZE_LIMIT,
    case_as_json,
    case_from_json,
    read_case,
)
from detective_host.support.errors import UserError
from support.example_case import EXAMPLE_CASE

CLEAN = json.dumps(EXAMPLE_CASE, indent=2)
FIELDS = [
    *("victim", "scene", "murderer", "weapon", "guns", "guns/.38", "places", "places/A"),
    *("places/B/side", "places/B/suspects", "case"),
]


def changed(**changes):
    case = copy.deepcopy(EXAMPLE_CASE)
    for path, value in changes.items():
        *parents, field = path.split("/")
        holder = case
        for parent in parents:
            holder = holder[parent]
        holder[field] = value
    return case


@pytest.mark.parametrize(
    "saved",
    [
        CLEAN.encode("utf-8-sig"),
        CLEAN.encode("utf-16"),
        CLEAN.encode("utf-16-le"),
        CLEAN.encode("utf-16-be"),
        CLEAN.encode("utf-32"),
        CLEAN.replace("\n", "\r\n").replace("  ", "\t").encode(),
        CLEAN.upper().encode(),
        CLEAN.lower().encode(),
        CLEAN.replace("16", '" 16"').replace('".45",', "0.45,").encode(),
        CLEAN.replace('".38"', '"38"').replace('".45",', "45,").encode(),
        CLEAN.replace("{", '{"note": "café [[[", ', 1).encode("cp1252"),
    ],
    ids=lambda saved: "",
)
def test_a_file_as_people_save_it_is_the_same_case(tmp_path, saved):
    path = tmp_path / "mon dossier é.json"
    path.write_bytes(saved)
    assert case_as_json(read_case(path)) == EXAMPLE_CASE


@pytest.mark.parametrize(
    ("changes", "rule"),
    [
        ({"murderer": 16}, "the murderer cannot be the victim"),
        ({"murderer": 7}, "the murderer cannot be where a gun is"),
        ({"guns/.38": "B"}, "the two guns must be at different places"),
        ({"guns/.38": "A"}, "no gun can be at the scene"),
        ({"scene": "D"}, "the scene must be empty"),
        ({"places/F/suspects": [1, 10, 15, 16]}, "the victim cannot be among the suspects"),
        ({"places/F/suspects": [1, 10]}, "15 is missing"),
        ({"places/F/suspects": [1, 10, 15, 20]}, "20 is listed more than once"),
        ({"places/F/suspects": [1, 10], "places/B/suspects": [2, 7, 11, 15, 20]}, "11 and 15"),
        ({"places/A/side": "west"}, "A and D share West Side, Downtown"),
        ({"victim": 21}, "one of 1 to 20, not 21"),
        ({"victim": True}, "one of 1 to 20, not true"),
        ({"weapon": "rope"}, ".38 or .45"),
        ({"places/B/area": "suburbs"}, "Uptown or Midtown or Downtown"),
        ({"places/G": {}}, "A to F"),
        ({"guns": {}}, '".38" is missing'),
    ],
)
def test_an_illegal_case_is_refused_by_the_rule_that_it_breaks(changes, rule):
    with pytest.raises(UserError, match=rule):
        case_from_json(changed(**changes), "the file")


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "is empty"),
        (CLEAN[:-9], "not valid JSON"),
        (CLEAN.replace("{", '{"victim": 3,', 1), "given twice"),
        ("[" * 100_000, "nested over 16"),
        ('"\\' * 100_000, "not valid JSON"),
        ("9" * 100_000, "not valid JSON"),
        (" " * (SIZE_LIMIT + 1), "256 KB"),
    ],
    ids=lambda text: text[:12],
)
def test_a_broken_file_is_refused(tmp_path, text, cause):
    path = tmp_path / "case.json"
    path.write_text(text)
    with pytest.raises(UserError, match=cause):
        read_case(path)


def test_an_edited_case_loses_its_number():
    assert case_from_json(changed(case=1), "the file").number == 0


JSON = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text(),
    lambda inner: st.lists(inner) | st.dictionaries(st.text(), inner),
    max_leaves=5,
)


@given(st.sampled_from(FIELDS), JSON)
def test_any_value_in_any_field_is_a_case_or_a_plain_refusal(field, value):
    with suppress(UserError):
        case = case_from_json(changed(**{field: value}), "the file")
        assert case_as_json(case)["places"] == EXAMPLE_CASE["places"]


@given(st.integers(0, len(CLEAN)), st.binary(max_size=8))
def test_any_bytes_are_a_case_or_a_plain_refusal(tmp_path, offset, damage):
    path = tmp_path / "case.json"
    path.write_bytes(CLEAN[:offset].encode() + damage + CLEAN[offset:].encode())
    with suppress(UserError):
        assert case_as_json(read_case(path)) == EXAMPLE_CASE
