"""A case's whole solution, in words."""

from collections.abc import Iterator
from typing import NamedTuple

from detective.games.electronic_detective.case import PLACES, Case
from detective_host.games.electronic_detective import words


class Whereabouts(NamedTuple):
    """One place, and who and what was there."""

    name: str
    address: str
    suspects: list[int]
    guns: list[str]


def headline(case: Case) -> str:
    return (
        f"{words.person(case.murderer)} shot {words.person(case.victim)}"
        f" at the {words.PLACE_NAMES[case.scene]}, with the {words.GUNS[case.weapon]}."
    )


def whereabouts(case: Case) -> Iterator[Whereabouts]:
    for place in PLACES:
        side, area = case.address_of[place]
        yield Whereabouts(
            f"{words.PLACE_LETTERS[place]} {words.PLACE_NAMES[place]}",
            f"{words.SIDES[side]} Side, {words.AREAS[area]}",
            sorted(filter(None, case.company_at[place])),
            [f"the {name}" for gun, name in words.GUNS.items() if case.gun_places[gun] == place],
        )


def who_was_where(case: Case) -> list[str]:
    """One line for each place, in columns."""
    lines = []
    for name, address, suspects, guns in whereabouts(case):
        found = " ".join(f"{suspect:2}" for suspect in suspects) or "the body"
        lines.append(f"{name:<13} {address:<20} {found:<12} {''.join(guns)}".rstrip())
    return lines
