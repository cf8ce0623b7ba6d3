"""Storage in a file, for MicroPython.

littlefs commits a file's new contents when it is closed, all or nothing, so a power cut leaves the
old record or the new. The folder keeps these writes out of the blocks that list the program.
"""

import errno
import os

FOLDER = "/saved"

_LONGEST_READ = 1024


class FileStorage:
    """A `Storage` that keeps its record in one file."""

    def __init__(self, name: str) -> None:
        self._path = FOLDER + "/" + name

    def read(self) -> "list[bytes]":
        try:
            with open(self._path, "rb") as file:
                return [file.read(_LONGEST_READ)]
        except OSError:
            return []

    def write(self, record: bytes) -> None:
        try:
            self._replace(record)
        except OSError as error:
            if error.errno != errno.ENOENT:
                raise
            os.mkdir(FOLDER)
            self._replace(record)

    def _replace(self, record: bytes) -> None:
        with open(self._path, "wb") as file:
            file.write(record)
