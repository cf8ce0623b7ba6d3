"""Named files, in a folder or in a browser's storage. Trouble never stops a game or costs a file.

Each file is replaced whole or not at all, and no two files have to change together.
"""

import errno
import itertools
from collections.abc import Callable, Iterable
from typing import Protocol, TypeVar

from detective_host.support import files
from detective_host.support.errors import UserError

_Parsed = TypeVar("_Parsed")
DAMAGE = (UserError, LookupError, TypeError, ValueError, AttributeError, RecursionError)
"""What a parser raises for a file that is not as it should be."""


class Backend(Protocol):
    """Where the files are. Names may have folders in them. Every method may raise OSError."""

    def names(self) -> Iterable[str]: ...

    def read(self, name: str) -> bytes: ...

    def write(self, name: str, data: bytes) -> None: ...

    def rename(self, name: str, to: str) -> None: ...

    def claim(self, name: str) -> bool:
        """Keep other programs from this file until this one ends. False if another has it."""
        return True

    def describe(self, name: str) -> str:
        """For a message."""
        return name


class MemoryBackend(Backend):
    """`changes` has what is still to be stored elsewhere, with None for a file that has gone."""

    def __init__(self, contents: dict[str, bytes] | None = None) -> None:
        self.contents = contents or {}
        self.changes: dict[str, bytes | None] = {}

    def names(self) -> Iterable[str]:
        return list(self.contents)

    def read(self, name: str) -> bytes:
        if name not in self.contents:
            raise FileNotFoundError(name)
        return self.contents[name]

    def write(self, name: str, data: bytes) -> None:
        self.contents[name] = self.changes[name] = data

    def rename(self, name: str, to: str) -> None:
        self.write(to, self.contents.pop(name))
        self.changes[name] = None


class Store:
    """Reads and writes a backend's files, and words what goes wrong.

    notices: for the player, each once, until they are cleared.
    problem: why games are not being saved, for as long as that is so.
    """

    def __init__(self, backend: Backend) -> None:
        self.backend = backend
        self.notices: list[str] = []
        self.problem = ""
        self._told: set[str] = set()
        self._unsaved: dict[str, bytes] = {}
        self._unreadable: set[str] = set()

    def notify(self, notice: str) -> None:
        if notice and notice not in self._told:
            self._told.add(notice)
            self.notices.append(notice)

    def load(self, name: str, parse: Callable[[bytes], _Parsed]) -> _Parsed | None:
        """None if there is no such file, or it cannot be used. A damaged one is set aside."""
        try:
            return parse(self._unsaved.get(name) or self.backend.read(name))
        except (FileNotFoundError, NotADirectoryError):
            pass
        except OSError as error:
            self._leave_alone(name, error)
        except DAMAGE as error:
            self.set_aside(name, f"is damaged, or from a later release ({str(error).strip('.')})")
        return None

    def save(self, name: str, data: bytes) -> None:
        """It is written by `flush`."""
        if name not in self._unreadable:
            self._unsaved[name] = data

    def flush(self) -> None:
        """What fails is tried again next time."""
        try:
            for name in list(self._unsaved):
                self.backend.write(name, self._unsaved[name])
                del self._unsaved[name]
        except (UserError, OSError) as error:
            cause = error.__cause__ or error
            reason = files.reason(cause) if isinstance(cause, OSError) else str(cause)
            is_full = isinstance(cause, OSError) and cause.errno in (errno.ENOSPC, errno.EDQUOT)
            self.problem = (
                f"Games are not being saved: cannot write to {self.backend.describe('')}"
                f" ({reason}). {'Make room' if is_full else 'Mend that'},"
                " or set DETECTIVE_DATA_DIR to another folder."
            )
        else:
            self.problem = ""

    def set_aside(self, name: str, why: str) -> None:
        if kept := self.rename(name, "damaged"):
            self.notify(f"{self.backend.describe(name)} {why}. It was set aside as {kept}.")

    def rename(self, name: str, ending: str) -> str:
        """To the first free name with this ending, which is returned. Empty if it cannot be."""
        try:
            taken = set(self.backend.names())
            free = (f"{name}.{ending}-{count}" for count in itertools.count(1))
            self.backend.rename(name, to := next(each for each in free if each not in taken))
        except OSError as error:
            self._leave_alone(name, error)
            return ""
        return to.rpartition("/")[2]

    def _leave_alone(self, name: str, error: OSError) -> None:
        self._unreadable.add(name)
        where = self.backend.describe(name)
        self.notify(f"Cannot use {where} ({files.reason(error)}), so it is left as it is.")
