"""The site that `detective web -o` writes, under a sub-path of a plain file host, in Chromium."""

import json
import shutil
from importlib.util import find_spec
from pathlib import Path

import pytest

from detective.games.electronic_detective.dealer import deal
from detective_host.session.console.key_script import parse_script
from detective_host.ui.web.site.contents import with_release
from support.bench import Bench, steps_of, transcripts_in
from support.command import detective
from support.needs import need

need(find_spec("playwright"), "playwright")

from rigs import web  # noqa: E402

need(web.find_chromium(), "chromium")
need(web.AXE.exists(), "axe-core")
need(shutil.which("npm"), "npm")

pytestmark = pytest.mark.slow

TESTS = Path(__file__).parents[3]
CASE = 1979
LINK = f"?case={CASE}&level=1"
MURDERER = deal(CASE).murderer

# Plays each case's keys on a virtual console in the site's own Python.
REPLAY = """async (scripts) => {
    const python = await (await import("./python.js")).loadPython(() => {});
    return python.runPython(`
import json
from detective_host.devices.virtual.console import VirtualConsole
from detective_host.session.console.key_script import parse_script
from detective_host.session.console.transcript import Operator

def replay(script):
    operator = Operator(VirtualConsole(case_number=1))
    return [operator.press(press).segments.hex() for press in parse_script(script)]

lambda scripts: json.dumps([replay(script) for script in scripts])`)(scripts);
}"""
LISTEN = """
    window.heard = { tones: 0, speech: 0 };
    const count = (owner, method, kind) => {
        const original = owner[method];
        owner[method] = function (...given) { heard[kind]++; return original.apply(this, given); };
    };
    count(AudioParam.prototype, "setValueAtTime", "tones");
    count(AudioBufferSourceNode.prototype, "start", "speech");"""
REFUSE_STORAGE = """Object.defineProperty(window, "localStorage", {
    get() { throw new DOMException("refused", "SecurityError"); } });"""


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    folder = tmp_path_factory.mktemp("host") / "some-path"
    done = detective("web", "-o", folder)
    assert done.returncode == 0, done.stderr
    assert "start slowly" not in done.stderr
    return folder


@pytest.fixture(scope="module")
def address(site):
    with web.file_host(site) as address:
        yield address


@pytest.fixture(scope="module")
def browser():
    with web.open_chromium() as browser:
        yield browser


@pytest.fixture
def phone(browser):
    with browser.new_context(**web.PHONE, service_workers="block") as context:
        yield context


@pytest.fixture
def short_phone(browser):
    """What a browser's own bars leave of a phone."""
    size = {"viewport": {"width": 360, "height": 660}}
    with browser.new_context(**web.PHONE | size, service_workers="block") as context:
        yield context


def begin(tab):
    tab.click("Start")
    tab.wait_for("was found at")


def alibi(suspect):
    return Bench(case_number=CASE).press(f"ON 1 1 ENTER SUSPECT {suspect} ENTER").display


def question(tab, suspect):
    tab.press(f"SUSPECT {suspect} ENTER")
    tab.wait_for_display(alibi(suspect))


def go_on_questioning_pepe(tab):
    tab.wait_for("Back on the case")
    tab.press("QUESTION 3 ENTER")
    tab.wait_for('Pepe Perez (3): "Downtown."')


def test_a_whole_game_on_a_phone_with_sound_and_nothing_from_another_host(phone, address):
    asked = []
    phone.on("request", lambda request: asked.append(request.url))
    phone.add_init_script(LISTEN)
    tab = web.Tab(phone, address)
    assert tab.faults() == []
    assert tab.page.evaluate("heard") == {"tones": 0, "speech": 0}
    tab.click("Friend’s case")
    tab.page.get_by_label("Case number").press_sequentially(str(CASE))
    assert tab.faults() == []
    begin(tab)
    question(tab, 3)
    assert tab.faults() == []
    tab.press(f"END ACCUSE {MURDERER} ENTER")
    tab.wait_for("Case solved!")
    assert tab.faults() == []
    assert tab.page.evaluate("heard.tones") > 10
    tab.click("Games", "Records")
    assert "Won 1 of 1" in tab.text
    assert tab.faults() == []
    tab.click("Help")
    assert tab.faults() == []
    assert tab.page.evaluate("heard.speech") == 0
    tab.click("Games", "Suspect: New game", "Start")
    tab.page.wait_for_function("heard.speech > 10")
    assert tab.faults() == []
    assert [url for url in asked if not url.startswith(address)] == []


