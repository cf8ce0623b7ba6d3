"""The game that `detective play` shows where nobody can press a key."""

from detective import keys
from detective.games.suspect.manhunt import GANGSTERS_AT_LEVEL
from detective_host.games.suspect.replies import Reply
from detective_host.games.suspect.rivals.boardless import catch_one_gangster
from detective_host.games.suspect.state.clue_sheet import ClueSheet
from detective_host.session.game import Narrator

_SHORTEST_LEVEL = 1


def play(narrate: Narrator) -> None:
    narrate((keys.ON, keys.SUSPECT, _SHORTEST_LEVEL))
    sheet = ClueSheet()
    for _ in range(GANGSTERS_AT_LEVEL[_SHORTEST_LEVEL]):
        for request in catch_one_gangster(sheet):
            for said in narrate(request.key_presses()):
                if reply := Reply.of(said.word, said.values):
                    sheet.tick(reply)
