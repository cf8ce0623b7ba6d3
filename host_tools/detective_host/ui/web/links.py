"""Links that carry a case: `?game=suspect&case=1979&level=2`. Each part may be left out."""

import re
from collections.abc import Container
from typing import NamedTuple
from urllib.parse import parse_qsl, urlencode, urlsplit

from detective.games import LAST_CASE_NUMBER
from detective_host.session.game import Game, GameList
from detective_host.support.errors import UserError
from detective_host.support.wording import listed

_PARTS = ("game", "case", "level")
_COMMAND = re.compile(r"detective play((?: --\w+ [\w-]+)+)$")


class Link(NamedTuple):
    """What a link asks for."""

    game: Game
    case_number: int | None
    level: int | None


def parse(address: str, games: GameList) -> Link | None:
    """None if it asks for nothing. Other parameters, such as chat programs add, are ignored."""
    given = dict(parse_qsl(urlsplit(address).query, keep_blank_values=True))
    if not any(part in given for part in _PARTS):
        return None
    game = games.find(given.get("game", games.default.name).lower())
    if game is None:
        raise UserError(f"That link names a game that is not here. There is {games.choices}.")
    options = game.parts.options()
    levels = sorted(options.levels) if options else []
    no_case = f"That link has no such case. Cases go from 1 to {LAST_CASE_NUMBER:,}."
    has = f"level {listed(levels, 'or')}" if levels else "no levels"
    no_level = f"That link has no such level. {game.title} has {has}."
    return Link(
        game,
        _number(given.get("case"), range(1, LAST_CASE_NUMBER + 1), no_case),
        _number(given.get("level"), levels, no_level),
    )


def with_link(shared: str, address: str) -> str:
    """A shared result, with a link to this site in place of the command that ends it."""

    def link(command: re.Match[str]) -> str:
        query = urlencode(re.findall(r"--(\w+) (\S+)", command[1]))
        return urlsplit(address)._replace(query=query, fragment="").geturl()

    return _COMMAND.sub(link, shared)


def _number(text: str | None, allowed: Container[int], complaint: str) -> int | None:
    if text is None:
        return None
    # A link at the end of a sentence often takes the full stop with it.
    digits = re.fullmatch(r"\s*([0-9]{1,20})[\s.)]*", text.replace(",", ""))
    if not digits or int(digits[1]) not in allowed:
        raise UserError(complaint)
    return int(digits[1])
