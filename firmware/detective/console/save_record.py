"""The settings and saved games, kept together as one checksummed record.

The layout is in docs/save-format.md. Changes wait in RAM until `flush`, because a write can stall
the processor for as long as a flash erase takes.
"""

from binascii import crc32

from micropython import const

TYPE_CHECKING = False
if TYPE_CHECKING:
    from detective.interfaces import Storage

MAX_BRIGHTNESS = 8
MAX_VOLUME = 8

_FIRST_VOLUME = const(6)
_HEADER_SIZES = {b"\x01": 3, b"\x02": 5}  # By format. Only the last is written.
_SAVE_HEADER_SIZE = const(5)
_CHECKSUM_SIZE = const(4)


def _checksum(body: bytes) -> bytes:
    return crc32(body).to_bytes(_CHECKSUM_SIZE, "little")


class Settings:
    """What the service menu sets. The last two matter only with a speaker."""

    def __init__(
        self,
        brightness: int = MAX_BRIGHTNESS,
        muted: int = False,
        volume: int = _FIRST_VOLUME,
        reads_aloud: int = False,
    ) -> None:
        self.brightness = brightness
        self.muted = bool(muted)
        self.volume = volume
        self.reads_aloud = bool(reads_aloud)

    def header(self) -> bytes:
        return bytes((2, self.brightness, int(self.muted), self.volume, int(self.reads_aloud)))


class SavedGame:
    """One game in progress, as it is stored."""

    def __init__(self, save_id: int, case_number: int, snapshot: bytes) -> None:
        self.save_id = save_id
        self.case_number = case_number
        self.snapshot = snapshot

    def is_same_as(self, other: "SavedGame") -> bool:
        is_same_case = self.save_id == other.save_id and self.case_number == other.case_number
        return is_same_case and self.snapshot == other.snapshot


def decode(record: bytes) -> "tuple[Settings, list[SavedGame]] | None":
    """None unless the record is whole."""
    body = record[:-_CHECKSUM_SIZE]
    header_size = _HEADER_SIZES.get(body[:1])
    if not header_size or len(body) < header_size or record[-_CHECKSUM_SIZE:] != _checksum(body):
        return None
    settings = Settings(*body[1:header_size])
    if not (1 <= settings.brightness <= MAX_BRIGHTNESS and 1 <= settings.volume <= MAX_VOLUME):
        return None
    games = []
    rest = body[header_size:]
    while len(rest) >= _SAVE_HEADER_SIZE:
        end = _SAVE_HEADER_SIZE + rest[4]
        case_number = int.from_bytes(rest[1:4], "little")
        games.append(SavedGame(rest[0], case_number, rest[_SAVE_HEADER_SIZE:end]))
        rest = rest[end:]
    return settings, games


class SaveRecord:
    """Holds the settings and saved games in RAM, and writes them to storage on `flush`."""

    def __init__(self, storage: "Storage") -> None:
        self._storage = storage
        self.settings = Settings()
        self.games: list[SavedGame] = []  # The latest first.
        try:
            for record in storage.read():
                contents = decode(record)
                if contents:
                    self.settings, self.games = contents
                    break
        except OSError:
            pass  # Unreadable storage must not stop the game.
        self._stored = self._encode()

    def keep(self, game: SavedGame) -> None:
        if not (self.games and self.games[0].is_same_as(game)):
            self.forget(game.save_id)
            self.games.insert(0, game)

    def forget(self, save_id: int) -> None:
        self.games = [game for game in self.games if game.save_id != save_id]

    def flush(self) -> None:
        """Write the record, unless the storage has it already. Raises OSError."""
        record = self._encode()
        if record != self._stored:
            self._storage.write(record)
            self._stored = record

    def _encode(self) -> bytes:
        body = self.settings.header()
        for game in self.games:
            body += bytes((game.save_id,)) + game.case_number.to_bytes(3, "little")
            body += bytes((len(game.snapshot),)) + game.snapshot
        return body + _checksum(body)
