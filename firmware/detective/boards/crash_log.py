"""The traceback of the last crash, kept through a power cut for `detective doctor` to read."""

import io
import sys

from detective import __version__

TYPE_CHECKING = False
if TYPE_CHECKING:
    from detective.interfaces import Storage

_IS_CIRCUITPYTHON = sys.implementation.name == "circuitpython"
_HEADING = b"Crash in version "
_LONGEST_TRACEBACK = 960


def last_crash() -> str:
    """Empty if there has been none."""
    record = _stored(_storage())
    if not record.startswith(_HEADING):
        return ""  # Another program's data.
    return "".join([chr(byte) for byte in record if byte < 0x80])


def keep(error: BaseException) -> None:
    """Store the traceback, unless it is there already, to spare the flash."""
    traceback = _traceback(error).encode()[-_LONGEST_TRACEBACK:]
    record = _HEADING + __version__.encode() + b"\n" + traceback
    storage = _storage()
    if record != _stored(storage):
        storage.write(record)


def _stored(storage: "Storage") -> bytes:
    for record in storage.read():
        return record
    return b""


def _storage() -> "Storage":
    if _IS_CIRCUITPYTHON:
        import microcontroller

        from detective.boards.circuitpython.crash_area import CrashArea

        return CrashArea(microcontroller.nvm)

    from detective.boards.micropython.storage import FileStorage

    return FileStorage("crash.txt")


def _traceback(error: BaseException) -> str:
    text = io.StringIO()
    if _IS_CIRCUITPYTHON:
        import traceback

        traceback.print_exception(error, file=text)
    else:
        sys.print_exception(error, text)  # type: ignore[attr-defined]
    return text.getvalue()
