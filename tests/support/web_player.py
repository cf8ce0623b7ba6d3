"""Uses the web console's own `App` on CPython, through the frames that the script would get."""

import json
import tempfile

from detective import keys
from detective_host.games import GAMES
from detective_host.session.console.key_script import parse_script
from detective_host.ui.web.app import App

ADDRESS = "https://example.org/play/"


def text_of(node):
    return node if isinstance(node, str) else " ".join(map(text_of, node[2]))


def walk(nodes):
    for node in nodes:
        if not isinstance(node, str):
            yield node
            yield from walk(node[2])


class WebPlayer:
    def __init__(self, folder, query="", stored=""):
        folder.mkdir(exist_ok=True)
        self.app = App(GAMES, ADDRESS + query, stored, folder=tempfile.mkdtemp(dir=folder))
        self.folder, self.stored = folder, stored
        self.nodes, self.frames = [], []
        self.wait(5000)
        self.settle()

    def reloaded(self, query=""):
        return WebPlayer(self.folder, query, self.stored)

    @property
    def text(self):
        return " ".join(map(text_of, self.nodes))

    def wait(self, ms, *event):
        frame = json.loads(self.app.step(ms, json.dumps(event) if event else ""))
        self.frames.append(frame)
        self.stored = frame["stored"] or self.stored
        self.nodes = frame["page"]["nodes"] if frame["page"] else self.nodes
        return frame

    def settle(self):
        self.wait(100)
        while self.app.manager.console.is_busy:
            self.wait(1000)

    def find(self, name):
        """The first control with this id or label, or whose text begins so."""
        for node in walk(self.nodes):
            names = (node[1].get("id"), node[1].get("aria-label"))
            if len(node) > 3 and (name in names or text_of(node).startswith(name)):
                return node
        raise LookupError(f"no {name!r} in: {self.text}")

    def click(self, *names):
        for name in names:
            self.wait(0, "click", self.find(name)[3])
            self.settle()

    def enter(self, name, text):
        self.wait(0, "input", self.find(name)[3], text)

    def keyboard(self, *names):
        for name in names:
            self.wait(0, "key_down", name)
            self.wait(50, "key_up", name)
            self.settle()

    def press(self, script):
        for press in parse_script(script):
            self.wait(0, "press", self.find(f"key-{keys.NAMES[press.key]}")[3])
            self.wait(50, "release")
            self.settle()
