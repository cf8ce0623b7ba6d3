"""Marking the viewer's fact sheet, by mouse or with a cursor."""

from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING

from detective.games.electronic_detective import cards
from detective_host.games.electronic_detective.sheet.fact_sheet import FactSheet, Field

if TYPE_CHECKING:
    from detective_host.games.electronic_detective.session import DetectiveSession

_GROUPS: dict[str, Callable[[int], bool]] = {
    "Men": cards.is_male,
    "Women": lambda suspect: not cards.is_male(suspect),
    "Odd": cards.is_odd,
    "Even": lambda suspect: not cards.is_odd(suspect),
}


class Marking:
    """Writes the viewer's marks in the boxes that are open to them.

    cursor: the name of the box that the arrow keys have reached, if any.
    """

    def __init__(self, session: "DetectiveSession") -> None:
        self.cursor: str | None = None
        self._session = session

    def mark(self, box: Field, value: int | None) -> None:
        """None rubs the mark out."""
        if self._session.lesson.check_box(box.name):
            self._write([box], value)

    def turn(self, box: Field, step: int = 1) -> None:
        """To a later or earlier choice, of which blank is one. A step of 0 rubs out.

        A place is struck out, or brought back, together with everybody who is written there.
        """
        sheet, value = self._session.sheet(), box.turned(step) if step else None
        if sheet is None or not self._session.lesson.check_box(box.name):
            return
        if box.name in _GROUPS:
            self._write(self._members(sheet, box), value)
        else:
            seats = (seat for row in sheet.places if row.cleared == box for seat in row.seats)
            there = [sheet.suspects[seat.value - 1].cleared for seat in seats if seat.value]
            self._write([box, *there], value)

    def groups(self, sheet: FactSheet) -> list[Field]:
        """Boxes that each strike out half of the suspects. Empty if the sheet cannot be marked."""
        boxes = []
        for name, is_member in _GROUPS.items() if sheet.can_be_marked else ():
            is_struck = all(row.is_struck for row in sheet.living if is_member(row.suspect))
            mark = cards.YES if is_struck else None
            boxes.append(Field(name, name, {cards.YES: name}, mark, mark, is_open=True))
        return boxes

    def _members(self, sheet: FactSheet, group: Field) -> list[Field]:
        """Undoing one group leaves struck the group across it, such as the men among the odd."""
        others = [_GROUPS[each.name] for each in self.groups(sheet) if each.mark and each != group]
        rows = [row for row in sheet.living if _GROUPS[group.name](row.suspect)]
        own = [row for row in rows if not any(is_member(row.suspect) for is_member in others)]
        return [row.cleared for row in own or rows]

    def under_cursor(self, rows: Sequence[Sequence[Field]]) -> Field | None:
        return next((box for row in rows for box in row if box.name == self.cursor), None)

    def move(self, rows: Sequence[Sequence[Field]], down: int, right: int) -> None:
        """Among the boxes as a page lays them out. The first move lands on the first box."""
        rows = [boxes for boxes in rows if boxes]
        row = column = 0
        for index, boxes in enumerate(rows):
            if self.cursor in (names := [box.name for box in boxes]):
                row = (index + down) % len(rows)
                column = min((names.index(self.cursor) + right) % len(names), len(rows[row]) - 1)
        self.cursor = rows[row][column].name

    def _write(self, boxes: Sequence[Field], value: int | None) -> None:
        if book := self._session.notebook:
            for name in (box.name for box in boxes if box.is_open):
                if value is None:
                    book.marks.pop(name, None)
                else:
                    book.marks[name] = value
            self._session.save()
            self._session.lesson.follow_marks()