def test_a_game_against_a_rival_by_keyboard_with_storage_refused(browser, address):
    name = "<b>Al</b>"
    with browser.new_context(**web.DESKTOP, service_workers="block") as context:
        context.add_init_script(REFUSE_STORAGE)
        tab = web.Tab(context, address + LINK)
        tab.wait_for("Games are not being saved")
        tab.page.get_by_label("Seat 1: name").fill(name)
        tab.click("Add a rival")
        begin(tab)
        tab.page.keyboard.type("s3\n")
        tab.wait_for_display(alibi(3))
        assert name in tab.page.text_content("#app")
        assert tab.page.locator("#app b").count() == 0
        tab.page.keyboard.type("e")
        tab.wait_for("to play · turn 2")
        assert "Rookie questioned" in tab.text
        assert tab.faults() == []
        tab.page.keyboard.type(f"a{MURDERER}\n")
        tab.wait_for("You win!")
        tab.click("Games", "Records")
        assert "1 person, Rookie" in tab.text


def test_a_private_answer_is_nowhere_in_the_page_while_it_is_hidden(phone, address):
    answer = Bench(case_number=CASE).press("ON 1 2 ENTER SUSPECT 3 ENTER QUESTION 3 ENTER")
    secrets = (answer.segments.hex(), answer.says)
    tab = web.Tab(phone, address + LINK)

    def on_page():
        return [secret in tab.page.content() for secret in secrets]

    tab.click("Add a person")
    begin(tab)
    question(tab, 3)
    tab.press("QUESTION 3 ENTER")
    tab.wait_for("eyes only")
    assert on_page() == [False, False]
    tab.page.keyboard.press("p")
    tab.wait_for_display(answer.display)
    assert on_page() == [True, True]
    tab.page.evaluate("dispatchEvent(new Event('blur'))")
    assert on_page() == [False, False]
    tab.reload()
    tab.wait_for("Over to")
    assert on_page() == [False, False]


def test_what_is_needed_next_is_in_sight_on_a_short_phone(short_phone, address):
    tab = web.Tab(short_phone, address + LINK)
    tab.click("Add a person")
    begin(tab)
    assert tab.out_of_sight("#display, .key, #briefing button") == []
    tab.click("Choose a card")
    tab.page.click("#face-18")
    assert tab.out_of_sight("#browsed-card") == []
    tab.click("Question Doris")
    tab.wait_for_display(alibi(18))
    assert tab.out_of_sight("#display, #caption") == []
    assert tab.out_of_sight("#card-in-play") != []
    tab.click("Ask a question")
    assert tab.out_of_sight("#card-in-play") == []
    tab.click("End turn")
    tab.wait_for("Over to")
    assert tab.faults() == []
    tab.click("I am", "Sheet")
    assert tab.faults() == []
    tab.page.focus("#box-weapon")
    tab.page.evaluate("dispatchEvent(new Event('blur'))")
    assert "Detective 2’s sheet" in tab.text
    tab.click("Games", "Suspect: New game", "Start")
    tab.wait_for("Wanted: 2 at large")  # Each reply turns back to the clues, the first one too.
    tab.click("Cast")
    assert tab.out_of_sight(".cast li:first-child") == []
    tab.click("Legend")
    assert tab.faults() == []


