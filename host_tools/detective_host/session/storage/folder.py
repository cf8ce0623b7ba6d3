"""The data folder, which every simulator on a computer shares."""

import os
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from glob import glob
from pathlib import Path

from filelock import FileLock, Timeout

from detective_host.session.storage.store import Backend, Store
from detective_host.support import files

SIZE_LIMIT = 32 << 20
_PLACES = ("*", "games/*", "simulator-*/*", "mirror/*", "mirror/simulator-*/*")


class Folder(Backend):
    """Files under one root."""

    def __init__(self, root: Path) -> None:
        self._root = root
        self._locks: dict[str, FileLock] = {}

    def names(self) -> list[str]:
        return [n.replace(os.sep, "/") for each in _PLACES for n in glob(each, root_dir=self._root)]

    def read(self, name: str) -> bytes:
        with (self._root / name).open("rb") as stream:
            return files.read_limited(stream, "it", SIZE_LIMIT)

    def write(self, name: str, data: bytes) -> None:
        (self._root / name).parent.mkdir(parents=True, exist_ok=True)
        files.write_bytes(self._root / name, data)

    def rename(self, name: str, to: str) -> None:
        (self._root / name).rename(self._root / to)

    def claim(self, name: str) -> bool:
        if (name := Path(name).name) not in self._locks:
            lock = FileLock(self._root / "locks" / name)
            try:
                lock.acquire(blocking=False)
            except Timeout:
                return False
            except OSError:
                return True  # Nobody else can write here either, and saving will say why.
            self._locks[name] = lock
        return True

    def describe(self, name: str) -> str:
        return str(self._root / name)

    def close(self) -> None:
        """It also clears away the locks and the drafts that killed programs have left."""
        for name in glob("locks/*", root_dir=self._root):
            self.claim(name)
        while self._locks:
            _, lock = self._locks.popitem()
            with suppress(OSError):  # While it is held, or it might be another program's by now.
                Path(lock.lock_file).unlink()
            lock.release()
        files.remove_drafts(self._root)
        files.remove_drafts(self._root / "games")


@contextmanager
def open_store(root: Path) -> Iterator[Store]:
    with closing(Folder(root)) as folder:
        store = Store(folder)
        try:
            with suppress(FileNotFoundError):
                os.scandir(root / "games").close()
        except OSError as error:  # Or the games would be missing with no word of why.
            store.leave_alone("games", files.reason(error))
        yield store
