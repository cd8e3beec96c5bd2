"""The page, in a real browser."""

import json

import pytest

from boardgames_gui.net.addresses import Address, page_at
from tests.support.browser import SIDEWAYS, UPRIGHT
from tests.support.program import start
from tests.support.tables import finish, offer_of
from tests.support.window import wait_until

FAULTS = """() => [...document.querySelectorAll("button, input, h1, h2, p")].flatMap((element) => {
    const box = element.getBoundingClientRect();
    const isATarget = element.matches("button, input");
    const isSmall = isATarget && Math.min(box.width, box.height) < 43.9;
    const isOut = box.left < -1 || box.top < -1 || box.right > innerWidth + 1 || box.bottom > innerHeight + 1;
    return element.checkVisibility() && (isSmall || isOut) ? [element.outerHTML.slice(0, 90)] : [];
})"""


@pytest.fixture
def host(open_table):
    return open_table("OB")


def test_a_name_a_face_and_one_button_get_a_seat_and_the_next_time_one_tap_does(browser, open_table, host):
    phone = browser.phone().open(page_at(host.addresses[0], host.code))
    phone.do(phone.page.get_by_label("Your name").fill, " Zoë ")
    phone.do(phone.page.get_by_role("radio", name="Octopus").tap)
    phone.press("Play")
    phone.read("You are in")
    chair = host.table.party.chairs[0]
    assert (chair.title, chair.person.face) == ("Zoë", "octopus")

    host.close()
    phone.read("The host has closed the table.")
    another = open_table("OB", port=host.table.hosting.port, code="BBBB")
    phone.open(page_at(another.addresses[0], another.code))
    phone.press("Play")
    phone.read("You are in")
    assert another.table.party.chairs[0].person == chair.person
    assert all(url.startswith(f"http://{another.addresses[0]}/") for url in phone.asked_for)


def test_without_the_code_the_page_knocks_and_a_typed_code_lets_it_in_too(browser, open_table):
    host = open_table("OO")
    ada = browser.phone().join(host, "Ada", code="")
    ada.read("Knock, knock!")
    host.answer(host.knocks[0], True)
    ada.read("You are in")
    ben = browser.phone().join(host, "Ben", code="BBBB")
    ben.read("That is not this table's code.")
    ben.do(ben.page.locator("#code").fill, host.code.lower())
    ben.read("You are in")
    assert [chair.title for chair in host.table.party.chairs] == ["Ada", "Ben"]


def test_a_child_who_cannot_write_goes_by_her_face_and_is_little_at_the_next_table_too(browser, open_table):
    phone = browser.phone().join(host := open_table("OB"), "")
    phone.choose("I am little")
    wait_until(lambda: host.table.party.chairs[0].is_little)
    host.close()
    phone.join(another := open_table("OB", port=host.table.hosting.port, code="BBBB"), "")
    chair = another.table.party.chairs[0]
    assert chair.is_little and chair.title == chair.person.face.title()


def test_the_second_half_of_a_double_tap_presses_nothing(browser, host):
    phone = browser.phone().join(host, "Ada")
    phone.see(".votes")
    under_the_finger = """() => {
        document.getElementById("open-menu").click();
        const { x, y } = document.querySelector("#tools button").getBoundingClientRect();
        return document.elementFromPoint(x + 20, y + 20).id;
    }"""
    assert phone.run(under_the_finger) == "tools"


def test_names_and_chat_stay_text(browser, host):
    name, line = "<img src=x onerror=alert(1)>", "<b>Hi</b> &amp; <script>x()</script>"
    phone = browser.phone().join(host, name)
    phone.press("More")
    phone.do(phone.page.get_by_label("Say something").fill, line)
    phone.do(phone.page.keyboard.press, "Enter")
    phone.see("#chat p")
    assert name in phone.run("chat.textContent") and line in phone.run("chat.textContent")
    assert phone.run("document.querySelectorAll('b, body script, img[src=x]').length") == 0


def test_a_phone_votes_signals_watches_pauses_and_stays_for_the_next_game(browser, host):
    phone, table = browser.phone().join(host, "Ada"), host.table
    phone.press("Flick Maze")
    phone.choose("Love it!")
    wait_until(lambda: table.chat.lines)
    assert (table.wishes.votes[0].game, table.chat.lines[0].picture) == ("flick-maze", "love")
    phone.choose("Just watch")
    phone.read("you are watching")
    phone.press("I want to play")
    phone.read("You are in")
    table.start()
    phone.choose("Pause")
    phone.read("paused the game")
    phone.press("Carry on")
    wait_until(lambda: not phone.phone.client.status.paused)
    phone.press("The whole board")
    wait_until(lambda: phone.phone.board.is_whole)
    phone.press("My own screen")
    wait_until(lambda: not phone.phone.board.is_whole)
    finish(table)
    phone.see("#prompt >> text=win")
    table.change_game(offer_of("gnomes-at-night"))
    phone.see("h2 >> text=Gnomes at Night")
    phone.choose("Leave")
    phone.press("Leave")
    phone.read("Who are you?")
    wait_until(lambda: len(table.party.members) == 1)


