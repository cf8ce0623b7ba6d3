"""The rules that make a case legal. The dealer needs none: it can only build legal cases."""

from collections import Counter
from collections.abc import Iterator
from typing import NamedTuple

from detective.games.electronic_detective import cards
from detective.games.electronic_detective.case import Case
from detective_host.games.electronic_detective import words
from detective_host.games.electronic_detective.words import PLACE_LETTERS


class Draft(NamedTuple):
    """A case as somebody wrote it down, which may break any rule."""

    victim: int
    scene: int
    murderer: int
    weapon: int
    gun_places: tuple[int, int]
    suspects_at: dict[int, list[int]]
    address_of: dict[int, tuple[int, int]]

    def as_case(self, number: int) -> Case:
        place_of = {who: place for place, there in self.suspects_at.items() for who in there}
        return Case(
            victim=self.victim,
            murderer=self.murderer,
            weapon=self.weapon,
            gun_places=self.gun_places,
            place_of=place_of | {self.victim: self.scene},
            address_of=self.address_of,
            number=number,
        )


def broken_rules(draft: Draft) -> Iterator[str]:
    yield from _whereabouts(draft)
    yield from _companies(draft)
    yield from _addresses(draft)
    yield from _guns_and_murderer(draft)


def _whereabouts(draft: Draft) -> Iterator[str]:
    listed = Counter(suspect for there in draft.suspects_at.values() for suspect in there)
    if listed[draft.victim]:
        yield f"the victim cannot be among the suspects at a place, but {draft.victim} is"
    if draft.suspects_at[draft.scene]:
        yield f"the scene must be empty, but {PLACE_LETTERS[draft.scene]} has suspects"
    for suspect in words.PEOPLE:
        if suspect != draft.victim and listed[suspect] != 1:
            fault = "listed more than once" if listed[suspect] else "missing"
            yield f"each suspect is at exactly one place, but {suspect} is {fault}"


def _companies(draft: Draft) -> Iterator[str]:
    # With all nineteen listed once, this leaves four places of four and one of three.
    for place, there in draft.suspects_at.items():
        for kind, description in words.KINDS.items():
            alike = [str(suspect) for suspect in there if cards.kind_of(suspect) == kind]
            if len(alike) > 1:
                yield (
                    f"a place has at most one suspect of each kind, so one {description},"
                    f" but {PLACE_LETTERS[place]} has {' and '.join(alike)}"
                )


def _addresses(draft: Draft) -> Iterator[str]:
    for side, area in dict.fromkeys(draft.address_of.values()):
        sharing = [PLACE_LETTERS[at] for at, its in draft.address_of.items() if its == (side, area)]
        if len(sharing) > 1:
            yield (
                f"each place has an address (side and area) of its own, but {' and '.join(sharing)}"
                f" share {words.SIDES[side]} Side, {words.AREAS[area]}"
            )


def _guns_and_murderer(draft: Draft) -> Iterator[str]:
    if draft.murderer == draft.victim:
        yield f"the murderer cannot be the victim, but both are {draft.victim}"
    if len(set(draft.gun_places)) == 1:
        letter = PLACE_LETTERS[draft.gun_places[0]]
        yield f"the two guns must be at different places, but both are at {letter}"
    for gun, place in enumerate(draft.gun_places):
        where = f"the {words.GUNS[gun]} is at {PLACE_LETTERS[place]}"
        if place == draft.scene:
            yield f"no gun can be at the scene, but {where}"
        if draft.murderer in draft.suspects_at[place]:
            yield f"the murderer cannot be where a gun is, but {where} with {draft.murderer}"
