"""What one simulator or mirror of release 1.0.0 or 1.1.0 kept, besides each game's own file."""

import re
from collections.abc import Callable
from typing import Any, NamedTuple, TypeVar

from detective.console import save_record
from detective_host.devices.reports import Report, parse_reports
from detective_host.session.screen.blocks import Event
from detective_host.session.set_up import SetUp
from detective_host.session.storage.log import Save, Stage, parse_save
from detective_host.session.storage.store import Store, checked
from detective_host.support.files import parse_json

CONSOLE = "console.save"
NAMES = (CONSOLE, "journal.json", "withheld.json", "unsaved-game.json", "choices.json", "web.json")

_Parsed = TypeVar("_Parsed")


class ReleasedGame(NamedTuple):
    """A game from an earlier release's file. `id` is empty if that gave it none.

    has_moved: its console would have saved it.
    usual_sheet: what the file says that games begun on the console's keys are to get.
    dealt: the case that a browser had drawn for it, which its players were not told.
    """

    id: str
    set_up: SetUp
    identity: tuple[int, ...]
    events: tuple[Event, ...] = ()
    stage: Stage = Stage.OPEN
    has_moved: bool = True
    usual_sheet: str = ""
    dealt: int = 0


class ReleasedFiles(NamedTuple):
    """One folder's.

    saves: the console's, by their games' save ids, the latest first. Only they have the live state.
    withheld: the reports of a crime or a verdict that was playing. The games' files lack them.
    unsaved: by its game's name, a browser's game that had no move yet.
    """

    console: tuple[int, ...]
    saves: dict[int, Save]
    withheld: list[Report]
    unsaved: dict[str, ReleasedGame]
    choices: dict[str, SetUp]
    is_muted: bool

    def recency(self, game: str, save_id: int) -> int:
        """Highest for the game that was played last."""
        order = [*self.saves, save_id]
        return 1 if game in self.unsaved else -order.index(save_id)


def read(store: Store, folder: str) -> ReleasedFiles:
    _apply_journal(store, folder)
    return ReleasedFiles(
        *store.load(folder + CONSOLE, parse_console) or ((), {}),
        load_json(store, folder + "withheld.json", _parse_withheld) or [],
        load_json(store, folder + "unsaved-game.json", _parse_unsaved) or {},
        load_json(store, folder + "choices.json", _parse_choices) or {},
        bool(load_json(store, folder + "web.json", lambda document: document["is_muted"])),
    )


def load_json(store: Store, name: str, parse: Callable[[Any], _Parsed]) -> _Parsed | None:
    return store.load(name, lambda data: parse(parse_json(data, "it")))


def parse_console(data: bytes) -> tuple[tuple[int, ...], dict[int, Save]]:
    if (contents := save_record.decode(data)) is None:
        raise ValueError("its checksum is wrong")
    settings, games = contents
    return tuple(settings.header()[1:]), {g.save_id: Save(g.case_number, g.snapshot) for g in games}


def _apply_journal(store: Store, folder: str) -> None:
    """It holds the files that a stopped program had yet to write, and None for those to delete."""
    changes = load_json(store, folder + "journal.json", _parse_journal)
    for name, data in (changes or {}).items():
        if data:
            store.save(folder + name, data)
        else:
            store.rename(folder + name, "imported")
    if changes and store.flush():
        store.rename(folder + "journal.json", "imported")


def _parse_journal(document: object) -> dict[str, bytes | None]:
    entries = checked(document, files=dict)["files"]
    if "" in entries.values() or not all(re.fullmatch(r"\w[\w.-]*", name) for name in entries):
        raise ValueError("no release wrote such a file")
    return {name: None if text is None else bytes.fromhex(text) for name, text in entries.items()}


def _parse_withheld(document: object) -> list[Report]:
    lines = checked(document, lines=list)["lines"]
    return parse_reports(lines[lines.index("wait") + 1 :])


def _parse_choices(document: object) -> dict[str, SetUp]:
    games = checked(document, games=dict)["games"]
    return {name: SetUp.from_json(each) for name, each in games.items()}


def _parse_unsaved(document: Any) -> dict[str, ReleasedGame]:  # noqa: ANN401 - JSON
    set_up, name = SetUp.from_json(document["set_up"]), str(document["set_up"]["play_id"])
    dealt = parse_save([document["case_number"], ""]).case_number
    return {document["game"]: ReleasedGame(name, set_up, (), has_moved=False, dealt=dealt)}
