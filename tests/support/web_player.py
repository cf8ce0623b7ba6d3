"""Uses the web console's own `App` on CPython, through the frames that the script would get."""

import json

from detective import keys
from detective_host.games import GAMES
from detective_host.session.console.key_script import parse_script
from detective_host.session.screen.phases import Phase
from detective_host.ui.web.app import App

ADDRESS = "https://example.org/play/"


def text_of(node):
    return node if isinstance(node, str) else " ".join(map(text_of, node[2]))


def walk(node):
    if not isinstance(node, str):
        yield node
        for child in node[2]:
            yield from walk(child)


def with_change(before, change):
    if change == 0 or isinstance(change, str):
        return before if change == 0 else change
    children = dict(enumerate(before[2])) if isinstance(before, list) else {}
    return [*change[:2], [with_change(children.get(n), each) for n, each in enumerate(change[2])]]


class WebPlayer:
    """With a finger, on a phone. `stored` is the browser's items, by the files' names."""

    def __init__(self, query="", stored=(), released=None):
        self.stored = dict(stored)
        self.app = App(GAMES, ADDRESS + query, json.dumps([self.stored, released]))
        self.tree, self.page, self.frames = None, None, []
        self.wait(5000)
        self.settle()

    def reloaded(self, query=""):
        return WebPlayer(query, self.stored)

    @property
    def text(self):
        return text_of(self.tree)

    @property
    def state(self):
        """Of the console."""
        return self.app.session.console.heard.state

    def having(self, attribute, word=""):
        """The elements with this attribute, and this among its words."""
        found = (node for node in walk(self.tree) if attribute in node[1])
        return [node for node in found if not word or word in node[1][attribute].split()]

    def wait(self, ms, *event):
        frame = json.loads(self.app.step(ms, json.dumps(event) if event else ""))
        self.frames.append(frame)
        stored = self.stored | dict(frame["stored"])
        self.stored = {name: text for name, text in stored.items() if text is not None}
        if frame["page"]:
            self.page, self.tree = frame["page"], with_change(self.tree, frame["page"]["tree"])
        return frame

    def settle(self):
        table = self.app.session.table
        self.wait(100)
        while table.console.is_busy or table.access.phase in (Phase.VERDICT, Phase.RIVAL):
            self.wait(1000)
        while table.slow.is_wanted:
            self.wait(0)

    def find(self, name):
        """The control with this name, or else the first whose text begins so."""
        controls = self.having("data-name")
        named = (node for node in controls if node[1]["data-name"] == name)
        found = next(named, None) or next(
            (n for n in controls if text_of(n).startswith(name)), None
        )
        assert found, f"no {name!r} in: {self.text}"
        return found

    def tap(self, *names):
        for name in names:
            self.wait(0, "aim", self.find(name)[1]["data-name"])
            self.wait(50, "lift")
            self.wait(0, "tap")
            self.settle()
        return self

    def enter(self, name, text):
        self.wait(0, "focus", name)
        self.wait(0, "input", self.find(name)[1]["data-name"], text)

    def keyboard(self, *names):
        for name in names:
            self.wait(0, "key_down", name)
            self.wait(50, "key_up", name)
            self.settle()

    def press(self, script):
        self.tap(*(f"key {keys.NAMES[press.key]}" for press in parse_script(script)))
