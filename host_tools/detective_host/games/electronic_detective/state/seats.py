"""Who sits where in one game, and what each of them is called."""

from typing import NamedTuple

from detective_host.session.set_up import SetUp


class Seats(NamedTuple):
    """A set-up's seats, by the console's numbers for its detectives, which count from 1."""

    set_up: SetUp

    @property
    def detectives(self) -> range:
        return range(1, len(self.set_up.seats) + 1)

    def name(self, detective: int) -> str:
        """For the middle of a sentence."""
        return self._given(detective) or self._usual(detective, "detective")

    def title(self, detective: int) -> str:
        """For the start of a sentence, or a label."""
        return self._given(detective) or self._usual(detective, "Detective")

    def label(self, detective: int) -> str:
        """For a list of the seats."""
        return self._given(detective) or self.subject(detective)

    def subject(self, detective: int) -> str:
        return "You" if detective == self.set_up.only_person else self.title(detective)

    def _given(self, detective: int) -> str:
        return self.set_up.seats[detective - 1].name

    def _usual(self, detective: int, person: str) -> str:
        if not (rival := self.set_up.rival(detective)):
            return f"{person} {detective}"
        return rival.label if self.set_up.rivals.count(rival) == 1 else f"{rival.label} {detective}"
