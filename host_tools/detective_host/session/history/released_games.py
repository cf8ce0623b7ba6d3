"""Brings in what releases 1.0.0 and 1.1.0 stored, as logs and settings.

Their files are renamed once the logs are written, and never deleted. A log's name comes from its
game, so doing it twice, as after a crash, changes nothing.
"""

import re
from collections.abc import Callable, Iterator
from hashlib import sha256
from typing import Any, TypeVar

from detective.console import save_record
from detective.games import CASE_TAGS, LAST_CASE_NUMBER
from detective_host.devices.reports import Report, Said, State, parse_reports
from detective_host.devices.virtual.console import VirtualConsole
from detective_host.session.game import Game
from detective_host.session.history.history import History, file_name
from detective_host.session.history.play import Play, rules_of
from detective_host.session.screen.blocks import Event
from detective_host.session.set_up import SetUp
from detective_host.session.storage import settings
from detective_host.session.storage.log import Log, Released, Save, Stage, as_lines
from detective_host.session.storage.store import DAMAGE
from detective_host.support import files

_FOLDER = re.compile(r"(?:mirror/)?(?:simulator-[0-9]+/)?")
_CONSOLE = "console.save"  # It stays, because it is also the save of a Raspberry Pi's own pins.
_FILES = ("journal.json", "withheld.json", "choices.json", "web.json", "unsaved-game.json")
_NO_CONSOLE: tuple[tuple[int, ...], list[save_record.SavedGame]] = (), []
_CASES_TRIED = 3000  # One in 120 has a given victim and scene.

_Parsed = TypeVar("_Parsed")


def bring_in(history: History) -> None:
    store = history.store
    names = set(store.backend.names())
    released = {*_FILES, *(rules_of(game).released_file for game in history.games)}
    found = sorted(name for name in names if _FOLDER.sub("", name, 1) in released)
    folders = {name[: name.rfind("/") + 1] for name in found}
    if _CONSOLE in names and settings.FILE_NAME not in names:
        folders.add("")
    for folder in sorted(folders, reverse=True):  # The first simulator's games are the latest.
        _Folder(history, folder, names).bring_in()
    if folders:
        store.save(settings.FILE_NAME, history.settings.encode())
        store.flush()
    for name in () if store.problem else set(found) & set(store.backend.names()):
        store.rename(name, "imported")


class _Folder:
    """One simulator's files, or a mirror's."""

    def __init__(self, history: History, folder: str, names: set[str]) -> None:
        self._history, self._folder, self._names = history, folder, names
        self._journal: dict[str, bytes | None] = {}
        self._journal = self._json("journal.json", _parse_journal) or {}
        self._withheld = self._json("withheld.json", _parse_withheld) or []
        self._unsaved = self._json("unsaved-game.json", _parse_unsaved)
        self._console, self._saves = self._load(_CONSOLE, _parse_console) or _NO_CONSOLE

    def bring_in(self) -> None:
        history = self._history
        for name, data in self._journal.items():
            if data and name.startswith("records"):
                history.store.save(self._folder + name, data)
        chosen = self._json("choices.json", _parse_choices) or {}
        history.settings = history.settings._replace(
            console=self._console or history.settings.console,
            choices={**history.settings.choices, **chosen},
            is_muted=bool(self._json("web.json", lambda kept: kept["is_muted"])),
        )
        order = [saved.save_id for saved in reversed(self._saves)]
        if self._unsaved:
            order.append(history.games.named(self._unsaved[0]).entry.save_id)
        latest = {save_id: index for index, save_id in enumerate(order)}
        for game in sorted(history.games, key=lambda game: latest.get(game.entry.save_id, -1)):
            self._bring_in_game(game)

    def _bring_in_game(self, game: Game) -> None:
        rules = rules_of(game)
        found = self._json(rules.released_file, lambda d: list(rules.read_released(d))) or []
        for each in (each for each in found if each.usual_sheet):
            self._history.settings = self._history.settings._replace(usual_sheet=each.usual_sheet)
        saves = (Save(*s[1:]) for s in map(_fields, self._saves) if s[0] == game.entry.save_id)
        save = next(saves, None)
        state = save and _state_of(game, save)
        identity = state and rules.identify(state)
        if self._unsaved and self._unsaved[0] == game.name:
            _, unsaved, number = self._unsaved
            kept = next((each for each in found if each.id == unsaved.id), unsaved)
            found = [each for each in found if each is not kept]
        else:
            kept, number = None, 0
        withheld = [r for r in self._withheld if getattr(r, "scope", "") == game.name]
        decided = next((rules.identify(r) for r in withheld if isinstance(r, State)), None)
        found = [r._replace(identity=r.identity or (decided[0] if decided else ())) for r in found]
        is_open = [each for each in found if each.stage is Stage.OPEN]
        saved = next((r for r in is_open if identity and r.identity == identity.numbers), None)
        for each in sorted(found, key=lambda each: each is saved):
            is_decided = decided and each.identity == decided.numbers and each in is_open
            self._add(game, each, save if each is saved else None, withheld if is_decided else [])
        if save and state and identity and not saved:
            bare = Released("", rules.set_up_for(state, None, ""), identity.numbers, (), Stage.OPEN)
            if all(log.save != save for log in self._history.logs.values()):
                self._add(game, bare, save, [])
        if kept:
            self._add(game, kept, None, [], number)

    def _add(
        self, game: Game, old: Released, save: Save | None, late: list[Report], number: int = 0
    ) -> None:
        history, rules = self._history, rules_of(game)
        digest = sha256(repr((self._folder, game.name, old.identity, old.events)).encode())
        name = old.id if re.fullmatch(r"[\w-]{1,64}", old.id) else digest.hexdigest()[:32]
        if file_name(name) in self._names or name in history.logs:
            return
        identity, stage, now = old.identity, old.stage, history.now()
        if stage is Stage.OPEN and not self._folder.startswith("mirror"):
            if save:
                late = [*late, _state_of(game, save)]
            elif not old.has_moved and (begun := _begin_again(game, old, number)):
                save, late, identity = begun
            else:
                stage = Stage.REPLACED
        log = Log(
            name, game.name, old.set_up, identity, as_lines(old.events), stage, now, now, save
        )
        play = Play.of(log._replace(ended=0 if stage is Stage.OPEN else now), rules)
        for event in (*_events(late), *[("join",)] * bool(save)):
            play = play.after(event, history.now())
        if play.log.lines:
            history.keep(play.log)

    def _json(self, name: str, parse: Callable[[Any], _Parsed]) -> _Parsed | None:
        return self._load(name, lambda data: parse(files.parse_json(data, "it"))) if name else None

    def _load(self, name: str, parse: Callable[[bytes], _Parsed]) -> _Parsed | None:
        """A journal holds the files that a stopped program had yet to write."""
        if name not in self._journal:
            return self._history.store.load(self._folder + name, parse)
        try:
            return parse(data) if (data := self._journal[name]) else None
        except DAMAGE:
            return self._history.store.load(self._folder + name, parse)


