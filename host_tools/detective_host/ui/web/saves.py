"""The save folder as one string, which a browser stores with a single atomic write."""

import json
from pathlib import Path

from detective_host.session.save_folder import SaveFolder

_FORMAT = 1
_BYTES_AS_TEXT = "latin-1"
_SET_ASIDE = "storage.damaged"


class BrowserSaves(SaveFolder):
    """A `SaveFolder` in Pyodide's memory, filled from the string that was stored last."""

    def __init__(self, folder: Path, stored: str) -> None:
        super().__init__(folder)
        self._is_stale = False
        folder.mkdir(exist_ok=True)
        try:
            contents = _parse(stored) if stored else {}
        except (ValueError, LookupError, TypeError, AttributeError):
            contents = {_SET_ASIDE: stored.encode(errors="backslashreplace")}
            self.notices.add(
                "The saved games are damaged, or from a later release. They were set aside."
            )
        for name, data in contents.items():
            (folder / name).write_bytes(data)

    def flush(self) -> None:
        super().flush()
        self._is_stale = True

    def take_stored(self) -> str | None:
        """None if nothing has been saved since the last call."""
        if not self._is_stale:
            return None
        self._is_stale = False
        paths = sorted(self.folder.iterdir())
        contents = {path.name: path.read_bytes().decode(_BYTES_AS_TEXT) for path in paths}
        return json.dumps({"format": _FORMAT, "files": contents})


def _parse(stored: str) -> dict[str, bytes]:
    document = json.loads(stored)
    if document["format"] != _FORMAT or any(Path(name).name != name for name in document["files"]):
        raise ValueError("not stored by this release")
    return {name: text.encode(_BYTES_AS_TEXT) for name, text in document["files"].items()}
