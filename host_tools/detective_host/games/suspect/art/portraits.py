"""The characters' portraits. Whatever is a clue comes from the cast; only the rest is set here."""

from collections.abc import Collection, Sequence
from functools import cache

from detective.games.suspect import cast
from detective_host.drawing import palette
from detective_host.drawing.drawing import Drawing, Shape
from detective_host.drawing.geometry import Rect, rectangle
from detective_host.drawing.palette import BLUE, GOLD, GREEN, INK, NAVY, OLIVE, PLUM, RED, TAN, TEAL
from detective_host.drawing.pen import flat
from detective_host.drawing.people import clothes, extras, face, hair
from detective_host.drawing.people.face import BRONZE, FAIR, HONEY, PEACH, UMBER
from detective_host.drawing.people.hair import BLACK, BLOND, CHESTNUT, DARK, GINGER, GREY, SNOW
from detective_host.drawing.people.likeness import Likeness, figure, framed
from detective_host.games.suspect import words

DISTRICT_COLOURS = dict(
    zip(
        cast.DISTRICTS,
        (
            palette.ORANGE,
            GOLD,
            palette.tint(PLUM, 0.3),
            palette.tint(BLUE, 0.2),
            palette.PINK,
            GREEN,
        ),
        strict=True,
    )
)

# By the words on the tiles. A hairstyle is a man's, then a woman's.
_HAIRSTYLES = {
    "curly": (hair.CURLY, hair.LONG_CURLY),
    "parted": (hair.PARTED, hair.LONG_PARTED),
    "spiky": (hair.SPIKY, hair.LONG_SPIKY),
}
_EYES = {"wide": face.WIDE, "narrow": face.NARROW, "sleepy": face.SLEEPY}
_NOSES = {"round": face.round_nose, "pointed": face.pointed_nose, "broad": face.broad_nose}
_MOUTHS = {"smiling": face.smile, "frowning": face.frown, "toothy": face.toothy}

_VIEW = Rect(-46, 5, 92, 106)
_MAN, _WOMAN = False, True

# Nobody wears anything that could be taken for a trait.
_LOOKS = {
    11: (_MAN, BRONZE, face.HEAVY, DARK, clothes.roll_neck(NAVY)),
    12: (_MAN, PEACH, face.ROUND, GINGER, clothes.shirt(GREEN)),
    13: (_WOMAN, FAIR, face.HEART, BLOND, clothes.blazer(INK)),
    14: (_WOMAN, PEACH, face.OVAL, CHESTNUT, clothes.blouse(TEAL)),
    15: (_MAN, FAIR, face.LONG, BLOND, clothes.open_collar(INK)),
    16: (_MAN, BRONZE, face.OVAL, BLACK, clothes.blazer(PLUM)),
    21: (_WOMAN, PEACH, face.ROUND, SNOW, clothes.shirt(PLUM)),
    22: (_MAN, FAIR, face.SQUARE, GINGER, clothes.striped_jersey(RED)),
    23: (_MAN, PEACH, face.HEAVY, GREY, clothes.waistcoat(GREEN)),
    24: (_WOMAN, HONEY, face.HEART, BLACK, clothes.gown(RED)),
    26: (_MAN, PEACH, face.SQUARE, CHESTNUT, clothes.singlet(BLUE)),
    27: (_WOMAN, FAIR, face.OVAL, GINGER, clothes.roll_neck(OLIVE)),
    31: (_WOMAN, FAIR, face.HEART, palette.PINK, clothes.open_collar(INK)),
    32: (_WOMAN, BRONZE, face.ROUND, GREY, clothes.blouse(BLUE)),
    33: (_WOMAN, FAIR, face.OVAL, CHESTNUT, clothes.fur(TEAL)),
    34: (_MAN, FAIR, face.OVAL, BLOND, clothes.blazer(TEAL)),
    35: (_MAN, HONEY, face.HEAVY, DARK, clothes.striped_jersey(INK)),
    36: (_MAN, FAIR, face.LONG, SNOW, clothes.blazer(palette.BROWN)),
    43: (_WOMAN, PEACH, face.HEART, BLACK, clothes.waistcoat(NAVY)),
    44: (_MAN, HONEY, face.OVAL, BLACK, clothes.open_collar(GOLD)),
    45: (_MAN, FAIR, face.OVAL, GINGER, clothes.shirt(TEAL)),
    47: (_MAN, PEACH, face.ROUND, GREY, clothes.striped_jersey(NAVY)),
    48: (_WOMAN, FAIR, face.HEART, GINGER, clothes.roll_neck(RED)),
    49: (_WOMAN, FAIR, face.ROUND, BLOND, clothes.shirt(palette.PINK)),
    51: (_WOMAN, FAIR, face.LONG, BLACK, clothes.gown(PLUM)),
    52: (_MAN, BRONZE, face.SQUARE, DARK, clothes.roll_neck(GOLD)),
    53: (_MAN, PEACH, face.SQUARE, DARK, clothes.blazer(NAVY)),
    54: (_MAN, FAIR, face.SQUARE, BLOND, clothes.roll_neck(TEAL)),
    55: (_WOMAN, BRONZE, face.OVAL, BLACK, clothes.blouse(palette.ORANGE)),
    56: (_WOMAN, PEACH, face.HEART, GINGER, clothes.waistcoat(GREEN)),
    81: (_MAN, FAIR, face.HEAVY, SNOW, clothes.open_collar(TAN)),
    82: (_WOMAN, UMBER, face.HEART, BLACK, clothes.singlet(GOLD)),
    83: (_MAN, PEACH, face.HEAVY, BLOND, clothes.open_collar(RED)),
    84: (_MAN, HONEY, face.OVAL, CHESTNUT, clothes.roll_neck(INK)),
    85: (_MAN, UMBER, face.LONG, DARK, clothes.shirt(BLUE)),
    86: (_WOMAN, HONEY, face.ROUND, SNOW, clothes.blazer(PLUM)),
}


