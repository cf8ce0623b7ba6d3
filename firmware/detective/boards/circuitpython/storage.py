"""Storage in CircuitPython's `nvm`, because a program cannot write to the drive.

`nvm` is one flash sector. Writing over bytes that are all 0xFF needs no erase, so saves go one
after another into slots: a length, the record, and 0xFF. A power cut leaves the slot before. Only
when the slots run out is the sector erased, and a cut in that moment may leave nothing.
"""

from micropython import const

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

BLANK = b"\xff"
_SLOT_SIZE = const(64)
JOURNAL_SIZE = const(48 * _SLOT_SIZE)  # The rest is for the last crash.


class Journal:
    """A `Storage` that appends each save to `nvm`, so that few saves need an erase."""

    def __init__(self, nvm: bytearray) -> None:
        self._nvm = nvm
        self._end = JOURNAL_SIZE

    def read(self) -> "Iterator[bytes]":
        for end in range(self._find_end(), 0, -_SLOT_SIZE):
            slot = bytes(self._nvm[end - _SLOT_SIZE : end])
            yield slot[1 : 1 + slot[0]]

    def write(self, record: bytes) -> None:
        start = self._find_end()
        slot = bytes((len(record),)) + record
        if start == JOURNAL_SIZE:
            self._nvm[0:JOURNAL_SIZE] = padded(slot, JOURNAL_SIZE)
        else:
            self._end += _SLOT_SIZE
            self._nvm[start : start + len(slot)] = slot

    def last_slot(self) -> bytes:
        end = self._find_end()
        return bytes(self._nvm[max(0, end - _SLOT_SIZE) : end])

    def _find_end(self) -> int:
        """The offset after the last slot that is not blank, even if that slot is damaged."""
        blank = BLANK * _SLOT_SIZE
        while self._end and self._nvm[self._end - _SLOT_SIZE : self._end] == blank:
            self._end -= _SLOT_SIZE
        return self._end


def padded(data: bytes, size: int) -> bytes:
    return data + BLANK * (size - len(data))
