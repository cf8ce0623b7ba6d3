"""Stored files for the tests of keeping: a release's, and what a kill would leave."""

import json

from detective_host.session.storage.store import MemoryBackend


def backend_with(folder):
    """The files that a release wrote there, or in a browser."""
    if (browser := folder / "local-storage.json").exists():
        (stored,) = json.loads(browser.read_bytes()).values()
        texts = json.loads(stored)["files"]
        return Watched({name: text.encode("latin-1") for name, text in texts.items()})
    paths = filter(lambda path: path.is_file(), folder.rglob("*"))
    return Watched({path.relative_to(folder).as_posix(): path.read_bytes() for path in paths})


class Watched(MemoryBackend):
    """`kills` has the files as they were before each change."""

    def __init__(self, contents=None):
        super().__init__(contents)
        self.kills = []

    def write(self, name, data):
        self.kills.append(MemoryBackend(dict(self.contents)))
        super().write(name, data)
