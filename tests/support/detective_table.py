"""Electronic Detective as a front end has it, on a virtual clock."""

from detective_host.session.save_folder import SaveFolder
from detective_host.session.session_manager import SessionManager

from detective_host.games import GAMES
from detective_host.session import launch
from detective_host.session.console.key_script import parse_script
from detective_host.session.console.transcript import read_display

# Case 7: 19 lies at the Factory, shot with the .45 by 15, who is Uptown on the East Side.
CASE = 7


class Table:
    def __init__(self, folder, case=CASE, mirroring=None, set_up=None):
        folder.mkdir(exist_ok=True)
        saves = SaveFolder(folder)
        if mirroring:
            mirroring.take_lines()
            mirroring.send("hello")
            started = launch.mirror(mirroring, GAMES, GAMES.default, None, saves)
        else:
            started = launch.simulate(GAMES, GAMES.default, case, saves)
        if set_up:
            started = started.as_asked(set_up)
        self.device = started.device
        self.manager = SessionManager(started)
        self.console, self.session = self.manager.console, self.manager.current
        self.settle()

    @property
    def display(self):
        return read_display(self.session.segments())

    def settle(self):
        while self.console.is_typing:
            self.console.advance(100)
        self.console.advance(6000)

    def watch_rivals(self, step_ms=250):
        """Yields after each step, until it is a person's turn or the case is closed."""
        while self.session.rival_to_play or self.console.is_busy:
            self.manager.advance(step_ms)
            yield

    def let_rivals_play(self):
        for _ in self.watch_rivals():
            pass
        return self

    def replace_the_game(self):
        self.manager.start_screen.activate("Replace it")
        self.settle()
        return self

    def press(self, script):
        for press in parse_script(script):
            self.console.tap(press.key)
            self.settle()
        return self

    def box(self, name):
        """A box of the sheet, or a group of suspects such as "Men"."""
        sheet = self.session.sheet()
        boxes = (*sheet.boxes(), *self.session.marking.groups(sheet))
        return next(box for box in boxes if box.name == name)

    def filled(self):
        return {box.name: box.text for box in self.session.sheet().boxes() if box.text}
