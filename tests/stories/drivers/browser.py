"""The site in real Chromium, at a phone's size, by touch and by a keyboard."""

import json
import time
from urllib.parse import urlencode, urlsplit

from rigs import web
from stories.drivers.player import Player, Seen, best_match

_KEY_NAMES = {way: f"Arrow{way.title()}" for way in ("up", "down", "left", "right")}
_HELPERS = """
const isShown = (each) => each.checkVisibility({ visibilityProperty: true });
const all = (selector) => [...document.querySelectorAll(selector)].filter(isShown);
const see = () => [
  [document.body.innerText, ...all("input, textarea").map((each) => each.value)].join("\\n"),
  all("#display")[0]?.dataset.segments ?? "",
  all(".face .struck .number").map((each) => parseInt(each.textContent)),
];
const controls = (under) => all("button, a, input, textarea, [role=button]").filter(
  (each) => !under || each.closest("section")?.querySelector("h3")?.textContent === under);
const names = (each) => [each.innerText, each.ariaLabel];
const centre = (each) => {
  const box = each.getBoundingClientRect();
  return [box.x + box.width / 2, box.y + box.height / 2];
};
const frames = [];
window.story = {
  see,
  frames: () => frames.splice(0),
  names: (under) => controls(under).map(names),
  place(under, index, scrolls) {
    const control = controls(under)[index];
    const isCovered = () => !control.contains(document.elementFromPoint(...centre(control)));
    if (scrolls && isCovered()) scrollTo(0, 0);
    if (scrolls && isCovered()) control.scrollIntoView({ block: "center", behavior: "instant" });
    return centre(control);
  },
  watch() {
    this.observer ??= new MutationObserver(() => frames.push(see()));
    const changes = { subtree: true, childList: true, attributes: true, characterData: true };
    this.observer.observe(document.body, changes);
  },
};"""


class BrowserPlayer(Player):
    """Playwright's clock stands still between waits. A touch is stamped with that clock too."""

    front_end = "browser"

    def __init__(self, browser, address, device=web.PHONE):
        super().__init__()
        self._address = address
        self._context = browser.new_context(**device, service_workers="block")
        self._context.add_init_script(f"(() => {{ {_HELPERS} }})()")
        self._context.clock.install()
        self._now = time.time()
        self._down = {}

    def dispose(self):
        self._context.close()

    def inherit(self, files):
        stored = {"format": 1, "files": {n: data.decode("latin-1") for n, data in files.items()}}
        item = [f"electronic-detective {urlsplit(self._address).path}", json.dumps(stored)]
        self._context.add_init_script(f"localStorage.length || localStorage.setItem(...{item})")

    def back(self):
        """The browser's own button."""
        self._page.go_back()
        self.wait(0)

    def see(self):
        return _seen(self._page.evaluate("window.story?.see() ?? ['', '', []]"))

    def place_of(self, label, under="", *, scrolls=False):
        listed = self._page.evaluate("(under) => story.names(under)", under)
        named = ((name, index) for index, names in enumerate(listed) for name in names if name)
        if (index := best_match(label, named)) is None:
            return None
        return tuple(self._page.evaluate("(all) => story.place(...all)", [under, index, scrolls]))

    def _reach(self, label, under):
        return self.place_of(label, under, scrolls=True)

    def _start(self, flags):
        """With no level, a link is only opened."""
        link = urlencode({name: flags[name] for name in ("game", "case", "level") if name in flags})
        self._context.clock.resume()
        tab = web.Tab(self._context, self._address + f"?{link}" * bool(link))
        self._page, self._errors = tab.page, tab.errors
        self._protocol = self._context.new_cdp_session(self._page)
        self._context.clock.pause_at(self._page.evaluate("Date.now()") / 1000 + 5)
        self.wait(0)
        if "level" in flags:
            for _ in range(1, flags.get("players", 1)):
                self.tap("Add a person")
            for _ in range(flags.get("rivals", 0)):
                self.tap("Add a rival")
            self.tap("Start")

    def _close(self):
        self._page.goto("about:blank")
        self._page.close()

    def _kill(self):
        self._protocol.send("Emulation.setScriptExecutionDisabled", {"value": True})
        self._page.close()

    def _latest_frames(self):
        return list(
            map(_seen, self._page.evaluate("story.watch(), [...story.frames(), story.see()]"))
        )

    def _pass(self, ms):
        if ms:
            self._now += ms / 1000
            self._context.clock.run_for(ms)
        assert not self._errors, self._errors[0]

    def _key_down(self, key, types):
        if types:
            self._down[key] = event = {"key": types, "code": f"Key{key.upper()}"}
            self._protocol.send("Input.dispatchKeyEvent", {"type": "keyDown", **event})
        else:
            self._page.keyboard.down(_key_name(key))

    def _key_up(self, key):
        if event := self._down.pop(key, None):
            self._protocol.send("Input.dispatchKeyEvent", {"type": "keyUp", **event})
        else:
            self._page.keyboard.up(_key_name(key))

    def _type(self, text):
        self._focus_a_box()
        self._page.keyboard.type(text)

    def _paste(self, text):
        self._focus_a_box()
        self._page.keyboard.insert_text(text)

    def _focus_a_box(self):
        """On a phone, one types after tapping the box."""
        if not self._page.evaluate("document.activeElement.matches('input, textarea')"):
            self.tap("Notes")

    def _lose_focus(self):
        self._page.evaluate("dispatchEvent(new Event('blur'))")

    def _touch(self, place):
        self._send_touch("touchStart", [{"x": place[0], "y": place[1]}])

    def _lift(self):
        self._send_touch("touchEnd", [])

    def _send_touch(self, kind, points):
        event = {"type": kind, "touchPoints": points, "timestamp": self._now}
        self._protocol.send("Input.dispatchTouchEvent", event)


def _key_name(key):
    return _KEY_NAMES.get(key, key.title() if key[1:] else key)


def _seen(frame):
    text, segments, struck = frame
    return Seen(text, bytes.fromhex(segments), frozenset(struck))
