"""The pictures that the screens name."""

from collections.abc import Callable
from functools import partial

from detective.games.suspect import cast
from detective_host.drawing.drawing import Drawing
from detective_host.games.suspect import board, words
from detective_host.games.suspect.art import city, pieces, sketch
from detective_host.games.suspect.art.portraits import portrait
from detective_host.games.suspect.art.strip import legend_strip

PICTURES: dict[str, Callable[[], Drawing]] = {
    "suspect-strip": legend_strip,
    "suspect-city": city.city,
    "suspect-city-key": city.screen_key,
    "suspect-sketch": sketch.holder,
    "suspect-siren": pieces.siren_token,
    "suspect-investigation": pieces.investigation_token,
    **{f"suspect-{number}": partial(portrait, number) for number in cast.NUMBERS},
    **{f"suspect-{number}": partial(pieces.special_sign, number) for number in board.SPECIAL_NAMES},
    **{f"suspect-tile-{tile}": partial(sketch.tile_in_holder, tile) for tile in cast.TILES},
    **{f"suspect-trait-{trait}": partial(sketch.trait_icon, trait) for trait in cast.TRAITS},
    **{f"suspect-pawn-{n}": partial(pieces.pawn, n) for n in range(len(words.DETECTIVES))},
}
