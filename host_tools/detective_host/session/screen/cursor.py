"""Where the arrow keys take the cursor: among a page's controls, or along a board's roads."""

from collections.abc import Iterable

from detective_host.session.screen.blocks import (
    Action,
    Block,
    Board,
    Button,
    Control,
    Face,
    Look,
    viewing,
)
from detective_host.session.screen.screen import controls_in, rows_in

_STEPS = {"left": (-1, 0), "right": (1, 0), "up": (0, -1), "down": (0, 1)}


def among(parts: Iterable[Block], cursor: str) -> tuple[Button, ...]:
    """A shortcut for each way. With no cursor yet, each leads to the first control."""
    rows = [row for each in rows_in(parts) if (row := list(filter(_can_be_reached, each)))]
    ring = [control.name for row in rows for control in row]
    if cursor not in ring:
        return _shortcuts(dict.fromkeys((*_STEPS, "next", "previous"), ring[0]) if ring else {})
    index = ring.index(cursor)
    ways = {"previous": ring[index - 1], "next": ring[(index + 1) % len(ring)]}
    ways |= {"left": ways["previous"], "right": ways["next"]}
    names = [[control.name for control in row] for row in rows]
    number = next(number for number, row in enumerate(names) if cursor in row)
    for way, step in (("up", -1), ("down", 1)):
        row = rows[(number + step) % len(rows)]
        main = [each for each in row if isinstance(each, Button) and each.look is Look.PRIMARY]
        ways[way] = (main or row[min(names[number].index(cursor), len(row) - 1) :])[0].name
    return _shortcuts(ways)


def along(board: Board, start: int) -> tuple[Button, ...]:
    """From the space of this index to the next along a road. At a road's end it stays."""
    x, y = board.spaces[start].centre
    ways = dict.fromkeys(_STEPS, board.spaces[start].name)
    for ends in (road[:2] for road in board.roads if start in road[:2]):
        there = board.spaces[sum(ends) - start]
        for way, (across, down) in _STEPS.items():
            if (there.centre[0] - x) * across + (there.centre[1] - y) * down > 0:
                ways[way] = there.name
    return _shortcuts(ways)


def action_at(parts: Iterable[Block], cursor: str) -> Action | None:
    return next((each.action for each in controls_in(parts) if each.name == cursor), None)


def _can_be_reached(control: Control) -> bool:
    return bool(control.action or isinstance(control, Face))


def _shortcuts(ways: dict[str, str]) -> tuple[Button, ...]:
    return tuple(
        Button(
            f"cursor {way}", viewing(cursor=name, is_page_in_front=True), shortcut=f"cursor {way}"
        )
        for way, name in ways.items()
    )
