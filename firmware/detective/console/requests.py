"""Carries out the lines that a computer sends. The protocol is in docs/serial-protocol.md."""

from detective import __version__, keys
from detective.console.link import PROTOCOL
from detective.console.save_record import MAX_VOLUME
from detective.games import LAST_CASE_NUMBER

TYPE_CHECKING = False
if TYPE_CHECKING:
    from detective.console.interfaces import Controls


def handle(console: "Controls", request: "list[str]", now: int) -> None:
    """Anything unknown is ignored."""
    if len(request) == 1:
        _handle_word(console, request[0], now)
    elif len(request) == 2:
        verb, argument = request
        if verb == "press" and argument in keys.NAMES:
            console.press(keys.NAMES.index(argument), now)
        elif verb == "hold" and argument in keys.NAMES:
            console.hold(keys.NAMES.index(argument), now)
        elif argument.isdigit():
            _set(console, verb, int(argument), now)


def _handle_word(console: "Controls", word: str, now: int) -> None:
    link, settings = console.link, console.settings
    if word == "hello":
        link.has_listener = True
        link.send("hello", PROTOCOL, __version__, console.board.name)
        console.report_everything()
    elif word == "bye":
        link.has_listener = console.in_key_test = False
    elif word == "awake":
        console.keep_awake(now)
    elif word == "keep":
        console.keep_game(now)
    elif word == "keytest":
        console.in_key_test = True
    elif word == "speaker":
        is_fitted = console.board.speaker is not None
        link.send("speaker", int(is_fitted), settings.volume, int(settings.reads_aloud))
    elif word == "battery":
        battery = console.board.battery()
        link.send("battery", int(battery is not None), battery.millivolts() if battery else 0)
    elif word == "clips":
        _report_clips(console)


def _report_clips(console: "Controls") -> None:
    announcer = console.load_announcer()
    if announcer:
        for entry in console.games:
            console.link.send("clips", entry.name, announcer.check(entry))
    console.link.send("clips", "end")


def _set(console: "Controls", name: str, number: int, now: int) -> None:
    if name == "case" and number <= LAST_CASE_NUMBER:
        console.override_case(number or None)
    elif name == "volume" and 1 <= number <= MAX_VOLUME:
        console.settings.volume = number
        console.save_soon(now)
    elif name == "aloud" and number <= 1:
        console.settings.reads_aloud = bool(number)
        console.save_soon(now)
