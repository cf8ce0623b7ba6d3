"""Text in every promised encoding, and the limit on nesting."""

import pytest

from detective_host.support.errors import UserError
from detective_host.support.files import decode_text, parse_json, read_json

LIMIT = 1 << 20


UNICODE = ["utf-8", "utf-16-le", "utf-16-be", "utf-32-le", "utf-32-be"]
TEXTS = ["ON\n", "ON 1 2 ENTER", "ON # 1+2-3", "ON # <b>&amp; \U0001f600\r"]


@pytest.mark.parametrize("encoding", UNICODE)
@pytest.mark.parametrize("text", ["", "ON", "{}", *TEXTS])
def test_text_with_a_byte_order_mark_is_decoded_without_a_warning(caplog, text, encoding):
    assert decode_text(f"\ufeff{text}".encode(encoding), "It") == text
    assert not caplog.records


@pytest.mark.parametrize("encoding", UNICODE)
@pytest.mark.parametrize("text", ["", *TEXTS])
def test_text_without_one_is_too(caplog, text, encoding):
    assert decode_text(text.encode(encoding), "It") == text
    assert not caplog.records


@pytest.mark.parametrize("encoding", [each for each in UNICODE if each != "utf-16-le"])
@pytest.mark.parametrize("text", ["ON", "{}"])
def test_two_characters_are_enough_unless_they_are_chinese_read_backwards(text, encoding):
    assert decode_text(text.encode(encoding), "It") == text


def test_what_is_not_text_is_refused():
    with pytest.raises(UserError, match="It is not text"):
        decode_text(bytes(range(256)) * 9 + b"\xff", "It")


@pytest.mark.parametrize("mark", ["", "\ufeff"])
@pytest.mark.parametrize("encoding", UNICODE)
def test_stored_json_is_read_exactly_however_short(encoding, mark):
    assert parse_json(f"{mark}{{}}".encode(encoding), "It") == {}
    assert parse_json(f'{mark}"Zoë"'.encode(encoding), "It") == "Zoë"


@pytest.mark.parametrize(("text", "cause"), [("\ufeff[1]", "BOM"), ("[1]\r\n\x1a", "line 2")])
def test_a_second_byte_order_mark_or_ctrl_z_is_pointed_out(tmp_path, text, cause):
    path = tmp_path / "file.json"
    path.write_text(text, encoding="utf-8-sig", newline="")
    with pytest.raises(UserError, match=cause):
        read_json(path, LIMIT)


@pytest.mark.parametrize(("opening", "closing"), [("[", "]"), ('{"a": ', "}")])
def test_json_may_be_nested_16_deep_and_no_more(tmp_path, opening, closing):
    path = tmp_path / "file.json"
    path.write_text(opening * 16 + '"[[["' + closing * 16)
    assert read_json(path, LIMIT)
    for depth in (17, 100_000):
        path.write_text(opening * depth + "1" + closing * depth)
        with pytest.raises(UserError, match="nested over 16 deep"):
            read_json(path, LIMIT)
