"""A phone at a table, spoken for by a bare socket: who it is, and what it may not do."""

import json

import pytest

from boardgames_gui.core.identity import LITTLE
from boardgames_gui.core.people import Person
from boardgames_gui.core.simulate import play_out
from boardgames_gui.net.host import Host
from boardgames_gui.ui.phones import line
from tests.phones.wire_phone import SCREEN, WirePhone
from tests.support.network import CODE
from tests.support.tables import chairs_of, finish, offer_of, table_of
from tests.support.window import wait, wait_until

TOUCH = {"finger": 0, "stage": "down", "x": 5, "y": 5, "at_ms": 1}


@pytest.fixture
def playing(network, open_table):
    host = open_table("OO")
    phones = [WirePhone(network, host, name) for name in ("Ada", "Ben")]
    host.table.start()
    return host, *(phone.settle() for phone in phones)


def hosted_by(user, kinds, **offer):
    user.window.host(
        offer_of(players=len(kinds), **offer), chairs_of(kinds), lambda table: Host(table, port=0, code=CODE)
    )
    return user.window.joined.host


def test_a_phone_is_never_sent_a_view_or_the_tables_status(playing):
    assert {message["type"] for message in playing[1].wire.messages} == {"welcome", "pong", "page", "frame"}


def test_phones_get_colours_of_their_own_beside_a_computer_and_a_bot(network, open_table):
    host = open_table("OOOB")
    WirePhone(network, host, "Ada")
    guest = network.guest(host, "Ben")
    WirePhone(network, host, "Cleo")
    wait_until(lambda: len(guest.status.phones) == 2)
    assert [chair.title for chair in guest.status.chairs[:3]] == ["Ada", "Ben", "Cleo"]
    assert all(guest.status.chairs[seat].has_own_colour for seat in (0, 2))


def test_one_of_the_family_moves_to_her_phone_with_her_helps_and_keeps_her_records(network, user):
    ada = Person("ada", "Ada", "pink", "cat", (LITTLE,))
    user.window.props.people.keep(ada)
    host = hosted_by(user, "OO")
    user.window.joined.sit_or_stand(ada)
    phones = [WirePhone(network, host, name) for name in ("ada ", "Visitor")]
    chair = host.table.party.chairs[0]
    assert (chair.title, chair.member, chair.is_little) == ("Ada", phones[0].member.id, True)
    host.table.start()
    wait_until(lambda: phones[0].settle().page["is_urgent"] and phones[0].phone.board.tip)  # she is guided
    finish(host.table)
    phones[0].settle()
    assert [record.person for record in user.window.props.records.read().played] == ["ada"]


def test_a_phone_that_has_lost_its_token_gets_its_place_back_by_name_but_only_in_the_lobby(
    network, open_table
):
    host = open_table("OOO")

    def come_and_go():
        (phone := WirePhone(network, host, "Ada")).settle().wire.socket.close()
        wait_until(lambda: phone.member.is_asleep)
        return host.table.party.own_seats(phone.member.id)

    assert (come_and_go(), come_and_go()) == ([0], [0])
    WirePhone(network, host, "Ben")
    host.table.start()
    assert come_and_go() == []


def test_a_secret_on_the_big_screen_is_veiled_once_phones_play_in_front_of_it(network, user):
    host = hosted_by(user, "PO", secret_spell=True)
    WirePhone(network, host)
    host.table.start()
    for _ in play_out(host.table.match, ["normal"] * 2):
        if host.table.match.view(0).phase == "owl":
            break
    user.window.joined.client.link.open()
    frame = user.scene.frame
    assert frame.view.players[0] != frame.unveiled[0].players[0] == host.table.match.view(0).players[0]
    assert user.page.board.presenter.curtain is None


@pytest.mark.parametrize(
    "message",
    [
        {"type": "touch", **TOUCH, "finger": 5},
        {"type": "touch", **TOUCH, "x": 1e99},
        {"type": "touch", **TOUCH, "stage": "sideways"},
        {"type": "screen", "width": 100_000, "height": 600},
        {"type": "screen", "width": 390, "height": 0},
        {"type": "screen", **SCREEN, "ratio": 50},
        {"type": "press", "id": "x" * 65},
        {"type": "act", "id": 1, "seat": 1, "action": {"type": "roll"}},
    ],
)
def test_a_malformed_message_is_refused_at_once(network, open_table, message):
    wire = WirePhone(network, open_table()).wire
    wire.write(wire.frame(json.dumps(message).encode()))
    assert wire.wait_for("goodbye")["reason"] == "bad-message"


