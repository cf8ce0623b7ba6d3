"""Case files: a whole case as JSON. The format is in host_tools/README.md."""

import json
from collections.abc import Mapping
from pathlib import Path

from detective.games import LAST_CASE_NUMBER
from detective.games.electronic_detective.case import GUN_38, GUN_45, PLACES, UNNUMBERED, Case
from detective.games.electronic_detective.dealer import deal
from detective_host.games.electronic_detective import words
from detective_host.games.electronic_detective.cases.case_rules import Draft, broken_rules
from detective_host.support import files
from detective_host.support.errors import UserError

SIZE_LIMIT = 256 << 10

_LONGEST_QUOTE = 30
_SUSPECT_NAMES = {suspect: str(suspect) for suspect in words.PEOPLE}


class _FormatError(Exception):
    """A field of a case file is missing or has a value that cannot be read."""


def case_as_json(case: Case) -> dict[str, object]:
    letters = words.PLACE_LETTERS
    return {
        "victim": case.victim,
        "scene": letters[case.scene],
        "murderer": case.murderer,
        "weapon": words.GUNS[case.weapon],
        "guns": {name: letters[case.gun_places[gun]] for gun, name in words.GUNS.items()},
        "places": {
            letters[place]: {
                "side": words.SIDES[case.address_of[place][0]].lower(),
                "area": words.AREAS[case.address_of[place][1]].lower(),
                "suspects": sorted(filter(None, case.company_at[place])),
            }
            for place in PLACES
        },
    }


def read_case(path: Path) -> Case:
    return case_from_json(files.read_json(path, SIZE_LIMIT), str(path))


def case_from_json(document: object, name: str) -> Case:
    try:
        fields = _Fields(document, "the case")
        draft = _draft(fields)
    except _FormatError as error:
        example = "`detective case 1 --json` prints an example."
        raise UserError(f"{name} is not a case file: {error}.\n{example}") from None
    if rule := next(broken_rules(draft), None):
        raise UserError(f"{name} is not a legal case: {rule}.")
    case = draft.as_case(UNNUMBERED)
    # A file that was edited after `detective case` printed it is no longer that number's case.
    number = fields.values.get("case")
    if type(number) is int and 1 <= number <= LAST_CASE_NUMBER:
        dealt = deal(number)
        if case_as_json(dealt) == case_as_json(case):
            return dealt
    return case


def _draft(case: "_Fields") -> Draft:
    guns = case.fields("guns")
    all_places = case.fields("places")
    places = {place: all_places.fields(letter) for place, letter in words.PLACE_LETTERS.items()}
    if len(all_places.values) > len(places):
        raise _FormatError('"places" must have A to F and no others')
    return Draft(
        victim=case.choice("victim", _SUSPECT_NAMES),
        scene=case.choice("scene", words.PLACE_LETTERS),
        murderer=case.choice("murderer", _SUSPECT_NAMES),
        weapon=case.choice("weapon", words.GUNS),
        gun_places=(
            guns.choice(words.GUNS[GUN_38], words.PLACE_LETTERS),
            guns.choice(words.GUNS[GUN_45], words.PLACE_LETTERS),
        ),
        suspects_at={place: _suspects(fields) for place, fields in places.items()},
        address_of={
            place: (fields.choice("side", words.SIDES), fields.choice("area", words.AREAS))
            for place, fields in places.items()
        },
    )


def _suspects(place: "_Fields") -> list[int]:
    listed = place.require("suspects")
    if not isinstance(listed, list) or len(listed) > len(words.PEOPLE):
        raise _FormatError(f'"suspects" in {place.name} must be a list of suspects\' numbers')
    return [_choose(suspect, _SUSPECT_NAMES, f"a suspect in {place.name}") for suspect in listed]


def _folded(value: object) -> str:
    """The same text for 16, 16.0 and "16"; for ".38", 0.38 and 38; for "East" and " east"."""
    text = f"{value:g}" if isinstance(value, float) else str(value)
    text = text.strip().casefold().lstrip("0")
    return f".{text}" if f".{text}" in words.GUNS.values() else text


def _choose(value: object, options: Mapping[int, str], what: str) -> int:
    for option, name in options.items():
        if _folded(value) == _folded(name):
            return option
    names = list(options.values())
    allowed = " or ".join(names) if len(names) <= 3 else f"one of {names[0]} to {names[-1]}"
    raise _FormatError(f"{what} must be {allowed}, not {json.dumps(value)[:_LONGEST_QUOTE]}")


class _Fields:
    """A JSON object whose field names may be in any letter case."""

    def __init__(self, document: object, name: str) -> None:
        if not isinstance(document, dict):
            raise _FormatError(f"{name} must be a JSON object, in braces")
        self.name = name
        self.values: dict[str, object] = {_folded(key): value for key, value in document.items()}
        if len(self.values) < len(document):
            raise _FormatError(f"{name} gives a field twice, in different letter case")

    def require(self, field: str) -> object:
        if _folded(field) not in self.values:
            raise _FormatError(f'"{field}" is missing from {self.name}')
        return self.values[_folded(field)]

    def fields(self, field: str) -> "_Fields":
        return _Fields(self.require(field), f'"{field}"')

    def choice(self, field: str, options: Mapping[int, str]) -> int:
        return _choose(self.require(field), options, f'"{field}" in {self.name}')
