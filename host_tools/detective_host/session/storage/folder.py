"""The data folder, which every simulator on a computer shares."""

from collections.abc import Iterator
from contextlib import contextmanager, suppress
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
        start = len(self._root.parts)
        return ["/".join(p.parts[start:]) for place in _PLACES for p in self._root.glob(place)]

    def read(self, name: str) -> bytes:
        with (self._root / name).open("rb") as stream:
            return files.read_limited(stream, "it", SIZE_LIMIT)

    def write(self, name: str, data: bytes) -> None:
        (self._root / name).parent.mkdir(parents=True, exist_ok=True)
        files.write_bytes(self._root / name, data)

    def rename(self, name: str, to: str) -> None:
        (self._root / name).rename(self._root / to)

    def claim(self, name: str) -> bool:
        if name not in self._locks:
            lock = FileLock(self._root / "locks" / Path(name).name)
            try:
                lock.acquire(blocking=False)
            except Timeout:
                return False
            except OSError:
                return True  # Nobody else can write here either, and saving will say why.
            self._locks[name] = lock
            for draft in (self._root / name).parent.glob(f".{Path(name).name}.*.part"):
                draft.unlink(missing_ok=True)  # A program was killed while it wrote this.
        return True

    def describe(self, name: str) -> str:
        return str(self._root / name)

    def close(self) -> None:
        for lock in self._locks.values():
            lock.release()
            with suppress(OSError):
                Path(lock.lock_file).unlink()


@contextmanager
def open_store(root: Path) -> Iterator[Store]:
    folder = Folder(root)
    try:
        yield Store(folder)
    finally:
        folder.close()
