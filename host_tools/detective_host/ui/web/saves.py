"""The store's files as items of the browser's storage, each with its bytes as Latin-1 text."""

import json

from detective_host.session.storage.store import MemoryBackend, Store

_BYTES_AS_TEXT = "latin-1"
_RELEASED = "storage.json"
_RELEASED_FORMAT = 1


class BrowserSaves(MemoryBackend):
    """static/storage.js reads the items at the start, and stores the changes."""

    def __init__(self, items: dict[str, str]) -> None:
        super().__init__(
            {name: text.encode(_BYTES_AS_TEXT, "backslashreplace") for name, text in items.items()}
        )

    def unpack(self, released: str, store: Store) -> None:
        """Release 1.1.0 kept every file in one item. If that is damaged, it is set aside whole."""
        self.contents[_RELEASED] = released.encode(errors="backslashreplace")
        for name, data in (store.load(_RELEASED, _parse_released) or {}).items():
            self.write(name, data)
        self.contents.pop(_RELEASED, None)

    def take_changes(self) -> list[tuple[str, str | None]]:
        """With None for a file that has gone."""
        changes, self.changes = self.changes, {}
        return [
            (name, None if data is None else data.decode(_BYTES_AS_TEXT))
            for name, data in changes.items()
        ]


def _parse_released(data: bytes) -> dict[str, bytes]:
    document = json.loads(data)
    if document["format"] != _RELEASED_FORMAT:
        raise ValueError("its format is not known")
    return {name: text.encode(_BYTES_AS_TEXT) for name, text in document["files"].items()}