def test_the_lesson_and_what_it_points_at_are_in_sight_on_a_short_phone(short_phone, address):
    tab = web.Tab(short_phone, address)
    tab.click("Learn to play")
    for number, move in enumerate(("SUSPECT 1 ENTER", "QUESTION 2 ENTER"), 1):
        tab.wait_for(f"step {number} of")
        assert tab.out_of_sight("#display, .pointed-at, #lesson-words") == []
        tab.press(move)
    tab.wait_for("step 3 of")
    assert tab.out_of_sight("#lesson-words, [data-reveal]") == []
    assert tab.faults() == []
    tab.click("Men")
    assert tab.out_of_sight("#display, .pointed-at, #lesson-words") == []


@pytest.mark.parametrize("lost", ["python.zip", "pyodide.asm.wasm", "python_stdlib.zip"])
def test_a_load_that_fails_says_so_and_trying_again_keeps_the_link(phone, address, lost):
    phone.route(f"**/{lost}", lambda route: route.abort(), times=1)
    page = phone.new_page()
    page.goto(address + LINK)
    page.get_by_role("link", name="Try again").click(timeout=web.TIMEOUT_MS)
    page.get_by_text(f"Start case {CASE}.").wait_for(timeout=web.TIMEOUT_MS)
    assert page.get_by_label("Case number").input_value() == str(CASE)


def test_a_reload_in_mid_turn_and_a_second_tab(phone, address):
    first = web.Tab(phone, address + LINK)
    begin(first)
    question(first, 3)
    first.reload()
    go_on_questioning_pepe(first)
    second = web.Tab(phone, address)
    second.wait_for("Back on the case")
    assert "Downtown" in second.text
    second.press("END")
    question(second, 4)
    first.wait_for("moved on in another tab")
    second.page.close()
    first.page.get_by_role("link", name="Continue here").click()
    first.wait_for("turn 2")


def test_it_plays_with_no_network_and_a_new_release_keeps_the_game(browser, site, tmp_path):
    folder = shutil.copytree(site, tmp_path / "site")
    with browser.new_context(**web.PHONE) as context:
        with web.file_host(folder) as address:
            tab = web.Tab(context, address + LINK)
            tab.page.wait_for_function("navigator.serviceWorker.controller")
            installation = context.new_cdp_session(tab.page).send("Page.getInstallabilityErrors")
            assert {e["errorId"] for e in installation["installabilityErrors"]} <= {"in-incognito"}
            begin(tab)
            question(tab, 3)
            publish_a_new_release(folder)
            tab.page.evaluate("navigator.serviceWorker.ready.then((each) => void each.update())")
            tab.click("Games")
            tab.button("Update").wait_for()
        context.set_offline(True)  # And the host is gone.
        with tab.page.expect_navigation():
            tab.click("Update")
        go_on_questioning_pepe(tab)
        assert tab.page.locator("meta[name=second-release]").count() == 1
        assert len(tab.page.evaluate("caches.keys()")) == 1
        tab.press("END")
        question(tab, 4)


def publish_a_new_release(folder):
    paths = (path for path in folder.rglob("[!.]*") if path.is_file())
    files = {path.relative_to(folder).as_posix(): path.read_bytes() for path in paths}
    files["index.html"] = files["index.html"].replace(
        b"<title>", b"<meta name=second-release><title>"
    )
    for name, data in with_release(files).items():
        (folder / name).write_bytes(data)


def test_the_released_transcripts_give_the_same_displays_as_on_cpython(phone, address):
    folders = (TESTS / "promises", TESTS / "firmware" / "suspect" / "transcripts")
    transcripts = [text for folder in folders for text in transcripts_in(folder).values()]
    scripts = [" ".join(step["keys"] for step in steps_of(text)) for text in transcripts]
    assert sum(len(parse_script(script)) for script in scripts) > 1000
    page = phone.new_page()
    page.goto(address + "licences.txt")
    expected = [[each.segments.hex() for each in Bench().outcomes(script)] for script in scripts]
    assert json.loads(page.evaluate(REPLAY, scripts)) == expected
