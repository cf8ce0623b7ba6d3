"""The one list of games on the host. Each is imported, from its `parts.py`, only when needed."""

from detective import keys
from detective.games import ELECTRONIC_DETECTIVE, SUSPECT
from detective_host.session.game import Game, GameList

GAMES = GameList(
    Game(ELECTRONIC_DETECTIVE, start_keys=(), released_file="notebooks.json"),
    Game(SUSPECT, start_keys=(keys.SUSPECT,), released_file="suspect-table.json"),
)
