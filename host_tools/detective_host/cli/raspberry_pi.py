"""Plays on parts wired to this Raspberry Pi's own pins, and prints what the console says.

Tones stay on the piezo. Speech goes through the Pi's own sound output, if it has one.
"""

import signal
from contextlib import closing

from adafruit_platformdetect import Detector

from detective import appliance
from detective.console.console import Console
from detective.drivers import speaker as firmware_speaker
from detective.drivers.adpcm import Decoder
from detective.drivers.adpcm_voice import AdpcmVoice
from detective_host.devices.reports import Fault, Mended, Said, parse_reports
from detective_host.devices.virtual.amplifier import VirtualAmplifier, pack_opener
from detective_host.devices.virtual.ports import VirtualSerial
from detective_host.games import GAMES
from detective_host.session.console.captions import Captions
from detective_host.session.game import Game, keys_to_resume
from detective_host.session.storage.folder import open_store
from detective_host.session.storage.released_files import CONSOLE, parse_console
from detective_host.session.storage.store import Store
from detective_host.support import stop_signals
from detective_host.support.errors import UserError
from detective_host.support.folders import data_folder
from detective_host.ui.sound.speaker import Speaker
from detective_host.voice.shipped import pack_bytes


class _Storage:
    """The console's own, as a Pico has. No screen follows its games, so they have no logs."""

    def __init__(self, store: Store) -> None:
        self._store = store

    def read(self) -> list[bytes]:
        return [self._store.load(CONSOLE, _whole_record) or b""]

    def write(self, record: bytes) -> None:
        self._store.save(CONSOLE, record)
        self._store.flush()
        self._store.notify(self._store.problem)


def _whole_record(record: bytes) -> bytes:
    parse_console(record)
    return record


def play_on_pins(game: Game, case_number: int | None) -> None:
    """Until Ctrl-C, which saves the game."""
    if not _is_raspberry_pi():
        raise UserError(
            "--board blinka needs a Raspberry Pi's pins, and this computer is not one. "
            "Leave it out to play in a window."
        )
    no_speech = "There is no sound device, so the console plays tones and does not talk."
    with closing(Speaker(lambda _: print(no_speech))) as output, open_store(data_folder()) as store:
        _play(game, case_number, store, output)


def _play(game: Game, case_number: int | None, store: Store, output: Speaker) -> None:
    serial = VirtualSerial()
    try:
        from detective.boards import blinka

        amplifier = VirtualAmplifier(blinka.now)
        speaker = firmware_speaker.Speaker(
            lambda _: AdpcmVoice(amplifier, Decoder()), open_pack=pack_opener(pack_bytes)
        )
        board = blinka.open_board(_Storage(store), serial, speaker if output.is_open else None)
    except Exception as error:  # Each of Blinka's back ends has exceptions of its own.
        raise UserError(
            f"Blinka cannot use the pins: {' '.join(str(error).split())}\n"
            "Enable I2C in raspi-config, join the groups gpio and i2c, and close other programs "
            "that use the pins."
        ) from error

    class ReportingConsole(Console):
        """Prints and speaks after every tick. On a slow Pi the loop may never get to sleep."""

        def tick(self, now: int) -> int:
            due_in = super().tick(now)
            for text in (*_sentences(serial.take_lines()), *store.notices):
                print(text, flush=True)
            store.notices.clear()
            output.play([], blinka.now(), amplifier.take_played())
            return due_in

    print("Playing on the pins. Ctrl-C saves the game and ends.", flush=True)
    console = ReportingConsole(board)
    serial.feed(b"hello\n")
    console.tick(blinka.now())
    saved = [each.save_id for each in console.record.games]
    opening = game.keys_to_start(case_number)
    if game.entry.save_id in saved and not case_number:
        opening = keys_to_resume(saved.index(game.entry.save_id))
    for key in opening:
        console.press(key, blinka.now())
    try:
        # The digits, and a note from hardware PWM, would outlast a process that simply died.
        with stop_signals.sent_to(lambda number: signal.default_int_handler(number, None)):
            appliance.run_loop(console, board, blinka.now, blinka.sleep)
    except KeyboardInterrupt:
        for notice in store.notices:
            print(notice)


def _is_raspberry_pi() -> bool:
    return bool(Detector().board.any_raspberry_pi)


def _sentences(lines: list[str]) -> list[str]:
    sentences = []
    for report in parse_reports(lines):
        match report:
            case Said():
                sentences.append(Captions(GAMES).sentence(report))
            case Fault("display", address):
                sentences.append(f"No display answers at I2C address {address}. Check its wires.")
            case Mended("display"):
                sentences.append("The display is back.")
    return sentences