def test_touches_out_of_order_and_buttons_that_are_not_there_do_nothing(playing):
    host, ada, _ = playing
    for stage in ("up", "move", "cancel", "down", "down", "cancel", "up"):
        ada.send("touch", **{**TOUCH, "stage": stage, "x": -900})
    for button in ("go-on", "undo", "stand", "vote magikus", "signal nonsense"):
        ada.send("press", id=button)
    ada.send("got", count=2**40)
    ada.settle()
    assert (host.table.match.actions, host.table.wishes.votes, ada.wire.closed) == (0, (), False)


def test_a_flood_of_touches_is_first_slowed_and_then_hung_up_on_while_the_others_play_on(playing):
    _, ada, ben = playing
    for _ in range(50):
        ben.send("touch", **TOUCH)
    assert ben.settle().page["aside"]["text"] == "That is a lot at once. Wait a moment."
    ben.wire.write(ben.wire.frame(json.dumps({"type": "touch", **TOUCH}).encode()) * 1000)
    assert ben.wire.wait_for("goodbye")["reason"] == "flood"
    assert ada.press("pause").page["sign"]["text"] == "Ada paused the game."


def test_a_flood_of_sizes_is_laid_out_only_a_few_times_and_the_last_one_counts(playing):
    _, ada, _ = playing
    for height in range(500, 600, 2):
        ada.send("screen", **{**SCREEN, "height": height})
        wait(1)
    sizes = {tuple(frame["size"]) for frame in ada.settle().wire.of_type("frame")}
    assert (390, 598) in sizes and len(sizes) < 15


def test_a_phone_that_shows_nothing_is_sent_no_backlog_and_delays_nobody(playing):
    _, ada, ben = playing
    before = len(ben.wire.payloads)
    for _ in range(line.MOST_FRAMES_ON_THE_WAY + 2):
        ben.send("ping", sent=0)
        assert ada.press("pause").page["sign"]
        assert not ada.press("go-on").page["sign"]
    ada.press("pause")
    ben.wire.poll()
    assert sum(b"pong" not in sent[:20] for sent in ben.wire.payloads[before:]) <= line.MOST_FRAMES_ON_THE_WAY
    assert ben.settle().page["sign"]["text"] == "Ada paused the game."


def test_a_page_is_told_to_forget_pictures_and_is_sent_them_again_when_they_are_wanted(playing, monkeypatch):
    _, ada, _ = playing
    monkeypatch.setattr(line, "PIXELS_HELD", 0)
    for whole in (True, False):
        ada.send("screen", **SCREEN, whole=whole)
        ada.settle()
    held, layers = set(), {}
    for payload in ada.wire.payloads:
        if not payload.startswith(b"{"):
            held.add(int.from_bytes(payload[:4]))
        elif (frame := json.loads(payload))["type"] == "frame":
            layers |= {number: picture for number, picture, *_ in frame["layers"]}
            layers = {number: layers[number] for number in frame["order"] or layers}
            held -= {*frame["forget"]}
            assert {*layers.values()} <= held
    assert held == {*layers.values()}


def test_a_phone_that_is_taken_off_the_table_leaves_no_screen_behind(playing):
    host, ada, _ = playing
    host.remove(ada.member.id)
    assert ada.wire.wait_for("goodbye")["reason"] == "removed"
    assert host.phones.of(ada.member.id) is None and ada.phone.board is None


def test_the_others_go_on_when_a_phone_leaves_and_its_seat_is_its_own_again_if_it_returns(network, playing):
    host, ada, _ = playing
    ada.send("leave")
    wait_until(lambda: host.table.party.chairs[0].bot)
    assert host.table.party.missing == ()
    back = WirePhone(network, host, "Ada", left=ada.token)
    assert host.table.party.seats_of(back.member.id) == (0,)


def test_a_latecomer_is_offered_a_sleeping_phones_seat_only_under_its_players_name(network, user):
    host = hosted_by(user, "OO")
    ada, _ = (WirePhone(network, host, name).settle() for name in ("Ada", "Ben"))
    host.table.start()
    ada.wire.socket.close()
    wait_until(lambda: ada.member.is_asleep)
    dad = WirePhone(network, host, "Dad")
    assert "Which seat" not in user.words()
    host.remove(dad.member.id)
    WirePhone(network, host, "ada")
    assert "Which seat" in user.words()


def test_a_host_that_cannot_draw_says_so(network):
    wire = network.wire(network.host(table_of("OO"))).hello(phone=True)
    assert "lacks what it needs to draw for phones" in wire.wait_for("goodbye")["text"]
