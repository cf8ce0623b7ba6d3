"""Turns `suspect-table.json`, in formats 1 and 2, into logs. Its events are a log's too."""

from collections.abc import Callable, Iterator
from functools import partial
from typing import Any

from detective.games.suspect import cast, game
from detective_host.games.suspect.state import hunt
from detective_host.session.screen.blocks import Event
from detective_host.session.set_up import Seat, SetUp
from detective_host.session.storage.log import Stage
from detective_host.session.storage.released_files import ReleasedGame


def read(document: Any) -> Iterator[Callable[[], ReleasedGame]]:  # noqa: ANN401 - JSON
    if document["format"] not in (1, 2):
        raise ValueError("its format is neither 1 nor 2")
    yield from (partial(_game, each) for each in (document.get("last"), document) if each)


def _game(stored: dict[str, Any]) -> ReleasedGame:
    events: list[Event] = [tuple(event) for event in stored["events"]]
    level, tag, seating = stored["level"], stored["tag"], stored.get("set_up")
    # Format 1 knew only people with no names, who were seated once a pawn was placed.
    is_seated = any(event[0] == "place" for event in events)
    set_up = (
        SetUp.from_json(seating)
        if seating
        else SetUp(level, (Seat(),) * stored["players"] * is_seated)
    )
    events += [("help",)] if stored.get("help") else []
    events += [("printed", 1)] if set_up.seats and stored["events"][-1][0] == "overhear" else []
    state = hunt.begin(set_up)
    for event in events:
        state = hunt.step(state, event)
    table = state.table
    tiles = {cast.feature_of(tile): tile for tile in table.sheet.tiles}
    sketch = (tiles.get(feature, 0) for feature in cast.FEATURES)
    counts = level, table.at_large, table.replies, tag
    events.append(("state", *counts, game.NO_ENTRY, game.NO_DIGIT, *sketch))
    events += [("say", "case-number", stored.get("case"))] if stored.get("case") else []
    name, stage = seating["play_id"] if seating else "", Stage.OVER if table.is_over else Stage.OPEN
    return ReleasedGame(str(name), set_up, (level, tag), tuple(events), stage, bool(table.replies))
