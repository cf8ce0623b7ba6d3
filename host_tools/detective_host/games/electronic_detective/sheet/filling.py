"""Fills in a fact sheet from the notebooks, as far as its kind does."""

from collections.abc import Callable, Mapping
from functools import lru_cache

from detective_host.games.electronic_detective.deduction.evidence import Evidence
from detective_host.games.electronic_detective.notebooks import Notebooks
from detective_host.games.electronic_detective.sheet.cross_reference import cross_referenced
from detective_host.games.electronic_detective.sheet.fact_sheet import FactSheet, SheetKind, draw_up
from detective_host.games.electronic_detective.sheet.findings import findings

_FILLERS: dict[SheetKind, Callable[[Evidence], Mapping[str, int]]] = {
    SheetKind.RECORDS: cross_referenced,
    SheetKind.DEDUCES: findings,
    SheetKind.BLANK: lambda _: {},
}


def own_sheet(notebooks: Notebooks, detective: int) -> FactSheet:
    book, evidence = notebooks.of(detective), notebooks.evidence(detective)
    marks = None if book.sheet is SheetKind.DEDUCES else tuple(book.marks.items())
    return _filled(evidence, book.sheet, detective, marks, book.accused, book.notes)


def public_sheet(notebooks: Notebooks, to_play: int) -> FactSheet:
    """It never deduces, as that would help those who chose not to be helped."""
    is_blank = notebooks.of(to_play).sheet is SheetKind.BLANK
    return _filled(notebooks.evidence(None), SheetKind.BLANK if is_blank else SheetKind.RECORDS)


@lru_cache(maxsize=4)  # A screen asks for the sheet in every frame, and few keys change it.
def _filled(
    evidence: Evidence,
    kind: SheetKind,
    owner: int | None = None,
    marks: tuple[tuple[str, int], ...] | None = None,
    accused: int = 0,
    notes: str = "",
) -> FactSheet:
    return draw_up(
        evidence,
        _FILLERS[kind](evidence),
        owner=owner,
        kind=kind,
        marks=None if marks is None else dict(marks),
        accused=accused,
        notes=notes,
    )
