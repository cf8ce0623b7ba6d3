"""The command line's contract."""

import json
import signal
import subprocess
import sys

import pytest

from support.command import COMMAND, detective, json_lines, refusal
from support.example_case import EXAMPLE_CASE


@pytest.fixture
def case_file(tmp_path):
    path = tmp_path / "affaire à suivre.json"
    path.write_text(json.dumps(EXAMPLE_CASE))
    return path


def test_run_prints_one_line_a_press(case_file):
    lines = json_lines("run", "--case-file", case_file, "on,12", "Enter")
    assert [line["key"] for line in lines] == ["ON", "1", "2", "ENTER"]
    assert lines[1]["says"] == ""
    assert lines[-1] == {
        "key": "ENTER",
        "display": "1bA    ",
        "segments": [6, 124, 119, 0, 0, 0, 0],
        "flashing": False,
        "sounds": ["shots", "dirge"],
        "says": "Joan Fineflugle (16) was found at the Art Show.",
    }


def test_a_case_file_holds_for_every_game_and_can_be_resumed(case_file):
    script = "ON 11 ENTER SUSPECT 7 ENTER OFF ON END END ACCUSE 5 ENTER ON 11 ENTER"
    displays = [line["display"] for line in json_lines("run", "--case-file", case_file, script)]
    assert displays.count("1bA    ") == 3
    assert " 54E5  " in displays


def test_run_reads_standard_input_as_windows_writes_it():
    script = "ON\t# switch on\r\n1 1 ENTER\r\nEND TURN\r\n".encode("utf-16")
    assert json_lines("run", "--case", 7, "-", stdin=script) == json_lines(
        "run", "--case", 7, "ON 11 ENTER END"
    )


def test_run_leaves_the_users_saved_game_alone(data_folder):
    lines = json_lines("run", "ON 11 ENTER SUSPECT 1 ENTER OFF")
    assert lines[-1]["display"] == " " * 7
    assert not data_folder.exists()


def test_a_printed_case_is_a_case_file_for_the_same_game(tmp_path):
    cases = json_lines("case", "41-43")
    assert [case["case"] for case in cases] == [41, 42, 43]
    path = tmp_path / "42.json"
    path.write_text(json.dumps(cases[1]))
    script = f"ON 11 ENTER SUSPECT 3 ENTER END ACCUSE {cases[1]['murderer']} ENTER ACCUSE"
    transcript = json_lines("run", "--case-file", path, script)
    assert transcript == json_lines("run", "--case", 42, script)
    assert (transcript[-2]["sounds"], transcript[-1]["display"]) == (["siren"], "     42")


def test_the_plain_forms_are_for_people():
    assert "Case 1: Sing Wong (20) shot Piper Perez (13)" in detective("case", 1).stdout
    assert (
        "ENTER    [13A    ] (shots, dirge)" in detective("run", "--case", 1, "ON 11 ENTER").stdout
    )


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["run", "ON", "SUSPCT"], "Did you mean SUSPECT?"),
        (["run"], "KEYS"),
        (["run", "-"], "no keys"),
        (["run", "--case", "0", "ON"], "1 to 9,999,999"),
        (["run", "--case", "10000000", "ON"], "1 to 9,999,999"),
        (["run", "--case", "1", "--case-file", "x", "ON"], "cannot go together"),
        (["run", "--image", "x", "--case-file", "x", "ON"], "cannot go together"),
        (["run", "--case-file", "absent.json", "ON"], "absent.json"),
        (["run", "--wav", "absent/x.wav", "ON"], "Cannot write"),
        (["case", "-5"], "1 to 9,999,999"),
        (["case", "1-x"], "1 to 9,999,999"),
        (["case", "9-3"], "backwards"),
        (["play", "--case", "0"], "1 to 9,999,999"),
        (["play", "--game", "chess"], "electronic-detective"),
        (["dance"], "dance"),
    ],
)
def test_a_mistake_gets_its_cause_and_status_2(arguments, cause):
    assert cause in refusal(*arguments)


def endless_output():
    process = subprocess.Popen(
        [*COMMAND, "case", "1-9999999"], stdout=subprocess.PIPE, stderr=subprocess.PIPE
    )
    process.stdout.readline()
    return process


def test_a_closed_pipe_is_quiet():
    with endless_output() as process:
        process.stdout.close()
        assert (process.stderr.read(), process.wait()) == (b"", 0)


@pytest.mark.slow
def test_a_closed_pipe_does_not_cost_the_recording(tmp_path):
    script = ["ON", "1" * 2000, "ON"]
    whole, piped = tmp_path / "whole.wav", tmp_path / ("long name " * 24 + ".wav")
    detective("run", "--wav", whole, *script)
    command = [*COMMAND, "run", "--wav", piped, *script]
    with subprocess.Popen(command, stdout=subprocess.PIPE) as process:
        process.stdout.close()
    assert process.returncode == 0
    assert piped.read_bytes() == whole.read_bytes()


@pytest.mark.skipif(sys.platform != "linux", reason="needs a shell and /dev/full")
@pytest.mark.parametrize(
    ("ending", "status"), [("ON >&-", 0), ("x 2>&-", 2), ("x 2>/dev/full", 2), ("- <&- 2>&-", 2)]
)
def test_a_useless_stream_changes_no_status(ending, status):
    done = subprocess.run(
        ["/bin/sh", "-c", f'"$@" run {ending}', "sh", *COMMAND], capture_output=True
    )
    assert (done.returncode, done.stdout, done.stderr) == (status, b"", b"")


@pytest.mark.parametrize(
    "module", ["typer", "detective", "detective_host.session.console.transcript"]
)
def test_ctrl_c_during_an_import_is_one_plain_word(module):
    program = f"""
import sys
def interrupt(event, arguments):
    if event == "import" and arguments[0] == "{module}":
        raise KeyboardInterrupt
sys.addaudithook(interrupt)
import detective_host.__main__
"""
    done = subprocess.run([sys.executable, "-c", program, "run", "ON"], capture_output=True)
    assert (done.stderr.strip(), done.returncode) == (b"Interrupted.", 130)


def test_a_file_of_several_cases_is_told_to_keep_one(case_file):
    case_file.write_text(detective("case", "1-2", "--json").stdout)
    assert "one document to a file" in refusal("run", "--case-file", case_file, "ON")


@pytest.mark.skipif(sys.platform == "win32", reason="Windows has no signal for Ctrl-C")
def test_ctrl_c_is_one_plain_word():
    with endless_output() as process:
        process.send_signal(signal.SIGINT)
        assert (process.communicate()[1], process.returncode) == (b"Interrupted.\n", 130)


@pytest.mark.skipif(sys.platform != "linux", reason="needs /dev/full")
def test_a_full_disk_under_the_output_is_named():
    with open("/dev/full", "wb") as full:
        done = subprocess.run([*COMMAND, "case", "1"], stdout=full, stderr=subprocess.PIPE)
    assert (done.returncode, done.stderr) == (
        2,
        b"Cannot use the output: no space left on device.\n",
    )


def test_help_is_whole_and_gives_no_flag_a_value():
    commands = detective("--help").stdout.partition("Commands:")[2]
    assert "doctor" in commands
    assert "..." not in commands
    assert "<bool>" not in detective("run", "--help").stdout