def likeness_of(tiles: Sequence[int], plain: Likeness, is_woman: bool) -> Likeness:
    """The likeness `plain`, with a sketch's four features put in."""
    hairstyle, eyes, nose, mouth = (words.TILE_KINDS[tile] for tile in tiles)
    return plain._replace(
        hairstyle=_HAIRSTYLES[hairstyle][is_woman],
        eyes=_EYES[eyes],
        nose=_NOSES[nose],
        mouth=_MOUTHS[mouth],
    )


def plain_likeness(
    skin: palette.Colour, jaw: str, hair_colour: palette.Colour, outfit: Sequence[Shape]
) -> Likeness:
    return Likeness(
        skin, jaw, face.CALM, face.small_nose, face.set_mouth, hair.CROP, hair_colour, outfit
    )


def trait_shapes(traits: Collection[int], hair_colour: palette.Colour) -> list[Shape]:
    in_painting_order = {
        cast.BOW_TIE: clothes.bow_tie(RED),
        cast.BEARD: hair.beard(palette.shade(hair_colour, palette.lightness(hair_colour) / 3)),
        cast.TATTOO: extras.tattoo(),
        cast.SCAR: extras.scar(),
        cast.GLASSES: extras.horn_rims(palette.shade(RED, 0.5)),
        cast.EARRING: extras.hoop(),
    }
    return [s for trait, shapes in in_painting_order.items() if trait in traits for s in shapes]


@cache
def portrait(number: int) -> Drawing:
    """A character's portrait, 92 wide and 106 high."""
    return portrait_with(number, cast.traits_of(number), cast.sketch_of(number))


def portrait_with(number: int, traits: Collection[int], tiles: Sequence[int]) -> Drawing:
    is_woman, skin, jaw, hair_colour, outfit = _LOOKS[number]
    likeness = likeness_of(tiles, plain_likeness(skin, jaw, hair_colour, outfit), is_woman)
    # A plain background, so that the clues stand out in a thumbnail.
    wall = flat(rectangle(_VIEW), palette.tint(DISTRICT_COLOURS[cast.district_of(number)], 0.8))
    person = figure(likeness, is_woman, looks_left=number % 2 == 0)
    return framed([wall, *person, *trait_shapes(traits, hair_colour)], _VIEW)
