"""The 20 suspects of Electronic Detective."""

from functools import cache

from detective.games.electronic_detective import cards
from detective_host.drawing.drawing import Drawing
from detective_host.drawing.geometry import Rect
from detective_host.drawing.palette import (
    BLUE,
    BROWN,
    CREAM,
    GOLD,
    GREEN,
    GREY,
    INK,
    NAVY,
    OLIVE,
    ORANGE,
    PINK,
    PLUM,
    RED,
    TAN,
    TEAL,
    WHITE,
    YELLOW,
    tint,
)
from detective_host.drawing.pen import disc, moved
from detective_host.drawing.people import clothes, extras, face, hair
from detective_host.drawing.people.likeness import Likeness, backdrop, figure, framed
from detective_host.games.electronic_detective.art import props

_VIEW = Rect(-50, 0, 100, 120)
_PROP_AT = (31, 101)
_PROP_RADIUS = 15.5
_WALLS = (ORANGE, tint(TEAL, 0.2), GOLD, PINK, tint(OLIVE, 0.2), tint(BLUE, 0.35), tint(RED, 0.3))

# fmt: off
_SUSPECTS = {
    1: (props.cocktail, Likeness(
        face.PEACH, face.LONG, face.SLEEPY, face.straight_nose, face.smirk,
        hair.SLICK, hair.DARK, clothes.waistcoat(RED) + clothes.bow_tie(INK),
        hair.handlebar_moustache(hair.DARK))),
    2: (props.money_bag, Likeness(
        face.HONEY, face.OVAL, face.ARCH, face.straight_nose, face.smirk,
        hair.PARTED, hair.GREY, clothes.suit(NAVY),
        hair.goatee(hair.GREY) + extras.monocle())),
    3: (props.fan, Likeness(
        face.HONEY, face.HEART, face.ARCH, face.straight_nose, face.grin,
        hair.SIDEBURNS, hair.BLACK, clothes.waistcoat(INK),
        extras.cordovan_hat(hair.BLACK))),
    4: (props.boxing_glove, Likeness(
        face.PEACH, face.HEAVY, face.STERN, face.broad_nose, face.smirk,
        hair.CROP, hair.DARK, clothes.open_collar(PLUM) + clothes.medallion(),
        extras.fedora(TAN) + extras.cigar())),
    5: (props.badge, Likeness(
        face.FAIR, face.SQUARE, face.STERN, face.straight_nose, face.set_mouth,
        hair.CROP, hair.SNOW, clothes.trench_coat(TAN),
        hair.walrus_moustache(hair.SNOW) + extras.police_cap(NAVY))),
    6: (props.clapperboard, Likeness(
        face.FAIR, face.ROUND, face.MERRY, face.small_nose, face.grin,
        hair.BALDING, hair.CHESTNUT, clothes.roll_neck(GOLD),
        extras.beret(RED) + extras.horn_rims(INK))),
    7: (props.anchor, Likeness(
        face.PEACH, face.SQUARE, face.NARROW, face.broad_nose, face.set_mouth,
        hair.CROP, hair.GINGER, clothes.striped_jersey(NAVY),
        extras.stubble() + extras.watch_cap(TEAL))),
    8: (props.basketball, Likeness(
        face.UMBER, face.LONG, face.CALM, face.straight_nose, face.grin,
        hair.AFRO, hair.BLACK, clothes.singlet(GREEN),
        extras.headband(RED))),
    9: (props.guitar, Likeness(
        face.FAIR, face.LONG, face.CALM, face.straight_nose, face.set_mouth,
        hair.SHAG, hair.CHESTNUT, clothes.open_collar(INK),
        hair.horseshoe_moustache(hair.CHESTNUT) + extras.sunglasses())),
    10: (props.cloche, Likeness(
        face.HONEY, face.SQUARE, face.MERRY, face.small_nose, face.smirk,
        hair.QUIFF, hair.BLACK, clothes.blazer(CREAM) + clothes.bow_tie(RED))),
    11: (props.keys, Likeness(
        face.FAIR, face.HEAVY, face.STERN, face.small_nose, face.set_mouth,
        hair.PERM, hair.GREY, clothes.blouse(OLIVE),
        extras.headscarf(RED) + extras.laugh_lines())),
    12: (props.typewriter, Likeness(
        face.FAIR, face.HEART, face.CALM, face.small_nose, face.smirk,
        hair.BEEHIVE, hair.GINGER, clothes.blouse(TEAL),
        extras.freckles() + extras.cat_eye_rims(NAVY))),
    13: (props.music_notes, Likeness(
        face.BRONZE, face.OVAL, face.ARCH, face.small_nose, face.grin,
        hair.LONG_CURLY, hair.BLACK, clothes.gown(RED),
        extras.flower(-23, 32, WHITE) + extras.hoops())),
    14: (props.diamond, Likeness(
        face.PEACH, face.LONG, face.SLEEPY, face.straight_nose, face.set_mouth,
        hair.BUN, hair.DARK, clothes.fur(PLUM) + clothes.pearls(),
        extras.tiara() + extras.ear_drops(WHITE))),
    15: (props.stage_mask, Likeness(
        face.FAIR, face.HEART, face.ARCH, face.small_nose, face.smirk,
        hair.WAVES, hair.PLATINUM, clothes.gown(INK),
        extras.beauty_spot())),
    16: (props.calculator, Likeness(
        face.PEACH, face.OVAL, face.CALM, face.straight_nose, face.set_mouth,
        hair.BOB, hair.CHESTNUT, clothes.blazer(GREY),
        extras.wire_rims())),
    17: (props.notebook, Likeness(
        face.PEACH, face.ROUND, face.MERRY, face.small_nose, face.smirk,
        hair.FLIP, hair.GINGER, clothes.open_collar(PLUM) + clothes.pearls(),
        extras.plumed_hat(PLUM))),
    18: (props.microphone, Likeness(
        face.UMBER, face.HEART, face.CALM, face.small_nose, face.smirk,
        hair.PIXIE, hair.BLACK, clothes.blazer(YELLOW),
        extras.ear_drops(YELLOW))),
    19: (props.record, Likeness(
        face.PEACH, face.OVAL, face.CALM, face.small_nose, face.grin,
        hair.FEATHERED, hair.BLOND, clothes.singlet(BROWN) + clothes.medallion(),
        extras.daisy_chain() + extras.freckles())),
    20: (props.coffee, Likeness(
        face.HONEY, face.OVAL, face.CALM, face.small_nose, face.smirk,
        hair.PONYTAIL, hair.BLACK, clothes.blouse(PINK),
        extras.waitress_cap())),
}
# fmt: on


@cache
def portrait(suspect: int) -> Drawing:
    """A suspect's portrait, 100 wide and 120 high."""
    prop, likeness = _SUSPECTS[suspect]
    shapes = [
        *backdrop(_WALLS[suspect % len(_WALLS)]),
        *figure(likeness, is_woman=not cards.is_male(suspect), looks_left=suspect % 3 == 0),
        *moved([disc(0, 0, _PROP_RADIUS, CREAM), *prop()], *_PROP_AT),
    ]
    return framed(shapes, _VIEW)
