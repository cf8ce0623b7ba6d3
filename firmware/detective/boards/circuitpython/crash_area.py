"""Where CircuitPython keeps the last crash. It is a module apart, which no start has to compile."""

from detective.boards.circuitpython.storage import BLANK, JOURNAL_SIZE, Journal, padded


class CrashArea:
    """A `Storage` for the last crash, in the end of `nvm`. Its text cannot contain 0xFF."""

    def __init__(self, nvm: bytearray) -> None:
        self._nvm = nvm

    def read(self) -> "list[bytes]":
        return [bytes(self._nvm[JOURNAL_SIZE:]).rstrip(BLANK)]

    def write(self, record: bytes) -> None:
        nvm = self._nvm
        if not self.read()[0]:
            nvm[JOURNAL_SIZE : JOURNAL_SIZE + len(record)] = record
            return
        # This erases the saves too. Only the newest is rewritten, so a cut cannot revive another.
        saves = padded(Journal(nvm).last_slot(), JOURNAL_SIZE)
        nvm[0 : len(nvm)] = padded(saves + record, len(nvm))
