"""Who sits where in one game, and what each of them is called."""

from typing import NamedTuple

from detective_host.session.set_up import SetUp, Strength


class Seats(NamedTuple):
    """A set-up's seats, by the console's numbers for its detectives, which count from 1."""

    set_up: SetUp

    @property
    def detectives(self) -> range:
        return range(1, len(self.set_up.seats) + 1)

    @property
    def people(self) -> list[int]:
        return [each for each in self.detectives if not self.rival(each)]

    @property
    def only_person(self) -> int | None:
        """Who has the screen to themselves, if anybody has. They are spoken to as "you"."""
        return self.people[0] if len(self.people) == 1 else None

    def rival(self, detective: int) -> Strength | None:
        return self.set_up.seats[detective - 1].rival

    def name(self, detective: int) -> str:
        """For the middle of a sentence."""
        return self.set_up.name_of(detective - 1, self._usual(detective, "detective"))

    def title(self, detective: int) -> str:
        """For the start of a sentence, or a label."""
        return self.set_up.name_of(detective - 1, self._usual(detective, "Detective"))

    def label(self, detective: int) -> str:
        """For a list of the seats."""
        return self.set_up.name_of(detective - 1, self.subject(detective))

    def subject(self, detective: int) -> str:
        return "You" if detective == self.only_person else self.title(detective)

    def _usual(self, detective: int, person: str) -> str:
        if not (rival := self.rival(detective)):
            return f"{person} {detective}"
        return rival.label if self.set_up.rivals.count(rival) == 1 else f"{rival.label} {detective}"
