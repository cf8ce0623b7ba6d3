"""What the players of Suspect choose before a game."""

from detective.games.suspect.manhunt import GANGSTERS_AT_LEVEL
from detective_host.games.suspect import words
from detective_host.session.set_up import Choice, GameOptions

OPTIONS = GameOptions(
    about="A gang is loose in the city. Race from witness to witness, piece each face together,"
    " and make the arrest.",
    levels={
        level: Choice(f"Level {level}", f"{gangsters} gangsters to catch")
        for level, gangsters in GANGSTERS_AT_LEVEL.items()
    },
    seat_names=tuple(detective.name for detective in words.DETECTIVES),
    boards=(
        Choice("On this screen", "The screen keeps the pawns, the tokens and the ranks."),
        Choice("Printed board", "Headquarters alone, for the board that `detective print` makes."),
    ),
    poster=tuple(f"suspect-{number}" for number in (31, 45, 82, 27, 52, 36)),
)
