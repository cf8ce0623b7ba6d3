"""The colours. Those that must be told apart also differ in lightness, for black and white."""

Colour = tuple[int, int, int]

INK = (33, 28, 34)
GREY = (104, 99, 102)
SILVER = (190, 188, 186)
MIST = (232, 230, 226)
WHITE = (255, 255, 255)
CREAM = (251, 244, 226)

RED = (190, 42, 38)
ORANGE = (243, 146, 52)
YELLOW = (252, 216, 84)
GOLD = (222, 170, 52)
OLIVE = (128, 136, 62)
GREEN = (62, 132, 84)
TEAL = (40, 128, 132)
BLUE = (38, 88, 164)
NAVY = (38, 50, 88)
PLUM = (116, 58, 112)
PINK = (228, 122, 144)
BROWN = (120, 76, 46)
TAN = (204, 164, 112)

# The console's display: its filter, and a segment lit brightly enough to print in grey.
DISPLAY = (38, 16, 18)
LIT = (255, 158, 138)


def mix(first: Colour, second: Colour, share: float) -> Colour:
    """A blend of two colours, in which `second` makes up `share`."""
    red, green, blue = (round(a + (b - a) * share) for a, b in zip(first, second, strict=True))
    return red, green, blue


def tint(colour: Colour, share: float) -> Colour:
    return mix(colour, WHITE, share)


def shade(colour: Colour, share: float) -> Colour:
    return mix(colour, INK, share)


def lightness(colour: Colour) -> float:
    """From 0 to 1, as a black-and-white printer sees it."""
    red, green, blue = colour
    return (0.299 * red + 0.587 * green + 0.114 * blue) / 255


def legible_on(background: Colour) -> Colour:
    return INK if lightness(background) > 0.5 else WHITE
