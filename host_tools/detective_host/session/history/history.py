"""One history for every simulator and mirrored console. "In progress" and records come from it."""

import heapq
import re
import time
from functools import cached_property, partial
from operator import attrgetter

from detective_host.session.game import Game, GameList
from detective_host.session.history.play import Play, rules_of
from detective_host.session.slow_work import SlowWork
from detective_host.session.storage import released_records, settings
from detective_host.session.storage.log import Log, Stage
from detective_host.session.storage.records import Record
from detective_host.session.storage.settings import Settings
from detective_host.session.storage.store import DAMAGE, Store

_LOG_NAME = re.compile(r"games/([\w-]+)\.jsonl")


def file_name(log_id: str) -> str:
    return f"games/{log_id}.jsonl"


class History:
    """The logs in a store, and the settings beside them."""

    def __init__(self, store: Store, games: GameList) -> None:
        self.store = store
        self.games = games
        self.logs: dict[str, Log] = {}
        self._settings = store.load(settings.FILE_NAME, Settings.decode) or Settings()
        self._claimed: set[str] = set()
        self._awaiting_par: set[str] = set()
        self._plays: dict[str, Play] = {}
        self._latest = 0
        self.refresh()

    @property
    def settings(self) -> Settings:
        return self._settings

    @settings.setter
    def settings(self, changed: Settings) -> None:
        if changed != self._settings:
            self._settings = changed
            self.store.save(settings.FILE_NAME, changed.encode())

    def refresh(self) -> None:
        """Read whatever another program may have written since."""
        for match in filter(None, map(_LOG_NAME.fullmatch, self.store.backend.names())):
            name, known = match[1], self.logs.get(match[1])
            if name not in self._claimed and (known is None or known.stage is Stage.OPEN):
                self._load(name)

    def claim_open_games(self, *, is_simulated: bool) -> None:
        """Those that no other program is playing. Only they are offered."""
        self.refresh()
        for log in list(self.logs.values()):
            is_wanted = log.stage is Stage.OPEN and bool(log.save) == is_simulated
            is_new = is_wanted and log.id not in self._claimed
            if is_new and self.store.backend.claim(file_name(log.id)):
                self._claimed.add(log.id)
                self._load(log.id)  # The other may have played on until a moment ago.

    def now(self) -> int:
        """Later than anything that is stored, even if the clock has been put back."""
        self._latest = max(self._latest + 1, time.time_ns() // 1_000_000)
        return self._latest

    def keep(self, log: Log) -> None:
        self._note(log)
        self.store.save(file_name(log.id), log.encode())

    def keep_playing(self, play: Play) -> None:
        if play.log.id not in self._claimed:
            self.store.backend.claim(file_name(play.log.id))
            self._claimed.add(play.log.id)
        self._plays[play.log.id] = play
        self.keep(play.log)

    def play(self, log: Log) -> Play | None:
        """None if nothing can be made of it."""
        known = self._plays.get(log.id)
        if known and known.log.lines == log.lines:
            return known._replace(log=log)
        name = file_name(log.id)
        try:
            play = Play.of(log, rules_of(self.games.named(log.game)))
            play.rules.summary(play.state)  # It needs the events with which a game begins.
        except DAMAGE:
            self.store.set_aside(name, "is damaged, or from a later release")
            del self.logs[log.id]
            return None
        if lost := len(log.lines) - len(play.log.lines):
            self.store.set_aside(name, f"is damaged, and goes on without {lost} of its lines")
            self.keep(play.log)
        self._plays[log.id] = play
        return play

    def unfinished(self, game: Game) -> list[Play]:
        """The latest first."""
        logs = (self.logs[each] for each in self._claimed if each in self.logs)
        found = [log for log in logs if log.game == game.name and log.stage is Stage.OPEN]
        found.sort(key=attrgetter("updated"), reverse=True)
        return list(filter(None, map(self.play, found)))

    def last_finished(self, game: Game) -> Log | None:
        over = (log for log in self.logs.values() if log.stage is Stage.OVER)
        return max((g for g in over if g.game == game.name), key=attrgetter("ended"), default=None)

    def records(self) -> list[Record]:
        """In the order of finishing."""
        logs = sorted(self.logs.values(), key=attrgetter("ended"))
        own = (log.record for log in logs if log.record and log.id not in self._released)
        return [*self._released.values(), *own]

    def record_of(self, log: Log) -> Record | None:
        return self.logs.get(log.id, log).record or self._released.get(log.id)

    def work_out_par(self, slow: SlowWork) -> bool:
        """Ask for each par that a record lacks. True if any was ready, and is now stored."""
        waiting = set(self._awaiting_par)
        for log in map(self.logs.__getitem__, waiting & set(self.logs) if waiting else ()):
            if (record := log.record) and (game := self.games.find(log.game)):
                par = slow.in_steps(rules_of(game).par, record.result.case, record.level)
                if par is not None:
                    record = record._replace(result=record.result._replace(par=par))
                    self.keep(log._replace(record=record, awaits_par=False))
        return waiting != self._awaiting_par

    def finish(self, slow: SlowWork) -> None:
        """Work out every par, and write all that is unsaved."""
        self.work_out_par(slow)
        while slow.is_wanted:
            if slow.step():
                self.work_out_par(slow)
        self.store.flush()

    @cached_property
    def _released(self) -> dict[str, Record]:
        """Each folder's are in order already, and only their dates can interleave the folders."""
        by_folder = released_records.by_folder(self.store)
        return {each.id: each for each in heapq.merge(*by_folder, key=attrgetter("finished"))}

    def _load(self, log_id: str) -> None:
        if log := self.store.load(file_name(log_id), partial(Log.decode, log_id)):
            self._note(log)

    def _note(self, log: Log) -> None:
        self.logs[log.id], self._latest = log, max(self._latest, log.updated)
        (self._awaiting_par.add if log.awaits_par else self._awaiting_par.discard)(log.id)
