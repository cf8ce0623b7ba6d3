import pytest
from hypothesis import given
from hypothesis import strategies as st

from detective import keys
from detective_host.devices.reports import Done, parse_reports
from detective_host.session.console.key_script import Press, parse_script
from detective_host.support.errors import UserError
from detective_host.support.files import decode_text


def names(script):
    return " ".join(keys.NAMES[press.key] for press in parse_script(script))


@pytest.mark.parametrize(
    "script",
    [
        "ON 1 2 QUESTION END ACCUSE",
        "on,12,\tQuestion\r\nend # ENTER, not pressed\r\n\r\naccuse",
        "ON 12 PRIVATE QUESTION END TURN I ACCUSE",
        "ON 12 private\nquestion end  turn i\u00a0accuse",
        "ON 12 PRIVATE_QUESTION END-TURN I_ACCUSE",
        "ON\r12#comment\rQUESTION,,END,ACCUSE,",
    ],
)
def test_every_spelling_gives_the_same_keys(script):
    assert names(script) == "ON 1 2 QUESTION END ACCUSE"


@pytest.mark.parametrize("mark", ["", "\ufeff"])
@pytest.mark.parametrize("encoding", ["utf-8", "utf-16-le", "utf-16-be", "utf-32-le", "utf-32-be"])
@pytest.mark.parametrize("text", ["1", "ON # \u00e9\r\n", "#\u4e00\nON"])
def test_every_unicode_encoding_gives_the_same_text(text, encoding, mark):
    assert decode_text((mark + text).encode(encoding), "It") == text


@pytest.mark.parametrize("comment", ["é", "café", "für später", "Zoë’s “game” – 5 €"])
@pytest.mark.parametrize("line_end", ["\n", "\r\n"])
def test_a_windows_1252_script_gives_the_same_keys(comment, line_end):
    script = f"ON 1 2 ENTER # {comment}{line_end}SUSPECT 7 ENTER{line_end}"
    assert names(decode_text(script.encode("cp1252"), "It")) == "ON 1 2 ENTER SUSPECT 7 ENTER"


def test_only_a_line_end_ends_a_comment():
    assert parse_script("ON # wait\x85 OFF\x0c OFF\r1") == parse_script("ON 1")


def test_a_megabyte_of_accents_does_not_stall():
    """Normalised as one run, these would take a quarter of an hour."""
    assert names("\uff2f\uff2e #" + "\u0301" * 250_000 + "\u0316" * 250_000) == "ON"


def test_hold_applies_to_the_next_key_alone():
    assert parse_script("hold I ACCUSE 1") == [Press(keys.ACCUSE, is_long=True), Press(1)]


@pytest.mark.parametrize(
    ("script", "message"),
    [
        ("ON acuse", "Did you mean ACCUSE"),
        ("endturn", "Did you mean END TURN"),
        ("PRIVATE", "Did you mean PRIVATE QUESTION"),
        ("1.5", "no key called '1.5'"),
        ("\x1b[31m", r"no key called '\\x1b"),
        ("ON HOLD", "HOLD needs a key"),
    ],
)
def test_a_misspelt_key_is_named(script, message):
    with pytest.raises(UserError, match=message):
        parse_script(script)


@given(st.binary() | st.text("ONED TUR01,#\n").map(str.encode))
def test_any_bytes_are_keys_or_a_two_line_refusal(data):
    try:
        result = names(decode_text(data, "It"))
    except UserError as error:
        message = str(error)
    else:
        message = ""
        assert names(result) == result
    assert len(message.splitlines()) <= 2


WORDS = ["key", "show", "state", "say", "hello", "fault", "prompt", "1", "-1", "x", "0" * 14, "é"]


@given(st.lists(st.sampled_from(WORDS), max_size=5).map(" ".join) | st.text())
def test_a_garbled_report_does_not_hide_the_next(line):
    assert parse_reports([line, "done"])[-1] == Done()
