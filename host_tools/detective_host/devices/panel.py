"""The console's face, shared by the window, the terminal, the printed kit and the hardware."""

from detective import keys

# Row by row as on the original, with None where it has no key.
KEY_LAYOUT: tuple[tuple[int | None, ...], ...] = (
    (1, 2, 3, keys.SUSPECT),
    (4, 5, 6, keys.QUESTION),
    (7, 8, 9, keys.ACCUSE),
    (None, None, 0, keys.ENTER),
    (keys.ON, keys.OFF, None, keys.END),
)

# The letters of a computer's keyboard that stand for the keys with words on them.
KEYBOARD_LETTERS = {
    "s": keys.SUSPECT,
    "q": keys.QUESTION,
    "a": keys.ACCUSE,
    "e": keys.END,
    "o": keys.ON,
    "f": keys.OFF,
}

DIGIT_GROUPS = (2, 3, 2)

# A suspect card's width and height: the usual playing-card size, so that sleeves fit.
CARD_SIZE_MM = (63.0, 88.0)
# The left, top, width and height of its portrait, and of the first of its five questions.
CARD_PORTRAIT_MM = (3, 3, 30, 36)
CARD_FIRST_QUESTION_MM = (3, 40.5, 57, 9)

# The width and height of a keycap's face. The right-hand column has the wide ones.
KEYCAP_SIZE_MM = (13.4, 13.4)
WIDE_KEYCAP_SIZE_MM = (25.0, 13.4)

# The decoding strip's width and height, and each digit's centre from its left end, in the case.
STRIP_SIZE_MM = (100.0, 20.0)
STRIP_DIGIT_CENTRES_MM = (7.5, 20.5, 37.0, 50.0, 63.0, 79.5, 92.5)
# The same for two four-digit backpacks side by side on a breadboard.
BACKPACK_STRIP_SIZE_MM = (101.6, 20.0)
BACKPACK_STRIP_DIGIT_CENTRES_MM = (6.35, 19.05, 44.45, 57.15, 69.85, 82.55, 95.25)

_LONG_LEGENDS = {
    keys.QUESTION: "PRIVATE QUESTION",
    keys.ACCUSE: "I ACCUSE",
    keys.END: "END TURN",
}


def legend(key: int) -> str:
    """What is printed on a key."""
    return _LONG_LEGENDS.get(key, keys.NAMES[key])
