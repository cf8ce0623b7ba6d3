"""Every reply that a request could get, with its chance, by the odds in the printed rules.

A set of characters is an integer with the bit of each one's number set, which keeps a move's
thousands of intersections quick.
"""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from functools import lru_cache
from typing import NamedTuple

from detective.games.suspect import cast
from detective_host.games.suspect.state.clue_sheet import ClueSheet

_KNOWS_NOTHING = 2 / 12
_NAMES_DISTRICT = 7 / 12
POOR_LINE = 2 / 12
LABORATORY_FINDS = (6 / 12, 3 / 12, 2 / 12, 2 / 12, 0)  # By the tiles in the holder.


def bits(numbers: Iterable[int]) -> int:
    return sum(1 << number for number in numbers)


def members(group: int) -> list[int]:
    return [number for number in cast.NUMBERS if group >> number & 1]


_EVERYBODY = bits(cast.NUMBERS)
_WITH_TILE = {t: bits(n for n in cast.NUMBERS if t in cast.sketch_of(n)) for t in cast.TILES}
_WITH_TRAIT = [bits(n for n in cast.NUMBERS if t in cast.traits_of(n)) for t in cast.TRAITS]
_IN_DISTRICT = [bits(n for n in cast.NUMBERS if cast.district_of(n) == d) for d in cast.DISTRICTS]


class Outcome(NamedTuple):
    """One reply: its chance, the ranks that it earns, and who is still possible after it."""

    chance: float
    ranks: float
    suspects: int
    informers: int


class Forecast:
    """The outcomes of each kind of request, given a clue sheet. No suspects means an arrest."""

    def __init__(self, sheet: ClueSheet) -> None:
        self.suspects, self.informers = bits(sheet.suspects()), bits(sheet.informers())
        self._tiles = len(sheet.tiles)
        drawn = {cast.feature_of(tile) for tile in sheet.tiles}
        share = self.suspects.bit_count() * (len(cast.FEATURES) - self._tiles)
        self._after_a_tile = [
            (left.bit_count() / share, left)
            for tile, group in _WITH_TILE.items()
            if cast.feature_of(tile) not in drawn and (left := self.suspects & group)
        ]

    def no_news(self, chance: float = 1) -> Outcome:
        return Outcome(chance, 0, self.suspects, self.informers)

    def question(self, witness: int) -> Iterator[Outcome]:
        others = self.informers & ~(1 << witness)
        is_informer = (others != self.informers) / self.informers.bit_count()
        if is_informer:
            yield from self._tile(is_informer, _EVERYBODY & ~(1 << witness))
        for chance, informers in _after_a_clue(others):
            yield Outcome((1 - is_informer) * chance, 0, self.suspects, informers)

    def laboratory(self) -> Iterator[Outcome]:
        finds = LABORATORY_FINDS[self._tiles]
        yield from self._tile(finds, self.informers)
        yield self.no_news(1 - finds)

    def accuse(self, suspect: int, if_guilty: float, if_not: float, left: int) -> Iterator[Outcome]:
        """A tail or an arrest, with the ranks for each result, and who is `left` if guilty."""
        is_guilty = 1 / self.suspects.bit_count()
        yield Outcome(is_guilty, if_guilty, left, self.informers)
        yield Outcome(1 - is_guilty, if_not, self.suspects & ~(1 << suspect), self.informers)

    def by_telephone(self, outcomes: Iterable[Outcome]) -> Iterator[Outcome]:
        yield self.no_news(POOR_LINE)
        for chance, *rest in outcomes:
            yield Outcome._make((chance * (1 - POOR_LINE), *rest))

    def _tile(self, chance: float, informers: int) -> Iterator[Outcome]:
        is_last = self._tiles + 1 == len(cast.FEATURES)
        for share, suspects in self._after_a_tile:
            yield Outcome(chance * share, 1, suspects, 0 if is_last else informers)


@lru_cache(256)
def _after_a_clue(informers: int) -> list[tuple[float, int]]:
    """The informers that a witness's reply may leave, each with its chance."""
    if not informers:
        return []
    chances = defaultdict(float, {informers: _KNOWS_NOTHING})
    each = (1 - _KNOWS_NOTHING) / cast.TRAITS_EACH / informers.bit_count()
    for trait in _WITH_TRAIT:
        fitting = informers & trait
        chances[fitting] += each * fitting.bit_count() * (1 - _NAMES_DISTRICT)
        for district in _IN_DISTRICT:
            local = fitting & district
            chances[local] += each * local.bit_count() * _NAMES_DISTRICT
    return [(chance, left) for left, chance in chances.items() if left]