def _begin_again(
    game: Game, old: Released, number: int
) -> tuple[Save, list[Report], tuple[int, ...]] | None:
    """With no move it had no save. If its number is lost, a case that looks the same will do."""
    rules, known = rules_of(game), number or old.set_up.case_number
    tagged = (
        range(old.identity[-1] or CASE_TAGS, LAST_CASE_NUMBER, CASE_TAGS) if old.identity else ()
    )
    console = VirtualConsole()
    for case in [known] if known else tagged[:_CASES_TRIED]:
        for key in (*game.keys_to_start(case), *rules.keys_for(old.set_up)):
            console.take_lines()
            console.firmware.press(key, console.now)
            console.send("keep")
        lines = console.take_lines() + console.withheld_lines()
        told: list[Report] = [r for r in parse_reports(lines) if isinstance(r, State | Said)]
        identity = rules.identify(told[0]) if isinstance(told[0], State) else None
        saved = console.saved_game(game.entry.save_id)
        if identity and saved and old.identity in ((), identity.numbers):
            return Save(*saved), told, identity.numbers
    return None


def _state_of(game: Game, save: Save) -> State:
    return State(game.name, game.entry.load().restore(*save).status())


def _events(reports: list[Report]) -> Iterator[Event]:
    for report in reports:
        if isinstance(report, State):
            yield "state", *report.values
        elif isinstance(report, Said):
            yield "say", report.word, *report.values


def _fields(saved: save_record.SavedGame) -> tuple[int, int, bytes]:
    return saved.save_id, saved.case_number, saved.snapshot


def _parse_console(data: bytes) -> tuple[tuple[int, ...], list[save_record.SavedGame]]:
    if (contents := save_record.decode(data)) is None:
        raise ValueError("its checksum is wrong")
    return tuple(contents[0].header()[1:]), contents[1]


def _version_1(document: Any, part: str) -> Any:  # noqa: ANN401 - JSON
    if document["format"] != 1:
        raise ValueError("its format is not 1")
    return document[part]


def _parse_journal(document: object) -> dict[str, bytes | None]:
    entries = _version_1(document, "files").items()
    return {name: text and bytes.fromhex(text) for name, text in entries if "/" not in name}


def _parse_withheld(document: object) -> list[Report]:
    """What follows the wait."""
    lines = _version_1(document, "lines")
    return parse_reports(lines[lines.index("wait") + 1 :])


def _parse_choices(document: object) -> dict[str, SetUp]:
    return {name: SetUp.from_json(each) for name, each in _version_1(document, "games").items()}


def _parse_unsaved(document: Any) -> tuple[str, Released, int]:  # noqa: ANN401 - JSON
    """A browser's game that had no move yet: its name, its set-up, and its case."""
    set_up, name = SetUp.from_json(document["set_up"]), str(document["set_up"]["play_id"])
    begun = Released(name, set_up, (), (), Stage.OPEN, has_moved=False)
    return str(document["game"]), begun, int(document["case_number"])
