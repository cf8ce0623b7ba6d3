"""Random presses, biased towards real moves so that they reach the ends of games."""

from collections import Counter
from collections.abc import Callable
from random import Random

from detective import glyphs, keys
from detective.games import ELECTRONIC_DETECTIVE, SUSPECT, GameEntry
from detective.games.suspect import cast
from detective_host.devices.reports import Pressed, Report, Said, Shown, State, Waiting
from detective_host.devices.virtual.console import VirtualConsole
from detective_host.games import GAMES
from detective_host.session.console.captions import Captions
from detective_host.session.console.transcript import read_display
from rigs.stress.noisy_keys import NoisyKeys, require

_MOVES_BETWEEN_CHECKS = 1000
_LONGEST_SOUND_MS = 6000


def _electronic_detective_move(random: Random) -> list[int]:
    entry = random.choices((keys.SUSPECT, keys.QUESTION, keys.ACCUSE, keys.END), (8, 10, 1, 6))[0]
    return [entry] if entry == keys.END else [entry, *divmod(random.randrange(22), 10), keys.ENTER]


def _suspect_move(random: Random) -> list[int]:
    opening = random.choice(([], [], [keys.ACCUSE], [keys.ACCUSE], [1, 8], [2, 5], [4, 2]))
    number = random.choice(cast.NUMBERS) if random.random() < 0.9 else random.randrange(100)
    return [*opening, *divmod(number, 10)]


class _VerdictCheck:
    """Checks that Suspect's headquarters gives a verdict only on the number just dialled."""

    def __init__(self) -> None:
        self._last_two_digits = 0
        self._is_repeat = False
        self._is_waiting = False

    def __call__(self, report: Report) -> None:
        if isinstance(report, Waiting | State):
            self._is_waiting = isinstance(report, Waiting)
        elif isinstance(report, Pressed) and not self._is_waiting:
            self._is_repeat = not keys.is_digit(report.key)
            if not self._is_repeat:
                self._last_two_digits = self._last_two_digits % 10 * 10 + report.key
        elif isinstance(report, Said) and report.word in ("guilty", "arrest"):
            is_dialled = report.values[0] == self._last_two_digits
            require(is_dialled or self._is_repeat, f"named a gangster unasked: {report}")


class _SpoilerCheck:
    """Checks that whatever gives the solution away comes after a final verdict."""

    def __init__(self) -> None:
        self.counts: Counter[str] = Counter()
        self.scope = "off"
        self.is_over = False
        self.case_numbers: set[int] = set()
        self._case_displays: set[bytes] = set()
        self._early: Report | None = None
        self._check_verdict = _VerdictCheck()

    def expect_case(self, number: int) -> None:
        self.case_numbers.add(number)
        self._case_displays.add(glyphs.encode(str(number)))

    def __call__(self, report: Report) -> None:
        self._check_verdict(report)
        if isinstance(report, Shown):
            names_murderer = report.flash and read_display(report.segments)[2:5] in ("4E5", "d1d")
            if names_murderer and self.scope == ELECTRONIC_DETECTIVE.name:
                self._early = report  # Until the verdict that goes with it is said.
            require(self.is_over or report.segments not in self._case_displays, "showed the case")
        elif isinstance(report, State):
            self.is_over = self.is_over and report.scope == self.scope
            self.scope = report.scope
            if self.scope == SUSPECT.name and report.values[0] and not report.values[1]:
                self._close()  # A level, and nobody at large.
            require(Captions(GAMES).next_step(report), f"no caption for {report}")
            require(self.is_over or self.case_numbers.isdisjoint(report.values), "told the case")
        elif isinstance(report, Said):
            is_last_arrest = report.word == "arrest" and report.values[1] == 0
            if is_last_arrest or report.word in ("solved", "unsolved"):
                self._close()
            require(self._early is None, f"named the murderer early: {self._early}")
            require(Captions(GAMES).sentence(report), f"no caption for {report}")
            require(self.is_over or self.case_numbers.isdisjoint(report.values), "told the case")

    def _close(self) -> None:
        self.counts["games finished"] += not self.is_over
        self.is_over = True
        self._early = None


def random_play(game: GameEntry, presses: int, seed: int) -> Counter[str]:
    random = Random(seed)
    console = VirtualConsole()
    spoilers = _SpoilerCheck()
    keypad = NoisyKeys(console, random, spoilers)
    is_first_game = game.name == ELECTRONIC_DETECTIVE.name
    move: Callable[[Random], list[int]] = (
        _electronic_detective_move if is_first_game else _suspect_move
    )

    def start_afresh() -> None:
        """This is also the check against a hang: from any state, a new game must start."""
        keypad.unstick()
        for _ in range(2):  # The self-test takes the first ON.
            keypad.tap(keys.ON)
        require(console.segments().startswith(glyphs.encode("     0N")[:6]), "no prompt after ON")
        number = random.randrange(1_000_000, 10_000_000)
        spoilers.expect_case(number)
        console.send(f"case {number}")
        level, players = random.randint(1, 3), random.randint(1, 4)
        for key in (level, players, keys.ENTER) if is_first_game else (game.start_key, level):
            keypad.tap(key)
        keypad.wait(_LONGEST_SOUND_MS)
        require(spoilers.scope == game.name, "no game started")

    start_afresh()
    while keypad.counts["presses"] < presses:
        is_noise = random.random() < 0.15
        for key in random.choices(range(keys.OFF), k=2) if is_noise else move(random):
            keypad.press(key)
        keypad.wait(random.choice((0, 300, _LONGEST_SOUND_MS, _LONGEST_SOUND_MS)))
        if random.random() < 0.004:
            for key in (random.choice((keys.OFF, keys.ON)), keys.ON, keys.END):
                keypad.press(key)
        is_elsewhere = spoilers.is_over or spoilers.scope != game.name
        if random.random() < (0.15 if is_elsewhere else 1 / _MOVES_BETWEEN_CHECKS):
            start_afresh()
    return keypad.counts + spoilers.counts
