"""`detective run`"""

import json
import sys
from contextlib import ExitStack, closing
from pathlib import Path
from typing import Annotated

import typer

from detective_host.cli.case_numbers import CaseOption
from detective_host.devices.device import Device
from detective_host.games import GAMES
from detective_host.session.console import key_script
from detective_host.support import files
from detective_host.support.errors import UserError

_STDIN = 0


def run(
    script: Annotated[
        list[str],
        typer.Argument(
            metavar="KEYS...",
            help="0-9, ON, OFF, SUSPECT, QUESTION, ACCUSE, ENTER, END; or - for standard input.",
        ),
    ],
    case_number: CaseOption = None,
    case_file: Annotated[
        Path | None, typer.Option(metavar="FILE", help="Play the case in this JSON file.")
    ] = None,
    image: Annotated[
        Path | None, typer.Option(metavar="UF2", help="Run this image on an emulated Pico.")
    ] = None,
    as_json: Annotated[bool, typer.Option("--json", help="One JSON object a press.")] = False,
    wav: Annotated[
        Path | None, typer.Option(metavar="FILE", help="Record the sound in this file.")
    ] = None,
    speaker: Annotated[
        bool, typer.Option("--speaker", help="Fit a speaker, and let each sentence finish.")
    ] = False,
) -> None:
    """Press keys on a virtual clock, and print a transcript. The console starts switched off."""
    from detective_host.cli.recording import recording
    from detective_host.session.console.transcript import Operator

    if case_file and (case_number or image):
        other = "--case" if case_number else "--image"
        raise UserError(f"--case-file and {other} cannot go together. Leave one out.")
    if wav:
        files.refuse_to_overwrite(wav, case_file, image, _STDIN if "-" in script else None)
    presses = key_script.parse_script("\n".join(map(_expand, script)))
    if not presses:
        raise UserError("The script has no keys in it. Begin with ON.")

    output_error = None
    with ExitStack() as stack:
        device = stack.enter_context(closing(_open_device(case_number, case_file, image, speaker)))
        record = stack.enter_context(recording(wav, device))
        operator = Operator(device, GAMES)
        for press in presses:
            outcome = operator.press(press)
            record()
            try:
                print(json.dumps(outcome.as_json()) if as_json else outcome.as_text())
            except OSError as error:
                output_error = error
                if not wav:  # A recording is still wanted when the transcript's reader has gone.
                    break
    if output_error:
        raise output_error


def _expand(argument: str) -> str:
    if argument != "-":
        return argument
    if sys.stdin is None:
        raise UserError("Standard input is closed. Give the keys as arguments instead of -.")
    name = "The key script"
    return files.decode_text(
        files.read_limited(sys.stdin.buffer, name, key_script.SIZE_LIMIT), name
    )


def _open_device(
    case_number: int | None, case_file: Path | None, image: Path | None, speaker: bool
) -> Device:
    if case_file:
        from detective_host.games.electronic_detective.cases import commands

        return commands.console_for_file(case_file, speaker)
    if image:
        from detective_host.devices.emulator.console import EmulatedConsole

        return EmulatedConsole.from_image(image, case_number, speaker=speaker)

    from detective_host.devices.virtual.console import VirtualConsole
    from detective_host.voice.shipped import pack_bytes

    return VirtualConsole(case_number=case_number, speaker=speaker, clips=pack_bytes)
