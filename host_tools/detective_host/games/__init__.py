"""The one list of games on the host. A part is imported only when it is needed."""

from detective import keys
from detective.games import ELECTRONIC_DETECTIVE, SUSPECT
from detective_host.session.game_list import GameList, HostGame

GAMES = GameList(
    HostGame(
        ELECTRONIC_DETECTIVE,
        start_keys=(),
        options="options:OPTIONS",
        poster="art.poster:FACES",
        lesson="lesson.guide:begin",
        session="session:DetectiveSession",
        scene="window.scene:DetectiveScene",
        view="terminal.view:DetectiveView",
        page="web.page:DetectivePage",
        pictures="web.pictures:PICTURES",
        documents="printing.documents:DOCUMENTS",
        demo="demo:play",
        scripts="script:SCRIPTS",
        cases="cases.commands",
    ),
    HostGame(
        SUSPECT,
        start_keys=(keys.SUSPECT,),
        options="options:OPTIONS",
        poster="art.poster:FACES",
        session="session:SuspectSession",
        scene="window.scene:SuspectScene",
        view="terminal.view:SuspectView",
        page="web.page:SuspectPage",
        pictures="web.pictures:PICTURES",
        documents="printing.documents:DOCUMENTS",
        demo="demo:play",
        scripts="script:SCRIPTS",
    ),
)