@pytest.mark.parametrize("size", [(360, 630), (660, 330)])
def test_nothing_is_off_the_page_or_too_small_for_a_finger(browser, open_table, size):
    host = open_table("OBBB", game="flick-maze", mode="turns")
    phone = browser.phone(size).open(page_at(host.addresses[0], host.code))
    phone.see("#faces button")
    faults = phone.run(FAULTS)
    phone.join(host, "Wilhelmina Ottoline Featherstonehaugh")
    phone.see(".votes")
    faults += phone.run(FAULTS)
    host.table.start()
    phone.wait_for_the_board()
    phone.press("More")
    faults += phone.run(FAULTS)
    phone.press("Pause")
    phone.read("paused the game")
    assert faults + phone.run(FAULTS) == []


def test_dragging_pinching_and_going_back_leave_the_page_as_it_is(browser, host):
    phone = browser.phone().join(host, "Ada")
    phone.see(".votes")
    for fingers in ([(200, 400)], [(150, 300), (250, 300)]):
        phone.touch("Start", *fingers)
        for step in range(1, 6):
            phone.touch("Move", *((x + (x - 200) * step / 3, y - 40 * step) for x, y in fingers))
        phone.touch("End")
    phone.run("() => new Promise((done) => { onpopstate = () => done(); history.back(); })")
    state = phone.run("[visualViewport.scale, scrollY, String(getSelection()), table.hidden, history.state]")
    assert state == [1, 0, "", False, "playing"]


def test_a_timed_game_waits_for_a_locked_phone_which_comes_back_by_itself(browser, open_table):
    host = open_table("OO", game="magic-maze-kids")
    ada, ben = (browser.phone().join(host, name) for name in ("Ada", "Ben"))
    host.table.start()
    board = ben.wait_for_the_board()
    ben.lock()
    ada.see("#sign >> text=Ben")
    assert not ada.phone.client.status.clock.running
    ben.lock(False)
    wait_until(lambda: ada.phone.client.status.clock.running)
    assert ben.phone.board is board and ben.phone.client.status.seats == (1,)


def test_a_socket_that_has_silently_died_is_replaced(browser, network, host):
    """As when a phone changes network."""
    relay = network.relay(host)
    phone = browser.phone().join(host, "Ada", at=relay.address)
    host.table.start()
    phone.wait_for_the_board()
    relay.forget()
    phone.run("drawings = 0")
    phone.wait_for_the_board()
    assert phone.phone.client.status.seats == (0,) and len(host.table.party.members) == 2


def test_a_turned_phone_gets_a_board_of_its_new_shape(browser, host):
    phone = browser.phone(UPRIGHT).join(host, "Ada")
    host.table.start()
    phone.wait_for_the_board()
    phone.turn(SIDEWAYS)
    wait_until(lambda: phone.run("board.width === board.clientWidth && board.height === 342"))
    assert phone.phone.board.scene.sceneRect().width() > phone.phone.board.scene.sceneRect().height()


def test_the_voice_and_sounds_reach_a_page_that_is_not_trusted(browser, open_table):
    host = open_table("OB", bind="127.0.0.1")
    phone = browser.phone()
    phone.do(
        phone.page.add_init_script,
        """window.said = []; window.played = 0;
        speechSynthesis.speak = (line) => { said.push(line.text); line.onend?.(); };
        AudioBufferSourceNode.prototype.start = () => played++;""",
    )
    phone.join(host, "Ada", at=Address("table.local", host.addresses[0].port))
    host.table.start()
    board = phone.wait_for_the_board()
    wait_until(lambda: any("owl" in line for line in phone.run("said")))
    wait_until(lambda: board.scene.sound("tap") or phone.run("played"))
    assert phone.run("isSecureContext") is False


@pytest.mark.parametrize("script", [None, "delete window.ResizeObserver"])
def test_an_old_browser_gets_a_sentence(browser, host, script):
    phone = browser.phone(java_script_enabled=script is not None)
    phone.do(phone.page.add_init_script, script or "")
    phone.open(page_at(host.addresses[0], host.code))
    assert "needs a newer browser" in phone.do(phone.page.locator("#too-old").text_content)
    assert not phone.do(phone.page.locator("#joining").is_visible)


def test_a_headless_host_draws_for_a_phone(browser):
    process = start("host", "magikus", "--headless", "--port=0", "--players=2", "--bots=1")
    try:
        table = json.loads(process.stdout.readline())
        phone = browser.phone().open(page_at(Address(table["address"], table["port"]), table["code"]))
        phone.do(phone.page.get_by_label("Your name").fill, "Ada")
        phone.press("Play")
        wait_until(lambda: phone.run("drawings"))
        phone.read("owl")
    finally:
        process.kill()
        assert "Traceback" not in process.communicate()[1]
